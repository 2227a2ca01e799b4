//! Gathering nodes and edges into a graph, and deciding whether its edges are one-way.

use super::nodes::Nodes;
use super::number::number;
use super::source::Source;
use super::{Fault, Format, ReadError, Reading, Remark};
use crate::world::{Edge, Limit, Node, Opposites, Room, World};

/// What a file says of one edge's direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Unsaid,
    One,
    Both,
}

impl Way {
    /// The way of a line with or without a head at each end.
    pub fn of_arrow(forwards: bool, backwards: bool) -> Self {
        match (forwards, backwards) {
            (true, true) => Self::Both,
            (false, false) => Self::Unsaid,
            _ => Self::One,
        }
    }
}

/// A graph being read.
pub(super) struct Builder {
    format: Format,
    nodes: Nodes,
    edges: Vec<Edge>,
    /// The way of each edge.
    ways: Vec<Way>,
    without_cost: usize,
    room: Room,
}

impl Builder {
    pub fn new(source: &Source, format: Format) -> Self {
        let room = source.options.room;
        Self {
            format,
            nodes: Nodes::new(room),
            edges: Vec::new(),
            ways: Vec::new(),
            without_cost: 0,
            room,
        }
    }

    /// Whether the format gives a two-way edge from each of its ends.
    fn is_listing(&self) -> bool {
        self.format != Format::Edges
    }

    /// The node of this name, which is added if it is new.
    pub fn node(&mut self, name: &str) -> Result<Node, Fault> {
        // NumPy saves even a node's number as 1.000e+00.
        let is_scientific = name.len() > 7 && name.contains("e+");
        Ok(match is_scientific.then(|| number(name)).flatten() {
            Some(value) => self.nodes.add(&value.to_string())?,
            None => self.nodes.add(name)?,
        })
    }

    /// Adds nodes named by consecutive numbers.
    pub fn number_nodes(&mut self, first: usize, count: usize) -> Result<(), Fault> {
        self.room.check(Limit::Nodes, count)?;
        (first..first + count).try_for_each(|index| self.node(&index.to_string()).map(drop))
    }

    /// The nodes so far.
    pub fn nodes(&self) -> &Nodes {
        &self.nodes
    }

    /// Adds an edge between named nodes.
    pub fn link(&mut self, from: &str, to: &str, cost: Option<f64>, way: Way) -> Result<(), Fault> {
        let (from, to) = (self.node(from)?, self.node(to)?);
        self.edge(from, to, cost, way)
    }

    /// Adds an edge, which costs 1 unless a cost is given.
    pub fn edge(&mut self, from: Node, to: Node, cost: Option<f64>, way: Way) -> Result<(), Fault> {
        let listed = self.edges.len() + 1;
        self.room
            .check(Limit::Edges, if self.is_listing() { listed.div_ceil(2) } else { listed })?;
        cost.map(Edge::check_cost).transpose()?;
        self.without_cost += usize::from(cost.is_none());
        self.edges.push(Edge { from, to, cost: cost.unwrap_or(1.0) });
        self.ways.push(way);
        Ok(())
    }

    /// The graph, with each repeated edge once. Unless the user decides, it is one-way if the file
    /// shows it.
    pub fn finish(self, source: &mut Source) -> Result<Reading, ReadError> {
        let is_listing = self.is_listing();
        let Self { format, nodes, edges, ways, without_cost, room } = self;
        let mut graph = nodes.into_graph();
        if graph.size() == 0 {
            return Err(Fault::Empty.into());
        }
        if (1..edges.len()).contains(&without_cost) {
            source.remarks.push(Remark::DefaultCost(without_cost));
        }
        let has_arrows = ways.contains(&Way::One);
        let says_two_way = ways.iter().all(|&way| way == Way::Both);
        let costs_vary = edges.windows(2).any(|two| two[0].cost != two[1].cost);
        let is_mixed = has_arrows && ways.iter().any(|&way| way != Way::One);
        graph.set_edges(if is_mixed { as_arrows(edges, ways) } else { edges });

        let told = source.options.directed.or(has_arrows.then_some(true));
        let told = told.or(says_two_way.then_some(false));
        let matters = if is_listing { told != Some(true) } else { told.is_none() && costs_vary };
        let opposites = matters.then(|| graph.opposites());
        let reason = match opposites {
            Some(Opposites::Differ | Opposites::Lacking) if is_listing => {
                Some(Remark::NotSymmetric)
            }
            Some(Opposites::Differ) => Some(Remark::CostsDiffer),
            _ => None,
        };
        graph.set_directed(told.unwrap_or(reason.is_some()));
        source.remarks.extend(reason.filter(|_| told.is_none()));

        let listed = graph.edges().len();
        if is_listing && opposites == Some(Opposites::Match) {
            graph.merge_opposites();
        } else {
            graph.merge_repeats();
        }
        room.check(Limit::Edges, graph.edges().len())?;
        if !is_listing && !has_arrows && graph.edges().len() < listed {
            source.remarks.push(Remark::Repeats(listed - graph.edges().len()));
        }
        Ok(Reading::new(World::Graph(graph), format))
    }
}

/// The edges, with an arrow each way for those that are not one-way.
fn as_arrows(edges: Vec<Edge>, ways: Vec<Way>) -> Vec<Edge> {
    edges.into_iter().zip(ways).flat_map(|(edge, way)| edge.arcs(way != Way::One)).collect()
}
