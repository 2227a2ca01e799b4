//! One exercise: its setting, its picture, its tasks and their answers. Every tie is decided in
//! the wording, so that there is one key.

use super::{Exercise, MapCell, Picture, Task};
use crate::layout::{Atlas, Canvas};
use crate::search::{Algorithm, Event, GoalTest, Machine, Outcome, Problem, Promise};
use crate::study::{final_labels, written_order};
use crate::text::{Narrator, t};
use crate::world::{Graph, GridSpace, Ground, Keyword, Moves, Node, Space};

const MOST_PATHS: usize = 8;
/// About this many handwritten characters fit a ruled line.
const LINE_LENGTH: usize = 50;
/// The first that holds a graph is used.
const CANVASES: [(u16, u16); 3] = [(52, 13), (72, 20), (110, 34)];

impl Exercise {
    pub(super) fn new(narrator: Narrator, is_key: bool) -> Self {
        let problem = &narrator.lesson.problem;
        let labels = final_labels(problem).filter(|_| is_key).unwrap_or_default();
        let number = |node: Node| {
            labels.get(node as usize).copied().flatten().map(|n| n.to_string()).unwrap_or_default()
        };
        let picture = match (narrator.machine.ground().grid(), problem.world.graph()) {
            (_, Some(graph)) => graph_picture(narrator, graph, number),
            (Some(space), _) => map_picture(narrator, space, number),
            (None, None) => Picture::Map { columns: Vec::new(), rows: Vec::new() },
        };
        Self {
            title: narrator.title(),
            setting: setting(narrator),
            picture,
            tasks: tasks(narrator),
        }
    }
}

fn ends(Narrator { lesson, machine, .. }: Narrator) -> [Option<Node>; 2] {
    [lesson.problem.start_on(machine.ground()), lesson.problem.used_goal()]
}

fn setting(narrator: Narrator) -> String {
    let (lang, problem) = (narrator.lang, &narrator.lesson.problem);
    let (algorithm, rules) = (problem.algorithm, &problem.rules);
    let mut sentences = vec![match ends(narrator).map(|end| end.map(|node| narrator.name(node))) {
        [Some(start), Some(goal)] => t!(lang, "sheet-from-to", start = start, goal = goal),
        [Some(start), None] => t!(lang, "sheet-from", start = start),
        _ => String::new(),
    }];
    let Some(grid) = problem.world.grid() else {
        return lang.sentences([sentences.concat(), t!(lang, "sheet-order-table")]);
    };
    let mut say = |holds: bool, sentence| sentences.extend(holds.then_some(sentence));
    let (is_fire, is_straight) = (algorithm == Algorithm::Brushfire, rules.moves == Moves::Four);
    let order = narrator.order().join(&t!(lang, "list-comma"));
    say(!is_fire, t!(lang, "sheet-cells", coords = lang.word_for("coords", grid.coords)));
    say(true, t!(lang, "sheet-walls"));
    say(
        true,
        lang.word_for(
            "sheet-moves",
            if is_fire && !is_straight { Moves::EightCut } else { rules.moves },
        ),
    );
    say(!is_fire && rules.unit.size > 1, t!(lang, "sheet-unit", size = rules.unit.size));
    say(algorithm.promise() == Promise::LowestCost, t!(lang, "sheet-costs"));
    say(
        algorithm == Algorithm::Astar,
        t!(lang, if is_straight { "sheet-estimate-4" } else { "sheet-estimate-8" }),
    );
    say(!is_fire && algorithm != Algorithm::Clearance, t!(lang, "sheet-order-grid", order = order));
    lang.sentences(sentences)
}

fn map_picture(narrator: Narrator, space: &GridSpace, number: impl Fn(Node) -> String) -> Picture {
    let (grid, [start, goal]) = (space.grid(), ends(narrator));
    let has_costs = narrator.lesson.problem.algorithm.promise() == Promise::LowestCost;
    let cell = |node: Node| {
        let is_obstacle = !space.unit().terrains.admit(grid.cell(node));
        let has_cost = has_costs && !is_obstacle && grid.cell(node).cost() > 1;
        let marks = [
            (is_obstacle, '#'),
            (start == Some(node), 'S'),
            (goal == Some(node), 'G'),
            (has_cost, grid.cell(node).symbol()),
        ];
        let mark = marks.into_iter().filter(|(holds, _)| *holds).map(|(_, mark)| mark).collect();
        MapCell { is_obstacle, mark, number: number(node) }
    };
    let row = |row: usize| {
        let cells = (0..grid.columns()).map(|column| cell(grid.node(row, column)));
        (grid.coords.row_number(row as i64, grid.rows()).to_string(), cells.collect())
    };
    let columns = (0..grid.columns()).map(|column| column.to_string()).collect();
    Picture::Map { columns, rows: (0..grid.rows()).map(row).collect() }
}

