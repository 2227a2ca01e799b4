//! Where nodes and edges go on a character grid.
//!
//! A [`LayoutCache`] picks the nodes to show (a `Subgraph`). `compose` then tries several box
//! shapes and placements, wires each one up with A*, and keeps the [`Drawing`] that reads best.

mod anneal;
mod board;
mod budget;
mod cache;
mod compose;
mod drawing;
mod fan;
mod geometry;
mod lattice;
mod pinned;
mod route;
mod shape;
mod sizing;
mod stress;
mod subgraph;
mod surroundings;
#[cfg(test)]
mod tests;
mod tree;
mod weights;
mod wiring;

pub use cache::LayoutCache;
pub use drawing::{Drawing, NodeBox, Wire};
pub use geometry::Point;
pub use shape::NodeShape;

/// The room that a drawing has, in character cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Canvas {
    /// Columns.
    pub width: u16,
    /// Rows.
    pub height: u16,
    /// The columns that each node needs for its number, such as a cost. 0 if it has none.
    pub number_width: u16,
}

impl Canvas {
    fn cells(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    fn size(self) -> Point {
        Point::new(self.width.into(), self.height.into())
    }
}
