//! Binds what tells and what sets a trainer's position.

use super::cast::Cast;
use super::constants::numbers_passed;
use super::making::{Givens, arguments, make};
use super::size::Cell;
use super::trial::{Miss, NAMED, Roles, Tried, best, is_named, may_be, returned, takes};
use crate::grade::subject::{Act, Class, ClassId, Driver, Handle, Kind, Method, Outline, Subject, Value};
use crate::grade::words::{Words, words};
use crate::say;

/// Small, since a setter may refuse what is off its game's map.
const PROBES: [Cell; 2] = [(2, 1), (1, 2)];
const MOST_CANDIDATES: usize = 12;

#[derive(Clone, PartialEq)]
enum Reader {
    Getter(Method),
    /// Through the fields that hold it.
    Field(Vec<String>),
}

impl Reader {
    fn read(&self, driver: &mut Driver, trainer: Handle) -> Option<i32> {
        let value = match self {
            Self::Getter(method) => driver.ask(&Driver::call_of(method, Some(trainer), &[])).value()?.clone(),
            Self::Field(path) => follow(&**driver, trainer, path)?,
        };
        value.int()?.try_into().ok()
    }

    fn name(&self) -> &str {
        match self {
            Self::Getter(method) => &method.name,
            Self::Field(path) => path.last().map_or("", String::as_str),
        }
    }

    fn is_getter(&self) -> bool {
        matches!(self, Self::Getter(_))
    }
}

pub fn follow(subject: &dyn Subject, start: Handle, path: &[String]) -> Option<Value> {
    path.iter().try_fold(Value::Object(start), |value, field| subject.get(value.object()?, field))
}

/// One method for both coordinates, or one for each.
type Setter = Vec<Method>;

#[derive(Clone)]
pub struct Trainer {
    pub class: ClassId,
    readers: [Reader; 2],
    setter: Tried<Setter>,
}

/// A new trainer, among some objects that its constructor may want.
pub fn new_trainer(cast: &Cast, driver: &mut Driver, objects: &[Handle]) -> Tried<Handle> {
    let class = cast.trainer.clone()?;
    let (name, numbers) = (&class.name, numbers_passed(cast, class));
    let why = say!("Não foi possível criar um `{name}`.", "Could not make a `{name}`.");
    make(driver, class.id, Givens { objects, numbers: &numbers, ..Givens::named("Ana", 0) })
        .ok_or(Miss::Unknown(why, "trainer"))
}

impl Trainer {
    /// `start` holds the objects that a trainer may want.
    pub fn bind(cast: &Cast, (start, objects): (&Driver, &[Handle]), roles: &mut Roles) -> Tried<Self> {
        let (class, outline) = (cast.trainer.clone()?, cast.outline);
        let mut driver = start.clone();
        let trainer = new_trainer(cast, &mut driver, objects)?;
        let (readers, setters) = (readers(outline, class), setters(outline, class));
        // Which readers give back each coordinate that a setter is given.
        let echoes = |setter: &Setter| -> [Vec<Reader>; 2] {
            let (mut driver, mut echoes) = (driver.clone(), [readers.clone(), readers.clone()]);
            for cell in PROBES {
                let _ = set(&mut driver, setter, (trainer, objects), cell);
                for (echoes, number) in echoes.iter_mut().zip([cell.0, cell.1]) {
                    echoes.retain(|reader| reader.read(&mut driver.clone(), trainer) == Some(number));
                }
            }
            echoes
        };
        let score = |setter: &Setter| {
            let is_handouts = matches!(&setter[..], [only] if is_named(&only.name, &["setposicao"]));
            let is_turned = setter.first().is_some_and(|first| is_named(&first.name, &["sety"]));
            usize::from(is_handouts) * NAMED
                + usize::from(!is_turned && echoes(setter).iter().all(|it| !it.is_empty()))
        };
        let label =
            |setter: &Setter| setter.iter().map(|it| outline.label(it)).collect::<Vec<_>>().join(" + ");
        let title = words("o que põe o treinador em uma posição", "what puts the trainer at a position");
        let setter = roles.fill(("place", title.clone()), &setters, label, || best(&setters, score));
        let [across, down] = setter.as_ref().map(echoes).unwrap_or_default();
        let mut fill = |id: &'static str, title: Words, echoes: &[Reader], needs_getter: bool| {
            let score = |reader: &Reader| match reader.is_getter() {
                true if is_named(reader.name(), &[&format!("get{id}")]) => NAMED,
                true => 3 * usize::from(echoes.contains(reader)),
                false if needs_getter => 0,
                false => usize::from(echoes.contains(reader)) + usize::from(is_named(reader.name(), &[id])),
            };
            let label = |reader: &Reader| match reader {
                Reader::Getter(method) => outline.label(method),
                Reader::Field(path) => format!("{}.{}", class.name, path.join(".")),
            };
            let reader = roles.fill((id, title.clone()), &readers, label, || best(&readers, score));
            reader.ok_or_else(|| Miss::not_found(id, title))
        };
        // Where one coordinate has a getter, a field must not stand in for the other's, which may be at fault.
        let has_getter = across.iter().chain(&down).any(Reader::is_getter);
        let x = fill("x", words("a coluna do treinador", "the trainer's column"), &across, has_getter);
        let y = fill("y", words("a linha do treinador", "the trainer's row"), &down, has_getter);
        let unknown = Miss::not_found("place", title);
        let setter = setter
            .ok_or_else(|| cast.absent_if(setters.is_empty(), "setPosicao(int x, int y)", class, unknown));
        Ok(Self { class: class.id, readers: [x?, y?], setter })
    }

    pub fn position(&self, driver: &mut Driver, trainer: Handle) -> Tried<Cell> {
        let [x, y] = self.readers.each_ref().map(|reader| reader.read(driver, trainer));
        let why = || {
            words("Não foi possível ler a posição do treinador.", "Could not read the trainer's position.")
        };
        x.zip(y).ok_or_else(|| Miss::Unknown(why(), "x"))
    }

    pub fn is_setter(&self, method: &Method) -> bool {
        self.setter.iter().flatten().any(|it| it.id == method.id)
    }

    /// Calls the setter, and holds it to its word.
    pub fn put(&self, driver: &mut Driver, (trainer, objects): (Handle, &[Handle]), cell: Cell) -> Tried<()> {
        let before = driver.clone();
        let act = set(driver, self.setter.as_ref().map_err(Miss::clone)?, (trainer, objects), cell)?;
        let rule = words(
            "Depois de `setPosicao(x, y)`, `getX` dá x e `getY` dá y.",
            "After `setPosicao(x, y)`, `getX` gives x and `getY` gives y.",
        );
        self.expect(cell, (&before, act.as_ref(), driver), trainer, rule)
    }

    /// That an act, done between two states, left the trainer on a cell.
    pub fn expect(
        &self,
        cell: Cell,
        (before, act, after): (&Driver, Option<&Act>, &mut Driver),
        trainer: Handle,
        rule: Words,
    ) -> Tried<()> {
        let found = self.position(after, trainer)?;
        if found == cell {
            return Ok(());
        }
        let reader = &self.readers[usize::from(found.0 == cell.0)];
        let fields = |subject: &dyn Subject| subject.view(trainer);
        let held = fields(&**after).map(|view| view.into_values()).unwrap_or_default();
        let is_held = |number: i32| held.contains(&Value::Int(number.into()));
        let is_x_right = after.get(trainer, "x") == Some(Value::Int(cell.0.into()));
        let are_fields_right =
            cell.0 != cell.1 && is_held(cell.0) && is_held(cell.1) && (found.0 == found.1 || is_x_right);
        let place = match reader {
            Reader::Getter(getter) if are_fields_right => Some(getter.place.clone()),
            _ => act.and_then(|act| before.blame(act, fields)),
        };
        Err(Miss::wrong(after, rule, [cell, found].map(at), place))
    }
}

