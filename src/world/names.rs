//! From what a person types to a node, and back.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Coords, Graph, Grid, Node, World};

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
    /// The cell lies beyond the map's edge.
    Outside {
        /// What was typed.
        given: String,
        /// How the two numbers are meant.
        coords: Coords,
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
    let numbers: Result<Vec<i64>, _> = plain
        .split([',', ';', ' ', '(', ')', '[', ']'])
        .filter(|part| !part.is_empty())
        .map(str::parse)
        .collect();
    let Ok(&[first, second]) = numbers.as_deref() else {
        return Err(NodeError::NotACell { given, coords });
    };
    let (row, column) = coords.to_row_column((first, second), grid.rows());
    grid.node_at(row, column).ok_or_else(|| {
        let row = if coords == Coords::XyUp { 0 } else { grid.rows() - 1 };
        NodeError::Outside { given, coords, last: grid.name(grid.node(row, grid.columns() - 1)) }
    })
}

fn find_named(graph: &Graph, text: &str) -> Result<Node, NodeError> {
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

/// Text without case, accents or full-width forms, for comparing.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// The candidate that `typed` was most likely meant to be.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing is quadratic in length, and a long name is told apart by its beginning.
    let shortened = |text: &str| fold(text).chars().take(40).collect::<String>();
    let typed = shortened(typed);
    let likeness = |candidate: &str| {
        let candidate = shortened(candidate);
        let edits = strsim::normalized_damerau_levenshtein(&typed, &candidate);
        if typed.len() > 1 && candidate.contains(&typed) { edits.max(0.7) } else { edits }
    };
    let scored = candidates.into_iter().take(100_000).map(|word| (likeness(word), word));
    scored.filter(|(score, _)| *score >= 0.3).min_by(|a, b| b.0.total_cmp(&a.0)).map(|best| best.1)
}

/// A sort key for alphabetical order in which `n2` comes before `n10`.
pub fn natural_order(name: &str) -> impl Ord + use<> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (fold(stem), name[stem.len()..].parse::<u64>().ok())
}

/// One line of text that cannot steer a terminal: white space controls become spaces, and other
/// controls and direction overrides become `\u{fffd}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    let tamed = |c: char| match c {
        _ if !steers(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(tamed).collect()
}
