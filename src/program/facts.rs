//! What the conditions in a listing ask about a run. None takes longer on a larger world.

use crate::search::{Algorithm, GoalTest, Numbers, Problem, TieBreak};
use crate::world::{Cell, Coords, Formula, Ground, Keyword, Moves, Unit, Weight};

/// Each fact's name, and whether it holds.
pub type Facts = Vec<(&'static str, bool)>;

pub fn facts(problem: &Problem, ground: &Ground) -> Facts {
    let (description, ties, space) = (problem.description(), problem.used_ties(), ground.grid());
    let (grid, goal) = (problem.world.grid(), problem.used_goal());
    let weighted = description.numbers == Numbers::Cost;
    let estimates = description.uses_estimate() && goal.is_some();
    let formula = space.filter(|_| estimates).map(|space| space.formula());
    let fraction = estimates && weight_fraction(problem.used_weight()).1 > 1;
    let diagonals = grid.is_some() && problem.rules.moves != Moves::Four;
    let dearest = space.filter(|_| weighted).and_then(|space| space.dearest()).map(Cell::cost);
    let is_scaled = match ground {
        Ground::Grid(_) => {
            diagonals || fraction || matches!(formula, Some(Formula::Octile | Formula::Euclidean))
        }
        Ground::Graph(_) => ground.cost(1) != 1.0,
    };
    let has_terrain = space.is_some_and(|space| space.has(Cell::WATER) || space.has(Cell::AIR));
    let mut facts = vec![
        ("grid", grid.is_some()),
        ("goal", goal.is_some()),
        ("late", problem.goal_test == GoalTest::Dequeue),
        ("zeros", problem.writes_zeros_and_ones()),
        (
            "against-arrows",
            description.numbers == Numbers::Wave
                && problem.world.graph().is_some_and(|graph| graph.is_directed()),
        ),
        ("weighted", weighted),
        ("scaled", weighted && is_scaled),
        ("digits", dearest.is_some_and(|cost| cost <= Cell::MOST_DIGIT)),
        ("cost-table", dearest.is_some_and(|cost| cost > Cell::MOST_DIGIT)),
        ("estimates", estimates),
        ("weight", estimates && problem.used_weight() != Weight::ONE),
        ("fraction", fraction),
        ("reopen", estimates && problem.reopens),
        ("oldest", weighted && ties == TieBreak::Oldest),
        ("newest", weighted && ties == TieBreak::Newest),
        ("by-name", weighted && ties == TieBreak::Name),
        ("diagonals", diagonals),
        ("corners", problem.rules.moves == Moves::Eight),
        ("unit", has_terrain || problem.rules.unit != Unit::default()),
        ("xy", grid.is_some_and(|grid| grid.coords != Coords::RowCol)),
        ("upwards", grid.is_some_and(|grid| grid.coords.counts_upwards())),
        ("from-one", grid.is_some_and(|grid| grid.count_from == 1)),
    ];
    facts.extend(Algorithm::ALL.iter().map(|&each| (each.word(), each == problem.algorithm)));
    facts.extend(Formula::ALL.iter().map(|&each| (each.word(), Some(each) == formula)));
    facts
}

/// The weight as a fraction in its lowest terms, so that a program needs no floating point.
pub fn weight_fraction(weight: Weight) -> (i64, i64) {
    let thousandths = weight.times(1000);
    let under = (1..1000).find(|under| thousandths * under % 1000 == 0).unwrap_or(1000);
    (thousandths * under / 1000, under)
}
