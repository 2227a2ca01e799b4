//! Runs to export, each with the lines that `trace` and `solve` say its program must print.

use std::sync::LazyLock;

use serde_json::Value;

use crate::command::{run, run_on};

pub struct Case {
    /// The text of the world, if it is not a built-in one.
    pub world: String,
    pub arguments: String,
    pub lines: Vec<String>,
}

pub static CASES: LazyLock<Vec<Case>> =
    LazyLock::new(|| [small(), awkward(), at_the_limits()].into_iter().flatten().collect());

const ALGORITHMS: [&str; 6] = ["dfs", "all-paths", "bfs", "wavefront", "dijkstra", "astar"];

/// The estimates are admissible but not consistent, so A* has to reopen B.
const REOPENED: &str = "digraph { S [h=0]; A [h=4]; B [h=0]; G [h=0]; X [h=9];
    S -> A [weight=1]; S -> B [weight=3]; A -> B [weight=1]; B -> G [weight=3]; X -> A; B -> B }";
/// 0.1 + 0.2 ties with 0.3, which it would not in floating point.
const TIED: &str = "s z 0.3\ns m 0.1\nm a 0.2\ns k 0.3\nz t 1\na t 1\nk t 1\n";

fn case(world: &str, arguments: &str) -> Case {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let ask = |command: &str, more: &str| {
        let answer = run_on(world, &format!("{command} {arguments} --json {more}"));
        assert!(answer.status < 2, "{arguments}: {}", answer.error);
        answer.lines()
    };
    let (solved, mut lines) = (ask("solve", "--labels"), Vec::new());
    if arguments.starts_with("wavefront") {
        let number = |label: &Value| label.as_i64().unwrap_or(-1).to_string();
        let row = |row: &Value| row.as_array().unwrap().iter().map(number).collect::<Vec<_>>();
        lines
            .extend(solved[0]["labels"].as_array().into_iter().flatten().map(|r| row(r).join(" ")));
    } else if !arguments.starts_with("all-paths") {
        let steps = ask("trace", "");
        lines
            .extend(steps.iter().filter(|step| step["event"] == "visit").map(|s| text(&s["node"])));
    }
    let paths = solved.iter().filter_map(|answer| answer["path"].as_array());
    let paths: Vec<Vec<String>> = paths.map(|path| path.iter().map(text).collect()).collect();
    lines.extend(paths.iter().map(|path| format!("path: {}", path.join(" -> "))));
    if paths.is_empty() && !arguments.contains("--to none") {
        lines.push("no path".to_owned());
    }
    Case { world: world.to_owned(), arguments: arguments.to_owned(), lines }
}

fn each_algorithm(world: &str, arguments: &str) -> [Case; 6] {
    ALGORITHMS.map(|algorithm| case(world, &format!("{algorithm} {arguments}")))
}

/// Every listing on a grid and on a graph, with and without a path, and every setting they cover.
pub fn small() -> Vec<Case> {
    let random = run("generate --size 14x9 --seed 7 --density 0.25").out;
    let mut cases = Vec::new();
    cases.extend(each_algorithm("", "maze"));
    cases.extend(each_algorithm("", "cities --from Natal --to Caicó --order sorted"));
    cases.extend(each_algorithm("S..#.\n.#.#.\n...#G\n", "- --coords x-y --count-from 1"));
    cases.extend(each_algorithm(REOPENED, "- --from S --to G"));
    cases.extend(
        [
            ("", "bfs maze --goal-test dequeue --order up,left"),
            ("", "bfs maze --to 0,0"),
            ("", "bfs tree --to none"),
            ("", "dfs maze --to none --moves 8-cut"),
            ("", "dijkstra romania --to none"),
            ("", "wavefront robot --moves 8 --wave-start 0"),
            ("", "astar romania --weight 1.25"),
            ("", "astar marsh --moves 8"),
            ("", "astar marsh --weight 2 --estimates chebyshev --ties oldest"),
            ("", "bfs battlefield --unit tank"),
            ("", "astar battlefield --unit hovercraft --estimates zero"),
            (&random, "astar - --moves 8-cut --estimates euclidean"),
            (&random, "astar - --weight 1.7 --coords x-y-up"),
            (&costs(6, 7), "dijkstra - --as costs --moves 8 --from 0,0 --to 5,6"),
            (REOPENED, "astar - --from S --to G --reopen no"),
            (REOPENED, "wavefront - --from S --to X"),
            (TIED, "dijkstra - --from s --to t"),
            (TIED, "dijkstra - --from s --to t --ties newest"),
            (TIED, "dijkstra - --from s --to t --ties name"),
        ]
        .map(|(world, arguments)| case(world, arguments)),
    );
    cases
}

