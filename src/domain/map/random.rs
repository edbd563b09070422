use serde::Serialize;

/// The algorithm of `java.util.Random`, so that a student's `new Random(42)` draws what ours does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Random {
    #[doc(alias = "estado")]
    state: u64,
}

impl Random {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;
    const INCREMENT: u64 = 0xB;
    const STATE_BITS: u32 = 48;
    const MASK: u64 = (1 << Self::STATE_BITS) - 1;
    const FLOAT_BITS: u32 = 24;

    /// A generator that always gives the same numbers for the same seed.
    pub fn new(seed: i64) -> Self {
        Self { state: (seed.cast_unsigned() ^ Self::MULTIPLIER) & Self::MASK }
    }

    /// A number from 0 up to, but never, 1.
    pub fn next_float(&mut self) -> f32 {
        self.next_bits(Self::FLOAT_BITS) as f32 / (1 << Self::FLOAT_BITS) as f32
    }

    /// A whole number below `bound`, scaled from one float: `(int) (nextFloat() * bound)`.
    pub fn next_below(&mut self, bound: usize) -> usize {
        (self.next_float() * bound as f32) as usize
    }

    /// Advances the state and takes its top bits.
    fn next_bits(&mut self, bits: u32) -> u64 {
        self.state = self.state.wrapping_mul(Self::MULTIPLIER).wrapping_add(Self::INCREMENT) & Self::MASK;
        self.state >> (Self::STATE_BITS - bits)
    }
}
