//! A solution for people to read.

use std::io;

use super::solution::Solution;
use crate::cli::output::Output;
use crate::export::{label_table, map_with_path, map_with_ridge};
use crate::search::{EdgeClass, Numbers, Outcome};
use crate::text::{Narrator, t};
use crate::world::{Keyword, Node};

/// A map wider than this wraps in a terminal, and is printed only when asked for.
const MOST_COLUMNS: usize = 60;

pub fn print(solution: &Solution, out: &mut Output) -> io::Result<()> {
    let narrator @ Narrator { lang, lesson, machine } = solution.narrator;
    let (problem, status, route) = (&lesson.problem, machine.status(), machine.route());
    let is_small =
        problem.world.grid().is_some_and(|grid| grid.columns().max(grid.rows()) <= MOST_COLUMNS);
    if solution.labels || is_small {
        label_table(problem, machine).map_or(Ok(()), |table| out.line(table))?;
        if let Some(map) = map_with_ridge(problem, machine) {
            out.line(t!(lang, "solve-ridge"))?;
            out.line(map)?;
        }
    }
    let has_one_path = status.outcome == Some(Outcome::Found) && status.found.is_none();
    if status.map.is_some() || is_small && has_one_path {
        map_with_path(problem, machine).map_or(Ok(()), |map| out.line(map))?;
    }
    let order = &solution.record.order;
    match status.outcome {
        Some(Outcome::Found) if status.found.is_some() => {
            out.line("")?;
            out.line(t!(lang, "solve-cheapest", path = narrator.path(&route.nodes)))?;
        }
        Some(Outcome::Found | Outcome::Cycle) => out.line(narrator.path(&route.nodes))?,
        _ if !status.opened.is_empty() => {
            out.line(t!(lang, "solve-opened", cells = names(narrator, status.opened)))?;
        }
        Some(Outcome::Covered) if problem.description().sorts => {
            out.line(t!(lang, "solve-order", nodes = names(narrator, &solution.sorted())))?;
        }
        Some(Outcome::Covered) if problem.is_whole() => print_forest(solution, out)?,
        Some(Outcome::Covered) if !problem.algorithm.needs_grid() => {
            let has_costs = problem.description().counts_costs();
            let nodes = if has_costs { numbered(narrator, order) } else { names(narrator, order) };
            out.line(t!(lang, "solve-order", nodes = nodes))?;
        }
        Some(Outcome::Covered)
            if problem.algorithm.has_labels() && !is_small && !solution.labels =>
        {
            out.line(t!(lang, "solve-labels-hint"))?;
        }
        _ => {}
    }
    if let Some(machine) = solution.distances() {
        print_distances(Narrator { machine: &machine, ..narrator }, out)?;
    }
    out.line(narrator.ending())
}

fn print_forest(solution: &Solution, out: &mut Output) -> io::Result<()> {
    let (narrator, record, lang) = (solution.narrator, solution.record, solution.narrator.lang);
    let has_times = narrator.lesson.problem.description().numbers == Numbers::Times;
    let tree = t!(lang, "solve-tree");
    for (number, nodes) in (1_usize..).zip(record.trees()) {
        let nodes = if has_times { numbered(narrator, nodes) } else { names(narrator, nodes) };
        out.line(format!("{tree} {number}: {nodes}"))?;
    }
    for &class in EdgeClass::ALL {
        let edges = record.edges.iter().filter(|edge| edge.2 == class);
        let edges = joined(edges.map(|&(from, to, _)| narrator.path(&[from, to])), "; ");
        if !edges.is_empty() {
            out.line(format!("{}: {edges}", lang.word_for("solve-edges", class)))?;
        }
    }
    Ok(())
}

fn print_distances(narrator: Narrator, out: &mut Output) -> io::Result<()> {
    out.line(t!(narrator.lang, "solve-distances"))?;
    for node in narrator.machine.ground().places() {
        let (name, number) = (narrator.name(node), narrator.number(node));
        out.line(match narrator.machine.look(node).parent {
            Some(parent) => format!("  {name}: {number} ({})", narrator.name(parent)),
            None if number.is_empty() => format!("  {name}: ∞"),
            None => format!("  {name}: {number}"),
        })?;
    }
    Ok(())
}

fn names(narrator: Narrator, nodes: &[Node]) -> String {
    joined(nodes.iter().map(|&node| narrator.name(node)), narrator.between_nodes())
}

/// The names, each with its number in brackets.
fn numbered(narrator: Narrator, nodes: &[Node]) -> String {
    let entry = |&node: &Node| format!("{} ({})", narrator.name(node), narrator.number(node));
    joined(nodes.iter().map(entry), narrator.between_nodes())
}

fn joined(entries: impl Iterator<Item = String>, between: &str) -> String {
    let mut text = String::new();
    for entry in entries {
        if !text.is_empty() {
            text.push_str(between);
        }
        text.push_str(&entry);
    }
    text
}
