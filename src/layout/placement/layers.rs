//! Layers for trees and for graphs without cycles.

use crate::layout::geometry::Spot;
use crate::layout::subgraph::Subgraph;

const SWEEPS: usize = 12;

/// Each member's place across its layer, and its layer. Those in one layer are at least 1 apart.
pub(super) fn spots(subgraph: &Subgraph) -> Option<Vec<Spot>> {
    let layers = subgraph.layers().or_else(|| tree_depths(subgraph))?;
    let mut xs = as_spanning_tree(subgraph, &layers);
    let mut rows = vec![Vec::new(); layers.iter().max()? + 1];
    for (member, &layer) in layers.iter().enumerate() {
        rows[layer].push(member);
    }
    let above =
        |member: usize| subgraph.neighbours(member).filter(|&n| layers[n] < layers[member]).count();
    let is_forest = (0..xs.len()).all(|member| above(member) <= 1);
    // Sweeps go down and up in turn. Each member moves to the mean of its neighbours behind.
    for sweep in 0..if is_forest { 0 } else { SWEEPS } {
        for row in &mut rows {
            for &member in row.iter() {
                let is_behind = |&other: &usize| match sweep % 2 {
                    _ if sweep + 2 >= SWEEPS => other != member,
                    0 => layers[other] < layers[member],
                    _ => layers[other] > layers[member],
                };
                let behind: Vec<f64> =
                    subgraph.neighbours(member).filter(is_behind).map(|other| xs[other]).collect();
                if !behind.is_empty() {
                    xs[member] = behind.iter().sum::<f64>() / behind.len() as f64;
                }
            }
            separate(row, &mut xs);
        }
        rows.reverse();
    }
    rows.iter_mut().for_each(|row| separate(row, &mut xs));
    Some(xs.into_iter().zip(layers).map(|(x, layer)| (x, layer as f64)).collect())
}

/// Each member's distance from the first of its part, if a two-way graph has no cycle.
fn tree_depths(subgraph: &Subgraph) -> Option<Vec<usize>> {
    let mut depths = vec![None; subgraph.members.len()];
    let mut roots = 0;
    for root in 0..depths.len() {
        roots += usize::from(depths[root].is_none());
        let mut stack = vec![(root, 0)];
        while let Some((member, depth)) = stack.pop() {
            if depths[member].is_none() {
                depths[member] = Some(depth);
                stack.extend(subgraph.neighbours(member).map(|next| (next, depth + 1)));
            }
        }
    }
    let is_forest = subgraph.links.len() + roots == depths.len() && !subgraph.links.is_empty();
    depths.into_iter().collect::<Option<_>>().filter(|_| is_forest)
}

/// Gives each leaf of a depth-first tree a column, and centres each parent over its children.
fn as_spanning_tree(subgraph: &Subgraph, layers: &[usize]) -> Vec<f64> {
    fn visit(
        subgraph: &Subgraph,
        layers: &[usize],
        member: usize,
        xs: &mut [Option<f64>],
        leaves: &mut f64,
    ) -> f64 {
        let mut children = Vec::new();
        for next in subgraph.neighbours(member) {
            if layers[next] > layers[member] && xs[next].is_none() {
                children.push(visit(subgraph, layers, next, xs, leaves));
            }
        }
        let middle = children.first().zip(children.last()).map(|(a, b)| (a + b) / 2.0);
        *leaves += f64::from(middle.is_none());
        *xs[member].insert(middle.unwrap_or(*leaves))
    }
    let mut xs = vec![None; layers.len()];
    let mut leaves = 0.0;
    for member in 0..xs.len() {
        if subgraph.neighbours(member).all(|other| layers[other] >= layers[member]) {
            visit(subgraph, layers, member, &mut xs, &mut leaves);
        }
    }
    xs.into_iter().map(Option::unwrap_or_default).collect()
}

/// Sorts a layer, and moves its members 1 apart, as much to the left as to the right.
fn separate(row: &mut [usize], xs: &mut [f64]) {
    row.sort_by(|&a, &b| xs[a].total_cmp(&xs[b]));
    let mut pushed: Vec<f64> = row.iter().map(|&member| xs[member]).collect();
    let mut pulled = pushed.clone();
    for at in 1..row.len() {
        let back = row.len() - 1 - at;
        pushed[at] = pushed[at].max(pushed[at - 1] + 1.0);
        pulled[back] = pulled[back].min(pulled[back + 1] - 1.0);
    }
    for (at, &member) in row.iter().enumerate() {
        xs[member] = (pushed[at] + pulled[at]) / 2.0;
    }
}
