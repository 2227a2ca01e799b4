//! The step of the right run at which a wrong answer leaves it.

use super::{Flaw, Listing, Marking, What};
use crate::search::{Event, Problem};
use crate::world::Node;

/// Nobody works further than this by hand.
const MOST_STEPS: u64 = 100_000;

impl Marking {
    /// The step that shows what the first wrong entry should have been, or else the last.
    pub fn departure(&self, problem: &Problem) -> Option<u64> {
        let (wrong, mut machine) = (self.wrong_entry.as_ref()?, problem.machine().ok()?);
        let (mut list, mut before, mut latest) = (Vec::new(), None, None);
        let is_about_list = matches!(self.what, What::Order | What::Postorder);
        while machine.steps() < MOST_STEPS
            && let Some(event) = machine.step()
        {
            self.listing.write(before.replace(event), &machine, &mut list);
            let listed = match self.listing {
                Listing::Postorder => machine.status().finished.len(),
                _ => list.len(),
            };
            if listed >= wrong.entry {
                return Some(machine.steps());
            }
            if !is_about_list && self.what != What::Path && decides(event, wrong.flaw) {
                latest = Some(machine.steps());
            }
        }
        latest.or(Some(machine.steps()))
    }
}

/// Whether an event gives the value that a flaw is about.
fn decides(event: Event, flaw: Flaw) -> bool {
    let is_its = |node: Node| flaw.node() == Some(node);
    match (flaw, event) {
        (Flaw::Class([a, b], ..) | Flaw::LacksEdge(a, b), Event::Classify(from, to, _)) => {
            (from, to) == (a, b)
        }
        (Flaw::Class([_, to], ..) | Flaw::LacksEdge(_, to), Event::Arrive(node)) => node == to,
        (Flaw::Class(..) | Flaw::LacksEdge(..), _) => false,
        (Flaw::Times(_, typed, right), Event::Backtrack(node)) => {
            is_its(node) && typed[0] == right[0]
        }
        (
            _,
            Event::Arrive(node)
            | Event::Enqueue(node)
            | Event::Improve(node, _)
            | Event::Reopen(node, _)
            | Event::Wave(node, _)
            | Event::Measure(node, _),
        ) => is_its(node),
        _ => false,
    }
}
