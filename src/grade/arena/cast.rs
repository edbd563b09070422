//! Which class plays which part.

use std::cmp::Reverse;
use std::rc::Rc;

use super::hints::{self, Stems, suggests, worth};
use super::rules::Part;
use super::survey::{Survey, open_methods, takes_a_target};
use crate::grade::report::explain;
use crate::grade::subject::{Class, ClassId, Field, Kind, Outline, Program};
use crate::grade::trial::{Miss, Roles, Tried};
use crate::grade::words::{Words, words};
use crate::workshop::protocol::ClassKind;

const MOST_CLASSES: usize = 24;
const SUBCLASSES: [Part; 3] = [Part::Thief, Part::Mage, Part::Warrior];

/// A class, and how it did in trials.
pub struct Player {
    pub class: Class,
    pub survey: Survey,
}

pub struct Cast<'a> {
    pub program: &'a Program,
    pub outline: Rc<Outline>,
    players: Vec<(Part, Rc<Player>)>,
}

/// The id of a part's role, and its title.
pub fn role_of(part: Part) -> (&'static str, Words) {
    match part {
        Part::Character => ("character", words("a classe base", "the base class")),
        Part::Thief => ("thief", words("o ladrão", "the thief")),
        Part::Mage => ("mage", words("o mago", "the mage")),
        Part::Warrior => ("warrior", words("o guerreiro", "the warrior")),
    }
}

fn stems_of(part: Part) -> Stems {
    match part {
        Part::Character => hints::BASE,
        Part::Thief => hints::THIEF,
        Part::Mage => hints::MAGE,
        Part::Warrior => hints::WARRIOR,
    }
}

impl Player {
    fn is_named_for(&self, part: Part) -> bool {
        suggests(&self.class.name, stems_of(part))
    }

    fn dial_count(&self) -> usize {
        self.survey.mould.as_ref().map_or(0, |mould| mould.dials.len())
    }

    fn damage(&self) -> i64 {
        self.survey.blow.as_ref().map_or(0, |blow| blow.damage)
    }
}

impl<'a> Cast<'a> {
    pub fn of(program: &'a Program, roles: &mut Roles) -> Self {
        let outline = Rc::clone(program.start().outline());
        let is_class = |it: &&Class| matches!(it.kind, ClassKind::Class | ClassKind::Abstract);
        let mut classes: Vec<&Class> = outline.classes.iter().filter(is_class).collect();
        // A whole course's folder may have been handed in.
        let is_named = |it: &Class| Part::ALL.iter().any(|part| suggests(&it.name, stems_of(*part)));
        let has_kin = |it: &Class| {
            it.parent.is_some() || outline.classes.iter().any(|other| other.parent == Some(it.id))
        };
        classes.sort_by_key(|it| (!is_named(it), !has_kin(it)));
        let player =
            |class: &Class| Rc::new(Player { class: class.clone(), survey: Survey::of(program, class) });
        let all: Vec<Rc<Player>> = classes.into_iter().take(MOST_CLASSES).map(player).collect();
        let mut cast = Self { program, outline, players: Vec::new() };
        let mut fill = |cast: &mut Self, part: Part, pick: Option<Rc<Player>>| {
            let chosen = roles.fill(role_of(part), &all, |it| it.class.name.clone(), || pick);
            cast.players.extend(chosen.map(|player| (part, player)));
        };
        let base = cast.likeliest_base(&all);
        fill(&mut cast, Part::Character, base);
        let picks = cast.likeliest_subclasses(&all);
        for part in SUBCLASSES {
            fill(&mut cast, part, picks.iter().find(|(it, _)| *it == part).map(|(_, it)| Rc::clone(it)));
        }
        cast
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().map(|(_, player)| &**player)
    }

    pub fn player(&self, part: Part) -> Tried<&Player> {
        let found = self.players.iter().find(|(it, _)| *it == part).map(|(_, player)| &**player);
        found.ok_or_else(|| {
            let (role, title) = role_of(part);
            // A class that is missing because it does not compile is best told by its error.
            let problems = &self.program.problems;
            let problem =
                problems.iter().find(|it| suggests(&it.place.path, stems_of(part))).or(problems.first());
            problem.map_or_else(|| Miss::not_found(role, title), |it| Miss::Unknown(explain(it), role))
        })
    }

