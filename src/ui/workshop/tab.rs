use crate::ui::context::t;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Statement,
    Console,
    Memory,
    Calls,
    Classes,
    Bench,
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Statement, Self::Console, Self::Memory, Self::Calls, Self::Classes, Self::Bench];

    /// Also the name of its icon.
    pub fn id(self) -> &'static str {
        match self {
            Self::Statement => "statement",
            Self::Console => "console",
            Self::Memory => "memory",
            Self::Calls => "calls",
            Self::Classes => "classes",
            Self::Bench => "bench",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Statement => t("Enunciado", "Statement"),
            Self::Console => "Console",
            Self::Memory => t("Memória", "Memory"),
            Self::Calls => t("Chamadas", "Calls"),
            Self::Classes => "Classes",
            Self::Bench => t("Bancada", "Bench"),
        }
    }
}
