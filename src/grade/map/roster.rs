//! Binds the team: what adds to it, where it is kept, and what lists it.

use super::cast::Cast;
use super::constants::TEAM_SIZE;
use super::making::{Givens, arguments, make};
use super::trainer::follow;
use super::trial::{Miss, Roles, Tried, is_named};
use crate::grade::play::MapScene;
use crate::grade::subject::{Act, Class, ClassId, Driver, Handle, Kind, Method, Ran, Subject, Value, View};
use crate::grade::words::words;
use crate::workshop::protocol::Access;

pub const NAMES: [&str; 8] = MapScene::RECRUITS;
const MOST_HELD: usize = 200;

/// The fields that lead from the trainer to an array or a collection.
type Path = Vec<String>;

#[derive(Clone)]
pub struct Roster {
    pub add: Method,
    pub list: Tried<Method>,
    /// None if what is added ends up in no array or collection.
    path: Option<Path>,
}

impl Roster {
    pub fn bind(cast: &Cast, (start, trainer): (&Driver, Handle), roles: &mut Roles) -> Tried<Self> {
        let (class, outline) = (cast.trainer.clone()?, cast.outline);
        let methods = outline.methods_of(class.id);
        let is_member = |kind: &Kind| match kind {
            Kind::Class(id) => {
                cast.map.as_ref().map_or(true, |map| map.id != *id)
                    && outline.class(*id).is_some_and(|it| it.constants.is_empty())
            }
            _ => matches!(kind, Kind::Text | Kind::Any),
        };
        let adders: Vec<_> = methods
            .iter()
            .copied()
            .filter(|it| it.parameters.iter().any(|(_, kind)| is_member(kind)))
            .collect();
        let filled = |method: &Method, count: usize| {
            let mut driver = start.clone();
            for (number, name) in NAMES.iter().enumerate().take(count) {
                add(cast, &mut driver, method, trainer, (name, number));
            }
            driver
        };
        // A record of all that were seen, or a box for the rest, outgrows the team.
        let path_of = |method: &Method| {
            let (one, all) = (filled(method, 1), filled(method, NAMES.len()));
            let paths = paths(&*one, trainer, 2)
                .into_iter()
                .filter(|path| held(&*one, trainer, path).contains(&NAMES[0].into()));
            paths.min_by_key(|path| held(&*all, trainer, path).len())
        };
        let score = |method: &Method| {
            let takes_object = method.parameters.iter().any(|(_, kind)| matches!(kind, Kind::Class(_)));
            let Some(path) = path_of(method) else { return 0 };
            let is_full = held(&*filled(method, NAMES.len()), trainer, &path).len() == TEAM_SIZE;
            1 + 4 * usize::from(method.access != Access::Private)
                + 2 * usize::from(takes_object)
                + usize::from(is_full)
        };
        let title = words("o que adiciona um Pokémon à equipe", "what adds a Pokémon to the team");
        let adder = roles.fill_method(("add", title.clone()), outline, (&adders, "adicionarpokemon"), score);
        let unknown = Miss::not_found("add", title);
        let has_none = methods.iter().all(|it| it.parameters.iter().all(|(_, kind)| *kind == Kind::Int));
        let adder =
            adder.ok_or_else(|| cast.absent_if(has_none, "adicionarPokemon(Pokemon p)", class, unknown))?;

        let listers: Vec<_> = methods.iter().copied().filter(|it| it.parameters.is_empty()).collect();
        let teams = [filled(&adder, 2), filled(&adder, TEAM_SIZE)];
        let score = |method: &Method| {
            let ran = teams.each_ref().map(|team| team.clone().call(method, Some(trainer), &[]));
            let most =
                ran.iter().map(|ran| NAMES.iter().filter(|name| mentions(&ran.said(), name)).count()).max();
            let prints = ran.iter().any(|ran| !ran.output.is_empty());
            match most.unwrap_or(0) {
                0 | 1 => 0,
                _ => 1 + 2 * usize::from(prints) + usize::from(method.name != "toString"),
            }
        };
        let title = words("o que lista a equipe", "what lists the team");
        let list = roles.fill_method(("list", title.clone()), outline, (&listers, "listar"), score);
        // A getter or a command is no listing. Anything else may be one that we cannot call, or a way to make one.
        let is_plain = |it: &&Method| match it.returns {
            Kind::Void => {
                it.parameters.iter().any(|(_, kind)| matches!(kind, Kind::Int | Kind::Text | Kind::Class(_)))
            }
            Kind::Text => it.parameters.is_empty(),
            Kind::Int | Kind::Bool => true,
            _ => false,
        };
        let has_none = methods.iter().all(|it| is_plain(it) && !mentions(&it.name, "list"));
        let list =
            list.ok_or_else(|| cast.absent_if(has_none, "listar()", class, Miss::not_found("list", title)));
        Ok(Self { path: path_of(&adder), add: adder, list })
    }

