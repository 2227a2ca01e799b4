//! A grid and what a search wrote on it, as plain text.

use std::fmt::Write;

use crate::search::{Machine, Number, Numbers, Problem};
use crate::world::Node;

/// The numbers on a grid, top row first, if they are the algorithm's result.
pub fn label_rows(problem: &Problem, machine: &Machine) -> Option<Vec<Vec<u32>>> {
    let space = machine.ground().grid().filter(|_| problem.algorithm.has_labels())?;
    let obstacles_hold_one = problem.algorithm.description().numbers == Numbers::Wave;
    let label = |node: Node| match machine.look(node).number {
        _ if obstacles_hold_one && !space.fits(node) => 1,
        Some(Number::Label(label)) => label,
        _ => 0,
    };
    let grid = space.grid();
    Some(
        (0..grid.rows())
            .map(|row| (0..grid.columns()).map(|column| label(grid.node(row, column))).collect())
            .collect(),
    )
}

/// [`label_rows`] as a table with axes.
pub fn label_table(problem: &Problem, machine: &Machine) -> Option<String> {
    let (rows, grid) = (label_rows(problem, machine)?, problem.world.grid()?);
    let largest = rows
        .iter()
        .flatten()
        .map(|&label| label as usize)
        .max()?
        .max(grid.column_number(grid.columns() - 1));
    let (width, margin) = (
        largest.to_string().len() + 1,
        grid.row_number(0).max(grid.row_number(grid.rows() - 1)).to_string().len(),
    );
    let mut text = format!("{:margin$} │", "");
    (0..grid.columns())
        .try_for_each(|column| write!(text, "{:>width$}", grid.column_number(column)))
        .ok()?;
    writeln!(text, "\n{}┼{}", "─".repeat(margin + 1), "─".repeat(width * grid.columns())).ok()?;
    for (row, labels) in (0..).zip(&rows) {
        write!(text, "{:>margin$} │", grid.row_number(row)).ok()?;
        labels.iter().try_for_each(|label| write!(text, "{label:>width$}")).ok()?;
        text.push('\n');
    }
    Some(text)
}

/// The map with the path as `*` between `S` and `G`.
pub fn map_with_path(problem: &Problem, machine: &Machine) -> Option<String> {
    let grid = machine.status().map.or(problem.world.grid())?;
    let mut symbols: Vec<char> = grid.cells().iter().map(|cell| cell.symbol()).collect();
    let path = machine.route().nodes;
    let ends = [(problem.start.as_ref().or(path.first()), 'S'), (problem.goal.as_ref(), 'G')];
    for (node, symbol) in path.iter().map(|node| (Some(node), '*')).chain(ends) {
        if let Some(&node) = node.filter(|&&node| symbols[node as usize] != '#') {
            symbols[node as usize] = symbol;
        }
    }
    Some(symbols.chunks(grid.columns()).flat_map(|row| row.iter().copied().chain(['\n'])).collect())
}
