//! Verdicts on what a program declares.

use std::cell::OnceCell;

use crate::exercise::{Rulebook, Structure};
use crate::grade::judging::judge_by;
use crate::grade::report::{Corrections, Finding, Outcome, Report, Verdict};
use crate::grade::subject::{Class, Driver, Field, Kind, Method, Outline, Program};
use crate::grade::trial::{Miss, Tried, finding};
use crate::grade::words::{Words, words};
use crate::program::tokens;
use crate::say;
use crate::workshop::protocol::{Access, ClassKind, Place};

const OF_EVERY_OBJECT: [&str; 3] = ["toString", "hashCode", "equals"];

pub struct Inspector<'a> {
    program: &'a Program,
    start: Driver,
    /// Those of a variant.
    rules: Option<&'a Rulebook>,
    /// What its game's own judge finds.
    report: OnceCell<Option<Report>>,
}

impl<'a> Inspector<'a> {
    pub fn new(program: &'a Program, rules: Option<&'a Rulebook>) -> Self {
        Self { program, start: program.start(), rules, report: OnceCell::new() }
    }

    pub fn check(&self, check: &Structure) -> Finding {
        let mut found = finding(&check.id(), self.verdict(check));
        self.program.quote_source(&mut found);
        found
    }

    /// What a teacher can pick from.
    pub fn checks_that_hold(&self) -> Vec<Structure> {
        let mut checks = self.rules.map(|rules| Structure::of_handout(rules.game())).unwrap_or_default();
        checks.extend(self.outline().classes.iter().flat_map(|class| self.checks_on(class)));
        checks.dedup();
        checks.retain(|check| self.check(check).verdict() == Verdict::Pass);
        checks
    }

    fn checks_on(&self, own: &Class) -> Vec<Structure> {
        let (outline, class) = (self.outline(), || own.name.clone());
        let is_hidden = |field: &&Field| !field.is_static && field.access == Access::Private;
        let hidden: Vec<String> =
            own.fields.iter().filter(is_hidden).map(|it| plain(&it.name).to_owned()).collect();
        let has_open_ones = outline.fields_of(own.id).any(|field| !field.is_static && !is_hidden(&field));
        let private = (!hidden.is_empty() && own.kind != ClassKind::Record).then(|| Structure::Private {
            class: class(),
            fields: if has_open_ones { hidden } else { Vec::new() },
        });
        let extends = self
            .supertypes(own)
            .into_iter()
            .map(|name| Structure::Extends { class: class(), parent: name.into() });
        let overrides = own.methods.iter().filter(|method| is_an_override(method));
        let overrides =
            overrides.map(|method| Structure::Overrides { class: class(), method: method.name.clone() });
        private.into_iter().chain(extends).chain(overrides).collect()
    }

    fn outline(&self) -> &Outline {
        self.start.outline()
    }

    fn verdict(&self, check: &Structure) -> Tried<Words> {
        let fault = match check {
            Structure::Private { class, fields } => self.privacy(self.class_named(class)?, fields),
            Structure::Extends { class, parent } => self.descent(self.class_named(class)?, parent),
            Structure::Overrides { class, method } => self.overriding(self.class_named(class)?, method),
            Structure::Handout { requirement } => return self.by_the_handout(requirement),
        };
        match fault? {
            Some((contrast, place)) => Err(Miss::written(check.rule(), contrast, place)),
            None => Ok(words("É o que o código declara.", "That is what the source declares.")),
        }
    }

    fn by_the_handout(&self, requirement: &str) -> Tried<Words> {
        let report =
            self.report.get_or_init(|| Some(judge_by(self.rules?, self.program, &Corrections::new())));
        match report.as_ref().and_then(|report| report.finding(requirement)).map(|it| it.outcome.clone()) {
            Some(Outcome::Pass { tried }) => Ok(tried),
            Some(Outcome::Fail(evidence)) => Err(Miss::Wrong(evidence)),
            Some(Outcome::Unknown { why, .. }) => Err(unknown(why)),
            None => Err(unknown(say!(
                "Este exercício não tem o requisito {requirement}.",
                "This exercise has no requirement {requirement}."
            ))),
        }
    }

