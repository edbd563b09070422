//! Chance that is the same on every machine, for tests that make their own input.

/// A 64-bit linear congruential generator, from its seed.
pub struct Dice(pub u64);

impl Dice {
    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 32) as u32
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.bits()) * bound as u64) >> 32) as usize
    }

    /// One of some choices, which are parted by spaces.
    pub fn pick<'a>(&mut self, choices: &'a str) -> &'a str {
        choices.split(' ').nth(self.below(choices.split(' ').count())).unwrap_or_default()
    }
}
