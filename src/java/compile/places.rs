//! Reading and assigning variables, fields and array elements.

use super::builder::Builder;
use super::dereferences::Action;
use super::expressions::changes;
use super::lambdas::Captured;
use super::{Op, Register};
use crate::java::model::Type;
use crate::java::problem::Position;
use crate::java::tree::{Expr, LocalId, Place, Primitive};

type ElementOp = fn(Register, Register, Register) -> Op;

/// The registers of a place's object, or of its array and index, once they are evaluated.
#[derive(Clone, Copy, Default)]
struct Address {
    holder: Register,
    index: Register,
}

impl Builder<'_> {
    pub fn read(&mut self, place: &Place, position: Position, to: Register) {
        let address = self.locate(place, None);
        if matches!(place, Place::Element { .. }) {
            self.out.line = position.line;
        }
        self.load_from(place, address, to);
    }

    /// Gives the register that holds what was stored.
    pub fn assign(&mut self, place: &Place, value: &Expr) -> Register {
        if let Place::Local(local) = place {
            return self.assign_local(*local, value);
        }
        let address = self.locate(place, Some(value));
        let stored = self.operand(value);
        self.store_to(place, address, stored);
        stored
    }

    fn assign_local(&mut self, local: LocalId, value: &Expr) -> Register {
        let register = self.register_of(local).unwrap_or_else(|| {
            self.fail();
            0
        });
        self.evaluate(value, register);
        self.assigned.insert(local);
        register
    }

    /// Gives the register that holds the old value, or the new one.
    pub fn update(&mut self, place: &Place, old: LocalId, value: &Expr, gives_old: bool) -> Register {
        let address = self.locate(place, Some(value));
        let own = match place {
            Place::Local(local) if !gives_old && !changes(value, *local) => self.register_of(*local),
            _ => None,
        };
        let before = own.unwrap_or_else(|| {
            let copy = self.out.take_register();
            self.load_from(place, address, copy);
            copy
        });
        self.bind_to_place(old, before, place);
        let after = if let Place::Local(local) = place {
            self.assign_local(*local, value)
        } else {
            let after = self.operand(value);
            self.store_to(place, address, after);
            after
        };
        if gives_old { before } else { after }
    }

    fn locate(&mut self, place: &Place, later: Option<&Expr>) -> Address {
        match place {
            Place::Local(_) | Place::Static(_) => Address::default(),
            Place::Field { object, .. } => {
                Address { holder: self.operand_before(object, later.as_slice()), index: 0 }
            }
            Place::Element { array, index } => {
                let holder = self.operand_before(array, &[index, later.unwrap_or(index)]);
                Address { holder, index: self.operand_before(index, later.as_slice()) }
            }
        }
    }

    fn load_from(&mut self, place: &Place, Address { holder, index }: Address, to: Register) {
        match place {
            Place::Local(local) => self.variable_into(Captured::Local(*local), to),
            Place::Static(field) => {
                self.initialize(self.world.field(*field).owner);
                self.out.emit(Op::GetStatic(to, self.image.index_of(*field)));
            }
            Place::Field { object, field } => {
                self.dereference(
                    Op::GetField(to, holder, self.image.offset_of(*field)),
                    Action::Read(*field),
                    object,
                );
            }
            Place::Element { array, .. } => {
                let element = self.element_type(array);
                self.dereference(load(&element)(to, holder, index), Action::Load(element.primitive()), array);
            }
        }
    }

    fn store_to(&mut self, place: &Place, Address { holder, index }: Address, value: Register) {
        match place {
            Place::Local(_) => self.fail(),
            Place::Static(field) => {
                self.initialize(self.world.field(*field).owner);
                self.out.emit(Op::PutStatic(value, self.image.index_of(*field)));
            }
            Place::Field { object, field } => {
                let op = Op::PutField(value, holder, self.image.offset_of(*field));
                self.dereference(op, Action::Assign(*field), object);
            }
            Place::Element { array, .. } => {
                let element = self.element_type(array);
                self.dereference(
                    store(&element)(value, holder, index),
                    Action::Store(element.primitive()),
                    array,
                );
            }
        }
    }

    fn element_type(&self, array: &Expr) -> Type {
        self.world.erasure(&array.ty).element().cloned().unwrap_or(Type::Unknown)
    }
}

pub fn load(element: &Type) -> ElementOp {
    element_ops(element).0
}

pub fn store(element: &Type) -> ElementOp {
    element_ops(element).1
}

fn element_ops(element: &Type) -> (ElementOp, ElementOp) {
    match element.primitive() {
        Some(Primitive::Boolean | Primitive::Byte) => (Op::LoadByte, Op::StoreByte),
        Some(Primitive::Char) => (Op::LoadChar, Op::StoreChar),
        Some(Primitive::Short) => (Op::LoadShort, Op::StoreShort),
        Some(Primitive::Int | Primitive::Float) => (Op::LoadInt, Op::StoreInt),
        Some(Primitive::Long | Primitive::Double) => (Op::LoadLong, Op::StoreLong),
        None => (Op::LoadReference, Op::StoreReference),
    }
}
