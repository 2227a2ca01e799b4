//! What a table is. A header or labels say so. Otherwise each reading says how well the table's
//! outline suits it, the best are tried, and if two of them explain every line the user is asked.

use super::columns::Columns;
use super::labels::Labels;
use super::outline::Outline;
use super::{contest, edges, matrix, maze, neighbours};
use crate::formats::common::margins::Placed;
use crate::formats::common::source::Source;
use crate::formats::common::table::Row;
use crate::formats::{Fault, Format, ReadError, Reading};

/// How well an outline suits a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Only if an option leaves nothing else.
    Unlikely,
    Possible,
    Likely,
    Sure,
}

pub fn read(source: &Source, rows: &[Row]) -> Result<Reading, ReadError> {
    let options = source.options;
    if rows.iter().all(|row| row.len() == 0) {
        return Err(Fault::Empty.into());
    }
    let outline = Outline::of(rows);
    if !(outline.is_marked_maze() && options.allows(Format::Grid)) {
        let has_lists = options.allows(Format::Adjacency) && neighbours::fits_column(rows);
        // Below the header of such lists, a row that names `start` and `end` is no second header.
        let is_header = |columns: &Columns| columns.header == 0 || !has_lists;
        let columns = Columns::find(rows).filter(is_header);
        if let Some(columns) = columns.filter(|_| options.allows(Format::Edges)) {
            return columns.read(source, rows);
        }
        if has_lists {
            return neighbours::read_column(source, rows);
        }
        if options.allows(Format::Matrix)
            && let Some(labels) = Labels::find(rows, options.format.is_some())
        {
            return matrix::read_labelled(source, rows, &labels);
        }
    }

    let fits = [
        (Format::Grid, as_grid(&outline)),
        (Format::Costs, as_costs(&outline)),
        (Format::Edges, as_edges(&outline, rows)),
        (Format::Matrix, as_matrix(&outline)),
        (Format::Adjacency, as_neighbours(&outline, rows)),
    ];
    let best = |is_open: &dyn Fn(Format, Fit) -> bool| {
        let open = || fits.iter().filter(|&&(format, fit)| is_open(format, fit));
        let best = open().map(|entry| entry.1).max();
        open().filter(|entry| Some(entry.1) == best).map(|entry| entry.0).collect::<Vec<_>>()
    };
    // An option rules out the readings that have no use for it, unless that leaves none.
    let is_map = |format| format == Format::Grid && !options.legend.is_empty();
    let mut formats = best(&|format, fit| {
        options.unused_by(format).is_none()
            && (fit > Fit::Unlikely || options.format.is_some() || is_map(format))
    });
    if formats.is_empty() {
        formats = best(&|format, fit| {
            options.allows(format) && (fit > Fit::Unlikely || options.format.is_some())
        });
    }

    let attempts = formats.into_iter().map(|format| {
        source.afresh().read_with(|source| match format {
            Format::Grid | Format::Costs => maze::read_fields(source, &outline, format),
            Format::Matrix => matrix::read_plain(source, &outline),
            Format::Adjacency => neighbours::read_rows(source, rows),
            _ => edges::read(source, rows),
        })
    });
    let (readings, errors): (Vec<_>, Vec<_>) = attempts.partition(Result::is_ok);
    if let [Ok(one), Ok(other), ..] = &readings[..] {
        return Err(Fault::Ambiguous([one.format, other.format]).into());
    }
    let fault =
        if outline.is_numeric && outline.width > 3 { Fault::WideTable } else { Fault::Unknown };
    let first = readings.into_iter().chain(errors).next();
    first.unwrap_or_else(|| Err(source.error(outline.body[0].place(), fault)))
}

fn as_grid(outline: &Outline) -> Fit {
    let is_narrow = outline.width <= 3;
    if outline.is_binary && outline.counts_nodes() {
        Fit::Possible
    } else if outline.has_cells && outline.is_hollow && outline.has_blanks {
        // A blank or a second number is more at home in a matrix, or in a short row.
        Fit::Possible
    } else if outline.has_cells
        && outline.has_digit_marks
        && (outline.is_hollow || is_narrow || outline.are_costs)
    {
        Fit::Possible
    } else if outline.has_cells {
        Fit::Likely
    } else if outline.is_nearly_cells && !outline.is_hollow {
        if outline.are_costs { Fit::Possible } else { Fit::Likely }
    } else {
        Fit::Unlikely
    }
}

fn as_costs(outline: &Outline) -> Fit {
    if !outline.are_costs || outline.is_hollow || outline.is_mirrored {
        Fit::Unlikely
    } else if outline.is_square && outline.width > 3 {
        Fit::Possible
    } else if outline.has_walls || outline.width > 4 {
        // Four columns could as well be edges with two numbers each.
        Fit::Likely
    } else {
        Fit::Unlikely
    }
}

fn as_edges(outline: &Outline, rows: &[Row]) -> Fit {
    let could_be_lists = || {
        matches!(neighbours::fits_rows(rows), Some(neighbours::Rows::CouldBeEdges))
            && !contest::counts_edges(rows)
    };
    let is_maze = outline.is_marked_maze() || outline.is_binary && outline.body.len() > 1;
    let is_too_wide = outline.is_numeric && outline.width > 3 && !contest::counts_edges(rows);
    let is_counted = || !outline.has_cells && !outline.is_hollow && contest::counts_edges(rows);
    if is_too_wide || rows.iter().all(|row| row.len() < 2) {
        Fit::Unlikely
    } else if is_maze || outline.is_hollow && outline.is_mirrored || could_be_lists() {
        Fit::Possible
    } else if outline.is_tidy && outline.is_hollow && !outline.has_cells {
        Fit::Likely
    } else if outline.is_tidy || is_counted() {
        Fit::Sure
    } else {
        Fit::Possible
    }
}

fn as_matrix(outline: &Outline) -> Fit {
    let is_graph = outline.is_hollow || outline.is_mirrored;
    let is_counted = outline.counts_nodes();
    let is_nothing_else = !outline.has_node_numbers && !outline.are_costs;
    // One that was cut off is still a matrix, whose reader says what is missing.
    let is_cut_off = outline.width > 3 && outline.has_clear_diagonal;
    if outline.is_binary && !is_graph {
        Fit::Unlikely
    } else if outline.is_binary && outline.states_size() {
        Fit::Possible
    } else if outline.is_binary {
        Fit::Likely
    } else if outline.has_cells && !outline.has_digit_marks && !outline.has_blanks {
        // A single 2 among 0s and 1s is a goal more often than a cost.
        if outline.is_square { Fit::Possible } else { Fit::Unlikely }
    } else if outline.is_hollow || outline.is_square && (is_counted || is_nothing_else) {
        Fit::Likely
    } else if outline.is_square && (is_graph || outline.width > 3) || is_cut_off {
        Fit::Possible
    } else {
        Fit::Unlikely
    }
}

fn as_neighbours(outline: &Outline, rows: &[Row]) -> Fit {
    let is_maze = outline.has_cells && outline.body.len() > 2 || outline.is_marked_maze();
    match neighbours::fits_rows(rows) {
        // `0 1 2` is two neighbours, or an edge that costs 2.
        Some(neighbours::Rows::CouldBeEdges) => Fit::Possible,
        Some(neighbours::Rows::Lists) if is_maze => Fit::Possible,
        Some(neighbours::Rows::Lists) if contest::counts_edges(rows) => Fit::Likely,
        Some(neighbours::Rows::Lists) => Fit::Sure,
        None => Fit::Unlikely,
    }
}
