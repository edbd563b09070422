//! How a move is said to a program: what is passed, and to whom.

use super::hints::spelled;
use super::route::Route;
use super::sight::{Sight, flipped};
use crate::domain::chess::{Color, Move, Position};
use crate::grade::subject::{Act, Driver, End, Method, Ran, Subject, Value};

/// One of a move's two squares.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    From,
    To,
}

/// How the numbers in a move count, against those of the board's own cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Spelling {
    pub flips_lines: bool,
    pub flips_columns: bool,
    pub first: i8,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    Line(Tip),
    Column(Tip),
    /// The column as a letter, from this one on.
    Letter(Tip, char),
    /// From 0 to 63.
    Index(Tip),
    /// The piece that is to move.
    Piece,
    /// The board's own object for a square.
    Square(Tip),
    Joined(Vec<Argument>),
    List(Vec<Argument>),
    Record(Vec<(String, Argument)>),
    Made(Box<Call>),
    Held(Route),
    /// A colour, a player or a king, for each end of the board.
    Sided([Value; 2]),
    Fixed(Value),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    pub method: Method,
    pub receiver: Option<Argument>,
    pub arguments: Vec<Argument>,
}

/// What arguments are worked out from.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    pub sight: &'a Sight,
    pub spelling: Spelling,
    pub step: Move,
    pub side: Color,
}

impl<'a> Occasion<'a> {
    /// For a call that is about no move.
    pub fn of_side(sight: &'a Sight, side: Color) -> Self {
        let corner = Position::new(0, 0);
        Self { sight, spelling: Spelling::default(), step: Move::new(corner, corner), side }
    }

    fn square(&self, tip: Tip) -> Position {
        if tip == Tip::From { self.step.from() } else { self.step.to() }
    }

    fn numbers(&self, tip: Tip) -> (i64, i64) {
        let (line, column) = self.sight.frame.line_and_column(self.square(tip));
        (flipped(line, self.spelling.flips_lines).into(), flipped(column, self.spelling.flips_columns).into())
    }
}

/// For a move that these arguments cannot say, such as one to a square object that does not exist.
fn unsayable() -> Ran {
    Ran { end: End::Misused, output: String::new() }
}

impl Argument {
    pub fn text(text: &str) -> Self {
        Self::Fixed(Value::Text(text.into()))
    }

    /// The error is what came of making an object that could not be made.
    pub fn value(&self, driver: &mut Driver, occasion: &Occasion) -> Result<Value, Ran> {
        let (sight, first) = (occasion.sight, i64::from(occasion.spelling.first));
        let pick =
            |cells: Option<Vec<Value>>, tip| cells?.into_iter().nth(sight.frame.cell(occasion.square(tip))?);
        let value = match self {
            Self::Line(tip) => Some(Value::Int(occasion.numbers(*tip).0 + first)),
            Self::Column(tip) => Some(Value::Int(occasion.numbers(*tip).1 + first)),
            Self::Letter(tip, start) => {
                let code = u32::try_from(i64::from(u32::from(*start)) + occasion.numbers(*tip).1);
                code.ok().and_then(char::from_u32).map(Value::Char)
            }
            Self::Index(tip) => {
                let (line, column) = occasion.numbers(*tip);
                (0..8).contains(&column).then_some(Value::Int(line * 8 + column + first))
            }
            Self::Piece => pick(sight.grid.cells(&**driver), Tip::From).filter(|it| it.object().is_some()),
            Self::Square(tip) => pick(sight.grid.slots(&**driver), *tip),
            Self::Joined(parts) => {
                Some(Value::Text(values(parts, driver, occasion)?.iter().map(written).collect()))
            }
            Self::List(parts) => Some(Value::List(values(parts, driver, occasion)?)),
            Self::Record(parts) => {
                let part = |(name, it): &(String, Self)| Ok((name.clone(), it.value(driver, occasion)?));
                Some(Value::Record(parts.iter().map(part).collect::<Result<_, Ran>>()?))
            }
            Self::Made(call) => {
                let act = call.act(driver, occasion)?;
                let ran = driver.run(act);
                Some(ran.value().cloned().ok_or(ran)?)
            }
            Self::Held(_) | Self::Sided(_) | Self::Fixed(_) => self.known(&**driver, occasion),
        };
        value.ok_or_else(unsayable)
    }

    /// Its value, if that is the same for any move.
    pub fn known(&self, subject: &dyn Subject, occasion: &Occasion) -> Option<Value> {
        match self {
            Self::Held(route) => route.follow(subject),
            Self::Sided(values) => values.get(occasion.sight.frame.end_of(occasion.side)).cloned(),
            Self::Fixed(value) => Some(value.clone()),
            _ => None,
        }
    }

    /// Whether it, or any part of it, passes a test.
    pub fn has(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Joined(parts) | Self::List(parts) => parts.iter().any(|it| it.has(test)),
                Self::Made(call) => call.has(test),
                _ => false,
            }
    }
}

impl Call {
    /// Makes the objects that it needs.
    pub fn act(&self, driver: &mut Driver, occasion: &Occasion) -> Result<Act, Ran> {
        let receiver = self.receiver.as_ref().map(|it| it.value(driver, occasion)).transpose()?;
        let arguments = values(&self.arguments, driver, occasion)?;
        Ok(Driver::call_of(&self.method, receiver.and_then(|it| it.object()), &arguments))
    }

    pub fn has(&self, test: &dyn Fn(&Argument) -> bool) -> bool {
        self.receiver.iter().chain(&self.arguments).any(|it| it.has(test))
    }
}

fn values(arguments: &[Argument], driver: &mut Driver, occasion: &Occasion) -> Result<Vec<Value>, Ran> {
    arguments.iter().map(|it| it.value(driver, occasion)).collect()
}

fn written(value: &Value) -> String {
    value.int().map_or_else(|| spelled(value), |number| number.to_string())
}
