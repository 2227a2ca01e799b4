//! Worlds from bytes and back. The content decides the format, and nothing here opens a file.

mod error;
mod movingai;
mod remark;
mod table;
mod write;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use error::{Fault, Line, ReadError};
pub use movingai::{Scenario, read_scenarios};
pub use remark::Remark;
pub use write::{Loss, Written, write};

use crate::world::{Moves, Node, World, keywords};

keywords! {
    /// A way of writing a world down.
    pub enum Format {
        /// A map with a symbol or a number for each cell.
        Grid = "grid" | "maze" | "map",
        /// An adjacency matrix.
        Matrix = "matrix" | "adjacency-matrix",
        /// A list of edges.
        Edges = "edges" | "edge-list" | "edgelist",
        /// Each node followed by its neighbours.
        Adjacency = "adjacency" | "adjacency-list" | "adjlist" | "adj",
        /// Graphviz's language.
        Dot = "dot" | "graphviz" | "gv",
        /// A map of the Moving AI benchmarks.
        MovingAi = "movingai" | "moving-ai",
        /// A PNG or PGM picture.
        Picture = "picture" | "image" | "png" | "pgm",
        /// The YAML file that describes a ROS occupancy map.
        Ros = "ros" | "yaml",
    }
}

/// What the user says about a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    /// The format, where the content is not to decide.
    pub format: Option<Format>,
    /// Whether edges are one-way, where the content is not to decide.
    pub directed: Option<bool>,
    /// Pixels along each side of a cell, for a picture.
    pub cell_size: Option<usize>,
    /// In a grid of numbers, 1 is free and 0 is a wall.
    pub one_is_floor: bool,
}

/// A world, and what else its file said.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The world.
    pub world: World,
    /// The format that it was read as.
    pub format: Format,
    /// The start that the file marks.
    pub start: Option<Node>,
    /// The goal that the file marks.
    pub goal: Option<Node>,
    /// The moves that the format implies.
    pub moves: Option<Moves>,
    /// Each choice that was made in reading it.
    pub remarks: Vec<Remark>,
}

impl Reading {
    fn new(world: World, format: Format) -> Self {
        Self { world, format, start: None, goal: None, moves: None, remarks: Vec::new() }
    }
}

/// Bytes of a file that the file being read names (a ROS map's image). `Err` is a worded message.
pub type Sibling<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// Reads the bytes of a file.
pub fn read(bytes: &[u8], options: &ReadOptions, _sibling: Sibling) -> Result<Reading, ReadError> {
    read_text(&decode(bytes), options)
}

/// Reads text that was typed, pasted or embedded in a lesson. It cannot name another file.
pub fn read_text(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    table::read(text, options)
}

/// Text from bytes in any common encoding, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let text = detector.guess(None, Utf8Detection::Allow).decode(bytes).0;
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}
