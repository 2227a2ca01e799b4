//! The answers that the source lessons give.

use serde_json::{Value, json};

use crate::command::{run, words};

fn paths(line: &str) -> Vec<String> {
    let short = |path: &Value| {
        let names = [
            ("Natal", "N"),
            ("Mossoró", "M"),
            ("Santa Cruz", "SC"),
            ("Caicó", "C"),
            ("Pau dos Ferros", "P"),
        ];
        format!(
            "{} ({})",
            names
                .iter()
                .fold(words(&path["path"]), |text, (name, short)| text.replace(name, short)),
            path["cost"]
        )
    };
    run(line).lines().iter().map(short).collect()
}

#[test]
fn the_depth_first_figures() {
    assert_eq!(paths("solve dfs --json"), ["SC C M P (48)"]);
    let all = paths("solve all-paths --json");
    assert_eq!(
        (all.len(), all[..3].join(", ")),
        (15, "SC C M P (48), SC C M N P (123), SC C P (43)".to_owned())
    );
    assert_eq!(paths("solve dijkstra cities --json"), ["SC C P (43)"]);
    let info = run("info cities --json").json();
    assert_eq!(
        (&info["directed"], &info["nodes"], &info["edges"]),
        (&json!(false), &json!(5), &json!(9))
    );
}

#[test]
fn the_depth_first_program() {
    let expected = "N M SC C (88), N M C (70), N M P C (85), N SC M C (80), N SC M P C (95), N SC C (18), N C (20), \
                    N P M SC C (103), N P M C (85), N P C (80)";
    assert_eq!(paths("solve all-paths cities --from Natal --to caico --json").join(", "), expected);
    assert_eq!(paths("solve natal-to-caico --json").join(", "), expected);
}

#[test]
fn the_maze_breadth_first_and_depth_first() {
    let order = "0,0 0,1 1,0 0,2 1,1 2,0 1,2 3,0 2,2 3,1 4,0 2,3 3,2 4,1 2,4 4,2 4,3 4,4";
    assert_eq!(run("trace bfs maze --json").nodes("enqueue"), order);
    assert_eq!(run("solve bfs --json").json()["moves"], 8);
    let depth_first = run("trace dfs maze --json");
    assert_eq!(depth_first.nodes("visit"), "0,0 0,1 0,2 1,2 2,2 2,3 2,4 3,2 4,2 4,3 4,4");
    assert_eq!(depth_first.nodes("backtrack"), "2,4 2,3");
    assert_eq!(run("solve all-paths maze --json").lines().len(), 24);
    let narration = run("trace bfs").out;
    assert!(
        ["0,3 is a wall", "outside the map", "already queued"]
            .iter()
            .all(|reason| narration.contains(reason))
    );
}

#[test]
fn level_order_in_the_tree() {
    let order = words(&run("solve tree --json").json()["order"]);
    assert!(order.starts_with("A B C D E F G") && order.split(' ').is_sorted(), "{order}");
}

#[test]
fn the_robots_wave() {
    let expected = [
        [24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9],
        [23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8],
        [22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7],
        [21, 20, 19, 18, 1, 1, 1, 1, 1, 1, 1, 1, 9, 8, 7, 6],
        [20, 19, 18, 17, 1, 1, 1, 1, 1, 1, 1, 1, 8, 7, 6, 5],
        [19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4],
        [18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3],
        [17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2],
    ];
    let answer = run("solve wavefront --labels --json").json();
    assert_eq!(answer["labels"], json!(expected));
    let path = "0,7 1,7 2,7 3,7 4,7 5,7 6,7 7,7 8,7 9,7 10,7 10,6 11,6 11,5 12,5 12,4 12,3 13,3 13,2 14,2 14,1 15,1 15,0";
    assert_eq!(words(&answer["path"]), path);
    for (moves, start) in [("4", 24), ("8", 19), ("8-cut", 18)] {
        assert_eq!(
            run(&format!("solve wavefront robot --moves {moves} --labels --json")).json()["labels"]
                [0][0],
            start
        );
    }
}

