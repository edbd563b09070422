//! Damaging a Java program a token at a time, which gets past the parser far more often than changing bytes.

use std::ops::Range;

use fliperama::java::machine::{Ending, Pause, Settings};
use fliperama::java::problem::Problem;
use fliperama::program::{Choice, Files, Origin, explain, tokens};
use fliperama::shell::Language;

use crate::dice::Dice;

/// As much as the command line has.
pub const STACK_BYTES: usize = 256 * 1024 * 1024;
const STEPS: u64 = 200_000;

/// Tokens that can stand in for one another.
const FAMILIES: [&str; 8] = [
    "int long double float char byte short boolean void var String Object Integer Double int[] List<?>",
    "public private protected static final abstract default sealed native",
    "class interface enum record",
    "return throw yield break continue assert",
    "this super null true false",
    "extends implements throws instanceof",
    "+ - * / % & | ^ < > = ! ~ << >>> == && ? : -> :: .",
    "0 1 2 -1 2147483647 -2147483648 9223372036854775807L 1e308 0.5f 'a' \"\" null",
];

/// The program with one change.
pub fn mutate(text: &str, dice: &mut Dice) -> String {
    let tokens: Vec<&str> = tokens(text).collect();
    if tokens.is_empty() {
        return "class Main { public static void main(String[] args) { int x = 1; } }".to_owned();
    }
    let span = |pieces: &[&str]| {
        let start = |token: &str| token.as_ptr().addr() - text.as_ptr().addr();
        start(pieces[0])..start(pieces[pieces.len() - 1]) + pieces[pieces.len() - 1].len()
    };
    let (here, there) = (dice.below(tokens.len()), dice.below(tokens.len()));
    let token = span(&tokens[here..=here]);
    let (range, replacement): (Range<usize>, &str) = match dice.below(10) {
        0 => (token, ""),
        1 => (token.start..token.start, dice.pick(FAMILIES[there % FAMILIES.len()])),
        2 => (span(statement(&tokens, here)), ""),
        3 | 4 => (span(statement(&tokens, here)), &text[span(statement(&tokens, there))]),
        _ => (token, relative(&tokens, here, dice)),
    };
    format!("{} {replacement} {}", &text[..range.start], &text[range.end..])
}

/// The tokens around one, from the end of a statement or a brace up to the next.
fn statement<'a>(tokens: &'a [&'a str], index: usize) -> &'a [&'a str] {
    let is_end = |token: &&str| matches!(*token, ";" | "{" | "}");
    let start = tokens[..index].iter().rposition(is_end).map_or(0, |end| end + 1);
    let length = tokens[index..].iter().position(is_end).unwrap_or(0);
    &tokens[start..=index + length]
}

/// A token of the same family, or else another name from close by.
fn relative<'a>(tokens: &[&'a str], index: usize, dice: &mut Dice) -> &'a str {
    const REACH: usize = 60;
    let is_literal = tokens[index].starts_with(|first: char| first.is_ascii_digit() || first == '"');
    let token = if is_literal { "0" } else { tokens[index] };
    if let Some(family) = FAMILIES.iter().find(|family| family.split(' ').any(|member| member == token)) {
        return dice.pick(family);
    }
    let near = tokens.iter().skip(index.saturating_sub(REACH)).take(2 * REACH).copied();
    let is_alike = |other: &&str| {
        other.starts_with(char::is_alphabetic)
            && other.starts_with(char::is_uppercase) == token.starts_with(char::is_uppercase)
    };
    let names: Vec<&str> = near.filter(is_alike).collect();
    names.get(dice.below(names.len())).unwrap_or(&token)
}

/// Checks, compiles and briefly runs a program, and says whether it ran. It panics at any fault of ours.
pub fn try_out(text: &str) -> bool {
    let mut files = Files::default();
    let added = files.add("Main.java", text.as_bytes(), Origin::Named);
    let Ok(choice) = added.and_then(|()| Choice::of(files, None)) else { return false };
    let inspect = |problem: &Problem| {
        let lines = explain(problem, &choice.sources, Language::English);
        assert_eq!(&*problem.file, "Main.java", "a stop is in the student's file: {lines:?}");
        assert!(!matches!(problem.message.code, "machine_fault" | "cannot_compile"), "{lines:?}");
    };
    let program = match choice.compile() {
        Ok(program) => program,
        Err(problems) => {
            problems.iter().for_each(inspect);
            return false;
        }
    };
    let mut machine = program.start(Settings { steps: STEPS, ..Settings::default() });
    machine.give_input(b"1 2.5\nend\n");
    machine.close_input();
    loop {
        match machine.run() {
            Pause::Ended(Ending::Stopped(problem)) => inspect(&problem),
            Pause::Ended(_) => {}
            _ => continue,
        }
        return true;
    }
}
