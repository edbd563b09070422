//! Writes what the crate includes.

use std::path::PathBuf;

use crate::model::{Class, Field, Game, Method};

pub fn catalogue(games: &[Game]) -> String {
    let classes = games.iter().flat_map(|game| game.classes.iter().map(|one| class(game, one)));
    format!("&[{}]", classes.collect::<String>())
}

fn class(Game { id: game, dialect, .. }: &Game, class: &Class) -> String {
    let Class { name, alias, data, behaviour, extends, is_abstract, is_helper, variants, .. } = class;
    let Class { variants_with_data, writes_itself, is_extra, .. } = class;
    let fields: String = class.fields.iter().map(field).collect();
    let methods: String = class
        .methods
        .iter()
        .filter(|one| !is_helper || one.visibility == '+' || one.is_traced)
        .map(|one| method(one, *dialect == "Java"))
        .collect();
    format!(
        "Class {{ game: {game:?}, name: {name:?}, alias: {alias:?}, data: {data:?}, behaviour: {behaviour:?}, \
         extends: {extends:?}, is_abstract: {is_abstract}, is_helper: {is_helper}, variants: &{variants:?}, \
         variants_with_data: &{variants_with_data:?}, writes_itself: {writes_itself}, \
         dialect: Dialect::{dialect}, is_extra: {is_extra}, \
         fields: &[{fields}], methods: &[{methods}] }},\n"
    )
}

fn field(field: &Field) -> String {
    let Field { name, alias, visibility, type_name, constant, multiplicity, writers, is_extra } = field;
    format!(
        "Field {{ name: {name:?}, alias: {alias:?}, visibility: {visibility:?}, type_name: {type_name:?}, \
         constant: {constant:?}, multiplicity: {multiplicity:?}, writers: &{writers:?}, is_extra: {is_extra} }},\n"
    )
}

fn method(method: &Method, is_java: bool) -> String {
    let Method { name, alias, visibility, inputs, returns, binding, is_traced, file, lines, .. } = method;
    let parameters = inputs.iter().map(|(name, ty)| format!("{name}: {ty}")).collect::<Vec<_>>().join(", ");
    let (inputs, wrapper) = (if *is_traced { &inputs[..] } else { &[] }, method.wrapper);
    // Rust's source is offered only for what a call tree or an override shows.
    let has_source = is_java || *is_traced || !["Static", "Instance"].contains(binding);
    let is_extra = method.is_extra;
    format!(
        "Method {{ name: {name:?}, alias: {alias:?}, visibility: {visibility:?}, parameters: {parameters:?}, \
         returns: {returns:?}, binding: Binding::{binding}, is_traced: {is_traced}, file: {file:?}, \
         inputs: &{inputs:?}, wrapper: Wrapper::{wrapper}, lines: {lines:?}, has_source: {has_source}, \
         is_extra: {is_extra} }},\n"
    )
}

/// For each field that the objects panel shows: reaching it fails to compile, and its listed writers are public.
pub fn privacy_doctests(games: &[Game]) -> String {
    let mut text = String::new();
    for (game, class) in games.iter().flat_map(|game| game.classes.iter().map(move |class| (&game.id, class)))
    {
        let fields: Vec<&Field> =
            class.fields.iter().filter(|field| class.is_serialized && field.constant.is_empty()).collect();
        let data = &class.data;
        let attempt = |body: &str| {
            format!(
                "use fliperama::domain::{game}::*;\nfn attempt(object: &mut {data}) {{ {body} }}\n```\n\n"
            )
        };
        if !fields.is_empty() {
            // The same code without the field compiles, so privacy is the only thing that can fail the others.
            let writers: String = fields
                .iter()
                .flat_map(|field| &field.writers)
                .map(|name| format!("let _ = {data}::{name}; "))
                .collect();
            text += &format!("```\n{}", attempt(&format!("let _ = &mut *object; {writers}")));
        }
        for field in fields {
            text += &format!(
                "```compile_fail,E0616\n{}",
                attempt(&format!("let _ = &mut object.{};", field.name))
            );
        }
    }
    text
}

/// Every lesson among some files, by its name.
pub fn lessons(paths: &[PathBuf]) -> String {
    let entries = paths
        .iter()
        .filter(|path| path.extension().is_some_and(|ending| ending == "txt"))
        .filter_map(|path| {
            let (id, path) = (path.file_stem()?.to_str()?, path.to_str()?);
            Some(format!("({id:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"))
        });
    format!("&[{}]", entries.collect::<String>())
}
