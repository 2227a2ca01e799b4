//! Rows of fields, which may be a grid, a matrix, an edge list or an adjacency list.

mod count;
mod edges;
mod header;
mod labels;
mod matrix;
mod shape;
mod split;
mod title;

pub(super) use header::{cost_among, has_header, is_header};
pub(super) use matrix::read_plain as read_matrix;
pub(super) use shape::prefers_matrix;
pub(super) use split::Field;
pub(crate) use split::formula_guard;

use super::builder::{Builder, Way};
use super::chart::Chart;
use super::number::{self, entry, is_doubtful, is_number};
use super::prose::{PREAMBLE, SAMPLE, beginnings};
use super::source::{Source, shortened};
use super::{Fault, Format, ReadError, Reading, Remark};
use count::Count;
use header::Columns;
use labels::Labels;
use split::Separator;

/// The fields of one row.
pub(super) type Row<'a> = Vec<Field<'a>>;

/// Rows of fields. Lines are split as they are needed, so that a large file is not held twice.
pub(super) struct Table<'a> {
    lines: Vec<&'a str>,
    /// The fields, if they come from an array in a program. Otherwise it is empty.
    given: Vec<Row<'a>>,
    separator: Separator,
    /// How many rows on top have been dealt with.
    skipped: usize,
    /// How many columns on the left are empty, as when a spreadsheet's table starts at B2.
    margin: usize,
    /// The mark that might part thousands here, rather than decimals.
    doubtful_mark: Option<char>,
}

impl<'a> Table<'a> {
    /// The table in lines that are neither blank nor comments.
    pub fn of_lines(mut lines: Vec<&'a str>) -> Self {
        // Excel may name the separator on top.
        if lines.first().is_some_and(|line| line.trim_matches('"').starts_with("sep=")) {
            lines.remove(0);
        }
        let separator = Separator::of(&beginnings(&lines));
        let mut table = Self { lines, separator, ..Self::of_rows(Vec::new()) };
        let rows = table.sample();
        let is_decimal =
            |field: &Field| field.contains(',') && is_number(field) && !is_doubtful(field, ',');
        table.doubtful_mark = if rows.iter().flatten().any(is_decimal) {
            Some('.')
        } else {
            (separator != Separator::Mark(b';')).then_some(',')
        };
        // In a bare matrix that leaves "no edge" blank, an empty row or column is a node.
        let is_bare_matrix = rows
            .iter()
            .all(|row| row.len() == table.len() && row.iter().all(|f| entry(f).is_some()))
            && rows.iter().zip(0..).all(|(row, index)| row[index].is_empty());
        if let Separator::Mark(mark) = separator
            && !is_bare_matrix
        {
            let is_filler = |byte: u8| byte == mark || b" \t\"".contains(&byte);
            table.lines.retain(|line| !line.bytes().all(is_filler));
            let margins =
                rows.iter().filter_map(|row| row.iter().position(|field| !field.is_empty()));
            table.margin = margins.min().unwrap_or(0);
        }
        table
    }

    /// The table of rows that are already split, each with its place in the text.
    pub fn of_rows(rows: Vec<(&'a str, Row<'a>)>) -> Self {
        let (lines, given) = rows.into_iter().unzip();
        let separator = Separator::Mark(b',');
        Self { lines, given, separator, skipped: 0, margin: 0, doubtful_mark: Some(',') }
    }

    pub fn is_code(&self) -> bool {
        !self.given.is_empty()
    }

    pub fn len(&self) -> usize {
        self.lines.len() - self.skipped
    }

    fn line(&self, index: usize) -> &'a str {
        self.lines.get(self.skipped + index).copied().unwrap_or_default()
    }

    fn row(&self, index: usize) -> Row<'a> {
        if let Some(row) = self.given.get(self.skipped + index) {
            return row.clone();
        }
        let mut row = self.separator.split(self.line(index));
        row.drain(..row.iter().take(self.margin).take_while(|field| field.is_empty()).count());
        row
    }

    /// Each row's place in the text, and its fields.
    pub fn rows(&self) -> impl Iterator<Item = (&'a str, Row<'a>)> {
        (0..self.len()).map(|index| (self.line(index), self.row(index)))
    }

    /// The first rows, which decide what the table is.
    fn sample(&self) -> Vec<Row<'a>> {
        let mut fields = 0;
        let is_wanted = |(index, row): &(usize, Row)| {
            fields += row.len();
            *index < 3 || fields < SAMPLE * 100
        };
        let rows = self.rows().map(|(_, row)| row).enumerate().take(SAMPLE);
        rows.take_while(is_wanted).map(|(_, row)| row).collect()
    }

    /// Takes the first row off, with a remark that quotes it.
    fn skip(&mut self, source: &mut Source, remark: fn(String) -> Remark) {
        source.quote(remark, self.line(0));
        self.skipped += 1;
    }

    fn cost(&self, field: &str) -> Result<f64, Fault> {
        if self.doubtful_mark.is_some_and(|mark| is_doubtful(field, mark)) {
            return Err(Fault::DoubtfulNumber(shortened(field)));
        }
        number::cost(field)
    }
}

/// A row without the empty fields at its end.
fn filled<'r, 'a>(row: &'r [Field<'a>]) -> &'r [Field<'a>] {
    &row[..row.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)]
}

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
    table.skipped += 1;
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
            return edges::read(
                source,
                &table,
                &columns,
                Builder::new(source.options.room),
                Way::Unsaid,
            );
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
            table.lines.truncate(table.skipped + 1 + height);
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
            let mut builder = Builder::new(source.options.room);
            let ends = count.prepare(source, &mut table, &mut builder)?;
            let reading = edges::read(source, &table, &Columns::default(), builder, Way::Unsaid)?;
            let [start, goal] = ends.map(|name| reading.world.graph()?.named(&name?));
            Ok(Reading { start, goal, ..reading })
        }
    }
}
