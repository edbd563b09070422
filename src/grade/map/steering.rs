//! Finds, by trial, what moves the trainer and which way each of its words goes.

use super::atlas::Atlas;
use super::cast::Cast;
use super::compass::{DIRECTIONS, meaning};
use super::making::{Givens, make};
use super::mover::{Lead, Mover, NONSENSE, Stage, Way};
use super::plan::USUAL;
use super::size::{Cell, Size};
use super::trainer::{Trainer, new_trainer};
use super::trial::{Miss, Roles, Tried, is_named, takes};
use crate::domain::map::Direction;
use crate::grade::subject::{Act, Class, ClassId, End, Kind};
use crate::grade::words::words;

/// On a diagonal, so that a setter cannot pass for a step. One may be by an edge or an obstacle.
const STARTS: [Cell; 3] = [(2, 2), (1, 1), (3, 3)];
/// What a program may ask before its game, and what may come before each direction.
const PRELUDES: [&[&str]; 3] = [&[], &["Ana"], &["Ana", "1"]];
const OPTIONS: [Lead; 4] = [Lead::Nothing, Lead::Option("1"), Lead::Option("2"), Lead::Option("3")];
const MOST_VERBS: usize = 8;
const MOST_STEPS: u64 = 150_000_000;

/// What a word does.
#[derive(Clone)]
pub struct Heading {
    pub way: Way,
    /// How it changes x and y.
    pub shift: Cell,
    pub meaning: Option<Direction>,
    /// Where that was seen.
    pub start: Stage,
}

#[derive(Clone)]
pub struct Steering {
    pub mover: Mover,
    /// Before any step.
    pub stage: Stage,
    pub headings: Vec<Heading>,
}

pub struct Search<'a> {
    pub cast: &'a Cast<'a>,
    pub atlas: Option<&'a Atlas<'a>>,
    pub trainer: &'a Trainer,
}

