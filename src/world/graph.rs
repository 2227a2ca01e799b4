//! Named nodes joined by edges.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use super::{Limit, Node, printable};

/// An edge, as the file gave it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Where it starts.
    pub from: Node,
    /// Where it ends.
    pub to: Node,
    /// What it costs to follow.
    pub cost: f64,
}

/// Nodes and edges in the order that they were added, which is the default neighbour order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    names: Vec<Arc<str>>,
    by_name: HashMap<Arc<str>, Node>,
    labels: BTreeMap<Node, String>,
    positions: BTreeMap<Node, (f64, f64)>,
    edges: Vec<Edge>,
    directed: bool,
    /// Two-way edges as a matrix or an adjacency list gives them, once from each end. They are kept
    /// because each node's row states that node's own neighbour order.
    listing: Vec<Edge>,
}

impl Graph {
    /// A graph with no nodes.
    pub fn new(directed: bool) -> Self {
        Self { directed, ..Self::default() }
    }

    /// The node with this name, which is added if it is new.
    pub fn add_node(&mut self, name: &str) -> Result<Node, Limit> {
        let name = printable(name);
        if let Some(node) = self.named(&name) {
            return Ok(node);
        }
        Limit::Nodes.check(self.size() + 1)?;
        let (node, name) = (self.size() as Node, Arc::<str>::from(name));
        self.names.push(name.clone());
        self.by_name.insert(name, node);
        Ok(node)
    }

    /// Adds an edge between two nodes that [`Self::add_node`] returned. Repeats are kept.
    pub fn add_edge(&mut self, from: Node, to: Node, cost: f64) -> Result<(), Limit> {
        Limit::Edges.check(self.edges.len() + 1)?;
        if from.max(to) as usize >= self.size() {
            return Err(Limit::Nodes);
        }
        if cost.is_nan() || cost.abs() > Limit::Cost.most() as f64 {
            return Err(Limit::Cost);
        }
        self.listing.clear();
        self.edges.push(Edge { from, to, cost });
        Ok(())
    }

    /// Says whether edges are one-way.
    pub fn set_directed(&mut self, directed: bool) {
        self.listing.clear();
        self.directed = directed;
    }

    /// Keeps the first of edges that join the same nodes at the same cost.
    pub fn merge_repeats(&mut self) {
        let directed = self.directed;
        let key = |edge: &Edge| {
            let swap = !directed && edge.from > edge.to;
            let (a, b) = if swap { (edge.to, edge.from) } else { (edge.from, edge.to) };
            (u64::from(a) << 32 | u64::from(b), edge.cost.to_bits())
        };
        let mut sorted: Vec<_> = self.edges.iter().map(key).zip(0_usize..).collect();
        sorted.sort_unstable();
        let mut repeats = vec![false; sorted.len()];
        for pair in sorted.windows(2) {
            repeats[pair[1].1] = pair[0].0 == pair[1].0;
        }
        let mut repeats = repeats.into_iter();
        self.edges.retain(|_| repeats.next() == Some(false));
    }

    /// Turns one-way edges that all come in opposite pairs into two-way edges, each node keeping
    /// the order of its own.
    pub fn merge_opposites(&mut self) {
        self.directed = false;
        self.listing = self.edges.clone();
        self.merge_repeats();
    }

    /// Gives a node other text than its name to show.
    pub fn set_label(&mut self, node: Node, label: &str) {
        self.labels.insert(node, printable(label).into_owned());
    }

    /// Places a node: x to the right and y downwards, in any unit.
    pub fn set_position(&mut self, node: Node, (x, y): (f64, f64)) {
        if x.is_finite() && y.is_finite() && (node as usize) < self.size() {
            self.positions.insert(node, (x, y));
        }
    }

    /// How many nodes it has.
    pub fn size(&self) -> usize {
        self.names.len()
    }

    /// Every node.
    pub fn nodes(&self) -> Range<Node> {
        0..self.size() as Node
    }

    /// Every edge. A two-way edge is here once.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// Every way to move, each node's in its own order. A two-way edge is here in both directions.
    pub fn arcs(&self) -> impl Iterator<Item = Edge> + Clone {
        let listed = !self.listing.is_empty();
        let mirrored = !self.directed && !listed;
        if listed { &self.listing } else { &self.edges }.iter().flat_map(move |&edge| {
            let back = Edge { from: edge.to, to: edge.from, ..edge };
            std::iter::once(edge).chain((mirrored && edge.from != edge.to).then_some(back))
        })
    }

    /// Whether edges are one-way.
    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// The node with exactly this name.
    pub fn named(&self, name: &str) -> Option<Node> {
        self.by_name.get(name).copied()
    }

    /// A node's name.
    pub fn name(&self, node: Node) -> &str {
        self.names.get(node as usize).map_or("", |name| name)
    }

    /// A node's label, or its name if it has none.
    pub fn label(&self, node: Node) -> &str {
        self.labels.get(&node).map_or_else(|| self.name(node), String::as_str)
    }

    /// Where a node was placed.
    pub fn position(&self, node: Node) -> Option<(f64, f64)> {
        self.positions.get(&node).copied()
    }

    /// Every node's position, if all have one.
    pub fn positions(&self) -> Option<Vec<(f64, f64)>> {
        (self.positions.len() == self.size()).then(|| self.positions.values().copied().collect())
    }
}
