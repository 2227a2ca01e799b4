//! Marks the answers that are not the order of a run, one kind a file.

mod distances;
mod forest;
mod parents;
mod path;
mod runs;
mod sorting;
mod tree_order;

pub(super) use distances::distance;
pub(super) use forest::{classed_edges, times};
pub(super) use parents::parent;
pub(super) use runs::{timed_run, to_end};
pub(super) use tree_order::spanning_forest;

use super::{Flaw, WrongEntry};
use crate::world::{Ground, Node};

/// The first flaw against the run that the answer is closest to. Each item has one run's flaws, and
/// the later ones are worked out only if they are needed.
fn closest(flaws_by_run: impl IntoIterator<Item = Vec<WrongEntry>>) -> Option<WrongEntry> {
    let mut fewest: Option<Vec<WrongEntry>> = None;
    for flaws in flaws_by_run {
        if flaws.is_empty() {
            return None;
        }
        if fewest.as_ref().is_none_or(|fewest| flaws.len() < fewest.len()) {
            fewest = Some(flaws);
        }
    }
    fewest?.into_iter().next()
}

/// The flaws of an answer with one entry for each node: those that `flaw` finds, nodes that come
/// twice, and then those that are due and have no entry.
fn flaws_by_node<T>(
    entries: impl IntoIterator<Item = (Node, T)>,
    ground: &Ground,
    flaw: impl Fn(Node, T) -> Option<Flaw>,
    is_due: impl Fn(Node) -> bool,
) -> Vec<WrongEntry> {
    let (mut is_listed, mut flaws, mut count) = (vec![false; ground.size()], Vec::new(), 0);
    for (node, value) in entries {
        let repeats = std::mem::replace(&mut is_listed[node as usize], true);
        let flaw = if repeats { Some(Flaw::Repeats(node)) } else { flaw(node, value) };
        flaws.extend(flaw.map(|flaw| WrongEntry::at(count, flaw)));
        count += 1;
    }
    let lacking = ground.places().filter(|&node| !is_listed[node as usize] && is_due(node));
    flaws.extend(lacking.map(|node| WrongEntry::at(count, Flaw::Lacks(node))));
    flaws
}
