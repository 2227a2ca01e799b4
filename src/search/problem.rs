//! Everything that decides a run, and the checks that it makes sense.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::setup::Setup;
use super::{Algorithm, Machine, Promise, StartUse};
use crate::world::{Blocked, Edge, Ground, Moves, Node, Precision, Rules, World, keywords};

keywords! {
    /// When breadth-first search checks whether a node is the goal. Courses differ.
    #[derive(Default)]
    pub enum GoalTest {
        /// As it joins the queue.
        #[default]
        Enqueue = "enqueue",
        /// As it leaves the queue.
        Dequeue = "dequeue",
    }
}

keywords! {
    /// A deliberate change to a machine, to show a misconception. Others ignore it.
    pub enum Twist {
        /// `bfs` takes the newest node first: it marks all neighbours as it pushes them on a stack.
        Stack = "stack",
        /// `bfs` marks a node when it leaves the queue, not when it joins.
        MarkLate = "mark-late",
        /// `dfs` unmarks a node that it backs out of, or `all-paths` does not.
        Unmarking = "unmarking",
        /// `dfs` and `all-paths` go back to the start from a dead end.
        JumpToStart = "jump-to-start",
        /// `dijkstra` and `astar` stop as soon as the goal joins the queue.
        FirstSight = "first-sight",
    }
}

/// A run as a value. The same problem always gives the same steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Where it runs.
    pub world: Arc<World>,
    /// What runs.
    pub algorithm: Algorithm,
    /// Where it starts. `None` means the first node, or the first cell where the unit fits.
    pub start: Option<Node>,
    /// Where it ends. With `None`, the search covers all that it can reach.
    pub goal: Option<Node>,
    /// How it may move.
    pub rules: Rules,
    /// When breadth-first search notices the goal.
    pub goal_test: GoalTest,
    /// Makes `all-paths` skip branches that cannot reach the goal. The paths stay the same.
    pub skips_dead_ends: bool,
    /// A deliberate mistake.
    pub twist: Option<Twist>,
}

keywords! {
    /// One end of a path.
    pub enum End {
        /// The start.
        Start = "start",
        /// The goal.
        Goal = "goal",
    }
}

/// Why a problem cannot be run.
#[derive(Clone, Debug, PartialEq)]
pub enum ProblemError {
    /// The algorithm needs a grid, and the world is a graph.
    NeedsGrid(Algorithm),
    /// The algorithm needs a goal.
    NeedsGoal(Algorithm),
    /// The graph has no nodes, or the unit fits nowhere.
    NowhereToStart,
    /// The unit cannot stand on one of the ends.
    Blocked {
        /// Which end.
        end: End,
        /// Its name.
        cell: String,
        /// What is in the way.
        why: Blocked,
        /// The unit's size.
        unit: u16,
        /// The nearest cell where the unit fits.
        nearest: Option<String>,
    },
    /// An edge costs less than nothing, so a settled cost might not be final.
    NegativeEdge {
        /// The name of the node where it starts.
        from: String,
        /// The name of the node where it ends.
        to: String,
        /// Its cost.
        cost: f64,
    },
    /// The costs are too far apart to be added exactly, so the cheapest path could be missed.
    CostRange {
        /// The smallest that is not 0.
        least: f64,
        /// The largest.
        most: f64,
    },
}

impl Problem {
    /// A problem with no ends and the default rules.
    pub fn new(world: impl Into<Arc<World>>, algorithm: Algorithm) -> Self {
        Self {
            world: world.into(),
            algorithm,
            start: None,
            goal: None,
            rules: Rules::default(),
            goal_test: GoalTest::default(),
            skips_dead_ends: false,
            twist: None,
        }
    }

    /// The machine for this problem, at step 0.
    pub fn machine(&self) -> Result<Machine, ProblemError> {
        self.machine_on(&self.ground())
    }

    /// The world with the rules worked in. Problems that differ only in their ends can share it.
    pub fn ground(&self) -> Ground {
        Ground::new(&self.world, &self.used_rules())
    }

    /// The rules as the algorithm takes them.
    pub fn used_rules(&self) -> Rules {
        let mut rules = self.rules.clone();
        if !self.algorithm.description().moves_unit {
            // A distance to obstacles knows nothing of the unit's size, and touches corners.
            rules.unit.size = 1;
            rules.moves = if rules.moves == Moves::Four { Moves::Four } else { Moves::EightCut };
        }
        rules
    }

