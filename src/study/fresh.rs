//! Small problems from a seed, picked so that they hold the cases that learners get wrong.

use super::recipe::{Feature, GraphShape, GridShape, Worlds};
use super::{Misconception, Profile, written_order};
use crate::generate::Dice;
use crate::search::{Algorithm, Event, Outcome, Problem, Refusal, StartUse, State};
use crate::world::{Cell, Graph, Grid, Moves, Node, Order, World};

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
/// Without G, which marks the goal, and I, which looks like a cost of 1.
const NAMES: &str = "ABCDEFHJ";

/// A problem that fits a small screen and can be worked by hand. It has a tie and a cycle, a
/// backtrack or a cheaper second way where the algorithm has such things, and sometimes no path.
pub fn fresh_problem(algorithm: Algorithm, seed: u64) -> Problem {
    let dice = &mut Dice::new(seed);
    let recipe = Profile::of(algorithm).recipe;
    let has_path = !recipe.may_lack_path || seed % NO_PATH_EVERY != NO_PATH_EVERY - 1;
    let diagonals = dice.below(2) == 0;
    let mut candidate = || match recipe.worlds {
        Worlds::Both(shape, _) if seed % 3 != 2 => on_a_graph(algorithm, shape, has_path, dice),
        Worlds::Graphs(shape) => on_a_graph(algorithm, shape, has_path, dice),
        Worlds::Grids(shape) | Worlds::Both(_, shape) => {
            on_a_grid(algorithm, shape, diagonals, dice)
        }
    };
    hardest(candidate(), std::iter::repeat_with(candidate), has_path)
}

/// The same world with another neighbour order, and other ends that are more than one move apart.
pub fn vary(problem: &Problem, seed: u64) -> Problem {
    let (dice, ground) = (&mut Dice::new(seed), problem.ground());
    let everywhere = || (0..problem.world.size() as Node).collect();
    let places: Vec<Node> = ground.grid().map_or_else(everywhere, |s| s.places().collect());
    let candidate = || {
        let mut varied = problem.clone();
        varied.start = dice.pick(&places);
        varied.goal = problem.goal.and_then(|_| dice.pick(&places));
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
    let recipe = Profile::of(problem.algorithm).recipe;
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
        Feature::Pocket => cases.pocket,
        Feature::HighNumber => cases.highest >= 3,
    };
    let missing =
        |features: &[Feature]| features.iter().filter(|&&feature| !holds(feature)).count();
    let wrong_outcome = (cases.outcome == Some(Outcome::NoPath)) == has_path;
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
                Event::Improve(..) => cases.improved = true,
                Event::Pocket(..) => cases.pocket = true,
                _ => {}
            }
            before = Some(event);
        }
        Some(Self { outcome: machine.status().outcome, ..cases })
    }
}

pub(super) fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last + 1));
    }
    items
}

/// Nodes in two rows, with edges only between those that are side by side, so that none cross.
fn on_a_graph(algorithm: Algorithm, shape: GraphShape, has_path: bool, dice: &mut Dice) -> Problem {
    let size = if shape.is_small { 6 } else { 8 - dice.below(1 + usize::from(has_path)) };
    let mut graph = Graph::new(false);
    // The node at each position, counting down each column. Node 0 has the first.
    let placed = [vec![0], shuffled((1..size as Node).collect(), dice)].concat();
    for letter in NAMES.chars().take(size) {
        let _ = graph.add_node(&letter.to_string());
    }
    let mut pairs = Vec::new();
    for (place, &node) in placed.iter().enumerate() {
        graph.set_position(node, ((place / 2) as f64, (place % 2) as f64));
        pairs.push((place, place + 2));
        if place % 2 == 0 {
            pairs.push((place, place + 1));
            pairs.push(if dice.below(2) == 0 {
                (place, place + 3)
            } else {
                (place + 1, place + 2)
            });
        }
    }
    let reaches_island = |from, to| !has_path && from < size - 2 && to >= size - 2;
    pairs.retain(|&(from, to)| to < size && !reaches_island(from, to) && dice.below(100) < 74);
    let mut edges: Vec<_> =
        pairs.iter().map(|&(a, b)| (placed[a].min(placed[b]), placed[a].max(placed[b]))).collect();
    edges.sort_unstable();
    let is_alone = |node| edges.iter().all(|&(from, to)| from != node && to != node);
    let has_isolated_node = graph.nodes().any(is_alone);
    for (from, to) in edges {
        let cost = if shape.most_cost > 1 { 1 + dice.below(shape.most_cost) } else { 1 };
        let _ = graph.add_edge(from, to, cost as f64);
    }
    let mut problem = Problem::new(World::Graph(graph), algorithm);
    problem.rules.order = Order::Sorted;
    problem.start = Some(placed[if shape.start_varies { dice.below(4) } else { 0 }]);
    // A node with no edges looks like a misprint, so such a graph is made to fail at once.
    let goal = placed[size - 1 - dice.below(if has_path { 3 } else { 2 })];
    Problem { goal: if has_isolated_node { problem.start } else { Some(goal) }, ..problem }
}

fn on_a_grid(algorithm: Algorithm, shape: GridShape, diagonals: bool, dice: &mut Dice) -> Problem {
    let (rows, side) = (shape.rows, shape.unit_size);
    let columns = shape.columns + if shape.width_varies { dice.below(2) } else { 0 };
    let Ok(mut grid) = Grid::filled(rows, columns, Cell::LAND) else {
        return on_a_graph(algorithm, GraphShape::PLAIN, true, dice);
    };
    grid.cells_mut().fill_with(|| match dice.below(100) {
        roll if roll < shape.wall_percent => Cell::WALL,
        85.. if shape.has_costs => Cell::land(3),
        _ => Cell::LAND,
    });
    let start = grid.node(dice.below(rows + 1 - side), dice.below(2));
    let goal = grid.node(dice.below(rows + 1 - side), columns - side - dice.below(2));
    for cell in grid.square(start, side).chain(grid.square(goal, side)) {
        grid.cells_mut()[cell as usize] = Cell::LAND;
    }
    let mut problem = Problem::new(World::Grid(grid), algorithm);
    problem.rules.unit.size = side as u16;
    if diagonals && shape.moves_vary {
        problem.rules.moves = Moves::Eight;
    }
    problem.start = (algorithm.description().start != StartUse::Never).then_some(start);
    Problem { goal: algorithm.uses_goal().then_some(goal), ..problem }
}
