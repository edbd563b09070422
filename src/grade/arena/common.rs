//! Binds what all four classes share: the name, life, attack and defense, and the method that attacks.

use super::cast::{Cast, Player};
use super::hints::{self, Stems, is_accessor, suggests, worth};
use super::mould::{Dial, Mould};
use super::recipe::{Guard, Recipe};
use super::rules::Part;
use super::survey::{Blow, open_methods, takes_a_target, target_class};
use crate::grade::subject::{Kind, Method};
use crate::grade::trial::{Miss, Roles, Tried, best};
use crate::grade::words::{Words, words};

/// A dial of the plainest class that can be made, and its index there.
type Slot = (usize, Dial);

pub struct Common {
    name: Option<Dial>,
    /// Life, attack and defense.
    points: Tried<[Slot; 3]>,
    life_field: Option<String>,
    strike: Option<Method>,
}

fn strike_role() -> (&'static str, Words) {
    ("strike", words("atacar", "attacking"))
}

impl Common {
    pub fn bind(cast: &Cast, roles: &mut Roles) -> Self {
        let blows: Vec<&Blow> = cast.players().filter_map(|it| it.survey.blow.as_ref()).collect();
        let model = cast.players().find_map(|it| it.survey.mould.as_ref().ok());
        let unmade = || cast.player(Part::Character).and_then(|it| it.survey.mould.clone());
        let points =
            model.map_or_else(unmade, |it| Ok(it.clone())).and_then(|it| bind_points(&it, &blows, roles));
        let life = points.as_ref().ok().map(|[(_, life), ..]| &life.key);
        let life_field = blows.iter().find(|it| Some(&it.life) == life).map(|it| it.life_field.clone());
        let name = model.zip(points.as_ref().ok()).and_then(|(model, points)| {
            let spare = model.dials.iter().filter(|dial| points.iter().all(|(_, it)| it.name != dial.name));
            let score = |dial: &&Dial| {
                let may_be_text = dial.is_given() && matches!(dial.kind, Kind::Text | Kind::Any);
                let is_first = model.dials.first().is_some_and(|it| it.name == dial.name);
                worth(
                    worth(2, dial.suggests(hints::NAME)) + worth(1, is_first || !dial.is_number()),
                    may_be_text,
                )
            };
            best(&spare.collect::<Vec<_>>(), score).cloned()
        });
        Self { name, life_field, strike: bind_strike(cast, &blows, roles), points }
    }

    pub fn recipe(&self, cast: &Cast, part: Part) -> Tried<Recipe> {
        let player = cast.player(part)?;
        let mould = player.survey.mould.clone()?;
        let points =
            find_points(self.points.as_ref().map_err(Miss::clone)?, &mould, cast.descends(mould.class))?;
        let is_name = |(index, dial): &(usize, &Dial)| {
            let is_alike =
                self.name.as_ref().is_some_and(|name| name.name == dial.name || name.key == dial.key);
            is_alike && dial.is_given() && !points.contains(index)
        };
        let name = mould.dials.iter().enumerate().find(is_name).map(|(index, _)| index);
        let own_field = || mould.dials.get(points[0]).map(|dial| dial.key.clone());
        let life_field = self.life_field.clone().or_else(own_field).unwrap_or_default();
        let strike = self.strike_of(cast, player);
        Ok(Recipe {
            part,
            mould,
            name,
            points,
            extra: None,
            life_field,
            strike,
            heal: None,
            guard: Guard::default(),
        })
    }

    /// What runs when it is asked to attack. Under another name, a subclass's method overrides nothing.
    pub fn strike_of(&self, cast: &Cast, player: &Player) -> Tried<Method> {
        let methods = open_methods(&cast.outline, player.class.id);
        let shared = self.strike.as_ref().and_then(|base| {
            let running = methods.iter().find(|it| it.id == base.id || it.overrides.contains(&base.id));
            running.or_else(|| methods.iter().find(|it| it.name == base.name && takes_a_target(it)))
        });
        let own = player.survey.blow.as_ref().map(|blow| &blow.method);
        let named = || methods.iter().copied().find(|it| takes_a_target(it) && is_named_strike(it));
        let found = shared.copied().or(own).or_else(named).filter(|it| !it.is_abstract).cloned();
        found
            .ok_or_else(|| Miss::not_found(strike_role().0, words("o método de ataque", "the attack method")))
    }
}

