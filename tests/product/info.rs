//! What `info` says of a file besides its world.

use std::fs;

use serde_json::json;

use crate::command::{run, run_on};

#[test]
fn a_lesson_has_its_notes_and_questions_at_the_steps_of_the_trace() {
    let lesson = "format = 1\nworld = 'tree'\nalgorithm = 'bfs'
        [[notes]]\nat = 'visit C'\ntext = 'Later'\n[[notes]]\nat = 'start'\ntext = 'First'
        [[questions]]\nat = 'visit B'\npredict = true";
    let trace = run_on(lesson, "trace - --json").lines();
    let [b, c] = ["B", "C"].map(|node| {
        &trace.iter().find(|line| line["event"] == "visit" && line["node"] == node).unwrap()["step"]
    });
    let info = run_on(lesson, "info - --json").json();
    assert_eq!((&info["notes"], &info["questions"]), (&json!([0, c]), &json!([b])));
    let text = run_on(lesson, "info -").out;
    let wanted = format!("Notes: 2, at steps 0 and {c}\nQuestions: 1, at step {b}\n");
    assert!(text.ends_with(&wanted), "{text}");
    assert!(!run("info tree").out.contains("Notes"));
}

#[test]
fn a_ros_map_has_its_resolution_at_the_cell_size_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string().replace('\\', "/")
    };
    save("a.pgm", &format!("P2 6 6 255\n{}", "255 ".repeat(36)));
    let map = save("a.yaml", "image: a.pgm\nresolution: 0.050000\n");
    assert_eq!(run(&format!("info {map} --json")).json()["resolution"], 0.05);
    for file in [map, save("a.toml", "world = 'a.yaml'")] {
        let text = run(&format!("info {file} --cell-size 3")).out;
        assert!(text.contains("is 3 × 3") && text.contains("a cell is 0.15 m wide"), "{text}");
    }
}
