//! Pairs a Java answer's classes and members with the Rust model's.
//!
//! Each takes its twin's `name`, by which lessons and scenes point at it, and keeps its Java name as its `alias`.

use crate::model::Class;

/// Where Java's name is neither the Rust one nor its alias. An empty one means that there is no twin.
const RENAMED: [(&str, &str); 6] = [
    ("Pet.require_alive", "checkAlive"),
    ("MapGame.start", ""),
    ("MapGame.draw", "mostrar"),
    ("Stance", "Posicao"),
    ("Match.play", "mover"),
    ("Match.protect_king", "reiFicaSeguro"),
];

/// Also puts them in the model's order.
pub fn pair(java: &mut [Class], rust: &[Class]) {
    let place = |name: &str| rust.iter().position(|twin| is_twin(name, &twin.name, &twin.name, &twin.alias));
    java.sort_by_key(|class| place(&class.name).unwrap_or(usize::MAX));
    for class in java {
        let twin = place(&class.name).map(|place| &rust[place]);
        (class.alias, class.data) = (class.name.clone(), class.name.clone());
        class.extends = place(&class.extends).map(|place| rust[place].name.clone()).unwrap_or_default();
        class.is_helper = twin.is_none_or(|twin| twin.is_helper);
        pair_members(class, twin.unwrap_or(&Class::default()));
        class.name = twin.unwrap_or(class).name.clone();
    }
}

fn pair_members(class: &mut Class, twin: &Class) {
    let fits =
        |java: &str, name: &str, alias: &str| is_twin(java, &format!("{}.{name}", twin.name), name, alias);
    for (name, alias) in &mut class.variants {
        alias.clone_from(name);
        let found = twin.variants.iter().find(|(_, other)| other.eq_ignore_ascii_case(alias));
        *name = found.map_or(&*alias, |(name, _)| name).clone();
    }
    for method in &mut class.methods {
        method.alias = method.name.clone();
        if method.name == class.name {
            method.name = "new".into();
        }
        if let Some(found) = twin.methods.iter().find(|one| fits(&method.name, &one.name, &one.alias)) {
            (method.name, method.is_traced) = (found.name.clone(), found.is_traced);
        }
    }
    for field in &mut class.fields {
        field.alias = field.name.clone();
        if let Some(found) = twin.fields.iter().find(|one| fits(&field.name, &one.name, &one.alias)) {
            (field.name, field.multiplicity) = (found.name.clone(), found.multiplicity.clone());
        }
        let writers =
            field.writers.iter().filter_map(|java| class.methods.iter().find(|one| one.alias == *java));
        field.writers = writers.map(|method| method.name.clone()).collect();
        // Overloads go by one name.
        field.writers.dedup();
    }
}

fn is_twin(java: &str, qualified: &str, name: &str, alias: &str) -> bool {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    match RENAMED.iter().find(|(rust, _)| *rust == qualified) {
        Some((_, renamed)) => java == *renamed,
        None if alias.is_empty() => plain(java) == plain(name),
        None => java == alias,
    }
}
