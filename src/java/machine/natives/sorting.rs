//! `Arrays.sort` for numbers and chars, where no comparator can watch the order of the work.

use std::cmp::Ordering;

use super::call::DONE;
use super::{Call, Native, Outcome};
use crate::java::compile::Shape;
use crate::java::machine::Fault;
use crate::java::machine::heap::Element;
use crate::java::tree::Primitive;

pub fn find(signature: &str) -> Option<Native> {
    (signature == "Arrays.sortPrimitives(Object, int, int)").then_some(sort)
}

fn sort(call: &mut Call) -> Outcome {
    let image = &call.machine.image;
    match image.element_of(call.type_of(0)?).map(|element| image.shape(element)) {
        Some(Shape::Primitive(Primitive::Byte)) => sort_by(call, i8::cmp),
        Some(Shape::Primitive(Primitive::Char)) => sort_by(call, u16::cmp),
        Some(Shape::Primitive(Primitive::Short)) => sort_by(call, i16::cmp),
        Some(Shape::Primitive(Primitive::Int)) => sort_by(call, i32::cmp),
        Some(Shape::Primitive(Primitive::Long)) => sort_by(call, i64::cmp),
        Some(Shape::Primitive(Primitive::Float)) => {
            sort_by(call, floating_order(|bits: i32| f32::from_bits(bits as u32).into()))
        }
        Some(Shape::Primitive(Primitive::Double)) => {
            sort_by(call, floating_order(|bits: i64| f64::from_bits(bits as u64)))
        }
        _ => Err(Fault::internal("Arrays.sortPrimitives")),
    }
}

fn sort_by<T: Element>(call: &mut Call, order: impl Fn(&T, &T) -> Ordering) -> Outcome {
    let range = call.range(0)?;
    let count = range.len();
    call.charge(count.saturating_mul(count.max(2).ilog2() as usize));
    call.array_mut(0)?[range].sort_unstable_by(order);
    DONE
}

/// Java's order: -0.0 before 0.0, and every NaN last, whatever its sign.
fn floating_order<T: Copy>(value: impl Fn(T) -> f64) -> impl Fn(&T, &T) -> Ordering {
    move |&first, &second| {
        let (first, second) = (value(first), value(second));
        first.is_nan().cmp(&second.is_nan()).then(first.total_cmp(&second))
    }
}
