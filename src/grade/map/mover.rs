//! The things that may move a trainer, and the words that each may answer to.

use super::cast::Cast;
use super::compass::usual_words;
use super::making::{Givens, arguments};
use super::trial::takes;
use crate::grade::subject::{Act, ClassId, Driver, Handle, Kind, Language, Method, Outline, Ran, Value};

const MOST_WORDS: usize = 120;
const MOST_METHODS: usize = 10;
/// No program answers to it, but for one whose last `else` takes anything.
pub const NONSENSE: &str = "§";

#[derive(Clone, PartialEq)]
pub enum Mover {
    /// It takes the direction, in the parameter at this index.
    Method(Method, usize),
    /// It takes how far to go along each axis.
    Offset(Method),
    /// The trainer has a method for each direction.
    Methods(ClassId),
    /// The program reads it, in `main` or in a method of the game.
    Menu(Option<Method>),
}

/// One thing to tell a mover.
#[derive(Clone)]
pub struct Way {
    pub word: String,
    /// Whether the source has it, and it is not just a guess.
    pub is_written: bool,
    order: Order,
}

#[derive(Clone)]
enum Order {
    /// With the arguments that matter, by index.
    Call(Method, Vec<(usize, Value)>),
    Type(Vec<String>),
}

/// What a menu wants before a direction.
#[derive(Clone, Copy)]
pub enum Lead<'a> {
    Nothing,
    /// On a line of its own.
    Option(&'a str),
    /// On the same line.
    Verb(&'a str),
}

/// A trainer, with whatever objects it came with.
#[derive(Clone)]
pub struct Stage {
    pub driver: Driver,
    pub trainer: Handle,
    pub map: Option<Handle>,
    pub game: Option<Handle>,
    /// For a mover's other numbers: a stride, or the map's limits.
    pub spare: i32,
}

impl Way {
    /// The same word, typed into a menu.
    pub fn after(&self, lead: Lead) -> Self {
        let word = self.word.clone();
        let lines = match lead {
            Lead::Nothing => vec![word],
            Lead::Option(option) => vec![option.into(), word],
            Lead::Verb(verb) => vec![format!("{verb} {word}")],
        };
        Self { order: Order::Type(lines), ..self.clone() }
    }

    /// Gives the last act, and how it went.
    pub fn take(&self, stage: &mut Stage) -> Option<(Act, Ran)> {
        let acts = match &self.order {
            Order::Type(lines) => lines.iter().cloned().map(Act::Line).collect(),
            Order::Call(method, given) => {
                let objects: Vec<Handle> =
                    [stage.trainer].into_iter().chain(stage.map).chain(stage.game).collect();
                let mut arguments = arguments(
                    &mut stage.driver,
                    method,
                    Givens { objects: &objects, spare: stage.spare, ..Givens::default() },
                );
                for (index, value) in given {
                    *arguments.get_mut(*index)? = value.clone();
                }
                let driver = &stage.driver;
                let has_it = |it: &Handle| {
                    driver.class_of(*it).is_some_and(|class| driver.outline().is_a(class, method.owner))
                };
                vec![Driver::call_of(method, objects.into_iter().find(has_it), &arguments)]
            }
        };
        acts.into_iter().map(|act| (act.clone(), stage.driver.run(act))).fold(None, |_, last| Some(last))
    }
}

impl Mover {
    /// The trainer's own first, then the map's and the game's, then the menus.
    pub fn all(cast: &Cast, trainer: ClassId) -> Vec<Self> {
        let outline = cast.outline;
        let of = |class: ClassId, is_fit: &dyn Fn(&Method) -> bool| -> Vec<Self> {
            let methods = outline.methods_of(class).into_iter().filter(|it| is_fit(it));
            methods.filter_map(|method| Self::of(outline, method)).take(MOST_METHODS).collect()
        };
        let mut all = of(trainer, &|_| true);
        all.push(Self::Methods(trainer));
        all.extend(cast.map.iter().flat_map(|map| of(map.id, &|it| takes(it, &Kind::Class(trainer)) > 0)));
        all.extend(cast.game.iter().flat_map(|game| of(game.id, &|it| !it.is_static)));
        all.extend(outline.has_main.then_some(Self::Menu(None)));
        let starts = cast.game.iter().flat_map(|game| &game.methods);
        let starts =
            starts.filter(|it| it.parameters.is_empty() && it.returns == Kind::Void && !it.is_static);
        all.extend(starts.take(3).map(|method| Self::Menu(Some(method.clone()))));
        all
    }

    fn of(outline: &Outline, method: &Method) -> Option<Self> {
        let is_word = |kind: &Kind| match kind {
            Kind::Class(id) => outline.class(*id).is_some_and(|class| !class.constants.is_empty()),
            _ => matches!(kind, Kind::Text | Kind::Char),
        };
        let find = |is_it: &dyn Fn(&Kind) -> bool| method.parameters.iter().position(|(_, kind)| is_it(kind));
        match find(&is_word) {
            None if takes(method, &Kind::Int) == 2 => Some(Self::Offset(method.clone())),
            None => Some(Self::Method(method.clone(), find(&|kind| matches!(kind, Kind::Int | Kind::Any))?)),
            Some(index) => Some(Self::Method(method.clone(), index)),
        }
    }

    pub fn method(&self) -> Option<&Method> {
        if let Self::Method(method, _) | Self::Offset(method) = self { Some(method) } else { None }
    }

    pub fn label(&self, outline: &Outline) -> String {
        match self {
            Self::Method(method, _) | Self::Offset(method) | Self::Menu(Some(method)) => {
                outline.label(method)
            }
            Self::Methods(class) => format!("{}.*()", outline.name_of(*class)),
            Self::Menu(None) => "main".into(),
        }
    }

    pub fn ways(&self, cast: &Cast, trainer: ClassId) -> Vec<Way> {
        let call = |method: &Method, word: &str, given| Way {
            word: word.into(),
            is_written: true,
            order: Order::Call(method.clone(), given),
        };
        match self {
            Self::Methods(class) => {
                let methods =
                    cast.outline.methods_of(*class).into_iter().filter(|it| it.parameters.is_empty());
                methods.take(MOST_WORDS).map(|method| call(method, &method.name, Vec::new())).collect()
            }
            Self::Offset(method) => {
                let numbers = method
                    .parameters
                    .iter()
                    .enumerate()
                    .filter(|(_, (_, kind))| matches!(kind, Kind::Int | Kind::Any));
                let given = |offset: [i64; 2]| {
                    numbers.clone().map(|(index, _)| index).zip(offset.map(Value::Int)).collect()
                };
                let offsets = [("0, -1", [0, -1]), ("0, 1", [0, 1]), ("-1, 0", [-1, 0]), ("1, 0", [1, 0])];
                offsets.into_iter().map(|(word, offset)| call(method, word, given(offset))).collect()
            }
            Self::Method(method, index) => {
                let kind = method.parameters.get(*index).map_or(&Kind::Any, |(_, kind)| kind);
                let way = |(word, is_written): (String, bool)| {
                    let value = match kind {
                        Kind::Class(class) => Value::Constant(*class, word.clone()),
                        Kind::Int => Value::Int(word.parse().ok()?),
                        Kind::Char => Value::Char(word.parse().ok()?),
                        _ => Value::Text(word.clone()),
                    };
                    Some(Way { is_written, ..call(method, &word, vec![(*index, value)]) })
                };
                let words = match kind {
                    Kind::Class(id) => {
                        constants(cast.outline, Some(*id)).map(|it| (it.to_owned(), true)).collect()
                    }
                    _ => vocabulary(cast, method.owner),
                };
                words.into_iter().filter_map(way).collect()
            }
            Self::Menu(_) => {
                let first = cast.game.as_ref().map_or(trainer, |game| game.id);
                let way = |(word, is_written): (String, bool)| Way {
                    order: Order::Type(vec![word.clone()]),
                    word,
                    is_written,
                };
                vocabulary(cast, first).into_iter().map(way).collect()
            }
        }
    }
}

fn constants(outline: &Outline, of: Option<ClassId>) -> impl Iterator<Item = &str> {
    let enums = outline.classes.iter().filter(move |class| of.is_none_or(|id| id == class.id));
    enums.flat_map(|class| &class.constants).map(String::as_str).take(MOST_WORDS)
}

/// Each word, and whether it is written in the program.
fn vocabulary(cast: &Cast, first: ClassId) -> Vec<(String, bool)> {
    let literals = cast.source.literals(first).into_iter().filter(|it| it.trim() == *it && !it.contains(':'));
    // JavaScript may keep its words as the keys of an object.
    let keys = cast.source.tokens.windows(2).filter_map(|pair| match pair {
        [key, colon] if key.is_name() && colon.text == ":" => Some(key.text),
        _ => None,
    });
    let keys = keys.filter(|_| cast.outline.language == Language::JavaScript);
    let written = literals
        .chain(keys)
        .take(MOST_WORDS)
        .chain(constants(cast.outline, None))
        .map(|it| (it.to_owned(), true));
    let guesses =
        usual_words().map(str::to_owned).chain((0..=9).map(|it| it.to_string())).chain([NONSENSE.into()]);
    let mut all: Vec<(String, bool)> = written.collect();
    for guess in guesses {
        if all.iter().all(|(word, _)| *word != guess) {
            all.push((guess, false));
        }
    }
    all
}
