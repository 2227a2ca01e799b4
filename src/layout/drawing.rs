//! A finished layout: boxes, and the wires that join them.

use super::geometry::{Area, Point};
use super::subgraph::Subgraph;
use super::{Canvas, NodeShape};
use crate::world::{Direction, Node};

const CELLS_PER_CROSSING: usize = 100;

/// Where a node is, border included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeBox {
    /// The node.
    pub node: Node,
    /// The leftmost column.
    pub x: u16,
    /// The top row.
    pub y: u16,
    /// Columns.
    pub width: u16,
    /// Rows.
    pub height: u16,
    /// How it is built.
    pub shape: NodeShape,
    /// The node's label, which is cut only if it is very long or wider than the canvas.
    pub label: String,
    /// Follows the label and counts the node's edges that are not drawn: ` +3`, or nothing.
    pub more: String,
}

impl NodeBox {
    /// The cell in its middle.
    pub fn centre(&self) -> Point {
        self.area().centre()
    }

    pub(super) fn area(&self) -> Area {
        let point = |x: u16, y: u16| Point::new(x.into(), y.into());
        Area::new(point(self.x, self.y), point(self.width, self.height))
    }
}

/// An edge's cost, written across its wire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weight {
    /// The first cell of the text.
    pub at: Point,
    /// ASCII, with a space at each end where there is room.
    pub text: String,
}

impl Weight {
    pub(super) fn area(&self) -> Area {
        Area::new(self.at, Point::new(self.text.len() as i32, 1))
    }
}

/// The line of an edge, or of two opposite edges that cost the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wire {
    /// The node at the first point.
    pub from: Node,
    /// The node at the last point.
    pub to: Node,
    /// Its ends, which are in the outermost cells of their boxes, and the corners between them.
    pub points: Vec<Point>,
    /// Whether an arrow points at `from`, and whether one points at `to`.
    pub arrows: [bool; 2],
    /// Whether a search uses it to reach `from`, and to reach `to`. It does not go against an
    /// arrow, nor where a parallel edge is cheaper.
    pub taken: [bool; 2],
    /// Absent if all of the graph's edges cost 1.
    pub weight: Option<Weight>,
}

impl Wire {
    /// Every cell from its first point to its last.
    pub fn cells(&self) -> Vec<Point> {
        let rest = self.points.windows(2).flat_map(|pair| pair[0].line_to(pair[1]).skip(1));
        self.points.first().copied().into_iter().chain(rest).collect()
    }
}

/// The path of a link, before the drawing is centred.
#[derive(Clone, Debug, Default)]
pub(super) struct WirePath {
    /// From the rim of one box to the rim of the other. Cells between corners may be left out.
    pub cells: Vec<Point>,
    pub weight: Option<Weight>,
}

impl WirePath {
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        let turns = |three: &&[Point]| three[0].step_to(three[1]) != three[1].step_to(three[2]);
        self.cells.windows(3).filter(turns).map(|three| three[1])
    }
}

/// A graph or a part of one, laid out and centred on a canvas.
///
/// Boxes never overlap. Wires share a cell only where both run straight across each other, or
/// where the edges from a tree's node to its children fork.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    boxes: Vec<NodeBox>,
    wires: Vec<Wire>,
    crossings: usize,
}

