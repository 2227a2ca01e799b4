//! What a table with no header is, judging by its shape and its values.

use rustc_hash::FxHashSet;

use super::{Count, Field, Row, Table, filled};
use crate::formats::chart::{Chart, symbol};
use crate::formats::number::{entry, is_number, number};
use crate::formats::prose::{Style, mostly};
use crate::formats::source::Source;
use crate::formats::{Fault, Format, ReadError};

/// The outline of a table.
struct Shape {
    /// The fields in each row.
    widths: Vec<usize>,
    widest: usize,
    /// Whether nearly all fields could be entries of a matrix.
    is_numeric: bool,
    /// Whether it is numeric, with as many rows as columns.
    is_square: bool,
    /// Whether it is a square with no edge on its diagonal.
    is_hollow: bool,
    /// Whether it is a square that is symmetric.
    is_mirrored: bool,
}

impl Shape {
    fn of(table: &Table, rows: &[Row]) -> Self {
        let widths: Vec<usize> = rows.iter().map(|row| filled(row).len()).collect();
        let widest = widths.iter().copied().max().unwrap_or(0);
        let words = rows.iter().flatten().filter(|field| entry(field).is_none()).count();
        let is_numeric = words * 8 <= widths.iter().sum();
        let is_full = |row: &Row| row.len() == table.len() || filled(row).len() == table.len();
        let is_square = is_numeric && widest <= table.len() && mostly(rows, is_full);
        let is_hollow = is_square && has_clear_diagonal(rows);
        let is_mirrored = is_square && is_symmetric(rows);
        Self { widths, widest, is_numeric, is_square, is_hollow, is_mirrored }
    }
}

/// The format of a table whose first rows are `rows`: the first rule that fits decides. A grid may
/// yet turn out to be a matrix: see [`prefers_matrix`].
pub(super) fn decide(
    source: &Source,
    table: &Table,
    rows: &[Row],
    count: &Count,
) -> Result<Format, ReadError> {
    if let Some(format) = source.options.format {
        return Ok(format);
    }
    let Shape { widths, widest, is_numeric, is_square, is_hollow, is_mirrored } =
        Shape::of(table, rows);
    let either = |one, other| Err(Fault::Ambiguous([one, other]).into());

    // `0 1` above `1 2` is a path far more often than it is a grid with a goal.
    let is_edge_list = widest <= 3 && is_tidy_edge_list(rows) && !has_marks(rows);
    let is_binary = symbols(rows).all(|symbol| matches!(symbol, Some('0' | '1')));
    if is_edge_list && (!is_binary || widths == [2]) && (!is_hollow || has_cells(rows)) {
        return Ok(Format::Edges);
    }
    if has_cells(rows) && !(is_hollow && has_blanks(rows)) {
        return Ok(Format::Grid);
    }
    if is_hollow && table.len() > 1 {
        return if is_edge_list && !is_mirrored {
            either(Format::Edges, Format::Matrix)
        } else {
            Ok(Format::Matrix)
        };
    }
    if count.announces_edges(table.len()) && widest <= 3 {
        return Ok(Format::Edges);
    }
    if is_listing(source, rows) {
        // `0 1 2` is two neighbours, or an edge that costs 2.
        let could_be_edges = is_numeric && widths.iter().all(|width| (2..=3).contains(width));
        return if could_be_edges {
            either(Format::Edges, Format::Adjacency)
        } else {
            Ok(Format::Adjacency)
        };
    }
    if is_nearly_a_grid(rows) && !is_mirrored && (widest > 3 || rows.len() > 2) {
        return Ok(Format::Grid);
    }
    let is_index = |field: &Field| number(field).is_some_and(|n| n >= 0.0 && n.fract() == 0.0);
    let could_name_nodes = rows.iter().flat_map(|row| row.iter().take(2)).all(is_index);
    // A matrix that was cut off is still a matrix, whose reader says what is missing.
    let is_wide = is_numeric && mostly(&widths, |&width| width > 3);
    match widest {
        0 | 1 => Err(source.error(table.line(0), Fault::Unknown)),
        2 | 3 if is_square && !could_name_nodes => Ok(Format::Matrix),
        2 | 3 if is_mirrored && count.numbers == [widest] => Ok(Format::Matrix),
        3 if is_mirrored => either(Format::Edges, Format::Matrix),
        4.. if is_wide && (is_square || has_clear_diagonal(rows)) => Ok(Format::Matrix),
        _ => Ok(Format::Edges),
    }
}

/// Whether a chart is meant as a matrix. Fails if it could as well be a maze.
pub(in crate::formats) fn prefers_matrix(
    source: &Source,
    chart: &Chart,
    count: &[usize],
) -> Result<bool, Fault> {
    let options = source.options;
    if options.format.is_some() || options.one_is_floor || !chart.could_be_matrix() {
        return Ok(false);
    }
    let side = chart.rows.len();
    let ones: usize = chart.rows.iter().map(|row| row.1.matches('1').count()).sum();
    match *count {
        _ if options.directed.is_some() => Ok(true),
        [nodes] if nodes == side => Ok(true),
        [nodes, edges] if nodes == side && edges != side => Ok(true),
        // The numbers are rows and columns, unless they are also its nodes and edges.
        [_, _] if ones != 2 * side => Ok(false),
        _ => Err(Fault::Ambiguous([Format::Grid, Format::Matrix])),
    }
}

