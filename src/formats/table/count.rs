//! The numbers on top of a table: how many nodes and edges, or rows and columns.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::{Row, Table, filled, shape};
use crate::formats::builder::Builder;
use crate::formats::number::{is_number, whole};
use crate::formats::source::Source;
use crate::formats::{Fault, Format, ReadError, Remark};
use crate::world::Limit;

/// The numbers that were taken off the top.
#[derive(Default)]
pub(super) struct Count<'a> {
    pub numbers: Vec<usize>,
    lines: Vec<&'a str>,
}

/// The nodes that the rows of an edge list name.
#[derive(Default)]
struct Names {
    distinct: usize,
    /// The lowest and the highest, if all are numbers.
    range: Option<(usize, usize)>,
}

/// The items, each once, as far as one more than a graph may have nodes.
fn distinct<T: Hash + Eq>(mut items: impl Iterator<Item = T>) -> FxHashSet<T> {
    let mut set = FxHashSet::default();
    items.any(|item| set.insert(item) && Limit::Nodes.check(set.len()).is_err());
    set
}

impl Names {
    fn of(table: &Table, skipped: usize) -> Self {
        let names = || table.rows().skip(skipped).flat_map(|(_, row)| row.into_iter().take(2));
        let numbers = distinct(names().map(|name| whole(&name)));
        if numbers.contains(&None) {
            return Self { distinct: distinct(names()).len(), range: None };
        }
        let values = || numbers.iter().flatten().copied();
        Self { distinct: numbers.len(), range: values().min().zip(values().max()) }
    }

    /// Whether they can be among `count` nodes, numbered from 0 or from 1.
    fn are_numbered_within(&self, count: usize) -> bool {
        self.range
            .is_some_and(|(lowest, highest)| highest < count || (highest == count && lowest > 0))
    }

    fn fit(&self, count: usize) -> bool {
        self.distinct <= count
    }
}

impl<'a> Count<'a> {
    /// Takes the first row's numbers if they are a count, and says whether they were.
    pub fn take(&mut self, source: &Source, table: &Table<'a>, rows: &[Row]) -> bool {
        let Some((first, below)) = rows.split_first() else { return false };
        let numbers: Option<Vec<usize>> = filled(first).iter().map(|field| whole(field)).collect();
        let is_count = match (numbers.as_deref(), &self.numbers[..]) {
            _ if table.is_code() => false,
            (Some([_]), [_]) => true,
            (Some([count]), []) => {
                !below.is_empty() && (*count > 1 || !shape::is_listing(source, rows))
            }
            (Some(numbers @ [_, _, ..]), []) if numbers.len() <= 4 => {
                counts(source, table, numbers, below)
            }
            _ => false,
        };
        if is_count {
            self.numbers.extend(numbers.unwrap_or_default());
            self.lines.push(table.line(0));
        }
        is_count
    }

    /// Whether the numbers say that so many edges follow.
    pub fn announces_edges(&self, edges: usize) -> bool {
        self.numbers.get(1) == Some(&edges)
    }

    /// Checks that the numbers, if any, are the size of a grid.
    pub fn check_size(
        &self,
        source: &Source,
        (rows, columns): (usize, usize),
    ) -> Result<(), ReadError> {
        match self.numbers[..] {
            [] => Ok(()),
            [side] if side == rows => Ok(()),
            [a, b, ..] if (a, b) == (rows, columns) || (b, a) == (rows, columns) => Ok(()),
            _ => Err(source.error(self.lines[0], Fault::Size { rows, columns })),
        }
    }

