//! A right program may leave a node's old entries on its stack or in its priority queue, and print
//! each before it skips it.

use rustc_hash::FxHashSet;

use super::bugs::without_repeats;
use crate::search::Frontier;
use crate::study::Exercise;
use crate::world::{Ground, Node};

impl Exercise {
    /// Whether an order is wrong, and only by such entries.
    pub(super) fn has_stale(&self, nodes: &[Node], ground: &Ground) -> bool {
        let (fresh, description) = (without_repeats(nodes), self.problem.description());
        let could_be_stale = || match description.frontier {
            Frontier::Stack => {
                // If only the start comes again, it was rather left unmarked.
                !description.finds_all_paths()
                    && nodes.iter().filter(|&&node| node != nodes[0]).count() >= fresh.len()
                    && [false, true].into_iter().any(|all| could_be_popped(nodes, all, ground))
            }
            _ => description.priority().is_some() && !nodes[1..].contains(&nodes[0]),
        };
        fresh.len() < nodes.len()
            && could_be_stale()
            && self.flaw_in(nodes) != Ok(None)
            && self.flaw_in(&fresh) == Ok(None)
    }
}

/// Whether a stack gives up these nodes, if each new one pushes its unvisited neighbours, or `all`.
fn could_be_popped(nodes: &[Node], all: bool, ground: &Ground) -> bool {
    let mut visited = FxHashSet::default();
    // The neighbours that one node pushed may lie in any order.
    let mut pushed = vec![vec![nodes[0]]];
    nodes.iter().all(|&node| {
        while pushed.pop_if(|top| top.is_empty()).is_some() {}
        let Some(top) = pushed.last_mut() else { return false };
        let Some(place) = top.iter().position(|&own| own == node) else { return false };
        top.swap_remove(place);
        if visited.insert(node) {
            let exits = ground.exits(node);
            let neighbours = exits.iter().map(|exit| exit.to);
            pushed.push(neighbours.filter(|next| all || !visited.contains(next)).collect());
        }
        true
    })
}
