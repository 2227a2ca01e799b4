//! The figures of Cormen, Leiserson, Rivest and Stein and of Russell and Norvig, through the binary.

use serde_json::json;

use crate::command::{run, run_on, words};

const DEPTH_FIGURE: &str = "u -> v\nu -> x\nv -> y\ny -> x\nx -> v\nw -> y\nw -> z\nz -> z\n";
const COST_FIGURE: &str = "s -> t 10\ns -> y 5\nt -> x 1\nt -> y 2\ny -> t 3\ny -> x 9\ny -> z 2\n\
    x -> z 4\nz -> x 6\nz -> s 7\nfar -> s 1\n";
const INCONSISTENT: &str = "S -> A 1\nS -> B 3\nA -> B 1\nB -> G 3\n";

#[test]
fn the_depth_first_figure_has_its_times_classes_and_trees() {
    let line = "dfs - --whole --order sorted --from u";
    let answer = run_on(DEPTH_FIGURE, &format!("solve {line} --json")).json();
    assert_eq!(
        answer["times"],
        json!({"u":[1,8],"v":[2,7],"y":[3,6],"x":[4,5],"w":[9,12],"z":[10,11]})
    );
    assert_eq!(answer["trees"], json!([["u", "v", "y", "x"], ["w", "z"]]));
    let edges: Vec<_> = answer["edges"].as_array().unwrap().iter().map(words).collect();
    assert_eq!(
        edges.join(", "),
        "u v tree, v y tree, y x tree, x v back, u x forward, w y cross, w z tree, z z back"
    );
    let table = run_on(DEPTH_FIGURE, &format!("trace {line} --table exam-csv")).out;
    let rows: Vec<_> = table.lines().skip(1).take(2).collect();
    assert_eq!(rows, ["discovered,1,2,9,4,3,10", "finished,8,7,12,5,6,11"]);
}

#[test]
fn a_sort_prints_its_order_or_its_cycle() {
    let sorted =
        run_on("shirt -> tie\ntie -> jacket\nbelt -> jacket\n", "solve topological - --json");
    assert_eq!(
        (sorted.status, words(&sorted.json()["order"]).as_str()),
        (0, "belt shirt tie jacket")
    );
    let cyclic = run_on(DEPTH_FIGURE, "solve topological - --json");
    assert_eq!(
        (cyclic.status, cyclic.json()),
        (1, json!({"found": false, "cycle": ["v", "y", "x"]}))
    );
    run("solve topological cities").assert_refused(&["one-way", "--directed"]);
}

#[test]
fn the_three_variants_give_three_orders() {
    for (variant, order) in
        [("recursive", "A B D E C"), ("stack", "A D B E C"), ("mark-on-push", "A D C E B")]
    {
        let line = format!("solve dfs - --order sorted --variant {variant} --json");
        assert_eq!(words(&run_on("A B\nA C\nA D\nB D\nB E\nC E\n", &line).json()["order"]), order);
    }
    run("solve dfs tree --variant stack --depth-limit 2").assert_refused(&["--depth-limit"]);
}

#[test]
fn the_cost_figure_has_its_distances_parents_and_table() {
    for goal in ["none", "y"] {
        let answer =
            run_on(COST_FIGURE, &format!("solve ucs - --from s --to {goal} --labels --json"))
                .json();
        assert_eq!(answer["distances"], json!({"s":0,"t":8,"x":9,"y":5,"z":7,"far":null}));
        assert_eq!(answer["parents"], json!({"t":"y","x":"t","y":"s","z":"y"}));
    }
    let table = run_on(COST_FIGURE, "trace dijkstra - --from s --table exam").out;
    let rows: Vec<_> = table.lines().skip(2).map(|row| row.replace("| ", "")).collect();
    assert_eq!(
        rows,
        [
            "s 0 10 (s) 5 (s) ∞ ∞ ∞ |",
            "y 0 8 (y) 5 (s) 14 (y) 7 (y) ∞ |",
            "z 0 8 (y) 5 (s) 13 (z) 7 (y) ∞ |",
            "t 0 8 (y) 5 (s) 9 (t) 7 (y) ∞ |",
            "x 0 8 (y) 5 (s) 9 (t) 7 (y) ∞ |",
        ]
    );
    run("trace wavefront maze --table exam").assert_refused(&["--table", "no exam's table"]);
}

