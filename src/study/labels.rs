//! The numbers that the waves and clearance leave on a map, and tables of them.

use super::{Breach, Rule};
use crate::search::{Event, Machine, Number, Numbers, Problem};
use crate::world::Node;

/// The number that a machine has written on a node. It is 0 until there is one.
pub(super) fn label(machine: &Machine, node: Node) -> u32 {
    match machine.look(node).number {
        Some(Number::Label(number)) => number,
        _ => 0,
    }
}

/// The machine of a problem that numbers its world, once it has ended.
pub(super) fn finished(problem: &Problem) -> Option<Machine> {
    let mut machine = problem.machine().ok().filter(|_| problem.algorithm.has_labels())?;
    while machine.find_path() {}
    Some(machine)
}

/// Each node's number at the end, or `None` for an obstacle.
pub fn final_labels(problem: &Problem) -> Option<Vec<Option<u32>>> {
    let machine = finished(problem)?;
    let is_free = |node: Node| {
        let Some(space) = machine.ground().grid() else { return true };
        // A cell has a clearance even where the unit is too large to stand.
        if problem.description().numbers == Numbers::Clearance {
            space.unit().terrains.admit(space.grid().cell(node))
        } else {
            space.fits(node)
        }
    };
    let nodes = 0..problem.world.size() as Node;
    Some(nodes.map(|node| is_free(node).then(|| label(&machine, node))).collect())
}

/// Whether a table has the problem's numbers. Obstacles may hold any mark.
pub(super) fn table_fits(problem: &Problem, table: &[Option<u32>]) -> bool {
    let agrees = |(right, given): (&Option<u32>, _)| right.is_none() || holds(given, *right);
    final_labels(problem).is_some_and(|labels| labels.iter().zip(table).all(agrees))
}

/// A cell that no wave reached may be left as a dot or a dash.
fn holds(given: &Option<u32>, right: Option<u32>) -> bool {
    given.or(Some(0)) == right
}

/// The wrong cell that gets its number first, since later errors may only follow from it.
pub(super) fn first_wrong_cell(problem: &Problem, table: &[Option<u32>]) -> Option<Breach> {
    let labels = final_labels(problem)?;
    let is_wrong = |node: Node| {
        let (right, given) = (labels[node as usize], table.get(node as usize).unwrap_or(&None));
        right.is_some() && !holds(given, right)
    };
    let mut machine = problem.machine().ok()?;
    while let Some(event) = machine.step() {
        if let Event::Wave(node, _) | Event::Measure(node, _) = event
            && is_wrong(node)
        {
            return Some(Breach { node, rule: Rule::behind_number(event, &machine) });
        }
    }
    let node = (0..labels.len() as Node).find(|&node| is_wrong(node))?;
    Some(Breach { node, rule: Rule::Unreached })
}
