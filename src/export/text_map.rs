//! A grid and what a search wrote on it, as plain text.

use std::fmt::Write;

use crate::search::{Look, Machine, Number, Numbers, Problem, State};
use crate::world::{Cell, Grid, Node};

/// The numbers on a grid, top row first, if they are the algorithm's result. Where a wave has a given
/// start, no number is free to stand for a cell that it has not reached.
pub fn label_rows(problem: &Problem, machine: &Machine) -> Option<Vec<Vec<Option<u32>>>> {
    let space = machine.ground().grid().filter(|_| problem.algorithm.has_labels())?;
    let numbers = problem.description().numbers;
    let has_gaps = problem.wave_start.is_some() && numbers != Numbers::Clearance;
    let label = |node: Node| match (machine.look(node), numbers) {
        (_, Numbers::Wave) if !space.fits(node) => (!has_gaps).then_some(1),
        (_, Numbers::ObstacleDistance) if !space.fits(node) => Some(problem.first_wave_number()),
        (Look { state: State::Unreached, .. }, _) if has_gaps => None,
        (Look { number: Some(Number::Label(label)), .. }, _) => Some(label),
        _ => Some(0),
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
    let (rows, space) = (label_rows(problem, machine)?, machine.ground().grid()?);
    let grid = space.grid();
    let largest = rows
        .iter()
        .flatten()
        .map(|label| label.unwrap_or(0) as usize)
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
        for (column, label) in labels.iter().enumerate() {
            match label {
                Some(label) => write!(text, "{label:>width$}"),
                None if space.fits(grid.node(row, column)) => write!(text, "{:>width$}", '.'),
                None => write!(text, "{:>width$}", '#'),
            }
            .ok()?;
        }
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
    Some(in_rows(&symbols, grid))
}

/// The map with brushfire's ridge as `*`, if it has one.
pub fn map_with_ridge(problem: &Problem, machine: &Machine) -> Option<String> {
    let (ridge, grid) = (problem.ridge(machine)?, problem.world.grid()?);
    let symbol = |(cell, &is_ridge): (&Cell, &bool)| if is_ridge { '*' } else { cell.symbol() };
    let symbols: Vec<char> = grid.cells().iter().zip(ridge).map(symbol).collect();
    ridge.contains(&true).then(|| in_rows(&symbols, grid))
}

fn in_rows(symbols: &[char], grid: &Grid) -> String {
    symbols.chunks(grid.columns()).flat_map(|row| row.iter().copied().chain(['\n'])).collect()
}
