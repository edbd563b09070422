//! Marks up source: each coloured run is `\u{1}`, a letter for its kind, its text, then `\u{1}`.

pub const RUST_KEYWORDS: &str = "as break const continue dyn else false fn for if impl in let loop match move mut pub ref return self Self super true use while";
pub const JAVA_KEYWORDS: &str = "abstract boolean case char default else false final for if instanceof int new null private protected public return static super switch this throw true void while";

pub fn highlight(source: &str, keywords: &str) -> String {
    let (mut marked, mut rest) = (String::new(), source);
    while let Some(first) = rest.chars().next() {
        let until = |ends: &dyn Fn(char) -> bool| rest.find(ends).unwrap_or(rest.len());
        let word = &rest[..until(&|c| !c.is_alphanumeric() && c != '_')];
        let (kind, length) = match first {
            '/' if rest.starts_with("//") || rest.starts_with("/**") => (Some('c'), until(&|c| c == '\n')),
            '"' => (Some('s'), rest[1..].find('"').map_or(rest.len(), |end| end + 2)),
            '0'..='9' => (Some('n'), word.len()),
            _ if keywords.split(' ').any(|keyword| keyword == word) => (Some('k'), word.len()),
            'A'..='Z' => (Some('t'), word.len()),
            _ => (None, word.len().max(first.len_utf8())),
        };
        let (run, after) = rest.split_at(length);
        match kind {
            Some(kind) => marked += &format!("\u{1}{kind}{run}\u{1}"),
            None => marked += run,
        }
        rest = after;
    }
    marked
}
