//! The cells of a canvas, and what the boxes, wires and weights have taken of them.

use super::path::WirePath;
use crate::layout::drawing::Weight;
use crate::layout::geometry::{Area, Point};

/// A wire runs straight across the cell. Another may cross it downwards.
pub(super) const ACROSS: u8 = 1;
/// A wire runs straight down the cell.
pub(super) const DOWN: u8 = 2;
/// No more wires may enter: the cell is a corner, an arrow, a weight or beside one.
pub(super) const CLOSED: u8 = 4;
/// Part of a box, or of the rim round the canvas.
pub(super) const SOLID: u8 = 8;
/// The cell touches a box.
pub(super) const HALO: u8 = 16;
/// A weight is written here.
pub(super) const TEXT: u8 = 32;

pub(super) const RIGHT: Point = Point::new(1, 0);

/// Flags for each cell. A solid rim lies round them, so every open cell has four neighbours.
pub(super) struct Board {
    pub cells: Vec<u8>,
    /// The cells in a row, the rim included.
    pub stride: usize,
    bounds: Area,
}

impl Board {
    /// A board with these boxes on it. It reaches only as far past them as a wire would go.
    pub fn new(canvas: Point, areas: &[Area]) -> Self {
        let canvas = Area::of_size(canvas);
        let used = Area::enclosing(areas);
        let Area { first, last } = used.unwrap_or(canvas).grown(Point::new(12, 5));
        let open = Area { first: canvas.nearest(first), last: canvas.nearest(last) };
        let bounds = open.grown(Point::new(1, 1));
        let cells = bounds.cells().map(|cell| if open.contains(cell) { 0 } else { SOLID });
        let mut board = Self { cells: cells.collect(), stride: bounds.size().x as usize, bounds };
        for area in areas {
            for cell in area.grown(Point::new(1, 1)).cells() {
                let index = board.index(cell);
                board.cells[index] |= if area.contains(cell) { SOLID } else { HALO };
            }
        }
        board
    }

    pub fn index(&self, cell: Point) -> usize {
        let Point { x, y } = cell - self.bounds.first;
        y as usize * self.stride + x as usize
    }

    pub fn cell(&self, index: usize) -> Point {
        let (index, stride) = (index as u32, self.stride as u32);
        self.bounds.first + Point::new((index % stride) as i32, (index / stride) as i32)
    }

    pub fn at(&self, cell: Point) -> u8 {
        if self.bounds.contains(cell) { self.cells[self.index(cell)] } else { SOLID }
    }

    /// Whether the cell is inside the rim.
    pub fn is_open(&self, cell: Point) -> bool {
        self.bounds.grown(Point::new(-1, -1)).contains(cell)
    }

    /// Whether a wire that runs down this cell rubs against a box or a wire beside it.
    pub fn is_squeezed(&self, cell: Point) -> bool {
        let rubs = |next: Point| self.at(next) & (SOLID | DOWN) != 0 && self.is_open(next);
        self.at(cell) & DOWN != 0 && (rubs(cell - RIGHT) || rubs(cell + RIGHT))
    }

    pub fn is_crossing(&self, cell: Point) -> bool {
        self.at(cell) & (ACROSS | DOWN) == ACROSS | DOWN
    }

    /// Puts a wire and its weight on the board, or takes them off.
    pub fn mark(&mut self, path: &WirePath, arrows: [bool; 2], present: bool) {
        let mut set = |cell: Point, flags: u8| {
            if self.at(cell) & SOLID == 0 {
                let index = self.index(cell);
                let others = self.cells[index] & !flags;
                self.cells[index] = if present { others | flags } else { others };
            }
        };
        for (index, three) in path.cells.windows(3).enumerate() {
            let has_arrow = arrows[0] && index == 0 || arrows[1] && index + 3 == path.cells.len();
            let run = run_of(three);
            set(three[1], if has_arrow || run == 0 { run | CLOSED } else { run });
        }
        if let Some(written) = path.weight.as_ref().map(Weight::area) {
            for cell in written.grown(RIGHT).cells() {
                set(cell, if written.contains(cell) { CLOSED | TEXT } else { CLOSED });
            }
        }
    }
}

/// How a wire passes the second of these cells: [`ACROSS`], [`DOWN`], or 0 at a corner.
pub(super) fn run_of(cells: &[Point]) -> u8 {
    match cells[2] - cells[0] {
        Point { y: 0, .. } => ACROSS,
        Point { x: 0, .. } => DOWN,
        _ => 0,
    }
}
