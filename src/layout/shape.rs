//! The forms that a node can take, from a roomy box down to a chip of one row.

use unicode_width::UnicodeWidthStr;

use super::Canvas;
use super::geometry::Point;
use super::subgraph::{Member, Subgraph};

/// How all the nodes of one drawing are built. The text is a mark, a space and the label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeShape {
    /// Whether a line runs round the node. A chip has none.
    pub bordered: bool,
    /// Blank columns and rows on each side of the text.
    pub padding: Point,
    /// The room for a node's number.
    pub number_width: i32,
    /// Whether the number goes under the label. If not, it follows after a colon and a space.
    pub stacked: bool,
}

impl NodeShape {
    /// The shapes to try, the best first.
    pub(super) fn all(canvas: Canvas) -> impl Iterator<Item = Self> {
        let number_width = i32::from(canvas.number_width);
        let shape = move |(bordered, x, y, stacked): (bool, i32, i32, bool)| {
            let padding = Point::new(x, y);
            (number_width > 0 || !stacked).then_some(Self {
                bordered,
                padding,
                number_width,
                stacked,
            })
        };
        let forms = [
            (true, 3, 1, number_width > 0),
            (true, 1, 0, true),
            (true, 1, 0, false),
            (true, 0, 0, number_width > 0),
            (false, 1, 0, false),
            (false, 1, 0, true),
        ];
        forms.into_iter().filter_map(shape)
    }

    /// How much harder it is to read than the best shape, in bends of a wire for each node.
    pub(super) fn penalty(self) -> usize {
        let is_inline = self.bordered && self.number_width > 0 && !self.stacked;
        usize::from(is_inline)
            + match (self.bordered, self.padding.x) {
                (false, _) => 5,
                (true, 0) => 2,
                (true, 1) => 1,
                (true, _) => 0,
            }
    }

    /// Whether it is only for a canvas with room to spare.
    pub(super) fn is_padded(self) -> bool {
        self.padding.y > 0
    }

    pub(super) fn height(self) -> i32 {
        1 + i32::from(self.stacked) + 2 * (self.padding.y + i32::from(self.bordered))
    }

    /// The width of a node's first line of text, given that of its label.
    pub fn text_width(self, label_width: usize) -> i32 {
        let beside = !self.stacked && self.number_width > 0;
        2 + label_width as i32 + if beside { 2 + self.number_width } else { 0 }
    }

    /// The size that a member's text needs.
    pub(super) fn size(self, member: &Member) -> Point {
        let text = self.text_width(member.label.width() + member.more.len());
        let inside = (text + 2 * self.padding.x).max(self.number_width);
        Point::new(inside + 2 * i32::from(self.bordered), self.height())
    }

    /// Each member's size, widened where its links would crowd each other.
    pub(super) fn sizes(self, subgraph: &Subgraph) -> Vec<Point> {
        let size = |member: &Member| {
            let Point { x, y } = self.size(member);
            Point::new(x.max(2 * member.links.len() as i32 - 3), y)
        };
        subgraph.members.iter().map(size).collect()
    }
}
