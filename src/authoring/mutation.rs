//! Small changes to a solution, and whether its tests notice them.

use std::ops::Range;

use super::difference::differs;
use super::protocol::{Fate, Mutant, Trial};
use super::review::settings;
use super::shape::Shape;
use crate::grade::cases::Runner;
use crate::java::machine::Settings;
use crate::program::Run;
use crate::shell::script::Example;
use crate::workshop::protocol::{File, Place};

/// Past this, an even sample is taken.
const MOST_MUTANTS: usize = 200;
/// The longest first. One that is replaced by itself only looks like an operator.
const SWAPS: [(&str, &str); 21] = [
    ("===", "!=="),
    ("!==", "==="),
    ("==", "!="),
    ("!=", "=="),
    ("<=", "<"),
    (">=", ">"),
    ("&&", "||"),
    ("||", "&&"),
    ("++", "--"),
    ("--", "++"),
    ("+=", "-="),
    ("-=", "+="),
    ("->", "->"),
    ("=>", "=>"),
    ("<<", "<<"),
    (">>", ">>"),
    ("<", "<="),
    (">", ">="),
    ("+", "-"),
    ("-", "+"),
    ("*", "+"),
];

/// The first token that changes, the bytes that do, and what they become.
type Change = (usize, Range<usize>, String);

pub(super) fn mutants(shapes: &[Shape], is_wanted: impl Fn(&Place) -> bool) -> Vec<Mutant> {
    let mut all = Vec::new();
    for shape in shapes {
        let mut changes: Vec<Change> = swaps(shape).into_iter().chain(removals(shape)).collect();
        changes.sort_by_key(|change| change.0);
        all.extend(changes.into_iter().map(|change| (shape, change)));
    }
    let stride = all.len().div_ceil(MOST_MUTANTS).max(1);
    let sample = all.into_iter().step_by(stride).map(|(shape, change)| mutant(shape, change));
    sample.filter(|mutant| is_wanted(&mutant.place)).collect()
}

pub fn fate(Trial { solution, examples }: &Trial, mutant: &Mutant, steps: u64) -> Fate {
    let mut changed = solution.clone();
    let file = changed.iter_mut().find(|file| file.path == mutant.place.path);
    let Some(file) = file.filter(|file| file.text.get(mutant.range.clone()).is_some()) else {
        return Fate::Void;
    };
    file.text.replace_range(mutant.range.clone(), &mutant.replacement);
    fate_of(&changed, examples, steps)
}

pub(super) fn fate_of(program: &[File], examples: &[Example], steps: u64) -> Fate {
    let Ok(runner) = Runner::of(program, None) else { return Fate::Void };
    let passes =
        |example: &Example| prints(&runner.run(&example.input, &Settings { steps, ..settings() }), example);
    if examples.iter().all(passes) { Fate::Missed } else { Fate::Noticed }
}

pub(super) fn prints(run: &Run, example: &Example) -> bool {
    run.stop.is_none() && !differs(&example.output, &String::from_utf8_lossy(&run.output))
}

fn swaps(shape: &Shape) -> Vec<Change> {
    let (mut changes, mut done) = (Vec::new(), 0);
    for (place, token) in shape.tokens.iter().enumerate() {
        let rest = shape.slice(token.start..shape.file.text.len());
        let swap = SWAPS.iter().find(|(sign, _)| rest.starts_with(sign));
        let (old, new) = match (token.text, swap) {
            _ if token.start < done => continue,
            ("true", _) => ("true", "false".to_owned()),
            ("false", _) => ("false", "true".to_owned()),
            (_, Some((sign, other))) if is_arithmetic(shape, place) => (*sign, (*other).to_owned()),
            (digits, _) if let Ok(number) = digits.parse::<u32>() => {
                (digits, (u64::from(number) + 1).to_string())
            }
            _ => continue,
        };
        done = token.start + old.len();
        changes.extend((old != new).then_some((place, token.start..done, new)));
    }
    changes
}

/// Not a part of a type, of an import or of a text.
fn is_arithmetic(shape: &Shape, place: usize) -> bool {
    let (before, after) = (shape.before(place), shape.text(place + 1));
    let is_type = |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    match shape.text(place) {
        "<" | ">" => !is_type(before) && before != "<",
        "+" => after == "=" || !before.ends_with(['"', '`']) && !after.starts_with(['"', '`']),
        "*" => before != ".",
        _ => true,
    }
}

/// Of each call or assignment that fits on its line.
fn removals<'a>(shape: &'a Shape) -> impl Iterator<Item = Change> + 'a {
    shape.statements.iter().filter_map(|statement| {
        let (first, end) = (statement.first, statement.end?);
        let acts =
            matches!(shape.text(first + 1), "." | "(" | "=" | "+" | "-") && shape.text(first) != "return";
        let is_removable =
            acts && !shape.delegates(first) && shape.line_around(first) == shape.line_around(end);
        let left = if statement.is_alone { "{}" } else { "" };
        is_removable.then(|| (first, shape.start(first)..shape.end(end), left.to_owned()))
    })
}

fn mutant(shape: &Shape, (first, range, replacement): Change) -> Mutant {
    let line = shape.line_around(first);
    let after =
        [shape.slice(line.start..range.start), &replacement, shape.slice(range.end..line.end)].concat();
    Mutant {
        place: shape.place_of(first),
        before: shape.slice(line).trim().to_owned(),
        after: after.trim().to_owned(),
        range,
        replacement,
    }
}
