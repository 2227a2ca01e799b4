//! Other people's files give the answers that come with them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pathstep::formats::{self, ReadOptions, Reading, Remark};
use pathstep::search::{Algorithm, Problem};
use pathstep::world::{Node, World};

type Answer = HashMap<String, String>;

fn folder(name: &str) -> PathBuf {
    Path::new(&std::env::var("PATHSTEP_DATA").unwrap()).join(name)
}

fn open(path: &Path, directed: Option<bool>) -> Reading {
    let sibling = |name: &str| {
        fs::read(path.with_file_name(name)).map_err(|e| formats::FileError::new(name, &e).into())
    };
    let read = |format| {
        let options = ReadOptions { format, directed, ..ReadOptions::default() };
        formats::read(&fs::read(path).unwrap(), &options, &sibling)
    };
    // These are squares of 0s and 1s, for which the reader has to ask.
    let meant = if path.starts_with(folder("mazes")) { 0 } else { 1 };
    let reading = read(None).or_else(|error| match error.candidates().get(meant) {
        Some(&format) if path.file_stem().unwrap() == "matrix_plain" => read(Some(format)),
        _ => Err(error),
    });
    reading.unwrap_or_else(|error| panic!("{path:?}: {error:?}"))
}

/// Each file of a folder, with its row of `ANSWERS.tsv`.
fn answers(name: &str) -> Vec<(PathBuf, Answer)> {
    let text = fs::read_to_string(folder(name).join("ANSWERS.tsv")).unwrap();
    let mut rows = text.lines().map(|row| row.split('\t').map(str::to_owned));
    let header = rows.next().unwrap();
    let answers: Vec<Answer> = rows.map(|row| header.clone().zip(row).collect()).collect();
    assert!(!answers.is_empty());
    answers.into_iter().map(|answer| (folder(name).join(&answer["file"]), answer)).collect()
}

fn assert_has(answer: &Answer, keys: &[&str], values: &[usize]) {
    let stated: Vec<usize> = keys.iter().map(|&key| answer[key].parse().unwrap()).collect();
    assert_eq!(values, stated, "{keys:?} of {answer:?}");
}

/// The moves and the cost of the path that a problem finds.
fn solve(problem: &Problem) -> (usize, f64) {
    let mut machine = problem.machine().unwrap();
    assert!(machine.find_path());
    let route = machine.route();
    (route.moves(), machine.ground().cost(route.cost))
}

fn between_the_ends(world: &World, algorithm: Algorithm, answer: &Answer) -> Problem {
    let [start, goal] = ["from", "to"].map(|end| Some(world.find(&answer[end]).unwrap()));
    Problem { start, goal, ..Problem::new(world.clone(), algorithm) }
}

#[test]
#[ignore = "needs public data"]
fn graphs() {
    for (path, answer) in answers("graphs") {
        let is_directed = answer["directed"] == "yes";
        let world = open(&path, is_directed.then_some(true)).world;
        let graph = world.graph().unwrap();
        assert_eq!(graph.is_directed(), is_directed, "{path:?}");
        let moves = solve(&between_the_ends(&world, Algorithm::Bfs, &answer)).0;
        assert_has(
            &answer,
            &["nodes", "edges", "fewest_moves"],
            &[graph.size(), graph.edges().len(), moves],
        );
        let cost = solve(&between_the_ends(&world, Algorithm::Dijkstra, &answer)).1;
        assert_eq!(cost.to_string(), answer["cheapest_cost"], "{path:?}");
    }
}

#[test]
#[ignore = "needs public data"]
fn mazes() {
    for (path, answer) in answers("mazes") {
        let Reading { world, start, goal, .. } = open(&path, None);
        let (grid, problem) =
            (world.grid().unwrap(), between_the_ends(&world, Algorithm::Bfs, &answer));
        assert_has(
            &answer,
            &["rows", "columns", "fewest_moves"],
            &[grid.rows(), grid.columns(), solve(&problem).0],
        );
        let marked =
            |end: Option<Node>, phrase: &str| end.filter(|_| !answer["format"].contains(phrase));
        let stated =
            (marked(problem.start, "chosen here"), marked(problem.goal, "ends chosen here"));
        assert_eq!((start, goal), stated, "{path:?}");
    }
}

#[test]
#[ignore = "needs public data"]
fn dot() {
    for (path, answer) in answers("dot") {
        let Reading { world, remarks, .. } = open(&path, None);
        let graph = world.graph().unwrap();
        // Graphviz counts invisible edges too, and pays no heed to `dir`.
        let declared = remarks.iter().find_map(|remark| match *remark {
            Remark::Declared { directed, edges } => Some((directed, edges)),
            _ => None,
        });
        let (directed, edges) = declared.unwrap_or((graph.is_directed(), graph.edges().len()));
        assert_eq!(directed, answer["directed"] == "yes", "{path:?}");
        assert_has(&answer, &["nodes", "edges"], &[graph.size(), edges]);
    }
}

#[test]
#[ignore = "needs public data"]
fn ros() {
    for (path, answer) in answers("ros") {
        let Reading { world, remarks, .. } = open(&path, None);
        let grid = world.grid().unwrap();
        let Some(&Remark::Occupancy { free, occupied, unknown }) = remarks.get(1) else {
            panic!("{remarks:?}")
        };
        let keys = ["width", "height", "free", "occupied", "unknown"];
        assert_has(&answer, &keys, &[grid.columns(), grid.rows(), free, occupied, unknown]);
        assert_eq!(grid.cells().iter().filter(|cell| cell.terrain().is_some()).count(), free);
    }
}

#[test]
#[ignore = "needs public data"]
fn moving_ai() {
    let paths = fs::read_dir(folder("movingai")).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<PathBuf> = paths.filter(|path| path.extension().unwrap() == "scen").collect();
    assert!(!paths.is_empty());
    for path in paths {
        let text = formats::decode(&fs::read(&path).unwrap()).unwrap().into_owned();
        let scenarios = formats::read_scenarios(&text).unwrap().unwrap();
        let map = open(&path.with_extension(""), None);
        let mut problem = Problem::new(Arc::new(map.world), Algorithm::Astar);
        problem.rules.moves = map.moves.unwrap();
        for scenario in scenarios.iter().step_by(scenarios.len().div_ceil(12)) {
            let node = |(x, y): (usize, usize)| problem.world.find(&format!("{x},{y}")).ok();
            (problem.start, problem.goal) = (node(scenario.start), node(scenario.goal));
            assert!((solve(&problem).1 - scenario.length).abs() < 0.01, "{scenario:?}");
        }
    }
}