fn symbols<'r>(rows: &'r [Row]) -> impl Iterator<Item = Option<char>> + Clone + 'r {
    rows.iter().flat_map(|row| filled(row)).map(|field| symbol(field))
}

fn has_blanks(rows: &[Row]) -> bool {
    symbols(rows).any(|symbol| matches!(symbol, Some(' ' | '-' | '∞')))
        || rows.iter().any(|row| filled(row).len() < rows.len())
}

/// Whether the fields are 0s and 1s but for a start and a goal.
fn has_marks(rows: &[Row]) -> bool {
    let letters = symbols(rows).flatten().filter(|symbol| symbol.is_alphabetic()).count();
    letters > 0 && has_cells(rows) && symbols(rows).count() >= 2 * letters
}

/// Whether the rows are a grid with a start or a goal, whose letters are then no labels.
pub(super) fn is_marked_grid(rows: &[Row]) -> bool {
    let is_mark = |symbol: char| "SGEFAB".contains(symbol.to_ascii_uppercase());
    has_marks(rows)
        && symbols(rows).flatten().filter(|symbol| symbol.is_alphabetic()).all(is_mark)
        && symbols(&rows[..1]).flatten().any(|symbol| symbol.is_ascii_digit())
        && rows.iter().all(|row| row.len() == rows[0].len())
}

/// Whether the fields are the cells of a grid: 0s, 1s and symbols, a single 2, and two marks.
pub(super) fn has_cells(rows: &[Row]) -> bool {
    let count =
        |test: fn(char) -> bool| symbols(rows).flatten().filter(|&symbol| test(symbol)).count();
    let marks = count(|c| c.is_alphabetic() && !"XxOo".contains(c));
    symbols(rows).all(|symbol| symbol.is_some())
        && count(|c| ('3'..='9').contains(&c)) == 0
        && count(|c| c == '2') <= 1
        && marks <= 2
        && count(|c| !c.is_alphabetic() || "XxOo".contains(c)) >= marks.max(1)
}

/// Whether it is a grid with a stray entry, which is then the thing to report.
fn is_nearly_a_grid(rows: &[Row]) -> bool {
    let cells = symbols(rows)
        .filter(|symbol| matches!(symbol, Some('0' | '1' | '#' | '.' | ' ' | 'S' | 'G')))
        .count();
    let is_drawn = symbols(rows).all(|symbol| symbol.is_some())
        && symbols(rows).any(|s| matches!(s, Some('#' | '.')));
    is_drawn
        || cells * 4 > symbols(rows).count() * 3
            && !(has_clear_diagonal(rows) && cells + 2 < symbols(rows).count())
}

/// Whether a matrix with these first rows would have no edge from a node to itself.
pub(super) fn has_clear_diagonal<'a>(rows: &[impl AsRef<[Field<'a>]>]) -> bool {
    let is_clear =
        |field: &Field| matches!(entry(field), Some(0.0 | -1.0)) || field.eq_ignore_ascii_case("x");
    rows.iter().enumerate().all(|(index, row)| row.as_ref().get(index).is_some_and(is_clear))
}

fn is_symmetric(rows: &[Row]) -> bool {
    let at = |a: usize, b: usize| rows[a].get(b).and_then(|field| entry(field));
    (0..rows.len()).all(|a| (0..a).all(|b| at(a, b) == at(b, a)))
}

/// Whether the rows make edges with no loop, no repeat and no cost of 0.
fn is_tidy_edge_list(rows: &[Row]) -> bool {
    let mut seen = FxHashSet::default();
    let is_name = |name: &Field| {
        name.starts_with(char::is_alphanumeric)
            && (entry(name).is_none() || number(name).is_some_and(|n| n.fract() == 0.0))
    };
    rows.iter().all(|row| match filled(row) {
        [from, to, cost @ ..] if filled(row).len() == filled(&rows[0]).len() => {
            is_name(from)
                && is_name(to)
                && from != to
                && seen.insert((from, to))
                && cost.iter().all(|cost| number(cost).is_some_and(|cost| cost != 0.0))
        }
        _ => false,
    })
}

/// Whether each row is a node followed by its neighbours, as networkx writes them.
pub(super) fn is_listing(source: &Source, rows: &[Row]) -> bool {
    let rows: Vec<&[Field]> =
        rows.iter().map(|row| filled(row)).filter(|row| !row.is_empty()).collect();
    let heads: FxHashSet<&Field> = rows.iter().map(|row| &row[0]).collect();
    let fields = || rows.iter().flat_map(|row| row.iter());
    let later = || rows.iter().flat_map(|row| row.iter().skip(2));
    if heads.len() < rows.len() || fields().any(|field| field.starts_with('{')) {
        return false;
    }
    if source.text.lines().take(3).any(|line| line.starts_with("# GMT ")) {
        return true;
    }
    if later().next().is_none() {
        return false;
    }
    let is_closed = fields().all(|name| heads.contains(name));
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
    if fields().any(|field| is_number(field)) {
        let is_long = rows.len() >= 100 && rows.iter().filter(|row| row.len() > 3).count() > 10;
        return (is_closed || is_long) && is_ragged;
    }
    let is_lettered = fields().all(|name| {
        Style::of(name) == Style::Letter
            && name.starts_with(char::is_uppercase) == rows[0][0].starts_with(char::is_uppercase)
    });
    is_closed
        || is_lettered && rows.len() > 1
        || later().filter(|name| heads.contains(name)).count() * 2 > later().count()
            && later().count() > 2
}
