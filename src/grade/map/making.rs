//! Makes objects and arguments for constructors and methods that ask for more than the handout's.

use std::rc::Rc;

use super::trial::takes;
use super::typing::typed;
use crate::grade::subject::{ClassId, Driver, Handle, Kind, Method, Value};
use crate::workshop::protocol::{Access, ClassKind};

/// How deep an argument's own arguments are made.
const DEEPEST: usize = 2;
const MOST_CONSTRUCTORS: usize = 4;

/// What to give, to the parameters of each type in turn.
#[derive(Clone, Copy, Default)]
pub struct Givens<'a> {
    pub numbers: &'a [i32],
    pub name: Option<&'a str>,
    pub objects: &'a [Handle],
    /// For the numbers that are left.
    pub spare: i32,
    pub depth: usize,
}

impl<'a> Givens<'a> {
    pub fn numbers(numbers: &'a [i32]) -> Self {
        Self { numbers, spare: 1, ..Self::default() }
    }

    pub fn named(name: &'a str, spare: i32) -> Self {
        Self { name: Some(name), spare, ..Self::default() }
    }
}

pub fn arguments(driver: &mut Driver, method: &Method, givens: Givens) -> Vec<Value> {
    let Givens { mut numbers, mut name, objects, spare, depth } = givens;
    let outline = Rc::clone(driver.outline());
    let has_numbers = method.parameters.iter().any(|(_, kind)| *kind == Kind::Int);
    let has_text = method.parameters.iter().any(|(_, kind)| *kind == Kind::Text);
    let mut one = |kind: &Kind| match kind {
        Kind::Any if name.is_some() && !has_text => Value::Text(name.take().unwrap_or_default().into()),
        Kind::Text => Value::Text(name.take().unwrap_or("normal").into()),
        Kind::Int | Kind::Real | Kind::Any => {
            Value::Int(numbers.split_off_first().copied().unwrap_or(spare).into())
        }
        Kind::Bool => Value::Bool(false),
        Kind::Char => Value::Char('.'),
        Kind::Array(_) | Kind::Collection(_) => Value::List(Vec::new()),
        Kind::Library(name) if name == "Scanner" => Value::Scanner,
        Kind::Library(_) | Kind::Void => Value::Null,
        Kind::Class(class) => {
            let is_one = |it: &&Handle| driver.class_of(**it).is_some_and(|own| outline.is_a(own, *class));
            if let Some(object) = objects.iter().find(is_one) {
                return Value::Object(*object);
            }
            if let Some(constant) = outline.class(*class).and_then(|it| it.constants.first()) {
                return Value::Constant(*class, constant.clone());
            }
            // A position or a species may be what holds the numbers or the name.
            let numbers = if has_numbers { &[] } else { std::mem::take(&mut numbers) };
            let name = name.take_if(|_| !has_text);
            let inner = Givens { numbers, name, objects, spare, depth: depth + 1 };
            (depth < DEEPEST)
                .then(|| make(driver, *class, inner))
                .flatten()
                .map_or(Value::Null, Value::Object)
        }
    };
    method.parameters.iter().map(|(_, kind)| one(kind)).collect()
}

/// An object of a class or of a subclass, by the plainest constructor that takes the givens and works.
pub fn make(driver: &mut Driver, class: ClassId, givens: Givens) -> Option<Handle> {
    let outline = Rc::clone(driver.outline());
    let kin = outline.classes.iter().filter(|it| outline.is_a(it.id, class));
    let concrete = kin.filter(|it| matches!(it.kind, ClassKind::Class | ClassKind::Record));
    let mut constructors: Vec<Method> =
        concrete.flat_map(|it| &it.constructors).map(|it| typed(&outline, it)).collect();
    constructors.sort_by_key(|it| {
        let lacks_name = givens.name.is_some() && takes(it, &Kind::Text) == 0;
        let lacks_numbers = it.parameters.len() < givens.numbers.len();
        (it.access == Access::Private, it.owner != class, lacks_name, lacks_numbers, it.parameters.len())
    });
    constructors.iter().take(MOST_CONSTRUCTORS).find_map(|constructor| {
        let mut attempt = driver.clone();
        let arguments = arguments(&mut attempt, constructor, givens);
        let object = attempt.call(constructor, None, &arguments).object()?;
        *driver = attempt;
        Some(object)
    })
}
