//! A solution as one JSON object.

use std::io;

use serde::{Serialize, Serializer};

use super::solution::Solution;
use crate::cli::json::{Amount, NodeNames, Object};
use crate::cli::output::Output;
use crate::export::{label_rows, map_with_path};
use crate::search::{Machine, Number, Numbers, Outcome};
use crate::text::Narrator;
use crate::world::{Keyword, Node, World};

pub fn print(solution: &Solution, out: &mut Output) -> io::Result<()> {
    let Narrator { lesson, machine, .. } = solution.narrator;
    let (problem, status, world) = (&lesson.problem, machine.status(), &*lesson.problem.world);
    let is_positive = !status.outcome.is_some_and(Outcome::is_negative);
    let mut object = Object::on(out);
    object.put("found", is_positive)?;
    match status.outcome {
        Some(Outcome::Found) => {
            object.put_route(problem, machine)?.put("promise", problem.promise(machine).word())?;
            if let Some(metres) = solution.narrator.metres() {
                object.put("metres", Amount(metres))?;
            }
        }
        Some(Outcome::Covered) if problem.description().sorts => {
            object.put("order", NodeNames(world, &solution.sorted()))?;
        }
        Some(Outcome::Covered) if problem.is_whole() => put_forest(&mut object, solution)?,
        Some(Outcome::Covered) => {
            object.put("order", NodeNames(world, &solution.record.order))?;
        }
        Some(Outcome::Cycle) => {
            let route = machine.route();
            object.put("cycle", NodeNames(world, &route.nodes[..route.moves()]))?;
        }
        Some(Outcome::NoPath) if status.is_cut_off => {
            object.put("cut_off", true)?;
        }
        Some(Outcome::NoPath) | None => {}
    }
    if let Some(map) = status.map.and_then(|_| map_with_path(problem, machine)) {
        object.put("opened", NodeNames(world, status.opened))?;
        object.put("map", map.lines().collect::<Vec<_>>())?;
    }
    if solution.labels {
        put_labels(&mut object, solution)?;
    }
    // A bare {"found":false} is part of the interface.
    if is_positive {
        if let Some(graph) = world.graph() {
            object.put("directed", graph.is_directed())?;
        }
        if let Some(start) = problem.start_on(machine.ground()).filter(|_| problem.start.is_none())
        {
            object.put("assumed_start", world.name(start))?;
        }
    }
    object.put_remarks(solution.narrator)?.end()
}

fn put_forest(object: &mut Object, solution: &Solution) -> io::Result<()> {
    let (problem, record) = (&solution.narrator.lesson.problem, solution.record);
    let names = Names::of(&problem.world);
    let listed = |nodes: &'_ [Node]| nodes.iter().map(|&node| names.get(node)).collect::<Vec<_>>();
    object.put("order", listed(&record.order))?.put("trees", List(record.trees().map(listed)))?;
    if problem.description().numbers == Numbers::Times {
        let times = record.order.iter().map(|&node| (names.get(node), solution.times(node)));
        let edges = record.edges.iter();
        let edges = edges.map(|&(from, to, class)| [names.get(from), names.get(to), class.word()]);
        object.put("times", Map(times))?.put("edges", List(edges))?;
    }
    Ok(())
}

fn put_labels(object: &mut Object, solution: &Solution) -> io::Result<()> {
    let Narrator { lesson, machine, .. } = solution.narrator;
    let (problem, world) = (&lesson.problem, &*lesson.problem.world);
    if let Some(rows) = label_rows(problem, machine) {
        object.put("labels", rows)?;
    }
    if let Some(ridge) = problem.ridge(machine) {
        let cells: Vec<Node> = machine.ground().places().filter(|&n| ridge[n as usize]).collect();
        object.put("ridge", NodeNames(world, &cells))?;
    }
    if let Some(machine) = solution.distances() {
        let (names, places) = (Names::of(world), machine.ground().places().collect::<Vec<_>>());
        let distances = places.iter().map(|&node| (names.get(node), distance(&machine, node)));
        let parent = |&node| Some((names.get(node), names.get(machine.look(node).parent?)));
        object
            .put("distances", Map(distances))?
            .put("parents", Map(places.iter().filter_map(parent)))?;
    }
    Ok(())
}

fn distance(machine: &Machine, node: Node) -> Option<Amount> {
    match machine.look(node).number? {
        Number::Depth(depth) => Some(Amount(depth.into())),
        Number::Cost(cost, _) => Some(Amount(machine.ground().cost(cost))),
        Number::Label(_) | Number::Times(..) => None,
    }
}

/// Every node's name, spelt once for output that names each several times.
struct Names {
    text: String,
    starts: Vec<usize>,
}

impl Names {
    fn of(world: &World) -> Self {
        let mut names = Self { text: String::new(), starts: vec![0] };
        for node in 0..world.size() as Node {
            names.text.push_str(&world.name(node));
            names.starts.push(names.text.len());
        }
        names
    }

    fn get(&self, node: Node) -> &str {
        &self.text[self.starts[node as usize]..self.starts[node as usize + 1]]
    }
}

/// An array, written as its items are made.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// An object, written as its entries are made.
struct Map<I>(I);

impl<'a, V: Serialize, I: Iterator<Item = (&'a str, V)> + Clone> Serialize for Map<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}
