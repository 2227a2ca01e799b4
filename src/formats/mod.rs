//! Worlds from bytes and back. The content decides the format, and nothing here opens a file.

mod adjacency;
mod builder;
mod bulk;
mod chart;
mod code;
mod detect;
mod dot;
mod error;
mod legend;
mod links;
mod maze;
mod movingai;
mod names;
mod nodes;
mod number;
mod pairs;
mod picture;
mod pixels;
mod plain;
mod prose;
mod remark;
mod ros;
mod scenarios;
mod source;
mod table;
mod write;

pub use error::{Fault, Line, ReadError, Wanted};
pub use plain::decode;
pub use remark::Remark;
pub use scenarios::{Scenario, read_scenarios};
pub(crate) use table::formula_guard;
pub(crate) use write::text_of;
pub use write::{Loss, Written, write};

use crate::world::{Moves, Node, Room, World, keywords};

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
    /// How large the world may be.
    pub room: Room,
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
pub fn read(bytes: &[u8], options: &ReadOptions, sibling: Sibling) -> Result<Reading, ReadError> {
    if picture::is_meant(bytes, options) {
        return picture::read(bytes, options);
    }
    detect::read(&decode(bytes), options, Some(sibling))
}

/// Reads text that was typed, pasted or embedded in a lesson. It cannot name another file.
pub fn read_text(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    if picture::is_meant(text.as_bytes(), options) {
        return picture::read(text.as_bytes(), options);
    }
    detect::read(&plain::with_plain_line_ends(text.into()), options, None)
}
