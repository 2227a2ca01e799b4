//! What has gone wrong for users of similar tools, and bad input of every kind.

use std::io::Read;

use serde_json::json;

use crate::command::{command, run, run_on, words};

const PATH_FINDERS: [&str; 7] =
    ["dfs", "all-paths", "bfs", "wavefront", "clearance", "dijkstra", "astar"];

fn for_each_path_finder(map: &str, options: &str, check: impl Fn(crate::command::Answer)) {
    for algorithm in PATH_FINDERS {
        check(run_on(map, &format!("solve {algorithm} - --json {options}")));
    }
}

#[test]
fn the_start_is_the_goal() {
    for_each_path_finder("S.\n.G", "--from 0,1 --to 0,1", |answer| {
        let answer = answer.json();
        assert_eq!(
            (&answer["path"], &answer["moves"], &answer["cost"]),
            (&json!(["0,1"]), &json!(0), &json!(0))
        );
    });
}

#[test]
fn the_goal_is_walled_in() {
    for_each_path_finder("S.#.\n..#G", "", |answer| {
        assert_eq!((answer.status, answer.out.as_str()), (1, "{\"found\":false}\n"))
    });
    let text = run("solve walled-in");
    assert!(text.status == 1 && text.out.contains("no path"));
}

#[test]
fn an_end_is_on_a_wall_or_outside() {
    for_each_path_finder("S.#\n..G", "--to 0,2", |answer| {
        answer.assert_refused(&["goal 0,2 is a wall"])
    });
    for_each_path_finder("S.#\n..G", "--from 2,0", |answer| {
        answer.assert_refused(&["--from", "2,0 is outside"])
    });
    run("solve bfs maze --from -1,0").assert_refused(&["-1,0 is outside"]);
    run_on("S...\n...G", "solve bfs - --unit 2").assert_refused(&[
        "2×2",
        "goal 1,3",
        "fits is 0,2",
    ]);
}

#[test]
fn a_corner_is_cut_only_when_asked() {
    for algorithm in ["bfs", "wavefront", "dijkstra", "astar"] {
        let moves = |rule| {
            run_on("S.\n#G", &format!("solve {algorithm} - --moves {rule} --json")).json()["moves"]
                .clone()
        };
        assert_eq!((moves("8"), moves("8-cut")), (json!(2), json!(1)));
    }
}

#[test]
fn rows_and_columns_are_never_swapped() {
    for (map, coords, ends) in [
        ("S......\n......G", "row-col", ["0,0", "1,6"]),
        ("S......\n......G", "x-y", ["0,0", "6,1"]),
        ("S......\n......G", "x-y-up", ["0,1", "6,0"]),
        ("S.\n..\n..\n.G", "row-col", ["0,0", "3,1"]),
        ("S.\n..\n..\n.G", "x-y", ["0,0", "1,3"]),
        ("S.\n..\n..\n.G", "x-y-up", ["0,3", "1,0"]),
    ] {
        let printed =
            words(&run_on(map, &format!("solve bfs - --coords {coords} --json")).json()["path"]);
        assert!(printed.starts_with(ends[0]) && printed.ends_with(ends[1]), "{printed}");
        let typed = run_on(
            map,
            &format!("solve bfs - --coords {coords} --from {} --to {} --json", ends[0], ends[1]),
        );
        assert_eq!(words(&typed.json()["path"]), printed);
    }
}

#[test]
fn a_loop_is_never_followed_and_a_negative_edge_is_named() {
    let graph = "A A 1\nA B -2\nB C 3\n";
    for algorithm in ["dfs", "all-paths", "bfs", "wavefront"] {
        assert_eq!(
            words(&run_on(graph, &format!("solve {algorithm} - --to C --json")).json()["path"]),
            "A B C"
        );
    }
    for algorithm in ["dijkstra", "astar"] {
        run_on(graph, &format!("solve {algorithm} - --to C"))
            .assert_refused(&["from A to B", "-2"]);
    }
}

#[test]
fn a_wave_runs_against_the_arrows() {
    let answer = run_on("A -> B\nB -> C\nC -> A\n", "trace wavefront - --from A --to C --json");
    assert_eq!(answer.nodes("wave"), "C B A");
}

#[test]
fn a_large_unit_does_not_pass_a_narrow_gap() {
    let map = "S.#..\n.....\n..#G.\n..#..";
    for_each_path_finder(map, "--unit 2", |answer| assert_eq!(answer.status, 1));
    assert!(run("trace bfs battlefield --unit tank").out.contains("a 2×2 tank does not fit at"));
}

#[test]
fn a_misspelt_word_gets_the_nearest_right_one() {
    for (line, nearest) in [
        ("solve bsf maze", "\"bfs\""),
        ("dijkstr", "\"dijkstra\""),
        ("slove bfs", "\"solve\""),
        ("solve bfs citys", "\"cities\""),
        ("solve dfs cities --to Mosoro", "\"Mossoró\""),
        ("solve bfs --moves 8-cat", "\"8-cut\""),
        ("solve bfs --order rigth", "\"right\""),
        ("solve bfs --terrain watr", "\"water\""),
        ("solve clearance --unit tnak", "\"tank\""),
        ("solve bfs --form 0,0", "\"--from\""),
        ("generate --style cavs", "\"caves\""),
    ] {
        run(line).assert_refused(&[nearest]);
    }
}

#[test]
fn the_screen_without_a_terminal_says_what_to_use() {
    run("bfs").assert_refused(&["pathstep solve", "pathstep trace"]);
}

#[test]
fn an_endless_run_streams_and_ends_quietly_with_its_pipe() {
    let map = format!("S...........\n{}...........G\n", "............\n".repeat(10));
    assert_eq!(run_on(&map, "solve all-paths - --limit 1000 --json").lines().len(), 1000);
    for line in ["solve all-paths -", "trace all-paths -", "trace all-paths - --json"] {
        let mut child = command(line).spawn().unwrap();
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), map.as_bytes()).unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
fn a_name_never_becomes_an_escape_a_formula_or_markup() {
    let graph = "digraph { \"=SUM(A1)\" -> \"<b>x|y\" -> \"\x1b[31mred\" }";
    for line in ["solve bfs -", "trace bfs -", "info -", "solve bfs - --to \x1b[2J"] {
        let answer = run_on(graph, line);
        assert!(!answer.out.contains('\x1b') && !answer.error.contains('\x1b'), "{line}");
    }
    let csv = run_on(graph, "trace bfs - --table csv").out;
    assert!(csv.contains(",'=SUM(A1),") && !csv.contains(",=") && !csv.contains(",\"="));
    assert!(run_on(graph, "trace bfs - --table markdown").out.contains("\\<b\\>x\\|y"));
    let svg = run_on(graph, "picture bfs -").out;
    assert!(svg.contains("&lt;") && !svg.contains("><<"));
}

#[test]
fn a_seed_always_gives_the_same_map() {
    insta::assert_snapshot!(
        ["scattered", "caves", "maze"]
            .map(|style| run(&format!("generate --size 21x7 --seed 7 --style {style}")).out)
            .join("\n")
    );
    run("generate --size 4097x4096").assert_refused(&["4096"]);
}