    fn privacy(&self, class: &Class, names: &[String]) -> Tried<Option<Fault<'_>>> {
        let (owner, all) = (&class.name, || self.outline().fields_of(class.id));
        let named = |name: &String| {
            let lacking = || {
                unknown(say!("`{owner}` não tem o atributo `{name}`.", "`{owner}` has no field `{name}`."))
            };
            all().find(|field| plain(&field.name) == plain(name)).ok_or_else(lacking)
        };
        let fields: Vec<&Field> = match names {
            [] => all().filter(|field| !field.is_static).collect(),
            _ => names.iter().map(named).collect::<Tried<_>>()?,
        };
        if fields.is_empty() {
            return Err(unknown(say!("`{owner}` ainda não tem atributos.", "`{owner}` has no fields yet.")));
        }
        Ok(fields.into_iter().find(|field| field.access != Access::Private).map(
            |Field { name, place, .. }| {
                let actual = say!("`{name}` é visto de fora.", "`{name}` is seen from outside.");
                ([say!("`{name}` é privado.", "`{name}` is private."), actual], place)
            },
        ))
    }

    fn descent<'c>(&self, class: &'c Class, parent: &str) -> Tried<Option<Fault<'c>>> {
        let (name, library) = (&class.name, self.library_supertypes(class));
        let is_below = match self.class_named(parent) {
            Ok(above) => above.id != class.id && self.outline().is_a(class.id, above.id),
            Err(_) if library.contains(&parent) => true,
            // One of the library's may lie between the two.
            Err(lacking) => return Err(lacking),
        };
        let expected = say!("`{name}` é um tipo de `{parent}`.", "`{name}` is a kind of `{parent}`.");
        let actual = say!("`{name}` não herda dela.", "`{name}` does not inherit from it.");
        Ok((!is_below).then_some(([expected, actual], &class.place)))
    }

    fn overriding<'c>(&self, class: &'c Class, method: &str) -> Tried<Option<Fault<'c>>> {
        let (name, own) = (&class.name, || class.methods.iter().filter(|it| it.name == method));
        let expected = say!("`{name}` tem o seu próprio `{method}`.", "`{name}` has its own `{method}`.");
        let Some(first) = own().next() else {
            let actual = say!("`{name}` não declara `{method}`.", "`{name}` does not declare `{method}`.");
            return Ok(Some(([expected, actual], &class.place)));
        };
        if own().any(is_an_override) {
            return Ok(None);
        } else if let Some(base) =
            self.library_supertypes(class).first().filter(|_| !OF_EVERY_OBJECT.contains(&method))
        {
            return Err(unknown(say!(
                "`{method}` pode vir de `{base}`, e as classes da biblioteca não são conferidas.",
                "`{method}` may come from `{base}`, and the library's classes are not checked."
            )));
        }
        let actual = say!(
            "Este `{method}` não sobrescreve nada: confira os parâmetros, e de quem a classe herda.",
            "This `{method}` overrides nothing: check its parameters, and what the class extends."
        );
        Ok(Some(([expected, actual], &first.place)))
    }

    fn class_named(&self, name: &str) -> Tried<&Class> {
        let all = || self.outline().classes.iter();
        let found = all()
            .find(|class| class.name == name)
            .or_else(|| all().find(|it| it.name.eq_ignore_ascii_case(name)));
        found.ok_or_else(|| {
            unknown(say!(
                "Não há no programa uma classe `{name}` que compile.",
                "The program has no class `{name}` that compiles."
            ))
        })
    }

    /// The outline has only the student's classes, so these are read from the headings of the class and its bases.
    fn library_supertypes(&self, class: &Class) -> Vec<&str> {
        let outline = self.outline();
        let bases = outline.classes.iter().filter(|base| outline.is_a(class.id, base.id));
        let named = bases.flat_map(|base| self.supertypes(base));
        named.filter(|name| outline.classes.iter().all(|own| own.name != *name)).collect()
    }

    /// The simple names after its `extends` and `implements`.
    fn supertypes(&self, class: &Class) -> Vec<&str> {
        let file = self.program.sources.iter().find(|file| file.path == class.place.path);
        let all: Vec<&str> = file.map(|file| tokens(&file.text).collect()).unwrap_or_default();
        let declares = |pair: &[&str]| matches!(pair, ["class" | "interface" | "enum" | "record", name] if *name == class.name);
        let heading = all.iter().skip(all.windows(2).position(declares).unwrap_or(all.len()));
        let mut depth = 0_usize;
        let outside_brackets =
            heading.take_while(|token| !matches!(**token, "{" | "permits")).filter(|token| {
                depth = depth
                    .saturating_add(usize::from(**token == "<"))
                    .saturating_sub(usize::from(**token == ">"));
                depth == 0
            });
        let listed = outside_brackets.skip_while(|token| !matches!(**token, "extends" | "implements"));
        listed.copied().filter(|token| token.starts_with(char::is_uppercase)).collect()
    }
}

/// What was due and what is there, and where.
type Fault<'a> = ([Words; 2], &'a Place);

fn is_an_override(method: &Method) -> bool {
    let is_objects = match (method.name.as_str(), &method.parameters[..]) {
        ("toString" | "hashCode", []) => true,
        ("equals", [(_, kind)]) => *kind == Kind::Any,
        _ => false,
    };
    !method.is_static && (is_objects || !method.overrides.is_empty())
}

/// Without JavaScript's `#`.
fn plain(name: &str) -> &str {
    name.trim_start_matches('#')
}

fn unknown(why: Words) -> Miss {
    Miss::Unknown(why, "")
}
