//! Looking into a paused machine. Nothing here changes it.

use std::rc::Rc;

use super::frames::{Frame, Purpose};
use super::heap::{Contents, with_elements};
use super::services::Initialization;
use super::{Machine, Object, Value};
use crate::java::compile::{Action, Home, Origin, Reference, Shape, Slot, TypeId, UNASSIGNED, Word};
use crate::java::model::{ClassId, FieldId, MethodId, Type};
use crate::java::tree::{Name, Primitive};

/// A call of the student's code that is in progress.
#[derive(Debug, Clone, PartialEq)]
pub struct Activation {
    /// For a lambda, the method that it is written in.
    pub method: MethodId,
    pub is_lambda: bool,
    pub file: Rc<str>,
    pub line: u32,
    /// Those in scope that have a value, `this` among them.
    pub variables: Vec<Variable>,
    /// None unless it was called on an object.
    pub dispatch: Option<Dispatch>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Variable {
    pub name: Name,
    pub ty: Type,
    pub value: Value,
}

/// What the caller knew when it made a call, beside the class that chose the method.
#[derive(Debug, Clone, PartialEq)]
pub struct Dispatch {
    pub declared_method: MethodId,
    pub declared_type: Type,
    /// None for a lambda.
    pub actual_class: Option<ClassId>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct View {
    /// As `Class.getSimpleName` gives it.
    pub type_name: String,
    /// None for an array or a lambda.
    pub class: Option<ClassId>,
    pub parts: Parts,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Parts {
    /// The superclass's first.
    Fields(Vec<(FieldId, Value)>),
    Elements(Vec<Value>),
    Text(String),
    /// What a lambda keeps.
    Captures(Vec<Variable>),
}

impl Machine {
    /// Outermost first. The library's frames are left out.
    pub fn frames(&self) -> Vec<Activation> {
        let frames = &self.stack.frames;
        let callers = std::iter::once(None).chain(frames.iter().map(Some));
        frames.iter().zip(callers).filter_map(|(frame, caller)| self.activation(frame, caller)).collect()
    }

    /// None while the library's code is running.
    pub fn innermost_frame(&self) -> Option<Activation> {
        let (frame, callers) = self.stack.frames.split_last()?;
        self.activation(frame, callers.last())
    }

    fn activation(&self, frame: &Frame, caller: Option<&Frame>) -> Option<Activation> {
        let method = self.students_method(frame)?;
        let in_scope = self.code_of(frame)?.variables.iter().filter(|it| it.visible.contains(&frame.at));
        let variables = in_scope.filter_map(|variable| {
            let slot = match variable.home {
                Home::Register(register) => self.stack.get(frame.base as usize + usize::from(register)),
                Home::Captured(offset) => self.heap.field(self.receiver_of(frame), offset)?,
            };
            (slot != UNASSIGNED).then(|| self.variable(&variable.name, &variable.ty, slot))
        });
        Some(Activation {
            method,
            is_lambda: matches!(self.image.origin(frame.function), Origin::Lambda { .. }),
            file: self.world().path_of(self.world().method(method).owner).clone(),
            line: self.line_of(frame)?.number,
            variables: variables.collect(),
            dispatch: caller.and_then(|caller| self.dispatch(frame, caller)),
        })
    }

    fn receiver_of(&self, frame: &Frame) -> Reference {
        self.stack.get(frame.base as usize)
    }

    fn variable(&self, name: &Name, ty: &Type, slot: Slot) -> Variable {
        Variable { name: name.clone(), ty: ty.clone(), value: self.value_of(slot, ty.primitive()) }
    }

    fn dispatch(&self, frame: &Frame, caller: &Frame) -> Option<Dispatch> {
        let action = self.code_of(caller)?.action_at(caller.at).filter(|_| frame.purpose == Purpose::Call);
        let Action::Invoke(method, ty) = action? else { return None };
        let actual_class = self.image.class_of(self.heap.type_of(self.receiver_of(frame))?);
        Some(Dispatch { declared_method: *method, declared_type: ty.clone(), actual_class })
    }

    /// The static fields of the student's classes, but for those whose initialisation is still to come.
    pub fn statics(&self) -> Vec<(FieldId, Value)> {
        let world = self.world();
        let is_ready = |&class: &ClassId| {
            self.initialization_of(class) == Initialization::Begun || !self.image.has_initializer(class)
        };
        let classes = world.program_classes().into_iter().filter(is_ready);
        let fields = classes.flat_map(|class| &world.members(class).fields);
        fields.filter_map(|&field| Some((field, self.static_field(field)?))).collect()
    }

    /// None if the field is not static. It does not initialise the class.
    pub fn static_field(&self, id: FieldId) -> Option<Value> {
        let field = Some(self.world().field(id)).filter(|field| field.is_static())?;
        if let Some(constant) = self.image.program().constant(id) {
            return Some(self.constant_value(&constant, &field.ty));
        }
        let slot = self.statics.get(self.image.index_of(id) as usize).copied().unwrap_or_default();
        Some(self.value_of(slot, field.ty.primitive()))
    }

    /// None if the object is gone, or has no such field.
    pub fn field(&self, object: Object, field: FieldId) -> Option<Value> {
        let slot = self.heap.field(self.owner_of(object, field)?, self.image.offset_of(field))?;
        Some(self.value_of(slot, self.world().field(field).ty.primitive()))
    }

    pub(super) fn owner_of(&self, object: Object, field: FieldId) -> Option<Reference> {
        let reference = self.reference_to(object)?;
        self.image.fields_of(self.heap.type_of(reference)?).contains(&field).then_some(reference)
    }

    /// None if the array is gone, or has no such element.
    pub fn element(&self, array: Object, index: usize) -> Option<Value> {
        let entry = self.heap.entry(self.reference_to(array)?)?;
        let slot = with_elements!(&entry.contents, all => all.get(index)?.to_slot())?;
        Some(self.value_of(slot, self.primitive_in(entry.ty)))
    }

    fn primitive_in(&self, array: TypeId) -> Option<Primitive> {
        let Shape::Primitive(primitive) = self.image.shape(self.image.element_of(array)?) else {
            return None;
        };
        Some(*primitive)
    }

    /// None for an array, a lambda, or an object that is gone.
    pub fn class_of(&self, object: Object) -> Option<ClassId> {
        self.image.class_of(self.heap.type_of(self.reference_to(object)?)?)
    }

    /// As `Class.getSimpleName` gives it. None if the object is gone.
    pub fn type_name_of(&self, object: Object) -> Option<String> {
        Some(self.image.simple_name_of(self.heap.type_of(self.reference_to(object)?)?))
    }

    /// None unless the value is a string.
    pub fn text(&self, value: &Value) -> Option<String> {
        match value {
            Value::Text(text) => Some(text.clone()),
            _ => self.string(self.reference_to(value.object()?)?).map(String::from_utf16_lossy),
        }
    }

    /// None if the object is gone.
    pub fn view(&self, object: Object) -> Option<View> {
        let ty = self.heap.type_of(self.reference_to(object)?)?;
        let parts = match self.text(&Value::Object(object)) {
            Some(text) => Parts::Text(text),
            None => self.parts(object, ty)?,
        };
        Some(View { type_name: self.image.simple_name_of(ty), class: self.image.class_of(ty), parts })
    }

    fn parts(&self, object: Object, ty: TypeId) -> Option<Parts> {
        let reference = self.reference_to(object)?;
        let slots = (0..).map_while(|offset| self.heap.field(reference, offset));
        Some(match self.image.shape(ty) {
            Shape::Array(_) => {
                let primitive = self.primitive_in(ty);
                let value = |slot| self.value_of(slot, primitive);
                let contents = &self.heap.entry(reference)?.contents;
                Parts::Elements(
                    with_elements!(contents, all => all.iter().map(|it| value(it.to_slot())).collect())?,
                )
            }
            Shape::Lambda(lambda) => Parts::Captures(
                lambda
                    .captures
                    .iter()
                    .zip(slots)
                    .map(|((name, ty), slot)| self.variable(name, ty, slot))
                    .collect(),
            ),
            _ => {
                let value =
                    |(&field, slot)| (field, self.value_of(slot, self.world().field(field).ty.primitive()));
                Parts::Fields(self.image.fields_of(ty).iter().zip(slots).map(value).collect())
            }
        })
    }

    /// What variables, unfinished expressions, statics and Rust's holds lead to, at a step; oldest first. An
    /// object that leaves this list has become garbage.
    pub fn reachable_objects(&self) -> Vec<Object> {
        let in_use = |frame: &Frame| Some(frame.base as usize + usize::from(self.line_of(frame)?.held));
        let top = self.stack.frames.last().and_then(in_use).unwrap_or(0);
        let slots = self.stack.slots.iter().take(top).chain(&self.statics);
        let roots = slots.copied().filter_map(Reference::found_in);
        let is_live = self.heap.mark(roots.chain(self.held.keys().copied()));
        let live = is_live.into_iter().zip(0..).filter(|&(is_live, _)| is_live);
        let mut objects: Vec<Object> =
            live.filter_map(|(_, index)| self.object_at(Reference(index))).collect();
        objects.sort_by_key(|object| object.identity());
        objects
    }

    /// The exception behind [`Ending::Threw`](super::Ending::Threw).
    pub fn uncaught_exception(&self) -> Option<Object> {
        self.uncaught
    }
}
