//! Small problems from a seed, picked so that they hold the cases that learners get wrong.

use super::fresh_worlds::{on_a_graph, on_a_grid};
use super::recipe::{Feature, Worlds};
use super::{Misconception, Profile, written_order};
use crate::generate::Dice;
use crate::search::{Event, Outcome, Problem, Refusal, State};
use crate::world::{Estimates, Node, Order};

/// The best of this many random problems is taken, if none has everything.
const CANDIDATES: usize = 600;
/// One seed in this many gives a goal that cannot be reached.
const NO_PATH_EVERY: u64 = 5;
/// No more entries than this are asked of someone who works by hand.
const LONGEST_ANSWER: usize = 22;
/// Fewer entries than this are too easy.
const SHORTEST_ANSWER: usize = 5;
/// The same for a list that follows the numbering of a map.
const SHORTEST_ROUTE: usize = 6;
/// A map with fewer numbers than this is too easy.
const FEWEST_NUMBERS: usize = 14;

/// A problem that fits a small screen and can be worked by hand. It has a tie and a cycle, a
/// backtrack or a cheaper second way where the algorithm has such things, and sometimes no path.
/// It runs the algorithm of `model`, in the same course's version.
pub fn fresh_like(model: &Problem, seed: u64) -> Problem {
    let (dice, algorithm) = (&mut Dice::new(seed), model.algorithm);
    let recipe = Profile::of_problem(model).recipe;
    let can_fail = recipe.may_lack_path && (model.description().sorts || !model.is_whole());
    let has_path = !can_fail || seed % NO_PATH_EVERY != NO_PATH_EVERY - 1;
    let (diagonals, has_formula) =
        (dice.below(2) == 0, matches!(model.rules.estimates, Estimates::Formula(_)));
    let candidate = || match recipe.worlds {
        Worlds::Both(shape, _) if seed % 3 != 2 && !has_formula => {
            on_a_graph(algorithm, shape, has_path, dice)
        }
        Worlds::Graphs(shape) => on_a_graph(algorithm, shape, has_path, dice),
        Worlds::Grids(shape) | Worlds::Both(_, shape) => {
            on_a_grid(algorithm, shape, diagonals, dice)
        }
    };
    let in_version = |Problem { world, start, goal, mut rules, .. }| {
        rules.weight = model.rules.weight;
        if has_formula {
            rules.estimates = model.rules.estimates.clone();
        }
        Problem { world, start, goal, rules, twist: None, skips_dead_ends: false, ..model.clone() }
    };
    let mut candidates = std::iter::repeat_with(candidate).flatten().map(in_version);
    hardest(candidates.next().unwrap_or_else(|| model.clone()), candidates, has_path)
}

/// The same world with another neighbour order, and other ends that are more than one move apart.
pub fn vary(problem: &Problem, seed: u64) -> Problem {
    let (dice, ground) = (&mut Dice::new(seed), problem.ground());
    let everywhere = || (0..problem.world.size() as Node).collect();
    let places: Vec<Node> = ground.grid().map_or_else(everywhere, |s| s.places().collect());
    let candidate = || {
        let mut varied = problem.clone();
        varied.start = dice.pick(&places);
        // A table of estimates is for one goal.
        if problem.used_rules().estimates.table().is_none() {
            varied.goal = problem.goal.and_then(|_| dice.pick(&places));
        }
        varied.rules.order = match ground.grid() {
            Some(space) => Order::Directions(shuffled(space.directions().to_vec(), dice)),
            None => Order::Sorted,
        };
        (varied.start != varied.goal && !takes_one_move(&varied)).then_some(varied)
    };
    // Few candidates, or every seed would settle on the same one.
    let mut candidates = std::iter::repeat_with(candidate).take(60).flatten().take(3);
    let first = candidates.next().unwrap_or_else(|| problem.clone());
    hardest(first, candidates, true)
}

fn takes_one_move(problem: &Problem) -> bool {
    // Backtracking could take for ever to find its first path.
    let quick = Problem { skips_dead_ends: true, ..problem.clone() };
    problem.used_goal().is_some()
        && quick
            .machine()
            .is_ok_and(|mut machine| machine.find_path() && machine.route().moves() == 1)
}

