//! Types as a running program sees them: erased, numbered, and with their fields laid out.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use elsa::FrozenVec;
use rustc_hash::FxHashMap;

use super::{FunctionId, Image};
use crate::java::model::{ClassId, FieldId, MethodId, Type};
use crate::java::problem::Position;
use crate::java::tree::{Name, Primitive};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TypeId(pub u32);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Shape {
    Void,
    Primitive(Primitive),
    Class(ClassId),
    Array(TypeId),
    Lambda(Rc<LambdaClass>),
    /// A class that we lack, and so one without instances.
    Unknown,
}

/// The class of the objects that one lambda expression makes.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct LambdaClass {
    pub host: ClassId,
    pub position: Position,
    pub interfaces: Vec<ClassId>,
    pub method: MethodId,
    pub body: FunctionId,
    /// Its fields.
    pub captures: Vec<(Name, Type)>,
}

struct Entry {
    shape: Shape,
    fields: OnceCell<Vec<FieldId>>,
}

#[derive(Default)]
pub struct TypeTable {
    entries: FrozenVec<Box<Entry>>,
    ids: RefCell<FxHashMap<Shape, TypeId>>,
    offsets: RefCell<FxHashMap<FieldId, u32>>,
}

impl Image {
    pub fn type_with(&self, shape: Shape) -> TypeId {
        *self.types.ids.borrow_mut().entry(shape).or_insert_with_key(|shape| {
            self.types.entries.push(Box::new(Entry { shape: shape.clone(), fields: OnceCell::new() }));
            TypeId(self.types.entries.len() as u32 - 1)
        })
    }

    pub fn shape(&self, ty: TypeId) -> &Shape {
        self.types.entries.get(ty.0 as usize).map_or(&Shape::Unknown, |entry| &entry.shape)
    }

    /// The erasure of a type.
    pub fn type_of(&self, ty: &Type) -> TypeId {
        self.type_with(match self.world().erasure(ty) {
            Type::Void => Shape::Void,
            Type::Primitive(primitive) => Shape::Primitive(primitive),
            Type::Class(class, _) => Shape::Class(class),
            Type::Array(element) => Shape::Array(self.type_of(&element)),
            _ => Shape::Unknown,
        })
    }

    pub fn type_named(&self, binary_name: &str) -> TypeId {
        self.type_with(self.world().find_class(binary_name).map_or(Shape::Unknown, Shape::Class))
    }

    pub fn class_of(&self, ty: TypeId) -> Option<ClassId> {
        if let Shape::Class(class) = self.shape(ty) { Some(*class) } else { None }
    }

    pub fn element_of(&self, ty: TypeId) -> Option<TypeId> {
        if let Shape::Array(element) = self.shape(ty) { Some(*element) } else { None }
    }

    /// The instance fields of a class, its superclass's first.
    pub fn fields_of(&self, ty: TypeId) -> &[FieldId] {
        match self.types.entries.get(ty.0 as usize) {
            Some(Entry { shape: Shape::Class(class), fields }) => fields.get_or_init(|| self.lay_out(*class)),
            _ => &[],
        }
    }

    fn lay_out(&self, class: ClassId) -> Vec<FieldId> {
        let world = self.world();
        let inherited =
            world.superclass(class).map(|parent| self.fields_of(self.type_with(Shape::Class(parent))));
        let mut fields = inherited.unwrap_or_default().to_vec();
        let inherited_count = fields.len();
        fields.extend(world.members(class).fields.iter().filter(|&&field| !world.field(field).is_static()));
        fields.extend(world.class(class).captures.borrow().iter().map(|capture| capture.field));
        self.types.offsets.borrow_mut().extend(fields.iter().copied().zip(0..).skip(inherited_count));
        fields
    }

    /// Where an instance field is within its object.
    pub fn offset_of(&self, field: FieldId) -> u32 {
        self.fields_of(self.type_with(Shape::Class(self.world().field(field).owner)));
        self.types.offsets.borrow().get(&field).copied().unwrap_or(u32::MAX)
    }

    /// Likewise, for a field of the library that the machine knows by name.
    pub fn offset_named(&self, ty: TypeId, name: &str) -> u32 {
        let field = self.class_of(ty).and_then(|class| self.world().find_field(class, name));
        field.map_or(u32::MAX, |field| self.offset_of(field))
    }

    #[inline(always)]
    pub fn is_subtype(&self, ty: TypeId, ancestor: TypeId) -> bool {
        ty == ancestor || self.subtypes.get(ty.0, ancestor.0, || self.descends(ty, ancestor))
    }

    /// Whether an array of the one type takes a value of the other.
    #[inline(always)]
    pub fn can_store(&self, array: TypeId, value: TypeId) -> bool {
        let answer = || self.element_of(array).is_some_and(|element| self.is_subtype(value, element));
        self.stores.get(array.0, value.0, answer)
    }

    fn descends(&self, ty: TypeId, ancestor: TypeId) -> bool {
        let world = self.world();
        match (self.shape(ty), self.shape(ancestor)) {
            (Shape::Class(class), Shape::Class(ancestor)) => world.is_subclass(*class, *ancestor),
            (Shape::Lambda(lambda), Shape::Class(ancestor)) => {
                lambda.interfaces.iter().any(|&interface| world.is_subclass(interface, *ancestor))
            }
            (Shape::Array(element), Shape::Array(other)) => self.is_subtype(*element, *other),
            (Shape::Array(_) | Shape::Unknown, Shape::Class(ancestor)) => matches!(
                &*world.class(*ancestor).binary_name,
                "java.lang.Object" | "java.lang.Cloneable" | "java.io.Serializable"
            ),
            _ => false,
        }
    }

    /// As `Class.getName` gives it.
    pub fn name_of(&self, ty: TypeId) -> String {
        match self.shape(ty) {
            Shape::Void => "void".into(),
            Shape::Primitive(primitive) => primitive.keyword().into(),
            Shape::Class(class) => self.world().class(*class).binary_name.to_string(),
            Shape::Array(element) => match self.shape(*element) {
                Shape::Primitive(primitive) => format!("[{}", char::from(b"ZBSCIJFD"[*primitive as usize])),
                Shape::Array(_) => format!("[{}", self.name_of(*element)),
                _ => format!("[L{};", self.name_of(*element)),
            },
            Shape::Lambda(lambda) => {
                let Position { line, column } = lambda.position;
                format!(
                    "{}$$Lambda${line}/0x00000008{column:08x}",
                    self.world().class(lambda.host).binary_name
                )
            }
            Shape::Unknown => "?".into(),
        }
    }

    /// As `Class.getSimpleName` gives it.
    pub fn simple_name_of(&self, ty: TypeId) -> String {
        match self.shape(ty) {
            Shape::Class(class) => self.world().class(*class).name().to_string(),
            Shape::Array(element) => self.simple_name_of(*element) + "[]",
            _ => self.name_of(ty).rsplit('.').next().unwrap_or_default().into(),
        }
    }

    /// As `Class.getTypeName` gives it.
    pub fn type_name_of(&self, ty: TypeId) -> String {
        self.element_of(ty).map_or_else(|| self.name_of(ty), |element| self.type_name_of(element) + "[]")
    }
}
