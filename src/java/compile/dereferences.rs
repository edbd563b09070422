//! What each instruction that needs an object does with it, and so the JDK's words for when it is null.

use std::rc::Rc;

use super::builder::{Builder, jvm_width};
use super::operators::small_constant;
use super::{Code, FunctionId, Home, Image, Op, Origin, Register};
use crate::java::model::{FieldId, FieldOrigin, MethodId, Type};
use crate::java::tree::{Expr, ExprKind, LocalId, LocalKind, Place, Primitive};

/// How many selections the JDK spells out.
const DETAIL: u32 = 5;

#[derive(Debug)]
pub struct Dereference {
    at: u32,
    action: Action,
    suspect: Suspect,
}

#[derive(Debug)]
pub enum Action {
    Read(FieldId),
    Assign(FieldId),
    /// With the declared type of the receiver.
    Invoke(MethodId, Type),
    Unbox(Primitive),
    SwitchOnString,
    Length,
    /// With the type of the elements, if it is primitive.
    Load(Option<Primitive>),
    Store(Option<Primitive>),
    Throw,
    Lock,
}

/// Where a value came from.
#[derive(Debug, Clone)]
pub enum Suspect {
    Unknown,
    Null,
    This,
    Number(i32),
    /// With whether it has been assigned, after which a parameter counts as a local.
    Variable(usize, bool),
    /// A local that javac adds.
    Slot(u32),
    Static(FieldId),
    Field(Rc<Suspect>, FieldId),
    Element(Rc<Suspect>, Rc<Suspect>),
    Result(MethodId, Type),
}

impl Builder<'_> {
    /// Emits an instruction that needs `object` not to be null.
    pub fn dereference(&mut self, op: Op, action: Action, object: &Expr) {
        if matches!(action, Action::Invoke(..)) || !matches!(object.kind, ExprKind::This) {
            self.note_dereference(action, self.suspect(object, DETAIL));
        }
        self.out.emit(op);
    }

    /// Describes the next instruction.
    pub fn note_dereference(&mut self, action: Action, suspect: Suspect) {
        let at = self.out.here();
        self.out.code.dereferences.push(Dereference { at, action, suspect });
    }

    /// Binds a local. A temporary is then spoken of as the expression that it holds.
    pub fn bind_to_value(&mut self, local: LocalId, register: Register, value: &Expr) {
        self.bind(local, register);
        if self.local(local).kind == LocalKind::Temporary {
            self.temporaries.insert(local, self.suspect(value, DETAIL));
        }
    }

    pub fn bind_to_place(&mut self, temporary: LocalId, register: Register, place: &Place) {
        self.bind(temporary, register);
        if self.local(temporary).ty.is_reference() {
            self.temporaries.insert(temporary, self.suspect_place(place, DETAIL));
        }
    }

    fn suspect(&self, expr: &Expr, detail: u32) -> Suspect {
        match &expr.kind {
            _ if detail == 0 => Suspect::Unknown,
            ExprKind::Null => Suspect::Null,
            ExprKind::This => Suspect::This,
            ExprKind::Constant(_) => small_constant(expr).map_or(Suspect::Unknown, Suspect::Number),
            ExprKind::Read(place) => self.suspect_place(place, detail),
            ExprKind::Cast(value) | ExprKind::Assign { value, .. } => self.suspect(value, detail),
            ExprKind::Call(call) => {
                Suspect::Result(call.method, call.receiver.as_ref().map_or(Type::Unknown, |it| it.ty.clone()))
            }
            _ => Suspect::Unknown,
        }
    }

    fn suspect_place(&self, place: &Place, detail: u32) -> Suspect {
        match place {
            Place::Local(local) => match self.variable_of.get(local) {
                Some(&index) => Suspect::Variable(index, self.assigned.contains(local)),
                None => self.temporaries.get(local).cloned().unwrap_or(Suspect::Unknown),
            },
            Place::Static(field) => Suspect::Static(*field),
            Place::Field { object, field } => Suspect::Field(self.suspect(object, detail - 1).into(), *field),
            Place::Element { array, index } => Suspect::Element(
                self.suspect(array, detail - 1).into(),
                self.suspect(index, detail - 1).into(),
            ),
        }
    }
}

impl Code {
    fn dereference_at(&self, at: u32) -> Option<&Dereference> {
        self.dereferences.get(self.dereferences.binary_search_by_key(&at, |it| it.at).ok()?)
    }

    pub fn action_at(&self, at: u32) -> Option<&Action> {
        Some(&self.dereference_at(at)?.action)
    }
}

