//! Where the methods and the statements of a source are, in Java or JavaScript. It reads brackets and keywords alone,
//! and is meant for sources that compile.

use std::ops::Range;

use crate::program::tokens;
use crate::workshop::protocol::{File, Place};

/// Words at a statement's place that start none.
const NO_STATEMENT: [&str; 12] = [
    "else",
    "catch",
    "finally",
    "case",
    "default",
    "import",
    "export",
    "class",
    "interface",
    "enum",
    "function",
    "async",
];
/// Words that start a statement with others inside it.
const COMPOUND: [&str; 7] = ["if", "for", "while", "do", "try", "switch", "synchronized"];
const BEFORE_A_BLOCK: [&str; 8] = [")", ">", "else", "try", "catch", "finally", "do", "static"];

/// Every number here but a token's `start` is a place among the tokens.
pub struct Shape<'a> {
    pub file: &'a File,
    pub tokens: Vec<Token<'a>>,
    /// But for those inside another.
    pub methods: Vec<Method<'a>>,
    pub statements: Vec<Statement>,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
}

pub struct Method<'a> {
    /// Empty for a function.
    pub class: &'a str,
    pub name: usize,
    /// From its opening brace to its closing one.
    pub body: Range<usize>,
}

pub struct Statement {
    pub first: usize,
    /// Its semicolon, if it has one.
    pub end: Option<usize>,
    /// Whether it is the whole body of an `if` or a loop, with no braces.
    pub is_alone: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Inside<'a> {
    Class(&'a str),
    Block,
    /// One that is a statement, whose arrows lead to statements.
    Switch,
    /// Round and square brackets, and braces around values.
    Values,
}

#[derive(Clone, Copy, PartialEq)]
enum Due {
    Nothing,
    Statement,
    Body,
}

struct Frame<'a> {
    inside: Inside<'a>,
    opener: usize,
    /// Where the present member or statement began.
    head: usize,
    due: Due,
    /// The brackets that were last closed in it, by their opener.
    closed: usize,
    /// The statement that awaits its semicolon.
    open_statement: Option<usize>,
    /// The class and the name of the method whose body it is.
    method: Option<(&'a str, usize)>,
}

impl<'a> Frame<'a> {
    fn new(inside: Inside<'a>, opener: usize, head: usize) -> Self {
        Self { inside, opener, head, due: Due::Statement, closed: 0, open_statement: None, method: None }
    }

    fn holds_statements(&self) -> bool {
        matches!(self.inside, Inside::Block | Inside::Switch)
    }
}

impl<'a> Shape<'a> {
    pub fn of(file: &'a File) -> Self {
        let mut shape =
            Self { file, tokens: tokens_of(&file.text), methods: Vec::new(), statements: Vec::new() };
        let mut frame = Frame::new(if shape.is_java() { Inside::Class("") } else { Inside::Block }, 0, 0);
        let mut outer: Vec<Frame> = Vec::new();
        for place in 0..shape.tokens.len() {
            let due = std::mem::replace(&mut frame.due, Due::Nothing);
            if frame.holds_statements() && due != Due::Nothing && shape.is_word(place) {
                shape.begin_statement(&mut frame, place, due);
            }
            match shape.text(place) {
                "(" | "[" => {
                    outer.push(std::mem::replace(&mut frame, Frame::new(Inside::Values, place, place + 1)))
                }
                "{" => {
                    let is_outermost = outer.iter().skip(1).all(|it| matches!(it.inside, Inside::Class(_)));
                    let mut opened = shape.open_braces(&frame, place, due, outer.is_empty());
                    opened.method = opened.method.filter(|_| is_outermost);
                    outer.push(std::mem::replace(&mut frame, opened));
                }
                ")" | "]" | "}" => {
                    let Some(around) = outer.pop() else { break };
                    let closed = std::mem::replace(&mut frame, around);
                    shape.close(&mut frame, &closed, place);
                }
                _ => shape.pass(&mut frame, place),
            }
        }
        shape
    }

