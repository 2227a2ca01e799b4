//! Evenly spaced copies of a machine, within a memory budget.

use std::sync::Arc;

use crate::search::Machine;

/// However small the machines are, more than this many gain nothing.
const MOST: usize = 63;

#[derive(Clone)]
pub(super) struct Checkpoints {
    origin: Arc<Machine>,
    /// Entry `i` is at step `(i + 1) * spacing`.
    later: Vec<Arc<Machine>>,
    spacing: u64,
    budget: usize,
}

impl Checkpoints {
    pub fn new(origin: Arc<Machine>, budget: usize) -> Self {
        let spacing = origin.ground().size().max(8192) as u64;
        Self { origin, later: Vec::new(), spacing, budget }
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
        while self.is_overfull() {
            self.spacing = self.spacing.saturating_mul(2);
            self.later.retain(|kept| kept.steps() % self.spacing == 0);
        }
    }

    fn is_overfull(&self) -> bool {
        self.later.len() > MOST
            || self.later.iter().map(|kept| kept.bytes()).sum::<usize>() > self.budget
    }

    pub fn forget_after(&mut self, step: u64) {
        self.later.retain(|kept| kept.steps() <= step);
    }
}
