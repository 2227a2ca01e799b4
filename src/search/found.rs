//! The paths that `all-paths` has found, in bounded memory.

use std::collections::VecDeque;

use crate::world::{Node, Ticks};

/// A complete path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FoundPath {
    /// Its place in the order of finding, from 1.
    pub number: u64,
    /// Its nodes, from the start.
    pub nodes: Vec<Node>,
    /// What it costs.
    pub cost: Ticks,
}

/// The latest few paths and the cheapest one. There can be more paths than any memory holds.
#[derive(Clone, Debug, Default)]
pub struct FoundPaths {
    latest: VecDeque<FoundPath>,
    cheapest: Option<FoundPath>,
    kept: usize,
}

impl FoundPaths {
    pub(super) fn for_world_of(size: usize) -> Self {
        Self { kept: (65_536 / size.max(1)).clamp(1, 32), ..Self::default() }
    }

    pub(super) fn clear(&mut self) {
        *self = Self { kept: self.kept, ..Self::default() };
    }

    pub(super) fn add(&mut self, nodes: &[Node], cost: Ticks) {
        let number = self.count() + 1;
        let spare = if self.latest.len() >= self.kept { self.latest.pop_front() } else { None };
        let mut path = FoundPath { number, cost, ..spare.unwrap_or_default() };
        nodes.clone_into(&mut path.nodes);
        if self.cheapest.as_ref().is_none_or(|cheapest| cost < cheapest.cost) {
            self.cheapest = Some(path.clone());
        }
        self.latest.push_back(path);
    }

    /// How many have been found.
    pub fn count(&self) -> u64 {
        self.latest.back().map_or(0, |path| path.number)
    }

    /// The latest few, oldest first.
    pub fn latest(&self) -> impl DoubleEndedIterator<Item = &FoundPath> + ExactSizeIterator {
        self.latest.iter()
    }

    /// The first of those with the lowest cost.
    pub fn cheapest(&self) -> Option<&FoundPath> {
        self.cheapest.as_ref()
    }
}
