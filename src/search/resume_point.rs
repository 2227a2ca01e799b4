//! Where a paused search with a queue goes on, and whether it has seen its goal. Breadth-first and
//! best-first search share it.

use super::{Emit, Event, Flow, GoalTest, NOBODY, Outcome, Phase, Status, somebody};
use crate::world::{Exit, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Searching,
    /// The goal has passed its test, and the next event says so.
    AtGoal,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ResumePoint {
    /// The start, until it has joined the queue.
    pub start: Option<Node>,
    /// The node whose neighbours are being tried.
    pub current: Option<Node>,
    /// The first of them that was still to try at the last pause.
    pub slot: u32,
    goal: Node,
    goal_test: GoalTest,
    stage: Stage,
}

impl ResumePoint {
    pub fn new(start: Option<Node>, goal: Option<Node>, goal_test: GoalTest) -> Self {
        let goal = goal.unwrap_or(NOBODY);
        Self { start, current: None, slot: 0, goal, goal_test, stage: Stage::Searching }
    }

    pub fn restart(&mut self, start: Option<Node>, goal: Option<Node>) {
        *self = Self::new(start, goal, self.goal_test);
    }

    /// Whether the main loop has more to do.
    #[inline]
    pub fn is_searching(&self) -> bool {
        self.stage == Stage::Searching
    }

    #[inline]
    pub fn is_at_goal(&self) -> bool {
        self.stage == Stage::AtGoal
    }

    /// Notes that `node` has joined the queue, which may be where the goal is tested.
    #[inline]
    pub fn enqueued(&mut self, node: Node) {
        if node == self.goal && self.goal_test == GoalTest::Enqueue {
            self.stage = Stage::AtGoal;
        }
    }

    /// Makes `node` the current one, which ends the search if it is the goal.
    #[inline]
    pub fn visit(&mut self, node: Node) {
        self.current = Some(node);
        self.slot = 0;
        if node == self.goal {
            self.stage = Stage::AtGoal;
        }
    }

    /// Notes that the search goes on with the neighbour after this one.
    #[inline]
    pub fn pause_after(&mut self, tried: Result<Exit, u32>) {
        self.slot = 1 + tried.map_or_else(|blocked| blocked, |exit| exit.slot);
    }

    /// Emits the last event, once the main loop has stopped at the goal or run dry.
    pub fn finish(&mut self, mut emit: impl Emit) -> Flow {
        let (outcome, event) = match self.stage {
            Stage::AtGoal => (Outcome::Found, Event::Found(self.goal)),
            Stage::Searching => (Outcome::exhausted(somebody(self.goal)), Event::End),
            Stage::Ended(_) => return Flow::Continue(()),
        };
        self.stage = Stage::Ended(outcome);
        emit(event)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Ended(outcome) => Some(outcome),
            Stage::Searching | Stage::AtGoal => None,
        }
    }

    /// The last node of the path so far, or of the final one.
    pub fn path_end(&self) -> Option<Node> {
        if self.outcome() == Some(Outcome::Found) { Some(self.goal) } else { self.current }
    }

    pub fn status(&self, phase: Phase) -> Status<'static> {
        Status { current: self.current, outcome: self.outcome(), ..Status::of(phase) }
    }
}
