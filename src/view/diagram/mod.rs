//! Paints the drawing of a graph: boxes, wires, arrows and weights.

mod arms;
mod boxes;
#[cfg(test)]
mod tests;
mod wires;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use rustc_hash::FxHashMap;

use self::arms::Arms;
pub use self::arms::arms_of;
use crate::layout::{Drawing, Point};
use crate::world::Node;

/// How one node looks at this step.
pub struct NodePaint {
    /// The colour of its state, for the inside of its box.
    pub fill: Style,
    /// For the line round the box, where there is one.
    pub border: Style,
    /// Whether it is on the path.
    pub heavy: bool,
    /// The mark of its state.
    pub mark: char,
    /// Its cost or wave number, or nothing.
    pub number: String,
    /// The letter of the start or the goal.
    pub badge: Option<char>,
    /// Whether the cursor is on it.
    pub cursor: bool,
}

/// How one edge looks at this step.
#[derive(Clone, Copy)]
pub struct EdgePaint {
    /// For its line, arrow and weight.
    pub style: Style,
    /// Whether it is on the path.
    pub heavy: bool,
}

/// Paints `drawing` with its top left at that of `area`, and nothing outside `area`.
pub fn paint(
    drawing: &Drawing,
    area: Rect,
    buffer: &mut Buffer,
    ascii: bool,
    node: &dyn Fn(Node) -> NodePaint,
    edge: &dyn Fn(Node, Node) -> EdgePaint,
) {
    let mut surface = Surface { area, buffer, ascii, lines: FxHashMap::default() };
    surface.wires(drawing, edge);
    for place in drawing.boxes() {
        surface.node(place, &node(place.node));
    }
}

/// The part of the screen that a drawing is painted on. Wires go first, since borders join them.
struct Surface<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
    ascii: bool,
    /// The wires' lines in each cell, with the style of the uppermost.
    lines: FxHashMap<Point, (Arms, Style)>,
}

impl Surface<'_> {
    fn write(&mut self, at: Point, text: &str, style: Style) {
        let visible = self.area.intersection(self.buffer.area);
        let moved = |start: u16, by: i32| u16::try_from(i32::from(start) + by).ok();
        if let (Some(x), Some(y)) = (moved(self.area.x, at.x), moved(self.area.y, at.y))
            && visible.contains((x, y).into())
        {
            self.buffer.set_stringn(x, y, text, usize::from(visible.right() - x), style);
        }
    }

    fn put(&mut self, at: Point, symbol: char, style: Style) {
        self.write(at, symbol.encode_utf8(&mut [0; 4]), style);
    }

    fn arms_at(&self, cell: Point) -> Arms {
        self.lines.get(&cell).map(|line| line.0).unwrap_or_default()
    }
}
