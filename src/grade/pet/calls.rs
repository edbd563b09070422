//! The doors that go straight to a program's classes: to the pet, or to a class that keeps it.

use super::cells::Cells;
use super::door::{Door, Layer, Move, Order, PET_NAME, PRIMES, Piece};
use super::names::{COMMANDS, asks_for_a_name};
use crate::grade::subject::{Class, ClassId, Driver, Kind, Method, Outline, Value};
use crate::workshop::protocol::{Access, ClassKind};

const MOST_CLASSES: usize = 24;
const MOST_MOVES: usize = 48;

/// Its first order gives the object.
struct Birth {
    label: String,
    orders: Vec<Order>,
    numbers: usize,
}

/// Those that take maxima come first.
pub fn doors(start: &Driver) -> Vec<Door> {
    let outline = start.outline();
    let is_concrete = |class: &&Class| matches!(class.kind, ClassKind::Class | ClassKind::Record);
    let classes = || outline.classes.iter().filter(is_concrete).take(MOST_CLASSES);
    let mut doors = Vec::new();
    for pet in classes() {
        for Birth { label, orders, numbers } in births(start, pet) {
            let door = |label, layer, birth, moves| Door {
                label,
                layer,
                start: start.clone(),
                birth,
                numbers,
                moves,
            };
            for keeper in classes().filter(|keeper| keeper.id != pet.id) {
                for (name, birth, made) in handovers(outline, keeper, pet.id, &orders) {
                    let moves = moves(outline, keeper.id, made, Some(pet.id));
                    doors.push(door(format!("{label}; {name}"), Layer::Keeper, birth, moves));
                }
            }
            doors.push(door(label, Layer::Pet, orders, moves(outline, pet.id, Some(0), None)));
        }
    }
    doors.sort_by_key(|door| (door.numbers == 0, door.numbers > 3, door.layer));
    doors
}

fn is_open(method: &&Method) -> bool {
    method.access != Access::Private && !method.is_abstract && method.name != "main"
}

/// Arguments for a method, and how many are numbers. With a pet, one of them must be that pet.
fn fill(method: &Method, pet: Option<ClassId>) -> Option<(Vec<Piece>, usize)> {
    let (mut pieces, mut numbers) = (Vec::new(), 0);
    for (name, kind) in &method.parameters {
        pieces.push(match kind {
            Kind::Any if name.starts_with('{') => {
                let keys = name.trim_matches(['{', '}', ' ']).split(", ");
                Piece::Record(keys.map(|key| (key.into(), untyped(key, &mut numbers))).collect())
            }
            Kind::Any if pet.is_some() && pieces.is_empty() => Piece::Made(0),
            Kind::Class(class) if Some(*class) == pet => Piece::Made(0),
            Kind::Any => untyped(name, &mut numbers),
            Kind::Int | Kind::Real => next_number(&mut numbers),
            Kind::Text => Piece::text(PET_NAME),
            Kind::Library(name) if name == "Scanner" => Piece::Given(Value::Scanner),
            _ => return None,
        });
    }
    (pet.is_none() || pieces.contains(&Piece::Made(0))).then_some((pieces, numbers))
}

fn next_number(count: &mut usize) -> Piece {
    *count += 1;
    Piece::Number(*count - 1)
}

fn untyped(name: &str, numbers: &mut usize) -> Piece {
    if asks_for_a_name(name) { Piece::text(PET_NAME) } else { next_number(numbers) }
}

/// A call that takes no number.
fn plain_call(method: &Method, receiver: Option<usize>, pet: Option<ClassId>) -> Option<Order> {
    let (arguments, _) = fill(method, pet).filter(|(_, numbers)| *numbers == 0)?;
    Some(Order::call(method, receiver, arguments))
}

fn blank(class: &Class) -> Option<Order> {
    class.constructors.iter().filter(is_open).find_map(|constructor| plain_call(constructor, None, None))
}

