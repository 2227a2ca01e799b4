//! Brushfire, clearance, repair and generation against brute force.

use std::collections::HashSet;
use std::sync::Arc;

use pathfinding::prelude::{bfs, bfs_reach};
use pathstep::generate::{Recipe, Style};
use pathstep::search::{Algorithm, Event, Machine, Number, Problem, State};
use pathstep::world::{Cell, Keyword, Moves, Node, World};

use crate::random_worlds::{
    enterable, finished, fits, grid_problem, neighbours, nodes, place, problems, square_is_free,
};

fn label(machine: &Machine, node: Node) -> i64 {
    if let Some(Number::Label(label)) = machine.look(node).number { label.into() } else { 0 }
}

fn distance(moves: Moves, a: (i64, i64), b: (i64, i64)) -> i64 {
    let (down, across) = ((a.0 - b.0).abs(), (a.1 - b.1).abs());
    if moves == Moves::Four { down + across } else { down.max(across) }
}

fn is_connected(problem: &Problem) -> bool {
    let places: HashSet<Node> = nodes(problem).filter(|&node| fits(problem, node)).collect();
    bfs_reach(problem.start.unwrap(), |&node| neighbours(problem, node)).collect::<HashSet<_>>()
        == places
}

#[test]
fn the_wave_numbers_each_node_with_its_moves_to_the_goal_plus_two() {
    for problem in problems(150, 8, 12, Algorithm::Wavefront) {
        let mut machine = problem.machine().unwrap();
        let mut announced = vec![0; problem.world.size()];
        let _ = machine.run(|event| {
            if let Event::Wave(node, number) = event {
                announced[node as usize] = number.into();
            }
            std::ops::ControlFlow::Continue(())
        });
        for node in
            nodes(&problem).filter(|&node| problem.world.grid().is_none() || fits(&problem, node))
        {
            let path = bfs(&node, |&n| neighbours(&problem, n), |&n| Some(n) == problem.goal);
            let expected = path.map_or(0, |path| path.len() as i64 + 1);
            assert_eq!((label(&machine, node), announced[node as usize]), (expected, expected));
        }
    }
}

#[test]
fn brushfire_is_the_distance_to_the_nearest_obstacle() {
    for problem in (0..400).map(|seed| grid_problem(seed, 10, Algorithm::Brushfire)) {
        let machine = finished(&problem);
        let places = || nodes(&problem).map(|node| place(&problem, node));
        for (node, here) in nodes(&problem).zip(places()) {
            let obstacles = places().filter(|&(row, column)| !enterable(&problem, row, column));
            let nearest =
                obstacles.map(|obstacle| distance(problem.rules.moves, here, obstacle)).min();
            assert_eq!(label(&machine, node), nearest.unwrap_or(0));
        }
    }
}

#[test]
fn clearance_is_the_largest_square_that_fits() {
    for problem in (0..400).map(|seed| grid_problem(seed, 10, Algorithm::Clearance)) {
        let machine = finished(&problem);
        for node in nodes(&problem) {
            let (row, column) = place(&problem, node);
            let largest =
                (1..).take_while(|&side| square_is_free(&problem, row, column, side)).count();
            assert_eq!(label(&machine, node), largest as i64);
        }
    }
}

#[test]
fn repair_connects_everything_and_only_ever_opens() {
    for problem in (0..1500)
        .map(|seed| grid_problem(seed, 14, Algorithm::Connect))
        .filter(|p| p.start.is_some())
    {
        let machine = finished(&problem);
        let (before, status) = (problem.world.grid().unwrap(), machine.status());
        let after = status.map.unwrap();
        let changed: HashSet<Node> =
            nodes(&problem).filter(|&n| before.cell(n) != after.cell(n)).collect();
        assert_eq!(changed, status.opened.iter().copied().collect());
        assert!(changed.iter().all(|&node| !problem.rules.unit.terrains.admit(before.cell(node))));
        assert_eq!(changed.is_empty(), is_connected(&problem));
        assert!(is_connected(&Problem { world: Arc::new(World::Grid(after.clone())), ..problem }));
    }
}

#[test]
fn each_cut_is_the_shortest_there_is() {
    for mut problem in (0..500)
        .map(|seed| grid_problem(seed, 14, Algorithm::Connect))
        .filter(|p| p.start.is_some())
    {
        problem.rules.unit.size = 1;
        let metric =
            if problem.rules.moves == Moves::EightCut { Moves::Eight } else { Moves::Four };
        let mut machine = problem.machine().unwrap();
        while let Some(event) = machine.step() {
            let Event::Pocket(_, length) = event else { continue };
            let map = machine.status().map.unwrap();
            let free =
                nodes(&problem).filter(|&node| problem.rules.unit.terrains.admit(map.cell(node)));
            let (swept, missed): (Vec<Node>, _) =
                free.partition(|&node| machine.look(node).state == State::Done);
            let pairs = swept.iter().flat_map(|&a| missed.iter().map(move |&b| (a, b)));
            let gap =
                pairs.map(|(a, b)| distance(metric, place(&problem, a), place(&problem, b))).min();
            assert_eq!(Some(i64::from(length) + 1), gap);
        }
    }
}

#[test]
fn generated_maps_are_connected_at_any_size_and_density() {
    for (seed, &style) in (0..300).zip(Style::ALL.iter().cycle()) {
        let (columns, rows) = (1 + seed as usize % 17, 1 + seed as usize % 11);
        let recipe =
            Recipe { columns, rows, seed, style, density: Some((seed % 101) as u8), raw: false };
        let made = recipe.make().unwrap();
        assert_eq!((made.grid.columns(), made.grid.rows()), (columns, rows));
        let start = Some(made.start);
        assert!(is_connected(&Problem {
            start,
            ..Problem::new(World::Grid(made.grid), Algorithm::Dfs)
        }));
    }
}

#[test]
fn raw_maps_have_the_density_asked_for() {
    for &style in Style::ALL {
        let recipe =
            Recipe { columns: 101, rows: 101, seed: 3, style, density: Some(35), raw: true };
        let walls =
            recipe.make().unwrap().grid.cells().iter().filter(|&&cell| cell == Cell::WALL).count();
        assert!((3300..3850).contains(&walls), "{style:?} has {walls}");
    }
}
