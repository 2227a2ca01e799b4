//! Paints the drawing of a graph: boxes, wires, arrows and weights.

mod arms;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

pub use self::arms::arms_of;
use self::arms::{Arms, side};
use crate::layout::{Drawing, NodeBox, Point, Wire};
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
    let mut sheet = Sheet { area, buffer, ascii, lines: FxHashMap::default() };
    let mut wires: Vec<_> =
        drawing.wires().iter().map(|wire| (wire, look_of(wire, edge))).collect();
    // Where wires share a cell the last one colours it, so the path goes last, and the most common
    // look, which is the plain one, goes first.
    let styles: Vec<Style> = wires.iter().map(|(_, look)| look.style).collect();
    wires.sort_by_cached_key(|(_, look)| {
        (look.heavy, styles.iter().filter(|&&style| style != look.style).count())
    });
    for (wire, look) in &wires {
        sheet.lay(wire, *look);
    }
    sheet.lines(drawing);
    for (wire, look) in &wires {
        sheet.arrows_and_weight(wire, *look);
    }
    for place in drawing.boxes() {
        sheet.node(place, &node(place.node));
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

struct Sheet<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
    ascii: bool,
    /// The wires' lines in each cell, with the style of the uppermost.
    lines: FxHashMap<Point, (Arms, Style)>,
}

impl Sheet<'_> {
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

    fn node(&mut self, place: &NodeBox, look: &NodePaint) {
        let shape = place.shape;
        let corner = Point::new(place.x.into(), place.y.into());
        let size = Point::new(place.width.into(), place.height.into());
        let rim = i32::from(shape.bordered);
        let blank = " ".repeat((size.x - 2 * rim) as usize);
        for y in rim..size.y - rim {
            self.write(corner + Point::new(rim, y), &blank, look.fill);
        }
        if shape.bordered {
            self.border(corner, size, look);
        }

        let label_width = place.label.width();
        let text_width = shape.text_width(label_width + place.more.len());
        let spare = size - Point::new(text_width, 1 + i32::from(shape.stacked));
        let start = corner + Point::new(spare.x / 2, spare.y / 2);
        let column = |x: usize| start + Point::new(x as i32, 0);
        let bold = look.fill.add_modifier(Modifier::BOLD);
        self.put(start, look.mark, bold);
        // A chip has no border to make heavy.
        let is_underlined = look.heavy && !shape.bordered;
        let name = if is_underlined { bold.add_modifier(Modifier::UNDERLINED) } else { bold };
        self.write(column(2), &place.label, name);
        let mut end = 2 + label_width;
        match fitted(&look.number, shape.number_width as usize) {
            Some(number) if shape.stacked => {
                let x = corner.x + (size.x - number.width() as i32 + 1) / 2;
                self.write(Point::new(x, start.y + 1), &number, look.fill);
            }
            Some(number) => {
                self.write(column(end), &format!(": {number}"), look.fill);
                end += 2 + number.width();
            }
            None => {}
        }
        self.write(column(end), &place.more, look.fill.remove_modifier(Modifier::BOLD));
        if look.cursor {
            self.write(column(1), &format!("[{}]", place.label), highlighted(name));
        }
        if let Some(badge) = look.badge {
            self.badge(badge, corner, size.x * rim, highlighted(bold));
        }
    }

    fn border(&mut self, corner: Point, size: Point, look: &NodePaint) {
        let last = corner + size - Point::new(1, 1);
        let ring: Vec<Point> = ((corner.x..last.x).map(|x| Point::new(x, corner.y)))
            .chain((corner.y..last.y).map(|y| Point::new(last.x, y)))
            .chain((corner.x + 1..=last.x).rev().map(|x| Point::new(x, last.y)))
            .chain((corner.y + 1..=last.y).rev().map(|y| Point::new(corner.x, y)))
            .collect();
        for (index, &cell) in ring.iter().enumerate() {
            let neighbours = [ring.len() - 1, 1].map(|ahead| ring[(index + ahead) % ring.len()]);
            let wires = self.arms_at(cell);
            let arms = Arms::towards(cell, neighbours, look.heavy).joined(wires);
            self.put(cell, arms.symbol(self.ascii), look.border);
        }
    }

    /// A tab in the top border where no wire joins it, else the letter alone in the first cell.
    fn badge(&mut self, badge: char, corner: Point, border_width: i32, style: Style) {
        let column = |x: i32| corner + Point::new(x, 0);
        let is_free = |&x: &i32| (x..x + 3).all(|x| !self.lines.contains_key(&column(x)));
        match (1..border_width - 3).find(is_free) {
            Some(x) => self.write(column(x), &format!(" {badge} "), style),
            None => self.put(corner, badge, style),
        }
    }
}

/// The number, unless there is none. One that is too long is not cut, which would make it another.
fn fitted(number: &str, room: usize) -> Option<String> {
    let shown = if number.width() <= room { number.into() } else { ".".repeat(room.min(3)) };
    Some(shown).filter(|shown: &String| !shown.is_empty())
}

/// Stands out from a fill, on a dark screen, on a light one and with no colour.
fn highlighted(fill: Style) -> Style {
    let plain = fill.fg(Color::Reset).bg(Color::Reset);
    match fill.add_modifier.contains(Modifier::REVERSED) {
        true => plain.remove_modifier(Modifier::REVERSED),
        false => plain.add_modifier(Modifier::REVERSED),
    }
}