/// By a constructor, a factory, a method after a blank constructor, setters, or the blank constructor alone.
fn births(start: &Driver, class: &Class) -> Vec<Birth> {
    let (outline, blank) = (start.outline(), blank(class));
    let with_maxima = |method: &Method| {
        let makes = method.is_constructor || method.is_static && method.returns == Kind::Class(class.id);
        let most = if makes { PRIMES.len() } else { 3 };
        let (arguments, numbers) = fill(method, None).filter(|(_, numbers)| (2..=most).contains(numbers))?;
        let call = Order::call(method, Some(0), arguments);
        let orders = if makes { vec![call] } else { vec![blank.clone()?, call] };
        Some(Birth { label: outline.label(method), orders, numbers })
    };
    let makers = class.constructors.iter().chain(outline.methods_of(class.id));
    let mut births: Vec<Birth> = makers.filter(is_open).filter_map(with_maxima).collect();
    if let Some(blank) = blank.filter(|_| births.is_empty()) {
        let setters = setters(start, class.id, &blank);
        let set =
            |(index, setter): (usize, &&Method)| Order::call(setter, Some(0), vec![Piece::Number(index)]);
        let orders = std::iter::once(blank).chain(setters.iter().enumerate().map(set)).collect();
        births.push(Birth { label: format!("new {}()", class.name), orders, numbers: setters.len() });
    }
    births
}

/// The two or three methods that each put their number in both a gauge and its maximum.
fn setters<'a>(start: &'a Driver, class: ClassId, blank: &Order) -> Vec<&'a Method> {
    let [prime, ..] = PRIMES;
    let fills_two = |method: &Method| {
        let (arguments, _) = fill(method, None).filter(|(_, numbers)| *numbers == 1)?;
        let mut driver = start.clone();
        let object = driver.run(blank.act(&[], &[])).object()?;
        driver.run(Order::call(method, Some(0), arguments).act(&PRIMES, &[Some(object)]));
        Some(Cells::of(&*driver, object).0.iter().filter(|(_, value)| *value == prime).count() == 2)
    };
    let methods = start.outline().methods_of(class).into_iter().filter(is_open).take(MOST_MOVES);
    let setters: Vec<_> = methods.filter(|method| fills_two(method) == Some(true)).collect();
    if matches!(setters.len(), 2 | 3) { setters } else { Vec::new() }
}

/// The ways to give a pet to a keeper: a label, the whole birth, and which of its orders makes the keeper.
fn handovers(
    outline: &Outline,
    keeper: &Class,
    pet: ClassId,
    birth: &[Order],
) -> Vec<(String, Vec<Order>, Option<usize>)> {
    let (blank, made) = (blank(keeper), Some(birth.len()));
    let methods = outline.methods_of(keeper.id);
    let takers = keeper.constructors.iter().chain(methods.iter().copied()).filter(is_open);
    let takers: Vec<_> = takers.filter_map(|it| Some((it, plain_call(it, made, Some(pet))?))).collect();
    let is_static = methods.iter().all(|method| method.is_static);
    let after = |orders: Vec<Order>| [birth.to_vec(), orders].concat();
    let mut ways = Vec::new();
    // A keeper may hold no pet, and be given one at each action.
    if takers.iter().filter(|(taker, _)| !taker.is_constructor).count() > 2 {
        let blank = blank.clone().filter(|_| !is_static);
        ways.push((keeper.name.clone(), after(blank.into_iter().collect()), made));
    }
    for (taker, call) in takers {
        let orders = match &blank {
            _ if taker.is_constructor || is_static => vec![call],
            Some(blank) => vec![blank.clone(), call],
            None => continue,
        };
        ways.push((outline.label(taker), after(orders), made));
    }
    ways
}

/// The methods that take nothing, or just the pet, and each of the handout's words for those that take a text.
fn moves(outline: &Outline, class: ClassId, receiver: Option<usize>, pet: Option<ClassId>) -> Vec<Move> {
    let (mut moves, mut commands) = (Vec::new(), Vec::new());
    for method in outline.methods_of(class).into_iter().filter(is_open) {
        let call = |arguments| Order::call(method, receiver, arguments);
        let order = match method.parameters.as_slice() {
            [] => Some(call(Vec::new())),
            [(_, Kind::Text)] => {
                let command = |word: &str| Move {
                    name: word.into(),
                    label: format!("{}.{}({word:?})", outline.name_of(class), method.name),
                    order: call(vec![Piece::text(word)]),
                };
                commands.extend(COMMANDS.map(command));
                None
            }
            _ => pet.and_then(|pet| plain_call(method, receiver, Some(pet))),
        };
        moves.extend(order.map(|order| Move {
            name: method.name.clone(),
            label: outline.label(method),
            order,
        }));
    }
    moves.into_iter().chain(commands).take(MOST_MOVES).collect()
}