    /// Whether it extends the base class. One of two versions of that class is as good as the other.
    pub fn descends(&self, class: ClassId) -> bool {
        let mut above = self.outline.ancestry(class).skip(1);
        self.player(Part::Character).is_ok_and(|base| above.any(|it| it.name == base.class.name))
    }

    /// The instance fields that a class adds to the base's.
    pub fn added_fields(&self, class: ClassId) -> Vec<&Field> {
        let base = self.player(Part::Character).map(|it| it.class.id).ok();
        let shared: Vec<&str> =
            base.into_iter().flat_map(|it| self.outline.fields_of(it)).map(|it| &*it.name).collect();
        self.outline.fields_of(class).filter(|it| !it.is_static && !shared.contains(&&*it.name)).collect()
    }

    fn likeliest_base(&self, all: &[Rc<Player>]) -> Option<Rc<Player>> {
        let score = |base: &Player| {
            let family: Vec<_> =
                all.iter().filter(|it| self.outline.is_a(it.class.id, base.class.id)).collect();
            let fights = family.iter().any(|it| it.survey.blow.is_some());
            let has_named = family.iter().any(|it| Part::ALL.iter().any(|part| it.is_named_for(*part)));
            let is_lone_subclass = family.len() == 1 && SUBCLASSES.iter().any(|it| base.is_named_for(*it));
            let has_fields = self.outline.fields_of(base.class.id).next().is_some();
            let merit =
                2 * family.len().min(4) + worth(6, fights) + worth(3, base.is_named_for(Part::Character));
            worth(merit + usize::from(has_fields), (fights || has_named) && !is_lone_subclass)
        };
        // Where nothing extends anything, the plainest of the fighters is the base.
        let ranked = all.iter().filter(|it| score(it) > 0);
        ranked.min_by_key(|it| (Reverse(score(it)), it.dial_count(), it.damage())).cloned()
    }

    /// The best match of a part and a class is made first, then the best of the rest.
    fn likeliest_subclasses(&self, all: &[Rc<Player>]) -> Vec<(Part, Rc<Player>)> {
        let base = self.player(Part::Character).ok();
        let others = all.iter().filter(|it| base.is_none_or(|base| base.class.id != it.class.id));
        let mut matches: Vec<_> =
            others.flat_map(|it| SUBCLASSES.map(|part| (self.fit(part, it), part, it))).collect();
        matches.sort_by_key(|(fit, _, player)| Reverse((*fit, player.damage())));
        let mut picks: Vec<(Part, Rc<Player>)> = Vec::new();
        for (_, part, player) in matches.into_iter().filter(|(fit, ..)| *fit > 0) {
            if picks.iter().all(|(taken, other)| *taken != part && other.class.id != player.class.id) {
                picks.push((part, Rc::clone(player)));
            }
        }
        picks
    }

    fn fit(&self, part: Part, player: &Player) -> usize {
        let (Survey { blow, heals, shifts, .. }, id) = (&player.survey, player.class.id);
        let base = self.player(Part::Character).ok();
        let is_child = base.is_some_and(|base| self.outline.is_a(id, base.class.id));
        let shares_a_blow = open_methods(&self.outline, id).into_iter().any(|own| {
            takes_a_target(own)
                && base.is_some_and(|it| it.class.methods.iter().any(|it| it.name == own.name))
        });
        let added = self.added_fields(id);
        let has_state = added.iter().any(|it| !matches!(it.kind, Kind::Int | Kind::Real | Kind::Any));
        let is_boosted = blow.as_ref().is_some_and(|blow| blow.raisers.len() > 1);
        let signs = match part {
            Part::Mage => worth(3, is_boosted) + worth(3, *heals) + worth(1, added.len() == 1),
            Part::Warrior => worth(3, *shifts) + worth(2, has_state) + worth(2, added.len() > 1),
            _ => worth(2, added.is_empty()) + worth(1, !is_boosted && !heals && !shifts),
        };
        let is_another = SUBCLASSES.iter().any(|other| *other != part && player.is_named_for(*other));
        let is_plausible = (is_child || (base.is_some() && blow.is_some()) || shares_a_blow) && !is_another;
        let merit = worth(8, player.is_named_for(part)) + worth(signs, is_plausible);
        worth(merit + worth(4, is_child), merit > 0 && player.class.kind == ClassKind::Class)
    }
}
