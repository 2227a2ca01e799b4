//! Finds the shortest way through walls from the swept part of a map to a pocket.

use std::collections::VecDeque;

use super::Buffers;
use crate::world::{GridSpace, Node};

const FAR: u32 = u32::MAX;

/// Distances through walls from the swept region. They are kept from one pocket to the next and
/// only ever lowered, so the work grows with the map and not with the number of pockets.
#[derive(Clone, Debug)]
pub(super) struct WallDistances {
    depths: Vec<u32>,
    /// The places still to spread from, by depth.
    levels: Vec<VecDeque<Node>>,
    lowest: usize,
}

impl Buffers for WallDistances {
    fn bytes(&self) -> usize {
        let waiting: usize = self.levels.iter().map(VecDeque::len).sum();
        self.depths.bytes() + waiting * size_of::<Node>()
    }

    fn copy_into(&self, mut spare: Self) -> Self {
        spare.levels.clone_from(&self.levels);
        Self { depths: self.depths.copy_into(spare.depths), levels: spare.levels, ..*self }
    }
}

impl WallDistances {
    pub fn new(size: usize) -> Self {
        Self { depths: vec![FAR; size], levels: Vec::new(), lowest: 0 }
    }

    /// Adds `node` to the swept region. If every move from it is open, the sweep will take all its
    /// neighbours too, and there is no wall to cut from here.
    #[inline]
    pub fn sweep(&mut self, space: &GridSpace, node: Node) {
        if space.is_in_the_open(node) {
            self.depths[node as usize] = 0;
        } else {
            self.reach(node, 0);
        }
    }

    #[inline]
    fn reach(&mut self, node: Node, depth: u32) {
        self.depths[node as usize] = depth;
        let level = depth as usize;
        if self.levels.len() <= level {
            self.levels.resize_with(level + 1, VecDeque::new);
        }
        self.levels[level].push_back(node);
        self.lowest = self.lowest.min(level);
    }

    pub fn look_again(&mut self, node: Node) {
        if self.depths[node as usize] != FAR {
            self.reach(node, self.depths[node as usize]);
        }
    }

    pub fn nearest(&mut self, space: &GridSpace, is_pocket: impl Fn(Node) -> bool) -> Option<Node> {
        loop {
            let depth = self.lowest as u32;
            match self.levels.get_mut(self.lowest)?.pop_front() {
                None => self.lowest += 1,
                Some(node) if self.depths[node as usize] != depth => {}
                Some(node) if is_pocket(node) => return Some(node),
                Some(node) => {
                    for next in space.adjoining(node) {
                        if self.depths[next as usize] > depth + 1 {
                            self.reach(next, depth + 1);
                        }
                    }
                }
            }
        }
    }

    /// The places from `pocket` to the last one before the swept region.
    pub fn way_back(&self, space: &GridSpace, pocket: Node) -> Vec<Node> {
        let depth = |node: Node| self.depths[node as usize];
        let closer = |&here: &Node| space.adjoining(here).find(|&next| depth(next) < depth(here));
        std::iter::successors(Some(pocket), closer).take_while(|&node| depth(node) > 0).collect()
    }
}
