//! Edge lists under a header, which says what each column holds.

use rustc_hash::FxHashSet;

use super::edges::cost_text;
use super::outline::has_clear_diagonal;
use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::cost::Cost;
use crate::formats::common::headings::{
    COST, KIND, MOST_COLUMNS, OTHER, headings, named_ends, paired_ends, rank,
};
use crate::formats::common::lines::{is_comment, uncommented};
use crate::formats::common::margins::{Likeness, MARGIN, Margins, Placed, Style};
use crate::formats::common::number::{is_digits, is_entry, is_number};
use crate::formats::common::source::{Source, shortened};
use crate::formats::common::split::{Separator, is_attributes};
use crate::formats::common::table::{Row, sample};
use crate::formats::{Format, ReadError, Reading, Remark, Wanted};
use crate::world::{Limit, fold};

/// Which column holds what.
pub struct Columns {
    /// The row of the header.
    pub header: usize,
    from: usize,
    to: usize,
    cost: Option<usize>,
    /// Gephi's `Type`, which says whether the edge is directed.
    kind: Option<usize>,
    /// The heading of each column. pandas and R give their index none.
    names: Vec<String>,
}

/// A row that may be a header, with the first rows below it.
struct Header<'r, 't> {
    names: Vec<&'t str>,
    headings: Vec<Vec<String>>,
    body: &'r [Row<'t>],
    separator: Separator,
}

impl<'r, 't> Header<'r, 't> {
    fn of(row: Row<'t>, body: &'r [Row<'t>]) -> Option<Self> {
        let separator = row.separator();
        let is_unit = |name: &&str| separator == Separator::Space && name.starts_with('(');
        let names = row.fields().take(MOST_COLUMNS + 1).filter(|name| !is_unit(name));
        let mut names: Vec<&str> = names.collect();
        // "From Natal to Caicó" is a title.
        let is_sentence = separator == Separator::Space
            && body.get(body.len() / 2).is_some_and(|row| row.len() < names.len());
        let is_data = |name: &&str| is_number(name) || name.starts_with('{');
        if !(2..=MOST_COLUMNS).contains(&names.len()) || is_sentence || names.iter().any(is_data) {
            return None;
        }
        let has_index = !body.is_empty()
            && body.iter().all(|row| row.len() == names.len() + 1 && is_digits(row.get(0)))
            && body.windows(2).all(|two| two[0].get(0) != two[1].get(0))
            && (row.place().starts_with(' ') || names.len() > 2);
        names.splice(..0, has_index.then_some(""));
        Some(Self { headings: headings(names.iter().copied()), names, body, separator })
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &'t str> {
        self.body.iter().map(move |row| row.get(column))
    }

    fn is_numeric(&self, column: usize) -> bool {
        let mut values = self.values(column).filter(|value| !value.is_empty()).take(3);
        values.any(|value| Cost::parse(value).is_some())
    }

    /// The column that is named as a cost, else the only one of numbers that could be one.
    fn cost(&self, others: &[usize]) -> Option<usize> {
        let rank = |column: usize, list| rank(&self.headings[column], list);
        let is_cost = |&&column: &&usize| {
            self.headings[column] != ["label"] || self.values(column).all(is_number)
        };
        let named = others.iter().filter(is_cost);
        let named = named.filter_map(|&c| Some((!self.is_numeric(c), rank(c, COST)?, c))).min();
        let could_be = |&&c: &&usize| {
            !self.headings[c].is_empty() && rank(c, OTHER).is_none() && self.is_numeric(c)
        };
        let unnamed: Vec<usize> = others.iter().filter(could_be).copied().collect();
        named.map(|(.., column)| column).or(unnamed.first().copied().filter(|_| unnamed.len() == 1))
    }

    /// Whatever its words, a row of them above two columns of names and one of numbers is a header.
    fn ends_by_shape(&self) -> Option<(usize, usize)> {
        let is_names = |column: usize| {
            self.values(column).next().is_some_and(|value| !is_entry(value))
                && !self.values(0).chain(self.values(1)).any(|value| value == self.names[column])
        };
        let is_words = self.names.iter().all(|name| Style::of(name).is_word());
        let is_cost = |column| Cost::parse(self.body[0].get(column)).is_some();
        let is_as_wide = self.body[0].width() == self.names.len();
        let has_costs = (2..self.names.len()).any(is_cost);
        // Of several columns of names, the ends are those that have names in common.
        let are_ends = |&to: &usize| {
            let starts: FxHashSet<&str> = self.values(to - 1).collect();
            is_names(to - 1) && is_names(to) && self.values(to).any(|name| starts.contains(name))
        };
        (is_words && is_as_wide && has_costs && is_names(0) && is_names(1))
            .then(|| (1..self.names.len()).find(are_ends).map_or((0, 1), |to| (to - 1, to)))
    }

    /// `u v`, `start end` and `n1 n2` are as good an edge as any, where the nodes look like that.
    fn is_an_edge(&self, ends: [usize; 2]) -> bool {
        let stem = |name: &'t str| name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_letter = |name: &str| Style::of(name) == Style::Letter;
        let is_like = |node: &'t str| {
            let mut names = ends.iter().map(|&end| self.names[end]);
            names.any(|name| stem(node) == stem(name) || is_letter(node) && is_letter(name))
        };
        ends.into_iter().flat_map(|column| self.values(column)).any(is_like)
    }

