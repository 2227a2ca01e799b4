//! The edges of a drawing: lines, crossings, arrows and weights.

use ratatui::style::{Modifier, Style};

use super::arms::{Arms, side};
use super::{EdgePaint, Surface};
use crate::layout::{Drawing, Wire};
use crate::world::Node;

impl Surface<'_> {
    pub(super) fn wires(&mut self, drawing: &Drawing, edge: &dyn Fn(Node, Node) -> EdgePaint) {
        let mut wires: Vec<_> =
            drawing.wires().iter().map(|wire| (wire, look_of(wire, edge))).collect();
        // Where wires share a cell the last one colours it, so the path goes last, and the most common
        // look, which is the plain one, goes first.
        let styles: Vec<Style> = wires.iter().map(|(_, look)| look.style).collect();
        wires.sort_by_cached_key(|(_, look)| {
            (look.heavy, styles.iter().filter(|&&style| style != look.style).count())
        });
        for (wire, look) in &wires {
            self.lay(wire, *look);
        }
        self.lines(drawing);
        for (wire, look) in &wires {
            self.arrows_and_weight(wire, *look);
        }
    }

    /// Paints the lines that were laid, but for their ends, which belong to the boxes.
    fn lines(&mut self, drawing: &Drawing) {
        for (cell, (arms, style)) in self.lines.clone() {
            if drawing.node_at(cell.x as u16, cell.y as u16).is_none() {
                self.put(cell, arms.symbol(self.ascii), style);
            }
        }
    }

    fn lay(&mut self, wire: &Wire, look: EdgePaint) {
        let cells = wire.cells();
        for (index, &cell) in cells.iter().enumerate() {
            let neighbours = [index.wrapping_sub(1), index + 1].map(|at| cells.get(at).copied());
            let own = Arms::towards(cell, neighbours.into_iter().flatten(), look.heavy);
            let there = self.arms_at(cell);
            // At a crossing one wire passes over the other, which a junction never does. The upright
            // one leaves the clearer gap, but the path is never broken.
            let arms = match (there.is_level(), there.is_upright()) {
                (true, _) if own.is_upright() => own,
                (_, true) if own.is_level() && look.heavy && !there.is_heavy() => own,
                (_, true) if own.is_level() => continue,
                _ => there.joined(own),
            };
            self.lines.insert(cell, (arms, look.style));
        }
    }

    fn arrows_and_weight(&mut self, wire: &Wire, look: EdgePaint) {
        let heads = if self.ascii { ['>', 'v', '<', '^'] } else { ['►', '▼', '◄', '▲'] };
        let ends = [
            wire.points.first_chunk().map(|&[tip, next]| (tip, next)),
            wire.points.last_chunk().map(|&[next, tip]| (tip, next)),
        ];
        for (tip, next) in
            ends.into_iter().zip(wire.arrows).filter_map(|(end, has)| end.filter(|_| has))
        {
            let front = tip + tip.step_to(next);
            self.put(front, heads[side(front, tip)], look.style);
            // An arrow's point stops short of the border.
            self.lines.remove(&tip);
        }
        if let Some(weight) = &wire.weight {
            let style = look.style.remove_modifier(Modifier::DIM).add_modifier(Modifier::BOLD);
            self.write(weight.at, &weight.text, style);
        }
    }
}

/// The look of the edge that a wire stands for. Of two opposite edges, one on the path wins.
fn look_of(wire: &Wire, edge: &dyn Fn(Node, Node) -> EdgePaint) -> EdgePaint {
    let forwards = edge(wire.from, wire.to);
    match wire.taken[0].then(|| edge(wire.to, wire.from)) {
        Some(backwards) if backwards.heavy => backwards,
        _ => EdgePaint { heavy: forwards.heavy && wire.taken[1], ..forwards },
    }
}