    /// Like [`Self::machine`], on the result of [`Self::ground`].
    pub fn machine_on(&self, ground: &Ground) -> Result<Machine, ProblemError> {
        let (start, goal) = self.checked_ends(ground)?;
        self.algorithm.machine(&Setup { problem: self, ground, start, goal })
    }

    /// Puts the machine of a problem that differs only in its ends at step 0 of this one. It keeps
    /// its memory, which on a big map costs as much to get as a search does to run.
    pub fn restart(&self, machine: &mut Machine) -> Result<(), ProblemError> {
        let (start, goal) = self.checked_ends(machine.ground())?;
        if !machine.restart(start, goal) {
            *machine = self.machine_on(machine.ground())?;
        }
        Ok(())
    }

    /// The start and the goal of the run, unless something keeps it from starting.
    fn checked_ends(&self, ground: &Ground) -> Result<(Node, Option<Node>), ProblemError> {
        let (algorithm, goal) = (self.algorithm, self.used_goal());
        if algorithm.needs_grid() && ground.grid().is_none() {
            return Err(ProblemError::NeedsGrid(algorithm));
        }
        if algorithm.needs_goal() && goal.is_none() {
            return Err(ProblemError::NeedsGoal(algorithm));
        }
        if let Ground::Graph(space) = ground
            && algorithm.promise() == Promise::LowestCost
            && let Some(Edge { from, to, cost }) = space.negative_edge()
        {
            let [from, to] = [from, to].map(|node| self.world.label(node).into_owned());
            return Err(ProblemError::NegativeEdge { from, to, cost });
        }
        let description = algorithm.description();
        let compares_costs = description.counts_costs() || description.finds_all_paths();
        if let Precision::Lost { least, most } = ground.precision()
            && (compares_costs || ground.grid().is_some())
        {
            return Err(ProblemError::CostRange { least, most });
        }
        let start = self.start_on(ground);
        if self.uses_start() {
            self.check_end(ground, End::Start, start.ok_or(ProblemError::NowhereToStart)?)?;
        }
        goal.map_or(Ok(()), |goal| self.check_end(ground, End::Goal, goal))?;
        Ok((start.unwrap_or(0), goal))
    }

    /// What the machine's route costs, even where the costs are too far apart for its own sums.
    pub fn route_cost(&self, machine: &Machine) -> f64 {
        let route = machine.route();
        let (Some(graph), Precision::Lost { .. }) =
            (self.world.graph(), machine.ground().precision())
        else {
            return machine.ground().cost(route.cost);
        };
        let mut moves: FxHashMap<_, _> =
            route.nodes.windows(2).map(|two| ((two[0], two[1]), f64::MAX)).collect();
        for arc in graph.arcs() {
            moves.entry((arc.from, arc.to)).and_modify(|cost| *cost = arc.cost.min(*cost));
        }
        route.nodes.windows(2).map(|two| moves[&(two[0], two[1])]).sum()
    }

    /// The goal, unless the algorithm has no use for one.
    pub fn used_goal(&self) -> Option<Node> {
        self.goal.filter(|_| self.algorithm.uses_goal())
    }

    /// The start that the run uses, given or not. `None` if it uses none.
    pub fn start_on(&self, ground: &Ground) -> Option<Node> {
        let first =
            || ground.grid().map_or((self.world.size() > 0).then_some(0), |s| s.places().next());
        self.start.or_else(first).filter(|_| self.uses_start())
    }

    fn uses_start(&self) -> bool {
        match self.algorithm.description().start {
            StartUse::Always => true,
            StartUse::WithGoal => self.goal.is_some(),
            StartUse::Never => false,
        }
    }

    #[inline]
    fn check_end(&self, ground: &Ground, end: End, node: Node) -> Result<(), ProblemError> {
        let outside = (node as usize >= self.world.size()).then_some(Blocked::Outside);
        let why = outside.or_else(|| ground.grid()?.obstacle_at(node));
        why.map_or(Ok(()), |why| Err(self.blocked(ground, end, node, why)))
    }

    #[cold]
    fn blocked(&self, ground: &Ground, end: End, node: Node, why: Blocked) -> ProblemError {
        let name = |node| self.world.name(node).into_owned();
        let nearest = ground.grid().and_then(|space| space.nearest_place(node)).map(name);
        ProblemError::Blocked { end, cell: name(node), why, unit: self.rules.unit.size, nearest }
    }
}
