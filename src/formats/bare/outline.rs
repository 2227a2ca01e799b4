//! The outline of a table that has no header: its rectangle of fields, and what is true of them.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::formats::common::chart::{letter_of, symbol_of};
use crate::formats::common::lines::{SAMPLE, mostly};
use crate::formats::common::margins::{Margins, Placed, Style, numbers};
use crate::formats::common::number::{entry, is_entry, is_no_edge, is_number, number};
use crate::formats::common::split::Separator;
use crate::formats::common::symbols::is_ink;
use crate::formats::common::table::{Row, sample};

pub struct Outline<'r, 't> {
    pub margins: Margins<'t>,
    pub body: &'r [Row<'t>],
    pub width: usize,
    /// Nearly all fields could be entries of a matrix.
    pub is_numeric: bool,
    /// It is numeric, with as many rows as columns.
    pub is_square: bool,
    /// No node of a matrix with these rows would have an edge to itself.
    pub has_clear_diagonal: bool,
    /// It is a square with a clear diagonal.
    pub is_hollow: bool,
    /// It is a symmetric square.
    pub is_mirrored: bool,
    /// It has only 0s and 1s.
    pub is_binary: bool,
    /// It has only the symbols of a maze, and at most two marks.
    pub has_cells: bool,
    /// It has two numbers alone, or mostly the symbols of a maze, so a legend could explain it.
    pub is_nearly_cells: bool,
    /// It has a number besides 0, 1 and a 2.
    pub has_digit_marks: bool,
    pub has_blanks: bool,
    /// It has `inf`, `#` or `X`, which among costs are walls.
    pub has_walls: bool,
    /// Its numbers are all above 0, and too many to be a wall and a floor.
    pub are_costs: bool,
    /// Its first two columns are whole numbers.
    pub has_node_numbers: bool,
    /// Its rows make edges with no loop, no repeat and no cost of 0.
    pub is_tidy: bool,
    has_numbers: bool,
    letters: usize,
    ones: usize,
}

/// Whether a field could be a cell of a map or an entry of a matrix.
fn is_cell(field: &str) -> bool {
    field.chars().nth(1).is_none() || is_entry(field)
}

fn has_cells(row: &Row) -> bool {
    row.fields().take(SAMPLE).filter(|field| is_cell(field)).count() * 2 > row.len().min(SAMPLE)
        || row.len() == 0
}

/// The width that accounts for the most fields.
fn usual_width(rows: &[Row]) -> usize {
    let has_any = sample(rows).iter().any(has_cells);
    let mut fields: FxHashMap<usize, usize> = FxHashMap::default();
    for row in sample(rows).iter().filter(|row| has_cells(row) || !has_any) {
        *fields.entry(row.len()).or_default() += row.len();
    }
    let usual = fields.into_iter().max_by_key(|&(width, fields)| (fields, width));
    let usual = usual.map_or(0, |(width, _)| width);
    // Where blanks are entries, rows end early.
    let longest = sample(rows).iter().filter(|row| has_cells(row)).map(|row| row.len()).max();
    let full = sample(rows).iter().rev().find(|row| has_cells(row)).map_or(0, |row| row.width());
    let is_ragged = longest > Some(usual) || rows.iter().take(SAMPLE).any(|row| row.len() < usual);
    let is_even = mostly(sample(rows), |row| row.width() == full);
    match longest {
        _ if is_even && full == rows.len() && is_ragged => full,
        Some(longest) if is_even && longest <= full => longest,
        _ => usual,
    }
}

