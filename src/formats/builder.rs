//! Gathering nodes and edges into a graph, and deciding whether its edges are one-way.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::number::{number, whole};
use super::source::Source;
use super::{Fault, Format, ReadError, Reading, Remark};
use crate::world::{Graph, Limit, Node, Opposites, Room, World};

/// The most bytes in a short name.
const SHORT: usize = 12;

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
#[derive(Default)]
pub(super) struct Builder {
    graph: Graph,
    /// The nodes whose names are small numbers, which are found without hashing.
    numbered: Vec<Option<Node>>,
    /// The nodes with short names, padded with a byte that no text has. With the name inside the
    /// table, finding one of a million nodes misses the cache once and not twice.
    short: FxHashMap<[u8; SHORT], Node>,
    edges: Vec<(Node, Node, f64, Way)>,
    without_cost: usize,
    room: Room,
}

impl Builder {
    pub fn new(room: Room) -> Self {
        Self { room, ..Self::default() }
    }

    /// The node of this name, which is added if it is new.
    pub fn node(&mut self, name: &str) -> Result<Node, Fault> {
        // NumPy saves even a node's number as 1.000e+00.
        match (name.len() > 7 && name.contains("e+")).then(|| number(name)).flatten() {
            Some(value) => self.exact_node(&value.to_string()),
            None => self.exact_node(name),
        }
    }

    /// Like [`Self::node`], for a format that spells each name in one way.
    pub fn exact_node(&mut self, name: &str) -> Result<Node, Fault> {
        let index = whole(name).filter(|_| name == "0" || !name.starts_with('0'));
        let Some(index) = index.filter(|&index| self.room.check(Limit::Nodes, index).is_ok())
        else {
            return self.named(name);
        };
        if self.numbered.len() <= index {
            self.numbered.resize(index + 1, None);
        }
        let node = self.numbered[index].map_or_else(|| self.graph.add_node(name), Ok)?;
        self.numbered[index] = Some(node);
        Ok(node)
    }

    fn named(&mut self, name: &str) -> Result<Node, Fault> {
        let mut key = [u8::MAX; SHORT];
        let Some(start) = key.get_mut(..name.len()) else { return Ok(self.graph.add_node(name)?) };
        start.copy_from_slice(name.as_bytes());
        Ok(match self.short.entry(key) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(self.graph.add_node(name)?),
        })
    }

    /// Adds nodes named by consecutive numbers.
    pub fn number_nodes(&mut self, first: usize, count: usize) -> Result<(), Fault> {
        self.room.check(Limit::Nodes, count)?;
        (first..first + count).try_for_each(|index| self.node(&index.to_string()).map(drop))
    }

    /// The nodes so far.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The nodes, with no edges.
    pub fn into_nodes(self) -> Graph {
        self.graph
    }

    /// Adds an edge between named nodes.
    pub fn link(&mut self, from: &str, to: &str, cost: Option<f64>, way: Way) -> Result<(), Fault> {
        let (from, to) = (self.node(from)?, self.node(to)?);
        self.edge(from, to, cost, way)
    }

    /// Adds an edge, which costs 1 unless a cost is given.
    pub fn edge(&mut self, from: Node, to: Node, cost: Option<f64>, way: Way) -> Result<(), Fault> {
        self.room.check(Limit::Edges, self.edges.len() + 1)?;
        Limit::Cost.check(cost.map_or(0, |cost| cost.abs().ceil() as usize))?;
        self.without_cost += usize::from(cost.is_none());
        self.edges.push((from, to, cost.unwrap_or(1.0), way));
        Ok(())
    }

    /// The graph, with each repeated edge once. Unless the user decides, it is one-way if the file
    /// shows it.
    pub fn finish(self, source: &mut Source, format: Format) -> Result<Reading, ReadError> {
        let Self { mut graph, edges, without_cost, .. } = self;
        if graph.size() == 0 {
            return Err(Fault::Empty.into());
        }
        if (1..edges.len()).contains(&without_cost) {
            source.remarks.push(Remark::DefaultCost(without_cost));
        }
        let has_arrows = edges.iter().any(|edge| edge.3 == Way::One);
        let says_two_way = edges.iter().all(|edge| edge.3 == Way::Both);
        let is_listing = format != Format::Edges;
        let costs_vary = edges.windows(2).any(|two| two[0].2 != two[1].2);
        for (from, to, cost, way) in edges {
            graph.add_edge(from, to, cost)?;
            if has_arrows && way != Way::One && from != to {
                graph.add_edge(to, from, cost)?;
            }
        }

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
        if !is_listing && !has_arrows && graph.edges().len() < listed {
            source.remarks.push(Remark::Repeats(listed - graph.edges().len()));
        }
        Ok(Reading::new(World::Graph(graph), format))
    }
}
