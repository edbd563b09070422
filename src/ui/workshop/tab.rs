use crate::ui::context::t;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Statement,
    Console,
    Memory,
    Calls,
    Classes,
    Bench,
    Check,
    Play,
}

impl Tab {
    pub const ALL: [Self; 8] = [
        Self::Statement,
        Self::Check,
        Self::Play,
        Self::Console,
        Self::Memory,
        Self::Calls,
        Self::Classes,
        Self::Bench,
    ];

    pub fn needs_an_exercise(self) -> bool {
        matches!(self, Self::Statement | Self::Check | Self::Play)
    }

    /// Also the name of its icon.
    pub fn id(self) -> &'static str {
        match self {
            Self::Statement => "statement",
            Self::Console => "console",
            Self::Memory => "memory",
            Self::Calls => "calls",
            Self::Classes => "classes",
            Self::Bench => "bench",
            Self::Check => "check",
            Self::Play => "play",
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
            Self::Check => t("Nota", "Score"),
            Self::Play => t("Jogar", "Play"),
        }
    }
}
