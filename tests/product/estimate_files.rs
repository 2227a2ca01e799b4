//! Estimates on the command line, and in the files of worlds.

use serde_json::json;

use crate::command::{Answer, run, run_on, words};

/// By these estimates greedy search goes by B, and without them by A.
const EDGES: &str = "S A 1\nS B 2\nA G 1\nB G 5\n";

#[track_caller]
fn assert_goes_by_b(answer: &Answer) {
    assert_eq!(words(&answer.json()["path"]), "S B G", "{}", answer.out);
}

#[test]
fn the_option_takes_a_list_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let [edges, table, lesson] =
        ["g.txt", "h=1.csv", "l.toml"].map(|name| folder.path().join(name));
    std::fs::write(&edges, EDGES).unwrap();
    std::fs::write(&table, "My table\nnode;h\nS;2\nA;1\nB;0,5\n").unwrap();
    let solve = format!("solve greedy {} --to G --json --estimates", edges.display());
    assert_goes_by_b(&run(&format!("{solve} S=2,A=1,B=0.5")));
    assert_goes_by_b(&run_on("S A B\n2 1 0.5", &format!("{solve} -")));
    let answer = run(&format!("{solve} {}", table.display()));
    assert_goes_by_b(&answer);
    assert!(answer.out.contains("My table"));

    std::fs::rename(&table, folder.path().join("h.csv")).unwrap();
    std::fs::write(&lesson, "format = 2\nworld = 'g.txt'\nto = 'G'\nestimates = 'h.csv'").unwrap();
    assert_goes_by_b(&run(&format!("solve greedy {} --json", lesson.display())));

    std::fs::write(&table, "S,2\nA,-1\n").unwrap();
    run(&format!("{solve} {}", table.display())).assert_refused(&["h=1.csv", "line 2", "for A"]);
    run(&format!("{solve} nothing.csv")).assert_refused(&["--estimates", "nothing.csv", "S=5"]);
    run_on(EDGES, "solve - --estimates -").assert_refused(&["standard input"]);
    run_on(EDGES, "solve - --to G --estimates S=1").assert_refused(&["no estimate for A"]);
}

#[test]
fn a_world_brings_its_own() {
    let graph = "{'S': {'A': 1, 'B': 2}, 'A': {'G': 1}, 'B': {'G': 5}, 'G': {}}";
    let table = "{'S': 2, 'A': 1, 'B': 0.5, 'G': 0}";
    for world in [
        "digraph { S [h=2]; A [H=1]; B [heuristic=\"0.5\"]; G [h=0]; S->A [label=1]; S->B [label=2]; A->G [label=1]; B->G [label=5] }".to_owned(),
        format!("graph = {graph}\nheuristic = {table}"),
        format!("h: dict = {table}\ngraph = {graph}\ndist = {table}"),
        format!("graph = {graph}\nto_goal = {table}"),
        format!("graph = {graph}\nh = dict(S=2, A=1, B=0.5, G=0)"),
        format!("graph = {graph}\nh['S'] = 2\nh['A'] = 1\nh['B'] = 0.5\nh['G'] = 0"),
        format!("{{'graph': {graph}, 'heuristic': {table}}}").replace('\'', "\""),
        "names = ['S','A','B','G']\nm = [[0,1,2,0],[0,0,0,1],[0,0,0,5],[0,0,0,0]]\nh = [2,1,0.5,0]".to_owned(),
        r#"{"nodes": [{"id":"S","h":2},{"id":"A","h":1},{"id":"B","h":0.5},{"id":"G","h":0}],
            "links": [["S","A",1],["S","B",2],["A","G",1],["B","G",5]]}"#.to_owned(),
        "graph [ node [ id S h 2 ] node [ id A h 1 ] node [ id B h 0.5 ] node [ id G h 0 ]
            edge [ source S target A ] edge [ source S target B ]
            edge [ source A target G ] edge [ source B target G ] ]".to_owned(),
        "<graphml><key id='d' for='node' attr.name='estimate'><default>0</default></key><graph>
            <node id='S'><data key='d'>2</data></node><node id='A'><data key='d'>1</data></node>
            <node id='B'><data key='d'>0.5</data></node><node id='G'/>
            <edge source='S' target='A'/><edge source='S' target='B'/>
            <edge source='A' target='G'/><edge source='B' target='G'/></graph></graphml>".to_owned(),
    ] {
        let answer = run_on(&world, "solve greedy - --to G --json");
        assert_goes_by_b(&answer);
        assert!(answer.out.contains("were read for 4 of the 4"), "{world}\n{}", answer.out);
        let info = run_on(&world, "info - --to G").out;
        assert!(info.contains("B = 0.5") && info.contains("another: astar"), "{world}\n{info}");
        assert_eq!(run_on(&world, "info - --literal --json").json()["estimates"], json!(null));
    }
}

#[test]
fn an_h_that_means_something_else_changes_no_default() {
    for nodes in ["a [h=tall]", "a [h=2]", "a [h=3]; b [h=2]; c [h=7]", "a [h=-1]; b [h=0]"] {
        let world = format!("graph {{ {nodes}; a -- b -- c }}");
        let info = run_on(&world, "info - --to c").out;
        assert!(info.contains("another: bfs") && info.contains("stimates (h)"), "{info}");
        assert_eq!(words(&run_on(&world, "solve - --to c --json").json()["path"]), "a b c");
    }
    let world = "graph {\na [h=-1]\na -- b }";
    run_on(world, "solve astar - --to b").assert_refused(&["line 2", "for a", "negative"]);
    assert_eq!(run_on(world, "solve astar - --to b --estimates default").status, 0);
}

#[test]
fn a_formula_is_for_a_grid_and_a_table_for_a_graph() {
    run("solve romania --estimates manhattan").assert_refused(&["manhattan", "is a graph"]);
    run("solve astar maze --estimates S=5").assert_refused(&["for a graph", "octile"]);
    run("solve astar maze --estimates manhatan").assert_refused(&["manhattan"]);
    assert_eq!(run("solve romania --estimates euclidean --json").json()["cost"], 418);
}
