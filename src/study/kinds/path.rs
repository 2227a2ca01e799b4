//! The path to the goal, and its cost.

use super::runs::some_run;
use super::to_end;
use crate::search::{
    Event, Machine, Number, Numbers, Outcome, Problem, Promise, State, Stride, Variant,
};
use crate::study::figures::{Meanings, wrong_total};
use crate::study::{
    AnswerError, Breach, Diagnosis, Exercise, Figures, Flaw, HAND_SIZED, Rule, Total, WrongEntry,
};
use crate::world::{Ground, Node, Ticks};

/// A mistaken search that has no path after this many steps is given up.
const MOST_STEPS: u64 = 100_000;

impl Exercise {
    pub(in crate::study) fn mark_no_path(
        &self,
        ground: &Ground,
    ) -> Result<Option<WrongEntry>, AnswerError> {
        let machine = to_end(&self.problem, ground).ok_or(AnswerError::Empty)?;
        Ok((!machine.has_ended() || is_found(&machine)).then(|| WrongEntry::at(0, Flaw::HasPath)))
    }

    pub(in crate::study) fn mark_path(
        &self,
        nodes: &[Node],
        figures: &Figures,
        ground: &Ground,
    ) -> Result<Option<WrongEntry>, AnswerError> {
        let problem = &self.problem;
        let costs = match costs_along(nodes, problem, ground) {
            Ok(costs) => costs,
            Err(wrong) => return Ok(Some(wrong)),
        };
        let machine = to_end(problem, ground).ok_or(AnswerError::Empty)?;
        let (moves, cost) = (nodes.len() - 1, costs[nodes.len() - 1]);
        if let Some(wrong) = self.other_path(nodes, cost, &machine) {
            return Ok(Some(wrong));
        }
        for (entry, own) in &figures.beside {
            let (node, cost) = (nodes[*entry], costs[*entry]);
            let number = match problem.description().numbers {
                Numbers::Cost => Some(Number::Cost(cost, machine.estimate(node).unwrap_or(0))),
                Numbers::Wave => machine.look(node).number,
                _ => Some(Number::Depth(*entry as u32)),
            };
            let mut meanings = Meanings::of(number, problem, ground);
            if !problem.description().counts_costs() {
                meanings = meanings.or(ground.cost(cost));
            }
            let flaw = match meanings.mark(node, own, ground)? {
                // One number at the end is about the whole path.
                Some(Flaw::Number { typed, .. })
                    if figures.beside.len() == 1 && *entry == moves =>
                {
                    Flaw::Total(Total::Cost, typed, ground.cost(cost))
                }
                Some(flaw) => flaw,
                None => continue,
            };
            return Ok(Some(WrongEntry::at(*entry, flaw)));
        }
        let flaw = wrong_total(&figures.totals, moves, ground.cost(cost), ground);
        Ok(flaw.map(|flaw| WrongEntry::at(nodes.len(), flaw)))
    }

    /// Why the search does not give this path, which is a real one. `machine` has ended.
    fn other_path(&self, nodes: &[Node], cost: Ticks, machine: &Machine) -> Option<WrongEntry> {
        let (problem, ground, route) = (&self.problem, machine.ground(), machine.route());
        let (moves, promise) = (nodes.len() - 1, problem.promise(machine));
        if let Some(limit) =
            problem.used_depth_limit().map(|limit| limit as usize).filter(|&l| l < moves)
        {
            let breach = Breach { node: nodes[limit + 1], rule: Rule::AtLimit(nodes[limit]) };
            return Some(WrongEntry::at(limit + 1, Flaw::Breaks(breach)));
        }
        let shared = nodes.iter().zip(route.nodes.iter()).take_while(|(a, b)| a == b).count();
        let not_best =
            |total, typed, best| Some(WrongEntry::at(shared, Flaw::NotBest(total, typed, best)));
        let is_possible = match promise {
            Promise::FewestMoves if moves > route.moves() => {
                return not_best(Total::Moves, moves as f64, route.moves() as f64);
            }
            Promise::LowestCost if cost > route.cost => {
                return not_best(Total::Cost, ground.cost(cost), ground.cost(route.cost));
            }
            _ if self.binds_ties() => {
                self.ruled_runs(problem, ground).any(|run| *run.route().nodes == *nodes)
            }
            Promise::FewestMoves | Promise::LowestCost => true,
            Promise::SomePath => shared == nodes.len() || could_give(problem, nodes, ground),
        };
        let flaw = Flaw::Differs(*nodes.get(shared)?);
        (!is_possible)
            .then(|| WrongEntry::at(shared, flaw).instead(route.nodes.get(shared).copied()))
    }

