//! Braille dots: two across and four down in each cell.

use crate::layout::Point;

/// The raised dots of one cell, as the bits of a braille character.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Dots(u8);

/// The bit of each dot, by row and column.
const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;
/// For each set of quarters: 1 is the upper left, 2 the upper right, 4 and 8 those below.
const QUARTERS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

impl Dots {
    /// The dots in a cell, across and down.
    pub const GRID: Point = Point::new(2, 4);

    /// The cell of a dot that is counted from the canvas's top left, and the dot within it.
    pub fn at(dot: Point) -> (Point, Self) {
        let cell = Point::new(dot.x.div_euclid(2), dot.y.div_euclid(4));
        (cell, Self(BITS[dot.y.rem_euclid(4) as usize][dot.x.rem_euclid(2) as usize]))
    }

    pub fn joined(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn braille(self) -> char {
        char::from_u32(BLANK_BRAILLE + u32::from(self.0)).unwrap_or(' ')
    }

    /// A solid block for each quarter of the cell that has a dot.
    pub(super) fn blocks(self) -> char {
        let has = |quarter: usize| {
            let (row, column) = (quarter / 2 * 2, quarter % 2);
            self.0 & (BITS[row][column] | BITS[row + 1][column]) != 0
        };
        let index: usize = (0..4).filter(|&quarter| has(quarter)).map(|quarter| 1 << quarter).sum();
        QUARTERS.chars().nth(index).unwrap_or(' ')
    }
}

/// The dots of a line between the middles of two cells. It uses every `row_step`th row of dots.
pub(super) fn line(from: Point, to: Point, row_step: i32) -> impl Iterator<Item = Point> {
    let grid = Point::new(Dots::GRID.x, Dots::GRID.y / row_step);
    let way = Point::new((to.x - from.x) * grid.x, (to.y - from.y) * grid.y);
    let steps = way.x.abs().max(way.y.abs()).max(1);
    (0..steps).map(move |step| {
        // The middle of a cell lies between dots, so the line is sampled half a step on.
        let along = |cell: i32, dots: i32, way: i32| {
            cell * dots + dots / 2 + (way * (2 * step + 1)).div_euclid(2 * steps)
        };
        Point::new(along(from.x, grid.x, way.x), along(from.y, grid.y, way.y) * row_step)
    })
}
