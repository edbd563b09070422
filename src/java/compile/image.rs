//! The compiled form of a program, which grows as more of it is reached.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use elsa::FrozenVec;
use rustc_hash::FxHashMap;

use super::builder::compile_method;
use super::memo::Memo;
use super::types::TypeTable;
use super::{Code, Shape, TypeId, messages, stubs};
use crate::java::check::Checked;
use crate::java::model::{ClassId, FieldId, MethodId, World};
use crate::java::problem::{Cause, Message, Position, Problem};
use crate::java::syntax::ast::Modifiers;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(pub u32);

/// Names the text of a string literal.
#[derive(Debug, Clone, Copy)]
pub struct StringId(pub u32);

/// What a function is the code of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Origin {
    Method(MethodId),
    /// `outermost` is the lambda of `method` that this one is in, or is.
    Lambda {
        method: MethodId,
        outermost: Position,
        is_reference: bool,
    },
    /// Initialises a class's supertypes, then the class.
    Initializer(ClassId),
    /// Calls a method, or makes an object with a constructor, as Java code outside its class would.
    Entry(MethodId),
    /// Calls a `main` method, of any form.
    Main(MethodId),
}

struct Function {
    origin: Origin,
    code: OnceCell<Code>,
}

pub struct Image {
    program: Rc<Checked>,
    functions: FrozenVec<Box<Function>>,
    function_ids: RefCell<FxHashMap<Origin, FunctionId>>,
    strings: RefCell<Vec<Rc<[u16]>>>,
    statics: RefCell<FxHashMap<Static, u32>>,
    initializers: RefCell<FxHashMap<ClassId, bool>>,
    targets: Memo<Option<FunctionId>>,
    pub(super) types: TypeTable,
    pub(super) subtypes: Memo<bool>,
    pub(super) stores: Memo<bool>,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Static {
    Field(FieldId),
    /// The one instance of a lambda that captures nothing.
    Lambda(TypeId),
}

impl Image {
    pub fn new(program: Rc<Checked>) -> Self {
        Self {
            program,
            functions: FrozenVec::new(),
            function_ids: RefCell::default(),
            strings: RefCell::default(),
            statics: RefCell::default(),
            initializers: RefCell::default(),
            targets: Memo::default(),
            types: TypeTable::default(),
            subtypes: Memo::default(),
            stores: Memo::default(),
        }
    }

    pub fn program(&self) -> &Checked {
        &self.program
    }

    pub fn world(&self) -> &World {
        self.program.world()
    }

    /// Names a function, without compiling it yet.
    pub fn function(&self, origin: Origin) -> FunctionId {
        *self
            .function_ids
            .borrow_mut()
            .entry(origin)
            .or_insert_with(|| self.add_function(origin, OnceCell::new()))
    }

    pub(super) fn add_function(&self, origin: Origin, code: OnceCell<Code>) -> FunctionId {
        self.functions.push(Box::new(Function { origin, code }));
        FunctionId(self.functions.len() as u32 - 1)
    }

    pub fn origin(&self, function: FunctionId) -> Origin {
        self.functions[function.0 as usize].origin
    }

    /// None until it is compiled.
    #[inline(always)]
    pub fn code(&self, function: FunctionId) -> Option<&Code> {
        self.functions.get(function.0 as usize)?.code.get()
    }

    pub fn compile(&self, function: FunctionId) -> Result<&Code, Problem> {
        let Function { origin, code } = &self.functions[function.0 as usize];
        if let Some(code) = code.get() {
            return Ok(code);
        }
        let compiled = match *origin {
            Origin::Method(method) if self.is_native(method) => stubs::native(self, method),
            Origin::Method(method) | Origin::Lambda { method, .. } => compile_method(self, method)?,
            Origin::Initializer(class) => stubs::initializer(self, class),
            Origin::Entry(method) => stubs::entry(self, method),
            Origin::Main(method) => stubs::main(self, method).ok_or_else(|| self.cannot_compile(method))?,
        };
        Ok(code.get_or_init(|| compiled))
    }

    pub fn is_native(&self, method: MethodId) -> bool {
        self.world().method(method).modifiers.contains(Modifiers::NATIVE)
    }

    pub(super) fn cannot_compile(&self, method: MethodId) -> Problem {
        self.problem_at(
            method,
            Cause::Unsupported,
            messages::cannot_compile(self.world().show_method(method)),
        )
    }

