//! A paused machine's memory, as the student thinks of it: collections by their contents, and no library frames.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::values::{class_name, place, shortened, show, title};
use crate::java::machine::{self, Activation, Machine, Parts, Pause, Variable};
use crate::java::model::{ClassId, FieldId, FieldOrigin};
use crate::java::syntax::ast::Modifiers;
use crate::workshop::protocol::{Body, Frame, Group, Memory, Object, Row, Slot, Value};

const MOST_FRAMES: usize = 20;
const MOST_OBJECTS: usize = 200;
const MOST_ITEMS: usize = 100;
/// The most rows and columns of a grid.
const GRID_SIDE: usize = 32;
/// What asking the library about one object may cost.
const STEPS_PER_QUESTION: u64 = 2_000_000;

/// A slot that can be read at any step.
#[derive(Debug, Clone, Copy)]
pub enum Watch {
    Field(machine::Object, FieldId),
    Static(FieldId),
    Element(machine::Object, usize),
}

impl Watch {
    pub fn read(self, machine: &Machine) -> Option<machine::Value> {
        match self {
            Self::Field(object, field) => machine.field(object, field),
            Self::Static(field) => machine.static_field(field),
            Self::Element(array, index) => machine.element(array, index),
        }
    }
}

pub struct Drawing {
    pub memory: Memory,
    /// By the id of their slot.
    pub watches: Vec<(String, Watch)>,
}

impl Drawing {
    /// It uses the machine up, since collections are asked what they hold.
    pub fn of(machine: Machine) -> Self {
        let (mut frames, statics) = (machine.frames(), machine.statics());
        let hidden_frames = frames.len().saturating_sub(MOST_FRAMES);
        let numbers = (0..frames.len()).filter(|number| !(1..=hidden_frames).contains(number));
        let numbers: Vec<usize> = numbers.collect();
        frames.drain(frames.len().min(1)..frames.len().min(1 + hidden_frames));
        let mut sketch = Sketch {
            machine,
            waiting: VecDeque::new(),
            seen: FxHashSet::default(),
            rows: FxHashSet::default(),
            watches: Vec::new(),
        };
        let frames =
            numbers.into_iter().zip(frames).map(|(number, frame)| sketch.frame(number, frame)).collect();
        let statics = sketch.groups(None, statics);
        let objects = sketch.objects();
        let memory = Memory { frames, hidden_frames, statics, objects, hidden_objects: sketch.waiting.len() };
        Self { memory, watches: sketch.watches }
    }
}

struct Sketch {
    machine: Machine,
    /// Referred to, and not drawn yet.
    waiting: VecDeque<machine::Object>,
    seen: FxHashSet<machine::Object>,
    /// The arrays that are drawn as rows of a grid.
    rows: FxHashSet<machine::Object>,
    watches: Vec<(String, Watch)>,
}

impl Sketch {
    fn slot(&mut self, id: String, name: &str, value: &machine::Value, watch: Option<Watch>) -> Slot {
        let shown = show(&self.machine, value);
        let object = value.object().filter(|_| matches!(shown, Value::Reference { .. }));
        self.waiting.extend(object.filter(|object| self.seen.insert(*object)));
        self.watches.extend(watch.map(|watch| (id.clone(), watch)));
        Slot {
            id,
            name: name.into(),
            declared_type: String::new(),
            is_private: false,
            value: shown,
            is_changed: false,
            can_watch: watch.is_some(),
        }
    }

    fn variables(&mut self, owner: &str, variables: &[Variable]) -> Vec<Slot> {
        let slot = |Variable { name, ty, value }: &Variable| Slot {
            declared_type: self.machine.world().show(ty),
            ..self.slot(format!("{owner}.{name}"), name, value, None)
        };
        variables.iter().map(slot).collect()
    }

    fn frame(&mut self, number: usize, mut frame: Activation) -> Frame {
        let world = self.machine.world();
        let method = world.method(frame.method);
        let title = title(world, frame.method) + if frame.is_lambda { " lambda" } else { "" };
        let place = place(world, method.owner, frame.line);
        // A program is given no arguments, so the empty array would only be in the way.
        if number == 0 && &*method.name == "main" && !frame.is_lambda {
            let is_empty = |value: &machine::Value| {
                let view = value.object().and_then(|object| self.machine.view(object));
                view.is_some_and(|view| view.parts == Parts::Elements(Vec::new()))
            };
            frame.variables.retain(|it| !(method.parameters.contains(&it.ty) && is_empty(&it.value)));
        }
        Frame {
            slots: self.variables(&format!("{number}:{}", frame.method.0), &frame.variables),
            title,
            place,
        }
    }

