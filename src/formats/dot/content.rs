//! The nodes and edges that the statements of a DOT file have given so far.

use rustc_hash::FxHashMap;

use super::attributes::{self, EdgeAttributes, NodeAttributes};
use super::label;
use super::parser::Header;
use crate::formats::nodes::Nodes;
use crate::formats::source::{Source, shortened};
use crate::formats::{Fault, Remark};
use crate::world::{Edge, Graph, Limit, Node, Room};

#[derive(Default)]
pub(super) struct Content<'a> {
    pub is_directed: bool,
    /// In a strict graph, the index of the one edge between each two nodes.
    strict: Option<FxHashMap<(Node, Node), usize>>,
    nodes: Nodes,
    attributes: Vec<NodeAttributes<'a>>,
    edges: Vec<Edge>,
    /// The edges asked for, repeats and all. It bounds the work that a short text can cause.
    asked: usize,
    room: Room,
    /// The first label of an edge that is no cost, and how many edges have such a label.
    text_labels: Option<(String, usize)>,
    pub turns_arrows: bool,
}

impl<'a> Content<'a> {
    pub fn new(Header { is_strict, is_directed }: Header, room: Room) -> Self {
        let (strict, nodes) = (is_strict.then(FxHashMap::default), Nodes::new(room));
        Self { is_directed, strict, nodes, room, ..Self::default() }
    }

    /// The node of this name, which takes the defaults if it is new.
    pub fn node(&mut self, name: &str, defaults: &NodeAttributes<'a>) -> Result<Node, Fault> {
        let node = self.nodes.add(name)?;
        if node as usize == self.attributes.len() {
            self.attributes.push(defaults.clone());
        }
        Ok(node)
    }

    pub fn describe(&mut self, node: Node, own: &NodeAttributes<'a>) {
        let attributes = &mut self.attributes[node as usize];
        *attributes = own.clone().over(attributes);
    }

    /// Counts edges against the limit, before any work is done on them.
    pub fn ask_for(&mut self, edges: usize) -> Result<(), Limit> {
        self.asked = self.asked.saturating_add(edges);
        self.room.check(Limit::Edges, self.asked)
    }

    /// Adds an edge for each pair. In a strict graph, a repeat only takes a cost of its `own`.
    pub fn join(
        &mut self,
        pairs: impl Iterator<Item = (Node, Node)>,
        own: EdgeAttributes<'a>,
        defaults: &EdgeAttributes<'a>,
    ) -> Result<(), Limit> {
        let (stated, attributes) = (own.cost(), own.over(defaults));
        let (cost, before) = (attributes.cost().unwrap_or(1.0), self.edges.len());
        Edge::check_cost(cost)?;
        pairs.for_each(|(from, to)| {
            let pair = if !self.is_directed && from > to { (to, from) } else { (from, to) };
            let next = self.edges.len();
            let index =
                self.strict.as_mut().map_or(next, |known| *known.entry(pair).or_insert(next));
            match self.edges.get_mut(index) {
                Some(known) => known.cost = stated.unwrap_or(known.cost),
                None => self.edges.push(Edge { from, to, cost }),
            }
        });
        if let Some(label) = attributes.text_label().filter(|_| self.edges.len() > before) {
            let first = || (shortened(&label::plain(label, "", false)), 0);
            self.text_labels.get_or_insert_with(first).1 += self.edges.len() - before;
        }
        Ok(())
    }

    /// The graph, with a remark on each kind of attribute that it could not keep.
    pub fn into_graph(self, source: &mut Source) -> Graph {
        let mut graph = self.nodes.into_graph();
        graph.set_directed(source.options.directed.unwrap_or(self.is_directed));
        graph.set_edges(self.edges);
        self.attributes.iter().zip(0..).for_each(|(own, node)| own.apply(&mut graph, node));
        attributes::reorder(&mut graph, &self.attributes);
        source
            .remarks
            .extend(self.text_labels.map(|(first, count)| Remark::TextLabels { first, count }));
        source.remarks.extend(self.turns_arrows.then_some(Remark::DirIgnored));
        graph
    }
}
