//! Binds a warrior's stances by trial, be they strings, flags, numbers or an enum's constants, and be they changed by
//! one method, by two, or by one that is told which.

use std::rc::Rc;

use super::bouts::PLAIN;
use super::cast::{Cast, Player};
use super::extras::added_methods;
use super::fields::{Fields, is_blank};
use super::hints::{self, is_accessor, means_defending, says_defending, suggests, worth};
use super::recipe::{Guard, Move, Recipe};
use super::ring::{Ring, Step};
use super::rules::{Part, Sheet};
use super::source::vocabulary;
use super::survey::open_methods;
use crate::domain::arena::Action;
use crate::grade::subject::{Kind, Method, Value};
use crate::grade::trial::{Roles, Tried, best};
use crate::grade::words::words;

const MOST_METHODS: usize = 10;
/// A shield that matters, and a partner's attack that gets through it.
const WARRIOR: [i64; 4] = [100, 20, 5, 6];
const PARTNER: [i64; 4] = [100, 16, 3, 2];

/// A bound warrior.
pub struct Stances {
    pub recipe: Recipe,
    /// What puts it in the other stance, if none of its own calls does.
    pub forced: Option<Move>,
    /// False if a word had to be guessed, or which stance is which: a fault may then be the guess's.
    pub is_sure: bool,
    /// How much of a warrior the trials showed.
    pub merit: usize,
}

/// How a warrior stands after some moves.
#[derive(Clone)]
struct Look {
    ring: Ring,
    fields: Fields,
    attacks: bool,
    /// None unless a blow showed either the whole shield or none of it.
    is_shielded: Option<bool>,
}

impl Look {
    /// From 0, for a warrior who is wholly in defense, to 2.
    fn boldness(&self) -> usize {
        usize::from(self.attacks) + usize::from(self.is_shielded == Some(false))
    }

    fn differences(&self, other: &Self) -> usize {
        usize::from(self.attacks != other.attacks) + usize::from(self.is_shielded != other.is_shielded)
    }
}

pub struct Search<'a> {
    pub cast: &'a Cast<'a>,
    pub empty: &'a Ring,
    pub target: &'a Rc<Recipe>,
    /// An attacker whose own formula is right.
    pub partner: Option<&'a Rc<Recipe>>,
}

