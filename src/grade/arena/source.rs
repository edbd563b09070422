//! What is read from the text: the words that may stand for a stance, and the line to point at.

use super::hints::means_defending;
use crate::grade::subject::{Class, Kind, Method, Outline, Program, Value};
use crate::program::tokens;
use crate::workshop::protocol::Place;

const LONGEST_WORD: usize = 24;
const MOST_WORDS: usize = 10;
const MOST_LINES: usize = 60;

fn text_of<'a>(program: &'a Program, place: &Place) -> &'a str {
    program.sources.iter().find(|file| file.path == place.path).map_or("", |file| &file.text)
}

/// The short texts that are quoted in a source.
fn quoted(text: &str) -> impl Iterator<Item = Value> {
    let texts = tokens(text).filter_map(|token| token.strip_prefix(['"', '\''])?.strip_suffix(['"', '\'']));
    let templates = text.split('`').skip(1).step_by(2).filter(|text| !text.contains("${"));
    let is_word = |text: &&str| (1..=LONGEST_WORD).contains(&text.len()) && !text.contains(['/', '\\']);
    texts.chain(templates).filter(is_word).map(|text| Value::Text(text.into()))
}

/// The values of a type that a class may take for a stance, the likeliest first.
pub fn vocabulary(program: &Program, outline: &Outline, class: &Class, kind: &Kind) -> Vec<Value> {
    let own = || quoted(text_of(program, &class.place));
    let everywhere = own().chain(program.sources.iter().flat_map(|file| quoted(&file.text)));
    let mut telling: Vec<Value> = everywhere.filter(|word| means_defending(word).is_some()).collect();
    telling.sort_by_key(|word| word.text().is_some_and(|text| text.contains(' ')));
    let (flags, codes) = ([true, false].map(Value::Bool), [0, 1, 2].map(Value::Int));
    let letter = |word: Value| word.text()?.parse().ok().map(Value::Char);
    let all: Vec<Value> = match kind {
        Kind::Bool => flags.into(),
        Kind::Int => codes.into(),
        Kind::Text => telling.into_iter().chain(own()).collect(),
        Kind::Char => telling.into_iter().chain(own()).filter_map(letter).collect(),
        Kind::Class(id) => {
            let names = outline.class(*id).into_iter().flat_map(|it| &it.constants);
            names.map(|name| Value::Constant(*id, name.clone())).collect()
        }
        Kind::Any => telling.into_iter().chain(flags).chain(codes).chain(own()).collect(),
        _ => Vec::new(),
    };
    let mut words = Vec::new();
    for word in all {
        if words.len() < MOST_WORDS && !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

/// A line of code, as tokens.
pub struct Line<'a> {
    pub place: Place,
    tokens: Vec<&'a str>,
}

impl Line<'_> {
    pub fn has(&self, wanted: &[&str]) -> bool {
        self.tokens.iter().any(|token| wanted.contains(token))
    }

    pub fn decides(&self) -> bool {
        self.has(&["if", "?", "switch"])
    }

    pub fn computes(&self) -> bool {
        self.has(&["-", "+", "*"]) && !self.has(&["console", "System", "`"])
    }
}

/// From where a class or a method is declared to the brace that closes it.
pub fn lines_from<'a>(program: &'a Program, start: &Place) -> Vec<Line<'a>> {
    let numbered = (1..).zip(text_of(program, start).lines()).skip_while(|(line, _)| *line < start.line);
    let (mut lines, mut depth) = (Vec::new(), 0);
    for (number, text) in numbered.take(MOST_LINES) {
        let line = Line { place: Place { line: number, ..start.clone() }, tokens: tokens(text).collect() };
        depth += line.tokens.iter().map(|it| i64::from(*it == "{") - i64::from(*it == "}")).sum::<i64>();
        let is_last = depth <= 0 && line.has(&["}", ";"]);
        lines.push(line);
        if is_last {
            break;
        }
    }
    lines
}

/// The first line of some methods that passes a test, trying the tests in turn, or else the head of the first method.
pub fn blame(program: &Program, methods: &[Method], tests: &[&dyn Fn(&Line) -> bool]) -> Option<Place> {
    let lines: Vec<Line> = methods.iter().flat_map(|method| lines_from(program, &method.place)).collect();
    let line = tests.iter().find_map(|fits| lines.iter().find(|line| fits(line)));
    line.map(|line| &line.place).or(methods.first().map(|method| &method.place)).cloned()
}
