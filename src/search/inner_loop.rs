//! What lets the compiler keep a search's fields in registers during its main loop.

use std::mem::ManuallyDrop;

/// Runs a search's main loop on a local copy of it, whose fields the compiler can keep in registers.
/// In its own place, they would be read again after each write to an array.
#[inline(always)]
pub(super) fn in_registers<T, R>(search: &mut T, blank: T, work: impl FnOnce(&mut T) -> R) -> R {
    // Dropping it in a panic would take its address.
    let mut local = ManuallyDrop::new(std::mem::replace(search, blank));
    let result = work(&mut local);
    *search = ManuallyDrop::into_inner(local);
    result
}

/// Makes room for `total` items in all, so that [`push`] finds it. Unused room costs no memory.
pub(super) fn make_room<T>(list: &mut Vec<T>, total: usize) {
    list.reserve_exact(total.saturating_sub(list.len()));
}

/// [`Vec::push`] for an inner loop, after [`make_room`]. A push that might grow the list lends it to
/// the allocator, and the compiler can then keep no field of the search in a register.
#[inline(always)]
pub(super) fn push<T>(list: &mut Vec<T>, item: T) {
    assert!(list.len() < list.capacity());
    list.push(item);
}