impl Search<'_> {
    pub fn bind(&self, mut recipe: Recipe, roles: &mut Roles) -> Tried<Stances> {
        recipe.guard.start = self.start_of(&recipe);
        let mut first = self.first_look(&recipe)?;
        let (moves, mut away) = self.bind_switch(&recipe, &first, roles);
        let field = self.bind_field(&recipe, &first, away.as_ref(), roles);
        let mark = |look: &Look| look.fields.get(field.as_ref()?).cloned();
        if let Some(opening) = away.clone().filter(|_| field.is_some() && is_blank(mark(&first).as_ref())) {
            first = self.after(&first, &opening);
            away = best(&moves, |it| self.leaving(&recipe, &first, it)).or(away);
            recipe.guard.opening = Some(opening);
        }
        let second = away.as_ref().map(|away| self.after(&first, away));
        let pair = away.zip(second.as_ref()).map(|(away, second)| {
            let returning = |back: &Move| {
                let third = self.after(second, back);
                let is_alike = matches!((back, &away), (Move::Call(_, one), Move::Call(_, other)) if one.is_some() == other.is_some());
                let likeness = 2 * (2 - third.differences(&first)) + worth(4, mark(&third) == mark(&first));
                worth(1 + 2 * likeness + usize::from(*back == away), is_alike)
            };
            [away.clone(), best(&moves, returning).unwrap_or_else(|| away.clone())]
        });
        let has_moved = second.as_ref().is_some_and(|it| field.is_none() || mark(it) != mark(&first));
        let forced = field.as_ref().filter(|_| !has_moved).and_then(|it| self.forcing(&recipe, &first, it));
        let other = forced.as_ref().map(|it| self.after(&first, it)).or(second);
        let starts_defending = starts_defending(field.as_deref(), &first, other.as_ref());
        let contrast = other.as_ref().map_or(0, |it| it.differences(&first));
        let is_known = |word: &Value| {
            let is_typed = matches!(
                (word, mark(&first)),
                (Value::Constant(..), _) | (Value::Bool(_), Some(Value::Bool(_)))
            );
            let is_opaque = matches!(mark(&first), Some(Value::Object(_)));
            is_typed || (means_defending(word).is_some() && !is_opaque)
        };
        let is_told = matches!(&pair, Some([Move::Call(_, Some(word)), _]) if !is_known(word));
        let is_started = recipe.guard.start.as_ref().is_none_or(|(_, word)| first.attacks || is_known(word));
        let is_sure = starts_defending.is_some() && is_started && (!is_told || contrast == 2);
        let shields =
            [Some(&first), other.as_ref()].into_iter().flatten().any(|it| it.is_shielded == Some(true));
        let starts_defending = starts_defending.unwrap_or_default();
        recipe.guard = Guard { field, starts_defending, moves: pair, ..recipe.guard };
        Ok(Stances { recipe, forced, is_sure, merit: contrast + usize::from(shields) })
    }

    fn words(&self, kind: &Kind) -> Vec<Value> {
        let words = |it: &Player| vocabulary(self.cast.program, &self.cast.outline, &it.class, kind);
        self.cast.player(Part::Warrior).map(words).unwrap_or_default()
    }

    /// A constructor that takes a stance is given that of attack.
    fn start_of(&self, recipe: &Recipe) -> Option<(usize, Value)> {
        let added = self.cast.added_fields(recipe.mould.class);
        let spare: Vec<_> = recipe.spare_dials().filter(|(index, _)| Some(*index) != recipe.extra).collect();
        let (index, dial) = best(&spare, |(_, dial)| {
            let is_added = dial.feeds.is_empty() || added.iter().any(|it| dial.feeds.contains(&it.name));
            let signs = 1 + worth(2, dial.suggests(hints::STANCE)) + worth(1, !dial.is_number());
            worth(signs, dial.is_given() && !dial.is_optional && is_added)
        })?;
        let score = |word: &Value| {
            let guard = Guard { start: Some((index, word.clone())), ..Guard::default() };
            let Ok(look) = self.first_look(&Recipe { guard, ..recipe.clone() }) else { return 0 };
            let meaning = meaning_in(&dial.key, word);
            let merit = 2 + 2 * look.boldness() + worth(3, look.attacks) + worth(1, meaning.is_some());
            if meaning == Some(true) { 1 } else { merit }
        };
        Some((index, best(&self.words(&dial.kind), score)?))
    }

    fn first_look(&self, recipe: &Recipe) -> Tried<Look> {
        let warrior = Rc::new(recipe.clone());
        let mut arrivals = vec![(&warrior, WARRIOR), (self.target, PLAIN[1])];
        arrivals.extend(self.partner.map(|partner| (partner, PARTNER)));
        Ok(look_at(self.empty.with(&arrivals)?))
    }

    fn after(&self, look: &Look, step: &Move) -> Look {
        let mut ring = look.ring.clone();
        if let Ok(warrior) = ring.entrant(0).map(|it| it.object) {
            step.play(&mut ring.driver, warrior);
        }
        look_at(ring)
    }

    fn moves_of(&self, method: &Method) -> Vec<Move> {
        let words = match &method.parameters[..] {
            [] => vec![None],
            [(_, kind)] => self.words(kind).into_iter().map(Some).collect(),
            _ => Vec::new(),
        };
        words.into_iter().map(|word| Move::Call(method.clone(), word)).collect()
    }

    /// How surely a move goes to the other stance.
    fn leaving(&self, recipe: &Recipe, from: &Look, step: &Move) -> usize {
        let Move::Call(method, word) = step else { return 0 };
        let to = self.after(from, step);
        let changed = to.fields.changed_from(&from.fields);
        let marks = changed.iter().any(|field| !recipe.keeps_points(field));
        // Setting the attack or the shield changes how a warrior fights, and is no change of stance.
        if changed.contains(&recipe.life_field) || (word.is_some() && !marks && !changed.is_empty()) {
            return 0;
        }
        let is_telling = |field: &String| {
            let [before, after] = [from, &to].map(|look| look.fields.get(field).and_then(means_defending));
            after.is_some() && before != after
        };
        let effect = 4 * to.differences(from) + worth(2, marks) + worth(4, changed.iter().any(is_telling));
        worth(effect + worth(2, word.is_none()) + worth(1, suggests(&method.name, hints::SWITCH)), effect > 0)
    }

    /// All the moves that are left open, and the one that leaves the first stance.
    fn bind_switch(&self, recipe: &Recipe, first: &Look, roles: &mut Roles) -> (Vec<Move>, Option<Move>) {
        let added = added_methods(self.cast, recipe);
        let mut methods = open_methods(&self.cast.outline, recipe.mould.class);
        methods
            .retain(|it| added.contains(it) || (suggests(&it.name, hints::SWITCH) && !is_accessor(&it.name)));
        methods.retain(|it| !self.moves_of(it).is_empty());
        methods.truncate(MOST_METHODS);
        let moves: Vec<Move> = methods.iter().flat_map(|it| self.moves_of(it)).collect();
        let scored: Vec<_> = moves.iter().map(|it| (it, self.leaving(recipe, first, it))).collect();
        let of = |method: &Method| best(&scored, |(it, score)| worth(1 + score, it.method() == Some(method)));
        // One that does nothing is still the switch, if it is named so.
        let score = |method: &&Method| {
            let is_meant = method.parameters.is_empty() && suggests(&method.name, hints::SWITCH);
            of(method).map_or(0, |(_, score)| score).max(usize::from(is_meant))
        };
        let role = ("switch", words("mudar a posição", "switching stance"));
        let chosen = roles.fill(role, &methods, |it| self.cast.outline.label(it), || best(&methods, score));
        let away = chosen.and_then(of).map(|(step, _)| step.clone());
        (moves, away)
    }

    fn bind_field(
        &self,
        recipe: &Recipe,
        first: &Look,
        away: Option<&Move>,
        roles: &mut Roles,
    ) -> Option<String> {
        let fields = away.map_or_else(|| first.fields.clone(), |away| self.after(first, away).fields);
        let (changed, added) =
            (fields.changed_from(&first.fields), self.cast.added_fields(recipe.mould.class));
        let all: Vec<(&str, &Value)> = fields.iter().filter(|(path, _)| !recipe.keeps_points(path)).collect();
        let score = |(path, value): &(&str, &Value)| {
            let is_added = added.iter().any(|it| it.name == *path);
            let signs = worth(1, value.int().is_none()) + worth(2, suggests(path, hints::STANCE));
            let has_changed = changed.iter().any(|it| it == path);
            worth(4, has_changed) + worth(signs, has_changed || is_added)
        };
        let label = |(path, _): &(&str, &Value)| format!("{}.{path}", recipe.mould.constructor.name);
        let role = ("stance", words("a posição", "the stance"));
        roles.fill(role, &all, label, || best(&all, score)).map(|(path, _)| path.to_owned())
    }

    /// Writes the other stance into its field, so that a broken switch does not cost the attack its verdict.
    fn forcing(&self, recipe: &Recipe, first: &Look, field: &str) -> Option<Move> {
        let mark = first.fields.get(field)?;
        let kind = self.cast.outline.fields_of(recipe.mould.class).find(|it| it.name == field)?.kind.clone();
        let is_opposite = |word: &Value| match (flag(word), flag(mark)) {
            (Some(one), Some(other)) => one != other,
            _ => means_defending(word).zip(means_defending(mark)).is_some_and(|(one, other)| one != other),
        };
        let writes: Vec<Move> = self
            .words(&kind)
            .into_iter()
            .filter(is_opposite)
            .map(|word| Move::Write(field.into(), word))
            .collect();
        best(&writes, |write| 1 + self.after(first, write).differences(first))
    }
}

