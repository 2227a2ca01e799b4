//! A run that has ended, with what was noted on the way.

use crate::search::{EdgeClass, Event, Flow, Machine, Number, Numbers, Priority, Problem};
use crate::text::Narrator;
use crate::timeline::Choices;
use crate::world::Node;

pub struct Solution<'a> {
    pub narrator: Narrator<'a>,
    pub record: &'a Record,
    /// Whether the numbers on the nodes were asked for.
    pub labels: bool,
}

/// What a run with no goal has done.
#[derive(Default)]
pub struct Record {
    /// The nodes in the order that they were first reached.
    pub order: Vec<Node>,
    /// Where each tree but the last ends in that order.
    tree_ends: Vec<usize>,
    /// The edges in the order that they were examined, if they got classes.
    pub edges: Vec<(Node, Node, EdgeClass)>,
}

impl Record {
    /// Runs a machine to its end.
    pub fn of(problem: &Problem, machine: &mut Machine, choices: &Choices) -> Self {
        let description = problem.description();
        let has_classes = description.numbers == Numbers::Times && !description.sorts;
        let (mut record, mut stack) = (Self::default(), Vec::new());
        let mut is_listed = vec![false; problem.world.size()];
        let _ = choices.run(machine, |_, event| {
            let reached = match event {
                Event::Wave(node, _) | Event::Measure(node, _) => Some(node),
                Event::Arrive(node) | Event::Expand(node) if !description.has_labels() => {
                    Some(node)
                }
                _ => None,
            };
            if let Some(node) = reached
                && !std::mem::replace(&mut is_listed[node as usize], true)
            {
                record.order.push(node);
            }
            match event {
                Event::Tree(_) => record.tree_ends.push(record.order.len()),
                Event::Arrive(node) if has_classes => {
                    record.edges.extend(stack.last().map(|&from| (from, node, EdgeClass::Tree)));
                    stack.push(node);
                }
                Event::Backtrack(_) if has_classes => {
                    stack.pop();
                }
                Event::Classify(from, to, class) if has_classes => {
                    record.edges.push((from, to, class))
                }
                _ => {}
            }
            Flow::Continue(())
        });
        record
    }

    /// The nodes of each tree.
    pub fn trees(&self) -> impl Iterator<Item = &[Node]> + Clone {
        let ends = self.tree_ends.iter().copied().chain([self.order.len()]);
        let starts = [0].into_iter().chain(self.tree_ends.iter().copied());
        starts.zip(ends).map(|(start, end)| &self.order[start..end])
    }
}

/// Whether a problem's labels are each node's distance from the start.
pub fn has_distances(problem: &Problem) -> bool {
    let description = problem.description();
    description.numbers == Numbers::Depth || description.priority() == Some(Priority::Cost)
}

impl Solution<'_> {
    /// When a node was entered and left.
    pub fn times(&self, node: Node) -> [u32; 2] {
        match self.narrator.machine.look(node).number {
            Some(Number::Times(discovered, Some(finished))) => [discovered, finished],
            _ => [0; 2],
        }
    }

    /// The nodes, sorted so that every edge points forwards.
    pub fn sorted(&self) -> Vec<Node> {
        self.narrator.machine.status().finished.iter().rev().copied().collect()
    }

    /// The run that knows every distance, if those were asked for. One that stopped at its goal
    /// knows only some, so it is run again without it.
    pub fn distances(&self) -> Option<Machine> {
        let Narrator { lesson, machine, .. } = self.narrator;
        if !self.labels || !has_distances(&lesson.problem) {
            return None;
        }
        if lesson.problem.used_goal().is_none() {
            return Some(machine.clone());
        }
        let problem = Problem { goal: None, ..lesson.problem.clone() };
        let mut machine = problem.machine_on(machine.ground()).ok()?;
        next_path(&mut machine, &lesson.choices);
        Some(machine)
    }
}

/// Runs to the next path. Steps are counted only while a choice is still to be made.
pub fn next_path(machine: &mut Machine, choices: &Choices) -> bool {
    while choices.as_slice().last().is_some_and(|last| machine.steps() <= last.step) {
        match choices.step(machine) {
            Some(Event::Found(_)) => return true,
            Some(_) => {}
            None => return false,
        }
    }
    machine.find_path()
}
