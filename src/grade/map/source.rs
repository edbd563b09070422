//! What only the text of a program tells: its literals, and what it passes to a constructor.

use crate::grade::subject::{ClassId, Method, Outline};
use crate::program::tokens;
use crate::workshop::protocol::{File, Place};

/// A word for a direction is short.
const LONGEST_WORD: usize = 20;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    path: &'a str,
    line: u32,
    /// The last class to begin before it.
    pub class: Option<ClassId>,
}

impl Token<'_> {
    pub fn place(&self) -> Place {
        Place { path: self.path.into(), line: self.line }
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }

    pub fn number(&self) -> Option<i32> {
        self.text.parse().ok()
    }
}

/// Tokens that are read as one value.
pub type Expression<'a> = &'a [Token<'a>];

pub struct Source<'a> {
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Source<'a> {
    pub fn of(files: &'a [File], outline: &Outline) -> Self {
        let mut all = Vec::new();
        for File { path, text } in files {
            let classes: Vec<_> = outline.classes.iter().filter(|class| class.place.path == *path).collect();
            // A member after a nested class is its outer class's again.
            let members = classes.iter().flat_map(|class| {
                let methods = class.constructors.iter().chain(&class.methods).map(|it| &it.place);
                let places = methods.chain(class.fields.iter().map(|it| &it.place)).chain([&class.place]);
                places.map(|place| (place.line, class.id))
            });
            let mut starts: Vec<_> = members.collect();
            starts.sort();
            let (mut line, mut counted) = (1, 0);
            for token in tokens(text) {
                let offset = token.as_ptr().addr() - text.as_ptr().addr();
                line += text.get(counted..offset).unwrap_or_default().matches('\n').count() as u32;
                counted = offset;
                let last = starts.partition_point(|(start, _)| *start <= line).checked_sub(1);
                let class = last.and_then(|at| starts.get(at)).map(|(_, class)| *class);
                all.push(Token { text: token, path, line, class });
            }
        }
        Self { tokens: all }
    }

    pub fn within(&self, class: ClassId) -> impl Iterator<Item = &Token<'a>> {
        self.tokens.iter().filter(move |token| token.class == Some(class))
    }

    /// The short strings and the characters, each once, with those of one class first.
    pub fn literals(&self, first: ClassId) -> Vec<&'a str> {
        let mut seen = std::collections::BTreeSet::new();
        let inner = |token: &Token<'a>| token.text.strip_prefix(['"', '\''])?.strip_suffix(['"', '\'']);
        let all = self.within(first).chain(&self.tokens).filter_map(inner);
        all.filter(|it| (1..=LONGEST_WORD).contains(&it.len()) && !it.contains('\\') && seen.insert(*it))
            .collect()
    }

    /// What follows each occurrence of some tokens, as far as the bracket or the `;` that ends it, cut at its commas.
    pub fn after(&'a self, start: &[&str]) -> Vec<(Token<'a>, Vec<Expression<'a>>)> {
        let matches =
            |(_, window): &(usize, &[Token])| window.iter().map(|it| it.text).eq(start.iter().copied());
        let found = self.tokens.windows(start.len().max(1)).enumerate().filter(matches);
        found
            .filter_map(|(at, window)| Some((*window.first()?, split(self.tokens.get(at + start.len()..)?))))
            .collect()
    }

    /// What is assigned to a name.
    pub fn assigned(&'a self, name: &str) -> Vec<Expression<'a>> {
        let values = self.after(&[name, "="]).into_iter().filter_map(|(_, parts)| parts.first().copied());
        values.filter(|value| value.first().is_some_and(|first| first.text != "=")).collect()
    }
}

fn split<'a>(rest: &'a [Token<'a>]) -> Vec<Expression<'a>> {
    /// No size is written at such length.
    const LONGEST: usize = 200;
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, token) in rest.iter().enumerate().take(LONGEST) {
        // JavaScript may leave its `;` out.
        let is_value = |last: &Token| last.is_name() || last.number().is_some() || last.text == ")";
        let last = at.checked_sub(1).and_then(|at| rest.get(at));
        let is_new_line = last.is_some_and(|last| last.line < token.line && is_value(last));
        let starts_anew = depth == 0 && is_new_line && (token.is_name() || token.text == "#");
        match if starts_anew { ";" } else { token.text } {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth > 0 => depth -= 1,
            "," | ")" | "]" | "}" | ";" if depth == 0 => {
                parts.extend(rest.get(start..at).filter(|part| !part.is_empty()));
                if token.text != "," {
                    break;
                }
                start = at + 1;
            }
            _ => {}
        }
    }
    parts
}

/// The method or the constructor that a token stands in.
pub fn method_around<'a>(outline: &'a Outline, token: &Token) -> Option<&'a Method> {
    let class = outline.class(token.class?)?;
    let all = class.constructors.iter().chain(&class.methods);
    all.filter(|method| method.place.line <= token.line).max_by_key(|method| method.place.line)
}
