//! Ways to begin a match by calls.

use super::hints::{BLACK, WHITE, is_hinted};
use super::route::holdings;
use crate::grade::subject::{Class, ClassId, Driver, End, Handle, Kind, Method, Outline, Value};
use crate::workshop::protocol::{Access, ClassKind};

pub const PLAYERS: [&str; 2] = ["Ana", "Bia"];
const DEEPEST_ARGUMENT: usize = 2;
/// A class with so many relatives is a piece.
const PIECE_FAMILY: usize = 4;

/// A program that may have set up a match.
#[derive(Clone)]
pub struct Opening {
    pub driver: Driver,
    pub roots: Vec<Handle>,
    pub is_waiting: bool,
}

/// The classes that could be the match. One that holds another comes before it, unless it is the one with `main`.
pub fn match_classes(outline: &Outline) -> Vec<&Class> {
    let root = |class: &Class| outline.ancestry(class.id).last().map(|it| it.id);
    let is_piece =
        |class| outline.classes.iter().filter(|it| root(it) == root(class)).count() >= PIECE_FAMILY;
    let is_plain =
        |kind: &Kind| matches!(kind, Kind::Bool | Kind::Int | Kind::Real | Kind::Char | Kind::Text);
    let mut classes: Vec<&Class> = outline.classes.iter().filter(|it| it.kind == ClassKind::Class).collect();
    classes.retain(|class| !is_piece(class) && outline.fields_of(class.id).any(|it| !is_plain(&it.kind)));
    let has_main = |class: &Class| class.methods.iter().any(|it| it.name == "main");
    let weight =
        |class: &Class| (!has_main(class), held_classes(outline, class.id).len(), class.fields.len());
    classes.sort_by_cached_key(|class| std::cmp::Reverse(weight(class)));
    classes
}

fn held_classes(outline: &Outline, class: ClassId) -> Vec<ClassId> {
    let (mut held, mut waiting) = (vec![class], vec![class]);
    while let Some(class) = waiting.pop() {
        for field in outline.fields_of(class) {
            let mut kind = &field.kind;
            while let Kind::Array(item) | Kind::Collection(item) = kind {
                kind = item;
            }
            if let Kind::Class(inner) = kind
                && !held.contains(inner)
            {
                held.push(*inner);
                waiting.push(*inner);
            }
        }
    }
    held
}

/// Makes up arguments. The first of a type is for White, and the second for Black.
pub struct Opener<'a> {
    pub outline: &'a Outline,
    /// The pieces' own words for White and Black, once a board has shown them.
    pub colors: Option<[Value; 2]>,
}

impl Opener<'_> {
    /// A new object by each constructor.
    pub fn made(&self, fresh: &Driver, class: &Class) -> Vec<Opening> {
        let nothing = Opening { driver: fresh.clone(), roots: Vec::new(), is_waiting: false };
        let mut constructors: Vec<&Method> = class.constructors.iter().collect();
        constructors.sort_by_key(|it| it.parameters.len());
        constructors.into_iter().filter_map(|constructor| self.after(&nothing, constructor, None)).collect()
    }

    /// What each method that could start the match makes of it: the object's own, then those of its parts.
    pub fn started(&self, opening: &Opening) -> Vec<Opening> {
        let mut parts = holdings(&*opening.driver, &opening.roots);
        let mut classes = std::collections::BTreeSet::new();
        parts.retain(|it| it.class().is_some_and(|class| classes.insert(class)));
        let mut openings = Vec::new();
        for (part, class) in parts.iter().filter_map(|it| Some((it, it.class()?))) {
            let mut methods = self.outline.methods_of(class);
            methods.retain(|it| may_start(it));
            methods.sort_by_key(|it| (it.access == Access::Private, it.parameters.len()));
            openings.extend(methods.into_iter().filter_map(|it| self.after(opening, it, Some(part.object))));
        }
        openings
    }

    fn after(&self, opening: &Opening, method: &Method, receiver: Option<Handle>) -> Option<Opening> {
        let Opening { mut driver, mut roots, .. } = opening.clone();
        let arguments = self.arguments(&mut driver, method, None, 0)?;
        let ran = driver.call(method, receiver, &arguments);
        roots.extend(ran.object().filter(|_| method.is_constructor));
        let is_waiting = ran.end == End::NeedsInput;
        (is_waiting || ran.value().is_some()).then_some(Opening { driver, roots, is_waiting })
    }

    fn arguments(
        &self,
        driver: &mut Driver,
        method: &Method,
        side: Option<usize>,
        depth: usize,
    ) -> Option<Vec<Value>> {
        let argument = |(index, (_, kind)): (usize, &(String, Kind))| {
            let earlier = method.parameters.iter().take(index).filter(|it| it.1 == *kind).count();
            self.value(driver, kind, side.unwrap_or(earlier % 2), depth)
        };
        method.parameters.iter().enumerate().map(argument).collect()
    }

    fn value(&self, driver: &mut Driver, kind: &Kind, side: usize, depth: usize) -> Option<Value> {
        let color = self.colors.as_ref().and_then(|colors| colors.get(side)).cloned();
        Some(match (kind, color) {
            (Kind::Text | Kind::Any, Some(color @ Value::Text(_)))
            | (Kind::Char, Some(color @ Value::Char(_)))
            | (Kind::Bool, Some(color @ Value::Bool(_))) => color,
            (Kind::Int, Some(color @ Value::Int(_))) if depth > 0 => color,
            (Kind::Class(class), Some(Value::Constant(own, name))) if *class == own => {
                Value::Constant(own, name)
            }
            (Kind::Text | Kind::Any, _) => Value::Text((*PLAYERS.get(side)?).into()),
            (Kind::Char, _) => Value::Char('b'),
            (Kind::Bool, _) => Value::Bool(side == 0),
            (Kind::Int, _) => Value::Int(8),
            (Kind::Collection(_), _) => Value::List(Vec::new()),
            (Kind::Library(name), _) if name == "Scanner" => Value::Scanner,
            (Kind::Class(class), _) => self.object(driver, self.outline.class(*class)?, side, depth)?,
            _ => return None,
        })
    }

    fn object(&self, driver: &mut Driver, class: &Class, side: usize, depth: usize) -> Option<Value> {
        if class.kind == ClassKind::Enum {
            let named =
                class.constants.iter().find(|it| is_hinted(it, if side == 0 { WHITE } else { BLACK }));
            return Some(Value::Constant(class.id, named.or(class.constants.get(side))?.clone()));
        }
        // A player's fullest constructor is the one that takes its colour.
        let mut constructors: Vec<&Method> =
            class.constructors.iter().filter(|_| depth < DEEPEST_ARGUMENT).collect();
        constructors.sort_by_key(|it| std::cmp::Reverse(it.parameters.len()));
        let is_simple = |it: &&Method| {
            it.parameters.iter().all(|it| !matches!(it.1, Kind::Array(_)) && it.1 != Kind::Class(class.id))
        };
        let constructor = constructors.into_iter().find(is_simple)?;
        let arguments = self.arguments(driver, constructor, Some(side), depth + 1)?;
        driver.call(constructor, None, &arguments).value().cloned()
    }
}

fn may_start(method: &Method) -> bool {
    let is_for_players =
        |(_, kind): &(String, Kind)| !matches!(kind, Kind::Int | Kind::Char | Kind::Array(_));
    matches!(method.returns, Kind::Void | Kind::Any)
        && method.parameters.len() <= 2
        && method.parameters.iter().all(is_for_players)
}
