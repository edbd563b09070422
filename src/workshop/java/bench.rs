//! The object bench. Its lines become a method outside the student's classes, so the real compiler judges them.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::recording::Recording;
use crate::java::check::{Checked, Source, check};
use crate::java::machine::{Machine, Settings};
use crate::java::model::{ClassId, MethodOrigin, Nesting, World};
use crate::java::problem;
use crate::java::syntax::{self, ast::ClassKind};
use crate::workshop::protocol::{Frame, Input, Memory, Outcome, Output, Place, Problem, State, Trial, Value};

const PATH: &str = "";
const CLASS: &str = "Bench$";
const RESULT: &str = "$";

pub fn try_lines(sources: &[Source], world: &World, lines: &[String], settings: Settings) -> Trial {
    let lines: Vec<String> = lines.iter().map(|line| line.replace(['\n', '\r'], " ")).collect();
    let lines: Vec<&str> = lines.iter().map(|line| line.trim().trim_end_matches(';')).collect();
    let (last, earlier) = lines.split_last().unwrap_or((&"", &[]));
    let start = heading(world) + &earlier.iter().map(|line| as_statement(line)).collect::<String>();
    let compile = |ending: String| {
        check(&[sources, &[Source { path: PATH.into(), text: format!("{start}{ending}}} }}") }]].concat())
    };
    // A call may turn out to give nothing, and then it can only be a statement.
    let with_value =
        is_expression(last).then(|| compile(format!("var {RESULT} = ({last}\n);\n")).ok()).flatten();
    match with_value.map_or_else(|| compile(as_statement(last)), Ok) {
        Ok(checked) => run(checked, settings, start.lines().count() as u32 + 1).unwrap_or_default(),
        Err(problems) => Trial { problem: problems.into_iter().next().map(on_the_bench), ..Trial::default() },
    }
}

/// The bench is in the first package, and sees the classes of the others, and those nested in a `Shell`.
fn heading(world: &World) -> String {
    let classes = world.program_classes();
    let home = classes.first().map_or("", |class| world.package_of(*class));
    let packages: BTreeSet<&str> = classes.iter().map(|class| &**world.package_of(*class)).collect();
    let imports = packages.into_iter().filter(|package| !package.is_empty()).chain(["java.util"]);
    let holds_classes = |class: &&ClassId| {
        &**world.package_of(**class) == home
            && !world.member_classes(**class).is_empty()
            && is_plain(world, **class)
    };
    let parent = classes.iter().find(holds_classes).map_or("Object".into(), |class| world.show_class(*class));
    format!(
        "{}{}abstract class {CLASS} extends {parent} {{ static void {RESULT}() throws Throwable {{\n",
        if home.is_empty() { String::new() } else { format!("package {home};") },
        imports.map(|package| format!("import {package}.*;")).collect::<String>(),
    )
}

/// Whether extending it asks for nothing.
fn is_plain(world: &World, id: ClassId) -> bool {
    let (class, constructors) = (world.class(id), &world.members(id).constructors);
    class.nesting == Nesting::TopLevel
        && class.kind() == ClassKind::Class
        && !world.is_final(id)
        && constructors.iter().all(|id| matches!(world.method(*id).origin, MethodOrigin::DefaultConstructor))
}

fn parses(body: &str) -> bool {
    syntax::parse(&PATH.into(), &format!("class {CLASS} {{ {{ {body} }} }}")).is_ok()
}

fn is_expression(line: &str) -> bool {
    parses(&format!("Object value = ({line}\n);"))
}

/// What ends it is on a line of its own, past any comment.
fn as_statement(line: &str) -> String {
    if is_expression(line) && !parses(&format!("{line}\n;")) {
        return format!("{{ Object {RESULT} = ({line}\n); }}\n");
    }
    format!("{line}\n;\n")
}

fn on_the_bench(problem: problem::Problem) -> Problem {
    without_bench_place(problem.into())
}

fn without_bench_place(problem: Problem) -> Problem {
    if problem.place.path == PATH {
        Problem { place: Place::default(), column: 0, ..problem }
    } else {
        problem
    }
}

/// `line` is where the last of the lines starts.
fn run(checked: Rc<Checked>, settings: Settings, line: u32) -> Option<Trial> {
    let world = checked.world();
    let class = world.program_classes().into_iter().find(|class| &**world.class(*class).name() == CLASS)?;
    let method = world.find_method(class, RESULT, 0)?;
    let mut machine = Machine::new(Rc::clone(&checked), settings);
    machine.start_main(method);
    let mut recording = Recording::new(machine);
    let mut progress = recording.proceed(Some(Input::End));
    while progress.state == State::Running {
        let more = recording.proceed(None);
        progress.output.extend(more.output);
        progress.state = more.state;
    }

    let (history, numbers) = (&recording.history, recording.history.numbers()?);
    let is_last_line = |number: &u64| {
        history.step(*number).is_some_and(|it| it.spot.method == method && it.spot.line >= line)
    };
    let since = numbers.clone().find(is_last_line).unwrap_or(*numbers.start());
    let has_finished = progress.state == State::Exited { status: 0 } && is_last_line(numbers.end());
    let (moment, _) = recording.moment(since, if has_finished { *numbers.end() } else { since })?;
    let (memory, result) = tidy(moment.memory);
    let mut calls = recording.calls_between(since, *numbers.end());
    calls.retain(|call| call.class != CLASS);
    calls.iter_mut().for_each(|call| call.level = call.level.saturating_sub(1));
    let mut output = output_after(progress.output, history.step(since)?.printed);
    let (problem, outcome) = match progress.state {
        State::Stopped { problem } => (Some(without_bench_place(problem)), None),
        State::Threw => (None, Some(Outcome::Threw { text: thrown(&output) })),
        _ => (None, result.map(|text| Outcome::Returned { text })),
    };
    // The trace would show the method that the lines were put in.
    output.retain(|chunk| !(chunk.is_error && matches!(outcome, Some(Outcome::Threw { .. }))));
    Some(Trial { problem, outcome, output, memory, calls })
}

/// Takes the result out of the bench's frame, unless an arrow has to start there.
fn tidy(mut memory: Memory) -> (Memory, Option<String>) {
    let Some(Frame { title, place, slots }) = memory.frames.first_mut() else { return (memory, None) };
    (*title, *place) = Default::default();
    let result = slots.iter().find(|slot| slot.name == RESULT).map(|slot| match &slot.value {
        Value::Plain { text } => text.clone(),
        Value::Null => "null".into(),
        Value::Reference { class, .. } => class.clone(),
    });
    slots.retain(|slot| slot.name != RESULT || matches!(slot.value, Value::Reference { .. }));
    (memory, result)
}

fn output_after(output: Vec<Output>, mut skipped: usize) -> Vec<Output> {
    // A step never ends inside a chunk.
    let is_earlier =
        |chunk: &Output| skipped.checked_sub(chunk.text.len()).map(|rest| skipped = rest).is_some();
    output.into_iter().skip_while(is_earlier).collect()
}

fn thrown(output: &[Output]) -> String {
    let errors: String =
        output.iter().filter(|chunk| chunk.is_error).map(|chunk| chunk.text.as_str()).collect();
    let report = errors.rsplit("Exception in thread \"main\" ").next().unwrap_or_default();
    report.lines().next().unwrap_or_default().to_owned()
}
