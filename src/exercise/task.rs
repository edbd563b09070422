//! Any exercise, as plain data. `docs/authoring.md` describes its folder.

use serde::{Deserialize, Serialize};

use super::rulebook::Rulebook;
use crate::say;
use crate::workshop::protocol::{File, Upload, Words};

const NAME_CHARS: usize = 40;
const TITLE_CHARS: usize = 120;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// A [`slug`], for addresses, storage and the names of files.
    pub name: String,
    /// In Markdown.
    pub statement: String,
    pub starter: Vec<File>,
    pub exam: Exam,
    /// Scripts that count only when the teacher asks.
    pub extras: Vec<File>,
    pub solution: Vec<File>,
    /// Each under the address that the statement gives it.
    pub pictures: Vec<Upload>,
}

/// All that judging a program takes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exam {
    /// Scripts, as they were written.
    pub tests: Vec<File>,
    pub checks: Vec<Structure>,
    /// Only a variant of a built-in exercise has a scene to play in.
    pub rules: Option<Rulebook>,
}

/// Something that the source must declare, which no output can show.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "check", rename_all = "snake_case", deny_unknown_fields)]
pub enum Structure {
    /// With no field named, all of the class's own but the static ones.
    Private {
        class: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        fields: Vec<String>,
    },
    /// Or implements it.
    Extends {
        class: String,
        parent: String,
    },
    Overrides {
        class: String,
        method: String,
    },
}

impl Task {
    /// The statement's first heading.
    pub fn title(&self) -> String {
        title_of(&self.statement).unwrap_or_else(|| self.name.clone())
    }

    /// What students get.
    pub fn handout(mut self, has_extras: bool) -> Self {
        let extras = std::mem::take(&mut self.extras).into_iter().filter(|_| has_extras);
        // Under its own name, one would be an extra again when the folder is next read.
        self.exam.tests.extend(extras.map(|file| File { path: format!("tests/{}", file.path), ..file }));
        Self { solution: Vec::new(), ..self }
    }

    pub fn is_judged(&self) -> bool {
        !self.exam.tests.is_empty() || !self.exam.checks.is_empty()
    }
}

impl Structure {
    pub fn class(&self) -> &str {
        let (Self::Private { class, .. } | Self::Extends { class, .. } | Self::Overrides { class, .. }) =
            self;
        class
    }

    /// That of its requirement.
    pub fn id(&self) -> String {
        match self {
            Self::Private { class, fields } => format!("private-{class}-{}", fields.join("-")),
            Self::Extends { class, parent } => format!("extends-{class}-{parent}"),
            Self::Overrides { class, method } => format!("overrides-{class}-{method}"),
        }
        .trim_end_matches('-')
        .to_owned()
    }

    pub fn rule(&self) -> Words {
        match self {
            Self::Private { class, fields } if fields.is_empty() => {
                say!("Os atributos de {class} são privados", "The fields of {class} are private")
            }
            Self::Private { class, fields } => {
                let fields = fields.join(", ");
                say!("Privado em {class}: {fields}", "Private in {class}: {fields}")
            }
            Self::Extends { class, parent } => say!("{class} herda de {parent}", "{class} extends {parent}"),
            Self::Overrides { class, method } => {
                say!("{class} sobrescreve {method}", "{class} overrides {method}")
            }
        }
    }
}

pub fn title_of(statement: &str) -> Option<String> {
    let heading =
        statement.lines().take_while(|line| !line.starts_with("```")).find(|line| line.starts_with('#'))?;
    let title = heading.trim_matches(['#', ' ', '\t']).replace(['`', '*'], "");
    (!title.is_empty()).then(|| title.chars().take(TITLE_CHARS).collect())
}

/// Lower-case ASCII letters and digits, with hyphens between words.
pub fn slug(name: &str) -> String {
    let plain = unaccented(name);
    let words = plain.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("-").chars().take(NAME_CHARS).collect();
    if slug.is_empty() { "exercise".into() } else { slug.trim_end_matches('-').into() }
}

/// In lower case, and the same however a system composes its accents.
pub(super) fn unaccented(text: &str) -> String {
    let lower = text.to_lowercase();
    lower
        .chars()
        .filter(|symbol| !('\u{300}'..='\u{36f}').contains(symbol))
        .map(secular::lower_lay_char)
        .collect()
}
