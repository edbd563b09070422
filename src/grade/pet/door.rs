//! One way into a program: how a pet is made in it, and what can then be done.

use super::cells::Cells;
use crate::grade::subject::{Act, ClassId, Driver, End, Handle, Method, MethodId, Ran, Value};

/// The numbers of a trial birth: easy to find again, and far enough from 0 for a few actions. One past the third is
/// a student's extra, such as a greatest age, and should stay out of the way.
pub const PRIMES: [i64; 5] = [47, 59, 71, 983, 991];
pub const PET_NAME: &str = "Rex";

#[derive(Debug, Clone, PartialEq)]
pub enum Piece {
    /// One of the birth's numbers.
    Number(usize),
    /// The object that one of the birth's orders gave.
    Made(usize),
    Given(Value),
    /// A JavaScript object of options.
    Record(Vec<(String, Piece)>),
}

impl Piece {
    pub fn text(text: &str) -> Self {
        Self::Given(Value::Text(text.into()))
    }

    fn value(&self, numbers: &[i64], made: &[Option<Handle>]) -> Value {
        match self {
            Self::Number(index) => numbers.get(*index).map_or(Value::Null, |number| Value::Int(*number)),
            Self::Made(index) => made.get(*index).copied().flatten().map_or(Value::Null, Value::Object),
            Self::Given(value) => value.clone(),
            Self::Record(fields) => Value::Record(
                fields.iter().map(|(key, piece)| (key.clone(), piece.value(numbers, made))).collect(),
            ),
        }
    }
}

/// An act, with holes for the maxima and for objects yet to be made.
#[derive(Debug, Clone, PartialEq)]
pub enum Order {
    Line(Vec<Piece>),
    Call { method: MethodId, receiver: Option<usize>, arguments: Vec<Piece> },
}

impl Order {
    pub fn call(method: &Method, receiver: Option<usize>, arguments: Vec<Piece>) -> Self {
        let receiver = receiver.filter(|_| !method.is_static && !method.is_constructor);
        Self::Call { method: method.id, receiver, arguments }
    }

    pub fn act(&self, numbers: &[i64], made: &[Option<Handle>]) -> Act {
        let value = |piece: &Piece| piece.value(numbers, made);
        match self {
            Self::Call { method, receiver, arguments } => Act::Call {
                method: *method,
                receiver: receiver.and_then(|index| *made.get(index)?),
                arguments: arguments.iter().map(value).collect(),
            },
            Self::Line(pieces) => {
                let word = |piece| match value(piece) {
                    Value::Text(text) => text,
                    other => other.int().unwrap_or_default().to_string(),
                };
                Act::Line(pieces.iter().map(word).collect::<Vec<_>>().join(" "))
            }
        }
    }
}

/// Something that may be an action.
#[derive(Debug, Clone)]
pub struct Move {
    /// A method's bare name, or a typed word.
    pub name: String,
    pub label: String,
    pub order: Order,
}

/// From the innermost layer of a program to the outermost, which sees the rules of all the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Pet,
    Keeper,
    Menu,
    /// The handout's own `init E S L`.
    Commands,
}

impl Layer {
    pub fn is_typed(self) -> bool {
        self >= Self::Menu
    }
}

#[derive(Clone)]
pub struct Door {
    pub label: String,
    pub layer: Layer,
    pub start: Driver,
    pub birth: Vec<Order>,
    /// How many numbers the birth takes. With none, the program fixes its own maxima.
    pub numbers: usize,
    pub moves: Vec<Move>,
}

/// A pet in a running program.
#[derive(Clone)]
pub struct Life {
    pub driver: Driver,
    made: Vec<Option<Handle>>,
    /// The outermost object that holds the pet's numbers.
    pub root: Handle,
    /// Its class, if all its fields are final.
    immutable: Option<ClassId>,
}

impl Life {
    pub fn act_of(&self, order: &Order) -> Act {
        order.act(&[], &self.made)
    }

    pub fn run(&mut self, order: &Order) -> Ran {
        let ran = self.driver.run(self.act_of(order));
        if let Some(successor) = self.successor(&ran) {
            self.made
                .iter_mut()
                .filter(|made| **made == Some(self.root))
                .for_each(|made| *made = Some(successor));
            self.root = successor;
        }
        ran
    }

    /// A pet that cannot change acts by making the next one.
    fn successor(&self, ran: &Ran) -> Option<Handle> {
        let class = self.immutable?;
        match ran.object() {
            Some(object) => Some(object).filter(|it| self.driver.class_of(*it) == Some(class)),
            None if ran.end == End::NeedsInput => newest(&self.driver.objects(), class),
            None => None,
        }
    }

    pub fn cells(&self) -> Cells {
        Cells::of(&*self.driver, self.root)
    }
}

impl Door {
    /// Makes a pet in the newest object of a class. Without a class, in the object that holds most of the numbers.
    pub fn open(&self, driver: Driver, numbers: &[i64], root: Option<ClassId>) -> Option<Life> {
        self.open_by(driver, numbers, root, Driver::run)
    }

    pub fn open_by(
        &self,
        mut driver: Driver,
        numbers: &[i64],
        root: Option<ClassId>,
        mut run: impl FnMut(&mut Driver, Act) -> Ran,
    ) -> Option<Life> {
        let mut made = Vec::new();
        for order in &self.birth {
            made.push(run(&mut driver, order.act(numbers, &made)).object());
        }
        let objects = if self.layer.is_typed() {
            driver.objects()
        } else {
            made.iter().flatten().filter_map(|object| Some((*object, driver.class_of(*object)?))).collect()
        };
        let root = match root {
            Some(root) => newest(&objects, root)?,
            None => fullest(&driver, &objects, numbers)?.0,
        };
        let is_immutable = |class: &ClassId| driver.outline().fields_of(*class).all(|field| field.is_final);
        let immutable = driver.class_of(root).filter(is_immutable);
        Some(Life { driver, made, root, immutable })
    }
}

fn newest(objects: &[(Handle, ClassId)], class: ClassId) -> Option<Handle> {
    objects.iter().rfind(|(_, own)| *own == class).map(|(object, _)| *object)
}

/// The object that holds most of some numbers, and how many.
pub fn fullest(driver: &Driver, objects: &[(Handle, ClassId)], numbers: &[i64]) -> Option<(Handle, usize)> {
    const MOST_TRIED: usize = 32;
    let newest = objects.iter().skip(objects.len().saturating_sub(MOST_TRIED));
    let held = newest.map(|(object, _)| (*object, Cells::of(&**driver, *object)));
    let (object, cells) = held.max_by_key(|(_, cells)| (cells.count_of(numbers), cells.0.len()))?;
    Some((object, cells.count_of(numbers)))
}
