//! A map of cells.

use std::ops::Range;

use super::{Coords, Limit, MapScale, Mesh, Node, keywords};

keywords! {
    /// What a cell that is not a wall is made of.
    pub enum Terrain {
        /// Ordinary ground.
        Land = "land",
        /// For boats and hovercraft.
        Water = "water",
        /// A chasm or a peak, which only flyers cross.
        Air = "air",
    }
}

/// One cell: a wall, water, air, or land that costs 1 to 9999 to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u16);

impl Cell {
    /// Nothing enters it.
    pub const WALL: Self = Self(0);
    /// Land that costs 1.
    pub const LAND: Self = Self(1);
    /// Water.
    pub const WATER: Self = Self(u16::MAX - 1);
    /// Air.
    pub const AIR: Self = Self(u16::MAX);
    /// The most that a cell costs.
    pub const MOST_COST: u16 = 9999;
    /// The most that a cell of a text map costs, which has one digit for it.
    pub const MOST_DIGIT: u16 = 9;

    /// Land with a cost, which is brought within 1 to 9.
    pub fn land(cost: u8) -> Self {
        Self(u16::from(cost).clamp(1, Self::MOST_DIGIT))
    }

    /// Land with exactly this cost, if a cell can have it.
    pub fn costing(cost: f64) -> Option<Self> {
        let fits = cost.fract() == 0.0 && (1.0..=Self::MOST_COST.into()).contains(&cost);
        fits.then_some(Self(cost as u16))
    }

    /// The cell that a text map writes with this character.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '#' => Some(Self::WALL),
            '.' => Some(Self::LAND),
            '~' => Some(Self::WATER),
            '^' => Some(Self::AIR),
            '2'..='9' => Some(Self::land(symbol as u8 - b'0')),
            _ => None,
        }
    }

    /// This cell's character in a text map, or `+` if it costs more than one digit can say.
    pub fn symbol(self) -> char {
        match self {
            Self::WALL => '#',
            Self::LAND => '.',
            Self::WATER => '~',
            Self::AIR => '^',
            Self(cost) => char::from_digit(cost.into(), 10).unwrap_or('+'),
        }
    }

    /// What it is made of. A wall has no terrain.
    #[inline]
    pub fn terrain(self) -> Option<Terrain> {
        match self {
            Self::WALL => None,
            Self::WATER => Some(Terrain::Water),
            Self::AIR => Some(Terrain::Air),
            _ => Some(Terrain::Land),
        }
    }

    /// The cost of entering it by a straight move.
    #[inline]
    pub fn cost(self) -> u16 {
        if (1..=Self::MOST_COST).contains(&self.0) { self.0 } else { 1 }
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    columns: usize,
    cells: Vec<Cell>,
    /// How its cells are typed and printed.
    pub coords: Coords,
    /// The number of its first row and column: 0 or 1.
    pub count_from: u8,
    /// The picture that it was made from, if any.
    pub mesh: Option<Mesh>,
    /// Where its cells lie in metres, if it is a robot's map.
    pub scale: Option<MapScale>,
}

impl Grid {
    /// A grid full of one kind of cell. A side of 0 is taken as 1.
    pub fn filled(rows: usize, columns: usize, cell: Cell) -> Result<Self, Limit> {
        let (rows, columns) = (rows.max(1), columns.max(1));
        Limit::Cells.check(rows.saturating_mul(columns))?;
        let cells = vec![cell; rows * columns];
        Ok(Self { columns, cells, coords: Coords::RowCol, count_from: 0, mesh: None, scale: None })
    }

    /// Its height.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// Its width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every cell, indexed by node.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Every cell, to change. The grid then no longer counts as made from a picture.
    pub fn cells_mut(&mut self) -> &mut [Cell] {
        self.mesh = None;
        &mut self.cells
    }

    /// The cell at a node.
    pub fn cell(&self, node: Node) -> Cell {
        self.cells.get(node as usize).copied().unwrap_or(Cell::WALL)
    }

    /// The node at a place known to be inside.
    pub fn node(&self, row: usize, column: usize) -> Node {
        (row * self.columns + column) as Node
    }

