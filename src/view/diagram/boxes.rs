//! The nodes of a drawing: fill, border, text and badge.

use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::arms::Arms;
use super::{NodePaint, Surface};
use crate::layout::{NodeBox, Point};

impl Surface<'_> {
    pub(super) fn node(&mut self, place: &NodeBox, look: &NodePaint) {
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