pub fn at((x, y): Cell) -> Words {
    say!("x = {x}, y = {y}", "x = {x}, y = {y}")
}

/// Gives the last call that it made.
fn set(
    driver: &mut Driver,
    setter: &Setter,
    (trainer, objects): (Handle, &[Handle]),
    cell: Cell,
) -> Tried<Option<Act>> {
    let (numbers, mut last) = ([cell.0, cell.1], None);
    for (method, numbers) in setter.iter().zip(numbers.chunks(if setter.len() == 1 { 2 } else { 1 })) {
        let arguments = arguments(driver, method, Givens { objects, ..Givens::numbers(numbers) });
        let act = Driver::call_of(method, Some(trainer), &arguments);
        let ran = driver.run(act.clone());
        returned(driver, &ran)?;
        last = Some(act);
    }
    Ok(last)
}

fn readers(outline: &Outline, class: &Class) -> Vec<Reader> {
    let is_getter = |it: &&Method| it.parameters.is_empty() && may_be(&it.returns, &Kind::Int);
    let getters = outline.methods_of(class.id).into_iter().filter(is_getter).cloned().map(Reader::Getter);
    let numbers = |id| {
        outline.fields_of(id).filter(|it| may_be(&it.kind, &Kind::Int) && !(it.is_static && it.is_final))
    };
    let own = numbers(class.id).map(|field| vec![field.name.clone()]);
    let inner = outline.fields_of(class.id).flat_map(|outer| {
        let held = if let Kind::Class(id) = outer.kind { Some(id) } else { None };
        held.into_iter().flat_map(numbers).map(|field| vec![outer.name.clone(), field.name.clone()])
    });
    let fields = own.chain(inner).map(Reader::Field);
    getters.take(MOST_CANDIDATES).chain(fields.take(2 * MOST_CANDIDATES)).collect()
}

/// Whether it takes a column and a row, loose or in an object of their own.
pub fn takes_a_cell(outline: &Outline, method: &Method) -> bool {
    let is_pair = |kind: &Kind| {
        let Kind::Class(id) = kind else { return false };
        let fields: Vec<_> = outline.fields_of(*id).filter(|it| !it.is_static).collect();
        fields.len() == 2 && fields.iter().all(|it| it.kind == Kind::Int)
    };
    takes(method, &Kind::Int) >= 2 || method.parameters.iter().any(|(_, kind)| is_pair(kind))
}

fn setters(outline: &Outline, class: &Class) -> Vec<Setter> {
    let methods = outline.methods_of(class.id);
    let whole = methods.iter().filter(|it| takes_a_cell(outline, it)).map(|it| vec![(*it).clone()]);
    let halves =
        || methods.iter().filter(|it| it.parameters.len() == 1 && takes(it, &Kind::Int) == 1).take(4);
    let pairs =
        halves().flat_map(|x| halves().filter(|y| y.id != x.id).map(|y| vec![(*x).clone(), (*y).clone()]));
    whole.take(MOST_CANDIDATES).chain(pairs).collect()
}
