//! A lesson as the part of an address that names it. `docs/formats.md` describes the forms.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::built_in::{built_in, earlier};
use crate::shell::limits::LINK_BYTES;
use crate::shell::{Text, link};

/// Starts the id of an edited copy of a built-in lesson.
const EDIT: &str = "e";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// The id of a built-in lesson, whatever its file is called.
pub fn id_of_built_in(name: &str) -> String {
    utf8_percent_encode(name, ESCAPED).to_string()
}

/// The shortest id that holds a teacher's file: all of it, or its differences from a built-in lesson.
pub fn id_of(text: &str) -> Result<String, Text> {
    let whole = link::pack(text)?;
    let edits = built_in().into_iter().map(|(_, base)| differences(base, text)).min_by_key(String::len);
    let edited = edits.and_then(|edits| link::pack(&edits).ok()).map(|packed| format!("{EDIT}{packed}"));
    Ok(edited.filter(|edited| edited.len() < whole.len()).unwrap_or(whole))
}

/// The file that an id stands for.
pub fn text_of(id: &str) -> Result<String, Text> {
    let name = percent_decode_str(id).decode_utf8_lossy();
    match (built_in().into_iter().find(|(known, _)| *known == name), id.strip_prefix(EDIT)) {
        (Some((_, text)), _) => Ok(text.to_owned()),
        _ if !id.contains('.') => Err(missing()),
        (None, Some(packed)) => rebuilt(&link::unpack(packed)?).ok_or_else(missing),
        (None, None) => link::unpack(id),
    }
}

/// The base's checksum, then `=FIRST COUNT` for each run of its lines and `+LINE` for each line that it lacks.
fn differences(base: &str, text: &str) -> String {
    let (known, lines): (Vec<&str>, Vec<&str>) = (base.lines().collect(), text.split('\n').collect());
    let (mut edits, mut rest) = (checksum(base), &lines[..]);
    while let Some(line) = rest.first() {
        let shared = |first: usize| known[first..].iter().zip(rest).take_while(|(a, b)| a == b).count();
        let (count, first) = (0..known.len()).map(|first| (shared(first), first)).max().unwrap_or_default();
        edits += &if count > 0 { format!("\n={first} {count}") } else { format!("\n+{line}") };
        rest = &rest[count.max(1)..];
    }
    edits
}

fn rebuilt(edits: &str) -> Option<String> {
    let mut edits = edits.split('\n');
    let sum = edits.next()?;
    let (_, base) = built_in().into_iter().chain(earlier()).find(|(_, base)| checksum(base) == sum)?;
    let (known, mut text): (Vec<&str>, _) = (base.lines().collect(), String::new());
    for edit in edits {
        text += &match edit.strip_prefix('+') {
            Some(line) => line.to_owned(),
            None => {
                let (first, count) = edit.strip_prefix('=')?.split_once(' ')?;
                known.get(first.parse().ok()?..)?.get(..count.parse().ok()?)?.join("\n")
            }
        };
        if text.len() > LINK_BYTES {
            return None;
        }
        text.push('\n');
    }
    text.pop().map(|_| text)
}

/// Of the lines alone, so that a checkout with CRLF gives the same.
fn checksum(text: &str) -> String {
    let lines = text.lines().collect::<Vec<_>>().join("\n");
    format!("{:x}", Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(lines.as_bytes()))
}

pub(super) fn missing() -> Text {
    Text::new(
        "O link depende de uma aula que não existe nesta cópia do Fliperama. Peça o arquivo da aula.",
        "The link needs a lesson that this copy of Fliperama does not have. Ask for the lesson's file.",
    )
}