    /// The misconceptions whose own run gives a path that a search with a promise does not.
    pub(in crate::study) fn diagnose_path(&self, nodes: &[Node]) -> Vec<Diagnosis> {
        let (problem, ground) = (&self.problem, self.problem.ground());
        let is_own =
            to_end(problem, &ground).is_none_or(|machine| *machine.route().nodes == *nodes);
        let is_real = self.mark_path(nodes, &Figures::default(), &ground) == Ok(None);
        if is_own || is_real || problem.world.size() > HAND_SIZED {
            return Vec::new();
        }
        self.diagnose_by(|variant| {
            variant.machine().is_ok_and(|mut machine| {
                machine.advance(MOST_STEPS, Stride::Step, u64::MAX);
                is_found(&machine) && *machine.route().nodes == *nodes
            })
        })
    }
}

fn is_found(machine: &Machine) -> bool {
    machine.status().outcome == Some(Outcome::Found)
}

/// The cost up to each node, if they are a path from the start to the goal.
fn costs_along(
    nodes: &[Node],
    problem: &Problem,
    ground: &Ground,
) -> Result<Vec<Ticks>, WrongEntry> {
    let (mut costs, mut is_listed) = (Vec::new(), vec![false; ground.size()]);
    for (index, &node) in nodes.iter().enumerate() {
        let breaks = |rule| WrongEntry::at(index, Flaw::Breaks(Breach { node, rule }));
        if std::mem::replace(&mut is_listed[node as usize], true) {
            return Err(WrongEntry::at(index, Flaw::Repeats(node)));
        }
        let Some((&here, &so_far)) = nodes[..index].last().zip(costs.last()) else {
            match problem.start_on(ground) {
                Some(start) if start != node => return Err(breaks(Rule::BeginsAt(start))),
                _ => costs.push(0),
            }
            continue;
        };
        if Some(here) == problem.goal {
            return Err(WrongEntry::at(index, Flaw::RunsOn(node)));
        }
        let moves = ground.exits(here).into_iter().filter(|exit| exit.to == node);
        let no_move =
            || breaks(Rule::against_move(ground, here, node).unwrap_or(Rule::NotANeighbour(here)));
        costs.push(so_far + moves.map(|exit| exit.cost).min().ok_or_else(no_move)?);
    }
    if nodes.last().copied() != problem.goal {
        return Err(WrongEntry::at(nodes.len(), Flaw::StopsEarly));
    }
    Ok(costs)
}

/// Whether a search that promises only some path gives this one, for some way to break its ties.
fn could_give(problem: &Problem, nodes: &[Node], ground: &Ground) -> bool {
    let mut places = vec![usize::MAX; ground.size()];
    for (place, &node) in nodes.iter().enumerate() {
        places[node as usize] = place;
    }
    if problem.description().priority().is_none() {
        // A node that is marked as it is pushed keeps the first node that sees it as its parent.
        let sees_ahead = |(place, &node): (usize, &Node)| {
            let mut seen = ground.exits(node).into_iter().map(|exit| places[exit.to as usize]);
            seen.any(|other| other != usize::MAX && other > place + 1)
        };
        return problem.used_variant() != Variant::MarkOnPush
            || !nodes.iter().enumerate().any(sees_ahead);
    }
    let Ok(start) = problem.machine_on(ground) else { return false };
    let is_wanted = |machine: &Machine| *machine.route().nodes == *nodes;
    let (mut machine, mut ahead) = (start.clone(), nodes.iter().peekable());
    while machine.step().is_some() {
        while ahead
            .next_if(|&&node| matches!(machine.look(node).state, State::Done | State::Current))
            .is_some()
        {}
        if let Some(&&next) = ahead.peek() {
            let _ = machine.choose(next);
        }
    }
    let is_lost = |machine: &Machine, event| {
        let Event::Expand(node) = event else { return false };
        let before = places[node as usize].checked_sub(1).and_then(|place| nodes.get(place));
        let may_reopen = problem.reopens && problem.algorithm.promise() == Promise::LowestCost;
        !may_reopen && before.is_some_and(|&before| machine.look(node).parent != Some(before))
    };
    is_wanted(&machine) || some_run(start, |node| places[node as usize], is_lost, is_wanted)
}
