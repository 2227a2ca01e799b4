//! The searches against `pathfinding`, and against plain recursion.

use pathfinding::prelude::{bfs, bfs_reach, dijkstra};
use pathstep::generate::Dice;
use pathstep::search::{Algorithm, Event, GoalTest, Machine, Outcome, Problem};
use pathstep::world::Node;

use crate::random_worlds::{finished, moves, neighbours, problems};

pub fn nodes_of(problem: &Problem, name: &str) -> Vec<Node> {
    let mut machine = problem.machine().unwrap();
    std::iter::from_fn(|| machine.step())
        .filter(|event| event.name() == name)
        .filter_map(Event::node)
        .collect()
}

/// The machine's path, checked to be a real one from the start to the goal.
pub fn checked_path(problem: &Problem, machine: &Machine) -> Option<Vec<Node>> {
    (machine.status().outcome == Some(Outcome::Found)).then(|| {
        let path = machine.route().nodes.to_vec();
        assert_eq!((path.first().copied(), path.last().copied()), (problem.start, problem.goal));
        assert!(
            path.windows(2).all(|pair| neighbours(problem, pair[0]).contains(&pair[1])),
            "{problem:?}"
        );
        path
    })
}

pub fn finished_with_random_choices(problem: &Problem) -> Machine {
    let (mut machine, mut dice) = (problem.machine().unwrap(), Dice::new(1));
    while machine.step().is_some() {
        if let Some(node) = dice.pick(&machine.options()) {
            machine.choose(node).unwrap();
            assert_eq!(machine.clone().step().and_then(Event::node), Some(node));
        }
    }
    machine
}

fn all_paths(problem: &Problem, path: &mut Vec<Node>, paths: &mut Vec<Vec<Node>>) {
    let here = *path.last().unwrap();
    if Some(here) == problem.goal {
        return paths.push(path.clone());
    }
    for next in neighbours(problem, here) {
        if !path.contains(&next) {
            path.push(next);
            all_paths(problem, path, paths);
            path.pop();
        }
    }
}

#[test]
fn dfs_visits_in_the_order_of_recursion() {
    fn visit(problem: &Problem, here: Node, order: &mut Vec<Node>) -> bool {
        order.push(here);
        Some(here) == problem.goal
            || neighbours(problem, here)
                .into_iter()
                .any(|next| !order.contains(&next) && visit(problem, next, order))
    }
    for problem in problems(300, 9, 14, Algorithm::Dfs) {
        let mut order = Vec::new();
        let found = visit(&problem, problem.start.unwrap(), &mut order);
        assert_eq!(nodes_of(&problem, "visit"), order);
        assert_eq!(checked_path(&problem, &finished(&problem)).is_some(), found);
        assert_eq!(
            checked_path(&problem, &finished_with_random_choices(&problem)).is_some(),
            found
        );
    }
}

#[test]
fn all_paths_finds_what_recursion_finds_with_or_without_skipping_dead_ends() {
    for mut problem in problems(400, 3, 9, Algorithm::AllPaths) {
        let mut expected = Vec::new();
        all_paths(&problem, &mut vec![problem.start.unwrap()], &mut expected);
        for skips in [false, true] {
            problem.skips_dead_ends = skips;
            let mut machine = problem.machine().unwrap();
            let found: Vec<_> =
                std::iter::from_fn(|| machine.find_path().then(|| machine.route().nodes.to_vec()))
                    .collect();
            assert_eq!(found, expected, "{problem:?}");
        }
        problem.skips_dead_ends = false;
        let chosen = finished_with_random_choices(&problem);
        assert_eq!(chosen.status().found.unwrap().count(), expected.len() as u64);
    }
}

#[test]
fn bfs_enqueues_in_the_order_of_pathfinding() {
    for problem in
        problems(300, 9, 14, Algorithm::Bfs).map(|problem| Problem { goal: None, ..problem })
    {
        let expected: Vec<Node> =
            bfs_reach(problem.start.unwrap(), |&node| neighbours(&problem, node)).collect();
        assert_eq!(nodes_of(&problem, "enqueue"), expected);
        assert_eq!(nodes_of(&problem, "visit"), expected);
    }
}

#[test]
fn promises_of_fewest_moves_hold_whatever_is_chosen() {
    for algorithm in [Algorithm::Bfs, Algorithm::Wavefront, Algorithm::Clearance] {
        for mut problem in
            problems(300, 10, 14, algorithm).filter(|problem| problem.machine().is_ok())
        {
            let expected = bfs(
                &problem.start.unwrap(),
                |&n| neighbours(&problem, n),
                |&n| Some(n) == problem.goal,
            );
            for goal_test in [GoalTest::Enqueue, GoalTest::Dequeue] {
                problem.goal_test = goal_test;
                for machine in [finished(&problem), finished_with_random_choices(&problem)] {
                    let length = checked_path(&problem, &machine).map(|path| path.len());
                    assert_eq!(length, expected.as_ref().map(Vec::len), "{problem:?}");
                }
            }
        }
    }
}

#[test]
fn promises_of_lowest_cost_hold_whatever_is_chosen() {
    for algorithm in [Algorithm::Dijkstra, Algorithm::Astar] {
        for problem in problems(600, 10, 14, algorithm) {
            let expected = dijkstra(
                &problem.start.unwrap(),
                |&n| moves(&problem, n),
                |&n| Some(n) == problem.goal,
            );
            for machine in [finished(&problem), finished_with_random_choices(&problem)] {
                assert_eq!(checked_path(&problem, &machine).is_some(), expected.is_some());
                if let Some((_, millionths)) = expected {
                    let cost = machine.ground().cost(machine.route().cost);
                    assert!(
                        (cost - millionths as f64 / 1e6).abs() < 1e-4,
                        "{cost} for {problem:?}"
                    );
                }
            }
        }
    }
}
