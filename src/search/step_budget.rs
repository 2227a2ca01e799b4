//! For tests: fails as soon as the searches on this thread take too many steps, so that unbounded work
//! is a failure and not a hang, on any machine.

use std::cell::Cell;

thread_local! {
    static STEPS_LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// Does `work`, and panics if it takes more than this many steps of any searches.
pub fn within<T>(steps: u64, work: impl FnOnce() -> T) -> T {
    STEPS_LEFT.set(steps);
    let result = work();
    STEPS_LEFT.set(u64::MAX);
    result
}

#[inline]
pub(super) fn spend() {
    let left = STEPS_LEFT.get().checked_sub(1);
    STEPS_LEFT.set(left.unwrap_or(u64::MAX));
    assert!(left.is_some(), "too many steps of searching");
}
