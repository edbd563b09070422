//! Which lines of a solution its tests never reach. Each statement is made to announce itself, once, on standard error.

use std::collections::BTreeSet;

use super::mutation::{fate_of, mutants, prints};
use super::protocol::{Fate, Survey, Trial};
use super::review::{runner_of, settings};
use super::shape::{Shape, Statement};
use crate::shell::{Text, text};
use crate::workshop::protocol::{File, Place};

const SIGN: &str = "fliperama-reached ";
/// A mutant gets ten times the least of these that the solution needs.
const STEPS: [u64; 4] = [2_000_000, 20_000_000, 200_000_000, 2_000_000_000];

pub fn survey(trial: &Trial) -> Result<Survey, Text> {
    runner_of(&trial.solution)?;
    let needed =
        STEPS.into_iter().find(|steps| fate_of(&trial.solution, &trial.examples, *steps) == Fate::Missed);
    let needed = needed.ok_or(Text::new(
        "A solução não passa em todos os casos. Refaça as saídas primeiro.",
        "The solution does not pass every case. Make the outputs again first.",
    ))?;
    let shapes: Vec<Shape> = trial.solution.iter().map(Shape::of).collect();
    let announced = announcements(&shapes, trial)?;
    let (mut lines, mut unreached) = (0, Vec::new());
    for (file, shape) in shapes.iter().enumerate() {
        let places = |statement: &Statement| (shape.place_of(statement.first), statement.first);
        let all: Vec<(Place, usize)> = markable(shape).map(places).collect();
        for line in all.chunk_by(|one, other| one.0 == other.0) {
            let missed = line.iter().find(|(_, first)| !announced.contains(&format!("{file} {first}")));
            let with_text = |(place, first): &(Place, usize)| {
                (place.clone(), shape.slice(shape.line_around(*first)).trim().to_owned())
            };
            unreached.extend(missed.map(with_text));
            lines += 1;
        }
    }
    let mutants = mutants(&shapes, |place| unreached.iter().all(|(missed, _)| missed != place));
    Ok(Survey { lines, unreached, mutants, steps: (needed * 10).min(settings().steps) })
}

fn announcements(shapes: &[Shape], trial: &Trial) -> Result<BTreeSet<String>, Text> {
    let our_gap = || {
        text!(
            "O Fliperama não consegue acompanhar as linhas desta solução. A falta é nossa, não dela.",
            "Fliperama cannot follow this solution's lines. The gap is ours, not the solution's."
        )
    };
    let marked: Vec<File> = shapes.iter().enumerate().map(|(file, shape)| marked(file, shape)).collect();
    let (runner, mut announced) = (runner_of(&marked).map_err(|_| our_gap())?, BTreeSet::new());
    // All run before any is looked at, which in the page lets JavaScript's be made together.
    let runs: Vec<_> =
        trial.examples.iter().map(|example| (runner.run(&example.input, &settings()), example)).collect();
    for (run, example) in runs {
        if !prints(&run, example) {
            return Err(our_gap());
        }
        let errors = String::from_utf8_lossy(&run.errors);
        announced.extend(errors.lines().filter_map(|line| Some(line.split_once(SIGN)?.1.to_owned())));
    }
    Ok(announced)
}

/// One that stands alone needs braces around it, and so a known end.
fn markable<'a>(shape: &'a Shape) -> impl Iterator<Item = &'a Statement> {
    let is_on_one_line =
        |it: &Statement| it.end.is_some_and(|end| shape.line_around(end) == shape.line_around(it.first));
    let has_an_end =
        move |it: &Statement| if shape.is_java() { it.end.is_some() } else { is_on_one_line(it) };
    shape.statements.iter().filter(move |it| !shape.delegates(it.first) && (!it.is_alone || has_an_end(it)))
}

fn marked(file: usize, shape: &Shape) -> File {
    let count = shape.tokens.len();
    let (call, definition) = match shape.is_java() {
        true => (
            format!("FliperamaReached{file}.at"),
            format!(
                "class FliperamaReached{file} {{ static boolean[] seen = new boolean[{count}]; static void at(int place) \
                {{ if (!seen[place]) System.err.println(\"{SIGN}{file} \" + place); seen[place] = true; }} }}"
            ),
        ),
        false => (
            "fliperamaReached".to_owned(),
            format!(
                "function fliperamaReached(place) \
                {{ fliperamaReached[place] ??= console.error(\"{SIGN}{file} \" + place) ?? true; }}"
            ),
        ),
    };
    let mut insertions = vec![(shape.file.text.len(), format!("\n{definition}\n"))];
    for Statement { first, end, is_alone } in markable(shape) {
        let opening = if *is_alone { "{" } else { "" };
        insertions.push((shape.start(*first), format!("{opening}{call}({first});")));
        insertions.extend(end.filter(|_| *is_alone).map(|end| (shape.end(end), "}".to_owned())));
    }
    insertions.sort_by_key(|(offset, text)| (*offset, text != "}"));
    shape.edited(insertions.into_iter().map(|(offset, text)| (offset..offset, text)))
}
