//! Finds the map, the trainer and the game among a program's classes, by their shapes.

use super::making::{Givens, make};
use super::source::Source;
use super::trial::{Miss, Roles, Tried, best, is_named, takes};
use super::typing::{kind_of, typed};
use crate::grade::report::{Corrections, explain};
use crate::grade::subject::{Class, ClassId, Kind, Language, Outline, Program};
use crate::grade::words::{Words, words};
use crate::workshop::protocol::ClassKind;

/// The least that a class must have in common with the handout's. Its name alone has as much.
const LIKENESS: usize = 4;
pub const MAP_NAMES: &[&str] = &["mapa", "map"];
pub const TRAINER_NAMES: &[&str] = &["treinador", "trainer"];

/// A program, with its three classes.
pub struct Cast<'a> {
    pub program: &'a Program,
    pub outline: &'a Outline,
    pub source: &'a Source<'a>,
    pub map: Tried<&'a Class>,
    pub trainer: Tried<&'a Class>,
    pub game: Tried<&'a Class>,
}

impl<'a> Cast<'a> {
    pub fn of(program: &'a Program, outline: &'a Outline, source: &'a Source<'a>, roles: &mut Roles) -> Self {
        let is_concrete = |class: &&Class| matches!(class.kind, ClassKind::Class | ClassKind::Record);
        let classes: Vec<&Class> = outline.classes.iter().filter(is_concrete).collect();
        let mut fill = |id: &'static str, title: Words, likeness: &dyn Fn(&Class) -> usize| {
            let pick =
                || best(&classes, |class| Some(likeness(class)).filter(|it| *it >= LIKENESS).unwrap_or(0));
            let class = roles.fill((id, title.clone()), &classes, |class| class.name.clone(), pick);
            // It may well be in a file that does not compile.
            let broken = program.problems.first().map(|problem| Miss::Unknown(explain(problem), id));
            class.ok_or_else(|| broken.unwrap_or_else(|| Miss::not_found(id, title)))
        };
        let map = fill("map", words("a classe do mapa", "the map's class"), &|it| as_map(outline, it));
        let map_id = map.as_ref().ok().map(|class| class.id);
        let title = words("a classe do treinador", "the trainer's class");
        let trainer =
            fill("trainer", title, &|it| if Some(it.id) == map_id { 0 } else { as_trainer(outline, it) });
        let parts: Vec<&Class> = map.iter().chain(&trainer).copied().collect();
        let game =
            fill("game", words("a classe do jogo", "the game's class"), &|it| as_game(source, it, &parts));
        Self { program, outline, source, map, trainer, game }
    }

    pub fn trainer_knows_the_map(&self) -> bool {
        let (Ok(map), Ok(trainer)) = (&self.map, &self.trainer) else { return false };
        let mut parameters =
            trainer.constructors.iter().chain(&trainer.methods).flat_map(|it| &it.parameters);
        parameters.any(|(_, kind)| *kind == Kind::Class(map.id))
    }

    /// A method is missing by fault only if none has its shape, and it cannot be in a file that was left out.
    pub fn absent_if(&self, has_none: bool, signature: &str, class: &Class, otherwise: Miss) -> Miss {
        if !has_none || self.program.lacks_a_user_of(&class.name) {
            otherwise
        } else {
            Miss::absent(signature, &class.place)
        }
    }
}

pub fn with_cast<T>(
    program: &Program,
    corrections: &Corrections,
    work: impl FnOnce(&Cast, &mut Roles) -> T,
) -> T {
    let (outline, mut roles) = (outline_of(program), Roles::new(corrections));
    let source = Source::of(&program.sources, &outline);
    work(&Cast::of(program, &outline, &source, &mut roles), &mut roles)
}

/// In JavaScript, a field has the type of what a new object holds in it.
fn outline_of(program: &Program) -> Outline {
    let start = program.start();
    let (declared, mut outline) = (start.outline(), Outline::clone(start.outline()));
    for class in outline.classes.iter_mut().filter(|_| declared.language == Language::JavaScript) {
        for method in class.constructors.iter_mut().chain(&mut class.methods) {
            *method = typed(declared, method);
        }
        let mut driver = start.clone();
        let specimen = make(&mut driver, class.id, Givens { spare: 10, ..Givens::default() });
        for field in &mut class.fields {
            let value = specimen.and_then(|object| driver.get(object, &field.name));
            field.kind = value.map_or(Kind::Any, |value| kind_of(&*driver, &value, 2));
        }
    }
    outline
}

fn element_of(kind: &Kind) -> Option<&Kind> {
    if let Kind::Array(element) | Kind::Collection(element) = kind { Some(element) } else { None }
}

fn sum(signs: &[(bool, usize)]) -> usize {
    signs.iter().filter(|(is_there, _)| *is_there).map(|(_, weight)| weight).sum()
}

fn as_map(outline: &Outline, class: &Class) -> usize {
    let methods = outline.methods_of(class.id);
    let of_a_cell = || methods.iter().filter(|it| takes(it, &Kind::Int) >= 2);
    sum(&[
        (is_named(&class.name, MAP_NAMES), 2 * LIKENESS),
        (outline.fields_of(class.id).any(|it| element_of(&it.kind).and_then(element_of).is_some()), 3),
        (of_a_cell().any(|it| it.returns == Kind::Bool), 2),
        (of_a_cell().any(|it| it.returns != Kind::Bool), 1),
        (class.constructors.iter().any(|it| takes(it, &Kind::Int) == 2), 1),
    ])
}

fn as_trainer(outline: &Outline, class: &Class) -> usize {
    let numbers =
        |id: ClassId| outline.fields_of(id).filter(|it| !it.is_static && it.kind == Kind::Int).count();
    let fields = || outline.fields_of(class.id).map(|it| &it.kind);
    let has_place =
        numbers(class.id) >= 2 || fields().any(|it| matches!(it, Kind::Class(id) if numbers(*id) == 2));
    let members: Vec<&Kind> =
        fields().filter_map(element_of).filter(|it| matches!(it, Kind::Class(_) | Kind::Any)).collect();
    let methods = outline.methods_of(class.id);
    sum(&[
        (is_named(&class.name, TRAINER_NAMES), 2 * LIKENESS),
        (has_place, 2),
        (!members.is_empty(), 1),
        (members.iter().any(|member| methods.iter().any(|it| takes(it, member) > 0)), 2),
        (methods.iter().any(|it| it.parameters.len() == 2 && takes(it, &Kind::Int) == 2), 2),
    ])
}

fn as_game(source: &Source, class: &Class, parts: &[&Class]) -> usize {
    if parts.iter().any(|part| part.id == class.id) {
        return 0;
    }
    let of_part = |part: &&Class| {
        let made = source.after(&["new", &part.name, "("]).iter().any(|(at, _)| at.class == Some(class.id));
        sum(&[(class.fields.iter().any(|it| it.kind == Kind::Class(part.id)), 3), (made, 2)])
    };
    parts.iter().map(of_part).sum::<usize>()
        + sum(&[(is_named(&class.name, &["jogo", "game"]), 2 * LIKENESS)])
}
