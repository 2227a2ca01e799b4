//! Rows of fields, whether they come from lines of text, from CSV or from a program's array.

use super::bulk;
use super::lines::{SAMPLE, beginnings};
use super::margins::Placed;
use super::number::is_entry;
use super::split::Separator;
use crate::formats::Fault;

/// All the fields are in one string, since a table may have tens of millions.
pub struct Table<'a> {
    pub separator: Separator,
    text: String,
    /// Field `n` is `text[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
    /// Row `n` has the fields `starts[n]..starts[n + 1]`.
    starts: Vec<u32>,
    places: Vec<&'a str>,
}

/// One row of a table.
#[derive(Clone, Copy)]
pub struct Row<'t> {
    table: &'t Table<'t>,
    index: u32,
    first: u32,
    /// Its fields, without the empty ones at its end.
    len: u32,
}

impl<'a> Table<'a> {
    pub fn new(separator: Separator) -> Self {
        Self { separator, text: String::new(), bounds: vec![0], starts: vec![0], places: vec![] }
    }

    /// The table in lines that are neither blank nor comments.
    pub fn of_lines(mut lines: &[&'a str]) -> Result<Self, Fault> {
        // Excel may name the separator on top.
        if lines.first().is_some_and(|line| line.trim_matches('"').starts_with("sep=")) {
            lines = &lines[1..];
        }
        Self::split(lines, Separator::of(&beginnings(lines)))
    }

    pub fn split(lines: &[&'a str], separator: Separator) -> Result<Self, Fault> {
        let mut table = Self::new(separator);
        for line in lines {
            separator.split_with(line, |field| table.push(&field));
            table.end_row(line)?;
        }
        Ok(table)
    }

    /// Adds a field to the row that is being made.
    #[inline]
    pub fn push(&mut self, field: &str) {
        self.text.push_str(field);
        self.bounds.push(self.text.len() as u32);
    }

    /// Ends the row that is being made, which stands at this place in the text.
    #[inline]
    pub fn end_row(&mut self, place: &'a str) -> Result<(), Fault> {
        bulk::check_table(self.places.len(), self.bounds.len(), self.text.len())?;
        self.starts.push(self.bounds.len() as u32 - 1);
        self.places.push(place);
        Ok(())
    }

    /// Every row as it stands.
    pub fn all_rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.places.len()).map(|index| self.row(index, 0))
    }

    /// The rows, without empty ones, and without the empty columns that are on the left where a
    /// spreadsheet's table starts at B2.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows: Vec<Row> = self.all_rows().collect();
        // In a matrix that leaves "no edge" blank, an empty row or column is a node.
        let is_blank_matrix = rows.iter().enumerate().all(|(index, row)| {
            row.width() == rows.len() && row.get(index).is_empty() && row.fields().all(is_entry)
        });
        if is_blank_matrix {
            return rows;
        }
        rows.retain(|row| row.len() > 0);
        let indent = |row: &Row| row.fields().take_while(|field| field.is_empty()).count();
        // A title may stand further left than the table.
        let is_title = |row: &&Row| row.len() == 1 && row.get(0).len() > 2;
        let titles = rows.iter().take_while(is_title).count();
        let body = &mut rows[titles..];
        if !body.iter().any(|row| indent(row) == 0) {
            let margin = body.iter().map(indent).min().unwrap_or(0);
            body.iter_mut().for_each(|row| *row = self.row(row.index as usize, margin));
        }
        rows
    }

    fn row(&self, index: usize, margin: usize) -> Row<'_> {
        let (first, end) = (self.starts[index] as usize + margin, self.starts[index + 1] as usize);
        let is_filled = |&field: &usize| self.bounds[field] != self.bounds[field + 1];
        let len = (first..end).rfind(is_filled).map_or(0, |last| last + 1 - first);
        Row { table: self, index: index as u32, first: first as u32, len: len as u32 }
    }
}

impl<'t> Row<'t> {
    /// How many fields it has, without the empty ones at its end.
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// How many fields it has, empty ones and all.
    pub fn width(self) -> usize {
        (self.table.starts[self.index as usize + 1] - self.first) as usize
    }

    /// A field, which is empty past the end of the row.
    #[inline]
    pub fn get(self, column: usize) -> &'t str {
        if column >= self.len() {
            return "";
        }
        let (Table { text, bounds, .. }, field) = (self.table, self.first as usize + column);
        &text[bounds[field] as usize..bounds[field + 1] as usize]
    }

    pub fn fields(self) -> impl DoubleEndedIterator<Item = &'t str> + ExactSizeIterator + Clone {
        (0..self.len()).map(move |column| self.get(column))
    }

    /// The row with at most so many fields.
    pub fn cut_to(self, len: usize) -> Self {
        Self { len: self.len().min(len) as u32, ..self }
    }

    pub fn separator(self) -> Separator {
        self.table.separator
    }

    /// How many empty rows of the table lie between it and an earlier row.
    pub fn gap_after(self, earlier: Self) -> usize {
        (self.index - earlier.index - 1) as usize
    }
}

impl<'t> Placed<'t> for Row<'t> {
    fn place(self) -> &'t str {
        self.table.places[self.index as usize]
    }
}

/// The first rows, which show the shape of a table. Of long rows there are fewer.
pub fn sample<'r, 't>(rows: &'r [Row<'t>]) -> &'r [Row<'t>] {
    let mut fields = 0;
    let is_wanted = |(index, row): &(usize, &Row)| {
        fields += row.len();
        *index < 3 || fields < SAMPLE * 100
    };
    &rows[..rows.iter().enumerate().take(SAMPLE).take_while(is_wanted).count()]
}