    pub fn is_java(&self) -> bool {
        self.file.path.ends_with(".java")
    }

    /// Empty past either end.
    pub fn text(&self, place: usize) -> &'a str {
        self.tokens.get(place).map_or("", |token| token.text)
    }

    pub fn before(&self, place: usize) -> &'a str {
        place.checked_sub(1).map_or("", |earlier| self.text(earlier))
    }

    pub fn start(&self, place: usize) -> usize {
        self.tokens.get(place).map_or(self.file.text.len(), |token| token.start)
    }

    pub fn end(&self, place: usize) -> usize {
        self.start(place) + self.text(place).len()
    }

    /// The bytes of the line that a token starts on.
    pub fn line_around(&self, place: usize) -> Range<usize> {
        let (before, after) = self.file.text.split_at_checked(self.start(place)).unwrap_or_default();
        before.rfind('\n').map_or(0, |end| end + 1)..before.len() + after.find('\n').unwrap_or(after.len())
    }

    pub fn slice(&self, bytes: Range<usize>) -> &'a str {
        self.file.text.get(bytes).unwrap_or_default()
    }

    pub fn place_of(&self, place: usize) -> Place {
        let line = self.slice(0..self.start(place)).matches('\n').count() + 1;
        Place { path: self.file.path.clone(), line: u32::try_from(line).unwrap_or(u32::MAX) }
    }

    /// The file with other texts for some ranges of its bytes, which come in order and do not overlap.
    pub fn edited(&self, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> File {
        let (mut text, mut done) = (String::new(), 0);
        for (range, replacement) in edits {
            text.extend([self.slice(done..range.start), &replacement]);
            done = range.end;
        }
        File { path: self.file.path.clone(), text: text + self.slice(done..self.file.text.len()) }
    }

    /// `super(...)` or `this(...)`, before which nothing may stand.
    pub fn delegates(&self, place: usize) -> bool {
        matches!(self.text(place), "super" | "this") && self.text(place + 1) == "("
    }

    fn is_word(&self, place: usize) -> bool {
        self.text(place).starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | '$'))
    }

    fn begin_statement(&mut self, frame: &mut Frame, first: usize, due: Due) {
        let (word, is_alone) = (self.text(first), due == Due::Body);
        let ends_a_do = word == "while" && self.before(first) == "}" && self.before(frame.closed) == "do";
        (frame.head, frame.open_statement) = (first, None);
        if !(NO_STATEMENT.contains(&word) || ends_a_do || is_alone && COMPOUND.contains(&word)) {
            frame.open_statement = (!COMPOUND.contains(&word)).then_some(self.statements.len());
            self.statements.push(Statement { first, end: None, is_alone });
        }
    }

    fn pass(&mut self, frame: &mut Frame, place: usize) {
        let is_in_a_label = matches!(self.text(frame.head), "case" | "default");
        frame.due = match self.text(place) {
            ";" => {
                let ended = frame.open_statement.take().and_then(|open| self.statements.get_mut(open));
                ended.into_iter().for_each(|statement| statement.end = Some(place));
                Due::Statement
            }
            ":" if is_in_a_label => Due::Statement,
            ">" if is_in_a_label && self.before(place) == "-" => {
                frame.head = place;
                if frame.inside == Inside::Switch { Due::Body } else { Due::Nothing }
            }
            "else" | "do" => Due::Body,
            _ => Due::Nothing,
        };
        if frame.due != Due::Nothing {
            frame.head = place + 1;
        }
    }

    fn open_braces(&self, around: &Frame<'a>, place: usize, due: Due, is_at_the_top: bool) -> Frame<'a> {
        let (head, previous, name) =
            (around.head..place, self.before(place), around.closed.saturating_sub(1));
        let has_parameters = around.closed > around.head && self.text(around.closed) == "(";
        let has = |word| head.clone().any(|it| self.text(it) == word);
        let is_assigned = (around.head..around.closed).any(|it| self.text(it) == "=");
        let is_anonymous =
            self.is_java() && previous == ")" && (self.before(name) == "new" || self.text(name) == ">");
        let opened = |inside| Frame::new(inside, place, place + 1);
        let body_of = |class| Frame { method: Some((class, name)), ..opened(Inside::Block) };
        match (head.clone().find(|it| self.declares_a_class(*it)), around.inside) {
            (Some(keyword), _) => opened(Inside::Class(self.text(keyword + 1))),
            _ if is_anonymous => opened(Inside::Class("")),
            (_, inside)
                if !self.is_java()
                    && previous == ">"
                    && (is_at_the_top || matches!(inside, Inside::Class(_))) =>
            {
                // An arrow function is named by what it is assigned to.
                let sign = head.clone().find(|it| self.text(*it) == "=" && self.text(it + 1) != ">");
                let class = if let Inside::Class(class) = inside { class } else { "" };
                Frame { method: sign.map(|sign| (class, sign.saturating_sub(1))), ..opened(Inside::Block) }
            }
            (_, Inside::Class(class)) if has_parameters && !is_assigned => body_of(class),
            _ if is_at_the_top && has_parameters && !is_assigned && has("function") => body_of(""),
            _ if previous == ")" && self.text(name) == "switch" && name == around.head => {
                opened(Inside::Switch)
            }
            _ if BEFORE_A_BLOCK.contains(&previous) => opened(Inside::Block),
            _ if around.holds_statements() && due != Due::Nothing => opened(Inside::Block),
            _ => opened(Inside::Values),
        }
    }

    fn declares_a_class(&self, place: usize) -> bool {
        match self.text(place) {
            "class" | "interface" | "enum" => self.before(place) != ".",
            "record" => self.is_word(place + 1) && matches!(self.text(place + 2), "(" | "<"),
            _ => false,
        }
    }

    fn close(&mut self, frame: &mut Frame, closed: &Frame<'a>, place: usize) {
        frame.closed = closed.opener;
        self.methods.extend(closed.method.map(|(class, name)| Method {
            class,
            name,
            body: closed.opener..place,
        }));
        if closed.inside != Inside::Values {
            (frame.due, frame.head) = (Due::Statement, place + 1);
        } else if matches!(self.before(closed.opener), "if" | "for" | "while") && self.text(place) == ")" {
            frame.due = Due::Body;
        }
    }
}

