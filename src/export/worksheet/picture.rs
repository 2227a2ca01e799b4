//! An exercise's world as it is printed, with the numbers that a key writes on it.

use super::{MapCell, Picture, end_at};
use crate::export::Figure;
use crate::study::final_labels;
use crate::text::{Narrator, t};
use crate::world::{Graph, GridSpace, Ground, Node, Space};

pub(super) fn picture(narrator: Narrator, is_key: bool) -> Picture {
    let problem = &narrator.lesson.problem;
    let labels = final_labels(problem).filter(|_| is_key).unwrap_or_default();
    let number = |node: Node| {
        labels.get(node as usize).copied().flatten().map(|n| n.to_string()).unwrap_or_default()
    };
    match (narrator.machine.ground().grid(), problem.world.graph()) {
        (_, Some(graph)) => graph_picture(narrator, graph, number),
        (Some(space), _) => map_picture(narrator, space, number),
        (None, None) => Picture::Map { columns: Vec::new(), rows: Vec::new() },
    }
}

impl Picture {
    /// As a table of plain texts, with the headings in its first row.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        match self {
            Self::Graph { table, .. } => table.clone(),
            Self::Map { columns, rows } => {
                let text =
                    |cell: &MapCell| format!("{} {}", cell.mark, cell.number).trim().to_owned();
                let row = |(name, cells): &(String, Vec<MapCell>)| {
                    std::iter::once(name.clone()).chain(cells.iter().map(text)).collect()
                };
                let headings = [&[String::new()], &columns[..]].concat();
                std::iter::once(headings).chain(rows.iter().map(row)).collect()
            }
        }
    }
}

/// The start and the goal.
pub(super) fn ends(Narrator { lesson, machine, .. }: Narrator) -> [Option<Node>; 2] {
    [lesson.problem.start_on(machine.ground()), lesson.problem.used_goal()]
}

fn map_picture(narrator: Narrator, space: &GridSpace, number: impl Fn(Node) -> String) -> Picture {
    let (grid, [start, goal]) = (space.grid(), ends(narrator));
    let has_costs = narrator.lesson.problem.description().counts_costs();
    let cell = |node: Node| {
        let is_obstacle = !space.unit().terrains.admit(grid.cell(node));
        let has_cost = has_costs && !is_obstacle && grid.cell(node).cost() > 1;
        let marks = [(is_obstacle, '#'), (start == Some(node), 'S'), (goal == Some(node), 'G')];
        let marks = marks.into_iter().filter(|(holds, _)| *holds).map(|(_, mark)| mark.to_string());
        let mark = marks.chain(has_cost.then(|| grid.cell(node).cost().to_string())).collect();
        MapCell { is_obstacle, end: end_at(node, [start, goal]), mark, number: number(node) }
    };
    let row = |row: usize| {
        let cells = (0..grid.columns()).map(|column| cell(grid.node(row, column)));
        (grid.row_number(row).to_string(), cells.collect())
    };
    let columns =
        (0..grid.columns()).map(|column| grid.column_number(column).to_string()).collect();
    Picture::Map { columns, rows: (0..grid.rows()).map(row).collect() }
}

fn graph_picture(narrator: Narrator, graph: &Graph, number: impl Fn(Node) -> String) -> Picture {
    let (lang, problem, ground) =
        (narrator.lang, &narrator.lesson.problem, narrator.machine.ground());
    let has_costs = problem.description().counts_costs();
    let aim = problem.goal.filter(|_| problem.description().uses_estimate());
    let mut headings = vec!["node", if has_costs { "costs" } else { "neighbours" }];
    if aim.is_some() {
        headings.push("estimate");
    }
    if problem.algorithm.has_labels() {
        headings.push("number");
    }
    let mut table =
        vec![headings.iter().map(|key| t!(lang, &format!("sheet-column-{key}"))).collect()];
    // A search that starts again takes the nodes in the order of these rows.
    for node in ground.places() {
        let neighbours = ground.exits(node).into_iter().map(|exit| match has_costs {
            true => format!("{} ({})", narrator.name(exit.to), narrator.cost(exit.cost)),
            false => narrator.name(exit.to),
        });
        let neighbours = neighbours.collect::<Vec<_>>().join(&t!(lang, "list-comma"));
        let mut row = vec![narrator.name(node), neighbours];
        if let (Some(goal), Ground::Graph(space)) = (aim, ground) {
            row.push(narrator.cost(space.estimate(node, goal)));
        }
        if problem.algorithm.has_labels() {
            row.push(number(node));
        }
        table.push(row);
    }
    Picture::Graph { figure: Figure::of_graph(graph, ends(narrator), lang), table }
}
