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

    /// The name to save an export under. VPL reads no other.
    pub fn file_name(self, game: GameKind) -> String {
        match self {
            Self::Vpl => "vpl_evaluate.cases".to_owned(),
            Self::Toml => "tests.toml".to_owned(),
            Self::Markdown | Self::Tio => format!("{}-tests.{}", game.id(), self.extension()),
        }
    }
}
