//! The numbers of the rows and columns, and arrows where the map goes on beyond the window.

use ratatui::layout::Rect;

use crate::app::{GridWindow, Scale};
use crate::view::Pen;
use crate::view::pen::width;
use crate::world::Grid;

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_step(least: usize) -> usize {
    (0..9)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)))
        .find(|&step| step >= least)
        .unwrap_or(least)
}

pub fn draw(pen: &mut Pen, grid: &Grid, window: &GridWindow, area: Rect, numbered: bool) {
    let Some(axis_row) = window.axis_row else { return };
    let (cells, faint) = (window.cells, pen.theme.faint);
    let digits = grid.column_number(window.columns.end.saturating_sub(1)).to_string().len();
    let (across, down, tile) = match window.scale {
        Scale::Dots(side) => ((digits + 2) * side, 4 * side, (1, 1)),
        Scale::Tiles(w, h) => {
            ((digits + 1).div_ceil(w.into()), 1, (if h > 1 { w - 1 } else { w }, h))
        }
    };
    let (across, down) = (round_step(across), round_step(down));
    for column in window.columns.clone().filter(|&at| grid.column_number(at).is_multiple_of(across))
    {
        let (label, x) =
            (grid.column_number(column).to_string(), window.position(window.rows.start, column).0);
        let spare = tile.0.saturating_sub(width(&label));
        let x = x + if tile.0 == 2 || (tile.0 == 3 && numbered) { spare } else { spare / 2 };
        let arrow = window.columns.end < grid.columns();
        if x + width(&label) <= if arrow { cells.right().saturating_sub(1) } else { area.right() } {
            pen.put(x, axis_row, &label, faint);
        }
    }
    for row in window.rows.clone() {
        let number = grid.row_number(row);
        if number.is_multiple_of(down) {
            let (label, y) = (number.to_string(), window.position(row, window.columns.start).1);
            pen.put(cells.x.saturating_sub(width(&label) + 1), y + (tile.1 - 1) / 2, &label, faint);
        }
    }
    let (beside, accent) = (cells.x.saturating_sub(1), pen.theme.accent);
    let arrows = [
        (window.rows.start > 0, beside, cells.y, "▲"),
        (window.rows.end < grid.rows(), beside, cells.bottom().saturating_sub(1), "▼"),
        (window.columns.start > 0, beside, axis_row, "◄"),
        (window.columns.end < grid.columns(), cells.right().saturating_sub(1), axis_row, "►"),
    ];
    arrows
        .into_iter()
        .filter(|arrow| arrow.0)
        .for_each(|(_, x, y, arrow)| pen.put(x, y, arrow, accent));
}