    /// An object's fields, or the statics, under the student's classes that declare them.
    fn groups(
        &mut self,
        object: Option<machine::Object>,
        mut fields: Vec<(FieldId, machine::Value)>,
    ) -> Vec<Group> {
        let world = self.machine.world();
        fields.retain(|(id, _)| {
            let field = world.field(*id);
            !world.is_library(field.owner) && !matches!(field.origin, FieldOrigin::EnumConstant(_))
        });
        let owners: Vec<ClassId> = fields.iter().map(|(id, _)| world.field(*id).owner).collect();
        let owned: Vec<_> = owners.into_iter().zip(fields).collect();
        let group = |fields: &[(ClassId, (FieldId, machine::Value))]| Group {
            class: self.machine.world().show_class(fields[0].0),
            slots: fields.iter().map(|(_, (id, value))| self.field(object, *id, value)).collect(),
        };
        owned.chunk_by(|one, other| one.0 == other.0).map(group).collect()
    }

    fn field(&mut self, object: Option<machine::Object>, id: FieldId, value: &machine::Value) -> Slot {
        let (world, field) = (self.machine.world(), self.machine.world().field(id));
        let name = match &*field.name {
            "this$0" => format!("{}.this", world.show(&world.erasure(&field.ty))),
            name => name.trim_start_matches("val$").to_owned(),
        };
        let watch = object.map_or(Watch::Static(id), |object| Watch::Field(object, id));
        Slot {
            declared_type: world.show(&field.ty),
            is_private: field.modifiers.contains(Modifiers::PRIVATE),
            ..self.slot(
                format!("{}.{}", object.map_or(0, machine::Object::identity), id.0),
                &name,
                value,
                Some(watch),
            )
        }
    }

    fn objects(&mut self) -> Vec<Object> {
        let mut objects = Vec::new();
        while objects.len() < MOST_OBJECTS
            && let Some(object) = self.waiting.pop_front()
        {
            let Some((body, count)) = self.body(object) else { continue };
            objects.push(Object {
                id: object.identity(),
                class: class_name(&self.machine, object),
                body,
                hidden_items: count.saturating_sub(MOST_ITEMS),
                is_new: false,
                is_garbage: false,
            });
        }
        let rows: FxHashSet<u64> = self.rows.iter().map(|row| row.identity()).collect();
        objects.retain(|object| !rows.contains(&object.id));
        objects.sort_by_key(|object| object.id);
        objects
    }

    /// With the count of its items.
    fn body(&mut self, object: machine::Object) -> Option<(Body, usize)> {
        let view = self.machine.view(object)?;
        let is_library = view.class.is_some_and(|class| self.machine.world().is_library(class));
        Some(match view.parts {
            Parts::Elements(values) => match self.grid(&values) {
                Some(rows) => (Body::Grid { rows }, 0),
                None => (Body::Items { items: self.elements(object, &values) }, values.len()),
            },
            Parts::Captures(variables) => {
                let slots = self.variables(&object.identity().to_string(), &variables);
                (Body::Fields { groups: vec![Group { class: "lambda".into(), slots }] }, 0)
            }
            Parts::Fields(fields) if !is_library => {
                (Body::Fields { groups: self.groups(Some(object), fields) }, 0)
            }
            _ => self
                .collection(object)
                .or_else(|| self.map(object))
                .unwrap_or_else(|| (self.opaque(object), 0)),
        })
    }

    fn elements(&mut self, array: machine::Object, values: &[machine::Value]) -> Vec<Slot> {
        let element = |(index, value)| {
            let id = format!("{}[{index}]", array.identity());
            self.slot(id, &format!("{index}"), value, Some(Watch::Element(array, index)))
        };
        values.iter().take(MOST_ITEMS).enumerate().map(element).collect()
    }

