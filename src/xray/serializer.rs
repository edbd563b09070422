//! A `serde::Serializer` that keeps type names, and turns a model into a [`Value`].

use std::fmt;

use serde::ser::{self, Impossible, Serialize};

use super::{Class, Slot, Value};
use crate::shell::{GameKind, Machine};

impl Value {
    /// A game's objects. It fails for a type or a field that the catalogue does not have.
    pub fn of(kind: GameKind, machine: &dyn Machine) -> Result<Self, Unreadable> {
        machine.serialize(Reader(kind))
    }
}

/// Names what could not be read.
#[derive(Debug)]
pub struct Unreadable(String);

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the X-ray cannot read {}", self.0)
    }
}

impl std::error::Error for Unreadable {}

impl ser::Error for Unreadable {
    fn custom<T: fmt::Display>(what: T) -> Self {
        Self(what.to_string())
    }
}

type Read<T = Value> = Result<T, Unreadable>;

fn unreadable<T>(what: &str) -> Read<T> {
    Err(Unreadable(what.into()))
}

#[derive(Clone, Copy)]
pub(super) struct Reader(pub(super) GameKind);

pub(super) struct ListReader(Reader, Vec<Value>);

pub(super) struct ObjectReader(Reader, &'static Class, Vec<Slot>);

macro_rules! as_code {
    ($($method:ident: $type:ty),*) => {
        $(fn $method(self, value: $type) -> Read {
            Ok(Value::Code(value.to_string()))
        })*
    };
}

impl ser::Serializer for Reader {
    type Ok = Value;
    type Error = Unreadable;
    type SerializeSeq = ListReader;
    type SerializeTuple = ListReader;
    type SerializeStruct = ObjectReader;
    type SerializeMap = Impossible<Value, Unreadable>;
    type SerializeTupleStruct = Impossible<Value, Unreadable>;
    type SerializeTupleVariant = Impossible<Value, Unreadable>;
    type SerializeStructVariant = Impossible<Value, Unreadable>;

    as_code!(serialize_bool: bool, serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    as_code!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);

    // No model holds a float, and printing one would add its algorithm to the page.
    fn serialize_f32(self, _: f32) -> Read {
        unreadable("a float")
    }

    fn serialize_f64(self, _: f64) -> Read {
        unreadable("a float")
    }

    fn serialize_char(self, value: char) -> Read {
        Ok(Value::Char(value))
    }

    fn serialize_str(self, value: &str) -> Read {
        Ok(Value::Code(format!("\"{value}\"")))
    }

    fn serialize_bytes(self, _: &[u8]) -> Read {
        unreadable("bytes")
    }

    fn serialize_none(self) -> Read {
        Ok(Value::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Read {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Read {
        Ok(Value::Null)
    }

    fn serialize_unit_struct(self, name: &'static str) -> Read {
        unreadable(name)
    }

    fn serialize_unit_variant(self, name: &'static str, _: u32, variant: &'static str) -> Read {
        self.class(name).map(|_| Value::Code(variant.into()))
    }

    /// A value type that writes itself, such as a square's `e4`.
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &'static str, value: &T) -> Read {
        self.class(name)?;
        Ok(Value::Code(value.serialize(self)?.brief().replace('"', "")))
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Read {
        self.class(name)?;
        Ok(Value::Code(format!("{variant}({})", value.serialize(self)?.brief())))
    }

    fn serialize_seq(self, length: Option<usize>) -> Read<ListReader> {
        Ok(ListReader(self, Vec::with_capacity(length.unwrap_or(0))))
    }

    fn serialize_tuple(self, length: usize) -> Read<ListReader> {
        self.serialize_seq(Some(length))
    }

    fn serialize_struct(self, name: &'static str, _: usize) -> Read<ObjectReader> {
        Ok(ObjectReader(self, self.class(name)?, Vec::new()))
    }

    fn serialize_map(self, _: Option<usize>) -> Read<Self::SerializeMap> {
        unreadable("a map")
    }

    fn serialize_tuple_struct(self, name: &'static str, _: usize) -> Read<Self::SerializeTupleStruct> {
        unreadable(name)
    }

    fn serialize_tuple_variant(
        self,
        name: &'static str,
        _: u32,
        _: &'static str,
        _: usize,
    ) -> Read<Self::SerializeTupleVariant> {
        unreadable(name)
    }

    fn serialize_struct_variant(
        self,
        name: &'static str,
        _: u32,
        _: &'static str,
        _: usize,
    ) -> Read<Self::SerializeStructVariant> {
        unreadable(name)
    }
}

impl Reader {
    fn class(self, name: &str) -> Read<&'static Class> {
        Class::named(self.0, name).map_or_else(|| unreadable(name), Ok)
    }
}

impl ser::SerializeSeq for ListReader {
    type Ok = Value;
    type Error = Unreadable;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Read<()> {
        value.serialize(self.0).map(|value| self.1.push(value))
    }

    fn end(self) -> Read {
        Ok(Value::List(self.1))
    }
}

impl ser::SerializeTuple for ListReader {
    type Ok = Value;
    type Error = Unreadable;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Read<()> {
        ser::SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Read {
        ser::SerializeSeq::end(self)
    }
}

impl ObjectReader {
    fn keep(&mut self, name: &str, value: Value) -> Read<()> {
        match (self.1.field(name), value) {
            (Some(field), value) => self.2.push(Slot { owner: self.1, field, value }),
            (None, Value::Object(parent, slots)) if parent.name == self.1.extends => self.2.extend(slots),
            _ => return unreadable(name),
        }
        Ok(())
    }
}

impl ser::SerializeStruct for ObjectReader {
    type Ok = Value;
    type Error = Unreadable;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Read<()> {
        self.keep(name, value.serialize(self.0)?)
    }

    fn end(self) -> Read {
        Ok(Value::Object(self.1, self.2))
    }
}
