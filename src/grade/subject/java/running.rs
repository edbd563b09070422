//! Runs acts on the Java machine.

use std::cell::Cell;
use std::rc::Rc;

use super::outline::{Classes, place};
use super::values::{Values, field_named, send};
use crate::grade::subject::interface::{Act, End, Ran, STEPS, Step, Subject};
use crate::grade::subject::outline::{ClassId, MethodId, Outline};
use crate::grade::subject::value::{Handle, Value, View};
use crate::java::check::Checked;
use crate::java::machine::{self, Crossing, Ending, Machine, Object, Parts, Pause, Settings, Spot};
use crate::java::model::{self, FieldOrigin};
use crate::workshop::protocol::Place;

/// Past so many lines, a watched act goes on unwatched.
const MOST_WATCHED: usize = 20_000;

struct Shared {
    checked: Rc<Checked>,
    outline: Rc<Outline>,
    values: Values,
    main: Option<model::MethodId>,
    spent: Cell<u64>,
}

#[derive(Clone)]
struct Java {
    shared: Rc<Shared>,
    machine: Machine,
    budget: u64,
}

/// `main` is the path and the class of the one to prefer.
pub fn load(checked: Rc<Checked>, main: Option<(&str, &str)>) -> Box<dyn Subject> {
    let (world, mains) = (checked.world(), checked.main_methods());
    let is_chosen = |method: &&model::MethodId| {
        let owner = world.method(**method).owner;
        main == Some((world.path_of(owner), world.class(owner).name()))
    };
    let main = mains.iter().find(is_chosen).or(mains.first()).copied();
    let classes = Classes::of(world);
    let outline = Rc::new(classes.outline(world, main.is_some()));
    let machine = Machine::new(Rc::clone(&checked), Settings::default());
    let shared = Shared { checked, outline, values: Values::new(classes), main, spent: Cell::new(0) };
    Box::new(Java { shared: Rc::new(shared), machine, budget: STEPS })
}

impl Java {
    fn begin(&mut self, act: &Act) -> Option<()> {
        let Shared { checked, values, main, .. } = &*self.shared;
        match act {
            Act::Main => self.machine.start_main((*main)?),
            Act::Line(line) => self.machine.give_input(format!("{line}\n").as_bytes()),
            Act::Call { method, receiver, arguments } => {
                let id = model::MethodId(method.0);
                let types = &checked.world().method(id).parameters;
                let written =
                    arguments.iter().zip(types).map(|(it, ty)| values.write(&mut self.machine, it, ty));
                let written: Vec<_> =
                    written.collect::<Option<_>>().filter(|_| types.len() == arguments.len())?;
                self.machine.start_call(id, receiver.and_then(|it| values.object(it)), &written).ok()?;
            }
        }
        self.machine.allow_steps(self.budget);
        Some(())
    }

    /// `lead` may take the act part of the way, or all of it.
    fn perform(&mut self, act: &Act, lead: impl FnOnce(&mut Self) -> Pause) -> Ran {
        let before = self.machine.steps_used();
        if self.begin(act).is_none() {
            return Ran { end: End::Misused, output: String::new() };
        }
        let mut pause = lead(self);
        let end = loop {
            break match pause {
                Pause::HasOutput | Pause::Stepped => {
                    pause = self.machine.run();
                    continue;
                }
                Pause::NeedsInput => End::NeedsInput,
                Pause::Returned(value) => End::Returned(self.shared.values.read(&self.machine, &value)),
                Pause::Raised(exception) => self.threw(exception),
                Pause::Ended(Ending::Stopped(problem)) => End::Stopped(problem.into()),
                Pause::Ended(_) => self.uncaught(act).map_or(End::Exited, |exception| self.threw(exception)),
            };
        };
        self.shared.spent.set(self.shared.spent.get() + self.machine.steps_used().saturating_sub(before));
        let bytes: Vec<u8> = self.machine.take_output().into_iter().flat_map(|(_, bytes)| bytes).collect();
        Ran { end, output: String::from_utf8_lossy(&bytes).into_owned() }
    }

    fn uncaught(&self, act: &Act) -> Option<Object> {
        self.machine.uncaught_exception().filter(|_| !matches!(act, Act::Call { .. }))
    }

    fn threw(&self, exception: Object) -> End {
        let mut copy = self.machine.clone();
        let message = send(&mut copy, exception, "java.lang.Throwable", "getMessage");
        End::Threw {
            class: copy.type_name_of(exception).unwrap_or_default(),
            message: message.and_then(|message| copy.text(&message)).unwrap_or_default(),
            is_students: copy.class_of(exception).is_some_and(|class| !copy.world().is_library(class)),
            place: origin(&mut copy, exception),
        }
    }

