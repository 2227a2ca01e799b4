//! Rows of fields, which may be a grid, a matrix, an edge list or an adjacency list.

mod count;
mod edges;
mod header;
mod headings;
mod labels;
mod matrix;
mod rows;
mod shape;
mod split;
mod title;

pub(super) use headings::{cost_among, has_header, is_header};
pub(super) use matrix::read_plain as read_matrix;
pub(super) use rows::{Row, Table};
pub(super) use shape::prefers_matrix;
pub(super) use split::Field;
pub(crate) use split::formula_guard;

use super::builder::{Builder, Way};
use super::chart::Chart;
use super::prose::PREAMBLE;
use super::source::Source;
use super::{Fault, Format, ReadError, Reading, Remark};
use count::Count;
use header::Columns;
use labels::Labels;
use rows::filled;
use split::Separator;

/// Reads a table that is known to list edges, among the nodes that `builder` has.
pub(super) fn read_edges(
    source: &mut Source,
    mut table: Table,
    builder: Builder,
    way: Way,
) -> Result<Reading, ReadError> {
    let rows = table.sample();
    let columns = take_header(source, &mut table, &rows).unwrap_or_default();
    edges::read(source, &table, &columns, builder, way)
}

fn take_header(source: &mut Source, table: &mut Table, rows: &[Row]) -> Option<Columns> {
    let columns = Columns::named_by(table, rows)?;
    source.remarks.push(columns.remark(&rows[0]));
    table.drop_first();
    Some(columns)
}

/// Reads a table as whatever its content shows it to be.
pub(super) fn read(source: &mut Source, mut table: Table) -> Result<Reading, ReadError> {
    let mut rows = table.sample();
    let mut count = Count::default();
    for _ in 0..PREAMBLE {
        if source.allows(Format::Grid) && shape::is_marked_grid(&rows) {
            break;
        }
        if source.allows(Format::Edges)
            && let Some(columns) = take_header(source, &mut table, &rows)
        {
            let builder = Builder::new(source, Format::Edges);
            return edges::read(source, &table, &columns, builder, Way::Unsaid);
        }
        if source.allows(Format::Matrix)
            && let Some(labels) = Labels::of(source, &table, &rows)
        {
            return matrix::read(source, table, &labels);
        }
        if title::is_title(source, &table, &rows) {
            table.skip(source, Remark::Title);
        } else if let Some(height) = count::grid_above_coordinates(&table, &rows) {
            // They may count from 0 or from 1, so they are not taken as the ends.
            source.quote(Remark::Skipped, table.line(1 + height));
            table.truncate(1 + height);
            rows.truncate(1 + height);
            continue;
        } else if count.take(source, &table, &rows) {
            table.skip(source, Remark::Count);
        } else {
            break;
        }
        rows.remove(0);
    }
    if rows.iter().all(|row| filled(row).is_empty()) {
        return Err(Fault::Empty.into());
    }
    match shape::decide(source, &table, &rows, &count)? {
        Format::Grid => {
            let chart = Chart::of_table(source, &table)?;
            if prefers_matrix(source, &chart, &count.numbers)? {
                return read_matrix(source, &table);
            }
            count.check_size(source, (table.len(), filled(&rows[0]).len()))?;
            chart.read(source)
        }
        Format::Matrix => read_matrix(source, &table),
        Format::Adjacency => edges::read_neighbours(source, &table),
        _ => {
            title::remark_on_lone_edge(source, &table, &rows);
            let mut builder = Builder::new(source, Format::Edges);
            let ends = count.prepare(source, &mut table, &mut builder)?;
            let reading = edges::read(source, &table, &Columns::default(), builder, Way::Unsaid)?;
            let [start, goal] = ends.map(|name| reading.world.graph()?.named(&name?));
            Ok(Reading { start, goal, ..reading })
        }
    }
}