fn hardest(first: Problem, others: impl Iterator<Item = Problem>, has_path: bool) -> Problem {
    let mut best = (shortfall(&first, has_path), first);
    for problem in others.take(CANDIDATES) {
        if best.0 == 0 {
            break;
        }
        let lacks = shortfall(&problem, has_path);
        if lacks < best.0 {
            best = (lacks, problem);
        }
    }
    best.1
}

/// How far a problem is from ideal. The outcome and the length weigh most, then the hard cases,
/// then the misconceptions that it would let pass.
fn shortfall(problem: &Problem, has_path: bool) -> usize {
    let Some(cases) = Cases::of(problem) else { return usize::MAX };
    let recipe = Profile::of_problem(problem).recipe;
    let length = written_order(problem, LONGEST_ANSWER + 1).len();
    let holds = |feature| match feature {
        Feature::ShortList => (SHORTEST_ANSWER..=LONGEST_ANSWER).contains(&length),
        Feature::ManyNumbers => cases.numbered >= FEWEST_NUMBERS,
        Feature::LongDescent => !has_path || length >= SHORTEST_ROUTE,
        Feature::LongRoute => cases.outcome == Some(Outcome::Found) && length >= SHORTEST_ROUTE,
        Feature::Tie => cases.tie,
        Feature::Cycle => cases.cycle,
        Feature::TurnBack => cases.turned_back,
        Feature::CheaperWay => cases.improved,
        Feature::EveryClass => cases.trees > 1 && cases.classes[1..].iter().all(|&seen| seen),
        Feature::Pocket => cases.pocket,
        Feature::HighNumber => cases.highest >= 3,
    };
    let missing =
        |features: &[Feature]| features.iter().filter(|&&feature| !holds(feature)).count();
    let wrong_outcome = cases.outcome.is_some_and(Outcome::is_negative) == has_path;
    let unfit = usize::from(wrong_outcome) + missing(recipe.essential);
    match 100 * unfit + 10 * missing(recipe.hard_cases) {
        0 => {
            let can_show = |misconception: &Misconception| {
                let needs_path =
                    matches!(misconception, Misconception::FirstSight | Misconception::WrongOrder);
                (has_path || !needs_path) && !recipe.seldom_shown.contains(misconception)
            };
            Misconception::about(problem).filter(|m| can_show(m) && !m.shows_on(problem)).count()
        }
        lacks => lacks,
    }
}

/// What happens in a run.
#[derive(Default)]
pub(super) struct Cases {
    /// The algorithm had a choice.
    pub tie: bool,
    /// It met a node again by another way than the one that it came by.
    pub cycle: bool,
    /// It backed up, and then went on.
    pub turned_back: bool,
    pub improved: bool,
    pub pocket: bool,
    pub outcome: Option<Outcome>,
    /// Whether it has an edge of each class.
    classes: [bool; 4],
    trees: usize,
    numbered: usize,
    highest: u32,
}

impl Cases {
    pub fn of(problem: &Problem) -> Option<Self> {
        let (mut cases, mut machine) = (Self::default(), problem.machine().ok()?);
        let mut before = None;
        while machine.steps() < 2000
            && let Some(event) = machine.step()
        {
            cases.tie |= machine.options().len() > 1;
            let is_shortcut = |here: Node, to: Node| {
                machine.look(to).state == State::Done && machine.look(here).parent != Some(to)
            };
            match event {
                Event::Arrive(here) => {
                    cases.turned_back |= matches!(before, Some(Event::Backtrack(_)));
                    cases.cycle |=
                        machine.ground().exits(here).iter().any(|e| is_shortcut(here, e.to));
                }
                Event::Refuse(here, Refusal::Seen(to) | Refusal::NoCheaper(to, _)) => {
                    cases.cycle |= machine.look(here).parent != Some(to);
                }
                Event::Wave(_, number) | Event::Measure(_, number) => {
                    cases.numbered += 1;
                    cases.highest = cases.highest.max(number);
                }
                Event::Classify(.., class) => cases.classes[class as usize] = true,
                Event::Improve(..) => cases.improved = true,
                Event::Pocket(..) => cases.pocket = true,
                _ => {}
            }
            before = Some(event);
        }
        Some(Self {
            outcome: machine.status().outcome,
            trees: machine.status().roots.len(),
            ..cases
        })
    }
}

pub(super) fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last + 1));
    }
    items
}