    pub fn is_visible(&self) -> bool {
        self.path.is_some()
    }

    /// Their names, in the order that they are kept.
    pub fn members(&self, subject: &dyn Subject, trainer: Handle) -> Vec<String> {
        self.path.as_ref().map(|path| held(subject, trainer, path)).unwrap_or_default()
    }

    /// The class whose field is the array or the collection.
    pub fn holder(&self, subject: &dyn Subject, trainer: Handle) -> Option<ClassId> {
        let (_, outer) = self.path.as_ref()?.split_last()?;
        subject.class_of(follow(subject, trainer, outer)?.object()?)
    }
}

pub fn mentions(text: &str, name: &str) -> bool {
    text.to_lowercase().contains(&name.to_lowercase())
}

/// `number` makes each one's figures its own, in case they tell one from another.
pub fn add(
    cast: &Cast,
    driver: &mut Driver,
    method: &Method,
    trainer: Handle,
    (name, number): (&str, usize),
) -> (Driver, Act, Ran) {
    let givens = Givens::named(name, number as i32 + 1);
    let mut arguments = arguments(driver, method, givens);
    // JavaScript declares no type, so the class is the one that plays no other part.
    if let ([(_, Kind::Any), ..], Some(first)) = (&method.parameters[..], arguments.first_mut()) {
        let is_free = |it: &&Class| {
            [&cast.map, &cast.trainer, &cast.game]
                .iter()
                .all(|role| role.as_ref().map_or(true, |role| role.id != it.id))
        };
        let made = cast
            .outline
            .classes
            .iter()
            .filter(is_free)
            .min_by_key(|it| !is_named(&it.name, &["pokemon"]))
            .and_then(|it| make(driver, it.id, givens));
        *first = made.map_or(first.clone(), Value::Object);
    }
    let (before, act) = (driver.clone(), Driver::call_of(method, Some(trainer), &arguments));
    let ran = driver.run(act.clone());
    (before, act, ran)
}

fn paths(subject: &dyn Subject, object: Handle, depth: usize) -> Vec<Path> {
    let fields = subject.class_of(object).into_iter().flat_map(|class| subject.outline().fields_of(class));
    let below = |name: &String| {
        let value = subject.get(object, name)?.object()?;
        let rests = match subject.view(value)? {
            View::Object { .. } if depth > 1 => paths(subject, value, depth - 1),
            View::Object { .. } => Vec::new(),
            _ => vec![Vec::new()],
        };
        Some(rests.into_iter().map(|rest| [vec![name.clone()], rest].concat()).collect::<Vec<_>>())
    };
    fields.filter_map(|field| below(&field.name)).flatten().collect()
}

fn held(subject: &dyn Subject, trainer: Handle, path: &Path) -> Vec<String> {
    let items = match follow(subject, trainer, path).and_then(|it| subject.view(it.object()?)) {
        Some(View::Entries(entries)) => entries.into_iter().map(|(_, value)| value).collect(),
        view => view.map(View::into_values).unwrap_or_default(),
    };
    let name = |item: &Value| {
        let texts = texts(subject, item, 2);
        let ours = NAMES.iter().find(|name| texts.iter().any(|text| text.eq_ignore_ascii_case(name)));
        ours.map(|name| (*name).to_owned()).or(texts.into_iter().next()).unwrap_or_else(|| "?".into())
    };
    items.iter().take(MOST_HELD).filter(|item| !matches!(item, Value::Null | Value::Void)).map(name).collect()
}

/// The strings in a value, down to some depth.
pub fn texts(subject: &dyn Subject, value: &Value, depth: usize) -> Vec<String> {
    match value {
        Value::Text(text) => vec![text.clone()],
        Value::Object(object) if depth > 0 => {
            let values = subject.view(*object).map(View::into_values).unwrap_or_default();
            values.iter().take(MOST_HELD).flat_map(|value| texts(subject, value, depth - 1)).collect()
        }
        _ => Vec::new(),
    }
}