/// Whether a value in a field says defending: by itself, or by the field's name if it is a flag.
fn meaning_in(field: &str, value: &Value) -> Option<bool> {
    means_defending(value).or_else(|| Some(says_defending(field)? == flag(value)?))
}

fn flag(value: &Value) -> Option<bool> {
    if let Value::Bool(flag) = value { Some(*flag) } else { None }
}

/// The warrior came first, then a target, then any partner.
fn look_at(ring: Ring) -> Look {
    let life_after = |actor: usize, target: usize| {
        let mut ring = ring.clone();
        ring.perform(Step::Act(actor, Action::Attack(target))).and_then(|_| ring.life(target)).ok()
    };
    let attacks = life_after(0, 1).is_some_and(|life| Some(life) != ring.life(1).ok());
    let is_shielded = ring.entrant(2).ok().zip(ring.entrant(0).ok()).and_then(|(partner, warrior)| {
        let life = life_after(2, 0)?.int()?;
        [false, true].into_iter().find(|&is_defending| {
            let sheet = Sheet { is_defending, ..warrior.sheet };
            ring.rules.life_after(&partner.sheet, Action::Attack(0), &sheet) == Some(life)
        })
    });
    Look { fields: ring.fields(0), ring, attacks, is_shielded }
}

/// A word says which stance it is. A flag or a constant is taken at its name only where trials leave a doubt.
fn starts_defending(field: Option<&str>, first: &Look, other: Option<&Look>) -> Option<bool> {
    let marks = [Some(first), other].map(|look| look?.fields.get(field?));
    let meaning = |mark: &Value| meaning_in(field?, mark);
    let said = marks[0].and_then(meaning).or_else(|| Some(!meaning(marks[1]?)?));
    let is_a_word = marks[0].and_then(Value::text).is_some_and(|word| word.len() > 1);
    let Some(other) = other.filter(|_| !is_a_word || said.is_none()) else {
        return said.or(Some(first.boldness() == 0));
    };
    let (one, two) = (first.boldness(), other.boldness());
    let tried = (one != two).then_some(one < two);
    let is_immaterial = first.differences(other) == 0;
    tried.filter(|_| one.abs_diff(two) == 2).or(said).or(tried).or(is_immaterial.then_some(one == 0))
}
