//! How each Java value sits in the 64 bits of a register or a field.

/// Untyped. Integers are sign-extended, so that `int` and `long` share comparisons; null is zero.
pub type Slot = i64;

/// The upper half of a reference. As a `double` it is a NaN that no arithmetic gives.
const REFERENCE_TAG: Slot = 0x7FF5_A5C3 << 32;

/// Marks a student's variable that has no value yet.
pub const UNASSIGNED: Slot = 0x7FF5_A5C4 << 32;

/// An index into the heap's table of objects.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Reference(pub u32);

impl Reference {
    pub const NULL: Self = Self(0);

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self == Self::NULL
    }

    /// The reference in a slot of unknown type. A number can pass for one, which only keeps garbage longer.
    pub fn found_in(slot: Slot) -> Option<Self> {
        (slot >> 32 == REFERENCE_TAG >> 32).then_some(Self(slot as u32))
    }
}

/// A Rust type that stands for a Java one.
pub trait Word: Copy {
    fn from_slot(slot: Slot) -> Self;
    fn to_slot(self) -> Slot;
}

macro_rules! words {
    ($($word:ty: |$slot:ident| $decoded:expr, |$value:ident| $encoded:expr;)*) => {$(
        impl Word for $word {
            #[inline(always)]
            fn from_slot($slot: Slot) -> Self {
                $decoded
            }

            #[inline(always)]
            fn to_slot(self) -> Slot {
                let $value = self;
                $encoded
            }
        }
    )*};
}

words! {
    bool: |slot| slot != 0, |value| value.into();
    i8: |slot| slot as i8, |value| value.into();
    i16: |slot| slot as i16, |value| value.into();
    u16: |slot| slot as u16, |value| value.into();
    i32: |slot| slot as i32, |value| value.into();
    i64: |slot| slot, |value| value;
    f32: |slot| f32::from_bits(slot as u32), |value| (value.to_bits() as i32).into();
    f64: |slot| f64::from_bits(slot as u64), |value| value.to_bits() as Slot;
    Reference: |slot| Reference(slot as u32),
        |value| if value.is_null() { 0 } else { REFERENCE_TAG | Slot::from(value.0) };
}