impl<'r, 't> Outline<'r, 't> {
    /// `rows` must not be empty.
    pub fn of(rows: &'r [Row<'t>]) -> Self {
        let width = usual_width(rows);
        let is_body = |index: usize| {
            let row = rows[index];
            let is_wide = row.len() == width || row.len() < width && row.width() >= width;
            let is_padded_count = index == 0 && row.len() < width.min(3) && is_size(rows, width);
            // A row with one stray word is a row to correct, and a row of letters heads the columns.
            let words = row.fields().take(SAMPLE).filter(|field| !is_cell(field)).count();
            let is_heading = index + 1 < rows.len()
                && row.len() > 2
                && row.fields().all(|field| Style::of(field) == Style::Letter)
                && row.fields().collect::<FxHashSet<_>>().len() == row.len()
                && rows[index + 1].fields().all(is_number);
            let is_cut_off = row.len() > 1
                && words == 0
                && numbers(row.place()).is_empty()
                && row.fields().any(is_number);
            (is_wide || is_cut_off)
                && !is_padded_count
                && !is_heading
                && (words == 0 || words == 1 && row.len() > 3)
        };
        let (mut margins, mut body) = Margins::around(rows, is_body);
        // A size may be as wide as the maze below it, and so may the line of its ends.
        if margins.counts().is_empty() && width == 2 && is_size(body, 2) && is_maze(&body[1..]) {
            margins.above.push(body[0].place());
            body = &body[1..];
        }
        if let [height @ (1..), stated] = margins.counts()[..]
            && stated == width
            && let Some((maze, extra)) = body.split_at_checked(height)
            && extra.iter().take(3).map(|row| numbers(row.place()).len()).sum::<usize>() == 4
        {
            if is_maze(maze) {
                margins.below.splice(..0, extra.iter().map(|row| row.place()));
                body = maze;
            } else if is_maze(&body[extra.len()..]) {
                margins.above.extend(body[..extra.len()].iter().map(|row| row.place()));
                body = &body[extra.len()..];
            }
        }
        Self::of_body(margins, body, width)
    }

    fn of_body(margins: Margins<'t>, body: &'r [Row<'t>], width: usize) -> Self {
        let rows = sample(body);
        let mut census: FxHashMap<Cow<str>, usize> = FxHashMap::default();
        for row in rows {
            let columns = 0..row.width().min(width).max(row.len()).min(SAMPLE * 100);
            columns.for_each(|column| *census.entry(symbol_of(row.get(column))).or_default() += 1);
        }
        let count = |test: &dyn Fn(&str) -> bool| -> usize {
            census.iter().filter(|(symbol, _)| test(symbol)).map(|(_, count)| count).sum()
        };
        let total = count(&|_| true);
        let is_usual = |symbol: &str| {
            let letter = letter_of(symbol);
            symbol == "inf" || is_ink(letter) || "01 -XO".contains(letter)
        };
        let marks = count(&|symbol| !is_usual(symbol));
        let kinds = census.keys().filter(|symbol| !is_usual(symbol)).count();
        let words = count(&|symbol| symbol != " " && !is_entry(symbol));
        let is_numeric = words * 8 <= total;
        let is_square = is_numeric && width == body.len();
        let has_clear_diagonal = is_numeric
            && (has_clear_diagonal(rows.iter().map(|row| (*row, 0))) || has_huge_diagonal(rows));
        let is_mirrored = is_square && is_symmetric(rows);
        let is_drawn = count(&|symbol| is_ink(letter_of(symbol))) > 0;
        let is_short = census.keys().all(|symbol| is_cell(symbol));
        let has_cells = is_short && marks == kinds && marks <= 2 && total - marks >= marks.max(1);
        let is_mostly_usual = (total - marks) * 4 >= total * 3 && !is_mirrored;
        let is_two_numbers = is_numeric && census.len() == 2;
        let is_positive = |symbol: &str| number(symbol).is_some_and(|value| value > 0.0);
        let is_index = |field: &str| number(field).is_some_and(|n| n >= 0.0 && n.fract() == 0.0);
        Self {
            is_numeric,
            is_square,
            has_clear_diagonal,
            is_hollow: is_square && has_clear_diagonal && width > 1,
            is_mirrored,
            is_binary: count(&|symbol| symbol == "0" || symbol == "1") == total,
            has_cells,
            is_nearly_cells: is_short && is_drawn
                || (is_mostly_usual || is_two_numbers)
                    && (width > 3 || width == 3 && body.len() > 2),
            has_digit_marks: count(&|symbol| {
                is_number(symbol) && !is_usual(symbol) && symbol != "2"
            }) > 0,
            has_blanks: count(&|symbol| [" ", "-", "inf"].contains(&symbol)) > 0,
            has_walls: count(&|symbol| ["inf", "#", "X"].contains(&symbol)) > 0,
            are_costs: count(&|symbol| is_number(symbol) && !is_positive(symbol)) == 0
                && (!is_two_numbers || count(&|symbol| symbol == "inf") > 0)
                && count(&|symbol| !is_entry(symbol) && !is_usual(symbol)) <= 2
                && count(&is_positive) * 2 > total,
            has_node_numbers: rows.iter().all(|row| is_index(row.get(0)) && is_index(row.get(1))),
            is_tidy: width <= 3 && is_tidy_edge_list(rows),
            has_numbers: count(&is_number) > 0,
            letters: count(&|symbol| !is_usual(symbol) && letter_of(symbol).is_alphabetic()),
            ones: count(&|symbol| symbol == "1"),
            margins,
            body,
            width,
        }
    }

    /// Whether it is a maze whose letters are cells or ends, and no nodes' labels.
    pub fn is_marked_maze(&self) -> bool {
        if self.has_cells && self.width > 3 && !self.has_numbers {
            return true;
        }
        let has_labels_above = self.margins.above.last().is_some_and(|line| {
            let first = self.body[0].get(0);
            let mut words = self.body[0].separator().split(line).into_iter();
            first.starts_with(char::is_alphabetic) && words.any(|word| word == first)
        });
        self.has_cells
            && self.letters > 0
            && self.body[0].fields().any(is_number)
            && !self.body.iter().all(|row| row.get(0).starts_with(char::is_alphabetic))
            && !has_labels_above
    }

    /// Whether the count on top is of a matrix's nodes, alone or with its edges.
    pub fn counts_nodes(&self) -> bool {
        (self.is_hollow || self.is_mirrored)
            && match self.margins.counts()[..] {
                [nodes] => nodes == self.width,
                [nodes, edges] => nodes == self.width && edges != nodes,
                _ => false,
            }
    }

    /// Whether the numbers beside a square are a maze's size and ends, and not its nodes and edges.
    pub fn states_size(&self) -> bool {
        let has_ends = self.margins.below.iter().flat_map(|line| numbers(line)).count() == 4;
        let is_size = self.margins.counts().starts_with(&[self.width; 2]);
        has_ends || is_size && self.ones != 2 * self.width
    }
}

