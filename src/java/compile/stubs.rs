//! Functions that no source text stands for.

use super::assembler::Assembler;
use super::{Code, Image, Op, Origin, Register, Shape};
use crate::java::model::{ClassId, MethodId};
use crate::java::syntax::ast::Modifiers;

/// Lets a virtual call reach a native method.
pub fn native(image: &Image, method: MethodId) -> Code {
    assemble(image.world().method(method).parameters.len(), [Op::CallNative(0, method)])
}

pub fn initializer(image: &Image, class: ClassId) -> Code {
    let supertypes = image.initialized_before(class).into_iter().map(Op::Initialize);
    let own = image.world().members(class).class_initializer;
    assemble(0, supertypes.chain(own.map(|method| direct_call(image, method))))
}

/// A constructor's arguments start in the second register, as a method's do after its receiver.
pub fn entry(image: &Image, method: MethodId) -> Code {
    assemble(image.world().method(method).parameters.len(), call_from_outside(image, method))
}

/// None for an instance method of a class with no constructor that takes nothing.
pub fn main(image: &Image, main: MethodId) -> Option<Code> {
    let world = image.world();
    let method = world.method(main);
    let mut ops = vec![Op::Initialize(method.owner)];
    if !method.is_static() {
        let mut constructors = world.members(method.owner).constructors.iter();
        ops = call_from_outside(image, *constructors.find(|&&it| world.method(it).parameters.is_empty())?);
    }
    if let Some(strings) = method.parameters.first() {
        let arguments = Register::from(!method.is_static());
        ops.extend([Op::Constant(arguments, 0), Op::NewArray(arguments, image.type_of(strings), 1)]);
    }
    ops.push(direct_call(image, main));
    Some(assemble(1, ops))
}

fn call_from_outside(image: &Image, id: MethodId) -> Vec<Op> {
    let method = image.world().method(id);
    if method.is_constructor() {
        vec![Op::Initialize(method.owner), new_instance(image, method.owner, 0), direct_call(image, id)]
    } else if method.modifiers.intersects(Modifiers::STATIC | Modifiers::PRIVATE) {
        vec![Op::Initialize(method.owner), direct_call(image, id)]
    } else {
        vec![Op::CallVirtual(0, id)]
    }
}

pub fn new_instance(image: &Image, class: ClassId, to: Register) -> Op {
    let ty = image.type_with(Shape::Class(class));
    Op::New(to, ty, image.fields_of(ty).len() as u32)
}

fn direct_call(image: &Image, method: MethodId) -> Op {
    Op::Call(0, image.function(Origin::Method(method)))
}

fn assemble(argument_count: usize, ops: impl IntoIterator<Item = Op>) -> Code {
    let mut assembler = Assembler::default();
    ops.into_iter().chain([Op::Return(0)]).for_each(|op| assembler.emit(op));
    Code { register_count: argument_count + 1, ..assembler.code }
}
