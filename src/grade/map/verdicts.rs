//! The six findings on a bound program.

use super::binding::Binding;
use super::cast::{MAP_NAMES, TRAINER_NAMES};
use super::constants::{self, Origin};
use super::movement::Movement;
use super::steering::Steering;
use super::team::Team;
use super::trial::{Miss, Tried, finding, is_named};
use super::{display, privacy};
use crate::grade::report::Finding;
use crate::grade::subject::Class;
use crate::grade::words::{Words, words};
use crate::say;

pub fn findings(binding: &Binding) -> Vec<Finding> {
    let cast = binding.cast;
    let team = binding.roster.clone().and_then(|roster| {
        let (start, trainer) = binding.recruit.clone()?;
        Ok((Team { cast, roster, trainer, size: super::constants::TEAM_SIZE }, start))
    });
    let visible = team.as_ref().ok().filter(|(team, _)| team.roster.is_visible());
    let holder =
        visible.and_then(|(team, start)| cast.outline.class(team.roster.holder(&**start, team.trainer)?));
    let capacity = visible.map(|(team, start)| team.capacity(start));
    let holder = holder.or(cast.trainer.clone().ok());
    let team_size = holder.map_or(Origin::Unclear, |holder| constants::team_size(cast, holder, capacity));

    let atlas = binding.atlas();
    let is_map = atlas.is_ok_and(|it| it.validity.is_ok() || it.drawing.is_ok());
    let is_trainer = binding.trainer.is_ok() || binding.roster.is_ok();
    let map = confirmed(&cast.map, is_map, MAP_NAMES, "map");
    let trainer = confirmed(&cast.trainer, is_trainer, TRAINER_NAMES, "trainer");
    let sizes = [binding.sizes.clone(), vec![team_size.clone()]].concat();
    let constants = match (&map, &trainer) {
        (Err(miss), Err(_)) => Err(miss.clone()),
        _ => constants::judge(cast, &team_size, &binding.sizes),
    };

    let survey = binding.survey.as_ref().map_err(Miss::clone);
    // A constructor that throws says nothing of `posicaoValida`.
    let position =
        survey.clone().map_err(|it| Miss::Unknown(it.words(), "map")).and_then(|it| it.position.clone());
    let grows_upwards = binding.grows_upwards();
    let movement = binding
        .search()
        .and_then(|search| Movement { search: &search, grows_upwards }.judge(&binding.steering));
    let display = survey.and_then(|it| it.display.clone()).and_then(|tried| upright(binding).map(|()| tried));
    let swaps_axes = binding.steering.as_ref().is_ok_and(Steering::swaps_axes);
    let movement =
        if swaps_axes && matches!(display, Err(Miss::Wrong(_))) { Err(swapped()) } else { movement };
    vec![
        finding("private", privacy::judge(cast, [map, trainer, cast.game.clone()], &sizes)),
        finding("constants", constants),
        finding("position", position),
        finding("display", display),
        finding("move", movement),
        finding("team", team.and_then(|(team, start)| team.judge(&start))),
    ]
}

/// Taking x for the row is one mistake, which the drawing answers for.
fn swapped() -> Miss {
    let why = words(
        "Os passos usam x como linha e y como coluna. Corrija isso no desenho e aqui.",
        "The steps take x for the row and y for the column. Mend that in the drawing and here.",
    );
    Miss::Unknown(why, "")
}

/// A class that was picked by its shape alone is judged only once a trial has borne that out.
fn confirmed<'a>(
    class: &Tried<&'a Class>,
    has_played: bool,
    names: &[&str],
    role: &'static str,
) -> Tried<&'a Class> {
    let class = class.clone()?;
    let name = &class.name;
    let why: Words =
        say!("Não ficou claro que papel `{name}` tem.", "It is not clear what part `{name}` plays.");
    if has_played || is_named(name, names) { Ok(class) } else { Err(Miss::Unknown(why, role)) }
}

/// Row 0 may be the bottom one only if `mover` agrees.
fn upright(binding: &Binding) -> Tried<()> {
    if !binding.grid.as_ref().is_ok_and(|grid| grid.grows_upwards()) || binding.grows_upwards() {
        return Ok(());
    }
    let atlas = binding.atlas()?;
    let (mut driver, map) = atlas.plan.open(binding.cast, atlas.plan.size)?;
    let (_, drawing) = display::draw(atlas, &mut driver, map, (0, 0))?;
    let rule = words(
        "Andar para cima diminui y, então a linha 0 é a de cima.",
        "Walking up lowers y, so row 0 is the top one.",
    );
    Err(display::wrong(atlas, &driver, rule, (atlas.plan.size, (0, 0), &drawing), None))
}
