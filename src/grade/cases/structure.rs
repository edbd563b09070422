//! Verdicts on what a program declares.

use crate::exercise::Structure;
use crate::grade::report::{Finding, explain};
use crate::grade::subject::{Class, Field, Kind, Method, Outline, Program};
use crate::grade::trial::{Miss, Tried, finding};
use crate::grade::words::{Words, words};
use crate::say;
use crate::workshop::protocol::{Access, ClassKind, Place, Problem};

pub fn check(check: &Structure, program: &Result<Program, Vec<Problem>>) -> Finding {
    let program = match program {
        Ok(program) => program,
        Err(problems) => {
            return Finding::unknown(&check.id(), problems.first().map(explain).unwrap_or_default(), &[]);
        }
    };
    let mut found = finding(&check.id(), verdict(check, program.start().outline()));
    program.quote_source(&mut found);
    found
}

/// What a teacher can pick from.
pub fn checks_that_hold(outline: &Outline) -> Vec<Structure> {
    let mut checks = Vec::new();
    for own in &outline.classes {
        let class = || own.name.clone();
        let private = |fields| Structure::Private { class: class(), fields };
        // Where some are open on purpose, the others can still be asked for.
        let (hidden, open): (Vec<&Field>, Vec<_>) = own
            .fields
            .iter()
            .filter(|field| !field.is_static)
            .partition(|field| field.access == Access::Private);
        if !hidden.is_empty() && !matches!(own.kind, ClassKind::Record) {
            let names = hidden.iter().map(|field| plain(&field.name).to_owned());
            checks.push(private(names.filter(|_| !open.is_empty()).collect()));
        }
        let above = own.parent.iter().chain(&own.interfaces);
        checks.extend(
            above.map(|id| Structure::Extends { class: class(), parent: outline.name_of(*id).into() }),
        );
        let overrides = own.methods.iter().filter(|method| is_an_override(method));
        checks.extend(
            overrides.map(|method| Structure::Overrides { class: class(), method: method.name.clone() }),
        );
    }
    checks.dedup();
    checks.retain(|check| verdict(check, outline).is_ok());
    checks
}

fn verdict(check: &Structure, outline: &Outline) -> Tried<Words> {
    let class = class_named(check.class(), outline)?;
    let wrong = |expected, actual, place: &Place| Miss::written(check.rule(), [expected, actual], place);
    let name = &class.name;
    match check {
        Structure::Private { fields, .. } => {
            if let Some(Field { name, place, .. }) = fields_named(fields, class, outline)?
                .into_iter()
                .find(|field| field.access != Access::Private)
            {
                let actual = say!("`{name}` é visto de fora.", "`{name}` is seen from outside.");
                return Err(wrong(say!("`{name}` é privado.", "`{name}` is private."), actual, place));
            }
        }
        Structure::Extends { parent, .. } => {
            let above = class_named(parent, outline)?;
            if above.id == class.id || !outline.is_a(class.id, above.id) {
                let actual = say!("`{name}` não herda dela.", "`{name}` does not inherit from it.");
                return Err(wrong(
                    say!("`{name}` é um tipo de `{parent}`.", "`{name}` is a kind of `{parent}`."),
                    actual,
                    &class.place,
                ));
            }
        }
        Structure::Overrides { method, .. } => {
            let own: Vec<&Method> = class.methods.iter().filter(|it| it.name == *method).collect();
            let expected = say!("`{name}` tem o seu próprio `{method}`.", "`{name}` has its own `{method}`.");
            let Some(first) = own.first() else {
                let actual =
                    say!("`{name}` não declara `{method}`.", "`{name}` does not declare `{method}`.");
                return Err(wrong(expected, actual, &class.place));
            };
            if !own.iter().any(|it| is_an_override(it)) {
                let actual = no_override(first, class, outline)?;
                return Err(wrong(expected, actual, &first.place));
            }
        }
    }
    Ok(words("É o que o código declara.", "That is what the source declares."))
}

fn is_an_override(method: &Method) -> bool {
    let is_objects = match (method.name.as_str(), &method.parameters[..]) {
        ("toString" | "hashCode", []) => true,
        ("equals", [(_, Kind::Library(name))]) => name == "Object",
        _ => false,
    };
    !method.is_static && (is_objects || !method.overrides.is_empty())
}

/// The outline has only the student's classes, so a method that none of those has may still be the library's.
fn no_override(method: &Method, class: &Class, outline: &Outline) -> Tried<Words> {
    let name = &method.name;
    let mut others =
        outline.classes.iter().filter(|other| other.id != class.id).flat_map(|other| &other.methods);
    if others.any(|other| other.name == *name) || ["toString", "hashCode", "equals"].contains(&name.as_str())
    {
        return Ok(say!(
            "Este `{name}` não sobrescreve nada: confira os parâmetros, e de quem a classe herda.",
            "This `{name}` overrides nothing: check its parameters, and what the class extends."
        ));
    }
    Err(unknown(say!(
        "Nenhuma outra classe do programa tem `{name}`, e as da biblioteca não são conferidas.",
        "No other class of the program has `{name}`, and the library's are not checked."
    )))
}

fn class_named<'a>(name: &str, outline: &'a Outline) -> Tried<&'a Class> {
    let alike = || outline.classes.iter().find(|class| class.name.eq_ignore_ascii_case(name));
    let found = outline.classes.iter().find(|class| class.name == name).or_else(alike);
    found.ok_or_else(|| {
        unknown(say!("Não há uma classe `{name}` que compile.", "There is no class `{name}` that compiles."))
    })
}

fn fields_named<'a>(names: &[String], class: &'a Class, outline: &'a Outline) -> Tried<Vec<&'a Field>> {
    let owner = &class.name;
    if names.is_empty() {
        let all: Vec<&Field> = class.fields.iter().filter(|field| !field.is_static).collect();
        let none = || unknown(say!("`{owner}` ainda não tem atributos.", "`{owner}` has no fields yet."));
        return Some(all).filter(|all| !all.is_empty()).ok_or_else(none);
    }
    let named = |name: &String| {
        let found = outline.fields_of(class.id).find(|field| plain(&field.name) == plain(name));
        found.ok_or_else(|| {
            unknown(say!("`{owner}` não tem o atributo `{name}`.", "`{owner}` has no field `{name}`."))
        })
    };
    names.iter().map(named).collect()
}

/// Without JavaScript's `#`.
fn plain(name: &str) -> &str {
    name.trim_start_matches('#')
}

fn unknown(why: Words) -> Miss {
    Miss::Unknown(why, "")
}
