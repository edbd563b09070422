//! A draft that starts as a copy of another exercise.

use super::difference::differs;
use super::draft::{Draft, DraftCase};
use super::review::{output_of, runner_of};
use crate::exercise::{BuiltIn, Exercise, Rulebook, Structure, examples_in};
use crate::shell::script::{Example, Script};
use crate::shell::suite::Suite;
use crate::shell::{GameKind, Language, Text};
use crate::workshop::protocol::File;

/// Its starter is derived, since the built-in one holds some of the original numbers.
pub fn of_game(game: GameKind, is_in_portuguese: bool, solution: &[File]) -> Result<Draft, Text> {
    let (required, runner) = (examples_of(Suite::of(game))?, runner_of(solution)?);
    // The model answer leaves some of the extras to the game.
    let is_answered =
        |it: &Example| output_of(&runner, &it.input).is_ok_and(|output| !differs(&it.output, &output));
    let extras = examples_of(Suite { extras: true, ..Suite::of(game) })?
        .into_iter()
        .skip(required.len())
        .filter(is_answered)
        .collect();
    let language = if is_in_portuguese { Language::Portuguese } else { Language::English };
    Ok(Draft {
        game: Some(game),
        statement: BuiltIn::markdown(game, language).replace('\r', ""),
        cases: cases(required, extras),
        checks: Structure::of_handout(game),
        ..Draft::default()
    })
}

pub fn of_exercise(exercise: Exercise) -> Result<Draft, Text> {
    Ok(Draft {
        game: exercise.exam.rules.as_ref().map(Rulebook::game),
        cases: cases(examples_in(&exercise.exam.tests)?, examples_in(&exercise.extras)?),
        starter: Some(exercise.starter).filter(|files| !files.is_empty()),
        statement: exercise.statement,
        pictures: exercise.pictures,
        checks: exercise.exam.checks,
        ..Draft::default()
    })
}

pub fn has_old_statement(draft: &Draft) -> bool {
    let Some(game) = draft.game else { return false };
    let originals = examples_of(Suite::of(game)).unwrap_or_default();
    let is_changed =
        |own: &Example| originals.iter().any(|it| it.input == own.input && differs(&it.output, &own.output));
    // A new title tells no new rule.
    let is_ours =
        |language| BuiltIn::markdown(game, language).lines().skip(1).eq(draft.statement.lines().skip(1));
    [Language::Portuguese, Language::English].into_iter().any(is_ours)
        && draft.examples(false).iter().any(is_changed)
}

fn examples_of(suite: Suite) -> Result<Vec<Example>, Text> {
    Ok(Example::all_in(&Script::read_any(&suite.text())?))
}

fn cases(required: Vec<Example>, extras: Vec<Example>) -> Vec<DraftCase> {
    let marked = |examples: Vec<Example>, is_extra| {
        examples.into_iter().map(move |example| DraftCase { example, is_extra })
    };
    marked(required, false).chain(marked(extras, true)).collect()
}
