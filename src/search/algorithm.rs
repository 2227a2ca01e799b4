//! The list of algorithms: what each is like, and which search runs it.

use super::setup::Setup;
use super::{
    Description, Frontier, GoalUse, Machine, Numbers, Paths, Priority, ProblemError, Promise,
    StartUse, WholeUse,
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
        Dijkstra = "dijkstra" | "ucs" | "uniform-cost",
        /// A*.
        Astar = "astar" | "a*" | "a-star",
        /// Greedy best-first search.
        Greedy = "greedy" | "greedy-best-first",
        /// Iterative deepening.
        Iddfs = "iddfs" | "ids" | "iterative-deepening",
        /// Topological sort, by depth-first search.
        Topological = "topological" | "toposort" | "topological-sort",
    }
}

/// A search from a start, to a goal if there is one, with no setting of its own.
const PLAIN: Description = Description {
    frontier: Frontier::Stack,
    numbers: Numbers::None,
    promise: Promise::SomePath,
    paths: Paths::One,
    start: StartUse::Always,
    goal: GoalUse::Optional,
    whole: WholeUse::Never,
    has_goal_test: false,
    has_variants: false,
    deepens: false,
    sorts: false,
    needs_grid: false,
    moves_unit: true,
};

impl Algorithm {
    /// What it is like with no settings. [`Problem::description`](super::Problem::description) has them.
    #[inline]
    pub fn description(self) -> Description {
        match self {
            Self::Dfs => Description {
                paths: Paths::First { continued_by: Self::AllPaths },
                whole: WholeUse::Optional,
                has_variants: true,
                ..PLAIN
            },
            Self::AllPaths => Description {
                paths: Paths::All { first_by: Self::Dfs },
                goal: GoalUse::Required,
                ..PLAIN
            },
            Self::Bfs => Description {
                frontier: Frontier::Queue,
                numbers: Numbers::Depth,
                promise: Promise::FewestMoves,
                whole: WholeUse::Optional,
                has_goal_test: true,
                ..PLAIN
            },
            Self::Wavefront => Description {
                frontier: Frontier::Queue,
                numbers: Numbers::Wave,
                promise: Promise::FewestMoves,
                goal: GoalUse::Required,
                ..PLAIN
            },
            Self::Brushfire => Description {
                frontier: Frontier::Queue,
                numbers: Numbers::ObstacleDistance,
                start: StartUse::Never,
                goal: GoalUse::Ignored,
                needs_grid: true,
                moves_unit: false,
                ..PLAIN
            },
            Self::Clearance => Description {
                frontier: Frontier::Queue,
                numbers: Numbers::Clearance,
                promise: Promise::FewestMoves,
                start: StartUse::WithGoal,
                has_goal_test: true,
                needs_grid: true,
                ..PLAIN
            },
            Self::Connect => Description { goal: GoalUse::Ignored, needs_grid: true, ..PLAIN },
            Self::Dijkstra => Description {
                frontier: Frontier::Heap(Priority::Cost),
                numbers: Numbers::Cost,
                promise: Promise::LowestCost,
                ..PLAIN
            },
            Self::Astar => Description {
                frontier: Frontier::Heap(Priority::Total),
                numbers: Numbers::Cost,
                promise: Promise::LowestCost,
                ..PLAIN
            },
            Self::Greedy => Description {
                frontier: Frontier::Heap(Priority::Estimate),
                numbers: Numbers::Cost,
                goal: GoalUse::Required,
                ..PLAIN
            },
            Self::Iddfs => Description {
                promise: Promise::FewestMoves,
                goal: GoalUse::Required,
                deepens: true,
                ..PLAIN
            },
            Self::Topological => Description {
                numbers: Numbers::Times,
                goal: GoalUse::Ignored,
                whole: WholeUse::Always,
                sorts: true,
                ..PLAIN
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
            Self::Greedy => setup.best_first(Priority::Estimate),
            Self::Iddfs => setup.deepening(),
            Self::Topological => setup.timed_depth_first(),
        }
    }

    /// The algorithm for a world that names none.
    pub fn suited_to(world: &World, moves: Moves) -> Self {
        let negative =
            world.graph().is_some_and(|graph| graph.edges().iter().any(|edge| edge.cost < 0.0));
        if world.is_weighted(moves) && !negative { Self::Dijkstra } else { Self::Bfs }
    }

    /// What its path is guaranteed to be, unless [`Problem::promise`](super::Problem::promise) says less.
    pub fn promise(self) -> Promise {
        self.description().promise
    }

    /// Whether it makes no sense on a graph.
    pub fn needs_grid(self) -> bool {
        self.description().needs_grid
    }

    /// Whether it makes sense on this kind of world.
    pub fn runs_on(self, world: &World) -> bool {
        let description = self.description();
        match world.graph() {
            Some(graph) if description.sorts => graph.is_directed() || graph.edges().is_empty(),
            Some(_) => !description.needs_grid,
            None => !description.sorts,
        }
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
