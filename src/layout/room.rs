//! How a figure's boxes, in one shape, would fill a canvas, before any of them has a place.

use super::figure::Figure;
use super::geometry::Point;
use super::{Canvas, Shape};

/// What has to fit, and into what.
pub(super) struct Room {
    pub shape: Shape,
    /// Each member's size. All are equally high.
    pub sizes: Vec<Point>,
    /// The least that lies between two boxes.
    pub gap: Point,
    pub canvas: Point,
}

impl Room {
    /// The least between two columns' centres, even if no row has a box in both.
    pub const STAGGER: i32 = 4;
    /// The most rows that [`Self::seats`] offers.
    pub const MOST_SEAT_ROWS: i32 = 24;

    /// A room for each shape that might fit, the best first. Between borders, a weight or an arrow can do
    /// without a line of its own, and `may_squeeze` adds those choices.
    pub fn all(figure: &Figure, canvas: Canvas, may_squeeze: bool) -> Vec<Self> {
        let gap = figure.gap();
        let can_squeeze = may_squeeze && figure.directed != figure.weighted;
        let mut rooms = Vec::new();
        for shape in Shape::all(canvas) {
            let most_crowding = match (shape.is_grand(), figure.is_small()) {
                (true, _) => 0.45,
                (_, true) => f64::INFINITY,
                _ => 1.1,
            };
            let squeezed = can_squeeze && shape.bordered && !shape.is_grand();
            for gap in [gap].into_iter().chain(squeezed.then_some(Point::new(gap.x, 1))) {
                let room = Self { shape, sizes: shape.sizes(figure), gap, canvas: canvas.size() };
                if room.crowding(figure) < most_crowding {
                    rooms.push(room);
                }
            }
        }
        rooms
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
    pub fn crowding(&self, figure: &Figure) -> f64 {
        let (nodes, links) = (figure.members.len() as f64, figure.links.len() as f64);
        let pitch = self.pitch();
        let boxes = nodes * f64::from(pitch.x) * f64::from(pitch.y);
        let detours = (links - nodes).max(0.0) * 2.0 * f64::from(pitch.x + 2 * pitch.y);
        let canvas = self.canvas + self.gap;
        (boxes + detours) / (f64::from(canvas.x) * f64::from(canvas.y))
    }

    /// How many columns and rows of seats to offer, if the canvas has enough.
    pub fn seats(&self, figure: &Figure, round: usize) -> Option<Point> {
        let count = figure.members.len() as i32;
        let most_columns = (self.canvas.x + self.gap.x) / self.pitch().x;
        let most_rows = self.most_rows().min(Self::MOST_SEAT_ROWS);
        if most_columns * most_rows < count {
            return None;
        }
        // About two seats a node, in the proportions of the canvas.
        let layers = figure.layers().into_iter().flatten().max().unwrap_or(0) as i32 + 1;
        let even = (2.0 * f64::from(count * most_rows) / f64::from(most_columns)).sqrt();
        let rows = (even.round() as i32).max(layers).min(most_rows);
        // With a row fewer, wires have more room between the rows.
        let is_tight = rows == most_rows && most_columns * (rows - 1) * 4 >= count * 5;
        let rows = rows - i32::from(is_tight && round % 2 == 1);
        Some(Point::new((2 * count / rows + 1).min(most_columns + 1), rows))
    }

    /// How much harder its boxes are to read than the best, in bends of a wire.
    pub fn handicap(&self, figure: &Figure) -> usize {
        (self.shape.handicap() + usize::from(self.gap != figure.gap())) * figure.members.len()
    }
}
