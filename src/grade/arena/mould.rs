//! How to make an object of a class, and which field each thing that it is given ends up in.

use super::fields::{self, Fields, is_blank};
use super::hints::{NAME, Stems, is_accessor, suggests, worth};
use super::source::vocabulary;
use crate::grade::subject::{Class, ClassId, Driver, End, Handle, Kind, Method, Program, Value};
use crate::grade::trial::{Miss, Tried, best, returned};
use crate::workshop::protocol::Access;

const MOST_DIALS: usize = 12;
/// Past these, a number that a class gives itself is not taken for points.
const MOST_POINTS: i64 = 1_000_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Inlet {
    Argument(usize),
    /// A key of the object that is that argument.
    Key(usize),
    /// A field that the constructor is not told about, with its setter.
    Field(Option<Method>),
}

/// One thing that can be chosen about a new object.
#[derive(Debug, Clone)]
pub struct Dial {
    pub name: String,
    pub kind: Kind,
    pub inlet: Inlet,
    /// A value with which the object can be made.
    pub usual: Value,
    /// The fields that change with it.
    pub feeds: Vec<String>,
    /// What it goes by in every class: the field that keeps it, or else its own name.
    pub key: String,
    /// Whether that field holds just what was given.
    pub is_exact: bool,
    /// Whether it has a default, or is ignored, in a language that lets it be left out.
    pub is_optional: bool,
}

impl Dial {
    fn new(name: &str, kind: &Kind, inlet: Inlet, usual: Value) -> Self {
        let (name, key, kind) = (name.to_owned(), name.to_owned(), kind.clone());
        Self { name, kind, inlet, usual, feeds: Vec::new(), key, is_exact: false, is_optional: false }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.usual, Value::Int(_))
    }

    pub fn is_given(&self) -> bool {
        !matches!(self.inlet, Inlet::Field(_))
    }

    /// The points that the class gives itself, where no call can change them.
    pub fn preset(&self) -> Option<i64> {
        self.usual.int().filter(|it| self.inlet == Inlet::Field(None) && (1..=MOST_POINTS).contains(it))
    }

    pub fn suggests(&self, stems: Stems) -> bool {
        suggests(&self.key, stems) || suggests(&self.name, stems)
    }
}

#[derive(Debug, Clone)]
pub struct Mould {
    pub class: ClassId,
    pub constructor: Method,
    pub dials: Vec<Dial>,
}

impl Mould {
    /// By the fullest constructor that works.
    pub fn of(program: &Program, class: &Class) -> Tried<Self> {
        let mut open: Vec<&Method> =
            class.constructors.iter().filter(|it| it.access != Access::Private).collect();
        open.sort_by_key(|it| std::cmp::Reverse(it.parameters.len()));
        let mut first_miss = None;
        for constructor in open {
            match Self::by(program, class, constructor).map(|it| it.traced(&program.start())) {
                Ok(mould) => return Ok(mould),
                Err(miss) => _ = first_miss.get_or_insert(miss),
            }
        }
        Err(first_miss.unwrap_or_else(|| unmade(&class.name)))
    }

    fn by(program: &Program, class: &Class, constructor: &Method) -> Tried<Self> {
        let start = program.start();
        let words = |kind: &Kind| vocabulary(program, start.outline(), class, kind);
        let mut dials = Vec::new();
        for (position, (name, kind)) in constructor.parameters.iter().enumerate() {
            let keys = name.strip_prefix('{').and_then(|keys| keys.strip_suffix('}'));
            let inlet = if keys.is_some() { Inlet::Key(position) } else { Inlet::Argument(position) };
            for name in keys.unwrap_or(name).split(',').map(str::trim) {
                let usual = match kind {
                    Kind::Text => Value::Text(class.name.clone()),
                    Kind::Any if suggests(name, NAME) => Value::Text(class.name.clone()),
                    Kind::Int | Kind::Real | Kind::Any => Value::Int(11 + 2 * dials.len() as i64),
                    _ => words(kind).into_iter().next().ok_or_else(|| unmade(&class.name))?,
                };
                dials.push(Dial::new(name, kind, inlet.clone(), usual));
            }
        }
        let plain = Self { class: class.id, constructor: constructor.clone(), dials };
        let Err(miss) = plain.make(&mut start.clone(), &plain.usual()) else { return Ok(plain) };
        // It may insist on a name that is text, or on a stance that it knows, or on both.
        let untyped = plain.numbers().filter(|(_, dial)| dial.kind == Kind::Any);
        let named: Vec<Self> =
            untyped.map(|(index, _)| plain.with_usual(index, Value::Text(class.name.clone()))).collect();
        let dials = plain.dials.iter().enumerate().take(MOST_DIALS).rev();
        let changes: Vec<(usize, Value)> = dials
            .flat_map(|(index, dial)| words(&dial.kind).into_iter().map(move |it| (index, it)))
            .collect();
        let changed = [&plain].into_iter().chain(named.first()).flat_map(|mould| {
            changes.iter().map(move |(index, word)| mould.with_usual(*index, word.clone()))
        });
        let mut attempts = named.iter().cloned().chain(changed);
        attempts.find(|it| it.make(&mut start.clone(), &it.usual()).is_ok()).ok_or(miss)
    }

    fn with_usual(&self, index: usize, value: Value) -> Self {
        let mut mould = self.clone();
        mould.dials.iter_mut().skip(index).take(1).for_each(|dial| dial.usual = value.clone());
        mould
    }

    pub fn usual(&self) -> Vec<Value> {
        self.dials.iter().map(|dial| dial.usual.clone()).collect()
    }

