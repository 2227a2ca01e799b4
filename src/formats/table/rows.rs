//! The rows of a table, and their fields.

use super::{Field, Separator};
use crate::formats::number::{self, entry, is_doubtful, is_number};
use crate::formats::prose::{SAMPLE, beginnings};
use crate::formats::source::{Source, shortened};
use crate::formats::{Fault, Remark};

/// The fields of one row.
pub(in crate::formats) type Row<'a> = Vec<Field<'a>>;

/// Rows of fields. Lines are split as they are needed, so that a large file is not held twice.
pub(in crate::formats) struct Table<'a> {
    lines: Vec<&'a str>,
    /// Gives the fields of each row, if they come from an array in a program.
    given: Option<Box<dyn Fn(usize) -> Row<'a> + 'a>>,
    pub(super) separator: Separator,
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
        let mut table = Self::new(lines, separator);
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

    /// The table of a program's array, from each row's place in the text and a way to its fields.
    pub fn of_rows(
        places: impl Iterator<Item = &'a str>,
        row: impl Fn(usize) -> Row<'a> + 'a,
    ) -> Self {
        Self { given: Some(Box::new(row)), ..Self::new(places.collect(), Separator::Mark(b',')) }
    }

    fn new(lines: Vec<&'a str>, separator: Separator) -> Self {
        Self { lines, given: None, separator, skipped: 0, margin: 0, doubtful_mark: Some(',') }
    }

    pub fn is_code(&self) -> bool {
        self.given.is_some()
    }

    pub fn len(&self) -> usize {
        self.lines.len() - self.skipped
    }

    pub fn line(&self, index: usize) -> &'a str {
        self.lines.get(self.skipped + index).copied().unwrap_or_default()
    }

    pub fn row(&self, index: usize) -> Row<'a> {
        let mut row = Row::new();
        self.fill(&mut row, index);
        row
    }

    /// Like [`Self::row`], in memory that the caller reuses.
    pub fn fill(&self, row: &mut Row<'a>, index: usize) {
        row.clear();
        match self.given.as_ref().filter(|_| index < self.len()) {
            Some(given) => *row = given(self.skipped + index),
            None => self.separator.split_into(self.line(index), row),
        }
        if self.margin > 0 {
            row.drain(..row.iter().take(self.margin).take_while(|field| field.is_empty()).count());
        }
    }

    /// Each row's place in the text, and its fields.
    pub fn rows(&self) -> impl Iterator<Item = (&'a str, Row<'a>)> {
        (0..self.len()).map(|index| (self.line(index), self.row(index)))
    }

    /// The first rows, which decide what the table is.
    pub fn sample(&self) -> Vec<Row<'a>> {
        let mut fields = 0;
        let is_wanted = |(index, row): &(usize, Row)| {
            fields += row.len();
            *index < 3 || fields < SAMPLE * 100
        };
        let rows = self.rows().map(|(_, row)| row).enumerate().take(SAMPLE);
        rows.take_while(is_wanted).map(|(_, row)| row).collect()
    }

    /// Takes the first row off, with a remark that quotes it.
    pub fn skip(&mut self, source: &mut Source, remark: fn(String) -> Remark) {
        source.quote(remark, self.line(0));
        self.drop_first();
    }

    /// Takes the first row off, which has been put to another use.
    pub fn drop_first(&mut self) {
        self.skipped += 1;
    }

    /// Keeps only the first `count` rows.
    pub fn truncate(&mut self, count: usize) {
        self.lines.truncate(self.skipped + count);
    }

    /// The cost in a field.
    pub fn cost(&self, field: &str) -> Result<f64, Fault> {
        if self.doubtful_mark.is_some_and(|mark| is_doubtful(field, mark)) {
            return Err(Fault::DoubtfulNumber(shortened(field)));
        }
        number::cost(field)
    }
}

/// A row without the empty fields at its end.
pub(super) fn filled<'r, 'a>(row: &'r [Field<'a>]) -> &'r [Field<'a>] {
    &row[..row.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)]
}