    /// The node at a place, or `None` beyond the edge.
    pub fn node_at(&self, row: i64, column: i64) -> Option<Node> {
        let inside =
            (0..self.rows() as i64).contains(&row) && (0..self.columns as i64).contains(&column);
        inside.then(|| self.node(row as usize, column as usize))
    }

    /// A node's row and column, from the top left.
    #[inline]
    pub fn place(&self, node: Node) -> (usize, usize) {
        let columns = self.columns as Node;
        ((node / columns) as usize, (node % columns) as usize)
    }

    /// A cell as users write it.
    pub fn name(&self, node: Node) -> String {
        let (row, column) = self.place(node);
        self.name_at(row as i64, column as i64)
    }

    /// A place as users write it, even one beyond the edge.
    pub fn name_at(&self, row: i64, column: i64) -> String {
        if let Some(scale) = self.scale_in_use() {
            return scale.name(row, column);
        }
        let (first, second) = self.coords.to_pair((row, column), self.rows());
        let [first, second] = [first, second].map(|n| n.saturating_add(self.count_from.into()));
        // A trace names millions of cells, and `format!` is slow for that.
        [itoa::Buffer::new().format(first), ",", itoa::Buffer::new().format(second)].concat()
    }

    /// Its scale, if its cells are typed and printed in metres.
    pub fn scale_in_use(&self) -> Option<&MapScale> {
        self.scale.as_ref().filter(|_| self.coords == Coords::Metres)
    }

    /// The most characters that the number beside a row can take.
    pub fn row_label_width(&self) -> usize {
        let Some(scale) = self.scale_in_use() else {
            return self.column_number(self.rows() - 1).to_string().len();
        };
        // A label has a decimal less than a place.
        let decimals = (-scale.cell().log10()).ceil().max(0.0) as usize;
        let width = |row: usize| format!("{:.decimals$}", scale.centre(row as i64, 0).1).len();
        width(0).max(width(self.rows() - 1))
    }

    /// The number that users know a row by.
    pub fn row_number(&self, row: usize) -> usize {
        self.coords.row_number(row as i64, self.rows()) as usize + usize::from(self.count_from)
    }

    /// The number that users know a column by.
    pub fn column_number(&self, column: usize) -> usize {
        column + usize::from(self.count_from)
    }

    /// Types and prints its cells as another grid does.
    pub fn number_like(&mut self, other: &Self) {
        self.coords = other.coords;
        self.count_from = other.count_from;
        self.scale = other.scale;
        if let (Some(scale), Some(mesh)) = (&mut self.scale, &self.mesh) {
            scale.cell_size = mesh.cell_size;
        }
    }

    /// The cells under a square of this side with `corner` at its top left, as far as the map goes.
    pub fn square(&self, corner: Node, side: usize) -> impl Iterator<Item = Node> + use<> {
        let ((top, left), width) = (self.place(corner), self.columns);
        let columns = left..(left + side).min(width);
        (top..(top + side).min(self.rows()))
            .flat_map(move |row| columns.clone().map(move |column| (row * width + column) as Node))
    }

    /// The rows and the columns that hold anything but walls. A robot's map is often mostly unknown.
    pub fn open_part(&self) -> (Range<usize>, Range<usize>) {
        let is_open = |cell: &Cell| *cell != Cell::WALL;
        let (mut top, mut bottom, mut left, mut right) = (self.rows(), 0, self.columns, 0);
        for (row, cells) in self.cells.chunks(self.columns).enumerate() {
            if let Some((first, last)) =
                cells.iter().position(is_open).zip(cells.iter().rposition(is_open))
            {
                (top, bottom, left, right) =
                    (top.min(row), row + 1, left.min(first), right.max(last + 1));
            }
        }
        (top..bottom, left..right)
    }

    /// Whether some cell costs more than a text map can say.
    pub fn has_long_costs(&self) -> bool {
        self.cells.iter().any(|cell| cell.cost() > Cell::MOST_DIGIT)
    }

    /// The rows as text, one symbol a cell.
    pub fn text_rows(&self) -> impl Iterator<Item = String> {
        self.cells.chunks(self.columns).map(|row| row.iter().map(|cell| cell.symbol()).collect())
    }
}
