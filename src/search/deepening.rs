//! Iterative deepening: depth-first search with the limits 0, 1, 2 and so on.

use super::depth_first::DepthFirst;
use super::{Emit, Event, Flow, Look, Outcome, Route, Search, Status, buffers};
use crate::world::{Node, Space};

#[derive(Clone, Debug)]
pub(super) struct Deepening {
    /// It has the limit of the present round.
    round: DepthFirst,
    has_begun: bool,
    outcome: Option<Outcome>,
}

buffers!(Deepening: round);

impl Deepening {
    pub fn new(first_round: DepthFirst) -> Self {
        Self { round: first_round, has_begun: false, outcome: None }
    }
}

impl<S: Space> Search<S> for Deepening {
    fn resume(&mut self, space: &S, mut emit: impl Emit) -> Flow {
        // for limit = 0, 1, 2, ...:
        if !std::mem::replace(&mut self.has_begun, true) {
            emit(Event::Deepen(self.round.limit.as_ref().map_or(0, |limit| limit.moves)))?;
        }
        while self.outcome.is_none() {
            // dfs(start)
            self.round.resume(space, |event| match event {
                Event::End => Flow::Continue(()),
                Event::Found(_) => {
                    self.outcome = Some(Outcome::Found);
                    emit(event)
                }
                _ => emit(event),
            })?;
            if self.outcome.is_some() {
                break;
            }
            match self.round.deepen() {
                Some(limit) => emit(Event::Deepen(limit))?,
                // if nothing was cut off: no path
                None => {
                    self.outcome = Some(Outcome::NoPath);
                    emit(Event::End)?;
                }
            }
        }
        Flow::Continue(())
    }

    fn options(&self, space: &S) -> Vec<Node> {
        self.round.options(space)
    }

    fn is_option(&mut self, space: &S, node: Node) -> bool {
        self.round.is_option(space, node)
    }

    fn choose(&mut self, node: Node) {
        Search::<S>::choose(&mut self.round, node);
    }

    fn look(&self, space: &S, node: Node) -> Look {
        self.round.look(space, node)
    }

    fn status(&self) -> Status<'_> {
        Status { outcome: self.outcome, ..Search::<S>::status(&self.round) }
    }

    fn route(&self, space: &S) -> Route<'_> {
        self.round.route(space)
    }
}