impl Image {
    /// The message of the `NullPointerException` that an instruction throws. A method reference gives none.
    pub fn explain_null(&self, function: FunctionId, at: u32) -> Option<String> {
        let (Origin::Method(method) | Origin::Lambda { method, is_reference: false, .. }) =
            self.origin(function)
        else {
            return None;
        };
        let code = self.code(function)?;
        let has_names = self.world().is_library(self.world().method(method).owner);
        let explainer = Explainer { image: self, code, has_names };
        let Dereference { action, suspect, .. } = code.dereference_at(at)?;
        let failure = format!("Cannot {}", explainer.action(action));
        Some(match (suspect, explainer.source(suspect)) {
            (_, None) => failure,
            (Suspect::Result(..), Some(call)) => {
                format!("{failure} because the return value of \"{call}\" is null")
            }
            (_, Some(source)) => format!("{failure} because \"{source}\" is null"),
        })
    }
}

struct Explainer<'a> {
    image: &'a Image,
    code: &'a Code,
    /// The JDK's own classes are compiled with their variables' names; a student's are not.
    has_names: bool,
}

impl Explainer<'_> {
    fn action(&self, action: &Action) -> String {
        let elements = |primitive: &Option<Primitive>| match primitive {
            Some(Primitive::Boolean | Primitive::Byte) => "byte/boolean",
            Some(primitive) => primitive.keyword(),
            None => "object",
        };
        match action {
            Action::Read(field) => format!("read field \"{}\"", self.field(*field)),
            Action::Assign(field) => format!("assign field \"{}\"", self.field(*field)),
            Action::Invoke(method, receiver) => format!("invoke \"{}\"", self.method(*method, receiver)),
            Action::Unbox(it) => format!("invoke \"java.lang.{}.{}Value()\"", it.box_name(), it.keyword()),
            Action::SwitchOnString => "invoke \"String.hashCode()\"".into(),
            Action::Length => "read the array length".into(),
            Action::Load(primitive) => format!("load from {} array", elements(primitive)),
            Action::Store(primitive) => format!("store to {} array", elements(primitive)),
            Action::Throw => "throw exception".into(),
            Action::Lock => "enter synchronized block".into(),
        }
    }

    fn source(&self, suspect: &Suspect) -> Option<String> {
        Some(match suspect {
            Suspect::Unknown => return None,
            Suspect::Null => "null".into(),
            Suspect::This => "this".into(),
            Suspect::Number(number) => number.to_string(),
            Suspect::Variable(index, is_assigned) => {
                let variable = self.code.variables.get(*index)?;
                match variable.parameter_number {
                    _ if self.has_names => variable.name.to_string(),
                    Some(number) if !is_assigned => format!("<parameter{number}>"),
                    _ => format!("<local{}>", variable.jvm_slot),
                }
            }
            Suspect::Slot(slot) => format!("<local{}>", slot + self.captured_slot_count()),
            Suspect::Static(field) => {
                let owner = Type::raw(self.image.world().field(*field).owner);
                format!("{}.{}", self.class(&owner), self.field(*field))
            }
            Suspect::Field(object, field) => match self.source(object) {
                Some(object) => format!("{object}.{}", self.field(*field)),
                None => self.field(*field),
            },
            Suspect::Element(array, index) => {
                let [array, index] =
                    [array, index].map(|part| self.source(part).unwrap_or_else(|| "...".into()));
                format!("{array}[{index}]")
            }
            Suspect::Result(method, receiver) => self.method(*method, receiver),
        })
    }

    fn captured_slot_count(&self) -> u32 {
        let captured =
            self.code.variables.iter().filter(|variable| matches!(variable.home, Home::Captured(_)));
        captured.map(|variable| jvm_width(&variable.ty)).sum()
    }

    fn field(&self, id: FieldId) -> String {
        let world = self.image.world();
        let field = world.field(id);
        match field.origin {
            FieldOrigin::Hidden if world.members(field.owner).outer == Some(id) => "this$0".into(),
            FieldOrigin::Hidden => format!("val${}", field.name),
            _ => field.name.to_string(),
        }
    }

    /// javac names a method by the receiver's type, unless it is one of `Object`'s.
    fn method(&self, method: MethodId, receiver: &Type) -> String {
        let world = self.image.world();
        let method = world.method(method);
        let owner = match world.erasure(receiver) {
            array @ Type::Array(_) if &*method.name == "clone" => {
                self.image.name_of(self.image.type_of(&array))
            }
            class @ Type::Class(..) if world.superclass(method.owner).is_some() => self.class(&class),
            _ => self.class(&Type::raw(method.owner)),
        };
        let parameters: Vec<String> = method.parameters.iter().map(|ty| self.parameter(ty)).collect();
        format!("{owner}.{}({})", method.name, parameters.join(", "))
    }

    fn class(&self, ty: &Type) -> String {
        let name = self.image.type_name_of(self.image.type_of(ty));
        if matches!(&*name, "java.lang.Object" | "java.lang.String") { self.parameter(ty) } else { name }
    }

    /// The JDK shortens any name that merely starts as these two do, such as `StringBuilder`'s.
    fn parameter(&self, ty: &Type) -> String {
        let name = self.image.type_name_of(self.image.type_of(ty));
        match name.strip_prefix("java.lang.") {
            Some(short) if short.starts_with("Object") || short.starts_with("String") => short.into(),
            _ => name,
        }
    }
}
