//! The part of a large graph that is shown around one node.

use std::cmp::Reverse;

use super::subgraph::Selection;
use crate::world::{Edge, Graph, Node};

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

/// A node with more neighbours than this is a hub: its wires would not find room round a box.
const BUSIEST: usize = 7;
/// How many of a hub's edges are shown when it is not the focus.
const GLIMPSE: usize = 4;
/// No more of one node's edges than this are ever looked at.
const MOST_LOOKED_AT: usize = 256;

/// Picks the nodes to show. The work depends on how many, not on the size of the graph.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub graph: &'a Graph,
    pub incidence: &'a Incidence,
}

/// A selection while it grows.
#[derive(Clone)]
struct GrowingSelection {
    nodes: Vec<Node>,
    edges: Vec<u32>,
    /// The wires that those edges need.
    wires: usize,
}

impl GrowingSelection {
    fn of(node: Node) -> Self {
        Self { nodes: vec![node], edges: Vec::new(), wires: 0 }
    }

    fn finished(mut self) -> Selection {
        self.nodes.sort_unstable();
        Selection { nodes: self.nodes, edges: self.edges }
    }
}

impl Surroundings<'_> {
    /// Up to `most` nodes, among them `focus` with all of its edges, or with as many as fit.
    ///
    /// They are grown from the best-connected node nearby whose part will do. Near nodes agree on
    /// that one, so the picture stays still while a search moves among them.
    pub fn part(self, focus: Node, most: usize) -> Selection {
        let own = self.grown_from(focus, most);
        let mut seeds = own.nodes.clone();
        seeds.retain(|&node| !self.is_hub(node));
        // Among equals, round numbers win. Along a chain, the lowest would change at every move.
        seeds.sort_by_key(|&node| (Reverse(self.incidence.of(node).len()), node.reverse_bits()));
        let mut parts = seeds.into_iter().map(|seed| self.grown_from(seed, most));
        let serves = |part: &GrowingSelection| {
            part.nodes.contains(&focus) && self.has_all_of(focus, &part.edges)
        };
        let mut part = parts.find(serves).unwrap_or(own);
        part.edges.sort_unstable();
        part.finished()
    }

    /// The hub whose fan might show `focus` with all of its edges: itself, or its only neighbour.
    pub fn hub_for(self, focus: Node) -> Option<Node> {
        let neighbours = self.neighbours(focus);
        let hub = if let [only] = neighbours[..] { only } else { focus };
        self.is_hub(hub).then_some(hub)
    }

    /// A hub and up to `most` of its neighbours, with one wire to each, in the hub's own order.
    pub fn fan(self, hub: Node, most: usize) -> Selection {
        let mut part = GrowingSelection::of(hub);
        for (index, other) in self.ways(hub) {
            if !part.nodes.contains(&other) && part.nodes.len() <= most {
                part.nodes.push(other);
                part.edges.push(index);
            } else if self.has_twin(index, &part.edges) {
                part.edges.push(index);
            }
        }
        part.finished()
    }

    pub fn has_all_of(self, node: Node, edges: &[u32]) -> bool {
        self.incidence.of(node).iter().all(|edge| edges.contains(edge))
    }

    /// The first of a node's edges, each with the node at its other end.
    fn ways(self, node: Node) -> impl Iterator<Item = (u32, Node)> {
        self.incidence.of(node).iter().take(MOST_LOOKED_AT).map(move |&index| {
            let edge = self.graph.edges()[index as usize];
            (index, edge.from + edge.to - node)
        })
    }

    /// The first few of a node's neighbours: enough to tell a hub.
    fn neighbours(self, node: Node) -> Vec<Node> {
        let mut neighbours = Vec::new();
        for (_, other) in self.ways(node) {
            if other != node && neighbours.len() <= BUSIEST && !neighbours.contains(&other) {
                neighbours.push(other);
            }
        }
        neighbours
    }

    fn is_hub(self, node: Node) -> bool {
        self.neighbours(node).len() > BUSIEST
    }

    /// Whether the edge can share the wire of its opposite among `edges`.
    fn has_twin(self, index: u32, edges: &[u32]) -> bool {
        let edge = self.graph.edges()[index as usize];
        let count = |wanted: Edge| {
            edges.iter().filter(|&&e| self.graph.edges()[e as usize] == wanted).count()
        };
        self.graph.is_directed() && count(edge.reversed()) > count(edge)
    }

    /// Breadth first, taking each node's edges only if all of them fit.
    fn grown_from(self, seed: Node, most: usize) -> GrowingSelection {
        let mut part = GrowingSelection::of(seed);
        self.add_edges(&mut part, seed, most, MOST_LOOKED_AT);
        let mut next = 1;
        while let Some(&node) = part.nodes.get(next) {
            let mut larger = part.clone();
            if !self.is_hub(node) && self.add_edges(&mut larger, node, most, MOST_LOOKED_AT) {
                part = larger;
            }
            next += 1;
        }
        // Among hubs that leaves the picture bare, so show a few of their edges.
        for node in part.nodes.clone() {
            if part.nodes.len() < most / 2 {
                self.add_edges(&mut part, node, most / 2, GLIMPSE);
            }
        }
        part
    }

    /// Adds the `first` edges of `node` while there is room, and says whether there was for all.
    fn add_edges(self, part: &mut GrowingSelection, node: Node, most: usize, first: usize) -> bool {
        for (index, other) in self.ways(node).take(first) {
            let is_new = !part.nodes.contains(&other);
            let wires = part.wires + usize::from(!self.has_twin(index, &part.edges));
            let fits =
                wires <= (most - 1) * 4 / 3 && part.nodes.len() + usize::from(is_new) <= most;
            if fits && !part.edges.contains(&index) {
                part.wires = wires;
                part.edges.push(index);
                part.nodes.extend(is_new.then_some(other));
            }
        }
        self.has_all_of(node, &part.edges)
    }
}
