//! What every object and every array can do.

use std::ops::Range;

use super::call::DONE;
use super::host::scramble;
use super::{Call, Native, Outcome, give};
use crate::java::compile::{Image, Reference, Shape, TypeId, Word};
use crate::java::machine::Fault;
use crate::java::machine::arrays::BYTES_PER_STEP;
use crate::java::machine::heap::{Contents, Element, Heap, with_elements};
use crate::java::machine::services::grown_to;

const STEPS_PER_CLONE: usize = 60;

pub fn find(signature: &str) -> Option<Native> {
    Some(match signature {
        "Object.getClass()" => |call| {
            let ty = call.type_of(0)?;
            give(call.machine.class_object(ty))
        },
        "Object.hashCode()" | "System.identityHashCode(Object)" => identity_hash,
        "Object.clone()" => clone,
        "String.intern()" => |call| give(call.machine.intern(call.get(0))?),
        "String.wrap(char[])" => |call| give(call.machine.wrap_chars(call.get(0))),
        "System.arraycopy(Object, int, Object, int, int)" => copy_array,
        "System.setIn(InputStream)" => |call| set_stream(call, "in"),
        "System.setOut(PrintStream)" => |call| set_stream(call, "out"),
        "System.setErr(PrintStream)" => |call| set_stream(call, "err"),
        _ => return None,
    })
}

/// Positive and 31 bits long, as the JDK's are.
fn identity_hash(call: &mut Call) -> Outcome {
    give(call.machine.heap.entry(call.get(0)).map_or(0, |entry| (scramble(entry.identity) >> 33) as i32))
}

fn clone(call: &mut Call) -> Outcome {
    let (ty, image) = (call.type_of(0)?, &call.machine.image);
    if image.element_of(ty).is_none() && !image.is_subtype(ty, image.type_named("java.lang.Cloneable")) {
        return Err(Fault::throw("java.lang.CloneNotSupportedException", image.name_of(ty)));
    }
    let (original, size_before) = (call.get(0), call.machine.heap.size);
    let copy = call.machine.heap.duplicate(original).ok_or_else(Fault::null_pointer)?;
    call.charge(STEPS_PER_CLONE + (call.machine.heap.size - size_before) / BYTES_PER_STEP);
    give(copy)
}

fn set_stream(call: &mut Call, name: &str) -> Outcome {
    let (stream, machine) = (call.get::<Reference>(0), &mut *call.machine);
    let system = machine.world().find_class("java.lang.System").ok_or_else(|| Fault::internal("System"))?;
    let field = machine.world().find_field(system, name).ok_or_else(|| Fault::internal(name))?;
    machine.require_initialized(system)?;
    *grown_to(&mut machine.statics, machine.image.index_of(field)) = stream.to_slot();
    DONE
}

fn copy_array(call: &mut Call) -> Outcome {
    let (source_type, target_type) = (call.type_of(0)?, call.type_of(2)?);
    let (source, target) = (call.get(0), call.get(2));
    let (image, heap) = (&call.machine.image, &call.machine.heap);
    let (Some(source_length), Some(target_length)) = (heap.length(source), heap.length(target)) else {
        let (role, ty) = if heap.length(source).is_none() {
            ("source", source_type)
        } else {
            ("destination", target_type)
        };
        return Err(bad_store(format!("{role} type {} is not an array", image.name_of(ty))));
    };
    let kind = |ty| element_kind(image, ty);
    if source_type != target_type && kind(source_type) != kind(target_type) {
        return Err(bad_store(format!(
            "type mismatch: can not copy {}[] into {}[]",
            kind(source_type),
            kind(target_type)
        )));
    }
    let ends = [("source", call.get(1), source_length), ("destination", call.get(3), target_length)];
    let (from, to) = checked_ranges(ends, call.get(4), || kind(source_type))?;
    let (needs_checks, wanted) = (!image.is_subtype(source_type, target_type), from.len());
    let count = if needs_checks { storable_count(call, from.clone(), target_type)? } else { wanted };
    let bytes = copy_elements(&mut call.machine.heap, source, from.start..from.start + count, target, to);
    call.charge(bytes.unwrap_or(0) / BYTES_PER_STEP + if needs_checks { 2 * count } else { 0 });
    if count < wanted { Err(bad_element(&call.machine.image, source_type, target_type)) } else { DONE }
}

fn element_kind(image: &Image, array: TypeId) -> &'static str {
    match image.element_of(array).map(|element| image.shape(element)) {
        Some(Shape::Primitive(primitive)) => primitive.keyword(),
        _ => "object array",
    }
}

/// Each end has its role, its start and its array's length. Gives what to copy, and where to.
fn checked_ranges(
    ends: [(&str, i64, usize); 2],
    count: i64,
    kind: impl Fn() -> &'static str,
) -> Result<(Range<usize>, usize), Fault> {
    let message = if let Some((role, start, length)) = ends.iter().find(|(_, start, _)| *start < 0) {
        format!("{role} index {start} out of bounds for {}[{length}]", kind())
    } else if count < 0 {
        format!("length {count} is negative")
    } else if let Some((role, start, length)) =
        ends.iter().find(|(_, start, length)| start + count > *length as i64)
    {
        format!("last {role} index {} out of bounds for {}[{length}]", start + count, kind())
    } else {
        let [from, to] = ends.map(|(_, start, _)| start as usize);
        return Ok((from..from + count as usize, to));
    };
    Err(Fault::throw("java.lang.ArrayIndexOutOfBoundsException", format!("arraycopy: {message}")))
}

/// How many elements come before the first that the target refuses.
fn storable_count(call: &Call, from: Range<usize>, target: TypeId) -> Result<usize, Fault> {
    let machine = &call.machine;
    let fits = |&&element: &&Reference| {
        machine.heap.type_of(element).is_none_or(|ty| machine.image.can_store(target, ty))
    };
    Ok(call.array(0)?[from].iter().take_while(fits).count())
}

/// Gives the number of bytes.
fn copy_elements(
    heap: &mut Heap,
    source: Reference,
    from: Range<usize>,
    target: Reference,
    to: usize,
) -> Option<usize> {
    fn copy_within<T: Element>(elements: &mut [T], from: Range<usize>, to: usize) -> usize {
        elements.copy_within(from.clone(), to);
        size_of_val(&elements[from])
    }
    fn copy_into<T: Element>(elements: &[T], target: &mut Contents, to: usize) -> Option<usize> {
        T::slice_mut(target)?.get_mut(to..to + elements.len())?.copy_from_slice(elements);
        Some(size_of_val(elements))
    }
    match heap.entries.get_disjoint_mut([source.0 as usize, target.0 as usize]) {
        Ok([source, target]) => {
            with_elements!(&source.contents, all => copy_into(&all[from], &mut target.contents, to)?)
        }
        Err(_) => {
            with_elements!(&mut heap.entries.get_mut(source.0 as usize)?.contents, all => copy_within(all, from, to))
        }
    }
}

fn bad_element(image: &Image, source: TypeId, target: TypeId) -> Fault {
    let [from, to] = [source, target].map(|array| image.name_of(image.element_of(array).unwrap_or(array)));
    bad_store(if image.is_subtype(target, source) {
        format!(
            "element type mismatch: can not cast one of the elements of {from}[] to the type of the destination array, {to}"
        )
    } else {
        format!("type mismatch: can not copy {from}[] into {to}[]")
    })
}

fn bad_store(message: String) -> Fault {
    Fault::throw("java.lang.ArrayStoreException", format!("arraycopy: {message}"))
}