    /// A problem at a method's declaration.
    pub fn problem_at(&self, method: MethodId, cause: Cause, message: Message) -> Problem {
        let method = self.world().method(method);
        Problem {
            cause,
            file: self.world().path_of(method.owner).clone(),
            position: method.position,
            message,
        }
    }

    /// What a virtual call runs on an instance of a type.
    #[inline(always)]
    pub fn target(&self, receiver: TypeId, method: MethodId) -> Option<FunctionId> {
        self.targets.get(method.0, receiver.0, || self.select(receiver, method))
    }

    fn select(&self, receiver: TypeId, method: MethodId) -> Option<FunctionId> {
        let world = self.world();
        let selected = match self.shape(receiver) {
            Shape::Class(class) => world.implementation(*class, method)?,
            Shape::Lambda(lambda) if method == lambda.method => return Some(lambda.body),
            Shape::Lambda(lambda) => {
                let mut owners =
                    lambda.interfaces.iter().filter(|&&it| world.is_subclass(it, world.method(method).owner));
                match owners.find_map(|&interface| world.implementation(interface, method)) {
                    Some(inherited) => inherited,
                    None => return Some(lambda.body),
                }
            }
            _ => method,
        };
        Some(self.function(Origin::Method(selected)))
    }

    /// The number that javac puts in a lambda's name: they count through the class, inner ones first.
    pub fn lambda_number(&self, lambda: FunctionId) -> usize {
        let world = self.world();
        let place = |function| match self.origin(function) {
            Origin::Lambda { method, outermost, is_reference: false } => {
                Some((world.method(method).owner, (outermost, function)))
            }
            _ => None,
        };
        let Some((class, own_place)) = place(lambda) else { return 0 };
        let members = world.members(class);
        let initializers = members.class_initializer.iter().chain(&members.instance_initializer);
        for &method in members.methods.iter().chain(&members.constructors).chain(initializers) {
            if !world.method(method).is_abstract() {
                // One that does not compile only makes the number lower.
                self.compile(self.function(Origin::Method(method))).ok();
            }
        }
        let places = (0..self.functions.len() as u32).map(FunctionId).filter_map(place);
        places.filter(|&(owner, place)| owner == class && place < own_place).count()
    }

    pub(super) fn add_string(&self, text: Rc<[u16]>) -> StringId {
        let mut strings = self.strings.borrow_mut();
        strings.push(text);
        StringId(strings.len() as u32 - 1)
    }

    pub fn string(&self, id: StringId) -> Rc<[u16]> {
        self.strings.borrow().get(id.0 as usize).cloned().unwrap_or_default()
    }

    /// Where a static field is among the machine's statics.
    pub fn index_of(&self, field: FieldId) -> u32 {
        self.index_of_static(Static::Field(field))
    }

    pub(super) fn index_of_static(&self, key: Static) -> u32 {
        let mut statics = self.statics.borrow_mut();
        let next = statics.len() as u32;
        *statics.entry(key).or_insert(next)
    }

    /// Whether initialising a class runs any code.
    pub fn has_initializer(&self, class: ClassId) -> bool {
        let known = self.initializers.borrow().get(&class).copied();
        known.unwrap_or_else(|| {
            let found = self.world().members(class).class_initializer.is_some()
                || !self.initialized_before(class).is_empty();
            self.initializers.borrow_mut().insert(class, found);
            found
        })
    }

    /// The supertypes whose initialisers run before a class's own (JLS 12.4.2).
    pub(super) fn initialized_before(&self, class: ClassId) -> Vec<ClassId> {
        let world = self.world();
        if world.class(class).is_interface() {
            return Vec::new();
        }
        let mut interfaces = Vec::new();
        self.list_interfaces(class, &mut interfaces);
        // The library's interfaces do nothing on initialisation that a program could notice.
        interfaces.retain(|&interface| !world.is_library(interface) && self.has_instance_code(interface));
        world.superclass(class).into_iter().chain(interfaces).filter(|&it| self.has_initializer(it)).collect()
    }

    fn list_interfaces(&self, class: ClassId, found: &mut Vec<ClassId>) {
        for interface in self.world().supertypes(class).interfaces.iter().filter_map(|ty| ty.class()) {
            if !found.contains(&interface) {
                self.list_interfaces(interface, found);
                found.push(interface);
            }
        }
    }

    fn has_instance_code(&self, interface: ClassId) -> bool {
        let mut methods = self.world().members(interface).methods.iter().map(|&it| self.world().method(it));
        methods.any(|method| !method.is_abstract() && !method.is_static())
    }
}
