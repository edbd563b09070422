//! What the judges' checks share: how one ends, and how a role gets its player.

use crate::grade::report::{Corrections, Evidence, Finding, Role, explain};
use crate::grade::subject::{Driver, End, Kind, Method, Outline, Ran, Value};
use crate::grade::words::{Words, words};
use crate::say;
use crate::workshop::protocol::Place;

use super::sheet::plain;

/// What the machine throws at a slip. Any other exception was thrown on purpose.
const SLIPS: [&str; 9] = [
    "OutOfBounds",
    "NullPointer",
    "NegativeArraySize",
    "Arithmetic",
    "StackOverflow",
    "ClassCast",
    "TypeError",
    "ReferenceError",
    "RangeError",
];
const MOST_LINES: usize = 24;
const MOST_COLUMNS: usize = 100;

/// Why a requirement does not pass.
#[derive(Debug, Clone)]
pub enum Miss {
    Wrong(Box<Evidence>),
    /// With the role that could settle it, if any.
    Unknown(Words, &'static str),
}

pub type Tried<T> = Result<T, Miss>;

impl Miss {
    /// Shown by all that the driver has done.
    pub fn wrong(driver: &Driver, rule: Words, contrast: [Words; 2], place: Option<Place>) -> Self {
        Self::Wrong(Box::new(driver.evidence(rule, contrast, place)))
    }

    /// Shown by the source.
    pub fn written(rule: Words, [expected, actual]: [Words; 2], place: &Place) -> Self {
        Self::Wrong(Box::new(Evidence {
            rule,
            expected,
            actual,
            place: Some(place.clone()),
            ..Evidence::default()
        }))
    }

    /// A method of the handout has nothing like it in the program.
    pub fn absent(signature: &str, place: &Place) -> Self {
        let rule = say!("O enunciado pede `{signature}`.", "The handout asks for `{signature}`.");
        let expected = words("esse método, com qualquer nome", "that method, under any name");
        Self::written(
            rule,
            [expected, words("nenhum método com essa forma", "no method of that shape")],
            place,
        )
    }

    pub fn not_found(role: &'static str, Words { pt, en }: Words) -> Self {
        Self::Unknown(say!("Não foi possível encontrar {pt}.", "Could not find {en}."), role)
    }

    pub fn words(self) -> Words {
        match self {
            Self::Wrong(evidence) => evidence.actual,
            Self::Unknown(why, _) => why,
        }
    }
}

pub fn finding(id: &str, result: Tried<Words>) -> Finding {
    match result {
        Ok(tried) => Finding::pass(id, tried),
        Err(Miss::Wrong(evidence)) => Finding::fail(id, *evidence),
        Err(Miss::Unknown(why, "")) => Finding::unknown(id, why, &[]),
        Err(Miss::Unknown(why, role)) => Finding::unknown(id, why, &[role]),
    }
}

/// What a call gave. An exception is the student's fault, and any other end is not.
pub fn returned(driver: &Driver, ran: &Ran) -> Tried<Value> {
    match &ran.end {
        End::Returned(value) => Ok(value.clone()),
        End::Threw { class, message, place, .. } => {
            let rule = words("Esta chamada não deve lançar exceção.", "This call must not throw.");
            let thrown = code(format!("{class}: {message}").trim_end_matches([':', ' ']));
            let outcomes =
                [words("nenhuma exceção", "no exception"), say!("lançou {thrown}", "it threw {thrown}")];
            Err(Miss::wrong(driver, rule, outcomes, place.clone()))
        }
        End::Stopped(problem) => Err(Miss::Unknown(explain(problem), "")),
        End::NeedsInput | End::Exited | End::Misused => {
            let call = code(&driver.steps().pop().unwrap_or_default());
            let why = say!(
                "{call} não voltou: pede uma entrada, encerra o programa ou não pode ser chamado de fora.",
                "{call} did not return: it asks for input, ends the program or cannot be called from outside."
            );
            Err(Miss::Unknown(why, ""))
        }
    }
}

pub fn is_refusal(ran: &Ran) -> bool {
    matches!(&ran.end, End::Threw { class, .. } if !SLIPS.iter().any(|slip| class.contains(slip)))
}

/// A program's text, cut to size and set as code.
pub fn code(text: &str) -> String {
    let text = plain(text).replace('`', "'");
    let lines = text.trim_matches('\n').lines().take(MOST_LINES);
    let lines: Vec<String> = lines.map(|line| line.chars().take(MOST_COLUMNS).collect()).collect();
    format!("`{}`", lines.join("\n"))
}

/// Whether a declared type could be this one.
pub fn may_be(declared: &Kind, kind: &Kind) -> bool {
    declared == kind || *declared == Kind::Any
}

pub fn takes(method: &Method, kind: &Kind) -> usize {
    method.parameters.iter().filter(|(_, declared)| may_be(declared, kind)).count()
}

/// Whatever the letter case and the underscores.
pub fn is_named(name: &str, names: &[&str]) -> bool {
    names.contains(
        &name.to_lowercase().replace(['_', '#'], "").replace('ç', "c").replace(['ã', 'á'], "a").as_str(),
    )
}

/// The binding, as it is made.
pub struct Roles<'a> {
    corrections: &'a Corrections,
    pub all: Vec<Role>,
}

impl<'a> Roles<'a> {
    pub fn new(corrections: &'a Corrections) -> Self {
        Self { corrections, all: Vec::new() }
    }

    /// The user's choice, or else the one that `pick` makes.
    pub fn fill<T: Clone>(
        &mut self,
        (id, title): (&str, Words),
        candidates: &[T],
        label: impl Fn(&T) -> String,
        pick: impl FnOnce() -> Option<T>,
    ) -> Option<T> {
        let wanted = self.corrections.get(id);
        let corrected = candidates.iter().find(|it| Some(&label(it)) == wanted).cloned();
        let is_corrected = corrected.is_some();
        let chosen = corrected.or_else(pick);
        let candidates = candidates.iter().map(&label).collect();
        self.all.push(Role {
            id: id.into(),
            title,
            chosen: chosen.as_ref().map(label),
            candidates,
            is_corrected,
        });
        chosen
    }

    /// The method that has the handout's name, or else the one that does best in a trial. A score of 0 rules it out.
    pub fn fill_method(
        &mut self,
        role: (&str, Words),
        outline: &Outline,
        (candidates, name): (&[&Method], &str),
        score: impl Fn(&Method) -> usize,
    ) -> Option<Method> {
        let pick = || best(candidates, |it| score(it) + if is_named(&it.name, &[name]) { NAMED } else { 0 });
        self.fill(role, candidates, |method| outline.label(method), pick).cloned()
    }
}

/// Outweighs any trial: what has the handout's name is judged as that, however it behaves.
pub const NAMED: usize = 1_000_000;

/// The first of those that score most, if that is over 0.
pub fn best<T: Clone>(candidates: &[T], score: impl Fn(&T) -> usize) -> Option<T> {
    let scored = candidates.iter().map(|it| (score(it), it)).filter(|(score, _)| *score > 0);
    scored.rev().max_by_key(|(score, _)| *score).map(|(_, it)| it.clone())
}
