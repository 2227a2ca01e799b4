//! What the commands say about a reading, and the options that decide it.

use std::fs;

use crate::command::{run, run_on, words};

const ROADS: &str = "from,to,km\nA,B,5\nB,C,2\nEND OF INPUT\n";
const MAZE: &str = "S..\n.#.\n..G\n";

#[test]
fn every_command_gives_the_remarks() {
    let remark = "END OF INPUT";
    for line in ["info -", "solve - --to C", "check bfs - --answer A,B,C", "trace - --to C"] {
        assert!(run_on(ROADS, line).out.contains(remark), "{line}");
    }
    for line in ["info -", "solve - --to C", "check bfs - --answer A,B,C"] {
        let answer = run_on(ROADS, &format!("{line} --json")).json();
        assert!(words(&answer["remarks"]).contains(remark), "{line}");
    }
    for line in ["trace - --json", "trace - --table csv", "picture -", "worksheet bfs -"] {
        let answer = run_on(ROADS, line);
        assert!(answer.error.contains(remark) && !answer.out.contains(remark), "{line}");
    }
    run_on(ROADS, "solve - --to END").assert_refused(&[remark, "--to"]);
}

#[test]
fn a_negative_edge_explains_why_bfs_ran() {
    let answer = run_on("A B -2\nB C 3\n", "solve - --to C --json").json();
    assert!(words(&answer["remarks"]).contains("bfs"), "{answer}");
}

#[test]
fn an_option_that_decides_nothing_is_refused() {
    for option in ["--directed", "--undirected", "--cell-size 2", "--one-is-floor", "--no-edge 9"] {
        let name = option.split(' ').next().unwrap();
        run_on(MAZE, &format!("solve - {option}")).assert_refused(&[name]);
    }
    for option in ["--one-is-floor", "--legend x=wall", "--count-from 1", "--cell-size 2"] {
        let name = option.split(' ').next().unwrap();
        run_on(ROADS, &format!("solve - {option}")).assert_refused(&[name]);
    }
    run("solve maze --directed").assert_refused(&["--directed"]);
}

#[test]
fn counting_from_one_holds_for_what_is_typed_and_what_is_printed() {
    let answer = run_on(MAZE, "solve - --count-from 1 --to 3,1 --json").json();
    assert_eq!(words(&answer["path"]), "1,1 2,1 3,1");
    run_on(MAZE, "solve - --count-from 1 --from 0,0").assert_refused(&["1,1 to 3,3"]);
    let check = "check bfs - --count-from 1 --to 2,1 --answer 1,1_1,2_2,1";
    assert_eq!(run_on(MAZE, check).status, 0);
    let matrix = "0 4 0\n4 0 7\n0 7 0\n";
    let answer = run_on(matrix, "solve - --count-from 1 --from 1 --to 3 --json").json();
    assert_eq!((words(&answer["path"]), &answer["cost"]), ("1 2 3".to_owned(), &11.into()));
}

#[test]
fn a_legend_names_its_own_mistakes() {
    let map = "m,b\n,b,\n,,k\n".replace(',', "_");
    let answer = run_on(&map, "solve - --legend b=wall,M=start,k=goal --json");
    assert_eq!(answer.json()["found"], true, "{}", answer.error);
    run_on(&map, "solve - --legend b=wal").assert_refused(&["wal"]);
    run_on(&map, "solve - --legend b").assert_refused(&["--legend"]);
}

#[test]
fn a_start_on_a_wall_of_ones_mentions_the_other_reading() {
    let maze = "1 1 0 1\n0 1 1 1\n0 0 1 0\n";
    run_on(maze, "solve - --from 0,0 --to 2,2").assert_refused(&["--one-is-floor"]);
    assert_eq!(
        run_on(maze, "solve - --from 0,0 --to 2,2 --one-is-floor --json").json()["moves"],
        4
    );
}

#[test]
fn scenarios_may_name_several_maps_and_lie_in_water() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("dry.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
    write("wet.map", "type octile\nheight 1\nwidth 5\nmap\n.WWWW\n");
    write("both.scen", "version 1\n0 dry.map 3 1 0 0 2 0 2\n0 maps/wet.map 5 1 1 0 4 0 3\n");
    let answer = run(&format!("solve {} --json", folder.path().join("both.scen").display()));
    let costs: Vec<_> = answer.lines().iter().map(|line| line["cost"].clone()).collect();
    assert_eq!((answer.status, costs), (0, vec![2.into(), 3.into()]), "{}", answer.error);
}

#[test]
fn a_lesson_of_format_1_keeps_the_world_that_it_had() {
    let info = |format: u8, keys: &str| {
        let answer = run_on(format!("format = {format}\n{keys}"), "info - --json").json();
        ["nodes", "edges", "directed"]
            .map(|key| answer["searched"].get(key).unwrap_or(&answer[key]).to_string())
            .join(" ")
    };
    let cases = [
        ("map = '''\nGraph A\nA B\nB C\n'''", "3 2 false", "4 3 false"),
        ("map = '''\nTown 1\n0 1\n1 2\n'''", "3 2 false", "4 3 false"),
        ("map = '''\nstart 1\n0 1\n1 2\n'''", "4 3 false", "4 3 false"),
        ("as = \"edges\"\nmap = '''\nRome Paris\nrome Oslo\n'''", "4 2 false", "3 2 false"),
        ("map = '''\np sp 3 2\na 1 2 5\na 2 3 1\n'''", "3 2 false", "3 2 true"),
        ("map = 'digraph { a -> b [style=invis]; b -> c }'", "3 2 true", "3 1 true"),
        ("as = \"matrix\"\nmap = '''\n0 2 9999\n2 0 3\n9999 3 0\n'''", "3 3 false", "3 2 false"),
    ];
    for (keys, then, now) in cases {
        assert_eq!([info(1, keys), info(2, keys)], [then, now], "{keys}");
    }
}
