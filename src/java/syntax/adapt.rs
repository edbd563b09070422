//! Fits tokens to the library's grammar, where that differs from javac's or would make the parser guess.

use super::token::{self, Kind, LITERAL, NAME, REFUSED, Token, text_at};
use crate::java::problem::Position;

/// Whether this is a `module-info.java`, which editors add to projects and which means nothing here.
pub(super) fn is_module(tokens: &[Token]) -> bool {
    let tokens =
        if text_at(tokens, Some(0)) == "open" { tokens.get(1..).unwrap_or_default() } else { tokens };
    matches!(tokens, [module, name, next, ..]
        if module.text == "module" && name.is_name() && matches!(next.text, "{" | "."))
}

/// Adapts a whole file.
pub(super) fn unit(tokens: Vec<Token>) -> Vec<Token> {
    let mut tokens = code(tokens);
    let heading = tidy_heading(&mut tokens);
    if is_classless(&tokens) {
        let end = tokens.last().map(Token::end).unwrap_or_default();
        insert(&mut tokens, heading, &["class", NAME, "{"]);
        tokens.push(Token::inserted("}", end));
    }
    // Without a package the grammar allows methods anywhere, and nests each class in the one before it.
    if !has_package(&tokens) {
        insert(&mut tokens, 0, &["package", NAME, ";"]);
    }
    tokens
}

fn insert<'s>(tokens: &mut Vec<Token<'s>>, index: usize, texts: &[&'s str]) {
    let position = tokens.get(index).map_or(Position { line: 1, column: 1 }, |token| token.position);
    tokens.splice(index..index, texts.iter().map(|text| Token::inserted(text, position)));
}

fn has_package(tokens: &[Token]) -> bool {
    let mut first_declaration = tokens.iter().take_while(|token| !matches!(token.text, ";" | "{"));
    matches!(text_at(tokens, Some(0)), "package" | "@")
        && first_declaration.any(|token| token.text == "package")
}

/// Drops the spare semicolons that javac 17 allows among the imports, and counts the tokens up to their end.
fn tidy_heading(tokens: &mut Vec<Token>) -> usize {
    let (mut heading, mut length) = (Vec::new(), 0);
    for declaration in tokens.split_inclusive(|token| token.text == ";") {
        match text_at(declaration, Some(0)) {
            ";" => {}
            "package" | "import" => heading.extend_from_slice(declaration),
            _ => break,
        }
        length += declaration.len();
    }
    let kept = heading.len();
    tokens.splice(..length, heading);
    kept
}

/// Whether `main` is outside every class, and not because of a stray `}`.
fn is_classless(tokens: &[Token]) -> bool {
    let (mut depth, mut has_main) = (0, false);
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind != Kind::Name) {
        match token.text {
            "{" => depth += 1,
            "}" if depth == 0 => return false,
            "}" => depth -= 1,
            "void" if depth == 0 => has_main |= text_at(tokens, Some(index + 1)) == "main",
            _ => {}
        }
    }
    has_main
}

/// Adapts any run of code.
pub(super) fn code(tokens: Vec<Token>) -> Vec<Token> {
    let mut adapted: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut in_case_label = false;
    for mut token in tokens {
        match (adapted.as_mut_slice(), token.text) {
            // Parsed as calls, these are allowed anywhere, and the checker can say what is wrong with the place.
            ([.., last], "(") if matches!(last.text, "this" | "super") => last.spelling = NAME,
            ([.., last], "this" | "super") if last.text.starts_with('>') => drop_type_arguments(&mut adapted),
            // `case A -> {` could start a lambda, and after a long block the parser drops either reading.
            ([.., before, last], "->") if in_case_label && last.is_name() && precedes_value(before) => {
                last.spelling = LITERAL;
            }
            // The grammar has no comma after a receiver parameter.
            ([.., before, last], ",") if last.text == "this" && before.is_name() => continue,
            ([.., last], ",") if last.text == "," => token.spelling = REFUSED,
            ([.., before, last], "}" | ";") if before.text == "{" && last.text == "," => drop(adapted.pop()),
            _ if token.is_assignment() => unwrap_target(&mut adapted),
            _ => {}
        }
        in_case_label = token.text == "case" || in_case_label && !matches!(token.text, "->" | ":" | ";");
        adapted.push(token);
    }
    adapted
}

/// Whether what follows stands by itself, rather than being selected, declared or called.
fn precedes_value(token: &Token) -> bool {
    token.kind == Kind::Symbol && !matches!(token.text, "." | "]" | ">" | ">>" | ">>>")
        || matches!(token.text, "case" | "else" | "do" | "return")
}

/// A call cannot start with type arguments, as `{ <T>this(t);` does. They are inferred instead.
fn drop_type_arguments(tokens: &mut Vec<Token>) {
    let start = tokens.iter().rposition(|token| matches!(token.text, "{" | "this" | "super"));
    if let Some(start) = start
        && matches!(tokens.get(start..start + 2), Some([brace, angle]) if brace.text == "{" && angle.text == "<")
    {
        tokens.truncate(start + 1);
    }
}

/// The grammar refuses `(x) = 1`, so the brackets go.
fn unwrap_target(tokens: &mut Vec<Token>) {
    while tokens.last().is_some_and(|last| last.text == ")")
        && let Some(open) = token::opener(tokens)
        && tokens.get(..open).and_then(<[Token]>::last).is_some_and(precedes_value)
    {
        tokens.pop();
        tokens.remove(open);
    }
}
