//! The drawing of a graph as SVG, for the HTML page.

use super::end_at;
use crate::export::escape::markup_text;
use crate::layout::{Drawing, NodeBox, Point, Wire};
use crate::search::End;
use crate::world::{Keyword, Node};

/// The size of one of a drawing's character cells.
const CELL: (i32, i32) = (8, 14);

fn centre(point: Point) -> (i32, i32) {
    (point.x * CELL.0 + CELL.0 / 2, point.y * CELL.1 + CELL.1 / 2)
}

pub(super) fn svg(drawing: &Drawing, ends: [Option<Node>; 2]) -> String {
    let corners = drawing.boxes().iter().flat_map(corners);
    let bends = drawing.wires().iter().flat_map(|wire| wire.points.iter().copied());
    let (xs, ys): (Vec<i32>, Vec<i32>) = corners.chain(bends).map(centre).unzip();
    let span = |values: &[i32]| {
        let [low, high] =
            [values.iter().min(), values.iter().max()].map(|v| v.copied().unwrap_or(0));
        (low - 20, high - low + 40)
    };
    let ((left, width), (top, height)) = (span(&xs), span(&ys));
    let boxes = drawing.boxes().iter().map(|node| node_box(node, end_at(node.node, ends)));
    let parts: String = drawing
        .wires()
        .iter()
        .map(line)
        .chain(boxes)
        .chain(drawing.wires().iter().map(signs))
        .collect();
    format!("<svg width=\"{width}\" viewBox=\"{left} {top} {width} {height}\">\n{parts}</svg>")
}

fn corners(node: &NodeBox) -> [Point; 2] {
    let (x, y) = (i32::from(node.x), i32::from(node.y));
    [Point::new(x, y), Point::new(x + i32::from(node.width) - 1, y + i32::from(node.height) - 1)]
}

fn node_box(node: &NodeBox, end: Option<End>) -> String {
    let [(left, top), (right, bottom)] = corners(node).map(centre);
    // A node of one row still needs room for its text.
    let margin = if top == bottom { 9 } else { 2 };
    let (x, y, width, height) =
        (left - 2, top - margin, right - left + 4, bottom - top + 2 * margin);
    let outline = |class: &str| {
        format!(
            "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"6\"/>"
        )
    };
    // SVG has no double line, so a thin white one is drawn along a thick one.
    let gap = if matches!(end, Some(End::Goal)) { outline("gap") } else { String::new() };
    outline(end.map_or("node", End::word))
        + &gap
        + &text((left + right) / 2, (top + bottom) / 2, &node.label)
}

fn text(x: i32, y: i32, text: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\">{}</text>\n", markup_text(text))
}

fn line(wire: &Wire) -> String {
    let points = wire.points.iter().map(|&point| centre(point)).map(|(x, y)| format!("{x},{y} "));
    format!("<polyline points=\"{}\"/>\n", points.collect::<String>().trim_end())
}

/// A wire's arrowheads and its weight.
fn signs(wire: &Wire) -> String {
    let tips = [wire.points.first_chunk().copied(), wire.points.last_chunk().map(|&[a, b]| [b, a])];
    let arrows = tips.into_iter().zip(wire.arrows).filter_map(|(tip, shown)| tip.filter(|_| shown));
    let arrow = |[tip, before]: [Point; 2]| {
        let ((x, y), dx, dy) =
            (centre(tip), (before.x - tip.x).signum(), (before.y - tip.y).signum());
        let (x, y) = (x + 2 * dx, y + 2 * dy);
        format!(
            "<path d=\"M{x} {y}l{} {}l{} {}z\"/>",
            9 * dx + 4 * dy,
            9 * dy + 4 * dx,
            -8 * dy,
            -8 * dx
        )
    };
    let weight = wire.weight.iter().map(|weight| {
        let (x, y) = centre(weight.at);
        text(x + (weight.text.len() as i32 - 1) * CELL.0 / 2, y, weight.text.trim())
    });
    arrows.map(arrow).chain(weight).collect()
}
