//! Our arena on the student's characters. Anyone may act at any time.

use super::examination::Examination;
use super::ring::{Entrant, Ring, Step};
use super::rules::{Part, rules_in};
use super::telling::{Mishap, attack_requirement};
use crate::domain::arena::{Action, Arena};
use crate::exercise::Rulebook;
use crate::grade::play::{ArenaScene, Departure, FighterScene, Gauge, Live, Scene, Turn};
use crate::grade::report::{Corrections, Evidence};
use crate::grade::subject::Program;
use crate::grade::trial::{Miss, Roles};
use crate::grade::words::{Words, words};
use crate::say;
use crate::shell::Game;
use crate::shell::games::arena::ArenaCommand;

/// Every blow among them gets through, even a shield.
const CAST: [(Part, &str, [i64; 4]); 4] = [
    (Part::Thief, "Ladino", [90, 18, 4, 0]),
    (Part::Mage, "Mago", [70, 7, 3, 9]),
    (Part::Warrior, "Guerreiro", [100, 16, 6, 5]),
    (Part::Character, "Aldeão", [60, 13, 2, 0]),
];

pub fn play(rules: &Rulebook, program: &Program, corrections: &Corrections) -> Result<Box<dyn Live>, Words> {
    let exam = Examination::of(program, rules_in(rules), &mut Roles::new(corrections));
    let ring = Ring { allows_a_ceiling: exam.passes("heal"), ..exam.empty.clone() };
    let mut session = Session { program: program.clone(), exam, ring };
    let refusals: Vec<Words> =
        CAST.into_iter().filter_map(|(part, name, numbers)| session.add(part, name, numbers).err()).collect();
    match refusals.into_iter().next_back().filter(|_| session.ring.entrants.is_empty()) {
        Some(why) => Err(why),
        None => Ok(Box::new(session)),
    }
}

struct Session {
    program: Program,
    exam: Examination,
    ring: Ring,
}

impl Live for Session {
    fn look(&mut self) -> Turn {
        self.turn(0)
    }

    fn act(&mut self, command: &str) -> Result<Turn, Words> {
        let unplayable = || {
            words("Este comando não é jogado com o seu código.", "This command is not played on your code.")
        };
        let command =
            Arena::default().parse(&mut crate::shell::Words::new(command)).map_err(|_| unplayable())?;
        let earlier = self.ring.driver.steps().len();
        match &command {
            ArenaCommand::Attack(actor, target) => {
                return self.play(actor, Action::Attack(self.place_of(target)?));
            }
            ArenaCommand::Heal(actor, target) => {
                return self.play(actor, Action::Heal(self.place_of(target)?));
            }
            ArenaCommand::Stance(actor) => return self.play(actor, Action::SwitchStance),
            ArenaCommand::Show => return Ok(self.look()),
            ArenaCommand::Add(part, name, numbers) => self.add(*part, name, *numbers)?,
            ArenaCommand::Remove(name) => _ = self.ring.entrants.remove(self.place_of(name)?),
            ArenaCommand::Init => self.ring.entrants.clear(),
            _ => return Err(unplayable()),
        }
        Ok(self.turn(earlier))
    }
}

impl Session {
    fn place_of(&self, name: &str) -> Result<usize, Words> {
        let place = self.ring.entrants.iter().position(|it| it.name == name);
        place.ok_or_else(|| say!("Ninguém se chama {name}.", "Nobody is called {name}."))
    }

    fn add(&mut self, part: Part, name: &str, numbers: [i64; 4]) -> Result<(), Words> {
        if self.place_of(name).is_ok() {
            return Err(say!("Alguém já se chama {name}.", "Somebody is already called {name}."));
        } else if self.ring.entrants.len() >= Arena::MAX_FIGHTERS {
            return Err(words("A arena está cheia.", "The arena is full."));
        }
        let mut ring = self.ring.clone();
        self.exam.recipe(part).and_then(|recipe| ring.admit(recipe, name, numbers)).map_err(Miss::words)?;
        self.ring = ring;
        Ok(())
    }

    fn play(&mut self, name: &str, action: Action) -> Result<Turn, Words> {
        let (actor, mut ring) = (self.place_of(name)?, self.ring.clone());
        let (step, earlier) = (Step::Act(actor, action), ring.driver.steps().len());
        let sheet = ring.entrant(actor).map_err(Miss::words)?.sheet;
        let id = match action {
            Action::Heal(_) if sheet.part != Part::Mage => {
                return Err(words("Só o mago cura.", "Only the mage heals."));
            }
            Action::SwitchStance if sheet.part != Part::Warrior => {
                return Err(words("Só o guerreiro tem posição.", "Only the warrior has a stance."));
            }
            Action::Attack(target) if target == actor => {
                return Err(words("Ninguém ataca a si mesmo.", "Nobody attacks themselves."));
            }
            Action::Heal(_) => "heal",
            Action::SwitchStance => "stance",
            Action::Attack(target) => self.answerable(sheet.part, target),
        };
        let deed = ring.perform(step).map_err(Miss::words)?;
        self.ring = ring;
        let mut expected = self.scene();
        match (action, deed.expected) {
            (Action::Attack(target) | Action::Heal(target), Some(life)) => {
                expected.fighters.get_mut(target).into_iter().for_each(|it| it.life.value = life);
            }
            (Action::SwitchStance, _) => {
                expected
                    .fighters
                    .get_mut(actor)
                    .into_iter()
                    .for_each(|it| it.is_defending = !sheet.is_defending);
            }
            _ => {}
        }
        let mishap = deed.fault.map(|fault| Mishap { ring: self.ring.clone(), step, fault });
        let departures = mishap.iter().map(|it| self.departure(it, id)).collect();
        Ok(Turn { output: deed.said, expected: Scene::Arena(expected), departures, ..self.turn(earlier) })
    }

    /// Where an attack that is right by itself goes wrong, a stance is the cause.
    fn answerable(&self, attacker: Part, target: usize) -> &'static str {
        let (own, is_warrior) = (attack_requirement(attacker), |part| part == Part::Warrior);
        let involves_one =
            is_warrior(attacker) || self.ring.entrant(target).is_ok_and(|it| is_warrior(it.sheet.part));
        if involves_one && self.exam.passes(own) { "stance" } else { own }
    }

    fn departure(&self, mishap: &Mishap, id: &str) -> Departure {
        let Evidence { expected, actual, place, .. } = mishap.evidence(&self.program, id);
        let part = self.ring.entrant(mishap.subject()).map(|it| it.name.clone()).unwrap_or_default();
        Departure { requirement: id.into(), part, expected, actual, place }
    }

    fn scene(&self) -> ArenaScene {
        let fighter = |Entrant { name, recipe, sheet, first_life, .. }: &Entrant| FighterScene {
            name: name.clone(),
            kind: sheet.part.word().into(),
            class: recipe.mould.constructor.name.clone(),
            life: Gauge { value: sheet.life, max: *first_life },
            attack: sheet.attack,
            defense: sheet.defense,
            extra: sheet.part.has_extra().then_some(sheet.extra),
            is_defending: sheet.is_defending,
        };
        ArenaScene { fighters: self.ring.entrants.iter().map(fighter).collect() }
    }

    /// With nothing amiss, and the calls that came after so many.
    fn turn(&self, earlier: usize) -> Turn {
        Turn {
            calls: self.ring.driver.steps().into_iter().skip(earlier).collect(),
            output: String::new(),
            actual: Scene::Arena(self.scene()),
            expected: Scene::Arena(self.scene()),
            departures: Vec::new(),
            replay: self.ring.driver.replay(),
        }
    }
}
