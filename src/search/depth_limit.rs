//! How deep a depth-first search may go, and the branches that a search for the answer alone skips.

use super::breadth_first::BreadthFirst;
use super::{Flow, Search, buffers};
use crate::world::{Ground, Node, Space};

/// The distance to a goal that cannot be reached.
const NEVER: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct DepthLimit {
    /// The most moves that a path may have.
    pub moves: u32,
    /// Whether the limit has kept the search from going on somewhere.
    pub has_cut_off: bool,
    /// For each node, the least depth at which entering it is of no use. It is empty if every branch
    /// is to be walked, which takes exponential time on an open map.
    useless_from: Vec<u32>,
}

buffers!(DepthLimit: useless_from);

impl DepthLimit {
    pub fn new(moves: u32) -> Self {
        Self { moves, has_cut_off: false, useless_from: Vec::new() }
    }

    /// A limit that skips a node which was entered before at no greater depth, or which is too far
    /// from the goal. The first path stays the same. With no `moves`, it is the least that has one.
    pub fn skipping(moves: Option<u32>, ground: &Ground, start: Node, goal: Option<Node>) -> Self {
        let to_goal = match (goal, ground) {
            (None, _) => vec![0; ground.size()],
            (Some(goal), Ground::Grid(space)) => moves_to(&**space, goal),
            (Some(goal), Ground::Graph(space)) => moves_to(&**space, goal),
        };
        let fewest = Some(to_goal[start as usize]).filter(|&fewest| fewest != NEVER);
        let moves = moves.or(fewest).unwrap_or(0);
        Self {
            moves,
            has_cut_off: fewest.is_some_and(|fewest| fewest > moves),
            useless_from: to_goal
                .into_iter()
                .map(|rest| moves.saturating_add(1).saturating_sub(rest))
                .collect(),
        }
    }

    /// Whether it has only the answer to find.
    pub fn skips(&self) -> bool {
        !self.useless_from.is_empty()
    }

    /// Whether it is any use to enter `node` after `depth` moves.
    #[inline]
    pub fn is_useful(&self, node: Node, depth: usize) -> bool {
        self.useless_from.get(node as usize).is_none_or(|&least| depth < least as usize)
    }

    #[inline]
    pub fn enter(&mut self, node: Node, depth: usize) {
        if let Some(least) = self.useless_from.get_mut(node as usize) {
            *least = depth as u32;
        }
    }
}

/// Each node's fewest moves to `goal`.
fn moves_to(space: &impl Space, goal: Node) -> Vec<u32> {
    let mut search = BreadthFirst::without_start(space.size());
    search.add_source(goal, 0);
    let _ = search.resume(space.backwards(), |_| Flow::Continue(()));
    (0..space.size() as Node).map(|node| search.depth_of(node).unwrap_or(NEVER)).collect()
}
