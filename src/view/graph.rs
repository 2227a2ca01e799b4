//! The picture of a graph: which colour each node and edge has at this step.

use ratatui::layout::Rect;
use ratatui::style::Style;
use rustc_hash::FxHashMap;

use super::diagram::{self, EdgePaint, NodePaint};
use super::pen::{inset, row, width};
use super::theme::{Fill, mark};
use super::{Pen, Shown};
use crate::text::t;
use crate::world::Node;

pub fn draw(pen: &mut Pen, shown: &Shown, area: Rect) {
    let Some(drawing) = shown.run.drawing(area, shown.centre()) else { return };
    let theme = pen.theme;
    // Each drawn node's place on the route, which may be far longer than the picture.
    let mut places: FxHashMap<Node, Option<usize>> =
        drawing.boxes().iter().map(|b| (b.node, None)).collect();
    for (index, node) in shown.route.nodes.iter().enumerate() {
        places.entry(*node).and_modify(|place| *place = Some(index));
    }
    let place = |node: Node| places.get(&node).copied().flatten();
    let two_way = shown.world.graph().is_some_and(|graph| !graph.is_directed());

    let node = |node: Node| {
        // Heavy edges show the path so far. Boxes join in for the answer.
        let (state, on_answer) =
            (shown.look(node).state, place(node).is_some() && shown.status.outcome.is_some());
        let fill =
            if on_answer && shown.status.current.is_none() { Fill::Path } else { Fill::of(state) };
        let own = (fill, if fill == Fill::Path { '*' } else { mark(state) });
        let lit = shown.lit.iter().rfind(|lit| lit.0 == node).map(|lit| (Fill::lit(lit.1), lit.1));
        let (fill, mark) = lit.filter(|lit| lit.0 >= fill).unwrap_or(own);
        NodePaint {
            fill: theme.fill(fill).patch(theme.strong),
            border: if on_answer { theme.accent } else { Style::new() },
            heavy: on_answer,
            mark,
            number: if shown.run.number_width > 0 && shown.look(node).number.is_some() {
                shown.narrator.number(node)
            } else {
                String::new()
            },
            badge: shown.badge(node),
            cursor: shown.scene.pointer == Some(node),
        }
    };
    let examined = shown.status.current.zip(shown.examined().map(|(node, _)| node));
    let edge = |from: Node, to: Node| {
        let follows = |a: Node, b: Node| place(a).zip(place(b)).is_some_and(|(a, b)| a + 1 == b);
        match () {
            _ if follows(from, to) || (two_way && follows(to, from)) => {
                EdgePaint { style: theme.accent, heavy: true }
            }
            _ if examined == Some((from, to)) || (two_way && examined == Some((to, from))) => {
                EdgePaint { style: theme.examined, heavy: false }
            }
            _ => EdgePaint { style: Style::new(), heavy: false },
        }
    };
    diagram::paint(&drawing, area, pen.buffer, shown.app.viewport().ascii, &node, &edge);
    if drawing.boxes().len() < shown.world.size() {
        let count =
            t!(pen.lang, "graph-part", shown = drawing.boxes().len(), count = shown.world.size());
        let last_row = row(area, usize::from(area.height) - 1);
        let corner = inset(last_row, area.width.saturating_sub(width(&count) + 1), 0);
        if corner.positions().all(|at| pen.buffer.cell(at).is_some_and(|cell| cell.symbol() == " "))
        {
            pen.text(corner, &count, theme.faint);
        }
    }
}
