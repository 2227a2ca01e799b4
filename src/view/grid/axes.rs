//! The numbers of the rows and columns, and arrows where the map goes on beyond the window.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::app::{GridWindow, Scale};
use crate::view::Pen;
use crate::view::pen::width;
use crate::world::Grid;

/// The steps between labels are whole numbers of these parts of a metre.
const PARTS: f64 = 10_000.0;

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_step(least: usize) -> usize {
    (0..9)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)))
        .find(|&step| step >= least)
        .unwrap_or(least)
}

/// The labels of some columns or rows, about `least` cells apart or more.
fn labels(grid: &Grid, cells: Range<usize>, is_row: bool, least: usize) -> Vec<(usize, String)> {
    let Some(scale) = grid.scale_in_use() else {
        let number = |at| if is_row { grid.row_number(at) } else { grid.column_number(at) };
        let round = cells.filter(|&at| number(at).is_multiple_of(round_step(least)));
        return round.map(|at| (at, number(at).to_string())).collect();
    };
    let step = round_step((least as f64 * scale.cell() * PARTS).round() as usize) as f64;
    // The cell that holds a round number of metres gets it.
    let label = |at: usize| {
        let centre =
            if is_row { scale.centre(at as i64, 0).1 } else { scale.centre(0, at as i64).0 };
        let metres = (centre * PARTS / step + 0.5 - 1e-6).floor() * step / PARTS + 0.0;
        let (row, column) = scale.cell_at((metres, metres));
        (at as i64 == if is_row { row } else { column }).then(|| (at, metres.to_string()))
    };
    // On a turned map, no row has one y.
    cells.filter(|_| !scale.is_turned()).filter_map(label).collect()
}

pub fn draw(pen: &mut Pen, grid: &Grid, window: &GridWindow, area: Rect, numbered: bool) {
    let Some(axis_row) = window.axis_row else { return };
    let (cells, faint) = (window.cells, pen.theme.faint);
    let digits = match grid.scale_in_use() {
        Some(_) => grid.row_label_width() + 1,
        None => grid.column_number(window.columns.end.saturating_sub(1)).to_string().len(),
    };
    let (across, down, tile) = match window.scale {
        Scale::Dots(side) => ((digits + 2) * side, 4 * side, (1, 1)),
        Scale::Tiles(w, h) => {
            ((digits + 1).div_ceil(w.into()), 1, (if h > 1 { w - 1 } else { w }, h))
        }
    };
    for (column, label) in labels(grid, window.columns.clone(), false, across) {
        let x = window.position(window.rows.start, column).0;
        let spare = tile.0.saturating_sub(width(&label));
        let x = x + if tile.0 == 2 || (tile.0 == 3 && numbered) { spare } else { spare / 2 };
        let arrow = window.columns.end < grid.columns();
        if x + width(&label) <= if arrow { cells.right().saturating_sub(1) } else { area.right() } {
            pen.put(x, axis_row, &label, faint);
        }
    }
    for (row, label) in labels(grid, window.rows.clone(), true, down) {
        let y = window.position(row, window.columns.start).1;
        pen.put(cells.x.saturating_sub(width(&label) + 1), y + (tile.1 - 1) / 2, &label, faint);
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
