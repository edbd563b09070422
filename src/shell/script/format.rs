//! The formats that graders read.

/// The formats of a script.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Commands and replies in one text, with or without Markdown around them.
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
}
