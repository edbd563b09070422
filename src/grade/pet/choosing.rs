//! Trying a program's doors, and choosing the one that shows most of it.

use std::rc::Rc;

use super::binding::Binding;
use super::door::Door;
use super::probe::Probe;
use super::rules::Rules;
use super::vitals::{Action, Stat};
use super::{calls, console};
use crate::grade::report::Corrections;
use crate::grade::subject::{Act, ClassId, Driver, End, Field, Kind, Language, Program};
use crate::program::tokens;

/// An action takes some thousands, and the first one also prepares the library's classes.
const STEPS_PER_ACT: u64 = 400_000;
const STEPS_TO_BIND: u64 = 30_000_000;
const MOST_DOORS: usize = 24;
pub const PET_ROLE: &str = "pet";
pub const DOOR_ROLE: &str = "entry";

/// What was found in a program.
pub struct Found {
    /// The best comes first.
    pub bindings: Vec<Binding>,
    pub labels: Vec<String>,
    /// The pet's class.
    pub class: Option<ClassId>,
    /// Whether code that the best binding does not run may hold some of the rules.
    pub has_hidden_layer: bool,
}

pub fn find(program: &Program, rules: &Rc<dyn Rules>, corrections: &Corrections) -> Found {
    let (mut start, mut main) = (program.start(), program.start());
    let opening = main.outline().has_main.then(|| main.run(Act::Main));
    start.allow_steps(STEPS_PER_ACT);
    main.allow_steps(STEPS_PER_ACT);
    let waiting = opening.as_ref().filter(|ran| ran.end == End::NeedsInput);
    let mut doors = waiting.map(|ran| console::doors(program, &main, &ran.output)).unwrap_or_default();
    doors.extend(calls::doors(&start).into_iter().take(MOST_DOORS));
    let mut labels: Vec<String> = doors.iter().map(|door| door.label.clone()).collect();
    labels.dedup();
    if let Some(label) = corrections.get(DOOR_ROLE).filter(|label| labels.contains(label)) {
        doors.retain(|door| door.label == *label);
    }

    let classes = &start.outline().classes;
    let chosen = classes.iter().find(|class| Some(&class.name) == corrections.get(PET_ROLE)).map(|it| it.id);
    let bindings = bind(doors, &start, chosen, rules, corrections);
    let class = chosen.or_else(|| bindings.first()?.class()).or_else(|| by_shape(&start));
    let reads_input = match start.outline().language {
        Language::Java => opening.is_some_and(|ran| matches!(ran.end, End::NeedsInput | End::Stopped(_))),
        Language::JavaScript => (program.sources.iter().flat_map(|file| tokens(&file.text))).any(|token| {
            ["stdin", "readFileSync", "readline", "question", "prompt", "document"].contains(&token)
        }),
    };
    let has_hidden_layer = bindings.first().zip(class).is_some_and(|(best, class)| {
        let is_keeper = |field: &Field| {
            field.kind == Kind::Class(class) && field.owner != best.root && best.root == class
        };
        !best.door.layer.is_typed()
            && (reads_input
                || program.lacks_a_user_of(start.outline().name_of(class))
                || bindings.iter().any(|other| other.layer() > best.layer() && other.working_actions() > 0)
                || classes.iter().flat_map(|class| &class.fields).any(is_keeper))
    });
    Found { bindings, labels, class, has_hidden_layer }
}

fn bind(
    doors: Vec<Door>,
    start: &Driver,
    class: Option<ClassId>,
    rules: &Rc<dyn Rules>,
    corrections: &Corrections,
) -> Vec<Binding> {
    let limit = start.steps_spent() + STEPS_TO_BIND;
    let has_time = || start.steps_spent() < limit;
    let obeyed = |binding: &Binding| {
        let is_obeyed = |action: &Action| {
            binding.move_for(*action).is_some_and(|step| Some(&step.label) == corrections.get(action.id()))
        };
        Action::ALL.into_iter().filter(is_obeyed).count()
    };
    let mut bindings = Vec::new();
    for door in doors {
        let Some(probe) = has_time().then(|| Probe::of(&door, &has_time)).flatten() else { continue };
        let binding = Binding::new(door, &probe, rules, corrections);
        let is_unbeatable = binding.door.layer.is_typed()
            && binding.door.numbers > 0
            && binding.working_actions() == Action::of(binding.edition).count()
            && obeyed(&binding) == Action::ALL.iter().filter(|it| corrections.contains_key(it.id())).count();
        if binding.stats().any(Stat::is_gauge) && class.is_none_or(|class| binding.class() == Some(class)) {
            let is_whole = is_unbeatable && binding.has_gauges();
            bindings.push(binding);
            if is_whole {
                break;
            }
        }
    }
    bindings.sort_by_key(|it| {
        let (found, takes_maxima) = (it.actions.len(), it.door.numbers > 0);
        std::cmp::Reverse((
            it.has_gauges(),
            obeyed(it),
            it.working_actions(),
            found,
            it.layer(),
            takes_maxima,
            it.door.numbers <= 3,
        ))
    });
    bindings
}

/// The only class with as many numbers as a pet needs.
fn by_shape(start: &Driver) -> Option<ClassId> {
    let is_number = |kind: &Kind| matches!(kind, Kind::Int | Kind::Real | Kind::Any);
    let mut fitting = (start.outline().classes.iter())
        .filter(|class| class.fields.iter().filter(|it| !it.is_static && is_number(&it.kind)).count() >= 4);
    fitting.next().filter(|_| fitting.next().is_none()).map(|class| class.id)
}
