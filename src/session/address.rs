//! Addresses. All of one lies in the fragment, so any static host and any sub-path will do.

use std::fmt;

use crate::shell::{GameKind, Text};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Address {
    Home,
    Game(GameKind, Visit),
    /// A game's exercise or any program, and the packed program of a link.
    Workshop(Option<GameKind>, Option<String>),
    /// A lesson in the workshop, and a stop counted from 1.
    JavaLesson(String, usize),
    /// The workshop, on a copy of the model answer, and the file to open if any.
    Answer(GameKind, String),
    /// The table in which a class is marked.
    Class(GameKind),
    /// The workshop, on the program that was picked in that table. The address does not say whose.
    Submission(GameKind),
    /// The list of exercises.
    Catalogue,
    /// One of those that is not built in, by its name.
    Exercise(String, Page),
    /// A packed exercise.
    Handout(String),
    /// An exercise that is being made, by its id.
    Draft(String),
    Unknown,
}

/// What an address asks an exercise to show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Page {
    /// With the packed program of a link.
    Work(Option<String>),
    Class,
    Submission,
}

/// What an address asks a game to show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Visit {
    Own,
    /// A packed history.
    Link(String),
    /// A built-in lesson's id or a packed lesson, and a stop counted from 1.
    Lesson(String, usize),
    Unknown,
}

impl Address {
    pub const UNKNOWN: Text = Text::new(
        "Este endereço não existe aqui; talvez o link esteja cortado.",
        "This address does not exist here; the link may be cut short.",
    );

    pub fn parse(fragment: &str) -> Self {
        let parts: Vec<&str> =
            fragment.trim_start_matches(['#', '/']).trim_end_matches('/').split('/').collect();
        if let Some(workshop) = Self::parse_workshop(&parts) {
            return workshop;
        }
        let visit = match parts[1..] {
            [] => Visit::Own,
            ["share", packed] => Visit::Link(packed.to_owned()),
            ["lesson", id] => Visit::Lesson(id.to_owned(), 1),
            ["lesson", id, stop] => {
                stop.parse().map_or(Visit::Unknown, |stop| Visit::Lesson(id.to_owned(), stop))
            }
            _ => Visit::Unknown,
        };
        match GameKind::from_id(parts[0]) {
            Some(kind) => Self::Game(kind, visit),
            None if parts == [""] => Self::Home,
            None => Self::Unknown,
        }
    }

    pub fn game(&self) -> Option<GameKind> {
        match self {
            Self::Game(kind, _) | Self::Answer(kind, _) | Self::Class(kind) | Self::Submission(kind) => {
                Some(*kind)
            }
            Self::Workshop(game, _) => *game,
            _ => None,
        }
    }

    /// Whether it cannot be opened until the page has fetched the built-in lessons.
    pub fn awaits_lessons(&self) -> bool {
        matches!(self, Self::Game(_, Visit::Lesson(..))) && !crate::lesson::are_shelved()
    }

    /// Whether the workshop's module draws it.
    pub fn is_workshop(&self) -> bool {
        !matches!(self, Self::Home | Self::Game(..) | Self::Unknown)
    }

    fn parse_exercise(parts: &[&str]) -> Option<Self> {
        let Some((name, rest)) = parts.split_first() else { return Some(Self::Catalogue) };
        let page = match rest {
            [] => Page::Work(None),
            ["share", packed] => Page::Work(Some((*packed).to_owned())),
            ["mark"] => Page::Class,
            ["mark", "program"] => Page::Submission,
            _ => return None,
        };
        Some(Self::Exercise((*name).to_owned(), page))
    }

    fn parse_workshop(parts: &[&str]) -> Option<Self> {
        let (game, rest) = match parts {
            ["code", "lesson", id] => return Some(Self::JavaLesson((*id).to_owned(), 1)),
            ["code", "lesson", id, stop] => {
                return Some(Self::JavaLesson((*id).to_owned(), stop.parse().ok()?));
            }
            ["exercises", rest @ ..] => return Self::parse_exercise(rest),
            ["handout", packed] => return Some(Self::Handout((*packed).to_owned())),
            ["drafts", id] => return Some(Self::Draft((*id).to_owned())),
            ["code", rest @ ..] => (None, rest),
            [id, "exercise", rest @ ..] => (Some(GameKind::from_id(id)?), rest),
            [id, "mark"] => return GameKind::from_id(id).map(Self::Class),
            [id, "mark", "program"] => return GameKind::from_id(id).map(Self::Submission),
            _ => return None,
        };
        match rest {
            [] => Some(Self::Workshop(game, None)),
            ["share", packed] => Some(Self::Workshop(game, Some((*packed).to_owned()))),
            ["answer"] => Some(Self::Answer(game?, String::new())),
            ["answer", file] => Some(Self::Answer(game?, (*file).to_owned())),
            _ => None,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(kind, Visit::Link(packed)) => write!(f, "#/{}/share/{packed}", kind.id()),
            Self::Game(kind, Visit::Lesson(id, stop)) => write!(f, "#/{}/lesson/{id}/{stop}", kind.id()),
            Self::Game(kind, Visit::Own | Visit::Unknown) => write!(f, "#/{}", kind.id()),
            Self::Workshop(game, Some(packed)) => write!(f, "{}/share/{packed}", Self::Workshop(*game, None)),
            Self::Workshop(Some(kind), None) => write!(f, "#/{}/exercise", kind.id()),
            Self::Workshop(None, None) => f.write_str("#/code"),
            Self::JavaLesson(id, stop) => write!(f, "#/code/lesson/{id}/{stop}"),
            Self::Answer(kind, file) if file.is_empty() => write!(f, "#/{}/exercise/answer", kind.id()),
            Self::Answer(kind, file) => write!(f, "#/{}/exercise/answer/{file}", kind.id()),
            Self::Class(kind) => write!(f, "#/{}/mark", kind.id()),
            Self::Submission(kind) => write!(f, "#/{}/mark/program", kind.id()),
            Self::Catalogue => f.write_str("#/exercises"),
            Self::Exercise(name, Page::Work(None)) => write!(f, "#/exercises/{name}"),
            Self::Exercise(name, Page::Work(Some(packed))) => write!(f, "#/exercises/{name}/share/{packed}"),
            Self::Exercise(name, Page::Class) => write!(f, "#/exercises/{name}/mark"),
            Self::Exercise(name, Page::Submission) => write!(f, "#/exercises/{name}/mark/program"),
            Self::Handout(packed) => write!(f, "#/handout/{packed}"),
            Self::Draft(id) => write!(f, "#/drafts/{id}"),
            Self::Home | Self::Unknown => f.write_str("#/"),
        }
    }
}
