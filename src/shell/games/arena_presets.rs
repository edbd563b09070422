//! Ready casts for the arena.

use super::arena::{ArenaCommand, ArenaEvent, Class};
use crate::domain::arena::Arena;
use crate::shell::{History, Text, Timeline};

/// A class, a name, then life, attack, defense and the extra figure.
type Member = (Class, &'static str, [i64; 4]);

/// Two teams, ready to fight.
pub struct Preset {
    pub title: Text,
    pub teams: [&'static [Member]; 2],
}

/// One of each class, with the figures of the protocol's own example.
const ONE_OF_EACH: [Member; 4] = [
    (Class::Character, "Aldeao", [100, 20, 10, 0]),
    (Class::Thief, "Ladino", [140, 22, 8, 0]),
    (Class::Mage, "Mago", [90, 4, 2, 14]),
    (Class::Warrior, "Guerreiro", [200, 14, 12, 4]),
];

const CHARACTER: [i64; 4] = [80, 30, 8, 0];
const THIEF: [i64; 4] = [58, 24, 6, 0];
const MAGE: [i64; 4] = [62, 14, 6, 18];
const WARRIOR: [i64; 4] = [76, 27, 11, 8];

/// Battles in which every class pulls its weight; `tests/battle.rs` holds them to that.
pub static PRESETS: [Preset; 3] = [
    Preset {
        title: Text::new("Três contra três", "Three on three"),
        teams: [
            &[
                (Class::Warrior, "Bastiao", WARRIOR),
                (Class::Thief, "Sombra", THIEF),
                (Class::Mage, "Aurora", MAGE),
            ],
            &[
                (Class::Character, "Enxada", CHARACTER),
                (Class::Mage, "Nevoa", MAGE),
                (Class::Thief, "Gazua", THIEF),
            ],
        ],
    },
    Preset {
        title: Text::new("Duplas", "Pairs"),
        teams: [
            &[(Class::Warrior, "Bastiao", WARRIOR), (Class::Mage, "Aurora", MAGE)],
            &[(Class::Thief, "Gazua", THIEF), (Class::Character, "Enxada", CHARACTER)],
        ],
    },
    Preset {
        title: Text::new("Duelo", "Duel"),
        teams: [&[(Class::Thief, "Sombra", THIEF)], &[(Class::Warrior, "Muralha", WARRIOR)]],
    },
];

/// What the page opens with.
pub fn one_of_each() -> Vec<ArenaCommand> {
    cast(&ONE_OF_EACH)
}

impl Preset {
    /// Empties the arena, brings both teams in, and starts the battle.
    pub fn commands(&self) -> Vec<ArenaCommand> {
        let mut commands = cast(&self.teams.concat());
        commands.push(ArenaCommand::Battle(
            self.teams.map(|team| team.iter().map(|(_, name, _)| (*name).to_owned()).collect()),
        ));
        commands
    }
}

/// The commands that leave a battle. Where it came with a cast of its own, the characters that it replaced return.
pub fn leave_battle(timeline: &Timeline<Arena>) -> Vec<ArenaCommand> {
    let (mut cursor, mut replaced) = (timeline.cursor(), None);
    while let Some(start) = start_of_cast(timeline, cursor) {
        let before = replaced.insert(timeline.state_at(start));
        if before.battle().is_none() {
            break;
        }
        cursor = start;
    }
    match replaced.filter(|arena| !arena.fighters().is_empty()) {
        Some(arena) => ArenaCommand::restart(&arena)
            .into_iter()
            .filter(|one| !matches!(one, ArenaCommand::Battle(_)))
            .collect(),
        None => vec![ArenaCommand::Retreat],
    }
}

/// The `init` that brought in the last battle's characters, if one action did that and started the battle too.
fn start_of_cast(timeline: &Timeline<Arena>, cursor: usize) -> Option<usize> {
    let steps = &timeline.steps()[..cursor];
    let battle = steps.iter().rposition(|step| matches!(step.event(), ArenaEvent::BattleStarted(_)))?;
    let init = steps[..battle].iter().rposition(|step| matches!(step.event(), ArenaEvent::Cleared))?;
    (init + 1..=battle).all(|step| timeline.is_joined(step)).then_some(init)
}

fn cast(members: &[Member]) -> Vec<ArenaCommand> {
    let arrivals = members.iter().map(|&(class, name, points)| ArenaCommand::Add(class, name.into(), points));
    [ArenaCommand::Init].into_iter().chain(arrivals).collect()
}
