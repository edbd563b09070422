//! Our game on the student's map and trainer. As the handout's `Jogo` does, it asks the map before each step.

use super::atlas::{Atlas, Chart};
use super::binding::Binding;
use super::cast::with_cast;
use super::compass::direction_words;
use super::constants::TEAM_SIZE;
use super::grid::Grid;
use super::movement::Movement;
use super::mover::{Mover, Stage};
use super::roster::{NAMES, Roster};
use super::size::Cell;
use super::steering::{Search, Steering, shift_of};
use super::team::Team;
use super::trainer::Trainer;
use super::trial::{Miss, Tried};
use super::{display, position, sheet};
use crate::domain::map::{Direction, MapGame};
use crate::exercise::Rulebook;
use crate::grade::play::{Departure, Live, MapScene, Scene, Turn};
use crate::grade::report::Corrections;
use crate::grade::subject::{Handle, Program};
use crate::grade::words::{Words, words};
use crate::say;
use crate::shell::Game;
use crate::shell::games::map::MapCommand;

pub fn play(rules: &Rulebook, program: &Program, corrections: &Corrections) -> Result<Box<dyn Live>, Words> {
    let team_size = if let Rulebook::Map { team_size } = rules { usize::from(*team_size) } else { TEAM_SIZE };
    let session = with_cast(program, corrections, |cast, roles| {
        let binding = Binding::of(cast, roles);
        let (atlas, grows_upwards) = (binding.atlas()?, binding.grows_upwards());
        let mut stage = match &binding.steering {
            Ok(steering) => steering.stage.clone(),
            Err(_) => binding.search()?.stage(true)?,
        };
        let map = match stage.map {
            Some(map) => map,
            None => atlas.plan.open_in(&mut stage.driver, atlas.plan.size)?,
        };
        let rules = Rules {
            chart: atlas.chart.clone(),
            grows_upwards,
            map,
            grid: binding.grid,
            trainer: binding.trainer?,
            steering: binding.steering,
            roster: binding.roster,
            team_size,
        };
        Ok(Session {
            program: program.clone(),
            corrections: corrections.clone(),
            rules,
            stage,
            visited: Vec::new(),
        })
    });
    Ok(Box::new(session.map_err(Miss::words)?))
}

/// The binding, with nothing borrowed.
struct Rules {
    chart: Chart,
    grid: Tried<Grid>,
    grows_upwards: bool,
    map: Handle,
    trainer: Trainer,
    steering: Tried<Steering>,
    roster: Tried<Roster>,
    team_size: usize,
}

struct Session {
    program: Program,
    corrections: Corrections,
    rules: Rules,
    stage: Stage,
    /// Where the trainer has been drawn.
    visited: Vec<Cell>,
}

impl Live for Session {
    fn look(&mut self) -> Turn {
        let empty = || Scene::Map(MapScene::default());
        self.act("show").unwrap_or_else(|why| Turn {
            calls: Vec::new(),
            output: why.en,
            actual: empty(),
            expected: empty(),
            departures: Vec::new(),
            replay: None,
        })
    }

    fn act(&mut self, command: &str) -> Result<Turn, Words> {
        let command =
            MapGame::default().parse(&mut crate::shell::Words::new(command)).map_err(|_| unplayable())?;
        let (turn, stage, visited) = with_cast(&self.program, &self.corrections, |cast, _| {
            let atlas = Atlas { cast, chart: self.rules.chart.clone() };
            let (stage, visited) = (self.stage.clone(), self.visited.clone());
            let mut action = Action { atlas, rules: &self.rules, stage, visited, departures: Vec::new() };
            action.perform(&command).map(|turn| (turn, action.stage, action.visited)).map_err(Miss::words)
        })?;
        (self.stage, self.visited) = (stage, visited);
        Ok(turn)
    }
}

fn unplayable() -> Words {
    words("Este comando não é jogado com o seu código.", "This command is not played on your code.")
}

