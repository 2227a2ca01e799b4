//! The choices made in reading a file, so that none is made in silence.

/// One thing to know about how a file was read.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// This line was taken as a title and skipped.
    Title(String),
    /// This text is not part of the world, and was skipped.
    Skipped(String),
    /// This line was taken as the size of what follows.
    Count(String),
    /// This first line was read as an edge, though it shares no node with the others.
    LoneEdge(String),
    /// Each pair of letters, such as `AB`, was read as an edge between its two.
    LetterPairs,
    /// These columns of an edge list were used.
    Columns {
        /// Where edges start.
        from: String,
        /// Where edges end.
        to: String,
        /// What edges cost.
        cost: Option<String>,
    },
    /// These symbols are walls.
    Walls(Vec<String>),
    /// This symbol marks the start.
    Start(char),
    /// This symbol marks the goal.
    Goal(char),
    /// A Pac-Man layout has this many dots, so none of them is the goal.
    Dots(usize),
    /// Rows that were too short were filled with floor.
    Padded,
    /// Every second column is only spacing.
    Spaced,
    /// The nodes have no names, and are numbered from this.
    Numbered(usize),
    /// This many edges give no cost, though others do.
    DefaultCost(usize),
    /// This many edges repeat an earlier one.
    Repeats(usize),
    /// Edges are one-way, because the rows of a matrix or a list do not mirror each other.
    NotSymmetric,
    /// Edges are one-way, because two nodes are joined both ways at different costs.
    CostsDiffer,
    /// Edges in DOT have labels that are not numbers, and so are not kept.
    TextLabels {
        /// The first such label.
        first: String,
        /// How many edges have one.
        count: usize,
    },
    /// DOT's `dir` attribute changes only the drawing.
    DirIgnored,
    /// The size of a picture and of its cells, in pixels.
    Picture {
        /// Its width.
        width: usize,
        /// Its height.
        height: usize,
        /// The side of a cell.
        cell_size: usize,
    },
    /// A green spot is the start, and a red spot the goal.
    Spots,
    /// The two openings in the border are the start and the goal.
    Openings,
    /// The scale of a ROS map.
    Resolution {
        /// The side of a pixel, in metres.
        metres: f64,
        /// The side of a cell, in pixels.
        cell_size: usize,
    },
    /// The pixels of a ROS map, by kind.
    Occupancy {
        /// Those known to be free.
        free: usize,
        /// Those known to be occupied.
        occupied: usize,
        /// The others, which are blocked too.
        unknown: usize,
    },
}
