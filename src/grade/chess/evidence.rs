//! The shortest game that shows a symptom, and the student's line behind it.

use std::rc::Rc;

use super::argument::Argument;
use super::blame::{Blame, likeliest};
use super::exam::plays_on;
use super::facts::Facts;
use super::hints::{CHECK, MATE, is_hinted};
use super::rules::{Layout, Rules, Ruling};
use super::signals::Clue;
use super::table::Game;
use super::telling::{outcomes, rule};
use super::trial::{Referee, Symptom, Trial};
use crate::domain::chess::{Color, Move};
use crate::grade::report::Evidence;
use crate::grade::search::shrink;
use crate::grade::subject::{Act, Driver, End, Kind, Method, MethodId, Step, Subject, View};
use crate::grade::words::Words;
use crate::say;
use crate::workshop::protocol::Place;

/// The subject's steps that shortening one game may take.
const BUDGET: u64 = 15_000_000;

struct Line {
    method: MethodId,
    place: Place,
    is_return: bool,
}

pub fn evidence(referee: Referee, blame: &Blame, trial: &Trial) -> Option<Evidence> {
    let requirement = blame.requirement(trial);
    let again = |history: &[Move]| {
        let shorter = retry(referee, trial, history)?;
        (shorter.0.symptom == trial.symptom && blame.requirement(&shorter.0) == requirement)
            .then_some(shorter)
    };
    let spent = || trial.before.driver.steps_spent();
    let limit = spent() + BUDGET;
    let history = shrink(trial.before.history.clone(), |history| spent() < limit && again(history).is_some());
    let (trial, after) =
        again(&history).unwrap_or_else(|| referee.try_move(&trial.before, trial.facts, true));
    let symptom = trial.symptom?;
    let [Words { pt, en }, actual] = outcomes(&trial, symptom, &after);
    let played = trial.before.history.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let expected = match played.is_empty() {
        true => say!("no início, {pt}", "at the start, {en}"),
        false => say!("depois de {played}, {pt}", "after {played}, {en}"),
    };
    let (shown, place) = (sequel(referee, &trial, symptom, &after), place(referee, &trial, symptom, &after));
    Some(shown.evidence(rule(&trial, symptom), [expected, actual], place))
}

/// The same move after other ones. The rules are asked first, since that is quicker.
fn retry(referee: Referee, trial: &Trial, history: &[Move]) -> Option<(Trial, Game)> {
    let (start, step) = (&referee.table.start, trial.facts.step);
    let next = |(layout, turn): (Layout, Color), step: &Move| {
        (Rules::of(layout).ruling(*step, turn) == Ruling::Legal)
            .then(|| (layout.after(*step), turn.opposite()))
    };
    let (layout, turn) = history.iter().try_fold((start.layout, start.turn), next)?;
    let rules = Rules::of(layout);
    if layout.at(step.from()) != trial.before.layout.at(step.from())
        || rules.ruling(step, turn) != trial.facts.ruling
    {
        return None;
    }
    let before = Rc::new(referee.table.play(history.iter().copied())?);
    let facts = Facts::of(&rules, &before, step);
    let is_alike =
        facts.status == trial.facts.status && layout.at(step.to()) == trial.before.layout.at(step.to());
    is_alike.then(|| referee.try_move(&before, facts, true))
}

fn clues<'a>(referee: Referee<'a>, symptom: Symptom) -> &'a [Clue] {
    match symptom {
        Symptom::CheckMissed | Symptom::CheckImagined => &referee.signals.check,
        Symptom::MateMissed | Symptom::MateImagined => &referee.signals.mate,
        _ => &[],
    }
}

/// With the move or the question that brings the symptom to light.
fn sequel(referee: Referee, trial: &Trial, symptom: Symptom, after: &Game) -> Driver {
    let table = referee.table;
    let step = match symptom {
        Symptom::TurnPassed | Symptom::TurnKept => table.accepted_move(after, after.turn.opposite()),
        Symptom::Stuck => Rules::of(after.layout).legal_moves(after.turn).next(),
        Symptom::PlaysOn => plays_on(table, after),
        Symptom::Scarred => referee.lost_move(trial, after),
        _ => None,
    };
    let is_askable = |it: &&Clue| !it.source.is_private_question() && !table.mover.is_typed();
    let asked = clues(referee, symptom).iter().filter(is_askable).find_map(|it| it.source.ask(table, after));
    step.map(|step| table.attempt(after, step).driver)
        .or(asked.map(|it| it.0))
        .unwrap_or_else(|| after.driver.clone())
}