fn graph_picture(narrator: Narrator, graph: &Graph, number: impl Fn(Node) -> String) -> Picture {
    let (lang, problem, ground) =
        (narrator.lang, &narrator.lesson.problem, narrator.machine.ground());
    let has_costs = problem.algorithm.promise() == Promise::LowestCost;
    let aim = problem.goal.filter(|_| problem.algorithm == Algorithm::Astar);
    let mut headings = vec!["node", if has_costs { "costs" } else { "neighbours" }];
    headings.extend(aim.map(|_| "estimate"));
    headings.extend(problem.algorithm.has_labels().then_some("number"));
    let mut table =
        vec![headings.iter().map(|key| t!(lang, &format!("sheet-column-{key}"))).collect()];
    for node in graph.nodes() {
        let neighbours = ground.exits(node).into_iter().map(|exit| match has_costs {
            true => format!("{} ({})", narrator.name(exit.to), narrator.cost(exit.cost)),
            false => narrator.name(exit.to),
        });
        let neighbours = neighbours.collect::<Vec<_>>().join(&t!(lang, "list-comma"));
        let mut row = vec![narrator.name(node), neighbours];
        if let (Some(goal), Ground::Graph(space)) = (aim, ground) {
            row.push(narrator.cost(space.estimate(node, goal)));
        }
        row.extend(problem.algorithm.has_labels().then(|| number(node)));
        table.push(row);
    }
    let atlas = Atlas::new(problem.world.clone());
    let canvases = CANVASES.map(|(width, height)| Canvas { width, height, number_width: 0 });
    let canvas = canvases.into_iter().find(|&canvas| atlas.fits_whole(canvas));
    Picture::Graph { drawing: canvas.map(|c| atlas.drawing(c, 0)), ends: ends(narrator), table }
}

fn task(text: String, answer: Vec<String>) -> Task {
    // Spare lines keep their number from giving the answer away.
    let lines = match answer.len() {
        0 => 0,
        1 => 1 + answer[0].chars().count() / LINE_LENGTH,
        count => count.next_multiple_of(4),
    };
    Task { text, answer, lines }
}

fn tasks(narrator: Narrator) -> Vec<Task> {
    let (lang, problem) = (narrator.lang, &narrator.lesson.problem);
    let algorithm = problem.algorithm;
    if algorithm == Algorithm::AllPaths {
        return vec![paths_task(narrator)];
    }
    // The wording says when the goal is noticed.
    let problem = &Problem { goal_test: GoalTest::Enqueue, ..problem.clone() };
    let mut machine = problem.machine().unwrap_or_else(|_| narrator.machine.clone());
    let swept = first_sweep(&mut machine);
    while machine.step().is_some() {}
    let ended = Narrator { machine: &machine, ..narrator };
    let list = |nodes: &[Node]| {
        let entry = |&node: &Node| match algorithm.promise() {
            Promise::LowestCost => format!("{} ({})", ended.name(node), ended.number(node)),
            _ => ended.name(node),
        };
        let between = if problem.world.grid().is_some() { "; " } else { ", " };
        nodes.iter().map(entry).collect::<Vec<_>>().join(between)
    };
    let order = match algorithm {
        _ if algorithm.has_labels() => Vec::new(),
        Algorithm::Connect => vec![list(&swept)],
        _ => vec![list(&written_order(problem, usize::MAX))],
    };
    let path = match machine.status().outcome {
        Some(Outcome::Found) => {
            format!("{} ({})", ended.path(&machine.route().nodes), ended.length())
        }
        _ => t!(lang, "sheet-no-path"),
    };
    let second = match (algorithm, machine.status().opened) {
        (Algorithm::Connect, []) => Some(("open", t!(lang, "sheet-none-opened"))),
        (Algorithm::Connect, cells) => {
            Some(("open", t!(lang, "sheet-opened", cells = list(cells))))
        }
        _ if problem.used_goal().is_none() => None,
        (Algorithm::Wavefront, _) => Some(("way-down", path)),
        (Algorithm::Clearance, _) if machine.route().moves() > 0 => {
            Some(("route", t!(lang, "sheet-one-of-several", path = path)))
        }
        (Algorithm::Clearance, _) => Some(("route", path)),
        _ => Some(("path", path)),
    };
    let ask = |word: &str, answer| task(t!(lang, &format!("sheet-task-{word}")), answer);
    let second = second.map(|(word, answer)| Task { lines: 2, ..ask(word, vec![answer]) });
    [ask(algorithm.word(), order)].into_iter().chain(second).collect()
}

/// The nodes that are entered before any pocket is found.
fn first_sweep(machine: &mut Machine) -> Vec<Node> {
    let events = std::iter::from_fn(|| machine.step());
    let sweep = events.take_while(|event| !matches!(event, Event::Pocket(..)));
    sweep.filter(|event| matches!(event, Event::Arrive(_))).filter_map(Event::node).collect()
}

fn paths_task(narrator: Narrator) -> Task {
    let (lang, problem) = (narrator.lang, &narrator.lesson.problem);
    let mut paths = Vec::new();
    if let Ok(mut machine) = (Problem { skips_dead_ends: true, ..problem.clone() }).machine() {
        while paths.len() <= MOST_PATHS && machine.find_path() {
            paths.push(narrator.path(&machine.route().nodes));
        }
    }
    let key =
        if paths.len() > MOST_PATHS { "sheet-task-first-paths" } else { "sheet-task-all-paths" };
    paths.truncate(MOST_PATHS);
    paths.extend(paths.is_empty().then(|| t!(lang, "sheet-no-path")));
    task(t!(lang, key, count = MOST_PATHS), paths)
}
