//! Measures marking and diagnosis on simulated students. `--nocapture` prints the rates.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::students::Student;
use crate::generate::{Dice, Recipe};
use crate::search::{Algorithm, Problem, Promise};
use crate::study::{Answer, Exercise, Misconception, fresh_problem};
use crate::world::{Graph, Keyword, Moves, Node, World};

pub static FRESH: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let of = |&algorithm| (0..60).map(move |seed| fresh_problem(algorithm, seed));
    Algorithm::ALL.iter().flat_map(of).collect()
});

/// Worlds that nobody picked: one-way edges, loops, repeats, free edges, and no goal.
pub fn wild_problems() -> impl Iterator<Item = Problem> {
    let of = |algorithm: Algorithm, seed| {
        let dice = &mut Dice::new(seed);
        let size = if algorithm == Algorithm::AllPaths { 3 } else { 6 };
        let recipe = Recipe { columns: size + 1, rows: size, seed, raw: true, ..Recipe::default() };
        let map = recipe.make().unwrap();
        let mut problem = Problem::new(World::Grid(map.grid), algorithm);
        problem.goal = map.goal;
        problem.rules.moves = dice.pick(&Moves::ALL[..size / 2]).unwrap();
        if seed % 2 == 0 && !algorithm.needs_grid() {
            // The simulated wave runs along edges, so it gets two-way ones.
            let mut graph = Graph::new(seed % 4 == 0 && algorithm != Algorithm::Wavefront);
            (0..7).for_each(|index| _ = graph.add_node(&format!("n{index}")));
            for _ in 0..12 {
                let [from, to, cost] = [7, 7, 4].map(|sides| dice.below(sides));
                graph.add_edge(from as Node, to as Node, cost as f64).unwrap();
            }
            problem = Problem { goal: Some(6), ..Problem::new(World::Graph(graph), algorithm) };
        }
        problem.goal = problem
            .goal
            .filter(|_| seed % 3 > 0 || algorithm.has_labels() || algorithm.needs_goal());
        problem.start = problem.start_on(&problem.ground());
        problem
    };
    let all = Algorithm::ALL.iter().flat_map(move |&a| (0..60).map(move |seed| of(a, seed)));
    all.filter(|problem| problem.machine().is_ok())
}

#[test]
fn a_correct_student_is_never_marked_wrong() {
    let mut marked = 0;
    for problem in FRESH.iter().cloned().chain(wild_problems()) {
        for seed in 0..12 {
            let order_is_stated = seed >= 9 && problem.algorithm.promise() != Promise::LowestCost;
            let answer = Student::new(&problem, None, seed, !order_is_stated).answer();
            let exercise = Exercise { order_is_stated, ..Exercise::new(problem.clone()) };
            assert_eq!(
                exercise.mark(&answer).unwrap().wrong_entry,
                None,
                "{answer:?} {exercise:?}"
            );
            marked += 1;
        }
    }
    println!("{marked} correct answers, none marked wrong");
}

/// For each misconception, how often it was named and how often it made the answer wrong.
fn naming_rates(problems: impl Iterator<Item = Problem>) -> BTreeMap<Misconception, [usize; 2]> {
    let mut rates = BTreeMap::new();
    for (index, problem) in problems.enumerate() {
        for (held, seed) in Misconception::about(&problem).flat_map(|m| (0..4).map(move |s| (m, s)))
        {
            let by_cost = problem.algorithm.promise() == Promise::LowestCost;
            let order_is_stated = held == Misconception::WrongOrder || seed == 0 && !by_cost;
            let mut student =
                Student::new(&problem, Some(held), index as u64 * 4 + seed, !order_is_stated);
            let exercise = Exercise { order_is_stated, ..Exercise::new(problem.clone()) };
            let marking = exercise.mark(&student.answer()).unwrap();
            assert!(marking.diagnoses.len() <= 2);
            let [named, wrong] = rates.entry(held).or_insert([0, 0]);
            *named += usize::from(marking.diagnoses.iter().any(|d| d.misconception == held));
            *wrong += usize::from(marking.wrong_entry.is_some());
        }
    }
    for (misconception, [named, wrong]) in &rates {
        println!("{:>24}: named in {named} of {wrong}", misconception.word());
    }
    rates
}

#[test]
fn each_misconception_is_named_nine_times_in_ten() {
    let rates = naming_rates(FRESH.iter().cloned());
    assert_eq!(rates.len(), Misconception::ALL.len());
    for (misconception, [named, wrong]) in rates {
        assert!(wrong >= 50 && named * 10 >= wrong * 9, "{misconception:?}: {named} of {wrong}");
    }
}

#[test]
fn misconceptions_are_named_on_any_world() {
    let small =
        |problem: &Problem| problem.world.size() < 15 || problem.algorithm != Algorithm::Dfs;
    for (misconception, [named, wrong]) in naming_rates(wild_problems().filter(small)) {
        assert!(named * 10 >= wrong * 9, "{misconception:?}: {named} of {wrong}");
    }
}

#[test]
fn a_slip_of_the_pen_is_seldom_given_a_name() {
    let (dice, mut named, mut wrong) = (&mut Dice::new(1), 0, 0);
    for (seed, problem) in (0..).zip(FRESH.iter().cycle().take(FRESH.len() * 4)) {
        if let Answer::Order { mut nodes, .. } = Student::new(problem, None, seed, true).answer() {
            let place = dice.below(nodes.len());
            nodes[place] = dice.below(problem.world.size()) as Node;
            let marking = Exercise::new(problem.clone()).mark(&nodes.into()).unwrap();
            named += usize::from(!marking.diagnoses.is_empty());
            wrong += usize::from(marking.wrong_entry.is_some());
        }
    }
    println!("slips: {named} of {wrong} were given a name");
    assert!(wrong > 1000 && named * 10 < wrong);
}
