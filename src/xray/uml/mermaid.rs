//! Classes in Mermaid's notation, which GitHub draws inside a README.

use super::links::{Link, LinkKind, links};
use crate::xray::diagram::{ClassCard, Member};

pub fn mermaid(classes: &[ClassCard]) -> String {
    let mut text = String::from("classDiagram\n");
    for class in classes {
        let stereotype = class.stereotype.map(|word| format!("<<{word}>>"));
        let members = class.fields.iter().chain(class.all_methods()).map(member);
        let body: String =
            stereotype.into_iter().chain(members).map(|line| format!("        {line}\n")).collect();
        let body = if body.is_empty() { body } else { format!(" {{\n{body}    }}") };
        text += &format!("    class {}{body}\n", name(class));
    }
    for Link { kind, from, to, multiplicity, fields } in links(classes) {
        let (from, to) = (name(&classes[from]), name(&classes[to]));
        text += &match kind {
            LinkKind::Extends => format!("    {to} <|-- {from}\n"),
            LinkKind::Implements => format!("    {to} <|.. {from}\n"),
            LinkKind::Holds if fields.is_empty() => format!("    {from} --> \"{multiplicity}\" {to}\n"),
            LinkKind::Holds => format!("    {from} --> \"{multiplicity}\" {to} : {fields}\n"),
        };
    }
    text
}

/// Backticks let a name hold a dot or a dollar sign.
fn name(class: &ClassCard) -> String {
    let is_plain = class.name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if is_plain { class.name.clone() } else { format!("`{}`", class.name) }
}

/// Mermaid adds the colon before a result, writes generics between tildes, and ends a class at any brace.
fn member(member: &Member) -> String {
    let before_any_brace = member.text.split('{').next().unwrap_or_default().trim_end();
    let mut text = before_any_brace.replacen("): ", ") ", 1).replace(['<', '>'], "~");
    if text.starts_with(['+', '-', '#', '~']) {
        text = text.replacen(' ', "", 1);
    }
    text.extend(member.is_static.then_some('$').or(member.is_abstract.then_some('*')));
    text
}