impl Search<'_> {
    pub fn bind(&self, roles: &mut Roles) -> Tried<Steering> {
        let movers = Mover::all(self.cast, self.trainer.class);
        let is_handouts = |it: &Mover| it.method().is_some_and(|it| is_named(&it.name, &["mover"]));
        let mut found = None::<Steering>;
        let pick = || {
            let limit = self.cast.program.start().steps_spent() + MOST_STEPS;
            let (named, others): (Vec<_>, Vec<_>) = movers.iter().partition(|it| is_handouts(it));
            for mover in named.into_iter().chain(others) {
                // The handout's method is judged as it is, even where another does its work.
                if found.as_ref().is_some_and(|it| {
                    it.reach() == 4 || (is_handouts(&it.mover) && !is_handouts(mover) && it.reach() > 0)
                }) {
                    break;
                }
                let Some(steering) = self.explore(mover, limit) else { continue };
                let least =
                    found.as_ref().map_or(if is_handouts(mover) { 0 } else { 2 }, |it| it.reach().max(1) + 1);
                if steering.reach() >= least {
                    found = Some(steering);
                }
            }
            found.as_ref().map(|it| it.mover.clone())
        };
        let title = words("o que move o treinador", "what moves the trainer");
        let mover = roles.fill(("mover", title.clone()), &movers, |it| it.label(self.cast.outline), pick);
        let corrected = || self.explore(&mover?, self.cast.program.start().steps_spent() + MOST_STEPS);
        found.or_else(corrected).ok_or_else(|| Miss::not_found("mover", title))
    }

    /// A trainer alone, or on a map if `wants_map` or its constructor asks for one.
    pub fn stage(&self, wants_map: bool) -> Tried<Stage> {
        let wants_map = wants_map || self.cast.trainer_knows_the_map();
        let opened =
            self.atlas.filter(|_| wants_map).and_then(|it| it.plan.open(self.cast, it.plan.size).ok());
        let (mut driver, map) =
            opened.map_or_else(|| (self.cast.program.start(), None), |(it, map)| (it, Some(map)));
        let trainer = new_trainer(self.cast, &mut driver, map.as_slice())?;
        Ok(Stage { driver, trainer, map, game: None, spare: 1 })
    }

    /// The objects that the game, or `main`, makes for itself.
    fn game_stage(&self, mover: &Mover, prelude: &[&str]) -> Option<Stage> {
        let mut driver = self.cast.program.start();
        let game = match mover {
            Mover::Menu(None) => None,
            _ => Some(make(&mut driver, self.cast.game.as_ref().ok()?.id, Givens::named("Ana", 10))?),
        };
        let start = match mover {
            Mover::Menu(None) => Some(Act::Main),
            Mover::Menu(Some(method)) => {
                Some(Act::Call { method: method.id, receiver: game, arguments: Vec::new() })
            }
            _ => None,
        };
        for act in start.into_iter().chain(prelude.iter().map(|line| Act::Line((*line).into()))) {
            (driver.run(act).end == End::NeedsInput).then_some(())?;
        }
        let (objects, outline) = (driver.objects(), self.cast.outline);
        let one = |class: ClassId| {
            objects.iter().find(|(_, own)| outline.is_a(*own, class)).map(|(object, _)| *object)
        };
        let map = self.cast.map.as_ref().ok().and_then(|map| one(map.id));
        Some(Stage { trainer: one(self.trainer.class)?, map, game, driver, spare: 1 })
    }

    fn explore(&self, mover: &Mover, limit: u64) -> Option<Steering> {
        let ways = mover.ways(self.cast, self.trainer.class);
        if matches!(mover, Mover::Menu(_)) {
            return self.explore_menu(mover, &ways, limit);
        }
        let owner = mover.method().map(|method| method.owner);
        let is_of = |class: &Tried<&Class>| class.as_ref().is_ok_and(|it| Some(it.id) == owner);
        let stage = match is_of(&self.cast.game) {
            true => self.game_stage(mover, &[])?,
            false => self.stage(is_of(&self.cast.map)).ok()?,
        };
        let by_strides = self.explore_calls(mover, &ways, stage.clone(), limit)?;
        if by_strides.reach() == 4 || mover.method().is_none_or(|it| it.parameters.len() < 2) {
            return Some(by_strides);
        }
        let Size { width, height } = self.atlas.map_or(USUAL, |it| it.plan.size);
        let by_limits = self.explore_calls(mover, &ways, Stage { spare: width.max(height), ..stage }, limit);
        Some(by_limits.filter(|it| it.reach() > by_strides.reach()).unwrap_or(by_strides))
    }

    fn explore_menu(&self, mover: &Mover, ways: &[Way], limit: u64) -> Option<Steering> {
        let is_verb = |word: &&str| word.chars().all(char::is_alphabetic) && meaning(word, &[]).is_none();
        let written = ways.iter().filter(|way| way.is_written).map(|way| way.word.as_str());
        let verbs: Vec<&str> = written.filter(is_verb).take(MOST_VERBS).collect();
        let stages: Vec<Stage> =
            PRELUDES.iter().filter_map(|prelude| self.game_stage(mover, prelude)).collect();
        let named = verbs.iter().flat_map(|verb| [Lead::Verb(verb), Lead::Option(verb)]);
        OPTIONS.into_iter().chain(named).find_map(|lead| {
            let ways: Vec<Way> = ways.iter().map(|way| way.after(lead)).collect();
            let steering =
                |stage: &Stage| Some(Steering::new(mover, self.roam(stage, &ways, limit)?, stage.clone()));
            stages.iter().filter_map(steering).find(|it| it.reach() >= 2)
        })
    }

    fn explore_calls(&self, mover: &Mover, ways: &[Way], stage: Stage, limit: u64) -> Option<Steering> {
        let placed = |cell| {
            let mut start = stage.clone();
            self.trainer
                .put(&mut start.driver, (start.trainer, start.map.as_slice()), cell)
                .ok()
                .map(|()| start)
        };
        let starts: Vec<Stage> = STARTS.into_iter().filter_map(placed).collect();
        if starts.len() < 2 {
            // With no way to place the trainer, a number may as well be a coordinate.
            let takes_numbers =
                mover.method().is_some_and(|it| takes(it, &Kind::Int) > 0 && !is_named(&it.name, &["mover"]));
            return Some(Steering::new(
                mover,
                self.roam(&stage, ways, limit).filter(|_| !takes_numbers)?,
                stage,
            ));
        }
        let heading = |way: &Way| {
            let seen: Vec<_> = starts
                .iter()
                .map(|start| self.shift(start, way).map_or((0, 0), |(shift, _)| shift))
                .collect();
            let is_usual =
                |shift: &Cell| *shift != (0, 0) && seen.iter().filter(|it| *it == shift).count() >= 2;
            let usual = seen.iter().position(is_usual);
            let (shift, start) = (usual.and_then(|at| seen.get(at)), starts.get(usual.unwrap_or(0))?);
            let heading = Heading {
                way: way.clone(),
                shift: shift.copied().unwrap_or_default(),
                meaning: None,
                start: start.clone(),
            };
            Some(heading).filter(|_| stage.driver.steps_spent() < limit)
        };
        Some(Steering::new(mover, ways.iter().map(heading).collect::<Option<_>>()?, stage))
    }

    /// Tries each word where the trainer starts, and again where the first steps lead, away from the edges.
    fn roam(&self, stage: &Stage, ways: &[Way], limit: u64) -> Option<Vec<Heading>> {
        let heading =
            |way: &Way| Heading { way: way.clone(), shift: (0, 0), meaning: None, start: stage.clone() };
        let (mut headings, mut starts): (Vec<Heading>, _) =
            (ways.iter().map(heading).collect(), vec![stage.clone()]);
        for _ in 0..3 {
            let Some(start) = starts.pop() else { break };
            for heading in headings.iter_mut().filter(|it| it.shift == (0, 0)) {
                (stage.driver.steps_spent() < limit).then_some(())?;
                if let Some((shift, after)) = self.shift(&start, &heading.way).filter(|(it, _)| *it != (0, 0))
                {
                    if starts.len() < 2 && shift.0.abs() + shift.1.abs() == 1 {
                        starts.insert(0, after);
                    }
                    (heading.shift, heading.start) = (shift, start.clone());
                }
            }
        }
        Some(headings)
    }

    fn shift(&self, start: &Stage, way: &Way) -> Option<(Cell, Stage)> {
        let mut stage = start.clone();
        let (x, y) = self.trainer.position(&mut stage.driver, stage.trainer).ok()?;
        let (_, ran) = way.take(&mut stage)?;
        matches!(ran.end, End::Returned(_) | End::NeedsInput).then_some(())?;
        let after = self.trainer.position(&mut stage.driver, stage.trainer).ok()?;
        Some(((after.0.checked_sub(x)?.clamp(-99, 99), after.1.checked_sub(y)?.clamp(-99, 99)), stage))
    }
}

