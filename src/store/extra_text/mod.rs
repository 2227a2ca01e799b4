//! Finding what a text holds besides its world: code, titles, comments, further columns.
//!
//! The text is compared with what pathstep would write for the same world, so this needs to know
//! nothing of how it was read. In doubt, text counts as extra: that costs only a new file name.

mod graph;
mod grid;
#[cfg(test)]
mod tests;

use crate::formats::{self, Format};
use crate::search::Problem;
use crate::world::World;

/// How a text differs from pathstep's own for the same world.
#[derive(Debug, PartialEq)]
pub enum Difference<'a> {
    None,
    /// Only in symbols, separators and column headings.
    Spelling,
    /// This line holds something that the world does not.
    Extra(&'a str),
    /// The format is one that is never written.
    ReadOnly,
}

/// Compares a text with the world that it was read as.
pub fn compare<'a>(text: &'a str, problem: &Problem, format: Format) -> Difference<'a> {
    let Problem { world, start, goal, rules, .. } = problem;
    let Some(ours) = formats::text_of(world, [*start, *goal], rules.estimates.table(), format)
    else {
        return Difference::ReadOnly;
    };
    if ours.trim_end() == text.trim_end() {
        return Difference::None;
    }
    let extra = match &**world {
        World::Grid(grid) => grid::extra_line(text, &ours, grid, [*start, *goal]),
        World::Graph(graph) => graph::extra_line(text, &ours, graph, format),
    };
    extra.map_or(Difference::Spelling, Difference::Extra)
}
