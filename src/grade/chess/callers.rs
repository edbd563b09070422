//! The code around the method that is judged, which may hold the rules that seem to be missing.

use super::argument::Argument;
use super::binding::Binding;
use super::exam::{FOOLS_MATE, plays_on};
use super::hints::{MATE, OVER, is_hinted};
use super::rules::{Ruling, moves};
use super::signals::Signals;
use super::table::{Action, Effect, Table, is_slip};
use super::trial::{Symptom, Trial};
use crate::grade::subject::{Kind, Method, Outline, Program};
use crate::grade::words::{Words, words};
use crate::program::tokens;
use crate::workshop::protocol::Access;

/// What a program that talks to its players uses.
const FRONTS: [&str; 8] =
    ["Scanner", "BufferedReader", "readln", "swing", "awt", "javafx", "readline", "prompt"];

/// A loop may guard one edge of the board and not another.
const EDGES_TO_ACQUIT: usize = 8;

pub struct Callers {
    /// A loop or a window stands between the players and the method that was judged.
    has_front: bool,
    /// That method keeps no turns, and is meant to be called by one that does.
    is_only_a_part: bool,
    knows_shapes: bool,
    /// A caller ends the match by a call of its own.
    ends_by_call: bool,
    has_unasked_mate: bool,
}

/// The methods whose bodies name a method. Top-level code counts as the method above it.
pub fn callers_of<'a>(program: &Program, outline: &'a Outline, name: &str) -> Vec<&'a Method> {
    let methods: Vec<&Method> =
        outline.classes.iter().flat_map(|it| it.constructors.iter().chain(&it.methods)).collect();
    let mut callers = Vec::new();
    for file in program.sources.iter().filter(|file| file.text.contains(name)) {
        for (line, _) in (1..).zip(file.text.lines()).filter(|(_, text)| tokens(text).any(|it| it == name)) {
            let above = methods.iter().filter(|it| it.place.path == file.path && it.place.line <= line);
            callers.extend(above.max_by_key(|it| it.place.line).filter(|it| it.name != name));
        }
    }
    callers
}

impl Callers {
    pub fn of(program: &Program, binding: &Binding, table: &Table, signals: &Signals) -> Self {
        let outline = table.start.driver.outline();
        let files = program.sources.iter().chain(&program.left_out);
        let talks = files.clone().any(|file| tokens(&file.text).any(|it| FRONTS.contains(&it)));
        let mover = table.mover.calls().next_back().map(|call| &call.method);
        let is_left_out = mover.is_some_and(|it| program.lacks_a_user_of(&it.name));
        let has_front = is_left_out || (talks && binding.console.is_none());
        let is_unseen = |it: &&Method| {
            !it.is_static && !binding.movers.iter().any(|label| label.contains(&outline.label(it)))
        };
        let has_caller = mover.is_some_and(|it| callers_of(program, outline, &it.name).iter().any(is_unseen));
        let is_told_the_side = table.mover.has(&|it| matches!(it, Argument::Sided(_)));
        let is_on_piece = table.mover.calls().any(|it| it.receiver == Some(Argument::Piece));
        let marks = binding.marks.unwrap_or_default();
        let is_helper =
            has_front || has_caller || is_told_the_side || is_on_piece || table.mover.calls().count() > 1;
        let methods = || outline.classes.iter().flat_map(|class| &class.methods);
        let is_ending = |it: &Method| {
            matches!(it.returns, Kind::Void)
                && is_hinted(&it.name, OVER)
                && callers_of(program, outline, &it.name).iter().any(|caller| caller.is_static || has_front)
        };
        let has_unasked_mate = methods()
            .any(|it| is_hinted(&it.name, MATE) && !is_test(it) && !signals.answered.contains(&it.name));
        let speaks_of_mate = files.clone().any(|file| is_hinted(&file.text, MATE));
        Self {
            has_front,
            is_only_a_part: !marks.keeps_turns && is_helper,
            knows_shapes: marks.knows_shapes,
            ends_by_call: methods().any(is_ending),
            has_unasked_mate: signals.mate.is_empty()
                && (has_unasked_mate || (speaks_of_mate && (has_front || stops_at_mate(binding, table)))),
        }
    }

