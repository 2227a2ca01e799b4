//! `check` on a program's own prints.

use serde_json::{Value, json};

use crate::command::{Answer, run, run_on};
use crate::pty::{BINARY, LEFT, Terminal};

/// The maze's cells as they leave the queue, each with its depth.
fn visits() -> Vec<[i64; 3]> {
    let depths = run("solve bfs maze --labels --json").json();
    let entry = |cell: &str| {
        let (row, column) = cell.split_once(',').unwrap();
        [row.parse().unwrap(), column.parse().unwrap(), depths["distances"][cell].as_i64().unwrap()]
    };
    run("trace bfs maze --json").nodes("visit").split(' ').map(entry).collect()
}

type Style = fn(usize, [i64; 3]) -> String;

const STYLES: [Style; 8] = [
    |_, [row, column, depth]| format!("({row},{column}) {depth}"),
    |_, [row, column, depth]| format!("{row} {column} {}", depth + 1),
    |head, [row, column, _]| format!("head={head} x={row} y={column}"),
    |head, [row, column, _]| format!("head={head} x={column} y={row}"),
    |head, [row, column, depth]| {
        format!("[12:03:{head:02}] DEBUG pop maze[{row}][{column}], dist = {depth}")
    },
    |head, [row, column, _]| {
        format!("visiting ({row}, {column}), queue={:?}", vec![(row, 9); head % 3])
    },
    |_, [row, column, _]| {
        format!("at {row},{column}\n  trying {row},{}\n  trying {},{column}", column + 1, row + 1)
    },
    |_, [row, column, depth]| format!("访问 行={row} 列={column} 距离={depth}"),
];

fn printed(visits: &[[i64; 3]], style: Style) -> String {
    let lines: Vec<_> = visits.iter().enumerate().map(|(head, &own)| style(head, own)).collect();
    format!("Reading a 5 x 5 maze\n0 1 0 0 0\n0 1 0 1 0\n{}\nDone in 0.02 s\n", lines.join("\r\n"))
}

fn check(text: &str, line: &str) -> Answer {
    run_on(text, &format!("check {line} --answer -"))
}

fn verdict(text: &str, line: &str) -> Value {
    check(text, &format!("{line} --json")).json()
}

#[test]
fn prints_are_read_among_chatter_and_the_verdict_says_how() {
    for style in STYLES {
        let (mut visits, line) = (visits(), "bfs maze");
        let right = check(&printed(&visits, style), line);
        assert!(
            right.status == 0 && right.out.contains("17 lines like"),
            "{}{}",
            right.out,
            right.error
        );
        visits.swap(6, 12);
        let wrong = verdict(&printed(&visits, style), line);
        assert_eq!((&wrong["right"], &wrong["first_wrong"]), (&json!(false), &json!(7)), "{wrong}");
    }
}

#[test]
fn a_distance_on_a_line_is_checked() {
    let mut visits = visits();
    visits[9][2] += 2;
    for style in [STYLES[0], STYLES[1], STYLES[4], STYLES[7]] {
        let wrong = verdict(&printed(&visits, style), "bfs maze");
        assert_eq!(
            (&wrong["flaw"], &wrong["first_wrong"]),
            (&json!("wrong-number"), &json!(10)),
            "{wrong}"
        );
    }
    let unknown: Style = |head, [row, column, _]| format!("{row} {column} {}", 7 + head * head);
    check(&printed(&visits, unknown), "bfs maze").assert_refused(&["cannot be checked"]);
}

#[test]
fn another_way_to_count_cells_is_a_convention_and_no_bug() {
    let swapped: Style = |_, [row, column, _]| format!("pop ({column}, {row})");
    let from_one: Style = |_, [row, column, _]| format!("pop ({}, {})", row + 1, column + 1);
    for (style, option) in [(swapped, "--coords x-y"), (from_one, "--count-from 1")] {
        let text = printed(&visits(), style);
        let marked = verdict(&text, "bfs maze");
        assert_eq!(
            [&marked["right_with"], &marked["misconceptions"]],
            [&json!([option]), &json!([])]
        );
        assert_eq!(check(&text, &format!("bfs maze {option}")).status, 0);
    }
}

#[test]
fn a_graphs_prints_are_read_and_a_wrong_name_is_no_chatter() {
    let folder = tempfile::tempdir().unwrap();
    let world = folder.path().join("graph.txt");
    std::fs::write(&world, "A B 1\nA C 4\nB C 1\nC D 5\nB D 9\n").unwrap();
    let line = |algorithm| format!("{algorithm} {}", world.display());
    let text = "Running a search\nvisiting A, queue=[]\nvisiting B, queue=[C]\nvisiting C, queue=[D]\nvisiting D, queue=[]\n";
    assert_eq!(check(text, &line("bfs")).status, 0);
    assert_eq!(check("go\npush B\npush C\npush D", &line("bfs")).status, 0);
    check(&text.replace("visiting C", "visiting Q"), &line("bfs")).assert_refused(&["\"Q\""]);
    check("A\nB\nQ\nC\nD", &line("bfs")).assert_refused(&["\"Q\""]);
    let stale = "pop A d=0\npop B d=1\npop C d=2\npop C d=4\npop D d=7\n";
    assert!(check(stale, &line("dijkstra")).out.contains("\nRight."));
    assert_eq!(
        verdict("pop A d=0\npop B d=1\npop C d=4\npop D d=7", &line("dijkstra"))["expected"],
        2.0
    );
    for (order, bug) in [("ABCCDD", "mark-late"), ("ABCAD", "unmarked-start")] {
        let text: String = order.chars().map(|node| format!("visiting {node} now\n")).collect();
        assert_eq!(verdict(&text, &line("bfs"))["misconceptions"][0], bug);
    }
    let with_path = |path| {
        check(&format!("{text}path: {path}"), &(line("bfs") + " --to D --goal-test dequeue")).status
    };
    assert_eq!([with_path("D <- B <- A"), with_path("A -> B -> C -> D")], [0, 1]);
}

#[test]
fn the_verdict_names_the_neighbour_that_was_never_tried_and_a_cell_off_the_map() {
    let lost = check("at 0,0\nat 1,0\nat 2,0\nat 3,0\nat 4,0\n", "bfs maze").out;
    assert!(lost.contains("From 0,0 it never tried the neighbour on the right"), "{lost}");
    assert!(lost.contains("a missing direction"), "{lost}");
    let outside = verdict("at 0,0\nat 0,1\nat 1,0\nat 0,-1\n", "bfs maze");
    assert_eq!([&outside["flaw"], &outside["misconceptions"][0]], ["off-the-map", "off-by-one"]);
}

#[test]
fn show_opens_their_run_beside_the_right_one_where_they_part() {
    let script = format!(
        "printf 'at 0,0\\nat 1,0\\nat 2,0\\nat 3,0\\nat 4,0' | '{BINARY}' check bfs maze --answer - --show"
    );
    let mut terminal = Terminal::start("sh", &["-c", &script], &[], (80, 24));
    terminal
        .wait_for("YOURS")
        .wait_for("Correct")
        .wait_for("never tried the neighbour on the right");
    terminal.press(LEFT).wait_for("Your entry").press("q");
    assert_eq!(terminal.finish().exit_code(), 1);
}