    pub fn numbers(&self) -> impl Iterator<Item = (usize, &Dial)> {
        self.dials.iter().enumerate().take(MOST_DIALS).filter(|(_, dial)| dial.is_number())
    }

    /// Takes a value for each dial. One that is [`Value::Void`] is left out.
    pub fn make(&self, driver: &mut Driver, values: &[Value]) -> Tried<Handle> {
        let mut arguments = vec![Value::Void; self.constructor.parameters.len()];
        for (dial, value) in self.dials.iter().zip(values).filter(|(_, value)| **value != Value::Void) {
            let (Inlet::Argument(position) | Inlet::Key(position)) = dial.inlet else { continue };
            let entry = (dial.name.clone(), value.clone());
            match (arguments.get_mut(position), &dial.inlet) {
                (Some(Value::Record(entries)), _) => entries.push(entry),
                (Some(argument), Inlet::Key(_)) => *argument = Value::Record(vec![entry]),
                (Some(argument), _) => *argument = entry.1,
                (None, _) => {}
            }
        }
        while arguments.pop_if(|last| *last == Value::Void).is_some() {}
        let ran = driver.call(&self.constructor, None, &arguments);
        // Any other exception may be over what it was given.
        if matches!(&ran.end, End::Threw { class, .. } if class != "ReferenceError") {
            return Err(unmade(&self.constructor.name));
        }
        let object = returned(driver, &ran)?.object().ok_or_else(|| unmade(&self.constructor.name))?;
        for (dial, value) in self.dials.iter().zip(values).filter(|(dial, value)| **value != dial.usual) {
            match &dial.inlet {
                Inlet::Field(Some(setter)) => {
                    _ = driver.call(setter, Some(object), std::slice::from_ref(value))
                }
                Inlet::Field(None) => fields::write(driver, object, &dial.key, value),
                Inlet::Argument(_) | Inlet::Key(_) => {}
            }
        }
        Ok(object)
    }

    /// Turns each dial in turn, to see which fields follow.
    fn traced(mut self, start: &Driver) -> Self {
        let made = |mould: &Self| {
            let mut driver = start.clone();
            mould.make(&mut driver, &mould.usual()).map(|it| Fields::of(&driver, it)).ok()
        };
        let (plain, held) = (self.clone(), made(&self).unwrap_or_default());
        for (index, dial) in self.dials.iter_mut().enumerate().take(MOST_DIALS) {
            let turned = dial.usual.int().and_then(|it| made(&plain.with_usual(index, Value::Int(it + 1))));
            let holds_it = |path: &&str| held.get(path) == Some(&dial.usual);
            dial.feeds = match turned {
                Some(turned) => turned.changed_from(&held),
                None => held.iter().map(|(path, _)| path).filter(holds_it).map(str::to_owned).collect(),
            };
            let exact = dial.feeds.iter().map(String::as_str).find(holds_it);
            dial.is_exact = exact.is_some();
            dial.key = exact.or(dial.feeds.first().map(String::as_str)).unwrap_or(&dial.name).to_owned();
            let is_filled = |fields: Fields| {
                let is_missing = |it: Option<&Value>| is_blank(it) || it.and_then(Value::text) == Some("NaN");
                !dial.feeds.iter().any(|path| is_missing(fields.get(path)))
            };
            dial.is_optional =
                dial.kind == Kind::Any && made(&plain.with_usual(index, Value::Void)).is_some_and(is_filled);
        }
        let unfed = self.unfed(start, &held);
        self.dials.extend(unfed);
        self
    }

    /// The numeric fields that no argument reaches.
    fn unfed(&self, start: &Driver, held: &Fields) -> Vec<Dial> {
        // To fill a field that an argument failed to reach would hide that mistake.
        let has_lost_one = self.numbers().any(|(_, dial)| dial.feeds.is_empty());
        let is_fed =
            |path: &str| self.dials.iter().any(|it| it.key == path || it.feeds.iter().any(|it| it == path));
        let dial = |(path, value): (&str, &Value)| {
            let number = if *value == Value::Void { 0 } else { value.int()? };
            let inlet =
                (!is_fed(path) && (number != 0 || !has_lost_one)).then(|| self.setter(start, path))?;
            let dial = Dial::new(path, &Kind::Int, Inlet::Field(inlet), Value::Int(number));
            Some(Dial { feeds: vec![path.to_owned()], is_exact: true, ..dial })
        };
        held.iter().filter_map(dial).take(MOST_DIALS).collect()
    }

    fn setter(&self, start: &Driver, path: &str) -> Option<Method> {
        const MARK: Value = Value::Int(17);
        let mut made = start.clone();
        let object = self.make(&mut made, &self.usual()).ok()?;
        let sets = |method: &Method| {
            let mut driver = made.clone();
            driver.call(method, Some(object), &[MARK]);
            Fields::of(&driver, object).get(path) == Some(&MARK)
        };
        let mut methods = start.outline().methods_of(self.class);
        let takes_number =
            |it: &Method| matches!(it.parameters[..], [(_, Kind::Int | Kind::Real | Kind::Any)]);
        methods.retain(|it| it.access != Access::Private && !it.is_static && takes_number(it));
        methods.truncate(MOST_DIALS);
        best(&methods, |it| worth(1 + usize::from(is_accessor(&it.name)), sets(it))).cloned()
    }
}

fn unmade(class: &str) -> Miss {
    let why = crate::say!(
        "Não foi possível criar um `{class}` com estes pontos.",
        "Could not make a `{class}` with these points."
    );
    Miss::Unknown(why, "")
}
