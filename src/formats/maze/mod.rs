//! Maps drawn with characters.

mod fits;
mod page;

use std::borrow::Cow;

pub(super) use fits::fits;

use super::chart::Chart;
use super::prose::{beginning, is_comment, mostly, sample};
use super::source::Source;
use super::table::{self, Table};
use super::{Fault, ReadError, Reading, Remark};
use crate::world::Limit;
use page::{Page, is_ink, numbers};

/// Reads lines that [`fits`] accepts.
pub(super) fn read<'a>(source: &mut Source<'a>, lines: &[&'a str]) -> Result<Reading, ReadError> {
    let Page { above, drawing, below } = Page::of(lines);
    let table =
        || Table::of_lines(drawing.iter().copied().filter(|row| !row.trim().is_empty()).collect());
    let chart = if mostly(sample(drawing), |row| beginning(row.trim()).contains([',', ';', '\t'])) {
        Chart::of_table(source, &table())?
    } else {
        chart(source, drawing)?
    };
    let (counts, titles): (Vec<&str>, Vec<&str>) =
        above.iter().partition(|l| !numbers(l).is_empty());
    let is_spoken = |line: &&&str| line.contains(char::is_alphanumeric) && !is_comment(line);
    titles.iter().filter(is_spoken).for_each(|line| source.quote(Remark::Title, line));
    let size: Vec<usize> = counts.iter().flat_map(|line| numbers(line)).collect();
    if table::prefers_matrix(source, &chart, &size)? {
        counts.iter().for_each(|line| source.quote(Remark::Count, line));
        return table::read_matrix(source, &table());
    }
    let reading = chart.read(source)?;
    if let Some(grid) = reading.world.grid() {
        check_size(source, &counts, (grid.rows(), grid.columns()))?;
    }
    below.iter().find(is_spoken).inspect(|line| source.quote(Remark::Skipped, line));
    Ok(reading)
}

/// Checks that the numbers above a map hold its size, in either order.
fn check_size(source: &mut Source, counts: &[&str], size: (usize, usize)) -> Result<(), ReadError> {
    let (rows, columns) = size;
    let stated: Vec<usize> = counts.iter().flat_map(|line| numbers(line)).collect();
    let is_size = |two: &[usize]| two == [rows, columns] || two == [columns, rows];
    // Where walls are thin, people count the rooms between them.
    let counts_rooms = stated.iter().any(|&number| 2 * number + 1 == rows);
    match counts.first() {
        Some(first) if stated != [rows] && !stated.windows(2).any(is_size) && !counts_rooms => {
            return Err(source.error(first, Fault::Size { rows, columns }));
        }
        _ => counts.iter().for_each(|line| source.quote(Remark::Count, line)),
    }
    Ok(())
}

/// The symbols of a drawing, without its indentation and the spaces that only spread it out.
fn chart<'a>(source: &mut Source, drawing: &[&'a str]) -> Result<Chart<'a>, ReadError> {
    // Even spread out, so many symbols would be too many cells.
    Limit::Cells.check(drawing.iter().map(|row| row.trim().chars().count() / 2).sum())?;
    let trimmed = || drawing.iter().map(|row| row.trim_end());
    let drawn = || trimmed().filter(|row| !row.is_empty());
    let indent = drawn().map(|row| row.len() - row.trim_start_matches([' ', '\t']).len()).min();
    let indent = indent.ok_or(Fault::Empty)?;
    // In an open map whose floor is blank, a margin is floor too.
    let is_margin = !drawn().any(|row| row[indent..].contains(' '))
        || drawn().filter(|row| row[indent..].starts_with(|c| is_ink(c) || c == 'X')).count() * 2
            > drawn().count();
    let rows = trimmed().map(|row| if is_margin { row.get(indent..).unwrap_or(row) } else { row });
    let mut rows: Vec<(&str, Cow<str>)> = rows.map(|row| (row, row.into())).collect();

    let is_spread = |row: &str| row.chars().skip(1).step_by(2).all(|symbol| symbol == ' ');
    if rows.iter().all(|row| is_spread(row.0)) && rows.iter().any(|row| row.0.contains(' ')) {
        rows.iter_mut().for_each(|row| row.1 = row.0.chars().step_by(2).collect());
        source.remarks.push(Remark::Spaced);
    }
    Limit::Cells.check(rows.iter().map(|row| row.1.chars().count()).sum())?;
    Ok(Chart { rows })
}