fn is_named_strike(method: &Method) -> bool {
    suggests(&method.name, hints::STRIKE) && !is_accessor(&method.name)
}

fn bind_strike(cast: &Cast, blows: &[&Blow], roles: &mut Roles) -> Option<Method> {
    let base = cast.player(Part::Character).ok()?.class.id;
    let mut methods = open_methods(&cast.outline, base);
    methods.retain(|it| takes_a_target(it));
    // Of several overloads, the one that takes anybody.
    methods.sort_by_key(|it| target_class(it) != Some(base));
    let score = |method: &&Method| {
        let overrides = |it: &&Player| it.class.methods.iter().any(|it| it.overrides.contains(&method.id));
        let hits = blows.iter().filter(|blow| blow.method.name == method.name).count();
        4 * hits + worth(3, is_named_strike(method)) + cast.players().filter(overrides).count()
    };
    roles.fill(strike_role(), &methods, |it| cast.outline.label(it), || best(&methods, score)).cloned()
}

/// Each class's trial is a vote, so that one wrong formula misleads nobody.
fn bind_points(model: &Mould, blows: &[&Blow], roles: &mut Roles) -> Tried<[Slot; 3]> {
    let all: Vec<Slot> = model.numbers().map(|(index, dial)| (index, dial.clone())).collect();
    let mut taken = Vec::new();
    let mut bind = |(id, title): (&'static str, Words), stems: Stems, keys: fn(&Blow) -> &[String]| {
        let score = |(index, dial): &Slot| {
            let votes = blows.iter().filter(|blow| keys(blow).contains(&dial.key)).count();
            worth(2 * votes + worth(3, dial.suggests(stems)), !taken.contains(index))
        };
        let label = |(_, dial): &Slot| format!("{}.{}", model.constructor.name, dial.key);
        let chosen = roles.fill((id, title.clone()), &all, label, || best(&all, score));
        let chosen = chosen.filter(|(index, _)| !taken.contains(index));
        taken.extend(chosen.as_ref().map(|(index, _)| *index));
        chosen.ok_or_else(|| Miss::not_found(id, title))
    };
    let life = bind(("life", words("a vida", "the life")), hints::LIFE, |it| std::slice::from_ref(&it.life));
    let defense = bind(("defense", words("a defesa", "the defense")), hints::DEFENSE, |it| &it.lowerers);
    let attack = bind(("attack", words("o ataque", "the attack")), hints::ATTACK, |it| &it.raisers);
    Ok([life?, attack?, defense?])
}

/// Where a class takes the three points. Landing in the right fields decides, unless its parameters are in an order
/// of their own and are named otherwise: then they were passed on wrongly, and the verdict must show it.
fn find_points(model: &[Slot; 3], mould: &Mould, descends: bool) -> Tried<[usize; 3]> {
    let find = |fits: &dyn Fn(&Slot, usize, &Dial) -> bool| {
        let [life, attack, defense] = model.each_ref().map(|slot| {
            let fitting = mould.numbers().filter(|(index, dial)| fits(slot, *index, dial));
            fitting.min_by_key(|(_, dial)| dial.feeds.len()).map(|(index, _)| index)
        });
        Some([life?, attack?, defense?]).filter(|_| life != attack && attack != defense && life != defense)
    };
    let landed = find(&|(_, wanted), _, dial| dial.key == wanted.key);
    let placed = find(&|(position, _), index, _| index == *position).filter(|_| descends);
    let named =
        find(&|(_, wanted), _, dial| dial.name == wanted.name && dial.is_given() == wanted.is_given());
    let found = landed.filter(|_| landed == placed).or(named).or(landed);
    // Failing both, a subclass is taken to keep the order of its parent.
    let is_given =
        |points: &[usize; 3]| points.iter().all(|it| mould.dials.get(*it).is_some_and(Dial::is_given));
    found.or(placed.filter(is_given)).ok_or_else(|| {
        let class = &mould.constructor.name;
        let what = crate::say!(
            "como `{class}` recebe vida, ataque e defesa",
            "how `{class}` is given life, attack and defense"
        );
        Miss::not_found("", what)
    })
}