impl Drawing {
    pub(super) fn new(
        subgraph: &Subgraph,
        canvas: Canvas,
        shape_of: &dyn Fn(usize) -> NodeShape,
        areas: &[Area],
        paths: &[WirePath],
    ) -> Self {
        let weights = paths.iter().filter_map(|path| path.weight.as_ref());
        let points = (areas.iter().flat_map(|area| [area.first, area.last]))
            .chain(paths.iter().flat_map(|path| path.cells.iter().copied()))
            .chain(weights.flat_map(|weight| weight.area().cells()));
        let Some(used) = Area::holding(points) else { return Self::default() };
        let spare = canvas.size() - used.size();
        let shift = Point::new(spare.x / 2, spare.y / 2) - used.first;

        let boxes =
            subgraph.members.iter().zip(areas).enumerate().map(|(index, (member, area))| NodeBox {
                node: member.node,
                shape: shape_of(index),
                x: (area.first.x + shift.x) as u16,
                y: (area.first.y + shift.y) as u16,
                width: area.size().x as u16,
                height: area.size().y as u16,
                label: member.label.clone(),
                more: member.more.clone(),
            });
        let wires = subgraph.links.iter().zip(paths).enumerate().map(|(index, (link, path))| {
            let [first, last] = [path.cells.first(), path.cells.last()].map(|end| end.copied());
            let points = first.into_iter().chain(path.corners()).chain(last);
            Wire {
                from: subgraph.members[link.from].node,
                to: subgraph.members[link.to].node,
                points: points.map(|point| point + shift).collect(),
                arrows: subgraph.arrows(index),
                taken: [(link.to, link.from), (link.from, link.to)]
                    .map(|(from, to)| subgraph.is_taken(index, from, to)),
                weight: path.weight.clone().map(|w| Weight { at: w.at + shift, ..w }),
            }
        });
        Self { boxes: boxes.collect(), wires: wires.collect(), crossings: 0 }
    }

    pub(super) fn with_crossings(self, crossings: usize) -> Self {
        Self { crossings, ..self }
    }

    /// Whether its wires cross so often for a canvas of this size that the eye loses them.
    pub(super) fn is_tangled(&self, canvas: Canvas) -> bool {
        self.crossings * CELLS_PER_CROSSING > canvas.cells()
    }

    /// Takes back the centring.
    pub(super) fn with_first_box_at(mut self, corner: Point) -> Self {
        let shift = self.boxes.first().map_or(corner, |first| corner - first.area().first);
        for found in &mut self.boxes {
            let Point { x, y } = found.area().first + shift;
            found.x = x as u16;
            found.y = y as u16;
        }
        for wire in &mut self.wires {
            let weight = wire.weight.iter_mut().map(|weight| &mut weight.at);
            wire.points.iter_mut().chain(weight).for_each(|point| *point = *point + shift);
        }
        self
    }

    /// The nodes that it shows, in the graph's order.
    pub fn boxes(&self) -> &[NodeBox] {
        &self.boxes
    }

    /// The edges that it shows.
    pub fn wires(&self) -> &[Wire] {
        &self.wires
    }

    /// The node whose box covers this cell.
    pub fn node_at(&self, x: u16, y: u16) -> Option<Node> {
        let cell = Point::new(x.into(), y.into());
        self.boxes.iter().find(|found| found.area().contains(cell)).map(|found| found.node)
    }

    /// Where an arrow key moves a cursor that is on `from`. Up and down never skip a row of boxes,
    /// and left and right never skip a box in the row, so every box can be reached.
    pub fn next_towards(&self, from: Node, direction: Direction) -> Option<Node> {
        let here = self.boxes.iter().find(|found| found.node == from)?.centre();
        let (down, right) = direction.delta();
        let remoteness = |other: &NodeBox| {
            let there = other.centre();
            let step = here.step_to(there);
            let agrees = |wanted: i64, actual: i32| wanted == 0 || wanted == i64::from(actual);
            let rows = (there.y - here.y).abs();
            let skipped = if down == 0 { rows.min(1) } else { rows };
            (agrees(right, step.x) && agrees(down, step.y)).then_some((
                skipped,
                here.distance(there),
                other.node,
            ))
        };
        self.boxes.iter().filter_map(remoteness).min().map(|(.., node)| node)
    }

    /// The centre of each box in columns and rows. As a graph's positions they keep this arrangement.
    pub fn positions(&self) -> impl Iterator<Item = (Node, (f64, f64))> {
        self.boxes.iter().map(|found| {
            let centre = found.centre();
            (found.node, (centre.x.into(), centre.y.into()))
        })
    }
}