#[test]
fn romania_is_searched_as_in_the_book() {
    let astar = run("trace astar romania --json");
    assert_eq!(astar.nodes("visit"), "Arad Sibiu Rimnicu Vilcea Fagaras Pitesti Bucharest");
    let visits = astar.lines().into_iter().filter(|line| line["event"] == "visit");
    let totals =
        visits.map(|line| line["cost"].as_u64().unwrap() + line["estimate"].as_u64().unwrap());
    assert_eq!(totals.collect::<Vec<_>>(), [366, 393, 413, 415, 417, 418]);
    assert_eq!(run("trace greedy romania --json").nodes("visit"), "Arad Sibiu Fagaras Bucharest");
    let dijkstra = run("trace dijkstra romania --json").lines();
    assert_eq!(dijkstra.iter().filter(|line| line["event"] == "visit").count(), 13);
    for (algorithm, cost, promise) in [
        ("astar", 418, "lowest-cost"),
        ("greedy", 450, "some-path"),
        ("uniform-cost", 418, "lowest-cost"),
        ("iddfs", 450, "fewest-moves"),
    ] {
        let answer = run(&format!("solve {algorithm} romania --json")).json();
        assert_eq!((&answer["cost"], &answer["promise"]), (&json!(cost), &json!(promise)));
        assert!(answer.get("remarks").is_none(), "{answer}");
    }
}

#[test]
fn bad_estimates_are_told_and_void_the_promise() {
    let solve = |more: &str| run_on(INCONSISTENT, &format!("solve astar - --to G {more}"));
    for (more, cost, promise, remark) in [
        ("--estimates S=0,A=4,B=0", 5, "lowest-cost", "A is inconsistent"),
        ("--estimates S=0,A=4,B=0 --reopen no", 6, "some-path", "A is inconsistent"),
        ("--estimates S=0,A=9,B=0", 6, "some-path", "A overestimates"),
        ("--estimates S=0,A=1,B=1 --weight 2", 5, "some-path", "2 times"),
        ("", 5, "lowest-cost", "running as Dijkstra"),
    ] {
        let answer = solve(&format!("{more} --json")).json();
        assert_eq!(
            (&answer["cost"], &answer["promise"]),
            (&json!(cost), &json!(promise)),
            "{more}"
        );
        assert!(words(&answer["remarks"]).contains(remark), "{answer}");
        assert_eq!(solve(more).out.contains("No path has a lower cost"), promise == "lowest-cost");
    }
    solve("--estimates S=0,A=4").assert_refused(&["no estimate for B"]);
    let elsewhere = run("solve astar romania --to Craiova --json").json();
    assert_eq!(elsewhere["cost"], 366);
    assert!(words(&elsewhere["remarks"]).contains("no longer applies"));
}

#[test]
fn an_option_that_changes_nothing_is_remarked_on() {
    assert!(run("solve bfs romania --weight 2").out.contains("--weight has no effect"));
    assert!(run("trace dfs tree --whole --to A --json").error.contains("--to has no effect"));
    assert!(!run("solve astar romania --weight 2").out.contains("no effect"));
}

#[test]
fn waves_start_where_the_course_starts_them() {
    let labels = |line: &str| {
        run_on("S.#.\n.G#.\n", &format!("solve {line} - --labels --json")).json()["labels"].clone()
    };
    assert_eq!(labels("wavefront"), json!([[4, 3, 1, 0], [3, 2, 1, 0]]));
    assert_eq!(labels("wavefront --wave-start 0"), json!([[2, 1, null, null], [1, 0, null, null]]));
    assert_eq!(labels("brushfire --wave-start 1"), json!([[3, 2, 1, 2], [3, 2, 1, 2]]));
    assert_eq!(labels("brushfire --border wall"), json!([[1, 1, 0, 1], [1, 1, 0, 1]]));
}

#[test]
fn the_ridge_runs_between_obstacles_and_along_corridors() {
    let ridge = |map: &str, more: &str| {
        words(
            &run_on(map, &format!("solve brushfire - --as grid --labels --json {more}")).json()["ridge"],
        )
    };
    for moves in ["--moves 4", "--moves 8"] {
        assert_eq!(ridge("#.....#\n#.....#\n#.....#\n", moves), "0,3 1,3 2,3");
        assert_eq!(ridge("#....#\n#....#\n", moves), "0,2 0,3 1,2 1,3");
        assert_eq!(ridge(".....\n..#..\n.....\n", moves), "");
        assert_eq!(ridge("#####\n#....\n#####\n", moves), "1,1 1,2 1,3 1,4");
        let walled =
            ridge("#...#\n.....\n.....\n.....\n.....\n", &format!("{moves} --border wall"));
        assert!(walled.contains("2,2") && !walled.contains("4,2"), "{walled}");
    }
}

#[test]
fn a_node_with_no_edges_stands_on_a_line_of_its_own() {
    for text in [
        "shirt -> tie\nwatch\ntie -> jacket\nsocks -> shoes",
        "shirt -> tie\ntie -> jacket\nsocks -> shoes\nwatch\nend",
    ] {
        let sorted = crate::command::run_on(text, "solve topological - --json").json();
        assert_eq!(sorted["order"].as_array().unwrap().len(), 6, "{sorted}");
        assert!(sorted["remarks"].to_string().contains("watch"));
    }
}
