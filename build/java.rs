//! From a model answer's Java files to its classes.
//!
//! It reads only the layout that the answers keep: a class to a file, and each member starting on a line of its
//! own, four spaces in. `tests/answers` holds what it reads against the real checker's outline.

use std::fs;
use std::io::Result;
use std::path::{Path, PathBuf};

use crate::model::{Class, Effects, Field, Method};
use crate::writes;

const INDENT: &str = "    ";
const MODIFIERS: [&str; 6] = ["public", "protected", "private", "static", "final", "abstract"];
/// How a Javadoc starts when the handout does not ask for what it describes.
const EXTRA: &str = "/** Além do enunciado";

/// Each under its Java name. Those with a `main` only drive the others, and are left out.
pub fn classes(paths: &[PathBuf]) -> Result<Vec<Class>> {
    let mut classes = Vec::new();
    for path in paths {
        classes.extend(class(path, &fs::read_to_string(path)?));
    }
    classes.retain(|class| class.methods.iter().all(|method| method.name != "main"));
    let bases: Vec<String> = classes.iter().map(|class| class.extends.clone()).collect();
    for class in classes.iter_mut().filter(|class| bases.contains(&class.name)) {
        let offered =
            class.methods.iter_mut().filter(|one| one.binding == "Instance" && one.visibility != '-');
        offered.for_each(|method| method.binding = "Inheritable");
    }
    writes::find_writers(&mut classes);
    Ok(classes)
}

/// A board has 64 squares and at most 32 pieces, which only the statement's diagram tells.
pub fn bound_arrays(classes: &mut [Class], statement: &str) {
    for class in classes {
        let opening = format!("{} --> \"", class.alias);
        for field in class.fields.iter_mut().filter(|field| field.type_name.ends_with("[]")) {
            let closing = format!("\" {}", field.type_name.trim_end_matches("[]"));
            let mut stated = statement
                .lines()
                .filter_map(|line| line.trim().strip_prefix(&opening)?.strip_suffix(&closing));
            if let Some(multiplicity) = stated.next() {
                field.multiplicity = multiplicity.to_owned();
            }
        }
    }
}

fn class(path: &Path, text: &str) -> Option<Class> {
    let lines: Vec<&str> = text.lines().collect();
    let start = lines.iter().position(|line| line.starts_with("public "))?;
    let heading: Vec<&str> = lines[start].split(' ').collect();
    let after = |keyword| heading.iter().skip_while(|word| **word != keyword).nth(1).map(|it| it.to_string());
    let mut class = Class {
        name: after("class").or(after("enum"))?,
        extends: after("extends").unwrap_or_default(),
        is_abstract: heading.contains(&"abstract"),
        is_extra: lines[..start].iter().any(|line| line.starts_with(EXTRA)),
        ..Class::default()
    };
    let mut first = start + 1;
    for (index, line) in lines.iter().enumerate().skip(first) {
        let line = line.strip_prefix(INDENT).unwrap_or_default();
        if heading.contains(&"enum") && !line.is_empty() {
            class.variants.push((line.trim_end_matches(',').to_owned(), String::new()));
        } else if line.is_empty() && index == first {
            first += 1;
        } else if line == "}" || (line.ends_with(';') && !line.starts_with(' ')) {
            let own: Vec<&str> =
                lines[first..=index].iter().map(|line| line.strip_prefix(INDENT).unwrap_or(line)).collect();
            let place = (path.file_name()?.to_string_lossy().into_owned(), (first + 1, index + 1));
            add_member(&mut class, &own, place)?;
            first = index + 1;
        }
    }
    Some(class)
}

/// Its lines run from its Javadoc to its end.
fn add_member(class: &mut Class, lines: &[&str], place: (String, (usize, usize))) -> Option<()> {
    let start = lines.iter().position(|line| line.starts_with(char::is_lowercase))?;
    let (before, rest) = lines[start].split_at(lines[start].find(['(', '=', ';'])?);
    let (modifiers, mut words): (Vec<&str>, Vec<&str>) =
        before.split_whitespace().partition(|word| MODIFIERS.contains(word));
    let (name, type_name) = (words.pop()?.to_owned(), words.join(" "));
    let has = |modifier| modifiers.contains(&modifier);
    let signs = [("public", '+'), ("protected", '#'), ("private", '-')];
    let visibility = signs.into_iter().find(|(word, _)| has(word))?.1;
    let is_extra = lines[0].starts_with(EXTRA);
    let Some((parameters, _)) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')')) else {
        let constant = if has("static") { rest.trim_start_matches("= ").trim_end_matches(';') } else { "" };
        let constant = constant.to_owned();
        class.fields.push(Field { name, visibility, type_name, constant, is_extra, ..Field::default() });
        return Some(());
    };
    let binding = match () {
        () if has("static") || name == class.name => "Static",
        () if has("abstract") => "Abstract",
        () if lines.contains(&"@Override") && !class.extends.is_empty() => "Override",
        () => "Instance",
    };
    let inputs = parameters.split(", ").filter_map(|parameter| parameter.rsplit_once(' '));
    class.methods.push(Method {
        name,
        visibility,
        inputs: inputs.map(|(ty, name)| (name.to_owned(), ty.to_owned())).collect(),
        wrapper: "Plain",
        returns: type_name,
        binding,
        is_extra,
        mutates: binding != "Static",
        file: place.0,
        lines: place.1,
        effects: effects(&lines[start + 1..]),
        ..Method::default()
    });
    Some(())
}

/// A field changes by an assignment to it or to an element of it, or by `add`.
fn effects(body: &[&str]) -> Effects {
    let is_separator = |c: char| !c.is_alphanumeric() && c != '_' && c != '.';
    let mut effects = Effects::default();
    for line in body.iter().map(|line| line.trim().trim_start_matches("this.")) {
        let (name, rest) = line.split_at(line.find(|c| is_separator(c) || c == '.').unwrap_or(0));
        let is_element = rest.starts_with('[') && rest.contains("] = ");
        if is_element || [" = ", " += ", " -= ", "++", ".add("].iter().any(|sign| rest.starts_with(sign)) {
            effects.assigns.insert(name.to_owned());
        }
        let called = line.split_inclusive(is_separator).filter_map(|piece| piece.strip_suffix('('));
        effects.own_calls.extend(called.map(str::to_owned));
    }
    effects
}
