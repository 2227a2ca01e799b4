//! Named nodes joined by edges.

mod changes;
mod repeats;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use self::repeats::Opposites;
use super::{Limit, Node, natural_order, printable};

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

impl Edge {
    /// The edge that runs the other way at the same cost.
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The moves that it allows. A loop allows one, whichever way it is followed.
    pub(crate) fn arcs(self, is_two_way: bool) -> impl Iterator<Item = Self> + Clone {
        std::iter::once(self).chain((is_two_way && self.from != self.to).then(|| self.reversed()))
    }

    /// Fails if no edge may cost this much, or if it is not a number.
    pub(crate) fn check_cost(cost: f64) -> Result<(), Limit> {
        if cost.abs() <= Limit::Cost.most() as f64 { Ok(()) } else { Err(Limit::Cost) }
    }
}

/// Nodes and edges in the order that they were added, which is the default neighbour order.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    names: Vec<Arc<str>>,
    by_name: FxHashMap<Arc<str>, Node>,
    labels: BTreeMap<Node, String>,
    positions: BTreeMap<Node, (f64, f64)>,
    edges: Vec<Edge>,
    directed: bool,
    /// Two-way edges as a matrix or an adjacency list gives them, once from each end. They are kept
    /// because each node's row states that node's own neighbour order.
    listing: Vec<Edge>,
}

impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        (self.directed, &self.names, &self.edges) == (other.directed, &other.names, &other.edges)
            && (&self.labels, &self.positions) == (&other.labels, &other.positions)
            && (self.listing == other.listing || self.arcs_by_node() == other.arcs_by_node())
    }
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
        Edge::check_cost(cost)?;
        self.listing.clear();
        self.edges.push(Edge { from, to, cost });
        Ok(())
    }

    /// Replaces the edges with a reader's, which it has checked. Until they are merged, there may
    /// be twice the limit: each two-way edge once from each end.
    pub(crate) fn set_edges(&mut self, edges: Vec<Edge>) {
        self.edges = edges;
        self.listing = Vec::new();
    }

    /// Says whether edges are one-way.
    pub fn set_directed(&mut self, directed: bool) {
        self.listing.clear();
        self.directed = directed;
    }

    /// Gives the nodes of a two-way graph their own neighbour orders. `arcs` must be those of
    /// [`Self::arcs`], rearranged.
    pub(crate) fn reorder_arcs(&mut self, arcs: Vec<Edge>) {
        self.listing = arcs;
    }

    /// [`Self::arcs`], with each node's side by side.
    pub(crate) fn arcs_by_node(&self) -> Vec<Edge> {
        let mut arcs: Vec<Edge> = self.arcs().collect();
        arcs.sort_by_key(|arc| arc.from);
        arcs
    }

    /// Gives a node other text than its name to show. A blank label brings the name back.
    pub fn set_label(&mut self, node: Node, label: &str) {
        let label = printable(label);
        if label.trim().is_empty() || label == self.name(node) {
            self.labels.remove(&node);
        } else {
            self.labels.insert(node, label.into_owned());
        }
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

    /// Every node, in the alphabetical order of what it is called.
    pub fn nodes_by_name(&self) -> Vec<Node> {
        let mut nodes: Vec<Node> = self.nodes().collect();
        nodes.sort_by_cached_key(|&node| natural_order(self.label(node)));
        nodes
    }

    /// Every edge. A two-way edge is here once.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// Every way to move, each node's in its own order. A two-way edge is here in both directions.
    pub fn arcs(&self) -> impl Iterator<Item = Edge> + Clone {
        let listed = !self.listing.is_empty();
        let mirrored = !self.directed && !listed;
        let edges = if listed { &self.listing } else { &self.edges };
        edges.iter().flat_map(move |edge| edge.arcs(mirrored))
    }

    /// Whether edges are one-way.
    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// Whether some edge does not cost 1.
    pub fn has_costs(&self) -> bool {
        self.edges.iter().any(|edge| edge.cost != 1.0)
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
