//! Whether `setPosicao` and the four directions change the position rightly.

use super::compass::{DIRECTIONS, direction_words};
use super::mover::{Mover, Stage, Way};
use super::size::{Cell, Size};
use super::source::{Token, method_around};
use super::steering::{Search, Steering, shift_of};
use super::trial::{Miss, Tried, code, returned};
use crate::domain::map::Direction;
use crate::grade::search::{Dice, shrink};
use crate::grade::subject::{End, Language};
use crate::grade::words::{Words, words};
use crate::say;
use crate::workshop::protocol::Place;

const WALKS: u64 = 4;
const STEPS_IN_A_WALK: usize = 30;

#[derive(Clone, Copy)]
enum Step {
    Put(Cell),
    Go(Direction),
}

pub struct Movement<'a> {
    pub search: &'a Search<'a>,
    pub grows_upwards: bool,
}

impl Movement<'_> {
    pub fn judge(&self, steering: &Tried<Steering>) -> Tried<Words> {
        let alone = self.search.stage(false)?;
        let placing = [(2, 1), (1, 2), (0, 0), (2, 2)].map(Step::Put);
        let placed = self.shortest(&alone, None, placing.to_vec());
        if let Err(Miss::Wrong(_)) = placed {
            placed.clone()?;
        }
        let steering = steering.as_ref().map_err(Miss::clone)?;
        self.check_words(steering)?;
        placed?;
        // A menu may interrupt a walk with questions of its own.
        for seed in (0..WALKS).filter(|_| !matches!(steering.mover, Mover::Menu(_))) {
            self.shortest(&steering.stage, Some(steering), self.random_walk(seed))?;
        }
        let used = DIRECTIONS.iter().filter_map(|way| steering.heading_for(*way, self.grows_upwards));
        let used = used.map(|heading| code(&heading.way.word)).collect::<Vec<_>>().join(", ");
        Ok(say!(
            "O treinador foi posto em várias casas e andou com {used}.",
            "The trainer was put on several cells, and walked with {used}."
        ))
    }

    /// Each word that names a direction goes there, and each direction has a word.
    fn check_words(&self, steering: &Steering) -> Tried<()> {
        for heading in steering.headings.iter().filter(|it| it.shift != (0, 0)) {
            let Some(direction) = heading.meaning else { continue };
            if (heading.shift.0.signum(), heading.shift.1.signum()) != shift_of(direction, self.grows_upwards)
            {
                self.go(&mut heading.start.clone(), &heading.way, direction)?;
            }
        }
        for direction in DIRECTIONS {
            let heading = steering.heading_for(direction, self.grows_upwards);
            if heading.is_some_and(|it| it.shift == shift_of(direction, self.grows_upwards)) {
                continue;
            }
            let Words { pt, en } = direction_words(direction);
            let why = say!("Não foi possível andar {pt}.", "Could not walk {en}.");
            let is_own = steering.mover.method().is_none_or(|it| it.owner == self.search.trainer.class);
            // Behind a menu or a game, something else may stand in the way.
            let may_be_blocked =
                matches!(steering.mover, Mover::Menu(_)) || (!is_own && steering.reach() < 3);
            // JavaScript does not say what a method takes, so ours may be the wrong arguments.
            let is_guess = self.search.cast.outline.language == Language::JavaScript && steering.reach() == 0;
            if may_be_blocked || is_guess || self.is_hemmed_in(&steering.stage) {
                return Err(Miss::Unknown(why, "mover"));
            }
            if let Some(heading) = heading {
                self.go(&mut heading.start.clone(), &heading.way, direction)?;
            }
            return Err(self.no_word_for(steering, direction).unwrap_or(Miss::Unknown(why, "mover")));
        }
        Ok(())
    }

    /// Whether the mover's own map refuses a cell where the words were tried, for which `position` answers.
    fn is_hemmed_in(&self, stage: &Stage) -> bool {
        self.search.atlas.zip(stage.map).is_some_and(|(atlas, map)| {
            let mut inner = self.field().cells().filter(|(x, y)| (1..=3).contains(x) && (1..=3).contains(y));
            inner.any(|cell| atlas.allows(&stage.driver, map, cell) == Some(false))
        })
    }

    /// Shown by a word that goes astray, or where another goes too.
    fn no_word_for(&self, steering: &Steering, direction: Direction) -> Option<Miss> {
        let written = || steering.headings.iter().filter(|it| it.way.is_written && it.shift != (0, 0));
        let told = written().map(|it| format!("{} ({:+}, {:+})", code(&it.way.word), it.shift.0, it.shift.1));
        let told = told.take(8).collect::<Vec<_>>().join(", ");
        let Words { pt, en } = direction_words(direction);
        let rule =
            words("O treinador anda nas quatro direções.", "The trainer walks in all four directions.");
        let expected = say!("um jeito de andar {pt}", "a way to walk {en}");
        let actual = say!("só estas mudanças em (x, y): {told}", "only these changes to (x, y): {told}");
        let place =
            steering.mover.method().map_or(&self.search.cast.trainer.as_ref().ok()?.place, |it| &it.place);
        // Digits are guesses, but all of them are tried.
        let is_whole = written().count() > 0 && steering.reach() >= 2;
        let numbers = steering.headings.iter().filter(|it| it.way.word.parse::<u8>().is_ok()).count();
        let actual = if is_whole {
            actual
        } else {
            say!("nenhum número de 0 a 9 leva {pt}", "no number from 0 to 9 leads {en}")
        };
        (is_whole || numbers >= 4).then(|| Miss::written(rule, [expected, actual], place))
    }

    /// Takes a step, and holds it to the rule.
    pub fn go(&self, stage: &mut Stage, way: &Way, direction: Direction) -> Tried<()> {
        let (trainer, before) = (self.search.trainer, stage.driver.clone());
        let (x, y) = trainer.position(&mut stage.driver, stage.trainer)?;
        let why = || words("Não foi possível dar o passo.", "Could not take the step.");
        let (act, ran) = way.take(stage).ok_or_else(|| Miss::Unknown(why(), "mover"))?;
        if ran.end != End::NeedsInput {
            returned(&stage.driver, &ran)?;
        }
        let (across, down) = shift_of(direction, self.grows_upwards);
        let (Words { pt, en }, word) = (direction_words(direction), code(&way.word));
        let (axis, change) = if across == 0 { ("y", down) } else { ("x", across) };
        let rule = say!(
            "{word} anda uma casa {pt}: {axis} muda em {change:+}.",
            "{word} walks one cell {en}: {axis} changes by {change:+}."
        );
        let goal = (x.saturating_add(across), y.saturating_add(down));
        let mut result = trainer.expect(goal, (&before, Some(&act), &mut stage.driver), stage.trainer, rule);
        if let Err(Miss::Wrong(evidence)) = &mut result {
            evidence.place = self.deciding_line(evidence.place.take(), way);
        }
        result
    }

    /// The setter only keeps what it is given, so the line to show is then the one that reads the word.
    fn deciding_line(&self, changing: Option<Place>, way: &Way) -> Option<Place> {
        let (cast, tokens) = (self.search.cast, &self.search.cast.source.tokens);
        let token = tokens.iter().find(|token| Some(token.place()) == changing);
        let method = token.and_then(|token| method_around(cast.outline, token));
        if method.is_some_and(|method| !self.search.trainer.is_setter(method)) {
            return changing;
        }
        let is_in_code = |token: &&Token| method_around(cast.outline, token).is_some();
        let reading =
            tokens.iter().filter(|token| token.text.trim_matches(['"', '\'']) == way.word).find(is_in_code);
        reading.map(Token::place).or(changing)
    }

    /// A square in the map's corner, since a trainer may keep itself inside the map.
    fn field(&self) -> Size {
        let side = self.search.atlas.map_or(3, |it| it.plan.size.width.min(it.plan.size.height).min(5));
        Size::new(side, side)
    }

    fn random_walk(&self, seed: u64) -> Vec<Step> {
        let (mut dice, side) = (Dice::new(seed), self.field().width as usize);
        let step = |count| match DIRECTIONS.get(dice.below(5)) {
            Some(direction) if count > 0 => Step::Go(*direction),
            _ => Step::Put((dice.below(side) as i32, dice.below(side) as i32)),
        };
        (0..STEPS_IN_A_WALK).map(step).collect()
    }

    fn shortest(&self, stage: &Stage, steering: Option<&Steering>, steps: Vec<Step>) -> Tried<()> {
        let walk = |steps: &[Step]| self.walk(stage.clone(), steering, steps);
        match walk(&steps) {
            Err(Miss::Wrong(_)) => walk(&shrink(steps, |steps| matches!(walk(steps), Err(Miss::Wrong(_))))),
            other => other,
        }
    }

    /// Leaves out the steps that the program's own map would refuse.
    fn walk(&self, mut stage: Stage, steering: Option<&Steering>, steps: &[Step]) -> Tried<()> {
        let (trainer, atlas) = (self.search.trainer, self.search.atlas);
        let origin = atlas.map_or(0, |it| it.plan.origin);
        for step in steps {
            let (x, y) = trainer.position(&mut stage.driver, stage.trainer)?;
            let goal = match step {
                Step::Put(cell) => *cell,
                Step::Go(direction) => {
                    let (across, down) = shift_of(*direction, self.grows_upwards);
                    (x.saturating_add(across - origin), y.saturating_add(down - origin))
                }
            };
            let allowed =
                atlas.zip(stage.map).and_then(|(atlas, map)| atlas.allows(&stage.driver, map, goal));
            if !self.field().holds(goal) || allowed == Some(false) {
                continue;
            }
            match (step, steering) {
                (Step::Go(direction), Some(steering)) => {
                    let Some(heading) = steering.heading_for(*direction, self.grows_upwards) else {
                        continue;
                    };
                    self.go(&mut stage, &heading.way, *direction)?;
                }
                _ => trainer.put(
                    &mut stage.driver,
                    (stage.trainer, stage.map.as_slice()),
                    (goal.0 + origin, goal.1 + origin),
                )?,
            }
        }
        Ok(())
    }
}
