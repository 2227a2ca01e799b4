//! From what a person types to a node, and back.

use std::borrow::Cow;

use super::scale::parse_point;
use super::{Coords, Graph, Grid, Node, World, fold, nearest};

/// Why a typed name is not a node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NodeError {
    /// No node of the graph has this name.
    Unknown {
        /// What was typed.
        given: String,
        /// The most similar name.
        nearest: Option<String>,
    },
    /// The name fits several nodes once case and accents are ignored.
    Ambiguous {
        /// What was typed.
        given: String,
        /// Some of the names that it fits.
        fits: Vec<String>,
    },
    /// The text is not two whole numbers.
    NotACell {
        /// What was typed.
        given: String,
        /// How the two numbers are meant.
        coords: Coords,
    },
    /// The text is not two numbers of metres.
    NotAPoint(String),
    /// The text looks like metres, and the map's cells are typed as whole numbers.
    NeedsMetres(String),
    /// The cell lies beyond the map's edge.
    Outside {
        /// What was typed.
        given: String,
        /// How the two numbers are meant.
        coords: Coords,
        /// The cell with the lowest coordinates.
        first: String,
        /// The cell with the highest coordinates.
        last: String,
    },
}

impl World {
    /// The name that users type and scripts read: `Natal`, `3,4`.
    pub fn name(&self, node: Node) -> Cow<'_, str> {
        match self {
            Self::Grid(grid) => grid.name(node).into(),
            Self::Graph(graph) => graph.name(node).into(),
        }
    }

    /// What the screen calls a node: its label if it has one, else its name.
    pub fn label(&self, node: Node) -> Cow<'_, str> {
        match self {
            Self::Grid(_) => self.name(node),
            Self::Graph(graph) => graph.label(node).into(),
        }
    }

    /// Each node's place in the order of the names. A cell's name is its two numbers.
    pub fn ranks_by_name(&self) -> Vec<u32> {
        match self {
            Self::Grid(grid) => {
                let inner =
                    if grid.coords == Coords::RowCol { grid.columns() } else { grid.rows() };
                let rank = |node| {
                    let (row, column) = grid.place(node);
                    let (first, second) =
                        grid.coords.to_pair((row as i64, column as i64), grid.rows());
                    (first * inner as i64 + second) as u32
                };
                (0..self.size() as Node).map(rank).collect()
            }
            Self::Graph(graph) => {
                let mut ranks = vec![0; graph.size()];
                for (rank, node) in (0..).zip(graph.nodes_by_name()) {
                    ranks[node as usize] = rank;
                }
                ranks
            }
        }
    }

    /// The node that `text` names. Case and accents count only where two nodes would fit.
    pub fn find(&self, text: &str) -> Result<Node, NodeError> {
        match self {
            Self::Grid(grid) => find_cell(grid, text),
            Self::Graph(graph) => find_named(graph, text),
        }
    }
}

fn find_cell(grid: &Grid, text: &str) -> Result<Node, NodeError> {
    let (given, coords) = (text.to_owned(), grid.coords);
    let plain = fold(text);
    let place = match grid.scale_in_use() {
        Some(scale) => parse_point(&plain).map(|point| scale.cell_at(point)),
        None => counted_place(grid, &plain),
    };
    let Some((row, column)) = place else {
        return Err(match grid.scale {
            Some(_) if coords == Coords::Metres => NodeError::NotAPoint(given),
            Some(_) if parse_point(&plain).is_some() => NodeError::NeedsMetres(given),
            _ => NodeError::NotACell { given, coords },
        });
    };
    grid.node_at(row, column).ok_or_else(|| {
        let bottom = grid.rows() - 1;
        let (low, high) = if coords.counts_upwards() { (bottom, 0) } else { (0, bottom) };
        let [first, last] = [grid.node(low, 0), grid.node(high, grid.columns() - 1)];
        NodeError::Outside { given, coords, first: grid.name(first), last: grid.name(last) }
    })
}

/// The row and the column that two whole numbers stand for.
fn counted_place(grid: &Grid, text: &str) -> Option<(i64, i64)> {
    let parts = text.split([',', ';', ' ', '(', ')', '[', ']']).filter(|part| !part.is_empty());
    let numbers: Vec<i64> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [first, second] = numbers[..] else { return None };
    let from_zero = |number: i64| number.saturating_sub(grid.count_from.into());
    Some(grid.coords.to_row_column((from_zero(first), from_zero(second)), grid.rows()))
}

pub(super) fn find_named(graph: &Graph, text: &str) -> Result<Node, NodeError> {
    if let Some(node) = graph.named(text).or_else(|| graph.named(text.trim())) {
        return Ok(node);
    }
    let (given, typed) = (text.to_owned(), fold(text.trim()));
    for spelling in [Graph::name, Graph::label] {
        let fits: Vec<Node> =
            graph.nodes().filter(|&node| fold(spelling(graph, node)) == typed).take(4).collect();
        match fits[..] {
            [] => {}
            [node] => return Ok(node),
            _ => {
                let fits = fits.iter().map(|&node| graph.name(node).to_owned()).collect();
                return Err(NodeError::Ambiguous { given, fits });
            }
        }
    }
    let nearest = nearest(text, graph.nodes().map(|node| graph.name(node))).map(str::to_owned);
    Err(NodeError::Unknown { given, nearest })
}