/// A JavaScript template is one token, and so is a regular expression.
fn tokens_of(text: &str) -> Vec<Token<'_>> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some(token) = tokens(rest).next() {
        let start = token.as_ptr().addr() - text.as_ptr().addr();
        let from_it = text.get(start..).unwrap_or_default();
        let literal = from_it.strip_prefix('`').and_then(|inside| inside.find('`')).map(|end| end + 2);
        let starts_a_value = found
            .last()
            .is_none_or(|last: &Token| "(=,:!&|?[{;".contains(last.text) || last.text == "return");
        let literal = literal.or_else(|| pattern_length(from_it).filter(|_| starts_a_value));
        let (own, after) = from_it.split_at_checked(literal.unwrap_or(token.len())).unwrap_or((token, ""));
        found.push(Token { text: own, start });
        rest = after;
    }
    found
}

fn pattern_length(text: &str) -> Option<usize> {
    let (mut symbols, mut is_in_a_set) = (text.strip_prefix('/')?.char_indices(), false);
    loop {
        match symbols.next()? {
            (_, '\\') => _ = symbols.next(),
            (_, bracket @ ('[' | ']')) => is_in_a_set = bracket == '[',
            (offset, '/') if !is_in_a_set => return Some(offset + 2),
            (_, '\n') => return None,
            _ => {}
        }
    }
}
