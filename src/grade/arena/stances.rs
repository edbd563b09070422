//! Binds a warrior's stances by trial, be they strings, flags, numbers or an enum's constants, and be they changed by
//! one method, by two, or by one that is told which.

use std::rc::Rc;

use super::bouts::PLAIN;
use super::cast::{Cast, Player};
use super::extras::added_methods;
use super::fields::is_blank;
use super::hints::{self, is_accessor, means_defending, suggests, worth};
use super::look::{Look, meaning_in};
use super::recipe::{Guard, Move, Recipe};
use super::ring::Ring;
use super::rules::Part;
use super::source::vocabulary;
use super::survey::open_methods;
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
        recipe.guard.field = self.bind_field(&recipe, &first, away.as_ref(), roles);
        let field = recipe.guard.field.as_deref();
        if let Some(opening) = away.clone().filter(|_| field.is_some() && is_blank(first.mark(field))) {
            first = first.after(&opening);
            away = best(&moves, |it| leaving(&recipe, &first, it)).or(away);
            recipe.guard.opening = Some(opening);
        }
        let second = away.as_ref().map(|away| first.after(away));
        recipe.guard.moves = away.zip(second.as_ref()).map(|(away, second)| {
            let back = best(&moves, |it| returning(field, [&first, second], [&away, it]));
            [away.clone(), back.unwrap_or(away)]
        });
        let is_stuck = second.as_ref().is_none_or(|it| it.mark(field) == first.mark(field));
        let forced = field.filter(|_| is_stuck).and_then(|it| self.forcing(&recipe, &first, it));
        let other = forced.as_ref().map(|it| first.after(it)).or(second);
        let starts_defending = first.is_defending(field, other.as_ref());
        recipe.guard.starts_defending = starts_defending.unwrap_or_default();

        let contrast = other.as_ref().map_or(0, |it| it.contrast(&first));
        let is_sure = starts_defending.is_some() && knows_its_words(&recipe.guard, &first, contrast);
        let shields = other.iter().chain([&first]).any(|it| it.is_shielded == Some(true));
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
        Ok(Look::at(self.empty.with(&arrivals)?))
    }

    fn moves_of(&self, method: &Method) -> Vec<Move> {
        let words = match &method.parameters[..] {
            [] => vec![None],
            [(_, kind)] => self.words(kind).into_iter().map(Some).collect(),
            _ => Vec::new(),
        };
        words.into_iter().map(|word| Move::Call(method.clone(), word)).collect()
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
        let scored: Vec<_> = moves.iter().map(|it| (it, leaving(recipe, first, it))).collect();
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
        let second = away.map_or_else(|| first.clone(), |away| first.after(away));
        // A stance that changed while no field did is kept out of our sight.
        let (fields, has_turned) = (second.fields, second.attacks != first.attacks);
        let (changed, added) =
            (fields.changed_from(&first.fields), self.cast.added_fields(recipe.mould.class));
        let all: Vec<(&str, &Value)> = fields.iter().filter(|(path, _)| !recipe.keeps_points(path)).collect();
        let score = |(path, value): &(&str, &Value)| {
            let is_added = added.iter().any(|it| it.name == *path);
            let signs = worth(1, value.int().is_none()) + worth(2, suggests(path, hints::STANCE));
            let has_changed = changed.iter().any(|it| it == path);
            worth(4, has_changed) + worth(signs, has_changed || (is_added && !has_turned))
        };
        let label = |(path, _): &(&str, &Value)| format!("{}.{path}", recipe.mould.constructor.name);
        let role = ("stance", words("a posição", "the stance"));
        roles.fill(role, &all, label, || best(&all, score)).map(|(path, _)| path.to_owned())
    }

    /// Writes the other stance into its field, so that a broken switch does not cost the attack its verdict.
    fn forcing(&self, recipe: &Recipe, first: &Look, field: &str) -> Option<Move> {
        let mark = first.fields.get(field)?;
        let kind = self.cast.outline.fields_of(recipe.mould.class).find(|it| it.name == field)?.kind.clone();
        let is_opposite = |word: &Value| match (word, mark) {
            (Value::Bool(one), Value::Bool(other)) => one != other,
            _ => means_defending(word).zip(means_defending(mark)).is_some_and(|(one, other)| one != other),
        };
        let writes: Vec<Move> = self
            .words(&kind)
            .into_iter()
            .filter(is_opposite)
            .map(|word| Move::Write(field.into(), word))
            .collect();
        best(&writes, |write| 1 + first.after(write).contrast(first))
    }
}

/// How surely a move goes to the other stance.
fn leaving(recipe: &Recipe, from: &Look, step: &Move) -> usize {
    let Move::Call(method, word) = step else { return 0 };
    let to = from.after(step);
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
    let effect = 4 * to.contrast(from) + worth(2, marks) + worth(4, changed.iter().any(is_telling));
    worth(effect + worth(2, word.is_none()) + worth(1, suggests(&method.name, hints::SWITCH)), effect > 0)
}

/// How surely a move undoes the one that left the first stance. One that is told nothing is not undone by a setter.
fn returning(field: Option<&str>, [first, second]: [&Look; 2], [away, back]: [&Move; 2]) -> usize {
    let third = second.after(back);
    let likeness =
        4 * (Look::FULL_CONTRAST - third.contrast(first)) + worth(8, third.mark(field) == first.mark(field));
    worth(1 + likeness + usize::from(back == away), back.word().is_some() == away.word().is_some())
}

/// Whether each word that the warrior is given is known to mean a stance, or was seen to.
fn knows_its_words(guard: &Guard, first: &Look, contrast: usize) -> bool {
    let is_known = |word: &Value| match (word, first.mark(guard.field.as_deref())) {
        (Value::Constant(..), _) | (Value::Bool(_), Some(Value::Bool(_))) => true,
        (_, Some(Value::Object(_))) => false,
        _ => means_defending(word).is_some(),
    };
    let told = guard.moves.as_ref().and_then(|[away, _]| away.word());
    guard.start.as_ref().is_none_or(|(_, word)| first.attacks || is_known(word))
        && told.is_none_or(|word| contrast == Look::FULL_CONTRAST || is_known(word))
}
