//! The pet's commands.

use std::fmt;

use crate::domain::pet::{Death, Edition, Pet, PetError, PetGame};
use crate::shell::{Field, Game, GameKind, Outcome, Refusal, Text, Usage, Words, text};

/// A command of the pet game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PetCommand {
    /// The maxima of energy, satiety (none in the two-gauge edition) and cleanliness.
    Init(i32, Option<i32>, i32),
    Play,
    Eat,
    Clean,
    /// The same bath, by the only word that the two-gauge edition's programs know.
    Shower,
    Sleep,
    Show,
}

/// A change, as the pet before and after it.
#[derive(Debug, Clone)]
pub struct PetEvent {
    pub command: PetCommand,
    pub before: Pet,
    pub after: Pet,
}

impl PetCommand {
    /// The `init` that gives this pet as it was born.
    pub fn rebirth(pet: &Pet) -> Self {
        let satiety = (pet.edition() == Edition::ThreeGauges).then_some(pet.satiety_max());
        Self::Init(pet.energy_max(), satiety, pet.cleanliness_max())
    }
}

impl fmt::Display for PetCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Init(energy, Some(satiety), cleanliness) => {
                return write!(f, "init {energy} {satiety} {cleanliness}");
            }
            Self::Init(energy, None, cleanliness) => return write!(f, "init {energy} {cleanliness}"),
            Self::Play => "play",
            Self::Eat => "eat",
            Self::Clean => "clean",
            Self::Shower => "shower",
            Self::Sleep => "sleep",
            Self::Show => "show",
        })
    }
}

impl Game for PetGame {
    const KIND: GameKind = GameKind::Pet;
    const DEFAULT_INIT: &'static str = "init 20 10 15";
    const USAGE: &'static [Usage] = &[
        Usage::new(
            "init E S L",
            "novo pet: máximos de energia, saciedade e limpeza",
            "new pet: maxima of energy, satiety and cleanliness",
        ),
        Usage::new(
            "init E L",
            "novo pet sem saciedade nem diamantes",
            "new pet with no satiety and no diamonds",
        ),
        Usage::new("play", "brinca", "plays"),
        Usage::new("eat", "come", "eats"),
        Usage::new("clean", "toma banho", "bathes"),
        Usage::new("shower", "o mesmo que clean", "the same as clean"),
        Usage::new("sleep", "dorme", "sleeps"),
        Usage::new(
            "show",
            "mostra energia, saciedade, limpeza, diamantes e idade",
            "shows energy, satiety, cleanliness, diamonds and age",
        ),
    ];

    type Command = PetCommand;
    type Event = PetEvent;

    fn parse(&self, words: &mut Words) -> Result<PetCommand, Refusal> {
        Ok(match words.command() {
            "init" => {
                let has_satiety = words.left() != 2;
                let mut maximum = |field| words.field(field, Words::integer);
                let energy = maximum(Field::Energy)?;
                let satiety = has_satiety.then(|| maximum(Field::Satiety)).transpose()?;
                PetCommand::Init(energy, satiety, maximum(Field::Cleanliness)?)
            }
            "play" => PetCommand::Play,
            "eat" if self.pet().edition() == Edition::TwoGauges => {
                return Err(refusal(PetError::DoesNotEat, self.pet()));
            }
            "eat" => PetCommand::Eat,
            "clean" => PetCommand::Clean,
            "shower" => PetCommand::Shower,
            "sleep" => PetCommand::Sleep,
            "show" => PetCommand::Show,
            other => return Err(Refusal::unknown(other)),
        })
    }

    fn apply(&mut self, &command: &PetCommand) -> Result<Outcome<Self>, Refusal> {
        let before = self.pet().clone();
        let result = match command {
            PetCommand::Init(energy, Some(satiety), cleanliness) => {
                Pet::new(energy, satiety, cleanliness).map(|pet| self.start(pet))
            }
            PetCommand::Init(energy, None, cleanliness) => {
                Pet::with_two_gauges(energy, cleanliness).map(|pet| self.start(pet))
            }
            PetCommand::Play => self.play(),
            PetCommand::Eat => self.eat(),
            PetCommand::Clean | PetCommand::Shower => self.shower(),
            PetCommand::Sleep => self.sleep(),
            PetCommand::Show => return Ok(Outcome::Answered(vec![show(&before)])),
        };
        result.map_err(|error| refusal(error, &before).about_any(bad_maximum(command)))?;
        Ok(Outcome::Changed(command, PetEvent { command, before, after: self.pet().clone() }))
    }

    fn reply(event: &PetEvent) -> Vec<String> {
        let cause = |death| match death {
            Death::Weakness => "fraqueza",
            Death::Hunger => "fome",
            Death::Dirt => "sujeira",
        };
        event
            .after
            .deaths()
            .into_iter()
            .map(|death| format!("fail: pet morreu de {}", cause(death)))
            .collect()
    }

    fn narrate(event: &PetEvent) -> Text {
        let slept = event.after.age() - event.before.age();
        let rule = match (event.command, event.after.edition() == Edition::ThreeGauges) {
            (PetCommand::Init(..) | PetCommand::Show, _) => {
                Text::new("Nasceu um pet, com tudo no máximo.", "A pet is born, with every gauge full.")
            }
            (PetCommand::Play, true) => Text::new(
                "Brincou: energia −2, saciedade −1, limpeza −3, diamante +1, idade +1.",
                "Played: energy −2, satiety −1, cleanliness −3, diamond +1, age +1.",
            ),
            (PetCommand::Play, false) => Text::new(
                "Brincou: energia −2, limpeza −3, idade +1.",
                "Played: energy −2, cleanliness −3, age +1.",
            ),
            (PetCommand::Eat, _) => Text::new(
                "Comeu: energia −1, saciedade +4 (até o máximo), limpeza −2, idade +1.",
                "Ate: energy −1, satiety +4 (up to its maximum), cleanliness −2, age +1.",
            ),
            (PetCommand::Clean | PetCommand::Shower, true) => Text::new(
                "Tomou banho: energia −3, saciedade −1, limpeza no máximo, idade +2.",
                "Bathed: energy −3, satiety −1, cleanliness full, age +2.",
            ),
            (PetCommand::Clean | PetCommand::Shower, false) => Text::new(
                "Tomou banho: energia −3, limpeza no máximo, idade +2.",
                "Bathed: energy −3, cleanliness full, age +2.",
            ),
            (PetCommand::Sleep, true) => text!(
                "Dormiu: energia no máximo, saciedade −1, idade +{slept} (a energia recuperada).",
                "Slept: energy full, satiety −1, age +{slept} (the energy regained)."
            ),
            (PetCommand::Sleep, false) => text!(
                "Dormiu: energia no máximo, idade +{slept} (a energia recuperada).",
                "Slept: energy full, age +{slept} (the energy regained)."
            ),
        };
        event.after.deaths().into_iter().fold(rule, |told, death| {
            told.then(&match death {
                Death::Weakness => {
                    Text::new("Com energia 0, morreu de fraqueza.", "At 0 energy, it died of weakness.")
                }
                Death::Hunger => {
                    Text::new("Com saciedade 0, morreu de fome.", "At 0 satiety, it died of hunger.")
                }
                Death::Dirt => {
                    Text::new("Com limpeza 0, morreu de sujeira.", "At 0 cleanliness, it died of dirt.")
                }
            })
        })
    }
}

