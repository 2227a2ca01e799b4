//! The list of algorithms: what each needs, what it promises, and which machine runs it.

use super::best_first::BestFirst;
use super::breadth_first::BreadthFirst;
use super::brushfire::Brushfire;
use super::clearance::Clearance;
use super::connect::Connect;
use super::depth_first::{DepthFirst, Unmark};
use super::wavefront::Wavefront;
use super::{FoundPaths, GoalTest, Machine, Phase, Problem, Twist};
use crate::world::{Ground, Moves, Node, World, keywords};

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

impl Algorithm {
    /// The algorithm for a world that names none.
    pub fn suited_to(world: &World, moves: Moves) -> Self {
        let negative =
            world.graph().is_some_and(|graph| graph.edges().iter().any(|edge| edge.cost < 0.0));
        if world.is_weighted(moves) && !negative { Self::Dijkstra } else { Self::Bfs }
    }

    /// What its path is guaranteed to be.
    pub fn promise(self) -> Promise {
        match self {
            Self::Bfs | Self::Wavefront | Self::Clearance => Promise::FewestMoves,
            Self::Dijkstra | Self::Astar => Promise::LowestCost,
            _ => Promise::SomePath,
        }
    }

    /// Whether it makes no sense on a graph.
    pub fn needs_grid(self) -> bool {
        matches!(self, Self::Brushfire | Self::Clearance | Self::Connect)
    }

    /// Whether it makes no sense without a goal.
    pub fn needs_goal(self) -> bool {
        matches!(self, Self::Wavefront | Self::AllPaths)
    }

    /// Whether it pays any attention to a goal.
    pub fn uses_goal(self) -> bool {
        !matches!(self, Self::Brushfire | Self::Connect)
    }

    /// Whether the numbers that it writes on the map are its result.
    pub fn has_labels(self) -> bool {
        matches!(self, Self::Wavefront | Self::Brushfire | Self::Clearance)
    }
}

/// The machine for a problem whose ends have been checked.
pub(super) fn machine(
    problem: &Problem,
    ground: &Ground,
    start: Node,
    goal: Option<Node>,
) -> Machine {
    let size = problem.world.size();
    let twisted = |twist| problem.twist == Some(twist);
    match (problem.algorithm, ground) {
        (Algorithm::Dfs | Algorithm::AllPaths, _) => {
            let all = problem.algorithm == Algorithm::AllPaths;
            let mut search = DepthFirst::new(size, start, goal);
            search.found = all.then(|| FoundPaths::for_world_of(size));
            search.jumps_to_start = twisted(Twist::JumpToStart);
            search.unmark = match all != twisted(Twist::Unmarking) {
                true if problem.skips_dead_ends => Unmark::WhenUseful,
                true => Unmark::Always,
                false => Unmark::Never,
            };
            Machine::new(ground, search)
        }
        (Algorithm::Dijkstra | Algorithm::Astar, _) => {
            let mut search =
                BestFirst::new(size, start, goal, problem.algorithm == Algorithm::Astar);
            if twisted(Twist::FirstSight) {
                search.progress.goal_test = GoalTest::Enqueue;
            }
            Machine::new(ground, search)
        }
        (Algorithm::Wavefront, _) => {
            let grid = problem.world.grid();
            let phase = if grid.is_some_and(|grid| grid.mesh.is_some()) {
                Phase::Picture
            } else {
                Phase::Cells
            };
            Machine::new(
                ground,
                Wavefront::new(size, start, goal.unwrap_or(start), phase, grid.is_some()),
            )
        }
        (Algorithm::Brushfire, Ground::Grid(space)) => {
            Machine::on_grid(space, Brushfire::new(size))
        }
        (Algorithm::Clearance, Ground::Grid(space)) => Machine::on_grid(
            space,
            Clearance::new(space, goal.map(|_| breadth_first(problem, start, goal))),
        ),
        (Algorithm::Connect, Ground::Grid(space)) => {
            Machine::on_grid(space, Connect::new(space, start))
        }
        _ if problem.twist.is_some() => {
            Machine::new(ground, breadth_first::<true>(problem, start, goal))
        }
        _ => Machine::new(ground, breadth_first::<false>(problem, start, goal)),
    }
}

fn breadth_first<const TWISTED: bool>(
    problem: &Problem,
    start: Node,
    goal: Option<Node>,
) -> BreadthFirst<TWISTED> {
    let mut search = BreadthFirst::new(problem.world.size(), start, goal);
    (search.progress.goal_test, search.twist) = (problem.goal_test, problem.twist);
    search
}
