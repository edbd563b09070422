//! The test suites to hand out: what each handout requires and, if wanted, our extras.

use super::script::{Export, Format, Script, convert};
use super::{GameKind, Text};

/// The two words for the pet's bath. The handout's tests say `clean`; the course has since said `shower`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Bath {
    Clean,
    Shower,
}

impl Bath {
    pub const ALL: [Self; 2] = [Self::Clean, Self::Shower];

    pub fn word(self) -> &'static str {
        ["clean", "shower"][self as usize]
    }
}

/// A teacher's choice of cases.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Suite {
    pub game: GameKind,
    pub extras: bool,
    pub bath: Bath,
}

impl Suite {
    /// What the handout requires, and no more.
    pub fn of(game: GameKind) -> Self {
        Self { game, extras: false, bath: Bath::Clean }
    }

    /// Whether the choice of a word for the bath changes it.
    pub fn has_bath(self) -> bool {
        self.game == GameKind::Pet
    }

    /// The suite as Markdown.
    pub fn text(self) -> String {
        let (required, extras) = match self.game {
            GameKind::Pet => {
                (include_str!("../../exercises/pet/tests.md"), include_str!("../../exercises/pet/extras.md"))
            }
            GameKind::Map => {
                (include_str!("../../exercises/map/tests.md"), include_str!("../../exercises/map/extras.md"))
            }
            GameKind::Arena => (
                include_str!("../../exercises/arena/tests.md"),
                include_str!("../../exercises/arena/extras.md"),
            ),
            GameKind::Chess => (
                include_str!("../../exercises/chess/tests.md"),
                include_str!("../../exercises/chess/extras.md"),
            ),
        };
        let text = if self.extras { [required, extras].join("\n") } else { required.to_owned() };
        let bath = format!("${}", self.bath.word());
        text.lines().flat_map(|line| [if line == "$clean" { &bath } else { line }, "\n"]).collect()
    }

    /// The suite as a file for a grader.
    pub fn export(self, format: Format) -> Result<Export, Text> {
        if format == Format::Markdown {
            let file_name = format!("{}.md", self.game.id());
            return Ok(Export { file_name, text: self.text(), warnings: Vec::new() });
        }
        convert(&Script::read(&self.text(), Some(self.game))?, format)
    }
}
