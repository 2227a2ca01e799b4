//! A world or one step of a run as a drawing for documents.
//!
//! A [`Figure`] is a list of plain shapes, so a format needs only to know how to write those.

mod graph;
mod grid;
mod page;
mod style;
mod svg;
#[cfg(test)]
mod tests;

use unicode_width::UnicodeWidthStr;

use self::style::{Colour, Pen};
use crate::layout::Spot;
use crate::layout::vector::{length, moved};

/// The height of ordinary text. All lengths are in the same unit, which is a pixel in SVG.
const TEXT: f64 = 14.0;
const SMALL_TEXT: f64 = 12.0;
/// The width of a column of text for its height, in the widest of the usual fonts.
const COLUMN: f64 = 0.63;

/// Shapes, each drawn over those before it. x runs to the right and y downwards.
#[derive(Default)]
pub struct Figure {
    shapes: Vec<Shape>,
}

enum Shape {
    Ellipse { centre: Spot, radii: Spot, fill: Option<Colour>, outline: Option<Pen> },
    Rectangle { centre: Spot, radii: Spot, fill: Option<Colour>, outline: Option<Pen> },
    Line { points: Vec<Spot>, pen: Pen },
    Polygon { points: Vec<Spot>, fill: Colour },
    Text(Text),
}

/// One line of plain text, which a format must escape.
struct Text {
    text: String,
    /// Its middle, or the middle of its left end.
    at: Spot,
    is_centred: bool,
    size: f64,
    is_bold: bool,
    colour: Colour,
}

impl Text {
    fn centred(text: impl Into<String>, at: Spot, size: f64) -> Self {
        Self { text: text.into(), at, is_centred: true, size, is_bold: false, colour: Colour::INK }
    }

    fn left(text: impl Into<String>, at: Spot, size: f64) -> Self {
        Self { is_centred: false, ..Self::centred(text, at, size) }
    }

    fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    fn bounds(&self) -> Bounds {
        let boldness = if self.is_bold { 1.1 } else { 1.0 };
        let radii = (boldness * text_width(&self.text, self.size) / 2.0, self.size * 0.6);
        Bounds::around(
            if self.is_centred { self.at } else { (self.at.0 + radii.0, self.at.1) },
            radii,
        )
    }
}

fn text_width(text: &str, size: f64) -> f64 {
    text.width() as f64 * size * COLUMN
}

/// A rectangle, from its top left to its bottom right.
#[derive(Clone, Copy, Default)]
struct Bounds {
    low: Spot,
    high: Spot,
}

impl Bounds {
    fn around(centre: Spot, radii: Spot) -> Self {
        Self { low: moved(centre, radii, -1.0), high: moved(centre, radii, 1.0) }
    }

    fn joined(self, other: Self) -> Self {
        Self {
            low: (self.low.0.min(other.low.0), self.low.1.min(other.low.1)),
            high: (self.high.0.max(other.high.0), self.high.1.max(other.high.1)),
        }
    }

    fn meets(self, other: Self) -> bool {
        self.low.0 < other.high.0
            && other.low.0 < self.high.0
            && self.low.1 < other.high.1
            && other.low.1 < self.high.1
    }

    fn radii(self) -> Spot {
        ((self.high.0 - self.low.0) / 2.0, (self.high.1 - self.low.1) / 2.0)
    }
}

impl Figure {
    fn text(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }

    /// An arrowhead for a line of this pen that arrives at `tip` going `way`. Returns where its
    /// base is, since a thick line would blunt the point if it went further.
    fn arrowhead(&mut self, tip: Spot, way: Spot, pen: Pen) -> Spot {
        let size = (9.0 + 1.6 * pen.width) / length(way).max(f64::MIN_POSITIVE.sqrt());
        let base = moved(tip, way, -size);
        let [left, right] = [-0.42, 0.42].map(|side| moved(base, (-way.1, way.0), side * size));
        self.shapes.push(Shape::Polygon { points: vec![tip, left, right], fill: pen.colour });
        base
    }

    /// The smallest rectangle that holds it all.
    fn bounds(&self) -> Bounds {
        let of_shape = |shape: &Shape| match shape {
            Shape::Ellipse { centre, radii, .. } | Shape::Rectangle { centre, radii, .. } => {
                Some(Bounds::around(*centre, *radii))
            }
            Shape::Line { points, .. } | Shape::Polygon { points, .. } => points
                .iter()
                .map(|&point| Bounds { low: point, high: point })
                .reduce(Bounds::joined),
            Shape::Text(text) => Some(text.bounds()),
        };
        self.shapes.iter().filter_map(of_shape).reduce(Bounds::joined).unwrap_or_default()
    }
}
