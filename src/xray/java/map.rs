//! The map's answer has no grass, and starts over within one `Jogo`.

use super::super::{Call, Class, Value};
use super::step::{Answer, Step};
use crate::shell::{GameKind, Text};

pub(super) const ANSWER: Answer = Answer { reshape, trim, beyond };

const GRASS: Text = Text::new("a grama e os Pokemons selvagens", "grass and wild Pokemon");

fn reshape(calls: Vec<Call>, _: Step<'_>) -> Result<Vec<Call>, Text> {
    let mut made = Vec::new();
    for call in calls {
        match (call.class.name, call.method.name) {
            ("MapGame", "catch") => return Err(GRASS),
            ("MapGame", "release") => return Err(Text::new("soltar um Pokemon", "releasing a Pokemon")),
            ("MapGame", "start") => made.extend(call.children),
            ("MapGame", "new") => {
                made.extend(usual_map(call.class));
                made.extend(call.children.into_iter().flat_map(|start| start.children));
            }
            _ => made.push(call),
        }
    }
    Ok(made)
}

fn usual_map(game: &Class) -> Option<Call> {
    let mut call = Call::added(GameKind::Map, "Map", "new")?;
    let sides = ["MAP_WIDTH", "MAP_HEIGHT"].into_iter().filter_map(|side| game.field(side));
    call.set_arguments(sides.map(|side| side.constant.to_owned()));
    Some(call)
}

fn beyond(game: &Value) -> Option<Text> {
    (game.at("random") != Some(&Value::Null)).then_some(GRASS)
}

fn trim(game: &mut Value) {
    game.field_mut("map").and_then(|map| map.field_mut("layout")).into_iter().for_each(mow);
}

fn mow(cells: &mut Value) {
    match cells {
        Value::List(items) => items.iter_mut().for_each(mow),
        cell => *cell = Value::Char(' '),
    }
}