    /// Whether there are names down the side too, as in a matrix.
    fn labels_a_matrix(&self) -> bool {
        let side: Vec<&str> = self.values(0).take(2).collect();
        let has_corner = self.names[0].is_empty() && !side.iter().all(|name| is_digits(name));
        has_corner || self.names.len() > 2 && self.names.windows(2).take(2).any(|two| two == side)
    }

    fn columns(&self, header: usize) -> Option<Columns> {
        let named = named_ends(&self.headings);
        let has_body = !self.body.is_empty();
        let by_shape = || (!self.separator.is_spaces()).then(|| self.ends_by_shape())?;
        let (from, to) =
            named.or_else(|| has_body.then(|| paired_ends(&self.headings).or_else(by_shape))?)?;
        let others: Vec<usize> =
            (0..self.names.len()).filter(|c| ![from, to].contains(c)).collect();
        let cost = self.cost(&others);
        // A word above numbers settles it, and so do the keys of a program's records.
        let is_named = |cost: usize| named.is_some() || rank(&self.headings[cost], COST).is_some();
        let is_certain = cost.is_some_and(|cost| self.is_numeric(cost) && is_named(cost))
            || named.is_some() && self.separator == Separator::Code;
        let is_square = named.is_none()
            && self.names.len() == self.body.len()
            && has_clear_diagonal(self.body.iter().map(|&row| (row, 0)));
        if self.labels_a_matrix() || is_square || !is_certain && self.is_an_edge([from, to]) {
            return None;
        }
        let is_kind = |&column: &usize| {
            let words = &self.headings[column];
            rank(words, KIND).or(rank(&[words.concat()], KIND)).is_some()
                && self.values(column).any(|value| way_named(value).is_some())
        };
        let names = self.names.iter().map(|name| shortened(name)).collect();
        Some(Columns { header, from, to, cost, kind: others.into_iter().find(is_kind), names })
    }
}

impl Columns {
    /// The columns that a header names, if one stands under any titles.
    pub fn find(rows: &[Row]) -> Option<Self> {
        let rows = sample(rows);
        for (index, &row) in rows.iter().enumerate().take(MARGIN) {
            let body = &rows[index + 1..];
            if let Some(columns) = Header::of(row, body).and_then(|header| header.columns(index)) {
                return Some(columns);
            }
            // No header comes after the data has begun.
            let is_shared = |name| body.iter().any(|row| row.fields().take(2).any(|n| n == name));
            let is_as_wide = body.first().is_some_and(|next| next.len() == row.len());
            if row.len() > 1 && is_as_wide && row.fields().take(2).any(is_shared) {
                break;
            }
        }
        None
    }

    pub fn read(&self, source: &Source, rows: &[Row]) -> Result<Reading, ReadError> {
        self.read_into(Builder::new(source, Format::Edges), rows, Way::Unsaid)
    }

