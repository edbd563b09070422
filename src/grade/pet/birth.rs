//! The verdicts on a pet as it is made: its fields' privacy, and its first values.

use super::binding::{Binding, Pet};
use super::blame::Blame;
use super::choosing::PET_ROLE;
use super::door::Layer;
use super::roles::{no_pet, not_found, title_of};
use super::telling::{quote, whole_rule};
use super::vitals::{Action, Maxima, Stat, USUAL, maxima};
use crate::grade::report::{Evidence, Finding};
use crate::grade::subject::{ClassId, Field, Language, Outline, Program};
use crate::grade::words::{Words, verbatim, words};
use crate::say;
use crate::workshop::protocol::{Access, Place};

pub const PRIVATE: &str = "private";
pub const INIT: &str = "init";
const BIRTHS: [Maxima; 3] = [USUAL, maxima(10, 20, 50), maxima(83, 37, 9)];

pub fn privacy(outline: &Outline, class: Option<ClassId>) -> Finding {
    let Some(class) = class else {
        return Finding::unknown(PRIVATE, not_found([words("o pet", "the pet")]), &[PET_ROLE]);
    };
    // A pet with no fields of its own keeps its numbers in static ones.
    let is_all_static = outline.fields_of(class).all(|field| field.is_static);
    let counts = |field: &&Field| !field.is_static || is_all_static && !field.is_final;
    let fields: Vec<&Field> = outline.fields_of(class).filter(counts).collect();
    let open: Vec<&Field> = fields.iter().copied().filter(|field| field.access != Access::Private).collect();
    let (name, count) = (outline.name_of(class), fields.len());
    let Some(first) = open.first() else {
        return match count {
            0 => Finding::unknown(
                PRIVATE,
                say!("`{name}` não tem atributos.", "`{name}` has no fields."),
                &[PET_ROLE],
            ),
            _ => Finding::pass(
                PRIVATE,
                say!("Os {count} atributos de `{name}`.", "The {count} fields of `{name}`."),
            ),
        };
    };
    let names = open.iter().map(|field| format!("`{}`", field.name)).collect::<Vec<_>>().join(", ");
    let expected = match outline.language {
        Language::Java => format!("private … {}", first.name),
        Language::JavaScript => format!("#{}", first.name.trim_start_matches('_')),
    };
    let evidence = Evidence {
        rule: whole_rule(PRIVATE),
        expected: verbatim(expected),
        actual: say!("ao alcance de outras classes: {names}", "within reach of other classes: {names}"),
        place: Some(first.place.clone()),
        ..Evidence::default()
    };
    Finding::fail(PRIVATE, evidence)
}

/// A way in which a newborn is not as it should be.
pub struct Defect {
    pub stat: Option<Stat>,
    pub expected: Words,
    pub actual: Words,
    pub place: Option<Place>,
}

pub fn defects(program: &Program, binding: &Binding, pet: &Pet, asked: Maxima) -> Vec<Defect> {
    let (actual, blame) = (pet.vitals, Blame { program, binding });
    let expected = binding.expected_newborn(pet, asked);
    let defect = |stat: Stat| {
        let is_wrong = actual.values[stat] != expected.values[stat];
        let has_wrong_maximum = stat.is_gauge() && actual.maxima[stat] != expected.maxima[stat];
        let maximum = binding.maximum_trail(stat).filter(|_| has_wrong_maximum);
        let trail = maximum.or(binding.trail(stat)).filter(|_| is_wrong || has_wrong_maximum)?;
        let place = blame.birth(asked, trail);
        Some(Defect { stat: Some(stat), expected: expected.tell(stat), actual: actual.tell(stat), place })
    };
    let mut defects: Vec<Defect> = binding.stats().filter_map(defect).collect();
    defects.extend(binding.stillbirth.as_deref().map(|said| stillborn(binding, quote(said))));
    defects
}

fn stillborn(binding: &Binding, actual: Words) -> Defect {
    let class = binding.class().and_then(|class| binding.door.start.outline().class(class));
    let place = class.map(|class| class.constructors.first().map_or(&class.place, |it| &it.place).clone());
    Defect { stat: None, expected: words("um pet vivo", "a living pet"), actual, place }
}

/// `bindings` are those of one class, the best first.
pub fn initialisation(program: &Program, bindings: &[&Binding]) -> Finding {
    // Of more numbers than gauges, we cannot tell what each is for until every gauge is found.
    let takes_maxima =
        bindings.iter().find(|it| it.door.numbers > 0 && (it.door.numbers <= 3 || it.has_gauges()));
    let Some(binding) = takes_maxima.or(bindings.iter().find(|it| it.door.numbers == 0)) else {
        return Finding::unknown(INIT, no_pet(), &[PET_ROLE]);
    };
    let firsts: Vec<_> =
        BIRTHS.iter().filter_map(|maxima| Some((binding.birth(*maxima)?, *maxima))).collect();
    let second = second_birth(binding);
    let failure = |pet: &Pet, Defect { expected, actual, place, .. }| {
        Finding::fail(INIT, pet.life.driver.evidence(whole_rule(INIT), [expected, actual], place))
    };
    // A blank constructor may leave the maxima to setters that we did not find.
    let is_unset = |pet: &Pet| binding.door.numbers == 0 && pet.vitals.is_dead();
    for (pet, maxima) in firsts.iter().chain(&second).filter(|(pet, _)| !is_unset(pet)) {
        if let Some(defect) = defects(program, binding, pet, *maxima).into_iter().next() {
            return failure(pet, defect);
        }
    }
    if let Some((mut pet, _)) = second
        && let Ok(trial) = binding.act(&mut pet, Action::Play)
        && !trial.has_changed()
    {
        return failure(&pet, stillborn(binding, quote(&trial.ran.said())));
    }
    let (missing, titles): (Vec<_>, Vec<_>) =
        binding.missing_stats().map(|it| (it.id(), title_of(it))).unzip();
    if !missing.is_empty() {
        Finding::unknown(INIT, not_found(titles), &missing)
    } else if takes_maxima.is_none() || firsts.is_empty() {
        let how = words("como passar os máximos a um novo pet", "how to give a new pet its maxima");
        Finding::unknown(INIT, not_found([how]), &[])
    } else {
        let count = firsts.len();
        Finding::pass(INIT, say!("{count} pets de máximos diferentes.", "{count} pets of different maxima."))
    }
}

/// A pet that is made after another has played and died. A menu cannot be trusted to start over.
fn second_birth(binding: &Binding) -> Option<(Pet, Maxima)> {
    let can_repeat = binding.door.layer != Layer::Menu && binding.door.numbers > 0;
    let mut first = can_repeat.then(|| binding.sound_birth(maxima(1, 10, 15))).flatten()?;
    binding.act(&mut first, Action::Play).ok().filter(|it| it.has_changed() && binding.goes_on(it))?;
    Some((binding.birth_in(first.life.driver, USUAL)?, USUAL))
}
