//! From rows of symbols to a grid, however the rows were written.

use std::borrow::Cow;

use super::legend::{Census, Legend, Meaning};
use super::number::entry;
use super::source::{Source, shortened};
use super::table::Table;
use super::{Fault, Format, ReadError, Reading, Remark};
use crate::world::{Cell, Grid, Limit, World};

/// A map with one character for each cell.
pub(super) struct Chart<'a> {
    /// Each row's place in the text, and its symbols.
    pub rows: Vec<(&'a str, Cow<'a, str>)>,
}

/// The symbol for a field of a table.
pub(super) fn symbol(field: &str) -> Option<char> {
    let mut symbols = field.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(' '),
        (Some(symbol), None) => Some(symbol),
        _ if field.ends_with(char::is_alphabetic) && !field.ends_with(['e', 'E']) => None,
        _ => entry(field)
            .filter(|value| value.fract() == 0.0 && *value >= 0.0)
            .and_then(|value| char::from_digit(value as u32, 10)),
    }
}

impl<'a> Chart<'a> {
    /// The chart of a table that has a field for each cell.
    pub fn of_table(source: &Source, table: &Table<'a>) -> Result<Self, ReadError> {
        let mut rows = Vec::new();
        for (line, fields) in table.rows() {
            let symbols = fields.iter().map(|field| {
                symbol(field).ok_or_else(|| source.error(line, Fault::Entry(shortened(field))))
            });
            let mut symbols = symbols.collect::<Result<String, _>>()?;
            if !table.is_code() {
                symbols.truncate(symbols.trim_end().len());
            }
            Limit::Cells.check(symbols.chars().count().saturating_mul(table.len()))?;
            rows.push((line, symbols.into()));
        }
        Ok(Self { rows })
    }

    /// Whether it is a square of 0s and 1s that is symmetric or has a clear diagonal.
    pub fn could_be_matrix(&self) -> bool {
        let rows: Vec<&[u8]> = self.rows.iter().map(|row| row.1.as_bytes()).collect();
        let is_binary = |row: &&[u8]| row.iter().all(|byte| b"01".contains(byte));
        let mirrors = |a: usize| (0..a).all(|b| rows[a][b] == rows[b][a]);
        rows.len() > 1
            && rows.iter().all(|row| row.len() == rows.len() && is_binary(row))
            && ((0..rows.len()).all(|a| rows[a][a] == b'0') || (0..rows.len()).all(mirrors))
    }

    /// The grid, with the ends that it marks.
    pub fn read(mut self, source: &mut Source) -> Result<Reading, ReadError> {
        let census = Census::of(self.rows.iter().map(|row| &*row.1));
        let mut legend = Legend::new(&census, source.options.one_is_floor);
        self.drop_gaps(&legend);
        let columns = self.columns(source, &legend)?;
        source.options.room.check(Limit::Cells, self.rows.len().saturating_mul(columns))?;
        let mut grid = Grid::filled(self.rows.len(), columns, Cell::LAND)?;
        let ascii: Vec<_> = ('\0'..='\u{7f}').map(|symbol| legend.meaning(symbol)).collect();
        let (cells, mut ends) = (grid.cells_mut(), [None, None]);
        for (row, (line, symbols)) in self.rows.iter().enumerate() {
            for (node, symbol) in (row * columns..).zip(symbols.chars()) {
                let known = ascii.get(symbol as usize).copied();
                match known.unwrap_or_else(|| legend.meaning(symbol)) {
                    Some(Meaning::Cell(cell)) => cells[node] = cell,
                    Some(end) => {
                        if ends[usize::from(end == Meaning::Goal)].replace(node as u32).is_some() {
                            return Err(source.error(line, Fault::RepeatedMark(symbol)));
                        }
                    }
                    None => {
                        let fault = if legend.is_numeric { Fault::Entry } else { Fault::Symbol };
                        return Err(source.error(line, fault(symbol.to_string())));
                    }
                }
            }
        }
        source.remarks.append(&mut legend.remarks);
        let [start, goal] = ends;
        Ok(Reading { start, goal, ..Reading::new(World::Grid(grid), Format::Grid) })
    }

    /// Drops empty rows, but for those that may be floor whose spaces were trimmed.
    fn drop_gaps(&mut self, legend: &Legend) {
        let is_wall = |symbol: Option<char>| {
            symbol.and_then(|symbol| legend.meaning(symbol)) == Some(Meaning::Cell(Cell::WALL))
        };
        let has_spaces = legend.meaning(' ').is_some();
        let is_double_spaced =
            self.rows.len() > 3 && self.rows.iter().skip(1).step_by(2).all(|row| row.1.is_empty());
        let drawn = self.rows.iter().filter(|row| !row.1.is_empty());
        let sides = drawn.flat_map(|row| [row.1.chars().next(), row.1.chars().next_back()]);
        let (walls, openings): (Vec<_>, Vec<_>) = sides.partition(|&side| is_wall(side));
        if !has_spaces || is_double_spaced || walls.len() > 2 * openings.len() {
            self.rows.retain(|row| !row.1.is_empty());
        }
    }

    /// The width of the map, which every row must have unless its floor is blank.
    fn columns(&self, source: &mut Source, legend: &Legend) -> Result<usize, ReadError> {
        let lengths: Vec<usize> = self.rows.iter().map(|row| row.1.chars().count()).collect();
        let longest = lengths.iter().copied().max().ok_or(Fault::Empty)?;
        if legend.has_blank_floor {
            source.remarks.extend(lengths.iter().any(|&n| n < longest).then_some(Remark::Padded));
            return Ok(longest);
        }
        let expected = if lengths.get(1) == lengths.get(2) { lengths.get(1) } else { None };
        let expected = expected.copied().unwrap_or(lengths[0]);
        match self.rows.iter().zip(lengths).find(|&(_, length)| length != expected) {
            Some((row, found)) => Err(source.error(row.0, Fault::RowLength { expected, found })),
            None => Ok(expected),
        }
    }
}
