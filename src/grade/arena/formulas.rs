//! The verdicts that need no stance: inheritance, three attacks, and healing.

use std::rc::Rc;

use super::bouts::{Bout, PLAIN, Score, fight, pairings};
use super::cast::Cast;
use super::extras::WOUNDED;
use super::recipe::Recipe;
use super::ring::{Ring, Step};
use super::rules::Part;
use super::telling::rule_of;
use crate::domain::arena::Action;
use crate::grade::trial::{Miss, Tried};
use crate::grade::words::Words;
use crate::say;

/// The first to arrive attacks the second.
pub const STRIKE: Step = Step::Act(0, Action::Attack(1));
const HEAL: Step = Step::Act(0, Action::Heal(1));

pub fn inherit(cast: &Cast) -> Tried<Words> {
    let base = &cast.player(Part::Character)?.class.name;
    let players = [Part::Thief, Part::Mage, Part::Warrior].map(|part| cast.player(part));
    if let Some(stray) = players.iter().flatten().map(|it| &it.class).find(|it| !cast.descends(it.id)) {
        let name = &stray.name;
        let expected = say!("`{name}` estende `{base}`", "`{name}` extends `{base}`");
        let actual = say!("`{name}` não estende `{base}`", "`{name}` does not extend `{base}`");
        return Err(Miss::written(rule_of("inherit"), [expected, actual], &stray.place));
    }
    let names =
        players.into_iter().map(|it| Ok(format!("`{}`", it?.class.name))).collect::<Tried<Vec<_>>>()?;
    let names = names.join(", ");
    Ok(say!("{names} estendem `{base}`.", "{names} extend `{base}`."))
}

/// Each attack comes three times, since one may change the attacker for the next.
pub fn attacks(empty: &Ring, sides: [&Rc<Recipe>; 2]) -> Tried<Score> {
    fight(pairings().into_iter().map(|it| Bout::between(empty, sides, it, &[STRIKE; 3])), |_, _| true)
}

pub fn heals(empty: &Ring, sides: [&Rc<Recipe>; 2]) -> Tried<Score> {
    let wounded = pairings().into_iter().map(|pairing| {
        let mut bout = Bout::between(empty, sides, pairing, &[HEAL; 2]);
        bout.ring.iter_mut().for_each(|ring| ring.set_life(1, WOUNDED));
        bout
    });
    let score = fight(wounded, |_, _| true)?;
    let Score::Faulty(mishap) = &score else { return Ok(score) };
    // The stepper cannot repeat that wound, so the same fault is better shown without it.
    let strict = Ring { allows_a_ceiling: false, ..empty.clone() };
    Ok(match fight([Bout::between(&strict, sides, PLAIN, &[HEAL; 2])], |_, _| true) {
        Ok(Score::Faulty(plain)) if plain.gain() == mishap.gain() => Score::Faulty(plain),
        _ => score,
    })
}
