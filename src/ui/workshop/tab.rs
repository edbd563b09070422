use super::assignment::Assignment;
use crate::ui::context::t;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Author,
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
    /// The first is the one that opens.
    pub fn all_for(assignment: Assignment) -> Vec<Self> {
        let standard = assignment.standard().map(|(standard, _)| standard);
        let own = [
            (Self::Author, matches!(assignment, Assignment::Draft(_))),
            (Self::Statement, matches!(assignment, Assignment::Game(_) | Assignment::Opened(_))),
            (Self::Check, standard.is_some()),
            (Self::Play, standard.is_some_and(|standard| standard.rules().is_some())),
        ];
        let own = own.into_iter().filter_map(|(tab, is_there)| is_there.then_some(tab));
        own.chain([Self::Console, Self::Memory, Self::Calls, Self::Classes, Self::Bench]).collect()
    }

    pub fn icon(self) -> &'static str {
        if self == Self::Author { "pencil" } else { self.id() }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Author => "author",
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
            Self::Author => t("Exercício", "Exercise"),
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