pub fn place(referee: Referee, trial: &Trial, symptom: Symptom, after: &Game) -> Option<Place> {
    let table = referee.table;
    if let (Symptom::Crashed, End::Threw { place: Some(place), .. }) = (symptom, &after.ran.end) {
        return Some(place.clone());
    }
    let mut acts: Vec<(Driver, Act)> = Vec::new();
    table.attempt_watching(&trial.before, trial.facts.step, &mut |driver, act| {
        acts.push((driver.clone(), act.clone()))
    });

    let (driver, act) = acts.get(table.mover.actions.len().min(acts.len()).checked_sub(1)?)?;
    let found = match (symptom, likeliest(&trial.facts, symptom)) {
        (Symptom::Accepted | Symptom::Refused, "moves" | "captures") => {
            in_rule(referee, trial, &lines(&acts))
        }
        (Symptom::Accepted, _) => moving_line(referee, driver, act),
        (Symptom::Refused, _) => last_decision(referee, &lines(&acts)),
        (Symptom::TurnPassed, _) => driver.blame(act, |subject| match_fields(referee, subject)),
        (Symptom::NotEnded, _) => referee.signals.idle_flag.as_ref().and_then(|it| it.place().cloned()),
        (Symptom::CheckMissed | Symptom::CheckImagined, _) => named(referee, symptom, &lines(&acts), CHECK),
        (Symptom::MateMissed | Symptom::MateImagined, _) => named(referee, symptom, &lines(&acts), MATE),
        _ => None,
    };
    let last = || lines(&acts).pop().map(|line| line.place);
    found.or_else(|| driver.blame(act, |subject| table.sight.grid.cells(subject))).or_else(last)
}

/// The fields of the object that was asked to move.
fn match_fields(referee: Referee, subject: &dyn Subject) -> Option<View> {
    let mut receivers = referee.table.mover.calls().filter_map(|call| call.receiver.as_ref());
    receivers.find_map(|it| if let Argument::Held(route) = it { route.view(subject) } else { None })
}

/// The lines that ran, each with its method. A `return` comes before the line that it returns to.
fn lines(acts: &[(Driver, Act)]) -> Vec<Line> {
    let steps = acts.iter().flat_map(|(driver, act)| driver.trace(act, |_| ()));
    let of_step = |(step, ()): (Step, ())| {
        let returns = step.returns.into_iter().map(|(method, place)| Line { method, place, is_return: true });
        returns.chain(step.method.map(|method| Line { method, place: step.place, is_return: false }))
    };
    steps.flat_map(of_step).collect()
}

/// The line at which the piece's own class answered, the first time that it was asked.
fn in_rule(referee: Referee, trial: &Trial, lines: &[Line]) -> Option<Place> {
    let (outline, class) = (trial.before.driver.outline(), referee.table.sight.class_of(trial.facts.name)?);
    let is_rule = |it: &Method| it.owner == class && !it.overrides.is_empty() && it.returns != Kind::Text;
    let mut returns = lines.iter().filter(|line| line.is_return);
    returns.find(|line| outline.method(line.method).is_some_and(is_rule)).map(|line| line.place.clone())
}

/// The line of the method that was called at which the board last changed.
fn moving_line(referee: Referee, driver: &Driver, act: &Act) -> Option<Place> {
    let (mover, grid) = (referee.table.mover.calls().next_back()?.method.id, &referee.table.sight.grid);
    let (mut seen, mut line, mut found) = (grid.cells(&**driver), None, None);
    for (step, cells) in driver.trace(act, |subject| grid.cells(subject)) {
        if step.method == Some(mover) {
            line = Some(step.place);
        }
        if cells != seen {
            (seen, found) = (cells, line.clone());
        }
    }
    found
}

/// The last line of the method that was called, which is where it gave up.
fn last_decision(referee: Referee, lines: &[Line]) -> Option<Place> {
    let mover = referee.table.mover.calls().next_back()?.method.id;
    lines.iter().rfind(|line| line.method == mover).map(|line| line.place.clone())
}

/// The last answer of a method whose name says that it decides this, or else the question that answers wrongly.
fn named(referee: Referee, symptom: Symptom, lines: &[Line], stems: &[&str]) -> Option<Place> {
    let outline = referee.table.start.driver.outline();
    let is_about = |it: &Method| is_hinted(&it.name, stems) && (stems == MATE || !is_hinted(&it.name, MATE));
    let decides =
        |line: &&Line| outline.method(line.method).is_some_and(|it| is_about(it) && it.place != line.place);
    let mut sources = clues(referee, symptom).iter().map(|it| &it.source);
    let ran = lines.iter().rfind(decides).map(|line| line.place.clone());
    ran.or_else(|| sources.rfind(|it| it.place().is_some())?.place().cloned())
}