    fn step_at<'a>(&self, spot: &Spot, returned: impl Iterator<Item = &'a Spot>) -> Step {
        let world = self.machine.world();
        let line =
            |spot: &Spot| (MethodId(spot.method.0), place(world, world.method(spot.method).owner, spot.line));
        let (method, place) = line(spot);
        Step { place, method: Some(method), depth: spot.depth, returns: returned.map(line).collect() }
    }
}

/// The innermost of the student's lines in an exception's trace.
fn origin(machine: &mut Machine, exception: Object) -> Option<Place> {
    let trace = send(machine, exception, "java.lang.Throwable", "getStackTrace")?.object()?;
    let (world, classes) = (machine.world(), machine.world().program_classes());
    let Parts::Elements(frames) = machine.view(trace)?.parts else { return None };
    frames.iter().find_map(|frame| {
        let part = |name| super::values::field(machine, frame.object()?, name);
        let name = machine.text(&part("declaringClass")?)?;
        let class = classes.iter().find(|class| *world.class(**class).binary_name == name)?;
        let machine::Value::Int(line) = part("lineNumber")? else { return None };
        Some(place(world, *class, line.try_into().ok()?))
    })
}

impl Subject for Java {
    fn outline(&self) -> &Rc<Outline> {
        &self.shared.outline
    }

    fn fork(&self) -> Box<dyn Subject> {
        Box::new(self.clone())
    }

    fn allow_steps(&mut self, count: u64) {
        self.budget = count;
    }

    fn steps_spent(&self) -> u64 {
        self.shared.spent.get()
    }

    fn run(&mut self, act: &Act) -> Ran {
        self.perform(act, |java| java.machine.run())
    }

    fn run_watching(&mut self, act: &Act, watch: &mut dyn FnMut(&dyn Subject, &Step)) -> Ran {
        self.perform(act, |java| {
            // The line in progress in each call, so that what follows a return is put on the caller's line.
            let mut lines: Vec<Spot> = Vec::new();
            for _ in 0..MOST_WATCHED {
                let mut returns = 0;
                let pause = java.machine.step_watching(|_, crossing| {
                    returns += usize::from(
                        matches!(crossing, Crossing::Returning(value) if value != machine::Value::Void),
                    );
                });
                if let Some(spot) = lines.iter().rev().nth(returns).or(lines.first()) {
                    watch(java, &java.step_at(spot, lines.iter().rev().take(returns)));
                }
                let Some(spot) = java.machine.spot().filter(|_| pause == Pause::Stepped) else {
                    return pause;
                };
                lines.retain(|outer| outer.depth < spot.depth);
                lines.push(spot);
            }
            Pause::Stepped
        })
    }

    fn view(&self, object: Handle) -> Option<View> {
        self.shared.values.view(&self.machine, self.shared.values.object(object)?)
    }

    fn get(&self, object: Handle, field: &str) -> Option<Value> {
        let (values, machine) = (&self.shared.values, &self.machine);
        let object = values.object(object)?;
        let id = field_named(machine, object, field)?;
        Some(values.read(machine, &machine.field(object, id).or_else(|| machine.static_field(id))?))
    }

    fn class_of(&self, object: Handle) -> Option<ClassId> {
        let class = self.machine.class_of(self.shared.values.object(object)?)?;
        self.shared.values.classes.nearest(self.machine.world(), class)
    }

    fn set(&mut self, object: Handle, field: &str, value: &Value) -> bool {
        let Shared { checked, values, .. } = &*self.shared;
        let mut set = || {
            let object = values.object(object)?;
            let id = field_named(&self.machine, object, field)?;
            let field = checked.world().field(id);
            let value = values.write(&mut self.machine, value, &field.ty)?;
            self.machine.set_field(Some(object).filter(|_| !field.is_static()), id, &value).ok()
        };
        set().is_some()
    }

    fn statics(&self) -> Vec<(ClassId, String, Value)> {
        let (world, values) = (self.machine.world(), &self.shared.values);
        let named = |(id, value): (model::FieldId, machine::Value)| {
            let field = Some(world.field(id)).filter(|it| matches!(it.origin, FieldOrigin::Declared(_)))?;
            Some((
                values.classes.id_of(field.owner)?,
                field.name.to_string(),
                values.read(&self.machine, &value),
            ))
        };
        self.machine.statics().into_iter().filter_map(named).collect()
    }

    fn objects(&self) -> Vec<(Handle, ClassId)> {
        let (world, values) = (self.machine.world(), &self.shared.values);
        let own = |object| {
            let class = values.classes.nearest(world, self.machine.class_of(object)?)?;
            Some((values.read(&self.machine, &machine::Value::Object(object)).object()?, class))
        };
        self.machine.reachable_objects().into_iter().filter_map(own).collect()
    }
}
