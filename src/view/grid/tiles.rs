//! Cells that are large enough for a mark or a number.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::marks::{Marks, Overlay, shade};
use crate::app::{Colours, GridWindow};
use crate::search::{Number, Phase};
use crate::view::Pen;
use crate::view::pen::width;
use crate::view::theme::Fill;
use crate::world::Node;

pub fn draw(pen: &mut Pen, marks: &Marks, window: &GridWindow, (columns, rows): (u16, u16)) {
    let shown = marks.shown;
    let places = || {
        window.rows.clone().flat_map(|row| window.columns.clone().map(move |column| (row, column)))
    };
    let label =
        |node| if let Some(Number::Label(label)) = marks.number(node) { Some(label) } else { None };
    let inner = if rows > 1 { columns - 1 } else { columns };

    let (widest, has_shades) = (shown.run.number_width, shown.has_shades());
    let numbered = widest <= inner && (inner > 2 || has_shades || widest == 1);
    // Distances to obstacles are a picture in themselves. Other numbers get shades only if cramped.
    let shaded = has_shades && (widest >= inner || shown.status.phase == Phase::Burn);
    let largest = shaded
        .then(|| places().filter_map(|(row, column)| label(marks.grid.node(row, column))).max())
        .flatten();
    let half_blocks = !shown.app.viewport().ascii && pen.theme.colours != Colours::None;

    for (row, column) in places() {
        let node = marks.grid.node(row, column);
        let (overlay, plain) = (marks.overlay(row, column), marks.plain(node));
        let own = overlay.unwrap_or(plain);
        let fill = match largest.zip(label(node)) {
            Some((largest, label)) if own.fill == Fill::Done => shade(label, largest),
            _ => own.fill,
        };
        // Numbers that would touch are written on alternate cells, as on a chequerboard.
        let would_touch = rows == 1
            && label(node)
                .is_some_and(|label| label.checked_ilog10().unwrap_or(0) + 1 >= inner.into());
        let is_news = own.fill == Fill::Waiting || own.fill >= Fill::Current;
        let text = match would_touch && (row + column) % 2 == 1 && !is_news {
            true if own.fill == Fill::Done => {
                shown.badge(node).map(String::from).unwrap_or_default()
            }
            true => shown.badge(node).unwrap_or(own.mark).to_string(),
            false => text(marks, node, own, overlay.is_some(), numbered, inner),
        };
        let (x, y) = window.position(row, column);
        let (style, blank) = (
            pen.theme.fill(fill),
            if fill == Fill::Wall && pen.theme.colours == Colours::None { "#" } else { " " },
        );
        for line in 0..(rows - 1).max(1) {
            pen.put(x, y + line, &blank.repeat(inner.into()), style);
        }
        pen.put(
            x + (inner.saturating_sub(width(&text)) + u16::from(inner == 2)) / 2,
            y + (rows - 1) / 2,
            &text,
            style,
        );
        if rows > 1 && half_blocks {
            pen.put(
                x,
                y + rows - 1,
                &"▀".repeat(inner.into()),
                Style::new().fg(pen.theme.colour(fill)),
            );
        }
    }
    if rows > 1 && half_blocks {
        bridge_gaps(pen, marks, window, (columns, rows));
    }
}

/// What a tile says: as much of its badge, mark and number as fits, the number above all.
fn text(
    marks: &Marks,
    node: Node,
    own: Overlay,
    overlaid: bool,
    numbered: bool,
    room: u16,
) -> String {
    let shown = marks.shown;
    let number = match marks.number(node) {
        Some(Number::Label(label)) => label.to_string(),
        // In a narrow tile, the mark of a plain search says more than its depth.
        Some(_) if numbered && shown.run.number_width > 0 && room > 2 => {
            shown.narrator.number(node)
        }
        _ => String::new(),
    };
    let number = if width(&number) <= room && (numbered || width(&number) < room) {
        number
    } else {
        String::new()
    };
    let badge = shown.badge(node).map(String::from).unwrap_or_default();
    // A number already says "reached", and in a narrow tile marks would drown the numbers. Green
    // keeps its mark, for those who confuse it with red.
    let plain = !overlaid && own.fill != Fill::Waiting;
    let told_by_colour =
        shown.app.viewport().colours != Colours::None && !matches!(own.mark, '@' | '!');
    let crowded = (plain && room < 6) || (told_by_colour && room <= width(&number) + 1);
    let silent = own.mark == ' ' || (!number.is_empty() && crowded);
    // A cost of several digits is spelt out where there is room.
    let cost = marks.grid.cell(node).cost().to_string();
    let mark = match own.fill {
        _ if silent => String::new(),
        Fill::Costly if own.mark == '+' && width(&cost) < room => cost,
        _ => own.mark.to_string(),
    };
    let (badge, mark, number) = (badge.as_str(), mark.as_str(), number.as_str());
    let spaced = [badge, mark, number]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    let first = if own.fill == Fill::Current || badge.is_empty() { mark } else { badge };
    let mut choices = [
        spaced,
        [badge, mark, number].concat(),
        [first, number].concat(),
        number.to_owned(),
        first.to_owned(),
    ];
    if room < 4 {
        choices[0].clear();
    }
    let text = choices
        .into_iter()
        .find(|text| !text.is_empty() && width(text) <= room)
        .unwrap_or_default();
    match own.fill {
        Fill::Cursor if width(&text) + 2 <= room => format!("[{text:^0$}]", usize::from(room) - 2),
        // Numbers in a row line up on their last digit.
        _ if room <= 3 && !number.is_empty() && room < 2 + shown.run.number_width => {
            format!("{text:>0$}", usize::from(room))
        }
        _ => text,
    }
}

/// Joins the tiles of the route into one band.
fn bridge_gaps(pen: &mut Pen, marks: &Marks, window: &GridWindow, (columns, rows): (u16, u16)) {
    let (shown, grid) = (marks.shown, marks.grid);
    let colour = pen.theme.colour(if shown.route_is_final() { Fill::Path } else { Fill::Trail });
    let inside = |&(row, column): &(usize, usize)| {
        window.rows.contains(&row) && window.columns.contains(&column)
    };
    for pair in shown.route.nodes.windows(2) {
        let (first, second) = (grid.place(pair[0].min(pair[1])), grid.place(pair[0].max(pair[1])));
        if !inside(&first) || !inside(&second) {
            continue;
        }
        let (x, y) = window.position(first.0, first.1);
        if first.0 == second.0 {
            (0..rows - 1)
                .for_each(|line| pen.put(x + columns - 1, y + line, " ", Style::new().bg(colour)));
            pen.put(x + columns - 1, y + rows - 1, "▀", Style::new().fg(colour));
        } else if first.1 == second.1 {
            pen.buffer
                .set_style(Rect::new(x, y + rows - 1, columns - 1, 1), Style::new().bg(colour));
        }
    }
}
