//! Seeded random numbers that are the same on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A source of random picks.
#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    /// The dice for a seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 54))
    }

    /// A number from 0 up to, but not including, `sides`.
    #[inline]
    pub fn below(&mut self, sides: usize) -> usize {
        ((u64::from(self.0.next_u32()) * u64::from(sides as u32)) >> 32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        const SIDES: usize = 1 << 20;
        self.below(SIDES) as f64 / SIDES as f64
    }

    /// One of `items`, unless there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}
