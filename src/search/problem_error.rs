//! The checks that a problem makes sense, and what they can find.

use super::{Algorithm, Problem, Promise, Variant};
use crate::world::{Blocked, Edge, Ground, Node, Precision, keywords};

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
    /// The algorithm needs a graph whose edges are one-way.
    NeedsOneWayEdges(Algorithm),
    /// A depth limit goes only with the recursive search from one start.
    LimitNeedsRecursion,
    /// The table of estimates lacks the node of this name.
    MissingEstimate(String),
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
    /// The start and the goal of the run, unless something keeps it from starting.
    pub(super) fn checked_ends(
        &self,
        ground: &Ground,
    ) -> Result<(Node, Option<Node>), ProblemError> {
        let (algorithm, goal) = (self.algorithm, self.used_goal());
        if algorithm.needs_grid() && ground.grid().is_none() {
            return Err(ProblemError::NeedsGrid(algorithm));
        }
        if algorithm.needs_goal() && goal.is_none() {
            return Err(ProblemError::NeedsGoal(algorithm));
        }
        let description = self.description();
        if description.sorts && !algorithm.runs_on(&self.world) {
            return Err(ProblemError::NeedsOneWayEdges(algorithm));
        }
        if self.used_depth_limit().is_some()
            && (self.is_whole() || self.variant != Variant::Recursive)
        {
            return Err(ProblemError::LimitNeedsRecursion);
        }
        if let Ground::Graph(space) = ground
            && algorithm.promise() == Promise::LowestCost
            && let Some(Edge { from, to, cost }) = space.negative_edge()
        {
            let [from, to] = [from, to].map(|node| self.world.label(node).into_owned());
            return Err(ProblemError::NegativeEdge { from, to, cost });
        }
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
        if let Some(node) = goal.and_then(|goal| self.node_without_estimate(goal)) {
            return Err(ProblemError::MissingEstimate(self.world.label(node).into_owned()));
        }
        Ok((start.unwrap_or(0), goal))
    }

    fn node_without_estimate(&self, goal: Node) -> Option<Node> {
        let table = self.rules.estimates.table().filter(|table| table.is_for(goal))?;
        self.description()
            .uses_estimate()
            .then(|| table.first_missing(self.world.graph()?, goal))?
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
