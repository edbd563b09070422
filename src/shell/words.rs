use std::collections::VecDeque;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use super::characters::{is_direction_control, is_invisible, is_no_break_space};
use super::limits::{LINE_CHARS, NAME_CHARS, excerpt};
use super::{Field, Refusal, Text, text};

/// A line split into a command word and arguments, which are taken one at a time.
#[derive(Debug)]
pub struct Words {
    command: String,
    arguments: VecDeque<Word>,
}

#[derive(Debug)]
struct Word {
    text: String,
    quoted: bool,
}

impl Words {
    /// Splits at spaces, except between double quotes. A stray quote stays in its word.
    pub fn new(line: &str) -> Self {
        let line: String = line.chars().map(|c| if is_no_break_space(c) { ' ' } else { c }).collect();
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let mut rest = line.strip_prefix('$').unwrap_or(line).trim_start();
        let mut arguments = VecDeque::new();
        // A line with more words than this is refused for its length, so the rest need not fill memory.
        while !rest.is_empty() && arguments.len() <= LINE_CHARS {
            let closed = rest.strip_prefix('"').and_then(|inside| inside.split_once('"'));
            let closed =
                closed.filter(|(_, after)| after.is_empty() || after.starts_with(char::is_whitespace));
            let (text, after) = closed.or(rest.split_once(char::is_whitespace)).unwrap_or((rest, ""));
            arguments.push_back(Word { text: text.to_owned(), quoted: closed.is_some() });
            rest = after.trim_start();
        }
        let command = arguments.pop_front().map(|word| match word.quoted {
            true => format!("\"{}\"", word.text),
            false => word.text.to_ascii_lowercase(),
        });
        Self { command: command.unwrap_or_default(), arguments }
    }

    /// The first word, in small letters; empty for an empty line.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// How many arguments have not been taken.
    pub fn left(&self) -> usize {
        self.arguments.len()
    }

    /// Takes the next argument if it is this unquoted word, in any case.
    pub fn keyword(&mut self, keyword: &str) -> bool {
        let found = self
            .arguments
            .front()
            .is_some_and(|word| !word.quoted && word.text.eq_ignore_ascii_case(keyword));
        found && self.arguments.pop_front().is_some()
    }

    /// Takes the next argument as it is.
    pub fn word(&mut self) -> Result<String, Refusal> {
        let missing = || Refusal::argument(Text::new("Falta um argumento.", "An argument is missing."));
        self.arguments.pop_front().map(|word| word.text).ok_or_else(missing)
    }

    /// Takes an argument in some way, so that a refusal names it.
    pub(super) fn field<T>(
        &mut self,
        field: Field,
        take: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        if self.arguments.front().is_none_or(|word| word.text.is_empty()) {
            return Err(
                Refusal::argument(Text::new("falta preencher.", "it must be filled in.")).about(field)
            );
        }
        take(self).map_err(|refusal| refusal.about(field))
    }

    /// Takes all that is left, joined by single spaces.
    pub fn rest(&mut self) -> String {
        self.arguments.drain(..).map(|word| word.text).collect::<Vec<_>>().join(" ")
    }

    /// Takes a name.
    pub fn name(&mut self) -> Result<String, Refusal> {
        let name = self.word()?;
        Self::check_name(&name).map(|()| name)
    }

    /// Refuses what is not 1 to 24 characters, free of control characters and double quotes.
    pub fn check_name(name: &str) -> Result<(), Refusal> {
        let length = name.chars().count();
        let why = if name.contains('"') {
            Text::new(
                "Um nome não pode ter aspas duplas; feche as que abriu.",
                "A name cannot hold a double quote; close the one you opened.",
            )
        } else if name.contains(|c: char| {
            c.is_control() || is_direction_control(c) || matches!(c, '\u{2028}' | '\u{2029}')
        }) {
            Text::new(
                "Um nome não pode ter caracteres de controle.",
                "A name cannot hold control characters.",
            )
        } else if !(1..=NAME_CHARS).contains(&length) {
            text!(
                "Um nome tem de 1 a {NAME_CHARS} caracteres, e este tem {length}.",
                "A name has 1 to {NAME_CHARS} characters, and this one has {length}."
            )
        } else {
            return Ok(());
        };
        Err(Refusal::argument(why))
    }

    /// A name as a command must spell it.
    pub fn quote(name: &str) -> String {
        let plain = !name.is_empty() && !name.contains(|c: char| c.is_whitespace() || is_invisible(c));
        if plain && !name.eq_ignore_ascii_case("vs") { name.to_owned() } else { format!("\"{name}\"") }
    }

    /// Takes a whole number within a range.
    pub fn number(&mut self, range: RangeInclusive<i64>) -> Result<i64, Refusal> {
        let word = self.word()?;
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (word, low, high) = (excerpt(&word), range.start(), range.end());
            Refusal::argument(text!(
                "“{word}” não é um inteiro de {low} a {high}.",
                "“{word}” is not a whole number from {low} to {high}."
            ))
        })
    }

    /// Takes a whole number of any size, held at the ends of `i32`, for a model that judges the range itself.
    pub fn integer(&mut self) -> Result<i32, Refusal> {
        let word = self.word()?;
        let all_digits = word.bytes().skip(1).all(|byte| byte.is_ascii_digit());
        word.parse::<i32>().or_else(|error| match error.kind() {
            IntErrorKind::PosOverflow if all_digits => Ok(i32::MAX),
            IntErrorKind::NegOverflow if all_digits => Ok(i32::MIN),
            _ => {
                let word = excerpt(&word);
                Err(Refusal::argument(text!(
                    "“{word}” não é um número inteiro.",
                    "“{word}” is not a whole number."
                )))
            }
        })
    }

    /// Refuses any argument that nobody took.
    pub fn finish(&self) -> Result<(), Refusal> {
        self.arguments.front().map_or(Ok(()), |word| {
            let word = excerpt(&word.text);
            Err(Refusal::argument(text!(
                "Sobrou o argumento “{word}”.",
                "The argument “{word}” is one too many."
            )))
        })
    }
}
