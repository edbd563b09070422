//! From an exercise's test files to their cases.

use super::format::at;
use crate::shell::script::{Example, Format, Line, Pair, Script, split_load};
use crate::shell::{Text, text};
use crate::workshop::protocol::File;

/// Each is a column of a class's table.
pub const MOST_CASES: usize = 500;

/// Any file that cannot be read refuses them all: a score from some of the cases would be a wrong one.
pub fn scripts_in(files: &[File]) -> Result<Vec<Script>, Text> {
    let (mut scripts, mut pairs) = (Vec::<Script>::new(), Vec::new());
    for File { path, text } in files {
        if let Some(name) = path.strip_suffix(".sol") {
            let input = partner(files, path, &format!("{name}.in"))?.text.clone();
            let name = name.rsplit('/').next().unwrap_or(name).to_owned();
            pairs.push(Pair { name, input, output: text.clone() });
        } else if let Some(name) = path.strip_suffix(".in") {
            partner(files, path, &format!("{name}.sol"))?;
        } else {
            // What it loads is among the files already.
            let own = split_load(text).map_or_else(|| text.clone(), |(_, rest)| rest);
            let added = read(path, &own).and_then(|script| add_unless_repeated(&mut scripts, script));
            added.map_err(|why| at(path, &why))?;
        }
    }
    if !pairs.is_empty() {
        add_unless_repeated(&mut scripts, Script::read_any_pairs(&pairs)?)?;
    }
    if scripts.iter().map(|script| script.cases.len()).sum::<usize>() > MOST_CASES {
        return Err(text!(
            "Um exercício tem até {MOST_CASES} casos.",
            "An exercise has up to {MOST_CASES} cases."
        ));
    }
    Ok(scripts)
}

pub fn examples_in(files: &[File]) -> Result<Vec<Example>, Text> {
    Ok(scripts_in(files)?.iter().flat_map(Example::all_in).collect())
}

fn read(path: &str, text: &str) -> Result<Script, Text> {
    let script = Script::read_any(text)?;
    // Its keys could pass for VPL's.
    if path.ends_with(".toml") && script.format != Format::Toml {
        return Err(Text::new("Não há nenhuma tabela [[tests]].", "There is no [[tests]] table."));
    }
    Ok(script)
}

fn partner<'a>(files: &'a [File], path: &str, wanted: &str) -> Result<&'a File, Text> {
    let found = files.iter().find(|file| file.path == wanted);
    found.ok_or_else(|| text!("{path} não tem o seu par, {wanted}.", "{path} lacks its partner, {wanted}."))
}

/// A folder often holds the same tests for two graders.
fn add_unless_repeated(scripts: &mut Vec<Script>, script: Script) -> Result<(), Text> {
    let typed = |it: &Script| words(it.cases.iter().flat_map(|case| &case.commands));
    let printed = |it: &Script| words(it.cases.iter().flat_map(|case| &case.expected));
    match scripts.iter().find(|earlier| typed(earlier) == typed(&script)) {
        None => scripts.push(script),
        // Where there are patterns, there is no line to compare.
        Some(earlier)
            if [&printed(earlier), ""].contains(&&*printed(&script)) || printed(earlier).is_empty() => {}
        Some(_) => {
            return Err(Text::new(
                "Outro arquivo tem as mesmas entradas, com outras saídas. Deixe só o que vale.",
                "Another file has the same inputs, with other outputs. Leave only the one that holds.",
            ));
        }
    }
    Ok(())
}

fn words<'a>(lines: impl Iterator<Item = &'a Line>) -> String {
    lines.flat_map(|line| line.text.split_whitespace()).collect()
}
