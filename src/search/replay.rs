//! No search, but someone's list of nodes played back, so that it can be shown beside a real run.

use super::{Emit, Event, Flow, Look, Machine, Outcome, Phase, Search, State, Status, buffers};
use crate::world::{Ground, Node, Space};

#[derive(Clone, Debug)]
struct Replay {
    /// Each node, with the step that enters it. The steps rise.
    entries: Vec<(u64, Node)>,
    is_entered: Vec<bool>,
    entered: usize,
    steps: u64,
    outcome: Option<Outcome>,
}

buffers!(Replay: entries, is_entered);

impl Machine {
    /// A machine that enters each node at its step, and waits in between.
    pub(crate) fn replay(ground: &Ground, entries: Vec<(u64, Node)>) -> Self {
        let is_entered = vec![false; ground.size()];
        Self::new(ground, Replay { entries, is_entered, entered: 0, steps: 0, outcome: None })
    }
}

impl<S: Space> Search<S> for Replay {
    fn resume(&mut self, _space: &S, mut emit: impl Emit) -> Flow {
        while let Some(&(step, node)) = self.entries.get(self.entered) {
            self.steps += 1;
            if self.steps < step {
                emit(Event::Skip(self.current().unwrap_or(node)))?;
                continue;
            }
            self.entered += 1;
            self.is_entered[node as usize] = true;
            emit(Event::Expand(node))?;
        }
        match self.outcome.replace(Outcome::Covered) {
            None => emit(Event::End),
            Some(_) => Flow::Continue(()),
        }
    }

    fn look(&self, _space: &S, node: Node) -> Look {
        let state = match self.is_entered[node as usize] {
            _ if self.current() == Some(node) => State::Current,
            true => State::Done,
            false => State::Unreached,
        };
        Look { state, number: None, parent: None }
    }

    fn status(&self) -> Status<'_> {
        Status {
            current: self.current(),
            visited: self.entered as u64,
            outcome: self.outcome,
            ..Status::of(Phase::Replay)
        }
    }
}

impl Replay {
    fn current(&self) -> Option<Node> {
        Some(self.entries[self.entered.checked_sub(1)?].1)
    }
}
