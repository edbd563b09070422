//! All of a program's roles, filled in the order that they depend on each other.

use super::atlas::Atlas;
use super::cast::Cast;
use super::constants::{Origin, map_sizes};
use super::conventions::Survey;
use super::display;
use super::grid::Grid;
use super::plan::Plan;
use super::roster::Roster;
use super::steering::{Search, Steering};
use super::trainer::{Trainer, new_trainer};
use super::trial::{Miss, Roles, Tried};
use crate::grade::subject::{Driver, Handle};

pub struct Binding<'a> {
    pub cast: &'a Cast<'a>,
    pub sizes: Vec<Origin<'a>>,
    pub survey: Tried<Survey<'a>>,
    /// Of the game's own size.
    pub grid: Tried<Grid>,
    pub trainer: Tried<Trainer>,
    pub steering: Tried<Steering>,
    /// A new trainer, to try the team on.
    pub recruit: Tried<(Driver, Handle)>,
    pub roster: Tried<Roster>,
}

impl<'a> Binding<'a> {
    pub fn of(cast: &'a Cast<'a>, roles: &mut Roles) -> Self {
        let sizes = map_sizes(cast);
        let plan = Plan::of(cast, &sizes.iter().map(Origin::value).collect::<Vec<_>>());
        let (start, map) = match plan.as_ref().ok().and_then(|plan| plan.open(cast, plan.size).ok()) {
            Some((driver, map)) if cast.trainer_knows_the_map() => (driver, Some(map)),
            _ => (cast.program.start(), None),
        };
        let trainer = Trainer::bind(cast, (&start, map.as_slice()), roles);
        let atlas = plan.and_then(|plan| Atlas::bind(cast, plan, trainer.clone(), roles));
        let survey = atlas.map(|atlas| Survey::of(atlas, roles));
        let atlas = survey.as_ref().ok().map(|survey| &survey.atlas);
        let grid = survey
            .as_ref()
            .map_err(Miss::clone)
            .and_then(|it| display::grid_of(&it.atlas, it.atlas.plan.size));
        let steering = trainer
            .as_ref()
            .map_err(Miss::clone)
            .and_then(|trainer| Search { cast, atlas, trainer }.bind(roles));
        let mut driver = start;
        let recruit = new_trainer(cast, &mut driver, map.as_slice()).map(|trainer| (driver, trainer));
        let roster = recruit
            .as_ref()
            .map_err(Miss::clone)
            .and_then(|(driver, it)| Roster::bind(cast, (driver, *it), roles));
        Self { cast, sizes, survey, grid, trainer, steering, recruit, roster }
    }

    pub fn atlas(&self) -> Tried<&Atlas<'a>> {
        self.survey.as_ref().map(|survey| &survey.atlas).map_err(Miss::clone)
    }

    pub fn search(&self) -> Tried<Search<'_>> {
        let trainer = self.trainer.as_ref().map_err(Miss::clone)?;
        Ok(Search { cast: self.cast, atlas: self.atlas().ok(), trainer })
    }

    /// Row 0 is the bottom one if the words for directions say so and the drawing does not deny it, or the reverse.
    pub fn grows_upwards(&self) -> bool {
        let said = self.steering.as_ref().ok().and_then(Steering::grows_upwards);
        let drawn = self.grid.as_ref().ok().map(Grid::grows_upwards);
        said.or(drawn) == Some(true) && drawn != Some(false)
    }
}
