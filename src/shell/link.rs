//! Text packed into a URL fragment: deflated, checksummed, in base64. `docs/formats.md` describes it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::TINFLStatus;

use super::limits::LINK_BYTES;
use super::script::header::{VERSION, check_game, newer_version};
use super::{GameKind, Log, Text};

const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const BEST_COMPRESSION: i32 = 9;

/// Any text as `VERSION.DATA`.
pub fn pack(text: &str) -> Result<String, Text> {
    pack_after("", text)
}

/// The same, deflated as if it followed a base, so that what it shares with the base's last 32 KB costs little.
pub fn pack_after(base: &str, text: &str) -> Result<String, Text> {
    if text.len() > LINK_BYTES {
        return Err(too_large());
    }
    let flags = create_comp_flags_from_zip_params(BEST_COMPRESSION, 0, 0);
    let (mut deflater, mut bytes) = (Box::new(CompressorOxide::new(flags)), Vec::new());
    if !base.is_empty() {
        compress_to_output(&mut deflater, base.as_bytes(), TDEFLFlush::Sync, |_| true);
    }
    compress_to_output(&mut deflater, text.as_bytes(), TDEFLFlush::Finish, |part| {
        bytes.extend_from_slice(part);
        true
    });
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    Ok(format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes)))
}

/// The text that [`pack`] was given, or nothing at all.
pub fn unpack(packed: &str) -> Result<String, Text> {
    unpack_after("", packed)
}

/// The text that [`pack_after`] was given with this base.
pub fn unpack_after(base: &str, packed: &str) -> Result<String, Text> {
    let (version, data) = packed.split_once('.').ok_or_else(damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(newer_version(version)),
        _ => return Err(damaged()),
    }
    // Base64 adds a third, and deflate next to nothing even at its worst.
    if data.len() > LINK_BYTES / 10 * 14 {
        return Err(too_large());
    }
    let bytes = URL_SAFE_NO_PAD.decode(data).or(Err(damaged()))?;
    let (deflated, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    if CHECKSUM.checksum(deflated) != u32::from_be_bytes(*sum) {
        return Err(damaged());
    }
    // The base goes first, as a block that is stored and not deflated.
    let length = u16::try_from(base.len()).or(Err(damaged()))?;
    let stream =
        [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), base.as_bytes(), deflated].concat();
    let inflated = miniz_oxide::inflate::decompress_to_vec_with_limit(&stream, base.len() + LINK_BYTES);
    let mut inflated = inflated
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })?;
    inflated.drain(..base.len().min(inflated.len()));
    String::from_utf8(inflated).or(Err(damaged()))
}

/// A history: `GAME CURSOR`, then a command a line, with `+` before a joined one.
pub fn write(kind: GameKind, log: &Log) -> Result<String, Text> {
    let mut text = format!("{} {}", kind.id(), log.cursor);
    for (line, joined) in &log.steps {
        text.extend([if *joined { "\n+" } else { "\n" }, line]);
    }
    pack(&text)
}

/// The history in a link to this game.
pub fn read(packed: &str, kind: GameKind) -> Result<Log, Text> {
    let text = unpack(packed)?;
    let mut lines = text.split('\n');
    let (game, cursor) = lines.next().and_then(|line| line.split_once(' ')).ok_or_else(damaged)?;
    check_game(GameKind::from_id(game).ok_or_else(damaged)?, kind)?;
    let steps: Vec<_> = lines
        .map(|line| (line.strip_prefix('+').unwrap_or(line).to_owned(), line.starts_with('+')))
        .collect();
    let cursor = cursor.parse().ok().filter(|&cursor| cursor <= steps.len()).ok_or_else(damaged)?;
    Ok(Log { steps, cursor })
}

fn damaged() -> Text {
    Text::new(
        "O link está cortado ou foi alterado. Peça-o de novo, inteiro.",
        "The link is cut short or was altered. Ask for the whole link again.",
    )
}

fn too_large() -> Text {
    Text::new(
        "O conteúdo passa do limite de 1 MB de um link. Use um arquivo.",
        "The content is past a link's limit of 1 MB. Use a file.",
    )
}