    /// Checks the numbers against an edge list, and adds the nodes that they count, some of which
    /// may have no edge. Returns the start and the goal, which contests put on a last line.
    pub fn prepare(
        &self,
        source: &mut Source,
        table: &mut Table,
        builder: &mut Builder,
    ) -> Result<[Option<String>; 2], ReadError> {
        let mut ends = [None, None];
        let Some(&first) = self.numbers.first() else { return Ok(ends) };
        let (top, last) = (table.row(0), table.row(table.len() - 1));
        if self.announces_edges(table.len() - 1) {
            if top.len() == first && !top.iter().any(|name| is_number(name)) {
                top.iter().try_for_each(|name| builder.node(name).map(drop))?;
                table.drop_first();
            } else if filled(&last).len() < filled(&top).len() {
                ends = [0, 1].map(|column| last.get(column).map(|name| name.to_string()));
                table.truncate(table.len() - 1);
            }
        }
        Limit::Edges.check(table.len())?;
        let (names, edges) = (Names::of(table, 0), table.len());
        Limit::Nodes.check(names.distinct)?;
        let nodes = match self.numbers[..] {
            [nodes, stated, ..] | [stated, nodes] | [nodes, _, stated]
                if stated == edges && names.fit(nodes) =>
            {
                nodes
            }
            [nodes]
                if names.are_numbered_within(nodes)
                    && (nodes != edges || names.distinct == nodes) =>
            {
                nodes
            }
            [stated] if stated == edges || names.fit(stated) => return Ok(ends),
            _ => {
                return Err(
                    source.error(self.lines[0], Fault::Count { nodes: names.distinct, edges })
                );
            }
        };
        if let Some((lowest, highest)) = names.range.filter(|_| names.are_numbered_within(nodes)) {
            // Textbooks that put each count on its own line number from 0, and contests from 1.
            let first = usize::from(highest == nodes || (lowest > 0 && self.lines.len() == 1));
            builder
                .number_nodes(first, nodes)
                .map_err(|fault| source.error(self.lines[0], fault))?;
            source.remarks.extend((names.distinct < nodes).then_some(Remark::Numbered(first)));
        }
        Ok(ends)
    }
}

/// The height of a grid that has its size above it and a line or two of coordinates below.
pub(super) fn grid_above_coordinates(table: &Table, rows: &[Row]) -> Option<usize> {
    let [height, width] = filled(rows.first()?) else { return None };
    let (height, width) = (whole(height)?, whole(width).filter(|&width| width > 2)?);
    let (grid, below) = rows[1..].split_at_checked(height)?;
    let is_cell = |row: &Row| {
        row.len() != width && matches!(row.len(), 2 | 4) && row.iter().all(|n| whole(n).is_some())
    };
    let fits = rows.len() == table.len()
        && (1..=2).contains(&below.len())
        && below.iter().all(is_cell)
        && grid
            .iter()
            .all(|row| row.len() == width && row.iter().all(|cell| cell == "0" || cell == "1"));
    (fits && height > 1 && !table.is_code()).then_some(height)
}

/// Whether a first row of several numbers counts what is below it, rather than being part of it.
fn counts(source: &Source, table: &Table, numbers: &[usize], below: &[Row]) -> bool {
    let (first, second, rest) = (numbers[0], numbers[1], table.len() - 1);
    let Some(width) = below.last().map(|row| filled(row).len()) else { return false };
    let next_width = filled(&below[0]).len();
    let is_unlike = numbers.len() != next_width
        && below.iter().rev().skip(1).all(|row| filled(row).len() != numbers.len());
    let is_named = below.iter().all(|row| row.first().is_some_and(|name| !is_number(name)));
    if first < 2 {
        return false;
    }
    if numbers.len() > 2 {
        let is_matrix_market = numbers[..] == [first, first, rest];
        return (is_matrix_market || is_unlike && second == rest)
            && next_width <= 3
            && Names::of(table, 1).are_numbered_within(first);
    }
    let is_size = [(first, second), (second, first)].contains(&(rest, width));
    let is_matrix =
        (first, first) == (rest, width) && width > 2 && shape::has_clear_diagonal(below);
    if is_named
        || is_matrix
        || is_size && shape::has_cells(below)
        || is_unlike && (next_width > 3 || shape::has_cells(below))
    {
        return !(is_named && second == 0);
    }
    // A row that could be an edge is a count only if it matches. One that nearly does is taken
    // too, to be reported: the file was probably cut off.
    let is_node = |number: usize| {
        below.iter().flat_map(|row| row.iter().take(2)).any(|name| whole(name) == Some(number))
    };
    if second != rest
        && !is_unlike
        && (is_node(second) || source.options.format == Some(Format::Edges) || rest < 3)
    {
        return false;
    }
    let names = Names::of(table, 1);
    if is_unlike {
        return second == rest
            || first == rest && names.fit(second)
            || names.are_numbered_within(first);
    }
    names.are_numbered_within(first)
        && (second == rest || names.distinct == first && second > first + 1)
}
