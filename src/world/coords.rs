//! The ways of writing a cell as two numbers.

use super::keywords;

keywords! {
    /// How cells are typed and printed.
    #[derive(Default)]
    pub enum Coords {
        /// Row, then column, from the top left.
        #[default]
        RowCol = "row-col" | "row-column" | "row,col",
        /// Column, then row, from the top left.
        Xy = "x-y" | "xy" | "x,y",
        /// Column, then row, from the bottom left.
        XyUp = "x-y-up" | "xy-up",
        /// The x and y of its centre, on a map that has a scale.
        Metres = "metres" | "meters" | "metre" | "meter" | "m" | "metros",
    }
}

impl Coords {
    /// Whether y grows towards the top.
    pub fn counts_upwards(self) -> bool {
        matches!(self, Self::XyUp | Self::Metres)
    }

    /// The number that a row goes by, in a grid of `rows` rows. It is its own inverse.
    pub fn row_number(self, row: i64, rows: usize) -> i64 {
        if self.counts_upwards() { (rows as i64 - 1).saturating_sub(row) } else { row }
    }

    pub(super) fn to_row_column(self, (first, second): (i64, i64), rows: usize) -> (i64, i64) {
        if self == Self::RowCol { (first, second) } else { (self.row_number(second, rows), first) }
    }

    pub(super) fn to_pair(self, (row, column): (i64, i64), rows: usize) -> (i64, i64) {
        if self == Self::RowCol { (row, column) } else { (column, self.row_number(row, rows)) }
    }
}
