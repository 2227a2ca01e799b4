//! The priority queue of best-first search.

use std::cmp::Reverse;
use std::hint::select_unpredictable;

use super::{Queued, buffers};

/// With four children to an entry the tree is half as deep as a binary one.
const CHILDREN: usize = 4;

/// A heap with its lowest entry at the root.
///
/// A pop only notes that the root is spent. The next push then goes straight into its place, and
/// stays there if it is the lowest, as is usual in A*.
#[derive(Clone, Debug)]
pub(super) struct Heap {
    entries: Vec<Reverse<Queued>>,
    root_is_spent: bool,
}

buffers!(Heap: entries);

impl Heap {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { entries: Vec::with_capacity(capacity), root_is_spent: false }
    }

    /// Every entry, in no useful order.
    pub fn as_slice(&self) -> &[Reverse<Queued>] {
        &self.entries[usize::from(self.root_is_spent)..]
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Queued) {
        if std::mem::take(&mut self.root_is_spent) {
            sift_down(&mut self.entries, entry);
        } else {
            self.entries.push(Reverse(entry));
            sift_up(&mut self.entries, entry);
        }
    }

    /// The lowest entry. A spent root is replaced first.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<Queued> {
        if std::mem::take(&mut self.root_is_spent) {
            let last = self.entries.pop()?.0;
            sift_down(&mut self.entries, last);
        }
        Some(self.entries.first()?.0)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Queued> {
        let lowest = self.peek();
        self.root_is_spent = lowest.is_some();
        lowest
    }
}

/// Moves `entry` from the last place up to where it belongs.
#[inline]
fn sift_up(entries: &mut [Reverse<Queued>], entry: Queued) {
    let mut hole = entries.len() - 1;
    while hole > 0 && entry < entries[(hole - 1) / CHILDREN].0 {
        let parent = (hole - 1) / CHILDREN;
        entries[hole] = entries[parent];
        hole = parent;
    }
    entries[hole].0 = entry;
}

/// Puts `entry` in place of the root, and moves it down to where it belongs.
fn sift_down(entries: &mut [Reverse<Queued>], entry: Queued) {
    let mut hole = 0;
    while let Some((child, lowest)) = lowest_child(entries, hole)
        && lowest < entry
    {
        entries[hole].0 = lowest;
        hole = child;
    }
    if let Some(place) = entries.get_mut(hole) {
        place.0 = entry;
    }
}

/// Which child is lowest is a coin toss, so it is found without a branch to mispredict.
#[inline(always)]
fn lowest_child(entries: &[Reverse<Queued>], parent: usize) -> Option<(usize, Queued)> {
    let first = parent * CHILDREN + 1;
    let lower = |a: (usize, Queued), b: (usize, Queued)| select_unpredictable(b.1 < a.1, b, a);
    match entries.get(first..)? {
        [a, b, c, d, ..] => Some(lower(
            lower((first, a.0), (first + 1, b.0)),
            lower((first + 2, c.0), (first + 3, d.0)),
        )),
        few => (first..).zip(few.iter().map(|entry| entry.0)).reduce(lower),
    }
}
