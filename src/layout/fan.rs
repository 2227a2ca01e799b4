//! A node with many neighbours: a tall box in the middle, with a straight wire to each of them.

use super::board::Board;
use super::drawing::WirePath;
use super::geometry::{Area, Point};
use super::subgraph::Subgraph;
use super::{Canvas, Drawing, NodeShape};
use crate::world::Node;

/// The most that is added to a wire's length to fill the canvas.
const AIR: i32 = 14;

/// Draws a subgraph in which each member but `hub` has one link, and that to the hub.
pub(super) fn as_fan(subgraph: &Subgraph, hub: Node, canvas: Canvas) -> Option<Drawing> {
    let hub = subgraph.members.iter().position(|member| member.node == hub)?;
    let count = subgraph.links.len();
    let mut shapes = NodeShape::all(canvas).filter(|shape| !shape.is_padded());
    shapes.find_map(|shape| {
        [count.div_ceil(2), count]
            .into_iter()
            .find_map(|rows| arrange(subgraph, hub, shape, rows, canvas))
    })
}

/// The first `rows` neighbours go on the right, and the others on the left.
fn arrange(
    subgraph: &Subgraph,
    hub: usize,
    shape: NodeShape,
    rows: usize,
    canvas: Canvas,
) -> Option<Drawing> {
    let mut shapes = vec![shape; subgraph.members.len()];
    shapes[hub] = NodeShape { bordered: true, stacked: shape.number_width > 0, ..shape };
    let size = |member: usize| shapes[member].size(&subgraph.members[member]);
    let sides: Vec<Vec<usize>> = (subgraph.links.chunks(rows.max(1)))
        .map(|links| links.iter().map(|link| link.other(hub)).collect())
        .collect();
    let widths: Vec<i32> =
        sides.iter().filter_map(|side| side.iter().map(|&member| size(member).x).max()).collect();
    let (count, least_gap) = (sides.len() as i32, subgraph.gap().x + i32::from(subgraph.directed));
    let spare = canvas.size().x - size(hub).x - widths.iter().sum::<i32>() - count * least_gap;
    let gap = least_gap + (spare >= 0).then_some(spare.checked_div(count)?.min(AIR))?;

    // The hub's border passes the first wire and the last.
    let (lead, steps) = (i32::from(!shape.bordered), rows as i32 - 1);
    let height = |pitch: i32| (steps * pitch + shape.height() + 2 * lead).max(size(hub).y);
    let pitches = shape.height()..=shape.height() + 1;
    let pitch = pitches.rev().find(|&pitch| height(pitch) <= canvas.size().y)?;
    let left = widths.get(1).map_or(0, |width| width + gap);
    let centre = Area::new(Point::new(left, 0), Point::new(size(hub).x, height(pitch)));
    let mut areas = vec![centre; shapes.len()];
    for ((side, width), x) in sides.iter().zip(widths).zip([centre.last.x + 1 + gap, 0]) {
        for (row, &member) in (0..).zip(side) {
            // Boxes look best equally wide. Chips can touch, and ragged ends tell them apart.
            let size =
                if shape.bordered { Point::new(width, shape.height()) } else { size(member) };
            let x = if x == 0 { width - size.x } else { x };
            areas[member] = Area::new(Point::new(x, lead + row * pitch), size);
        }
    }

    let board = Board::new(canvas.size(), &areas);
    let path = |index: usize| {
        let link = &subgraph.links[index];
        let level = areas[link.other(hub)].centre();
        let start = areas[link.from].nearest(Point::new(areas[link.to].centre().x, level.y));
        let cells: Vec<Point> = start.line_to(areas[link.to].nearest(start)).collect();
        board.place_weight(subgraph, index, cells)
    };
    let paths: Vec<WirePath> = (0..subgraph.links.len()).map(path).collect::<Option<_>>()?;
    Some(Drawing::new(subgraph, canvas, &|member| shapes[member], &areas, &paths))
}