impl Steering {
    fn new(mover: &Mover, mut headings: Vec<Heading>, stage: Stage) -> Self {
        let shift_of = |word: &str| {
            headings.iter().find(|it| it.way.word.eq_ignore_ascii_case(word) && it.shift != (0, 0))
        };
        let fallback = shift_of(NONSENSE).map(|it| it.shift);
        let is_own = |it: &&Heading| it.way.is_written && it.shift != (0, 0) && Some(it.shift) != fallback;
        let mut fellows: Vec<&str> = headings.iter().filter(is_own).map(|it| it.way.word.as_str()).collect();
        if fellows.len() < DIRECTIONS.len() {
            fellows = headings.iter().filter(|it| it.way.is_written).map(|it| it.way.word.as_str()).collect();
        }
        let meaning_of = |heading: &Heading| {
            let word = heading.way.word.as_str();
            let meant = meaning(word, &fellows).filter(|_| heading.way.is_written)?;
            // Code that looks only at a word's first letter, or at none, does not answer to that word.
            let initial = word.get(..1).filter(|it| *it != word).and_then(shift_of).map(|it| it.shift);
            let is_echo = [fallback, initial].contains(&Some(heading.shift));
            let is_along = (meant.step(0, 0).0 == heading.shift.0) && heading.shift != (0, 0);
            Some(meant).filter(|_| !is_echo || (is_along && meant.step(0, 0).1 == 0))
        };
        let meanings: Vec<_> = headings.iter().map(meaning_of).collect();
        headings.iter_mut().zip(meanings).for_each(|(heading, meaning)| heading.meaning = meaning);
        headings.retain(|it| it.shift != (0, 0) || it.meaning.is_some());
        Self { mover: mover.clone(), stage, headings }
    }

    /// How many of the four neighbours some word leads to.
    pub fn reach(&self) -> usize {
        DIRECTIONS.iter().filter(|way| self.headings.iter().any(|it| it.shift == way.step(0, 0))).count()
    }

    /// Whether each word that names a direction moves along the other axis.
    pub fn swaps_axes(&self) -> bool {
        let swaps =
            |it: &Heading| it.meaning.is_none_or(|meant| meant.step(0, 0) == (it.shift.1, it.shift.0));
        self.reach() == 4
            && self.headings.iter().all(swaps)
            && self.headings.iter().any(|it| it.meaning.is_some())
    }

    /// Whether its own words for up and down make y grow upwards, if they agree with each other.
    pub fn grows_upwards(&self) -> Option<bool> {
        let rise = |direction| {
            let meant =
                self.headings.iter().find(|it| it.meaning == Some(direction) && it.shift != (0, 0))?;
            Some(meant.shift.1.signum()).filter(|it| *it != 0)
        };
        match (rise(Direction::Up), rise(Direction::Down)) {
            (Some(up), Some(down)) if up == down => None,
            (Some(up), _) => Some(up > 0),
            (None, down) => down.map(|down| down < 0),
        }
    }

    /// The word for a direction: one that goes there and says so, else one that says so, else one that goes there.
    pub fn heading_for(&self, direction: Direction, grows_upwards: bool) -> Option<&Heading> {
        let rank = |it: &Heading| match (it.meaning, it.shift == shift_of(direction, grows_upwards)) {
            (Some(meant), true) if meant == direction => Some(0),
            (Some(meant), false) if meant == direction => Some(if it.shift == (0, 0) { 4 } else { 1 }),
            (None, true) => Some(if it.way.is_written { 2 } else { 3 }),
            _ => None,
        };
        self.headings
            .iter()
            .filter_map(|it| Some((rank(it)?, it)))
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, it)| it)
    }
}

pub fn shift_of(direction: Direction, grows_upwards: bool) -> Cell {
    let (x, y) = direction.step(0, 0);
    (x, if grows_upwards { -y } else { y })
}
