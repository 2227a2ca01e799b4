//! Where nodes and edges go.
//!
//! `placement` gives nodes plain coordinates. For a document, a [`Plan`] gives them room and
//! joins them.
//!
//! On a grid of characters, a [`LayoutCache`] makes a
//! [`Drawing`] in one of two ways: `orthogonal` routes the wires of a small graph or a tree round
//! its boxes, and `straight` fits anything else, with ever smaller nodes and straight edges. A graph
//! with too many nodes for that is drawn in parts.

mod cache;
mod drawing;
mod geometry;
mod labels;
mod names;
mod orthogonal;
mod overview;
mod part;
mod placement;
mod plane;
mod shape;
mod straight;
mod subgraph;
#[cfg(test)]
pub mod tests;
pub mod vector;

pub use cache::LayoutCache;
pub use drawing::{Density, Drawing, NodeBox, Wire};
pub use geometry::{Area, Point, Spot};
pub use labels::LabelPlacer;
pub use names::unique_short_forms;
pub use overview::Overview;
pub use plane::{Plan, PlannedEdge};
pub use shape::NodeShape;

/// The room that a drawing has, in character cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Canvas {
    /// Columns.
    pub width: u16,
    /// Rows.
    pub height: u16,
    /// The columns that each node needs for its number, such as a cost. 0 if it has none.
    pub number_width: u16,
    /// The columns for that number with its working, such as `3+4=7`. 0 if it has none.
    pub sum_width: u16,
}

impl Canvas {
    fn cells(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    fn size(self) -> Point {
        Point::new(self.width.into(), self.height.into())
    }
}