/// Whether the first row gives the rows and the columns of those below.
fn is_size(rows: &[Row], width: usize) -> bool {
    let Some(first) = rows.first().filter(|row| row.separator() != Separator::Nothing) else {
        return false;
    };
    let is_height = |height: usize| height > 1 && (height + 1..=height + 3).contains(&rows.len());
    match numbers(first.place())[..] {
        [height] => is_height(height),
        [height, stated] => stated == width && is_height(height),
        _ => false,
    }
}

fn is_maze(rows: &[Row]) -> bool {
    let mut fields = sample(rows).iter().flat_map(|row| row.fields());
    fields.all(|field| field == "0" || field == "1" || field.starts_with(is_ink))
}

/// Whether a matrix would have no edge from a node to itself. Each row comes with the column at
/// which its entries begin.
pub fn has_clear_diagonal<'t>(rows: impl Iterator<Item = (Row<'t>, usize)>) -> bool {
    let is_clear = |field: &str| entry(field).is_some_and(is_no_edge) || letter_of(field) == 'X';
    let mut diagonal = rows.enumerate().map(|(index, (row, first))| (row, first + index));
    diagonal.all(|(row, column)| column < row.width() && is_clear(row.get(column)))
}

/// Whether the diagonal holds the one huge number that stands for "no edge".
fn has_huge_diagonal(rows: &[Row]) -> bool {
    let entries = rows.iter().flat_map(|row| row.fields()).filter_map(number);
    let largest = entries.fold(0.0, f64::max);
    let is_largest = |(index, row): (usize, &Row)| number(row.get(index)) == Some(largest);
    largest >= 99.0 && largest != 255.0 && rows.iter().enumerate().all(is_largest)
}

fn is_symmetric(rows: &[Row]) -> bool {
    let at = |a: usize, b: usize| entry(rows[a].get(b));
    (0..rows.len()).all(|a| (0..a).all(|b| at(a, b) == at(b, a)))
}

fn is_tidy_edge_list(rows: &[Row]) -> bool {
    let mut seen = FxHashSet::default();
    let is_name = |name: &str| {
        name.starts_with(char::is_alphanumeric)
            && entry(name).is_none_or(|value| value.fract() == 0.0)
    };
    rows.iter().all(|row| {
        let (from, to) = (row.get(0), row.get(1));
        row.len() == rows[0].len()
            && is_name(from)
            && is_name(to)
            && from != to
            && seen.insert((from, to))
            && row.fields().skip(2).all(|cost| number(cost).is_some_and(|cost| cost != 0.0))
    })
}
