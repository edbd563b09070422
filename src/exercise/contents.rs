//! Any exercise, as plain data. `docs/authoring.md` describes its folder.

use serde::{Deserialize, Serialize};

use super::rulebook::Rulebook;
use crate::say;
use crate::shell::GameKind;
use crate::workshop::protocol::{File, Upload, Words};

const NAME_CHARS: usize = 40;
const TITLE_CHARS: usize = 120;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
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
    /// In a variant: one of the built-in requirements, judged as ever, under any names.
    Handout {
        requirement: String,
    },
}

impl Exercise {
    /// The statement's first heading.
    pub fn title(&self) -> String {
        title_of(&self.statement).unwrap_or_else(|| self.name.clone())
    }

    /// Its name in storage, which is no game's.
    pub fn key(&self) -> String {
        format!("exercise-{}", self.name)
    }

    /// What students get: no solution, and none of the teacher's comments.
    pub fn handout(mut self, has_extras: bool) -> Self {
        let extras = std::mem::take(&mut self.extras).into_iter().filter(|_| has_extras);
        // Under its own name, one would be an extra again when the folder is next read.
        let renamed = |path: &str| format!("tests/more-{}", path.to_lowercase().replace('/', "-"));
        self.exam.tests.extend(extras.map(|file| File { path: renamed(&file.path), ..file }));
        let statement = without_comments(&self.statement);
        for copy in self.exam.tests.iter_mut().filter(|file| file.text == self.statement) {
            copy.text.clone_from(&statement);
        }
        Self { statement, solution: Vec::new(), ..self }
    }

    pub fn is_judged(&self) -> bool {
        !self.exam.tests.is_empty() || !self.exam.checks.is_empty()
    }
}

impl Structure {
    /// What a game's handout asks of the source.
    pub fn of_handout(game: GameKind) -> Vec<Self> {
        let ids: &[&str] = match game {
            GameKind::Pet => &["private"],
            GameKind::Map => &["private", "constants"],
            GameKind::Arena | GameKind::Chess => &["inherit"],
        };
        ids.iter().map(|id| Self::Handout { requirement: (*id).to_owned() }).collect()
    }

    /// That of its requirement.
    pub fn id(&self) -> String {
        match self {
            Self::Private { class, fields } => format!("private-{class}-{}", fields.join("-")),
            Self::Extends { class, parent } => format!("extends-{class}-{parent}"),
            Self::Overrides { class, method } => format!("overrides-{class}-{method}"),
            Self::Handout { requirement } => requirement.clone(),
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
            Self::Handout { requirement } => match requirement.as_str() {
                "private" => {
                    say!("Atributos privados, com quaisquer nomes", "Private fields, under any names")
                }
                "constants" => {
                    say!("Tamanhos em constantes, com quaisquer nomes", "Sizes in constants, under any names")
                }
                "inherit" => say!("Herança, com quaisquer nomes", "Inheritance, under any names"),
                other => say!("{other}", "{other}"),
            },
        }
    }
}

pub fn title_of(statement: &str) -> Option<String> {
    let heading =
        statement.lines().take_while(|line| !line.starts_with("```")).find(|line| line.starts_with('#'))?;
    let title = heading.trim_matches(['#', ' ', '\t']).replace(['`', '*'], "");
    (!title.is_empty()).then(|| title.chars().take(TITLE_CHARS).collect())
}

/// The built-in cases, and so a variant's, are named in both languages. One with no name has a `#` and a number.
pub fn case_title(name: &str, number: usize, is_of_a_variant: bool) -> Words {
    match name.split_once(" / ").filter(|_| is_of_a_variant) {
        Some((portuguese, english)) => say!("{portuguese}", "{english}"),
        None if name.is_empty() || name.starts_with('#') => say!("Caso {number}", "Case {number}"),
        None => say!("{name}", "{name}"),
    }
}

/// HTML's, outside blocks of code.
pub(super) fn without_comments(markdown: &str) -> String {
    let strip = |prose: &str| {
        let mut parts = prose.split("<!--");
        let before = parts.next().map(str::to_owned).into_iter();
        let after = |part: &str| {
            part.split_once("-->").map_or_else(|| format!("<!--{part}"), |(_, rest)| rest.to_owned())
        };
        before.chain(parts.map(after)).collect::<String>()
    };
    let parts = markdown.split("```").zip([false, true].into_iter().cycle());
    parts
        .map(|(part, is_code)| if is_code { part.to_owned() } else { strip(part) })
        .collect::<Vec<_>>()
        .join("```")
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
