//! What is amiss with a search's estimates. A course may give bad ones on purpose, so this is a
//! finding and never an error.

use super::best_first::costs_from;
use super::{Priority, Problem};
use crate::world::{
    EstimateSource, Formula, GraphSpace, Ground, Moves, Node, Space, Ticks, Weight,
};

/// Something to know about the estimates of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The table is not used, since the run has no goal or another than the table's, which is this.
    TableUnused(Option<Node>),
    /// Every estimate is 0.
    NoEstimates,
    /// This node's estimate is more than the rest of the way costs.
    Overestimate {
        /// The node.
        node: Node,
        /// What the cheapest way from it to the goal costs.
        cost: Ticks,
    },
    /// Along this edge the estimate falls by more than the edge costs.
    Inconsistent {
        /// Where it starts.
        from: Node,
        /// Where it ends.
        to: Node,
        /// What it costs.
        cost: Ticks,
    },
    /// The Manhattan distance counts a diagonal as 2, which is more than it costs.
    Diagonals,
    /// The estimates count more than once.
    Weighted(Weight),
}

impl Caveat {
    /// The node whose estimate it is about.
    pub fn node(self) -> Option<Node> {
        match self {
            Self::Overestimate { node, .. } | Self::Inconsistent { from: node, .. } => Some(node),
            Self::TableUnused(_) | Self::NoEstimates | Self::Diagonals | Self::Weighted(_) => None,
        }
    }

    /// Whether A* may then miss the cheapest path.
    pub fn voids_promise(self, reopens: bool) -> bool {
        match self {
            Self::TableUnused(_) | Self::NoEstimates => false,
            Self::Inconsistent { .. } => !reopens,
            Self::Overestimate { .. } | Self::Diagonals | Self::Weighted(_) => true,
        }
    }

    /// Whether a finished node may then get cheaper.
    pub fn unsettles_costs(self) -> bool {
        self.voids_promise(false)
    }
}

/// Every caveat of a run, the weightiest kind first.
pub(super) fn audit(problem: &Problem, ground: &Ground) -> Vec<Caveat> {
    let Some(priority) = problem.description().priority().filter(|p| p.uses_estimate()) else {
        return Vec::new();
    };
    let (goal, rules, mut caveats) = (problem.used_goal(), problem.used_rules(), Vec::new());
    let source = goal.map(|goal| ground.estimate_source(goal));
    if let Some(table) = rules.estimates.table().filter(|_| source != Some(EstimateSource::Table)) {
        caveats.push(Caveat::TableUnused(table.likely_goal()));
    }
    let Some((goal, source)) = goal.zip(source) else { return caveats };
    if source == EstimateSource::Formula(Formula::Zero) || rules.weight == Weight::ZERO {
        caveats.push(Caveat::NoEstimates);
        return caveats;
    }
    // Greedy search promises nothing that bad estimates could spoil.
    if priority != Priority::Total {
        return caveats;
    }
    match (source, ground) {
        (EstimateSource::Table, Ground::Graph(space)) => caveats.extend(table_faults(space, goal)),
        (EstimateSource::Formula(Formula::Manhattan), _) if rules.moves != Moves::Four => {
            caveats.push(Caveat::Diagonals);
        }
        _ => {}
    }
    if rules.weight > Weight::ONE {
        caveats.push(Caveat::Weighted(rules.weight));
    }
    caveats
}

/// Every node that overestimates, and for each node the first edge where it is inconsistent.
fn table_faults(space: &GraphSpace, goal: Node) -> Vec<Caveat> {
    let (nodes, estimate) = (0..space.size() as Node, |node| space.estimate(node, goal));
    let inconsistent = |from: Node| {
        let exit = space.exits(from, 0).find(|e| estimate(from) > e.cost + estimate(e.to))?;
        Some(Caveat::Inconsistent { from, to: exit.to, cost: exit.cost })
    };
    let inconsistencies: Vec<Caveat> = nodes.clone().filter_map(inconsistent).collect();
    // Consistent estimates that are 0 at the goal never overestimate.
    if inconsistencies.is_empty() && estimate(goal) == 0 {
        return inconsistencies;
    }
    let to_goal = nodes.zip(costs_from(space.backwards(), goal));
    let overestimates = to_goal.filter(|&(node, cost)| estimate(node) > cost);
    let overestimates = overestimates.map(|(node, cost)| Caveat::Overestimate { node, cost });
    overestimates.chain(inconsistencies).collect()
}