    /// Why a symptom may be no mistake of the program's, and the role that would settle it.
    pub fn doubt(&self, trial: &Trial) -> Option<(Words, &'static str)> {
        let outside = || {
            let why = words(
                "O método que faz o lance deixa essa regra para quem o chama, e esse código não pôde ser conduzido.",
                "The method that makes a move leaves this rule to its caller, and that code could not be driven.",
            );
            (why, "move")
        };
        match (trial.symptom?, trial.facts.ruling) {
            (Symptom::MateMissed, _) if self.has_unasked_mate => {
                let why = words(
                    "O programa fala de mate, mas não ficou claro como ele o avisa.",
                    "The program speaks of mate, but it is not clear how it tells of one.",
                );
                Some((why, "mate"))
            }
            (Symptom::Accepted, Ruling::Shape) if self.knows_shapes => None,
            (Symptom::Accepted | Symptom::Crashed | Symptom::Misplaced, ruling)
                if ruling != Ruling::Legal && self.is_only_a_part =>
            {
                Some(outside())
            }
            (Symptom::Crashed, Ruling::OffBoard) => self.has_front.then(outside),
            (Symptom::PlaysOn | Symptom::NotEnded, _) => {
                (self.has_front || self.is_only_a_part || self.ends_by_call).then(outside)
            }
            _ => None,
        }
    }
}

/// Clears the symptoms that the program's own loop keeps its players from meeting.
pub fn acquit(console: &Table, trials: &mut [Trial]) {
    for symptom in [Symptom::Crashed, Symptom::PlaysOn, Symptom::NotEnded] {
        let shows = |it: &Trial| {
            it.symptom == Some(symptom)
                && (symptom != Symptom::Crashed || it.facts.ruling == Ruling::OffBoard)
        };
        let is_handled = |trial: &Trial| {
            let after = console.attempt(&console.play(trial.before.history.clone())?, trial.facts.step);
            Some(match symptom {
                Symptom::Crashed => after.effect == Effect::Refused && !is_slip(&after.ran),
                Symptom::PlaysOn => plays_on(console, &after).is_none(),
                _ => console.has_quit(&after),
            })
        };
        let mut shown: Vec<&Trial> = trials.iter().filter(|it| shows(it)).collect();
        shown.sort_by_key(|it| it.before.history.len());
        let count = if symptom == Symptom::Crashed { EDGES_TO_ACQUIT } else { 1 };
        if shown.into_iter().take(count).all(|it| is_handled(it) == Some(true)) {
            trials.iter_mut().filter(|it| shows(it)).for_each(|it| it.symptom = None);
        }
    }
}

/// Whether the loop knows of a mate that the methods did not tell of.
fn stops_at_mate(binding: &Binding, table: &Table) -> bool {
    let console = binding.console.as_ref().filter(|_| !table.mover.is_typed());
    console.is_some_and(|it| {
        it.play(moves(FOOLS_MATE).map(|step| it.adapted(step))).is_some_and(|game| it.has_quit(&game))
    })
}

fn is_test(method: &Method) -> bool {
    is_hinted(&method.name, &["test"])
}

/// Whether the turn passes only through a step that the program itself never takes.
pub fn forgets_handover(program: &Program, table: &Table) -> bool {
    match &table.mover.handover {
        Some(Action::Call(call)) => {
            call.method.access == Access::Private
                || callers_of(program, table.start.driver.outline(), &call.method.name)
                    .iter()
                    .all(|it| it.is_constructor)
        }
        Some(Action::Set(..)) => true,
        _ => false,
    }
}
