//! How a subgraph's boxes, in one shape, would fill a canvas, before any of them has a place.

use crate::layout::geometry::Point;
use crate::layout::subgraph::Subgraph;
use crate::layout::{Canvas, NodeShape};

/// The sizes of the boxes and of their gaps, for one shape on one canvas.
pub(super) struct Sizing {
    pub shape: NodeShape,
    /// Each member's size. All are equally high.
    pub sizes: Vec<Point>,
    /// The least that lies between two boxes.
    pub gap: Point,
    pub canvas: Point,
}

impl Sizing {
    /// The least between two columns' centres, even if no row has a box in both.
    pub const STAGGER: i32 = 4;
    /// The most rows that [`Self::sites`] offers.
    pub const MOST_SITE_ROWS: i32 = 24;

    /// A sizing for each shape that might fit, the best first. Between borders, a weight or an
    /// arrow can do without a line of its own, and `may_squeeze` adds those choices.
    pub fn all(subgraph: &Subgraph, canvas: Canvas, may_squeeze: bool) -> Vec<Self> {
        let gap = subgraph.gap();
        let can_squeeze = may_squeeze && subgraph.directed != subgraph.weighted;
        let mut sizings = Vec::new();
        for shape in NodeShape::all(canvas) {
            let most_crowding = if shape.is_padded() { 0.45 } else { f64::INFINITY };
            let squeezed = can_squeeze && shape.bordered && !shape.is_padded();
            for gap in [gap].into_iter().chain(squeezed.then_some(Point::new(gap.x, 1))) {
                let sizing =
                    Self { shape, sizes: shape.sizes(subgraph), gap, canvas: canvas.size() };
                if sizing.crowding(subgraph) < most_crowding {
                    sizings.push(sizing);
                }
            }
        }
        sizings
    }

    /// The columns and rows that an average box takes, with its gap.
    pub fn pitch(&self) -> Point {
        let sum = self.sizes.iter().fold(Point::default(), |sum, &size| sum + size);
        let count = self.sizes.len().max(1) as i32;
        Point::new(sum.x / count, sum.y / count) + self.gap
    }

    pub fn most_rows(&self) -> i32 {
        (self.canvas.y + self.gap.y) / self.pitch().y
    }

    /// A guess at the share of the canvas that the boxes and the wires will take.
    pub fn crowding(&self, subgraph: &Subgraph) -> f64 {
        let (nodes, links) = (subgraph.members.len() as f64, subgraph.links.len() as f64);
        let pitch = self.pitch();
        let boxes = nodes * f64::from(pitch.x) * f64::from(pitch.y);
        let detours = (links - nodes).max(0.0) * 2.0 * f64::from(pitch.x + 2 * pitch.y);
        let canvas = self.canvas + self.gap;
        (boxes + detours) / (f64::from(canvas.x) * f64::from(canvas.y))
    }

    /// How many columns and rows of sites to offer, if the canvas has enough.
    pub fn sites(&self, subgraph: &Subgraph, round: usize) -> Option<Point> {
        let count = subgraph.members.len() as i32;
        let most_columns = (self.canvas.x + self.gap.x) / self.pitch().x;
        let most_rows = self.most_rows().min(Self::MOST_SITE_ROWS);
        if most_columns * most_rows < count {
            return None;
        }
        // About two sites a node, in the proportions of the canvas.
        let layers = subgraph.layers().into_iter().flatten().max().unwrap_or(0) as i32 + 1;
        let even = (2.0 * f64::from(count * most_rows) / f64::from(most_columns)).sqrt();
        let rows = (even.round() as i32).max(layers).min(most_rows);
        // With a row fewer, wires have more room between the rows.
        let is_tight = rows == most_rows && most_columns * (rows - 1) * 4 >= count * 5;
        let rows = rows - i32::from(is_tight && round % 2 == 1);
        Some(Point::new((2 * count / rows + 1).min(most_columns + 1), rows))
    }

    /// How much harder its boxes are to read than the best, in bends of a wire.
    pub fn penalty(&self, subgraph: &Subgraph, canvas: Canvas) -> usize {
        (self.shape.penalty(canvas) + usize::from(self.gap != subgraph.gap()))
            * subgraph.members.len()
    }
}
