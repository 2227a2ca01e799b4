//! The part of a large graph that is shown around one node.

use std::cmp::Reverse;

use super::figure::Selection;
use crate::world::{Graph, Node};

/// Each node's edges, whichever way they point. Those that leave it come first.
pub(super) struct Incidence {
    /// Node `n` owns the entries `starts[n]..starts[n + 1]` of `edges`.
    starts: Vec<u32>,
    edges: Vec<u32>,
}

impl Incidence {
    pub fn new(graph: &Graph) -> Self {
        let ends = || {
            let edges = graph.edges().iter().zip(0..graph.edges().len() as u32);
            edges.flat_map(|(edge, index)| {
                let back = (edge.from != edge.to).then_some((edge.to, index, graph.is_directed()));
                [(edge.from, index, false)].into_iter().chain(back)
            })
        };
        let mut starts = vec![0_u32; graph.size() + 2];
        ends().for_each(|(node, ..)| starts[node as usize + 2] += 1);
        for node in 2..starts.len() {
            starts[node] += starts[node - 1];
        }
        let mut edges = vec![0; starts[graph.size() + 1] as usize];
        for incoming in [false, true] {
            ends().filter(|end| end.2 == incoming).for_each(|(node, index, _)| {
                edges[starts[node as usize + 1] as usize] = index;
                starts[node as usize + 1] += 1;
            });
        }
        Self { starts, edges }
    }

    pub fn of(&self, node: Node) -> &[u32] {
        &self.edges[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}

/// Picks up to `most` nodes. The work depends on that number, not on the size of the graph.
pub(super) struct Surroundings<'a> {
    pub graph: &'a Graph,
    pub incidence: &'a Incidence,
    pub most: usize,
}

impl Surroundings<'_> {
    /// A part that holds `focus` with all of its edges, or with as many as fit.
    ///
    /// It is grown from the best-connected node nearby whose part will do. Near nodes agree on that
    /// one, so the picture stays still while a search moves among them.
    pub fn of(&self, focus: Node) -> Selection {
        let own = self.grown_from(focus);
        let mut seeds = own.nodes.clone();
        seeds.sort_by_key(|&node| (Reverse(self.incidence.of(node).len()), node));
        let serves = |part: &Selection| {
            let edges = self.incidence.of(focus);
            part.nodes.contains(&focus) && edges.iter().all(|edge| part.edges.contains(edge))
        };
        let mut part =
            seeds.into_iter().map(|seed| self.grown_from(seed)).find(serves).unwrap_or(own);
        part.nodes.sort_unstable();
        part.edges.sort_unstable();
        part
    }

    fn most_edges(&self) -> usize {
        (self.most - 1) * 4 / 3
    }

    /// Breadth first, taking each node's edges only if all of them fit.
    fn grown_from(&self, seed: Node) -> Selection {
        let mut part = Selection { nodes: vec![seed], edges: Vec::new() };
        self.add_edges(&mut part, seed, self.most);
        let mut next = 1;
        while let Some(&node) = part.nodes.get(next) {
            let (nodes, edges) = (part.nodes.len(), part.edges.len());
            if !self.add_edges(&mut part, node, self.most) {
                part.nodes.truncate(nodes);
                part.edges.truncate(edges);
            }
            next += 1;
        }
        // Beside a hub that leaves the picture bare, so show some of the hub's edges.
        for node in part.nodes.clone() {
            let most_nodes = part.nodes.len().max(self.most / 2);
            self.add_edges(&mut part, node, most_nodes);
        }
        part
    }

    /// Adds the edges of `node` while there is room, and says whether there was for all.
    fn add_edges(&self, part: &mut Selection, node: Node, most_nodes: usize) -> bool {
        let edges = self.incidence.of(node);
        let mut has_all = edges.len() <= self.most_edges();
        for &index in edges.iter().take(self.most_edges()) {
            let edge = self.graph.edges()[index as usize];
            let other = edge.from + edge.to - node;
            let is_new = !part.nodes.contains(&other);
            if part.edges.contains(&index) {
                continue;
            }
            if part.edges.len() >= self.most_edges() || is_new && part.nodes.len() >= most_nodes {
                has_all = false;
                continue;
            }
            part.edges.push(index);
            part.nodes.extend(is_new.then_some(other));
        }
        has_all
    }
}
