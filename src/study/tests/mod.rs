mod exams;
mod figures;
mod fresh;
mod kinds;
mod orders;
mod proof;
mod questions;
mod replies;
mod review;
mod students;
mod typed;

use super::{Answer, Exercise, Marking};
use crate::search::{Algorithm, Problem};
use crate::world::{Cell, Graph, Grid, World};

pub fn fresh_problem(algorithm: Algorithm, seed: u64) -> Problem {
    super::fresh_like(&Problem::new(World::Graph(Graph::default()), algorithm), seed)
}

/// A graph from edges such as `A-B A-C:4`, searched from its first node.
fn graph(edges: &str, algorithm: Algorithm, goal: Option<&str>) -> Problem {
    let mut graph = Graph::new(false);
    for edge in edges.split(' ') {
        let (ends, cost) = edge.split_once(':').unwrap_or((edge, "1"));
        let (from, to) = ends.split_once('-').unwrap();
        let [from, to] = [from, to].map(|name| graph.add_node(&name.replace('_', " ")).unwrap());
        graph.add_edge(from, to, cost.parse().unwrap()).unwrap();
    }
    let goal = goal.map(|name| graph.named(name).unwrap());
    Problem { goal, ..Problem::new(World::Graph(graph), algorithm) }
}

/// A grid from rows such as `S.. .#G`.
fn grid(rows: &str, algorithm: Algorithm) -> Problem {
    let (symbols, height) = (rows.replace(' ', ""), rows.split(' ').count());
    let mut grid = Grid::filled(height, symbols.len() / height, Cell::LAND).unwrap();
    for (cell, symbol) in grid.cells_mut().iter_mut().zip(symbols.chars()) {
        *cell = Cell::from_symbol(symbol).unwrap_or(Cell::LAND);
    }
    let [start, goal] = ['S', 'G'].map(|mark| symbols.find(mark).map(|at| at as u32));
    Problem { start, goal, ..Problem::new(World::Grid(grid), algorithm) }
}

fn mark(exercise: &Exercise, text: &str) -> Marking {
    exercise.mark(&Answer::read(text, &exercise.problem).unwrap()).unwrap()
}
