use crate::ui::context::t;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Statement,
    Console,
}

impl Tab {
    pub const ALL: [Self; 2] = [Self::Statement, Self::Console];

    /// Also the name of its icon.
    pub fn id(self) -> &'static str {
        match self {
            Self::Statement => "statement",
            Self::Console => "console",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Statement => t("Enunciado", "Statement"),
            Self::Console => "Console",
        }
    }
}
