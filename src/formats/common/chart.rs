//! A map as rows of symbols, however the rows were written, before the symbols have a meaning.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::margins::Placed;
use super::number::entry;
use super::source::{Source, shortened};
use super::table::Row;
use super::text::narrow;
use crate::formats::{Fault, ReadError};
use crate::world::Limit;

/// What is written in one or more cells: a character, or a number.
pub struct Symbol<'a> {
    pub text: String,
    pub count: usize,
    /// The rows of its first and its second cell.
    pub places: [&'a str; 2],
}

#[derive(Default)]
pub struct Chart<'a> {
    /// In the order in which they first occur.
    pub symbols: Vec<Symbol<'a>>,
    /// Each cell's index into `symbols`, row after row.
    pub cells: Vec<u16>,
    /// Each row's place in the text, and how many cells it has.
    pub rows: Vec<(&'a str, usize)>,
    /// For each ASCII character, one more than its index. Nearly all symbols are found here.
    ascii: Vec<u16>,
    others: FxHashMap<String, u16>,
}

impl Symbol<'_> {
    /// The one character that it is, in plain upper case, or `\0` if it is longer.
    pub fn letter(&self) -> char {
        letter_of(&self.text)
    }
}

pub fn letter_of(text: &str) -> char {
    let mut letters = text.chars();
    match (letters.next(), letters.next()) {
        (Some(letter), None) => narrow(letter).to_ascii_uppercase(),
        _ => '\0',
    }
}

/// The symbol for a field of a table, so that `1`, `1.0` and `true` are one, and so are `inf` and `∞`.
pub fn symbol_of(field: &str) -> Cow<'_, str> {
    match field {
        "" => " ".into(),
        _ if field.len() == 1 => field.into(),
        _ => match entry(field) {
            Some(f64::INFINITY) => "inf".into(),
            Some(value) => value.to_string().into(),
            None => field.into(),
        },
    }
}

impl<'a> Chart<'a> {
    /// The chart of rows that have a field for each cell.
    pub fn of_fields(source: &Source, rows: &[Row<'a>], width: usize) -> Result<Self, ReadError> {
        let mut chart = Self::default();
        for (index, row) in rows.iter().enumerate() {
            let gap = index.checked_sub(1).map_or(0, |above| row.gap_after(rows[above]));
            chart.rows.extend(std::iter::repeat_n((row.place(), 0), gap));
            let fields = (0..row.width().min(width).max(row.len())).map(|column| row.get(column));
            chart.push_row(source, row.place(), fields.map(symbol_of))?;
        }
        Ok(chart)
    }

    pub fn push_row(
        &mut self,
        source: &Source,
        place: &'a str,
        symbols: impl Iterator<Item = impl AsRef<str>>,
    ) -> Result<(), ReadError> {
        self.ascii.resize(128, 0);
        let first = self.cells.len();
        for text in symbols {
            let text = text.as_ref();
            let known = match text.as_bytes() {
                &[byte] => self.ascii[usize::from(byte)].checked_sub(1),
                _ => self.others.get(text).copied(),
            };
            let index = known.map_or_else(|| self.add_symbol(source, text, place), Ok)?;
            let symbol = &mut self.symbols[usize::from(index)];
            if symbol.count == 1 {
                symbol.places[1] = place;
            }
            symbol.count += 1;
            self.cells.push(index);
            Limit::Cells.check(self.cells.len())?;
        }
        self.rows.push((place, self.cells.len() - first));
        Ok(())
    }

    fn add_symbol(
        &mut self,
        source: &Source,
        text: &str,
        place: &'a str,
    ) -> Result<u16, ReadError> {
        let index = u16::try_from(self.symbols.len()).ok().filter(|&index| index < u16::MAX);
        let index = index.ok_or_else(|| source.error(place, Fault::Symbol(shortened(text))))?;
        match text.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)] = index + 1,
            _ => drop(self.others.insert(text.to_owned(), index)),
        }
        self.symbols.push(Symbol { text: text.to_owned(), count: 0, places: [place; 2] });
        Ok(index)
    }

    /// The cells of each row.
    pub fn cells_by_row(&self) -> impl Iterator<Item = &[u16]> {
        let mut rest = &self.cells[..];
        self.rows.iter().filter_map(move |&(_, length)| rest.split_off(..length))
    }
}
