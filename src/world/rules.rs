//! How a unit may move: its size, its terrains, the directions and their order.

use super::{
    Cell, Estimates, Keyword, Node, NodeError, Terrain, UnknownWord, Weight, World, fold, keywords,
};

/// Everything besides the world that decides who neighbours whom, and how far the goal seems.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    /// Which directions count, on a grid.
    pub moves: Moves,
    /// Who travels, on a grid.
    pub unit: Unit,
    /// The order in which neighbours are tried.
    pub order: Order,
    /// What the rest of the way is taken to cost.
    pub estimates: Estimates,
    /// How much that counts for A*.
    pub weight: Weight,
}

keywords! {
    /// The moves allowed on a grid.
    #[derive(Default)]
    pub enum Moves {
        /// Straight moves only.
        #[default]
        Four = "4",
        /// Diagonals too, where both cells beside the diagonal are free.
        Eight = "8",
        /// Diagonals too, even past a wall's corner.
        EightCut = "8-cut",
    }
}

keywords! {
    /// A direction as seen on screen.
    #[allow(missing_docs)]
    pub enum Direction {
        Right = "right" | "east" | "r" | "e",
        Down = "down" | "south" | "d" | "s",
        Left = "left" | "west" | "l" | "w",
        Up = "up" | "north" | "u" | "n",
        DownRight = "down-right" | "right-down" | "downright" | "south-east" | "southeast" | "se",
        DownLeft = "down-left" | "left-down" | "downleft" | "south-west" | "southwest" | "sw",
        UpLeft = "up-left" | "left-up" | "upleft" | "north-west" | "northwest" | "nw",
        UpRight = "up-right" | "right-up" | "upright" | "north-east" | "northeast" | "ne",
    }
}

impl Direction {
    /// The change in row and in column.
    pub fn delta(self) -> (i64, i64) {
        [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)][self as usize]
    }

    /// Whether it changes both the row and the column.
    pub fn is_diagonal(self) -> bool {
        self > Self::Up
    }
}

/// The square that travels over a grid. Its position is its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// The length of its side, in cells.
    pub size: u16,
    /// What it can enter.
    pub terrains: Terrains,
}

impl Default for Unit {
    fn default() -> Self {
        Self { size: 1, terrains: [Terrain::Land].into_iter().collect() }
    }
}

/// A set of terrains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrains(u8);

impl Terrains {
    /// Reads a list such as `land,water`.
    pub fn parse(text: &str) -> Result<Self, UnknownWord> {
        text.split([',', '+']).map(Terrain::parse).collect()
    }

    /// Whether a unit with these terrains can enter the cell.
    #[inline]
    pub fn admit(self, cell: Cell) -> bool {
        cell.terrain().is_some_and(|terrain| self.0 >> terrain as u8 & 1 == 1)
    }

    /// The terrains in the set.
    pub fn iter(self) -> impl Iterator<Item = Terrain> {
        Terrain::ALL.iter().copied().filter(move |&terrain| self.0 >> terrain as u8 & 1 == 1)
    }

    /// The list that [`Self::parse`] reads.
    pub fn spell(self) -> String {
        self.iter().map(Terrain::word).collect::<Vec<_>>().join(",")
    }
}

impl FromIterator<Terrain> for Terrains {
    fn from_iter<I: IntoIterator<Item = Terrain>>(terrains: I) -> Self {
        Self(terrains.into_iter().fold(0, |set, terrain| set | 1 << terrain as u8))
    }
}

/// The order in which a node's neighbours are tried. What a list leaves out follows it, in the
/// default order.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Order {
    /// Right, down, left, up and the diagonals; on a graph, as the edges were given.
    #[default]
    Default,
    /// By name; on a grid, by coordinates.
    Sorted,
    /// These directions first.
    Directions(Vec<Direction>),
    /// These nodes first.
    Nodes(Vec<Node>),
}

/// Why a typed order was not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OrderError {
    /// An entry is not a direction.
    Direction(UnknownWord),
    /// An entry is not a node.
    Node(NodeError),
}

impl Order {
    /// Reads `sorted`, `default`, or a comma separated list of directions or node names. A name
    /// that holds a comma goes in double quotes.
    pub fn parse(text: &str, world: &World) -> Result<Self, OrderError> {
        let mut quoted = false;
        let entries = text.split(move |c| {
            quoted ^= c == '"';
            !quoted && matches!(c, ',' | '，')
        });
        let entries = entries.map(|entry| entry.trim().trim_matches('"')).filter(|e| !e.is_empty());
        match (fold(text.trim()).as_str(), world) {
            ("sorted", _) => Ok(Self::Sorted),
            ("default", _) => Ok(Self::Default),
            (_, World::Grid(_)) => {
                let directions: Result<_, _> = entries.map(Direction::parse).collect();
                directions.map(Self::Directions).map_err(OrderError::Direction)
            }
            (_, World::Graph(_)) => {
                let nodes: Result<_, _> = entries.map(|name| world.find(name)).collect();
                nodes.map(Self::Nodes).map_err(OrderError::Node)
            }
        }
    }

    /// The text that [`Self::parse`] reads.
    pub fn spell(&self, world: &World) -> String {
        let quote = |&node: &Node| match world.name(node) {
            name if name.contains([',', '，']) => format!("\"{name}\""),
            name => name.into_owned(),
        };
        match self {
            Self::Default => "default".to_owned(),
            Self::Sorted => "sorted".to_owned(),
            Self::Directions(list) => list.iter().map(|d| d.word()).collect::<Vec<_>>().join(","),
            Self::Nodes(list) => list.iter().map(quote).collect::<Vec<_>>().join(","),
        }
    }
}
