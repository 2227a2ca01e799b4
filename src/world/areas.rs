//! The separate areas that a unit can move about in.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{GridSpace, Node, Space};

/// The first place, row by row, of the area that has the most places.
pub(super) fn first_of_largest_area(space: &GridSpace) -> Option<Node> {
    let (mut is_seen, mut waiting) = (vec![false; space.size()], VecDeque::new());
    let mut mark = |node: Node| !std::mem::replace(&mut is_seen[node as usize], true);
    let places_from = |&first: &Node| {
        let mut count = 0_usize;
        waiting.extend(mark(first).then_some(first));
        while let Some(node) = waiting.pop_front() {
            count += 1;
            waiting.extend(space.exits(node, 0).map(|exit| exit.to).filter(|&to| mark(to)));
        }
        Reverse(count)
    };
    space.places().min_by_key(places_from)
}
