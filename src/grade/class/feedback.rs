//! A page of feedback for each student. It stands alone, runs nothing, and names nobody else.

use std::collections::BTreeSet;

use super::account::{Account, Detail, Entry};
use super::row::Row;
use super::sheet::{Sheet, verdict_name, verdict_sign};
use super::student::Student;
use crate::shell::Language;
use crate::workshop::protocol::File;

const STYLE: &str = include_str!("feedback.css");
const FILE_NAME_CHARS: usize = 60;

/// Zipped, those of Moodle's Assignment go back through its "Upload multiple feedback files in a zip".
pub fn pages(rows: &[&Row], sheet: Sheet, language: Language) -> Vec<File> {
    let mut taken = BTreeSet::new();
    let file = |row: &&Row| {
        let moodle =
            row.student.moodle_folder.as_ref().map(|folder| format!("{}/feedback", harmless(folder)));
        let mut stem = moodle.unwrap_or_else(|| file_stem(&row.student));
        while !taken.insert(stem.to_lowercase()) {
            stem.push('_');
        }
        File { path: format!("{stem}.html"), text: page(row, sheet, language) }
    };
    rows.iter().map(file).collect()
}

/// A name that any system takes for a file.
pub fn file_stem(student: &Student) -> String {
    format!("feedback {}", harmless(&student.key()).chars().take(FILE_NAME_CHARS).collect::<String>())
}

fn harmless(name: &str) -> String {
    name.replace(|symbol: char| symbol.is_control() || r#"/\:*?"<>|"#.contains(symbol), "_")
}

pub fn page(row: &Row, sheet: Sheet, language: Language) -> String {
    let Account { name, score, comment, notes, binding, entries } = Account::of(row, sheet, language);
    let (name, exercise) = (escape(&name), escape(sheet.rubric.title.get(language)));
    let (tag, label) = (language.pick("pt-BR", "en"), language.pick("Nota", "Score"));
    let body = [
        section(language.pick("Comentário", "Comment"), &tagged("blockquote", &escape(&comment))),
        section(language.pick("Observações", "Notes"), &list(&notes)),
        section(
            language.pick("Requisitos", "Requirements"),
            &String::from_iter(entries.iter().map(|one| entry(one, language))),
        ),
        section(language.pick("Como o programa foi lido", "How the program was read"), &list(&binding)),
    ]
    .concat();
    format!(
        r#"<!doctype html>
<html lang="{tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{exercise} · {name}</title>
<style>{STYLE}</style>
<main>
<p>Fliperama · {exercise}</p>
<h1>{name}</h1>
<p class="score">{label}: {score}</p>
{body}</main>
</html>
"#
    )
}

fn entry(Entry { title, verdict, weight, details, .. }: &Entry, language: Language) -> String {
    let detail = |Detail { label, text, is_code }: &Detail| {
        tagged("dt", label)
            + &tagged("dd", &if *is_code { tagged("pre", &escape(text)) } else { prose(text) })
    };
    format!(
        "<section class=\"{}\"><h3>{} {}: {} <small>{} {weight}</small></h3>{}</section>\n",
        verdict.id(),
        verdict_sign(Some(*verdict)),
        escape(title),
        verdict_name(Some(*verdict), language),
        language.pick("peso", "weight"),
        tagged("dl", &String::from_iter(details.iter().map(detail))),
    )
}

fn section(heading: &str, html: &str) -> String {
    if html.is_empty() { String::new() } else { format!("<h2>{heading}</h2>\n{html}\n") }
}

fn list(items: &[String]) -> String {
    tagged("ul", &String::from_iter(items.iter().map(|item| tagged("li", &prose(item)))))
}

/// Nothing around nothing.
fn tagged(tag: &str, html: &str) -> String {
    if html.is_empty() { String::new() } else { format!("<{tag}>{html}</{tag}>") }
}

fn prose(text: &str) -> String {
    let part = |(place, part)| if place % 2 == 1 { tagged("code", &escape(part)) } else { escape(part) };
    text.split('`').enumerate().map(part).collect()
}

/// For the text of an element. No user's text goes into an attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
