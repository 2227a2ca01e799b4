//! Reads a text that has a grid's own shape.

use crate::world::Grid;

/// What stands in each cell, if the text has the grid's rows and columns.
pub(super) fn table_marks<'a>(text: &'a str, grid: &Grid) -> Option<Vec<&'a str>> {
    let is_cell = |word: &str| word.split(',').filter(|part| !part.is_empty()).count() == 2;
    if text.contains('(') || text.split_whitespace().all(is_cell) {
        return None;
    }
    // A printed table has its columns' numbers over a rule, and its rows' numbers before one.
    let is_rule = |line: &&str| line.contains('┼') || line.contains("-+-");
    let axis = text.lines().take(3).position(|line| is_rule(&line));
    let lines = text.rsplit(':').next()?.lines().skip(axis.map_or(0, |line| line + 1));
    let lines = lines.map(|line| match line.split_once(['│', '|']) {
        Some((_, cells)) if axis.is_some() => cells,
        _ => line,
    });
    let mut table = Vec::new();
    for row in lines.flat_map(|line| line.split([']', '}', ';', '/'])) {
        let before = table.len();
        table.extend(row.split([' ', '\t', ',', '[', '{', '|']).filter(|mark| !mark.is_empty()));
        if ![0, grid.columns()].contains(&(table.len() - before)) {
            return None;
        }
    }
    (table.len() == grid.cells().len()).then_some(table)
}
