//! The list of algorithms: what each is like, and which search runs it.

use super::setup::Setup;
use super::{
    Description, Frontier, GoalUse, Machine, Numbers, Paths, Priority, ProblemError, Promise,
    StartUse,
};
use crate::world::{Moves, World, keywords};

keywords! {
    /// An algorithm that can be stepped through.
    pub enum Algorithm {
        /// Depth-first search, to the first path.
        Dfs = "dfs" | "depth-first",
        /// Depth-first search that backtracks through every simple path.
        AllPaths = "all-paths" | "allpaths",
        /// Breadth-first search.
        Bfs = "bfs" | "breadth-first",
        /// A wave from the goal, and a walk down it.
        Wavefront = "wavefront",
        /// A wave from every obstacle.
        Brushfire = "brushfire",
        /// The largest square that fits at each cell, and a route for the unit.
        Clearance = "clearance",
        /// Opens walls until every free cell can be reached.
        Connect = "connect",
        /// Dijkstra's algorithm.
        Dijkstra = "dijkstra",
        /// A*.
        Astar = "astar" | "a*" | "a-star",
    }
}

impl Algorithm {
    /// What it is like.
    #[inline]
    pub fn description(self) -> Description {
        match self {
            Self::Dfs => Description {
                frontier: Frontier::Stack,
                numbers: Numbers::None,
                promise: Promise::SomePath,
                paths: Paths::First { continued_by: Self::AllPaths },
                start: StartUse::Always,
                goal: GoalUse::Optional,
                has_goal_test: false,
                needs_grid: false,
                moves_unit: true,
            },
            Self::AllPaths => Description {
                frontier: Frontier::Stack,
                numbers: Numbers::None,
                promise: Promise::SomePath,
                paths: Paths::All { first_by: Self::Dfs },
                start: StartUse::Always,
                goal: GoalUse::Required,
                has_goal_test: false,
                needs_grid: false,
                moves_unit: true,
            },
            Self::Bfs => Description {
                frontier: Frontier::Queue,
                numbers: Numbers::Depth,
                promise: Promise::FewestMoves,
                paths: Paths::One,
                start: StartUse::Always,
                goal: GoalUse::Optional,
                has_goal_test: true,
                needs_grid: false,
                moves_unit: true,
            },
            Self::Wavefront => Description {
                frontier: Frontier::Queue,
                numbers: Numbers::Wave,
                promise: Promise::FewestMoves,
                paths: Paths::One,
                start: StartUse::Always,
                goal: GoalUse::Required,
                has_goal_test: false,
                needs_grid: false,
                moves_unit: true,
            },
            Self::Brushfire => Description {
                frontier: Frontier::Queue,
                numbers: Numbers::ObstacleDistance,
                promise: Promise::SomePath,
                paths: Paths::One,
                start: StartUse::Never,
                goal: GoalUse::Ignored,
                has_goal_test: false,
                needs_grid: true,
                moves_unit: false,
            },
            Self::Clearance => Description {
                frontier: Frontier::Queue,
                numbers: Numbers::Clearance,
                promise: Promise::FewestMoves,
                paths: Paths::One,
                start: StartUse::WithGoal,
                goal: GoalUse::Optional,
                has_goal_test: true,
                needs_grid: true,
                moves_unit: true,
            },
            Self::Connect => Description {
                frontier: Frontier::Stack,
                numbers: Numbers::None,
                promise: Promise::SomePath,
                paths: Paths::One,
                start: StartUse::Always,
                goal: GoalUse::Ignored,
                has_goal_test: false,
                needs_grid: true,
                moves_unit: true,
            },
            Self::Dijkstra => Description {
                frontier: Frontier::Heap(Priority::Cost),
                numbers: Numbers::Cost,
                promise: Promise::LowestCost,
                paths: Paths::One,
                start: StartUse::Always,
                goal: GoalUse::Optional,
                has_goal_test: false,
                needs_grid: false,
                moves_unit: true,
            },
            Self::Astar => Description {
                frontier: Frontier::Heap(Priority::Total),
                numbers: Numbers::Cost,
                promise: Promise::LowestCost,
                paths: Paths::One,
                start: StartUse::Always,
                goal: GoalUse::Optional,
                has_goal_test: false,
                needs_grid: false,
                moves_unit: true,
            },
        }
    }

    /// The search that runs it, at step 0.
    pub(super) fn machine(self, setup: &Setup) -> Result<Machine, ProblemError> {
        match self {
            Self::Dfs | Self::AllPaths => setup.depth_first(),
            Self::Bfs => setup.breadth_first(),
            Self::Wavefront => setup.wavefront(),
            Self::Brushfire => setup.brushfire(),
            Self::Clearance => setup.clearance(),
            Self::Connect => setup.connect(),
            Self::Dijkstra => setup.best_first(Priority::Cost),
            Self::Astar => setup.best_first(Priority::Total),
        }
    }

    /// The algorithm for a world that names none.
    pub fn suited_to(world: &World, moves: Moves) -> Self {
        let negative =
            world.graph().is_some_and(|graph| graph.edges().iter().any(|edge| edge.cost < 0.0));
        if world.is_weighted(moves) && !negative { Self::Dijkstra } else { Self::Bfs }
    }

    /// What its path is guaranteed to be.
    pub fn promise(self) -> Promise {
        self.description().promise
    }

    /// Whether it makes no sense on a graph.
    pub fn needs_grid(self) -> bool {
        self.description().needs_grid
    }

    /// Whether it makes no sense without a goal.
    pub fn needs_goal(self) -> bool {
        self.description().goal == GoalUse::Required
    }

    /// Whether it pays any attention to a goal.
    pub fn uses_goal(self) -> bool {
        self.description().goal != GoalUse::Ignored
    }

    /// Whether the numbers that it writes on the map are its result.
    pub fn has_labels(self) -> bool {
        self.description().has_labels()
    }
}
