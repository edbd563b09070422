//! A method's source, cut from the bundle of files that the page fetches when it first shows one.

use super::{Class, Dialect, Method};

const RUST_KEYWORDS: &str = "as break const continue dyn else false fn for if impl in let loop match move mut pub ref return self Self super true use while";
const JAVA_KEYWORDS: &str = "abstract boolean case char default else false final for if instanceof int new null private protected public return static super switch this throw true void while";

/// Some text of one line, after the letter of its colour or none. A line's last piece ends in a line break.
pub type Piece<'a> = (&'static str, &'a str);

impl Dialect {
    /// The name of its bundle, in which `tools/package/sources.mjs` puts a form feed and `GAME/FILE` above each file.
    pub fn bundle(self) -> &'static str {
        match self {
            Self::Java => "sources-java.txt",
            Self::Rust => "sources-rust.txt",
        }
    }
}

impl Method {
    /// With its comment, and without Rust's attributes.
    pub fn source<'a>(&self, class: &Class, bundle: &'a str) -> Vec<Piece<'a>> {
        let heading = format!("{}/{}\n", class.game, self.file);
        let file = bundle.split('\u{c}').find_map(|file| file.strip_prefix(&heading)).unwrap_or_default();
        let keywords = if class.dialect == Dialect::Java { JAVA_KEYWORDS } else { RUST_KEYWORDS };
        let numbered = (1..).zip(file.split_inclusive('\n'));
        let own = numbered.filter(|(number, _)| (self.lines.0..=self.lines.1).contains(number));
        own.map(|(_, line)| line.strip_prefix("    ").unwrap_or(line))
            .filter(|line| !line.starts_with("#["))
            .flat_map(|line| highlight(line, keywords))
            .collect()
    }
}

fn highlight<'a>(line: &'a str, keywords: &str) -> Vec<Piece<'a>> {
    let (mut pieces, mut plain_from, mut at) = (Vec::new(), 0, 0);
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let word = &rest[..rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len())];
        let (colour, length) = match first {
            '/' if rest.starts_with("//") || rest.starts_with("/**") => ("c", rest.trim_end().len()),
            '"' => ("s", rest[1..].find('"').map_or(1, |end| end + 2)),
            '0'..='9' => ("n", word.len()),
            _ if keywords.split(' ').any(|keyword| keyword == word) => ("k", word.len()),
            'A'..='Z' => ("t", word.len()),
            _ => ("", word.len().max(first.len_utf8())),
        };
        if !colour.is_empty() {
            pieces.extend([("", &line[plain_from..at]), (colour, &rest[..length])]);
            plain_from = at + length;
        }
        at += length;
    }
    pieces.push(("", &line[plain_from..]));
    pieces.retain(|(_, text)| !text.is_empty());
    pieces
}
