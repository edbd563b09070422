//! Seeded sequences, and shrinking one that fails.

/// SplitMix64: the same draws on every machine, so that a verdict never changes between runs.
#[derive(Debug, Clone)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// From 0 up to, and not including, `count`; 0 if that is 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        (mixed ^ (mixed >> 31)).checked_rem(count as u64).unwrap_or(0) as usize
    }

    /// Both ends are included.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        least + self.below((most - least + 1).max(0) as usize) as i64
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

/// Drops runs of steps for as long as the rest still fails. In the result, no step and no two neighbours can go.
pub fn shrink<T: Clone>(mut steps: Vec<T>, mut fails: impl FnMut(&[T]) -> bool) -> Vec<T> {
    loop {
        let before = steps.len();
        let halves =
            std::iter::successors(Some(before / 2), |size| Some(size / 2)).take_while(|size| *size > 2);
        for size in halves.chain([2, 1]) {
            let mut start = 0;
            while start + size <= steps.len() {
                let mut shorter = steps.clone();
                shorter.drain(start..start + size);
                if fails(&shorter) {
                    steps = shorter;
                } else {
                    start += if size > 2 { size } else { 1 };
                }
            }
        }
        if steps.len() == before {
            return steps;
        }
    }
}
