//! The arena's commands, as values and as lines.

use std::fmt;

use super::arena_fighters::{Class, extra_of, name_at};
use crate::domain::arena::{Action, Arena, Team};
use crate::shell::Words;

/// A command of the arena. Characters go by name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ArenaCommand {
    Init,
    /// A class, a name, then life, attack, defense and the extra figure.
    Add(Class, String, [i64; 4]),
    /// Who is replaced, then the same as for `Add`.
    Edit(String, Class, String, [i64; 4]),
    Remove(String),
    Attack(String, String),
    Heal(String, String),
    Stance(String),
    Battle([Vec<String>; 2]),
    Auto,
    Retreat,
    Status,
    Show,
}

impl ArenaCommand {
    /// The commands that bring everyone back as they arrived, and start any battle again.
    pub fn restart(arena: &Arena) -> Vec<Self> {
        let arrivals = arena.fighters().iter().zip(arena.starting_lives()).map(|(fighter, &life)| {
            let base = fighter.base();
            let points =
                [life, base.attack_points(), base.defense_points(), extra_of(fighter.as_ref()).unwrap_or(0)];
            Self::Add(Class::of(fighter.as_ref()), base.name().to_owned(), points)
        });
        let names = |team: &Team| team.members().iter().map(|&place| name_at(arena, place)).collect();
        let battle = arena.battle().map(|battle| Self::Battle(battle.teams().each_ref().map(names)));
        [Self::Init].into_iter().chain(arrivals).chain(battle).collect()
    }

    /// The command for an action of the character at a place.
    pub fn of(arena: &Arena, actor: usize, action: Action) -> Self {
        let name = |place: usize| name_at(arena, place);
        match action {
            Action::Attack(target) => Self::Attack(name(actor), name(target)),
            Action::Heal(target) => Self::Heal(name(actor), name(target)),
            Action::SwitchStance => Self::Stance(name(actor)),
        }
    }
}

impl fmt::Display for ArenaCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quote = |name: &String| Words::quote(name);
        match self {
            Self::Init => f.write_str("init"),
            Self::Add(class, name, points) => write!(f, "add {}", character(*class, name, *points)),
            Self::Edit(old, class, name, points) => {
                write!(f, "edit {} {}", quote(old), character(*class, name, *points))
            }
            Self::Remove(name) => write!(f, "remove {}", quote(name)),
            Self::Attack(actor, target) => write!(f, "attack {} {}", quote(actor), quote(target)),
            Self::Heal(actor, target) => write!(f, "heal {} {}", quote(actor), quote(target)),
            Self::Stance(actor) => write!(f, "stance {}", quote(actor)),
            Self::Battle(teams) => {
                let [first, second] =
                    teams.each_ref().map(|team| team.iter().map(quote).collect::<Vec<_>>().join(" "));
                write!(f, "battle {first} vs {second}")
            }
            Self::Auto => f.write_str("auto"),
            Self::Retreat => f.write_str("retreat"),
            Self::Status => f.write_str("status"),
            Self::Show => f.write_str("show"),
        }
    }
}

fn character(class: Class, name: &str, [life, attack, defense, extra]: [i64; 4]) -> String {
    let extra = if class.has_extra() { format!(" {extra}") } else { String::new() };
    format!("{} {} {life} {attack} {defense}{extra}", class.word(), Words::quote(name))
}
