//! Who handed something in, as the name of a file or a folder tells it.

use serde::{Deserialize, Serialize};

use crate::shell::characters::{is_direction_control, is_invisible};

const NAME_CHARS: usize = 120;
const ASSIGNMENT_MARK: &str = "_assignsubmission_";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    /// Moodle's number for them, or what tells namesakes apart. Often empty.
    pub id: String,
    /// The folder in which Moodle's Assignment expects their feedback, if they came from there.
    pub moodle_folder: Option<String>,
}

impl Student {
    fn named(name: &str) -> Self {
        Self { name: clean(name), ..Self::default() }
    }

    /// By the name of their folder, or of their file without its ending.
    pub fn of_file(name: &str, is_folder: bool) -> Self {
        let is_packed = !is_folder || name.to_lowercase().ends_with(".zip");
        let own = || Self::named(if is_packed { stem(name) } else { name });
        Self::of_assignment(name).map_or_else(own, |(student, _)| student)
    }

    /// Reads `Ana Lima_123_assignsubmission_file_`, and gives the file name that follows it in a flat download.
    pub fn of_assignment(name: &str) -> Option<(Self, &str)> {
        let (prefix, plugin_and_file) = name.split_once(ASSIGNMENT_MARK)?;
        let (name, id) = prefix.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((prefix, ""));
        let student = Self {
            name: clean(&name.replace('_', " ")),
            id: id.to_owned(),
            moodle_folder: Some(format!("{prefix}{ASSIGNMENT_MARK}file_")),
        };
        Some((student, plugin_and_file.split_once('_').map_or("", |(_, file)| file)))
    }

    /// Reads `Lima Ana 123 alima`. The user name may be a number too, and a group has none.
    pub fn of_vpl(folder: &str) -> Self {
        let words: Vec<&str> = folder.split(' ').collect();
        match words[..] {
            [ref name @ .., id, _] if !name.is_empty() && is_number(id) => {
                Self { id: id.to_owned(), ..Self::named(&name.join(" ").replace('_', " ")) }
            }
            _ => Self::named(folder),
        }
    }

    /// Tells them from everybody else in a class.
    pub fn key(&self) -> String {
        if self.id.is_empty() { self.name.clone() } else { format!("{} ({})", self.name, self.id) }
    }

    /// Numbers them, if somebody has their key already.
    pub fn tell_apart(&mut self, is_taken: impl Fn(&str) -> bool) {
        let (id, mut count) = (self.id.clone(), 1);
        while is_taken(&self.key()) {
            count += 1;
            self.id = format!("{id} #{count}").trim_start().to_owned();
        }
    }

    /// For a roll call: case and accents do not count, and 2 comes before 10.
    pub fn order(&self) -> String {
        let is_accent = |symbol: &char| ('\u{300}'..='\u{36f}').contains(symbol);
        let key = self.key().to_lowercase();
        let plain: Vec<char> =
            key.chars().filter(|one| !is_accent(one)).map(secular::lower_lay_char).collect();
        let runs = plain.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
        runs.map(String::from_iter)
            .map(|run| if is_number(&run) { format!("{run:0>20}") } else { run })
            .collect()
    }
}

pub(super) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem.trim_end_matches(".tar"))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// One line, with nothing that hides or turns text round.
fn clean(name: &str) -> String {
    let shown = name.replace(|symbol| is_invisible(symbol) || is_direction_control(symbol), "");
    let words = shown.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if line.is_empty() { "?".to_owned() } else { line.chars().take(NAME_CHARS).collect() }
}
