//! Whether the first row of a table is the header of an edge list, and which column holds what.

use super::headings::{COST, KIND, MOST_COLUMNS, OTHER, headings, named_ends, paired_ends, rank};
use super::{Field, Row, Separator, Table, filled, shape};
use crate::formats::Remark;
use crate::formats::number::{is_digits, is_number};
use crate::formats::prose::Style;
use crate::formats::source::shortened;

/// Which column holds what.
pub(super) struct Columns {
    pub from: usize,
    pub to: usize,
    pub cost: Option<usize>,
    /// Gephi's `Type`, which says whether the edge is directed.
    pub kind: Option<usize>,
    /// How many columns the header names. Without one, it is `None`.
    pub named: Option<usize>,
    /// How many columns come before those that the header names.
    unnamed: usize,
}

impl Default for Columns {
    fn default() -> Self {
        Self { from: 0, to: 1, cost: Some(2), kind: None, named: None, unnamed: 0 }
    }
}

/// A first row that may be a header, with the rows below it.
struct Header<'r, 'a> {
    names: Vec<&'r Field<'a>>,
    headings: Vec<Vec<String>>,
    body: &'r [Row<'a>],
    unnamed: usize,
}

impl<'r, 'a> Header<'r, 'a> {
    fn of(table: &Table, rows: &'r [Row<'a>]) -> Option<Self> {
        let (first, body) = rows.split_first()?;
        let is_spaced = table.separator == Separator::Space;
        let is_unit = |name: &&Field| is_spaced && name.starts_with('(');
        let names: Vec<&Field> = filled(first).iter().filter(|name| !is_unit(name)).collect();
        // "From Natal to Caicó" is a title.
        let is_sentence = is_spaced && body.last().is_some_and(|row| row.len() < names.len());
        let is_data = |name: &&Field| is_number(name) || name.starts_with('{');
        if names.len() > MOST_COLUMNS || is_sentence || names.iter().any(is_data) {
            return None;
        }
        // pandas prints no heading over its index, and R writes none.
        let has_index =
            body.iter().all(|row| filled(row).len() == names.len() + 1 && is_digits(&row[0]))
                && body.windows(2).all(|two| two[0][0] != two[1][0])
                && (table.line(0).starts_with(' ') || names.len() > 2);
        let headings = headings(names.iter().map(|name| &***name));
        Some(Self { names, headings, body, unnamed: usize::from(has_index && !body.is_empty()) })
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &'r Field<'a>> {
        self.body.iter().filter_map(move |row| row.get(self.unnamed + column))
    }

    fn is_numeric(&self, column: usize) -> bool {
        self.values(column).take(3).any(|value| is_number(value))
    }

    /// The column that is named as a cost, else the only one of numbers that could be one.
    fn cost(&self, others: &[usize]) -> Option<usize> {
        let rank = |column: usize, list| rank(&self.headings[column], list);
        let is_cost = |&&column: &&usize| {
            self.headings[column] != ["label"] || self.values(column).all(|value| is_number(value))
        };
        let named = others
            .iter()
            .filter(is_cost)
            .filter_map(|&c| Some((!self.is_numeric(c), rank(c, COST)?, c)));
        let could_be = |&&c: &&usize| {
            !self.headings[c].is_empty() && rank(c, OTHER).is_none() && self.is_numeric(c)
        };
        let unnamed: Vec<usize> = others.iter().filter(could_be).copied().collect();
        named
            .min()
            .map(|(.., column)| column)
            .or(unnamed.first().copied().filter(|_| unnamed.len() == 1))
    }

    /// `u v`, `start end` and `n1 n2` are as good an edge as any, where the nodes look like that.
    fn is_an_edge(&self, ends: [usize; 2]) -> bool {
        let stem = |name: &'r Field| name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_letter = |name: &Field| Style::of(name) == Style::Letter;
        let mut nodes = ends.into_iter().flat_map(|column| self.values(column));
        nodes.any(|node| {
            ends.iter()
                .map(|&end| self.names[end])
                .any(|name| stem(node) == stem(name) || is_letter(node) && is_letter(name))
        })
    }

    /// Whether there are names down the side too, as in a matrix.
    fn labels_a_matrix(&self) -> bool {
        let side: Vec<&Field> = self.body.iter().take(2).filter_map(|row| row.first()).collect();
        let has_corner = self.names[0].is_empty() && !side.iter().all(|name| is_digits(name));
        has_corner || self.names.len() > 2 && self.names.windows(2).take(2).any(|two| two == side)
    }
}

impl Columns {
    /// The columns that the first row names, if it is a header.
    pub fn named_by(table: &Table, rows: &[Row]) -> Option<Self> {
        let header = Header::of(table, rows)?;
        let named = named_ends(&header.headings);
        let (from, to) =
            named.or_else(|| paired_ends(&header.headings).filter(|_| rows.len() > 1))?;
        let others: Vec<usize> =
            (0..header.names.len()).filter(|c| ![from, to].contains(c)).collect();
        let cost = header.cost(&others);
        // A word above numbers settles it, and so do the keys of a program's records.
        let is_named =
            |cost: usize| named.is_some() || rank(&header.headings[cost], COST).is_some();
        let is_certain = cost.is_some_and(|cost| header.is_numeric(cost) && is_named(cost))
            || named.is_some() && table.is_code();
        let is_square = header.names.len() == header.body.len()
            && shape::has_clear_diagonal(header.body)
            && named.is_none();
        if header.labels_a_matrix() || is_square || !is_certain && header.is_an_edge([from, to]) {
            return None;
        }
        let kind =
            others.into_iter().find(|&column| rank(&header.headings[column], KIND).is_some());
        let unnamed = header.unnamed;
        Some(Self {
            from: unnamed + from,
            to: unnamed + to,
            cost: cost.map(|column| unnamed + column),
            kind: kind.map(|column| unnamed + column),
            named: Some(unnamed + rows[0].len()),
            unnamed,
        })
    }

    /// Says which of the header's columns are used.
    pub fn remark(&self, header: &Row) -> Remark {
        let name =
            |column: usize| shortened(header.get(column - self.unnamed).map_or("", |name| name));
        Remark::Columns { from: name(self.from), to: name(self.to), cost: self.cost.map(name) }
    }
}
