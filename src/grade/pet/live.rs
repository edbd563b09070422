//! The pet's scene, run by a student's classes.

use super::binding::Pet;
use super::birth::{INIT, defects};
use super::conduct::{Conduct, stop};
use super::faults::{Fault, Flaw};
use super::hearing::told;
use super::roles::{no_pet, not_found};
use super::telling::contrast;
use super::vitals::{Action, Maxima, Stat, USUAL, Vitals, maxima};
use crate::domain::pet::{Edition, PetGame};
use crate::grade::play::{Departure, Gauge, Live, PetScene, Scene, Turn};
use crate::grade::subject::Program;
use crate::grade::words::{Words, words};
use crate::shell::games::pet::PetCommand;
use crate::shell::{self, Game, Language};

pub struct LivePet {
    program: Program,
    conduct: Conduct,
    pet: Pet,
    /// The maxima that were asked for, until the pet's first action.
    newborn: Option<Maxima>,
    is_over: bool,
}

impl LivePet {
    pub fn start(program: &Program, conduct: Conduct) -> Result<Self, Words> {
        let pet = conduct.binding.birth(USUAL).ok_or_else(no_pet)?;
        Ok(Self { program: program.clone(), conduct, pet, newborn: Some(USUAL), is_over: false })
    }

    fn scene(&self, vitals: &Vitals) -> Scene {
        let gauge = |stat| Gauge { value: vitals.values[stat], max: vitals.maxima[stat] };
        let count = |stat| self.conduct.binding.layout[stat].map(|_| vitals.values[stat]);
        Scene::Pet(PetScene {
            energy: gauge(Stat::Energy),
            satiety: (vitals.edition == Edition::ThreeGauges).then(|| gauge(Stat::Satiety)),
            cleanliness: gauge(Stat::Cleanliness),
            diamonds: count(Stat::Diamonds),
            age: count(Stat::Age),
            is_alive: !vitals.is_dead(),
        })
    }

    fn turn(
        &self,
        calls: Vec<String>,
        output: String,
        expected: &Vitals,
        departures: Vec<Departure>,
    ) -> Turn {
        let (actual, expected) = (self.scene(&self.pet.vitals), self.scene(expected));
        Turn { calls, output, actual, expected, departures, replay: self.pet.life.driver.replay() }
    }

    fn begin(&mut self, maxima: Maxima) -> Result<Turn, Words> {
        self.pet = self.conduct.binding.birth(maxima).ok_or_else(no_pet)?;
        (self.newborn, self.is_over) = (Some(maxima), false);
        Ok(self.look())
    }

    fn perform(&mut self, action: Action) -> Result<Turn, Words> {
        let Conduct { binding, habits, .. } = &self.conduct;
        if self.is_over {
            return Err(words(
                "O programa terminou. Crie outro pet.",
                "The program has ended. Make another pet.",
            ));
        } else if Action::of(binding.edition).all(|known| known != action) {
            return Err(words("O pet de dois níveis não come.", "The two-gauge pet does not eat."));
        }
        binding.move_for(action).ok_or_else(|| not_found([action.name()]))?;
        let mut after = self.pet.clone();
        let trial = binding.act(&mut after, action).map_err(|end| stop(&end))?;
        let departure = |Fault { requirement, flaw }| {
            let (expected, actual) = contrast(flaw, &trial, &habits.ear);
            let part = if let Flaw::Wrong(stat) | Flaw::OutOfRange(stat) = flaw { stat.id() } else { "" };
            let place = self.conduct.place(&self.program, &self.pet, &trial, flaw);
            Departure { requirement: requirement.into(), part: part.into(), expected, actual, place }
        };
        let faults = habits.faults(binding, &trial).into_iter();
        let departures =
            faults.filter(|it| !self.conduct.is_in_doubt(it.flaw, &after, &trial)).map(departure).collect();
        let calls = after.life.driver.steps().pop().into_iter().collect();
        // A menu is printed anew after each action, and would bury its message.
        let output =
            if binding.door.layer.is_typed() { habits.ear.quote(&trial.ran) } else { told(&trial.ran) };
        (self.is_over, self.newborn, self.pet) = (!binding.goes_on(&trial), None, after);
        Ok(self.turn(calls, output, &trial.expected.unwrap_or(trial.before), departures))
    }
}

impl Live for LivePet {
    fn look(&mut self) -> Turn {
        let (binding, vitals) = (&self.conduct.binding, self.pet.vitals);
        let Some(asked) = self.newborn else {
            return self.turn(Vec::new(), String::new(), &vitals, Vec::new());
        };
        let departures =
            defects(&self.program, binding, &self.pet, asked).into_iter().map(|defect| Departure {
                requirement: INIT.into(),
                part: defect.stat.map_or("", Stat::id).into(),
                expected: defect.expected,
                actual: defect.actual,
                place: defect.place,
            });
        let expected = binding.expected_newborn(&self.pet, asked);
        self.turn(self.pet.life.driver.steps(), String::new(), &expected, departures.collect())
    }

    fn act(&mut self, command: &str) -> Result<Turn, Words> {
        let why =
            |it: shell::Refusal| words(it.why().get(Language::Portuguese), it.why().get(Language::English));
        match parse(command).map_err(why)? {
            PetCommand::Init(energy, satiety, cleanliness) => {
                let satiety = satiety.map_or(USUAL[Stat::Satiety], i64::from);
                self.begin(maxima(energy.into(), satiety, cleanliness.into()))
            }
            PetCommand::Play => self.perform(Action::Play),
            PetCommand::Eat => self.perform(Action::Eat),
            PetCommand::Clean | PetCommand::Shower => self.perform(Action::Clean),
            PetCommand::Sleep => self.perform(Action::Sleep),
            PetCommand::Show => Ok(self.look()),
        }
    }
}

/// Our own game knows which commands and which maxima are valid.
fn parse(line: &str) -> Result<PetCommand, shell::Refusal> {
    let (mut game, mut words) = (PetGame::default(), shell::Words::new(line));
    let command = game.parse(&mut words)?;
    words.finish()?;
    if let PetCommand::Init(..) = command {
        game.apply(&command)?;
    }
    Ok(command)
}
