//! Edges that join the same two nodes: repeats, and pairs of opposites.

use std::cmp::Ordering;

use super::{Edge, Graph};
use crate::world::Limit;

/// How a graph's edges compare with those that run the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opposites {
    /// Each has an opposite at the same cost.
    Match,
    /// Some have no opposite.
    Lacking,
    /// Some have an opposite at another cost.
    Differ,
}

impl Graph {
    /// Keeps the first of edges that join the same nodes at the same cost.
    pub fn merge_repeats(&mut self) {
        let mut repeats = vec![false; self.edges.len()];
        self.for_each_pair(|indices| {
            let key = |index: usize| {
                let Edge { from, cost, .. } = self.edges[index];
                (self.directed.then_some(from), cost.to_bits())
            };
            indices.sort_by_key(|&index| key(index));
            indices.windows(2).for_each(|two| repeats[two[1]] = key(two[0]) == key(two[1]));
        });
        let mut repeats = repeats.into_iter();
        self.edges.retain(|_| repeats.next() == Some(false));
    }

    /// Turns one-way edges that all come in opposite pairs into two-way edges, each node keeping
    /// the order of its own.
    pub fn merge_opposites(&mut self) {
        self.directed = true;
        self.merge_repeats();
        self.directed = false;
        self.listing = self.edges.clone();
        self.merge_repeats();
    }

    /// Compares each edge with those that run the other way between the same nodes.
    pub(crate) fn opposites(&self) -> Opposites {
        let (mut mirrored, mut differing) = (0, false);
        let mut costs = [Vec::new(), Vec::new()];
        self.for_each_pair(|indices| {
            for (costs, way) in costs.iter_mut().zip([Ordering::Less, Ordering::Greater]) {
                let edges = indices.iter().map(|&index| self.edges[index]);
                costs.clear();
                costs.extend(edges.filter(|e| e.from.cmp(&e.to) == way).map(|e| e.cost.to_bits()));
                costs.sort_unstable();
                costs.dedup();
            }
            let [up, down] = &costs;
            if !up.is_empty() && !down.is_empty() {
                mirrored += indices.len();
                differing |= up != down;
            }
        });
        if differing {
            Opposites::Differ
        } else if mirrored == self.edges.iter().filter(|edge| edge.from != edge.to).count() {
            Opposites::Match
        } else {
            Opposites::Lacking
        }
    }

    /// Visits the indices of the edges between each two nodes that have more than one.
    fn for_each_pair(&self, mut visit: impl FnMut(&mut [usize])) {
        // Within the limits, two nodes and an index fit in one word, which sorts fast.
        const INDEX_BITS: u32 = (2 * Limit::Edges.most()).ilog2() + 1;
        let key = |(edge, index): (&Edge, u64)| {
            let (low, high) = (edge.from.min(edge.to), edge.from.max(edge.to));
            (u64::from(high) * u64::from(high + 1) / 2 + u64::from(low)) << INDEX_BITS | index
        };
        let mut keys: Vec<u64> = self.edges.iter().zip(0..).map(key).collect();
        keys.sort_unstable();
        let mut indices = Vec::new();
        let pairs = keys.chunk_by(|a, b| a >> INDEX_BITS == b >> INDEX_BITS);
        for pair in pairs.filter(|pair| pair.len() > 1) {
            indices.clear();
            indices.extend(pair.iter().map(|key| (key % (1 << INDEX_BITS)) as usize));
            visit(&mut indices);
        }
    }
}
