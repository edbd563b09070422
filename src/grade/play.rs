//! "Play with my code": a scene that runs on the student's classes, as plain data.

use serde::{Deserialize, Serialize};

use super::report::Replay;
use super::words::Words;
use crate::workshop::protocol::Place;

/// A bound program that is being played.
pub trait Live {
    /// How things stand, with nothing done.
    fn look(&mut self) -> Turn;

    /// Does what a line of the game's console would, such as `play`. An error changes nothing, and says why the
    /// line cannot be tried on this program.
    fn act(&mut self, command: &str) -> Result<Turn, Words>;
}

/// A game whose rules are not known, and so are never departed from.
pub struct Uncompared(pub Box<dyn Live>);

impl Live for Uncompared {
    fn look(&mut self) -> Turn {
        self.0.look().uncompared()
    }

    fn act(&mut self, command: &str) -> Result<Turn, Words> {
        self.0.act(command).map(Turn::uncompared)
    }
}

impl Turn {
    fn uncompared(self) -> Self {
        Self { expected: self.actual.clone(), departures: Vec::new(), ..self }
    }
}

/// What came of one action.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// The student's calls that ran, or the lines that were typed into their program.
    pub calls: Vec<String>,
    /// What the program printed, returned as a message, or threw.
    pub output: String,
    /// What the student's objects hold.
    pub actual: Scene,
    /// What the rules make of this action, from the student's state before it: a mistake shows only once.
    pub expected: Scene,
    pub departures: Vec<Departure>,
    /// The whole session so far.
    pub replay: Option<Replay>,
}

/// One way in which the program left the rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Departure {
    /// The id of the requirement.
    pub requirement: String,
    /// What in the scene it is about, such as `energy` or `e4`. Empty for the whole.
    pub part: String,
    pub expected: Words,
    pub actual: Words,
    pub place: Option<Place>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Arena(ArenaScene),
    Chess(ChessScene),
    Pet(PetScene),
    Map(MapScene),
}

/// Cells are a column and a row, from 0.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapScene {
    pub width: i32,
    pub height: i32,
    /// Whether row 0 is the bottom one.
    pub grows_upwards: bool,
    /// A wrong program may let it off the map.
    pub trainer: (i32, i32),
    /// Other cells where the drawing shows it.
    pub marks: Vec<(i32, i32)>,
    /// The cells that are not drawn as most are.
    pub grass: Vec<(i32, i32)>,
    pub team: Vec<String>,
}

impl MapScene {
    /// Those who can be added. No name is a part of another, nor of a likely heading.
    pub const RECRUITS: [&str; 8] = ["Pingo", "Brasa", "Musgo", "Trovo", "Duna", "Nevo", "Zumbi", "Grilo"];
}

/// In the order of their arrival.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArenaScene {
    pub fighters: Vec<FighterScene>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FighterScene {
    pub name: String,
    /// As `add` takes it: `character`, `thief`, `mage` or `warrior`.
    pub kind: String,
    /// The student's name for its class.
    pub class: String,
    /// Its `max` is the life that it arrived with.
    pub life: Gauge,
    /// These three are what it was made with. The defense never includes the shield.
    pub attack: i64,
    pub defense: i64,
    /// Magic, or a shield.
    pub extra: Option<i64>,
    pub is_defending: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gauge {
    /// A wrong program may put it outside its range.
    pub value: i64,
    pub max: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PetScene {
    pub energy: Gauge,
    /// None in the two-gauge edition, like the diamonds.
    pub satiety: Option<Gauge>,
    pub cleanliness: Gauge,
    pub diamonds: Option<i64>,
    pub age: Option<i64>,
    pub is_alive: bool,
}

/// Squares are named as in `e4`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChessScene {
    /// A FEN letter for each occupied square. A wrong program may leave any arrangement, even one with no king.
    pub pieces: std::collections::BTreeMap<String, char>,
    pub is_whites_turn: bool,
    /// Of the side to move.
    pub is_check: bool,
    pub is_mate: bool,
    /// The squares that the latest accepted move left and reached.
    pub last_move: Option<(String, String)>,
    /// The square that `moves` asked about.
    pub chosen: Option<String>,
    /// Where the piece on it may go.
    pub targets: Vec<String>,
}
