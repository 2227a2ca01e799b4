//! The forms that a node can take, from a roomy box down to a chip of one row.

use unicode_width::UnicodeWidthStr;

use super::Canvas;
use super::geometry::Point;
use super::subgraph::{Member, Subgraph};

/// How all the nodes of one drawing are built. The text is a mark and the label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeShape {
    /// Whether a line runs round the node. A chip has none.
    pub bordered: bool,
    /// Blank columns and rows on each side of the text.
    pub padding: Point,
    /// Whether it does without the spaces after its mark and before its number.
    pub is_tight: bool,
    /// The room for a node's number.
    pub number_width: i32,
    /// Whether the number goes under the label. If not, it follows after a colon.
    pub stacked: bool,
    /// Whether the number comes with its working.
    pub shows_sums: bool,
}

impl NodeShape {
    /// The shapes with spaces, the best first.
    pub(super) fn all(canvas: Canvas) -> impl Iterator<Item = Self> {
        let forms = [(true, 3, 1), (true, 1, 0), (true, 0, 0), (false, 1, 0)];
        forms.into_iter().flat_map(move |(bordered, x, y)| {
            let plain = Self { bordered, padding: Point::new(x, y), ..Self::default() };
            let may_be_inline = move |shape: &Self| x == 1 || shape.number_width == 0;
            plain.with_numbers(canvas).filter(move |shape| shape.stacked || may_be_inline(shape))
        })
    }

    /// The shapes without, the best first.
    pub(super) fn tight(canvas: Canvas) -> impl Iterator<Item = Self> {
        Self { is_tight: true, ..Self::default() }.with_numbers(canvas)
    }

    /// This shape with each way to hold a number: a sum below, a number below, a number beside.
    fn with_numbers(self, canvas: Canvas) -> impl Iterator<Item = Self> {
        let beside = Self { number_width: canvas.number_width.into(), ..self };
        let below = Self { stacked: true, ..beside };
        let sum = Self { number_width: canvas.sum_width.into(), shows_sums: true, ..below };
        [sum, below].into_iter().filter(|shape| shape.number_width > 0).chain([beside])
    }

    /// How much harder it is to read than the best shape, in bends of a wire for each node.
    pub(super) fn penalty(self, canvas: Canvas) -> usize {
        let is_inline = self.bordered && self.number_width > 0 && !self.stacked;
        usize::from(is_inline)
            + usize::from(canvas.sum_width > 0 && !self.shows_sums)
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

    /// The columns of a mark or a colon, with its space.
    pub fn lead(self) -> i32 {
        2 - i32::from(self.is_tight)
    }

    /// The width of a node's first line of text, given that of its label.
    pub fn text_width(self, label_width: usize) -> i32 {
        let beside = !self.stacked && self.number_width > 0;
        self.lead() + label_width as i32 + if beside { self.lead() + self.number_width } else { 0 }
    }

    /// The size that a node with this label needs.
    pub(super) fn size(self, label: &str) -> Point {
        let inside = (self.text_width(label.width()) + 2 * self.padding.x).max(self.number_width);
        let rim = 2 * i32::from(self.bordered);
        Point::new(inside + rim, 1 + i32::from(self.stacked) + 2 * self.padding.y + rim)
    }

    /// Each member's size, widened where its links would crowd each other.
    pub(super) fn sizes(self, subgraph: &Subgraph) -> Vec<Point> {
        let size = |member: &Member| {
            let Point { x, y } = self.size(&member.label);
            Point::new(x.max(2 * subgraph.link_ends(member) as i32 - 3), y)
        };
        subgraph.members.iter().map(size).collect()
    }
}
