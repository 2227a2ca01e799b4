//! What breadth-first and best-first search share: take a node from the queue, try each of its
//! neighbours, and watch for the goal.

use std::ops::ControlFlow::{Break, Continue};

use super::{Emit, Event, Flow, GoalTest, NOBODY, Outcome, Phase, Refusal, Status, somebody};
use crate::world::{Exit, Node, Space};

/// The line at which a paused search goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    /// Put this node in the queue.
    Start(Node),
    Dequeue,
    /// Try the current node's neighbours from this slot on.
    Try(u32),
    /// Tell that the goal is found.
    Report,
    Ended(Outcome),
}

/// How far a search with a queue has got. A method that returns an event records that it happened.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub next: Next,
    /// The node being expanded.
    pub current: Node,
    pub goal_test: GoalTest,
    goal: Node,
}

impl Progress {
    pub fn new(next: Next, goal: Option<Node>, goal_test: GoalTest) -> Self {
        Self { next, current: NOBODY, goal_test, goal: goal.unwrap_or(NOBODY) }
    }

    /// The node that ends the search by joining the queue.
    #[inline(always)]
    fn sought(self) -> Node {
        if self.goal_test == GoalTest::Enqueue { self.goal } else { NOBODY }
    }

    /// `node` has joined the queue outside [`Self::try_neighbours`], and `then` is to follow.
    pub fn enqueued(&mut self, node: Node, then: Next) -> Event {
        self.next = if node == self.sought() { Next::Report } else { then };
        Event::Enqueue(node)
    }

    #[inline(always)]
    pub fn expand(&mut self, node: Node) -> Event {
        self.current = node;
        self.next = if node == self.goal { Next::Report } else { Next::Try(0) };
        Event::Expand(node)
    }

    pub fn found(&mut self) -> Event {
        self.next = Next::Ended(Outcome::Found);
        Event::Found(self.goal)
    }

    #[inline]
    pub fn ran_dry(&mut self) -> Event {
        (self.current, self.next) = (NOBODY, Next::Ended(Outcome::exhausted(somebody(self.goal))));
        Event::End
    }

    /// Lets `consider` deal with each neighbour of the current node from slot `first` on, and emits
    /// what it did. Returns what comes next, which is `Dequeue` unless something cut the loop short.
    #[inline(always)]
    pub fn try_neighbours(
        self,
        space: &impl Space,
        first: u32,
        emit: &mut impl Emit,
        mut consider: impl FnMut(Exit) -> Option<Event>,
    ) -> (Next, Flow) {
        let sought = self.sought();
        let cut_short = space.try_each(
            self.current,
            first,
            #[inline(always)]
            |tried| {
                let (slot, event) = match tried {
                    Ok(exit) => (exit.slot, consider(exit)),
                    Err(slot) => (slot, Some(Event::Refuse(self.current, Refusal::Blocked(slot)))),
                };
                let Some(event) = event else { return Continue(()) };
                let flow = emit(event);
                if tried.is_ok_and(|exit| exit.to == sought) && matches!(event, Event::Enqueue(_)) {
                    return Break((Next::Report, flow));
                }
                flow.map_break(|()| (Next::Try(slot + 1), flow))
            },
        );
        cut_short.break_value().unwrap_or((Next::Dequeue, Continue(())))
    }

    /// The last node of the path so far, or of the final one.
    pub fn path_end(self) -> Node {
        if self.next == Next::Ended(Outcome::Found) { self.goal } else { self.current }
    }

    pub fn status(self, phase: Phase) -> Status<'static> {
        let outcome = if let Next::Ended(outcome) = self.next { Some(outcome) } else { None };
        Status { current: somebody(self.current), outcome, ..Status::of(phase) }
    }
}
