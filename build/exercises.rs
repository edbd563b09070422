//! Turns the built-in exercises' statements into HTML, so that the page needs no Markdown parser to show them.

use std::fs;
use std::io::Result;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::sorted_entries;

/// A Rust expression for an `BuiltIn`.
pub fn exercise(folder: &Path) -> Result<String> {
    let (portuguese, diagram) = statement(&folder.join("README.md"))?;
    let (english, _) = statement(&folder.join("README.en.md"))?;
    let starter = files(&sorted_entries(&folder.join("starter"))?)?;
    Ok(format!(
        "BuiltIn {{ portuguese: {portuguese}, english: {english}, diagram: {diagram:?}, starter: {starter} }}"
    ))
}

/// A Rust expression for the names and the texts of some files.
pub fn files(paths: &[PathBuf]) -> Result<String> {
    let file = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok((name, fs::read_to_string(path)?))
    };
    Ok(format!("&{:?}", paths.iter().map(file).collect::<Result<Vec<_>>>()?))
}

/// A Rust expression for a `Statement`, and the source of its diagram.
fn statement(path: &Path) -> Result<(String, String)> {
    let text = fs::read_to_string(path)?.replace('\r', "");
    let (title, rest) = text.split_once('\n').unwrap_or_default();
    let (introduction, rest) = rest.split_once("```mermaid").unwrap_or_default();
    let (diagram, details) = rest.split_once("```").unwrap_or_default();
    let (title, introduction, details) =
        (title.trim_start_matches("# "), to_html(introduction), to_html(details));
    Ok((
        format!("Statement {{ title: {title:?}, introduction: {introduction:?}, details: {details:?} }}"),
        diagram.into(),
    ))
}

/// Its headings go under those of the screen and of the statement.
fn to_html(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Start(Tag::Heading { id, classes, attrs, .. }) => {
            Event::Start(Tag::Heading { level: HeadingLevel::H3, id, classes, attrs })
        }
        Event::End(TagEnd::Heading(_)) => Event::End(TagEnd::Heading(HeadingLevel::H3)),
        other => other,
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}
