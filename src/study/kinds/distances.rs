//! Each node's distance, or the number that a wave gives it.

use super::{closest, flaws_by_node, parent};
use crate::search::{Machine, Number, Problem, State};
use crate::study::labels::{given_label, zero_means_unreached};
use crate::study::{Distance, Exercise, Figure, Flaw, WrongEntry};
use crate::world::{Ground, Node};

/// The depth, cost or label that a search has given a node.
pub fn distance(machine: &Machine, node: Node) -> Option<f64> {
    match machine.look(node).number? {
        Number::Depth(depth) => Some(depth.into()),
        Number::Cost(cost, _) => Some(machine.ground().cost(cost)),
        Number::Label(_) => given_label(machine, node).map(f64::from),
        Number::Times(..) => None,
    }
}

impl Exercise {
    /// The distances may be the final ones, or those that a search has when it stops at its goal.
    /// The start, and nodes that are not reached, may be left out.
    pub(in crate::study) fn mark_distances(
        &self,
        entries: &[Distance],
        ground: &Ground,
    ) -> Option<WrongEntry> {
        let (problem, start) = (&self.problem, self.problem.start_on(ground));
        let has_labels = problem.algorithm.has_labels();
        let mut problems = vec![problem.clone()];
        if !has_labels && problem.used_goal().is_some() {
            problems.insert(0, Problem { goal: None, ..problem.clone() });
        }
        let flaws = |machine: Machine| {
            let flaw = |node, typed: Option<Figure>| {
                let is_right = match (typed, distance(&machine, node)) {
                    (Some(typed), Some(right)) => typed.agrees_with(right, ground),
                    (Some(typed), None) => {
                        has_labels && typed.value == 0.0 && zero_means_unreached(problem)
                    }
                    (None, right) => right.is_none(),
                };
                (!is_right)
                    .then(|| Flaw::Distance(node, typed.map(|f| f.value), distance(&machine, node)))
            };
            let is_due = |node| match has_labels {
                true => distance(&machine, node).is_some(),
                false => is_settled(&machine, node, problem) && Some(node) != start,
            };
            flaws_by_node(
                entries.iter().map(|entry| (entry.node, entry.figure)),
                ground,
                flaw,
                is_due,
            )
        };
        let runs = problems.iter().flat_map(|problem| self.ruled_runs(problem, ground));
        closest(runs.map(flaws)).or_else(|| {
            let parents: Vec<_> = entries.iter().map(|entry| (entry.node, entry.parent)).collect();
            parents
                .iter()
                .any(|entry| entry.1.is_some())
                .then(|| self.mark_parents(&parents, ground))?
        })
    }
}

/// Whether a search is done with a node, so that an answer must have it.
pub(super) fn is_settled(machine: &Machine, node: Node, problem: &Problem) -> bool {
    match machine.look(node).state {
        State::Done | State::Current => true,
        State::Waiting => Some(node) == problem.used_goal() && parent(machine, node).is_some(),
        State::Unreached | State::Tried => false,
    }
}