fn bad_maximum(command: PetCommand) -> Option<Field> {
    let PetCommand::Init(energy, satiety, cleanliness) = command else { return None };
    [(Field::Energy, Some(energy)), (Field::Satiety, satiety), (Field::Cleanliness, Some(cleanliness))]
        .into_iter()
        .find_map(|(field, maximum)| (!Pet::MAXIMA.contains(&maximum?)).then_some(field))
}

fn show(pet: &Pet) -> String {
    let energy = format!("E:{}/{}", pet.energy(), pet.energy_max());
    let cleanliness = format!("L:{}/{}", pet.cleanliness(), pet.cleanliness_max());
    match pet.edition() {
        Edition::ThreeGauges => format!(
            "{energy}, S:{}/{}, {cleanliness}, D:{}, I:{}",
            pet.satiety(),
            pet.satiety_max(),
            pet.diamonds(),
            pet.age()
        ),
        Edition::TwoGauges => format!("{energy}, {cleanliness}, I:{}", pet.age()),
    }
}

fn refusal(error: PetError, pet: &Pet) -> Refusal {
    let (lost, needed) = (pet.energy_max() - pet.energy(), Pet::SLEEPY_AFTER);
    match error {
        PetError::InvalidMaximum => Refusal::argument(Text::new(
            "Cada máximo vai de 1 a 1.000.000.",
            "Each maximum is from 1 to 1,000,000.",
        )),
        PetError::Dead => Refusal::new(
            "pet esta morto",
            Text::new(
                "O pet morreu e não faz mais nada. Desfaça, ou crie outro.",
                "The pet is dead and does nothing more. Undo, or make another.",
            ),
        ),
        PetError::NotSleepy => Refusal::new(
            "nao esta com sono",
            text!(
                "Sem sono: precisa ter perdido {needed} de energia, e perdeu {lost}.",
                "Not sleepy: it must have lost {needed} energy, and has lost {lost}."
            ),
        ),
        PetError::DoesNotEat => Refusal::new(
            Refusal::UNKNOWN,
            Text::new(
                "O pet de dois níveis não tem saciedade e não come.",
                "The two-gauge pet has no satiety and does not eat.",
            ),
        ),
    }
}
