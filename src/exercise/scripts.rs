//! From an exercise's test files to their cases.

use crate::shell::script::{Case, Example, Format, Pair, Script, split_load};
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
            let no_table = Text::new("Não há nenhuma tabela [[tests]].", "There is no [[tests]] table.");
            // Its keys could pass for VPL's.
            let is_misread = |script: &Script| path.ends_with(".toml") && script.format != Format::Toml;
            let script =
                Script::read(&own, None).and_then(|it| if is_misread(&it) { Err(no_table) } else { Ok(it) });
            scripts.push(script.map_err(|why| text!("{path}: {why}", "{path}: {why}", why = why))?);
        }
    }
    if !pairs.is_empty() {
        scripts.push(Script::read_pairs(&pairs, None)?);
    }
    if scripts.iter().map(|script| script.cases.len()).sum::<usize>() > MOST_CASES {
        return Err(text!(
            "Um exercício tem até {MOST_CASES} casos.",
            "An exercise has up to {MOST_CASES} cases."
        ));
    }
    Ok(without_repeats(scripts))
}

pub fn examples_in(files: &[File]) -> Result<Vec<Example>, Text> {
    Ok(scripts_in(files)?.iter().flat_map(Example::all_in).collect())
}

fn partner<'a>(files: &'a [File], path: &str, wanted: &str) -> Result<&'a File, Text> {
    let found = files.iter().find(|file| file.path == wanted);
    found.ok_or_else(|| text!("{path} não tem o seu par, {wanted}.", "{path} lacks its partner, {wanted}."))
}

/// A folder often holds the same tests for two graders.
fn without_repeats(scripts: Vec<Script>) -> Vec<Script> {
    let runs = |script: &Script| script.cases.iter().map(Case::input).collect::<String>();
    let mut kept: Vec<Script> = Vec::new();
    for script in scripts {
        if kept.iter().all(|earlier| runs(earlier) != runs(&script)) {
            kept.push(script);
        }
    }
    kept
}
