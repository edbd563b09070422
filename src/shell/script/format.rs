//! The formats that graders read.

use crate::shell::GameKind;

/// The formats of a script.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Format {
    /// Commands and replies in one text, with or without Markdown around them.
    #[default]
    Markdown,
    Tio,
    Vpl,
    Toml,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Markdown, Self::Tio, Self::Vpl, Self::Toml];

    /// The ending by which `tko` knows the format.
    pub fn extension(self) -> &'static str {
        ["md", "tio", "vpl", "toml"][self as usize]
    }

    /// The name to save an export under.
    pub fn file_name(self, game: GameKind) -> String {
        self.graders_name().map_or_else(|| format!("{}-tests.{}", game.id(), self.extension()), str::to_owned)
    }

    /// The name that its grader looks for, if it looks for one.
    pub fn graders_name(self) -> Option<&'static str> {
        match self {
            Self::Vpl => Some("vpl_evaluate.cases"),
            Self::Toml => Some("tests.toml"),
            Self::Markdown | Self::Tio => None,
        }
    }
}