    /// None unless the values are a few short arrays, which hold no arrays and are no other row.
    fn grid(&mut self, values: &[machine::Value]) -> Option<Vec<Row>> {
        let row = |value: &machine::Value| {
            let array = value.object().filter(|array| self.machine.element(*array, GRID_SIDE).is_none())?;
            Some((array, self.elements_of(array)?))
        };
        let few = Some(values).filter(|values| (1..=GRID_SIDE).contains(&values.len()))?;
        let rows: Vec<_> = few.iter().map(row).collect::<Option<_>>()?;
        let arrays: FxHashSet<machine::Object> = rows.iter().map(|(array, _)| *array).collect();
        let is_an_array =
            |value: &machine::Value| value.object().is_some_and(|it| self.elements_of(it).is_some());
        let is_deeper = rows.iter().flat_map(|(_, cells)| cells).any(is_an_array);
        if is_deeper || arrays.len() < rows.len() || !arrays.is_disjoint(&self.rows) {
            return None;
        }
        self.rows.extend(&arrays);
        self.seen.extend(arrays);
        Some(
            rows.iter()
                .map(|(array, cells)| Row { id: array.identity(), cells: self.elements(*array, cells) })
                .collect(),
        )
    }

    fn elements_of(&self, array: machine::Object) -> Option<Vec<machine::Value>> {
        if let Parts::Elements(values) = self.machine.view(array)?.parts { Some(values) } else { None }
    }

    fn collection(&mut self, object: machine::Object) -> Option<(Body, usize)> {
        let values = self.contents(object)?;
        let is_set = self.is_a(object, "java.util.Set");
        let item = |(index, value)| match is_set {
            true => self.slot(self.id_by_value(object, value), "", value, None),
            false => self.slot(format!("{}[{index}]", object.identity()), &format!("{index}"), value, None),
        };
        Some((
            Body::Items { items: values.iter().take(MOST_ITEMS).enumerate().map(item).collect() },
            values.len(),
        ))
    }

    fn map(&mut self, object: machine::Object) -> Option<(Body, usize)> {
        let [keys, values] = ["keySet", "values"].map(|part| {
            let collection = self.ask(object, "java.util.Map", part)?;
            self.contents(collection)
        });
        let (keys, values) = (keys?, values?);
        let entry = |(key, value)| {
            let id = self.id_by_value(object, key);
            (self.slot(format!("{id} key"), "", key, None), self.slot(id, "", value, None))
        };
        Some((
            Body::Entries { entries: keys.iter().zip(&values).take(MOST_ITEMS).map(entry).collect() },
            keys.len(),
        ))
    }

    /// A key keeps its slot when others are added before it.
    fn id_by_value(&self, owner: machine::Object, key: &machine::Value) -> String {
        let key = key.object().map_or(0, machine::Object::identity);
        format!("{}{{{key}}}", owner.identity())
    }

    fn opaque(&mut self, object: machine::Object) -> Body {
        let world = self.machine.world();
        let plain = world.object().class().and_then(|class| world.find_method(class, "toString", 0));
        let own =
            self.machine.class_of(object).zip(plain).and_then(|(class, id)| world.implementation(class, id));
        let text = (own != plain).then(|| self.ask(object, "java.lang.Object", "toString")).flatten();
        let text = text.and_then(|text| self.machine.text(&machine::Value::Object(text)));
        Body::Opaque { text: shortened(&text.unwrap_or_default()) }
    }

    fn contents(&mut self, collection: machine::Object) -> Option<Vec<machine::Value>> {
        let array = self.ask(collection, "java.util.Collection", "toArray")?;
        self.elements_of(array)
    }

    fn is_a(&self, object: machine::Object, class: &str) -> bool {
        let world = self.machine.world();
        self.machine
            .class_of(object)
            .zip(world.find_class(class))
            .is_some_and(|(own, it)| world.is_subclass(own, it))
    }

    /// Calls a method with no parameters. None if the object is of another class, or the call fails.
    fn ask(&mut self, object: machine::Object, class: &str, method: &str) -> Option<machine::Object> {
        let world = self.machine.world();
        let method =
            world.find_method(world.find_class(class)?, method, 0).filter(|_| self.is_a(object, class))?;
        self.machine.allow_steps(STEPS_PER_QUESTION);
        match self.machine.call(method, Some(object), &[]) {
            Ok(Pause::Returned(value)) => value.object(),
            _ => None,
        }
    }
}
