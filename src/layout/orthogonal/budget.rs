//! A bound on the work for one drawing, so that a large canvas is no wait.

use std::cell::Cell;

/// The unit is one node that A* expands. A clock would make the drawing differ between
/// machines, and between a teacher's screen and a student's.
pub(super) struct Budget {
    most: usize,
    spent: Cell<usize>,
}

impl Budget {
    pub fn new(most: usize) -> Self {
        Self { most, spent: Cell::new(0) }
    }

    #[inline]
    pub fn spend(&self, work: usize) {
        self.spent.set(self.spent.get() + work);
    }

    pub fn is_spent(&self) -> bool {
        self.spent.get() > self.most
    }
}