    /// Adds to the nodes that `builder` has. Edges run this `way` unless their row says otherwise.
    pub fn read_into<'s>(
        &self,
        mut builder: Builder<'s>,
        rows: &[Row<'s>],
        way: Way,
    ) -> Result<Reading, ReadError> {
        let (source, header, body) = (builder.source, rows[self.header], &rows[self.header + 1..]);
        let is_closing = |&index: &usize| {
            let names = |row: Row<'s>| {
                [self.from, self.to].map(|at| row.get(at)).into_iter().filter(is_name).collect()
            };
            let likeness = || Likeness::of(body, index, names);
            !self.is_edge(body[index]) && header.separator() != Separator::Code && {
                let likeness = likeness();
                likeness.has_word && !likeness.shares || names(body[index]).is_empty()
            }
        };
        let closing = (1..body.len()).rev().take(MARGIN).take_while(is_closing).count();
        let (margins, _) = Margins::outside(rows, self.header, rows.len() - closing);
        Limit::Edges.check(body.len() - closing)?;
        margins.remark(source);
        self.remark(source, body);
        if header.separator() == Separator::Mark(b';') {
            builder.costs.expect_decimal_commas();
        }
        for &row in &body[..body.len() - closing] {
            builder.place = row.place();
            let ends = [row.get(self.from), row.get(self.to)];
            let is_remark = is_comment(row.place())
                && (!self.is_edge(row) || is_comment(ends[0]) && !source.may_interpret());
            // Files that were joined end to end have the header again.
            if is_remark || row.place() == header.place() {
                continue;
            }
            if ends.contains(&"") && row.width() > 1 {
                return Err(builder.error(Wanted::Ends));
            } else if ends.contains(&"")
                || row.len() > self.names.len().max(3) && !self.has_note(row)
            {
                return Err(builder.error(Wanted::Edge));
            }
            let cost = cost_text(self.cost_field(row)).map_err(|fault| builder.error(fault))?;
            let kind = self.kind.and_then(|column| way_named(row.get(column)));
            builder.link(ends, cost, kind.unwrap_or(way))?;
        }
        builder.finish()
    }

    /// Under a header of two columns, a third is the cost.
    fn cost_field<'t>(&self, row: Row<'t>) -> &'t str {
        let column = self.cost.or((self.names.len() == 2).then_some(2));
        column.map_or("", |column| uncommented(row.get(column)))
    }

    /// Whether the fields past the header's are part of a comment after the cost.
    fn has_note(&self, row: Row) -> bool {
        self.cost.is_some_and(|column| self.cost_field(row) != row.get(column))
    }

    fn is_edge(&self, row: Row) -> bool {
        let cost = self.cost_field(row);
        [self.from, self.to].iter().all(|&column| is_name(&row.get(column)))
            && (cost.is_empty() || is_attributes(cost) || Cost::parse(cost).is_some())
    }

    /// Says which columns are used, and which of those that hold anything are not.
    fn remark(&self, source: &Source, body: &[Row]) {
        let name = |column: usize| self.names[column].clone();
        let (from, to, cost) = (name(self.from), name(self.to), self.cost.map(name));
        source.remark(Remark::Columns { from, to, cost });
        let used = [Some(self.from), Some(self.to), self.cost, self.kind];
        let is_skipped = |&column: &usize| {
            !used.contains(&Some(column))
                && !self.names[column].is_empty()
                && body.iter().any(|row| !row.get(column).is_empty())
        };
        let skipped: Vec<String> = (0..self.names.len()).filter(is_skipped).map(name).collect();
        if !skipped.is_empty() {
            source.remark(Remark::ColumnsSkipped(skipped));
        }
    }
}

/// Whether a field could name a node. A row of totals may have a dash for a blank.
fn is_name(field: &&str) -> bool {
    !field.trim_matches(['-', '–', '—']).is_empty()
}

fn way_named(kind: &str) -> Option<Way> {
    match fold(kind).as_str() {
        "directed" | "true" | "yes" | "one-way" | "oneway" | "dirigido" | "dirigida"
        | "direcionado" | "direcionada" | "有向" => Some(Way::One),
        "undirected" | "mutual" | "false" | "no" | "two-way" | "both" | "无向" => Some(Way::Both),
        _ => None,
    }
}