/// One command in progress.
struct Action<'a> {
    atlas: Atlas<'a>,
    rules: &'a Rules,
    stage: Stage,
    visited: Vec<Cell>,
    departures: Vec<Departure>,
}

impl Action<'_> {
    fn perform(&mut self, command: &MapCommand) -> Tried<Turn> {
        let (earlier, mut expected) = (self.stage.driver.steps().len(), self.scene()?);
        let mut output = String::new();
        match command {
            MapCommand::Move(direction) => expected.trainer = self.step(*direction, expected.trainer)?,
            MapCommand::GoTo(x, y) => expected.trainer = self.jump((*x, *y), expected.trainer)?,
            MapCommand::Add(name, _) => {
                output = self.recruit(name)?;
                expected.team.extend((expected.team.len() < self.rules.team_size).then(|| name.clone()));
            }
            MapCommand::Show => {}
            _ => return Err(Miss::Unknown(unplayable(), "")),
        }
        let mut actual = self.scene()?;
        if !matches!(command, MapCommand::Add(..)) {
            (output, actual.marks) = self.draw(actual.trainer)?;
        }
        let driver = &self.stage.driver;
        Ok(Turn {
            calls: driver
                .steps()
                .into_iter()
                .skip(if *command == MapCommand::Show { 0 } else { earlier })
                .collect(),
            output: sheet::plain(&output),
            actual: Scene::Map(actual),
            expected: Scene::Map(expected),
            departures: std::mem::take(&mut self.departures),
            replay: driver.replay(),
        })
    }

    fn scene(&mut self) -> Tried<MapScene> {
        let Stage { driver, trainer, .. } = &mut self.stage;
        let ((x, y), plan) = (self.rules.trainer.position(driver, *trainer)?, &self.atlas.plan);
        Ok(MapScene {
            width: plan.size.width,
            height: plan.size.height,
            grows_upwards: self.rules.grows_upwards,
            trainer: (x.saturating_sub(plan.origin), y.saturating_sub(plan.origin)),
            marks: Vec::new(),
            grass: self.rules.grid.as_ref().map(Grid::unusual_ground).unwrap_or_default(),
            team: self.rules.roster.as_ref().map(|it| it.members(&**driver, *trainer)).unwrap_or_default(),
        })
    }

    /// Takes down a fault, and lets the game go on.
    fn note<T>(&mut self, requirement: &str, result: Tried<T>) -> Tried<Option<T>> {
        let Err(Miss::Wrong(evidence)) = result else { return result.map(Some) };
        let (expected, actual, place) = (evidence.expected, evidence.actual, evidence.place);
        self.departures.push(Departure {
            requirement: requirement.into(),
            part: String::new(),
            expected,
            actual,
            place,
        });
        Ok(None)
    }

    /// The student's answer. Where they have none, the rule's.
    fn may_enter(&mut self, cell: Cell) -> Tried<bool> {
        let (map, size) = (self.rules.map, self.atlas.plan.size);
        if self.atlas.validity.is_err() {
            return Ok(size.holds(cell));
        }
        let answer = self.atlas.allows(&self.stage.driver, map, cell);
        let asked = position::ask(&self.atlas, &mut self.stage.driver, map, size, cell);
        self.note("position", asked)?;
        Ok(answer == Some(true))
    }

    /// Gives where the trainer should then be.
    fn step(&mut self, direction: Direction, (x, y): Cell) -> Tried<Cell> {
        let Rules { grows_upwards, trainer, steering, .. } = self.rules;
        let (across, down) = shift_of(direction, *grows_upwards);
        let goal = (x.saturating_add(across), y.saturating_add(down));
        let Some(heading) = steering.as_ref().map_err(Miss::clone)?.heading_for(direction, *grows_upwards)
        else {
            let Words { pt, en } = direction_words(direction);
            return Err(Miss::Unknown(
                say!("Nada no seu código anda {pt}.", "Nothing in your code walks {en}."),
                "",
            ));
        };
        let is_inside = self.atlas.plan.size.holds(goal);
        if self.may_enter(goal)? {
            let search = Search { cast: self.atlas.cast, atlas: Some(&self.atlas), trainer };
            let went = Movement { search: &search, grows_upwards: *grows_upwards }.go(
                &mut self.stage,
                &heading.way,
                direction,
            );
            // Off the map, the trainer may well refuse what the map allowed.
            let has_stayed = self.scene()?.trainer == (x, y);
            // And a menu may have been asking something else.
            let is_excused = !is_inside || (self.is_by_menu() && has_stayed);
            self.note("move", if is_excused { Ok(()) } else { went })?;
        }
        Ok(if is_inside { goal } else { (x, y) })
    }

    fn is_by_menu(&self) -> bool {
        self.rules.steering.as_ref().is_ok_and(|it| matches!(it.mover, Mover::Menu(_)))
    }

    fn jump(&mut self, goal: Cell, from: Cell) -> Tried<Cell> {
        // A menu that is waiting may have read the position already.
        if self.is_by_menu() {
            let why = words("O seu menu anda uma casa por vez.", "Your menu walks one cell at a time.");
            return Err(Miss::Unknown(why, ""));
        }
        if self.may_enter(goal)? {
            let Stage { driver, trainer, .. } = &mut self.stage;
            let put =
                self.rules.trainer.put(driver, (*trainer, &[self.rules.map]), self.atlas.plan.theirs(goal));
            self.note("move", put)?;
        }
        Ok(if self.atlas.plan.size.holds(goal) { goal } else { from })
    }

    /// Adds one, and gives the listing.
    fn recruit(&mut self, name: &str) -> Tried<String> {
        let team = Team {
            cast: self.atlas.cast,
            roster: self.rules.roster.clone()?,
            trainer: self.stage.trainer,
            size: self.rules.team_size,
        };
        let number =
            NAMES.iter().position(|it| *it == name).ok_or_else(|| Miss::Unknown(unplayable(), ""))?;
        let added = team.add(&mut self.stage.driver, (name, number));
        self.note("team", added)?;
        let Ok(list) = &team.roster.list else { return Ok(String::new()) };
        let output = self.stage.driver.clone().call(list, Some(team.trainer), &[]).said();
        let listed = team.list(&mut self.stage.driver);
        // A listing that cannot be read costs the game nothing.
        let _ = self.note("team", listed);
        Ok(output)
    }

    /// Gives the drawing, and the other cells where it shows the trainer.
    fn draw(&mut self, cell: Cell) -> Tried<(String, Vec<Cell>)> {
        let (map, size, before) = (self.rules.map, self.atlas.plan.size, self.stage.driver.clone());
        if self.atlas.drawing.is_err() || !size.holds(cell) {
            return Ok(Default::default());
        }
        let drawn = display::draw(&self.atlas, &mut self.stage.driver, map, cell);
        let Ok(Some((_, drawing))) = self.note("display", drawn) else { return Ok(Default::default()) };
        let grid = match &self.rules.grid {
            Ok(grid) => grid,
            // With no grid to read this drawing by, the flaw is told with the drawing that shows it.
            Err(flaw) => {
                let flaw = if self.visited.is_empty() { Err(flaw.clone()) } else { Ok(()) };
                let _ = self.note("display", flaw);
                self.visited = vec![cell];
                return Ok((drawing, Vec::new()));
            }
        };
        let marks: Vec<Cell> =
            self.visited.iter().copied().filter(|it| *it != cell && grid.shows_on(*it, &drawing)).collect();
        if !marks.is_empty() {
            let (driver, place) =
                (&self.stage.driver, display::marking_line(&self.atlas, &before, map, cell));
            let miss =
                display::wrong(&self.atlas, driver, display::only_once(), (size, cell, &drawing), place);
            self.note::<()>("display", Err(miss))?;
        }
        if !self.visited.contains(&cell) {
            self.visited.push(cell);
        }
        Ok((drawing, marks))
    }
}
