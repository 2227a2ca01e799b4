//! Quotas on the server's memory and time, so that no student can starve the others.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::locked;

/// For all the runs that students have of their own, and all windows beyond the ordinary.
pub const MEMORY: usize = 512 << 20;
/// A student can be busy for this long at a stretch...
pub const BURST: Duration = Duration::from_millis(300);
/// ...and for one part in this many of the time, before being slowed.
const REFILL_DIVISOR: u32 = 50;

#[derive(Default)]
pub struct Quotas {
    used: Arc<AtomicUsize>,
    /// When the last turn ends that was given to a throttled student.
    last_turn_end: Mutex<Option<Instant>>,
}

/// Some of the memory, which is given back when this is dropped.
pub struct MemoryLease {
    used: Arc<AtomicUsize>,
    bytes: usize,
}

/// The time that one student may still use at full speed.
pub struct Allowance {
    left: Duration,
    as_of: Instant,
}

impl Quotas {
    pub fn lease_memory(&self) -> MemoryLease {
        MemoryLease { used: self.used.clone(), bytes: 0 }
    }

    pub fn free(&self) -> usize {
        MEMORY - self.used.load(Ordering::Relaxed)
    }

    /// How long a student must wait after being busy. Those who are over their allowance take
    /// turns, and together get about half of one core, however many they are.
    pub fn delay_after(&self, busy: Duration, allowance: &mut Allowance, now: Instant) -> Duration {
        let left = (allowance.left + (now - allowance.as_of) / REFILL_DIVISOR).min(BURST);
        *allowance = Allowance { left: left.saturating_sub(busy), as_of: now };
        if busy <= left {
            return Duration::ZERO;
        }
        let mut last_turn_end = locked(&self.last_turn_end);
        let begins = last_turn_end.map_or(now, |free| free.max(now));
        *last_turn_end.insert(begins + 2 * (busy - left).min(BURST)) - now
    }

    /// Forgets the turns that were given out, since nobody waits for them any more.
    pub fn cancel_turns(&self) {
        *locked(&self.last_turn_end) = None;
    }
}

impl Allowance {
    pub fn full(now: Instant) -> Self {
        Self { left: BURST, as_of: now }
    }
}

impl MemoryLease {
    /// Changes the amount held. Returns `false` if there is not enough left.
    pub fn resize(&mut self, bytes: usize) -> bool {
        let with_it =
            |used: usize| (used - self.bytes).checked_add(bytes).filter(|&all| all <= MEMORY);
        let fits = self.used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, with_it).is_ok();
        if fits {
            self.bytes = bytes;
        }
        fits
    }
}

impl Drop for MemoryLease {
    fn drop(&mut self) {
        self.resize(0);
    }
}
