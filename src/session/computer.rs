//! The computer's part in a game. It is stored with the history, so it never strays into another.

use super::storage::Storage;
use crate::shell::GameKind;

const LINE_START: &str = "# computer ";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Computer {
    /// Whether it plays each side: White then Black, or the first team then the second.
    pub sides: [bool; 2],
    pub activity: Activity,
}

/// What the computer does when its turn comes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Playing,
    /// It waits to be told to go on, or for a person's move.
    Paused,
    /// The same, because it could not think.
    Failed,
}

impl Computer {
    /// What it does on this side's turn, unless a person plays that side.
    pub fn on_turn_of(self, side: usize) -> Option<Activity> {
        self.sides.get(side)?.then_some(self.activity)
    }

    pub fn plays_any_side(self) -> bool {
        self.sides.contains(&true)
    }

    pub(super) fn paused(self) -> Self {
        Self { activity: Activity::Paused, ..self }
    }

    /// The last line of a stored save, such as `# computer 01 playing`. Games with no opponent have none.
    pub(super) fn line(self, kind: GameKind) -> String {
        let [first, second] = self.sides.map(u8::from);
        let activity = if self.activity == Activity::Playing { "playing" } else { "paused" };
        match kind {
            GameKind::Arena | GameKind::Chess => format!("{LINE_START}{first}{second} {activity}\n"),
            GameKind::Pet | GameKind::Map => String::new(),
        }
    }

    pub(super) fn read(save: &str) -> Option<Self> {
        let (sides, activity) = save.lines().last()?.strip_prefix(LINE_START)?.split_once(' ')?;
        Some(Self {
            sides: [sides.starts_with('1'), sides.ends_with('1')],
            activity: if activity == "playing" { Activity::Playing } else { Activity::Paused },
        })
    }

    /// For a save without that line, whose sides are among the settings. They may be another game's, so it waits.
    pub(super) fn from_settings(kind: GameKind, storage: &dyn Storage) -> Self {
        let is_set = |(name, value)| storage.get(&format!("setting:v1:{name}")).as_deref() == Some(value);
        let sides = match kind {
            GameKind::Arena => [("arena-computer-1", "on"), ("arena-computer-2", "on")].map(is_set),
            GameKind::Chess => [("chess-computer", "0"), ("chess-computer", "1")].map(is_set),
            GameKind::Pet | GameKind::Map => [false; 2],
        };
        Self { sides, activity: Activity::Paused }
    }
}
