//! Binds what the mage and the warrior add: magic or a shield, and the method that heals.

use std::rc::Rc;

use super::bouts::PLAIN;
use super::cast::Cast;
use super::hints::{self, is_accessor, suggests, worth};
use super::mould::Dial;
use super::recipe::Recipe;
use super::ring::{Ring, Step, no_heal};
use super::rules::Part;
use super::source::lines_from;
use super::survey::{open_methods, takes_a_target};
use super::telling::rule_of;
use crate::domain::arena::Action;
use crate::grade::subject::{Class, Method};
use crate::grade::trial::{Miss, Roles, Tried, best};
use crate::grade::words::{Words, words};
use crate::say;

/// Leaves room under any ceiling.
pub const WOUNDED: i64 = 5;
const MOST_METHODS: usize = 12;

/// Picks the dial for magic or for the shield. `merit` is how each does in a trial.
pub fn bind_extra(
    cast: &Cast,
    recipe: &Recipe,
    roles: &mut Roles,
    merit: impl Fn(usize, &Dial) -> usize,
) -> Option<usize> {
    let (role, stems) =
        if recipe.part == Part::Mage { (magic(), hints::MAGIC) } else { (shield(), hints::SHIELD) };
    let base = cast.player(Part::Character).ok().and_then(|it| it.survey.mould.as_ref().ok());
    let is_added = |dial: &Dial| base.is_none_or(|base| base.dials.iter().all(|it| it.key != dial.key));
    let all: Vec<(usize, &Dial)> = recipe.spare_dials().filter(|(_, dial)| dial.is_number()).collect();
    let score = |&(index, dial): &(usize, &Dial)| {
        let is_likely = is_added(dial) && (dial.suggests(stems) || !dial.suggests(hints::STANCE));
        4 * merit(index, dial)
            + worth(3, dial.suggests(stems))
            + worth(1 + usize::from(dial.is_given()), is_likely)
    };
    let label = |(_, dial): &(usize, &Dial)| format!("{}.{}", recipe.mould.constructor.name, dial.key);
    roles.fill(role, &all, label, || best(&all, score)).map(|(index, _)| index)
}

fn magic() -> (&'static str, Words) {
    ("magic", words("a magia", "the magic"))
}

fn shield() -> (&'static str, Words) {
    ("shield", words("o escudo", "the shield"))
}

/// A class that holds no number of its own anywhere lacks it. Any other may keep it where we cannot see.
pub fn require_extra(cast: &Cast, recipe: &Recipe, id: &str) -> Tried<()> {
    let class = &cast.player(recipe.part)?.class;
    let (role, title) = if recipe.part == Part::Mage { magic() } else { shield() };
    let is_bare = recipe.spare_dials().all(|(_, dial)| !dial.is_number())
        && cast.outline.fields_of(class.id).all(|field| !field.is_static)
        && cast.added_fields(class.id).iter().all(|field| Some(&field.name) == recipe.guard.field.as_ref());
    let Words { pt, en } = &title;
    match recipe.extra {
        Some(_) => Ok(()),
        None if is_bare => Err(lacks(class, id, say!("um atributo para {pt}", "a field for {en}"))),
        None => Err(Miss::not_found(role, title)),
    }
}

pub fn lacks(class: &Class, id: &str, wanted: Words) -> Miss {
    let name = &class.name;
    Miss::written(rule_of(id), [wanted, say!("`{name}` não tem nenhum", "`{name}` has none")], &class.place)
}

/// The methods that a class adds to its parent's, but for those that only read or write a field.
pub fn added_methods<'a>(cast: &'a Cast, recipe: &Recipe) -> Vec<&'a Method> {
    let base = cast.player(Part::Character).ok().map(|it| it.class.id);
    let is_added = |it: &&Method| {
        let is_strike = recipe.strike.as_ref().is_ok_and(|strike| strike.id == it.id);
        it.overrides.is_empty() && !is_strike && base.is_none_or(|base| !cast.outline.is_a(base, it.owner))
    };
    let is_reader = |it: &&Method| is_accessor(&it.name) && it.parameters.is_empty();
    cast.outline
        .methods_of(recipe.mould.class)
        .into_iter()
        .filter(|it| is_added(it) && !is_reader(it))
        .collect()
}

/// Whether it declares a JavaScript setter, which no outline lists.
pub fn has_a_setter(cast: &Cast, class: &Class) -> bool {
    lines_from(cast.program, &class.place).iter().any(|line| line.has(&["set"]))
}

/// The method that raises a wounded target's life, or else the one that seems meant to.
pub fn bind_heal(
    cast: &Cast,
    empty: &Ring,
    [mage, target]: [&Recipe; 2],
    roles: &mut Roles,
) -> Tried<Method> {
    let mut added = added_methods(cast, mage);
    added.retain(|it| !is_accessor(&it.name));
    let mut methods = open_methods(&cast.outline, mage.mould.class);
    methods.retain(|it| it.parameters.is_empty() || takes_a_target(it));
    methods.retain(|it| mage.strike.as_ref().ok().is_none_or(|strike| strike.id != it.id));
    methods.truncate(MOST_METHODS);
    let gains = |method: &Method| {
        let (healer, target) =
            (Rc::new(Recipe { heal: Some(method.clone()), ..mage.clone() }), Rc::new(target.clone()));
        let mut ring = empty.with(&[(&healer, PLAIN[0]), (&target, PLAIN[1])]).ok()?;
        (0..2).for_each(|place| ring.set_life(place, WOUNDED));
        let lives = |ring: &Ring| [0, 1].map(|place| ring.entrant(place).ok().map(|it| it.sheet.life));
        let [own, targets] = lives(&ring);
        ring.perform(Step::Act(0, Action::Heal(1))).ok()?;
        let [own_after, targets_after] = lives(&ring);
        Some([own_after > own, targets_after > targets])
    };
    let score = |method: &&Method| {
        let [own, targets] = gains(method).unwrap_or_default();
        let is_sole = added.len() == 1 && takes_a_target(method);
        let signs = worth(4, own) + worth(3, suggests(&method.name, hints::HEAL)) + worth(1, is_sole);
        // With a second parameter, it may well be right when it is given that too.
        worth(8, targets) + worth(signs, added.contains(method) && method.parameters.len() <= 1)
    };
    let role = ("heal", words("curar", "healing"));
    match roles.fill(role, &methods, |it| cast.outline.label(it), || best(&methods, score)) {
        Some(method) => Ok(method.clone()),
        None if added.is_empty() => Err(lacks(
            &cast.player(Part::Mage)?.class,
            "heal",
            words("um método de cura", "a method that heals"),
        )),
        None => Err(no_heal()),
    }
}
