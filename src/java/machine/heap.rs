//! Every object, in one table. A reference is an index into it, and is checked at each use.

use std::ops::Range;

use crate::java::compile::{Reference, Slot, TypeId, Word};

/// The most that live objects may take, counted about as a JVM lays them out.
pub const MEMORY_LIMIT: usize = 64 << 20;

/// The least that is allocated between two collections.
pub const NURSERY: usize = 1 << 20;

const INSTANCE_HEADER: usize = 12;
const ARRAY_HEADER: usize = 16;

#[derive(Clone)]
pub struct Entry {
    /// Counts allocations, so it is never used again.
    pub identity: u64,
    pub ty: TypeId,
    pub contents: Contents,
}

/// `boolean`, `float` and `double` elements are kept as integers of their width.
#[derive(Clone)]
pub enum Contents {
    Free,
    /// Among the heap's fields.
    Fields(Range<u32>),
    Bytes(Box<[i8]>),
    Chars(Box<[u16]>),
    Shorts(Box<[i16]>),
    Ints(Box<[i32]>),
    Longs(Box<[i64]>),
    References(Box<[Reference]>),
}

/// Evaluates an expression on an array's elements, whatever their type.
macro_rules! with_elements {
    ($contents:expr, $elements:ident => $result:expr) => {
        match $contents {
            Contents::Free | Contents::Fields(_) => None,
            Contents::Bytes($elements) => Some($result),
            Contents::Chars($elements) => Some($result),
            Contents::Shorts($elements) => Some($result),
            Contents::Ints($elements) => Some($result),
            Contents::Longs($elements) => Some($result),
            Contents::References($elements) => Some($result),
        }
    };
}
pub(super) use with_elements;

/// What an array can hold.
pub trait Element: Word + Default {
    fn slice(contents: &Contents) -> Option<&[Self]>;
    fn slice_mut(contents: &mut Contents) -> Option<&mut [Self]>;
    fn contents(elements: Box<[Self]>) -> Contents;
}

macro_rules! elements {
    ($($element:ty => $variant:ident),*) => {$(
        impl Element for $element {
            #[inline(always)]
            fn slice(contents: &Contents) -> Option<&[Self]> {
                if let Contents::$variant(elements) = contents { Some(elements) } else { None }
            }

            #[inline(always)]
            fn slice_mut(contents: &mut Contents) -> Option<&mut [Self]> {
                if let Contents::$variant(elements) = contents { Some(elements) } else { None }
            }

            fn contents(elements: Box<[Self]>) -> Contents {
                Contents::$variant(elements)
            }
        }
    )*};
}
elements!(i8 => Bytes, u16 => Chars, i16 => Shorts, i32 => Ints, i64 => Longs, Reference => References);

impl Contents {
    /// None for anything but an array.
    #[inline(always)]
    pub fn length(&self) -> Option<usize> {
        with_elements!(self, elements => elements.len())
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        match self {
            Self::Fields(fields) => (INSTANCE_HEADER + 4 * fields.len()).next_multiple_of(8),
            _ => with_elements!(self, elements => array_size(size_of_val(&**elements))).unwrap_or(0),
        }
    }
}

pub fn array_size(element_bytes: usize) -> usize {
    ARRAY_HEADER.saturating_add(element_bytes).saturating_add(7) & !7
}

/// Allocation never collects, so a reference stays good until the instruction that has it is over.
#[derive(Clone)]
pub struct Heap {
    /// The first stands for null, and is always free.
    pub entries: Vec<Entry>,
    pub fields: Vec<Slot>,
    pub free: Vec<Reference>,
    /// The size of what survived the last collection, and of everything since.
    pub size: usize,
    pub next_collection: usize,
    allocation_count: u64,
}

impl Default for Heap {
    fn default() -> Self {
        Self {
            entries: vec![Entry { identity: 0, ty: TypeId::default(), contents: Contents::Free }],
            fields: Vec::new(),
            free: Vec::new(),
            size: 0,
            next_collection: NURSERY,
            allocation_count: 0,
        }
    }
}

impl Heap {
    #[inline(always)]
    pub fn is_due(&self) -> bool {
        self.size >= self.next_collection
    }

    #[inline(always)]
    pub fn add(&mut self, ty: TypeId, contents: Contents) -> Reference {
        self.size += contents.size();
        self.allocation_count += 1;
        let entry = Entry { identity: self.allocation_count, ty, contents };
        if let Some(reference) = self.free.pop() {
            self.entries[reference.0 as usize] = entry;
            return reference;
        }
        self.entries.push(entry);
        Reference(self.entries.len() as u32 - 1)
    }

    pub fn new_instance(&mut self, ty: TypeId, field_count: u32) -> Reference {
        let start = self.fields.len() as u32;
        self.fields.resize((start + field_count) as usize, 0);
        self.add(ty, Contents::Fields(start..start + field_count))
    }

    /// A shallow copy, with an identity of its own.
    pub fn duplicate(&mut self, original: Reference) -> Option<Reference> {
        let Entry { ty, mut contents, .. } = self.entry(original)?.clone();
        if let Contents::Fields(fields) = &mut contents {
            let start = self.fields.len() as u32;
            self.fields.extend_from_within(fields.start as usize..fields.end as usize);
            *fields = start..self.fields.len() as u32;
        }
        Some(self.add(ty, contents))
    }

    /// None for null, and for an object that was collected.
    #[inline(always)]
    pub fn entry(&self, reference: Reference) -> Option<&Entry> {
        self.entries.get(reference.0 as usize).filter(|entry| !matches!(entry.contents, Contents::Free))
    }

    #[inline(always)]
    pub fn type_of(&self, reference: Reference) -> Option<TypeId> {
        Some(self.entry(reference)?.ty)
    }

    #[inline(always)]
    pub fn length(&self, array: Reference) -> Option<usize> {
        self.entries.get(array.0 as usize)?.contents.length()
    }

    #[inline(always)]
    fn field_index(&self, object: Reference, offset: u32) -> Option<usize> {
        match &self.entries.get(object.0 as usize)?.contents {
            Contents::Fields(fields) => Some(fields.start.saturating_add(offset) as usize),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn field<T: Word>(&self, object: Reference, offset: u32) -> Option<T> {
        self.fields.get(self.field_index(object, offset)?).copied().map(T::from_slot)
    }

    #[inline(always)]
    pub fn set_field(&mut self, object: Reference, offset: u32, value: impl Word) -> Option<()> {
        let index = self.field_index(object, offset)?;
        *self.fields.get_mut(index)? = value.to_slot();
        Some(())
    }

    #[inline(always)]
    pub fn elements<T: Element>(&self, array: Reference) -> Option<&[T]> {
        T::slice(&self.entries.get(array.0 as usize)?.contents)
    }

    #[inline(always)]
    pub fn elements_mut<T: Element>(&mut self, array: Reference) -> Option<&mut [T]> {
        T::slice_mut(&mut self.entries.get_mut(array.0 as usize)?.contents)
    }

    pub fn set_element(&mut self, array: Reference, index: usize, value: Slot) -> Option<()> {
        let contents = &mut self.entries.get_mut(array.0 as usize)?.contents;
        with_elements!(contents, elements => *elements.get_mut(index)? = Word::from_slot(value))
    }
}
