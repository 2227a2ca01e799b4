//! Evenly spaced copies of a machine, within a memory budget.

use std::sync::Arc;

use crate::search::Machine;

/// Roughly what a machine holds for each node of its world.
const BYTES_PER_NODE: usize = 14;

#[derive(Clone)]
pub(super) struct Checkpoints {
    origin: Arc<Machine>,
    /// Entry `i` is at step `(i + 1) * spacing`.
    later: Vec<Arc<Machine>>,
    spacing: u64,
    most: usize,
}

impl Checkpoints {
    pub fn new(origin: Arc<Machine>, budget: usize) -> Self {
        let size = origin.ground().size();
        let most = (budget / (size * BYTES_PER_NODE + 65_536)).min(63);
        let spacing = if most == 0 { u64::MAX } else { size.max(8192) as u64 };
        Self { origin, later: Vec::new(), spacing, most }
    }

    pub fn origin(&self) -> &Arc<Machine> {
        &self.origin
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Machine>> {
        std::iter::once(&self.origin).chain(&self.later)
    }

    /// The step at which the next one is wanted.
    pub fn next_step(&self) -> u64 {
        self.spacing.saturating_mul(self.later.len() as u64 + 1)
    }

    /// Keeps `machine` if it is at the step wanted. When full, every other one is dropped.
    pub fn offer(&mut self, machine: &Arc<Machine>) {
        if machine.steps() == self.next_step() {
            self.later.push(machine.clone());
        }
        if self.later.len() > self.most {
            self.spacing *= 2;
            self.later.retain(|kept| kept.steps() % self.spacing == 0);
        }
    }

    pub fn forget_after(&mut self, step: u64) {
        self.later.retain(|kept| kept.steps() <= step);
    }
}