/// Names that would end a string or a comment, or that a compiler or a listing would read as a sign.
pub fn awkward() -> Vec<Case> {
    let names = [
        "first",
        "say \"hi\"",
        "back\\slash",
        "ends\\",
        "*/ /* //",
        "what??/",
        "??=???)",
        "\\u0022",
        "\\u000a x",
        "北京",
        "é\\é1",
        "😀",
        "%s%n {0}",
        "${map} $1 @ +goal",
        "it's #1",
        "last",
    ];
    let links = (1..names.len()).flat_map(|to| {
        let link = |from: usize| serde_json::json!({"source": names[from], "target": names[to], "weight": 3_000_000_000 + to % 3});
        [link(to - 1)].into_iter().chain((to % 5 == 0).then(|| link(to - 2)))
    });
    let nodes: Vec<_> = names.iter().map(|name| serde_json::json!({"id": name})).collect();
    let graph =
        serde_json::json!({"directed": true, "nodes": nodes, "links": links.collect::<Vec<_>>()});
    let mut cases = Vec::from(each_algorithm(&graph.to_string(), "- --from first --to last"));
    assert!(names.iter().all(|name| cases[0].lines.iter().any(|line| line == name)));
    cases.push(case(&graph.to_string(), "bfs - --from 北京 --to ends\\ --ascii"));
    cases.push(case(&graph.to_string(), "bfs - --from ends\\ --to 😀 --ascii"));
    cases
}

/// The largest tables and the deepest recursion that are exported.
fn at_the_limits() -> Vec<Case> {
    let open = (".".repeat(100) + "\n").repeat(100);
    let corridors = format!("{}\n{}\n", ".".repeat(256), "#".repeat(256)).repeat(128);
    vec![
        case(&open, "dfs - --from 0,0 --to none --order right,left"),
        case(&corridors, "bfs - --from 254,0 --to 254,255"),
        case(&costs(250, 20), "dijkstra - --as costs --from 0,0 --to 30,19"),
        case(
            &ring(500, 5),
            &format!("astar - --from n0 --to n499 --ties name --estimates {}", estimates(500)),
        ),
        case(&ring(500, 5), "wavefront - --from n0 --to n499"),
    ]
}

/// A grid of costs that have several digits.
pub fn costs(rows: usize, columns: usize) -> String {
    let cost = |cell: usize| format!("{} ", 200 + cell * cell % 97);
    (0..rows)
        .map(|row| (row * columns..).take(columns).map(cost).collect::<String>() + "\n")
        .collect()
}

/// Each node has one-way edges to the next `reach`.
pub fn ring(nodes: usize, reach: usize) -> String {
    let edge = |from: usize, step: usize| {
        format!("n{from} -> n{} {}\n", (from + step) % nodes, 1000 + from * step % 89)
    };
    (0..nodes).flat_map(|from| (1..=reach).map(move |step| edge(from, step))).collect()
}

fn estimates(nodes: usize) -> String {
    let entries = (0..nodes).map(|node| format!("n{node}={}", (nodes - 1 - node) * 150));
    entries.collect::<Vec<_>>().join(",")
}
