//! What a judge found, as plain data for the page, the command line and storage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::requirements::Requirement;
use super::words::{Words, words};
use crate::shell::GameKind;
use crate::workshop::protocol::{Place, Problem};

/// The user's choice for some roles: from a [`Role::id`] to one of its [`Role::candidates`].
pub type Corrections = BTreeMap<String, String>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Fail,
    Unknown,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Unknown => "unknown",
        }
    }
}

/// How the stepper opens the run that shows a failure.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Replay {
    /// For `Ask::Try`. The last line is the one that goes wrong.
    Bench { lines: Vec<String> },
    /// For `Ask::Start`, and then an `Ask::Proceed` for each line.
    Input { lines: Vec<String> },
}

/// Why a requirement fails.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    /// The part of the rule that is broken.
    pub rule: Words,
    /// The shortest calls or commands that show it. None for a fault of structure.
    pub steps: Vec<String>,
    pub expected: Words,
    pub actual: Words,
    pub place: Option<Place>,
    /// The text of the line at `place`. Judges leave it empty, and it is filled in for them.
    pub source: String,
    pub replay: Option<Replay>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// With what was tried.
    Pass {
        tried: Words,
    },
    Fail(Box<Evidence>),
    /// With the ids of the roles that the user could fill to settle it.
    Unknown {
        why: Words,
        missing: Vec<String>,
    },
}

/// The verdict on one requirement.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// A [`Requirement::id`].
    pub id: String,
    pub outcome: Outcome,
}

impl Finding {
    pub fn pass(id: &str, tried: Words) -> Self {
        Self { id: id.into(), outcome: Outcome::Pass { tried } }
    }

    pub fn fail(id: &str, evidence: Evidence) -> Self {
        Self { id: id.into(), outcome: Outcome::Fail(Box::new(evidence)) }
    }

    pub fn unknown(id: &str, why: Words, missing: &[&str]) -> Self {
        let missing = missing.iter().map(|role| (*role).to_owned()).collect();
        Self { id: id.into(), outcome: Outcome::Unknown { why, missing } }
    }

    pub fn verdict(&self) -> Verdict {
        match self.outcome {
            Outcome::Pass { .. } => Verdict::Pass,
            Outcome::Fail(_) => Verdict::Fail,
            Outcome::Unknown { .. } => Verdict::Unknown,
        }
    }

    pub fn evidence(&self) -> Option<&Evidence> {
        if let Outcome::Fail(evidence) = &self.outcome { Some(evidence) } else { None }
    }
}

/// A part that the exercise needs, and what plays it in the student's program.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Role {
    pub id: String,
    /// What follows "is": "play", "the pet's energy".
    pub title: Words,
    /// As the student would write it: `Pet`, `Pet.brincar()`, `Pet.energia`.
    pub chosen: Option<String>,
    /// What the user may choose, written likewise.
    pub candidates: Vec<String>,
    pub is_corrected: bool,
}

impl Role {
    /// "`Pet.brincar()` is play".
    pub fn sentence(&self) -> Words {
        let Words { pt, en } = &self.title;
        match &self.chosen {
            Some(name) => words(format!("`{name}` é {pt}"), format!("`{name}` is {en}")),
            None => words(format!("Não encontrado: {pt}"), format!("Not found: {en}")),
        }
    }
}

/// What one game's judge gives.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Judgement {
    /// A requirement that the program's edition lacks is left out.
    pub findings: Vec<Finding>,
    pub binding: Vec<Role>,
    pub notes: Vec<Words>,
}

impl Judgement {
    /// Every requirement is unknown, for one reason.
    pub fn unknown(game: GameKind, why: &Words, missing: &[&str]) -> Self {
        let unknown = |requirement: &Requirement| Finding::unknown(requirement.id, why.clone(), missing);
        Self { findings: Requirement::of(game).iter().map(unknown).collect(), ..Self::default() }
    }
}

/// All that is known of one submission.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// None where it is judged by cases.
    pub game: Option<GameKind>,
    /// In the handout's order. A requirement that the program's edition lacks is left out, and does not count.
    pub findings: Vec<Finding>,
    pub binding: Vec<Role>,
    /// What was chosen over what, and what was left out.
    pub notes: Vec<Words>,
    /// Why the program, or some of its files, could not be run.
    pub problems: Vec<Problem>,
}

impl Report {
    /// For a submission of which nothing could be run.
    pub fn refused(game: GameKind, problems: Vec<Problem>) -> Self {
        Self { game: Some(game), ..Self::undecided(Requirement::of(game).iter().map(|it| it.id), problems) }
    }

    /// The same, for any requirements.
    pub fn undecided(ids: impl Iterator<Item = impl AsRef<str>>, problems: Vec<Problem>) -> Self {
        let why = problems.first().map(explain).unwrap_or_default();
        let findings = ids.map(|id| Finding::unknown(id.as_ref(), why.clone(), &[])).collect();
        Self { findings, problems, ..Self::default() }
    }

    pub fn finding(&self, id: &str) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.id == id)
    }

    /// By the handout's weights. Cases weigh alike.
    pub fn score(&self) -> Score {
        let handout = self.game.map(Requirement::of).unwrap_or_default();
        let weight = |id: &str| handout.iter().find(|it| it.id == id).map_or(1.0, |it| it.weight);
        Score::of(self.findings.iter().map(|finding| (finding.verdict(), weight(&finding.id))))
    }
}

/// A problem with its place, and with whose fault it is.
pub fn explain(problem: &Problem) -> Words {
    use crate::workshop::protocol::Cause;
    let (portuguese, english) = match problem.cause {
        Cause::Error => ("Erro no programa", "An error in the program"),
        Cause::Unsupported => ("Falta ao Fliperama, não ao programa", "Fliperama's gap, not the program's"),
        Cause::Limit => ("Limite do Fliperama", "A limit of Fliperama"),
    };
    let Place { path, line } = &problem.place;
    let place = match line {
        _ if path.is_empty() => String::new(),
        0 => format!(" ({path})"),
        _ => format!(" ({path}:{line})"),
    };
    let Words { pt, en } = &problem.words;
    words(format!("{portuguese}{place}: {pt}"), format!("{english}{place}: {en}"))
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Out of 10, to two decimal places.
    pub points: f64,
    /// Whether an unknown verdict, which earns nothing, could still raise it.
    pub is_provisional: bool,
}

impl Score {
    /// From verdicts and their weights.
    pub fn of(verdicts: impl IntoIterator<Item = (Verdict, f64)>) -> Self {
        let (mut earned, mut total, mut is_provisional) = (0.0, 0.0, false);
        for (verdict, weight) in
            verdicts.into_iter().filter(|(_, weight)| weight.is_finite() && *weight > 0.0)
        {
            total += weight;
            earned += if verdict == Verdict::Pass { weight } else { 0.0 };
            is_provisional |= verdict == Verdict::Unknown;
        }
        let points = if total > 0.0 { (earned / total * 1000.0_f64).round() / 100.0 } else { 0.0 };
        Self { points, is_provisional }
    }
}
