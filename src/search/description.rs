//! What there is to know about an algorithm. Code outside `search` reads this, and never asks which
//! algorithm it has.

use super::{Algorithm, Priority};
use crate::world::keywords;

/// What an algorithm is like: what it needs, how it works and what it promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// What holds the nodes that wait.
    pub frontier: Frontier,
    /// Which numbers it writes on the nodes.
    pub numbers: Numbers,
    /// What its path is guaranteed to be.
    pub promise: Promise,
    /// How many paths it looks for.
    pub paths: Paths,
    /// Whether it uses a start.
    pub start: StartUse,
    /// Whether it uses a goal.
    pub goal: GoalUse,
    /// Whether it starts again until it has reached every node.
    pub whole: WholeUse,
    /// Whether [`Problem::goal_test`](super::Problem::goal_test) changes its run.
    pub has_goal_test: bool,
    /// Whether [`Problem::variant`](super::Problem::variant) and
    /// [`Problem::depth_limit`](super::Problem::depth_limit) change its run.
    pub has_variants: bool,
    /// Whether it searches in rounds, each one move deeper.
    pub deepens: bool,
    /// Whether its result is an order in which every edge points forwards. It needs one-way edges.
    pub sorts: bool,
    /// Whether it makes no sense on a graph.
    pub needs_grid: bool,
    /// Whether it moves the unit. If not, the unit's size and the corners of walls do not count.
    pub moves_unit: bool,
}

/// The structure that holds the nodes that wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    /// The newest leaves first.
    Stack,
    /// The oldest leaves first.
    Queue,
    /// The one with the lowest priority leaves first.
    Heap(Priority),
}

/// The numbers that a search leaves on the nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// None that last.
    None,
    /// Moves from the start.
    Depth,
    /// The cost from the start.
    Cost,
    /// When it was entered and when it was left.
    Times,
    /// The first number at the goal, and one more for each move from it.
    Wave,
    /// Moves to the nearest obstacle.
    ObstacleDistance,
    /// The side of the largest free square.
    Clearance,
}

keywords! {
    /// What an algorithm's path is guaranteed to be.
    pub enum Promise {
        /// A path, not always a good one.
        SomePath = "some-path",
        /// No path has fewer moves.
        FewestMoves = "fewest-moves",
        /// No path costs less.
        LowestCost = "lowest-cost",
    }
}

/// How many paths a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paths {
    /// One at the most.
    One,
    /// One, from which another algorithm can go on to the rest.
    First {
        /// The algorithm that goes on.
        continued_by: Algorithm,
    },
    /// Every simple path, which can take longer than anyone would wait.
    All {
        /// The algorithm that takes the same steps, and stops at the first path.
        first_by: Algorithm,
    },
}

/// When a search uses a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartUse {
    /// In every run.
    Always,
    /// Only if it has a goal too.
    WithGoal,
    /// In no run.
    Never,
}

/// What a goal means to a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalUse {
    /// It cannot run without one.
    Required,
    /// Without one, it covers all that it can reach.
    Optional,
    /// It pays no attention to one.
    Ignored,
}

/// When a search starts again at a node that it has not reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WholeUse {
    /// In no run.
    Never,
    /// If [`Problem::whole`](super::Problem::whole) asks for it.
    Optional,
    /// In every run.
    Always,
}

impl Description {
    /// What orders its priority queue, if it has one.
    pub fn priority(self) -> Option<Priority> {
        match self.frontier {
            Frontier::Heap(priority) => Some(priority),
            Frontier::Stack | Frontier::Queue => None,
        }
    }

    /// Whether an estimate of the cost to the goal steers it.
    pub fn uses_estimate(self) -> bool {
        self.priority().is_some_and(Priority::uses_estimate)
    }

    /// Whether it adds up the costs of moves, and writes them on the nodes.
    pub fn counts_costs(self) -> bool {
        self.numbers == Numbers::Cost
    }

    /// Whether it goes on after the first path.
    pub fn finds_all_paths(self) -> bool {
        matches!(self.paths, Paths::All { .. })
    }

    /// Whether the numbers that it writes on the map are its result.
    pub fn has_labels(self) -> bool {
        match self.numbers {
            Numbers::Wave | Numbers::ObstacleDistance | Numbers::Clearance => true,
            Numbers::None | Numbers::Depth | Numbers::Cost | Numbers::Times => false,
        }
    }
}
