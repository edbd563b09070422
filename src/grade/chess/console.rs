//! A match that is played through standard input: getting past its menus, and the ways to type a move.

use std::collections::VecDeque;

use super::argument::{Argument, Tip};
use super::opening::{Opening, PLAYERS};
use super::table::Action;
use crate::grade::subject::{Act, Driver, End, Kind, Value};

/// What gets past a menu, a name, a question or a pause.
const ANSWERS: [&str; 6] = ["1", PLAYERS[0], PLAYERS[1], "n", "s", ""];
const MOST_PROMPTS: usize = 16;
const COMMANDS: [&str; 3] = ["mover ", "move ", "1\n"];

/// Each `main` that waits for input.
pub fn mains(fresh: &Driver) -> Vec<Driver> {
    let waiting = |act: Act| {
        let mut driver = fresh.clone();
        (driver.run(act).end == End::NeedsInput).then_some(driver)
    };
    if let Some(chosen) = waiting(Act::Main) {
        return vec![chosen];
    }
    let all = fresh.outline().classes.iter().flat_map(|class| &class.methods);
    let others = all.filter(|it| it.is_static && it.name == "main" && it.returns == Kind::Void);
    others.filter_map(|main| waiting(Driver::call_of(main, None, &[Value::List(Vec::new())]))).collect()
}

/// The prompts that a waiting program can be brought to, nearest first.
pub fn prompts(waiting: Driver) -> impl Iterator<Item = Opening> {
    let mut queue = VecDeque::from([(waiting, None)]);
    let mut seen: Vec<String> = Vec::new();
    let next = move || {
        loop {
            let (mut driver, answer): (Driver, Option<&str>) = queue.pop_front()?;
            if let Some(answer) = answer {
                let ran = driver.run(Act::Line(answer.into()));
                // A prompt that only repeats another name is no new one.
                let prompt = PLAYERS.iter().fold(ran.output, |text, name| text.replace(name, "1"));
                if ran.end != End::NeedsInput || seen.contains(&prompt) {
                    continue;
                }
                seen.push(prompt);
            }
            queue.extend(ANSWERS.map(|answer| (driver.clone(), Some(answer))));
            let roots = driver.objects().into_iter().map(|(object, _)| object).collect();
            return Some(Opening { driver, roots, is_waiting: true });
        }
    };
    std::iter::from_fn(next).take(MOST_PROMPTS)
}

/// The lines to type for a move, commonest first.
pub fn typings() -> Vec<Vec<Action>> {
    // How a square is written (`f` is its letter, `r` its line and `c` its column), and what may part the two.
    const SQUARES: [(&str, &[&str]); 10] = [
        ("fr", &[" ", "\n", "", "-", ","]),
        ("r c", &[" ", "\n"]),
        ("r\nc", &["\n"]),
        ("c r", &[" ", "\n"]),
        ("c\nr", &["\n"]),
        ("Fr", &[" ", "\n", ""]),
        ("r,c", &[" ", "\n"]),
        ("rf", &[" ", "\n", ""]),
        ("r f", &[" ", "\n"]),
        ("f r", &[" ", "\n"]),
    ];
    let square = |pattern: &str, tip| -> Vec<Argument> {
        let part = |symbol| match symbol {
            'f' => Argument::Letter(tip, 'a'),
            'F' => Argument::Letter(tip, 'A'),
            'r' => Argument::Line(tip),
            'c' => Argument::Column(tip),
            other => Argument::text(&other.to_string()),
        };
        pattern.chars().map(part).collect()
    };
    let literal =
        |text: &str| -> Vec<Argument> { text.chars().map(|it| Argument::text(&it.to_string())).collect() };
    let typing = |(command, pattern, gap): (&str, &str, &str)| {
        let parts =
            [literal(command), square(pattern, Tip::From), literal(gap), square(pattern, Tip::To)].concat();
        let lines = parts.split(|part| *part == Argument::text("\n"));
        lines.map(|line| Action::Type(Argument::Joined(line.to_vec()))).collect()
    };
    let plain = SQUARES.iter().flat_map(|(pattern, gaps)| gaps.iter().map(|gap| ("", *pattern, *gap)));
    let commanded =
        COMMANDS.iter().flat_map(|command| plain.clone().take(8).map(|it| (*command, it.1, it.2)));
    plain.clone().chain(commanded).map(typing).collect()
}
