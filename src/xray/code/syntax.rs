//! The little Java that the console reads: `a.b`, or `a.b(arguments)`, and whatever follows.

/// Deeper than any call that the console runs.
const DEEPEST: usize = 3;

pub(super) struct Access<'a> {
    pub receiver: &'a str,
    pub member: &'a str,
    /// None for a field.
    pub arguments: Option<Vec<Argument<'a>>>,
    /// Such as `= 999`.
    pub rest: &'a str,
}

pub(super) enum Argument<'a> {
    Int(i32),
    Text(&'a str),
    Variable(&'a str),
    /// `new Class(..)` or `Class.method(..)`, by what stands before the bracket, less the `new`.
    Made(&'a str, Vec<Argument<'a>>),
}

/// Whether a line starts as no command does: with a name and a dot.
pub fn is_code(line: &str) -> bool {
    let mut reader = Reader(statement(line));
    reader.name().is_some() && reader.0.starts_with('.')
}

/// None where it is more than this reader knows, which may well be good Java.
pub(super) fn access(line: &str) -> Option<Access<'_>> {
    let line = statement(line);
    let printed = line.strip_prefix("System.out.println(").and_then(|rest| rest.strip_suffix(')'));
    let mut reader = Reader(printed.unwrap_or(line));
    let receiver = reader.name()?;
    if reader.0.trim().is_empty() {
        return Some(Access { receiver, member: "toString", arguments: Some(Vec::new()), rest: "" });
    }
    let member = reader.take('.').then(|| reader.name())??;
    let arguments = if reader.take('(') { Some(reader.arguments(0)?) } else { None };
    Some(Access { receiver, member, arguments, rest: reader.0.trim() })
}

fn statement(line: &str) -> &str {
    line.trim().trim_start_matches(['$', ' ']).trim_end_matches([';', ' '])
}

struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn take(&mut self, sign: char) -> bool {
        self.0.trim_start().strip_prefix(sign).map(|rest| self.0 = rest).is_some()
    }

    fn run(&mut self, belongs: fn(char) -> bool) -> &'a str {
        let text = self.0.trim_start();
        let (run, rest) = text.split_at(text.find(|letter| !belongs(letter)).unwrap_or(text.len()));
        self.0 = rest;
        run
    }

    fn name(&mut self) -> Option<&'a str> {
        Some(self.run(|letter| letter.is_alphanumeric() || letter == '_'))
            .filter(|name| name.starts_with(|first: char| !first.is_numeric()))
    }

    /// After the opening bracket.
    fn arguments(&mut self, depth: usize) -> Option<Vec<Argument<'a>>> {
        let mut arguments = Vec::new();
        while !self.take(')') {
            (depth < DEEPEST && (arguments.is_empty() || self.take(','))).then_some(())?;
            arguments.push(self.argument(depth)?);
        }
        Some(arguments)
    }

    fn argument(&mut self, depth: usize) -> Option<Argument<'a>> {
        if self.take('"') {
            let (text, rest) = self.0.split_once('"').filter(|(text, _)| !text.contains('\\'))?;
            self.0 = rest;
            return Some(Argument::Text(text));
        }
        let is_part = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.' | '-');
        let word = self.run(is_part);
        // A leading zero makes a number octal.
        if let Some(number) = word.parse::<i32>().ok().filter(|number| number.to_string() == word) {
            return Some(Argument::Int(number));
        }
        let maker = if word == "new" { self.name()? } else { word };
        if (word == "new" || word.contains('.')) && self.take('(') {
            return Some(Argument::Made(maker, self.arguments(depth + 1)?));
        }
        let is_variable = word.starts_with(char::is_alphabetic) && !word.contains(['.', '-']);
        (is_variable && !["new", "null", "true", "false"].contains(&word)).then_some(Argument::Variable(word))
    }
}