#[test]
fn each_unit_crosses_the_battlefield_its_own_way() {
    let route = |unit| run(&format!("solve clearance battlefield --unit {unit} --json")).json();
    let routes = ["soldier", "tank", "hovercraft", "aircraft", "boat"].map(route);
    let lengths: std::collections::HashSet<String> =
        routes.iter().map(|route| words(&route["path"])).collect();
    assert_eq!(lengths.len(), 5);

    let brushfire = run("solve brushfire --labels --json").json();
    let reads_one_all_over = |corner: &str| {
        let (row, column): (usize, usize) =
            corner.split_once(',').map(|(r, c)| (r.parse().unwrap(), c.parse().unwrap())).unwrap();
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .all(|(down, across)| brushfire["labels"][row + down][column + across] == 1)
    };
    assert!(words(&routes[1]["path"]).split(' ').any(reads_one_all_over));
}

#[test]
fn the_dungeon_needs_repair_and_then_needs_none() {
    let repaired = run("solve connect --json").json();
    assert_ne!(words(&repaired["opened"]), "");
    let again = crate::command::run_on(
        words(&repaired["map"]).replace(' ', "\n"),
        "solve connect - --json",
    )
    .json();
    assert_eq!((words(&again["opened"]).as_str(), &again["map"]), ("", &repaired["map"]));
}

#[test]
fn the_stack_lesson_has_three_orders() {
    let order = |options: &str| run(&format!("trace dfs-stack {options} --json")).nodes("visit");
    assert_eq!(order(""), "A D B E C");
    assert_eq!(order("--variant mark-on-push"), "A D C E B");
    assert_eq!(order("--variant recursive"), "A B D E C");
    assert_eq!(order("--order E,D,C,B,A"), "A B D E C");
}

#[test]
fn the_books_times_and_edge_classes() {
    let steps = run("trace dfs-times --json").lines();
    let timed = steps.iter().filter(|step| step["time"].is_number());
    let times: Vec<String> =
        timed.map(|step| format!("{}{}", step["node"].as_str().unwrap(), step["time"])).collect();
    assert_eq!(times.join(" "), "u1 v2 y3 x4 x5 y6 v7 u8 w9 z10 z11 w12");
    let narration = run("trace dfs-times").out;
    for class in ["x → v is a back", "u → x is a forward", "w → y is a cross"] {
        assert!(narration.contains(class), "{class}");
    }
    let from_x = run("trace dfs-times --from x").out;
    assert!(from_x.contains("x → v is a tree") && from_x.contains("y → x is a back"));
}

#[test]
fn the_parts_are_sorted_as_the_lesson_says() {
    let sorted = run("solve topological --json").json();
    assert_eq!(words(&sorted["order"]), "font gui log net db api app");
}

#[test]
fn deepening_finds_the_short_way_that_depth_first_search_misses() {
    assert_eq!(run("trace iddfs --json").nodes("visit"), "A A B C A B D E C F");
    assert_eq!(paths("solve iddfs --json"), ["A C F (2)"]);
    assert_eq!(paths("solve dfs iddfs --json"), ["A B E I F (4)"]);
}

#[test]
fn greedy_against_astar_in_romania() {
    assert_eq!(paths("solve greedy --json"), ["Arad Sibiu Fagaras Bucharest (450)"]);
    assert_eq!(
        paths("solve astar romania --json"),
        ["Arad Sibiu Rimnicu Vilcea Pitesti Bucharest (418)"]
    );
    for (algorithm, visits) in [("greedy", 4), ("astar", 6), ("dijkstra", 13)] {
        let steps = run(&format!("trace {algorithm} romania --json")).lines();
        assert_eq!(steps.iter().filter(|step| step["event"] == "visit").count(), visits);
    }
    assert_eq!(run("solve greedy marsh --json").json()["cost"], 15);
}

#[test]
fn the_estimate_that_lies() {
    assert_eq!(run("trace bad-estimate --json").nodes("visit"), "S B A B G");
    assert_eq!(paths("solve bad-estimate --json"), ["S A B G (5)"]);
    assert_eq!(paths("solve bad-estimate --reopen no --json"), ["S B G (6)"]);
    assert_eq!(paths("solve bad-estimate --weight 2 --json"), ["S B G (6)"]);
}
