//! Places in metres on a ROS map, and where a run on one starts.

use std::path::Path;

use pathstep::formats::{ReadOptions, read};
use pathstep::world::{Coords, Node};

use crate::command::{run, run_on, words};

/// A speck at the top left, a corridor of seven cells, and a room of six.
const PICTURE: &str = "P2 7 5 255
255 0 0 0 255 255 255
0 0 0 0 255 255 255
0 0 0 0 0 0 0
255 255 255 255 255 255 255
0 0 0 0 0 0 0
";

fn yaml(resolution: f64, origin: &str) -> String {
    format!("image: map.pgm\nresolution: {resolution}\norigin: {origin}\n")
}

fn map_in(folder: &Path, origin: &str) -> String {
    std::fs::write(folder.join("map.pgm"), PICTURE).unwrap();
    std::fs::write(folder.join("map.yaml"), yaml(0.05, origin)).unwrap();
    folder.join("map.yaml").display().to_string()
}

#[test]
fn places_and_costs_are_in_metres() {
    let folder = tempfile::tempdir().unwrap();
    let map = map_in(folder.path(), "[-0.1, 2, 0]");
    let solve = format!("solve bfs {map} --coords meters --from -0.1,2.05 --to 0.05,2.09");
    let answer = run(&format!("{solve} --json")).json();
    let path = "-0.075,2.075 -0.025,2.075 0.025,2.075 0.075,2.075";
    assert_eq!((words(&answer["path"]).as_str(), answer["metres"].as_f64()), (path, Some(0.15)));
    assert!(run(&solve).out.contains("cost 3 (0.15 m)"));
    assert_eq!(run_on(path, &(solve.replace("solve bfs", "check dfs") + " --answer -")).status, 0);

    run(&format!("solve {map} --coords m --from 9,9"))
        .assert_refused(&["-0.075,2.025", "0.225,2.225"]);
    run(&format!("solve {map} --from -0.1,2.05")).assert_refused(&["--coords metres"]);
    run("solve maze --coords metres").assert_refused(&["--coords", "no scale"]);
}

#[test]
fn a_quarter_turn_makes_the_rows_run_along_y() {
    let folder = tempfile::tempdir().unwrap();
    let map = map_in(folder.path(), "[1, 1, 1.5707963]");
    let answer = run(&format!("solve bfs {map} --coords m --to 0.92,1.07 --json")).json();
    assert_eq!(words(&answer["path"]), "0.925,1.025 0.925,1.075");
}

#[test]
fn the_default_start_is_in_the_units_largest_area() {
    let folder = tempfile::tempdir().unwrap();
    let map = map_in(folder.path(), "[0, 0, 0]");
    let start =
        |line: String| run(&format!("solve bfs {line} --json")).json()["assumed_start"].clone();
    assert_eq!(start(map.clone()), "0,1");
    assert_eq!(start(format!("{map} --unit 2")), "4,4");

    let lesson = folder.path().join("old.toml");
    std::fs::write(&lesson, "format = 1\nworld = 'map.yaml'").unwrap();
    assert_eq!(
        words(&run(&format!("solve bfs {} --json", lesson.display())).json()["order"]),
        "0,4"
    );
}

#[test]
fn every_printed_place_reads_back_as_its_cell() {
    for resolution in [0.0001, 0.003, 0.03, 0.05, 0.1, 1.0 / 3.0, 1.0, 250.0] {
        for origin in ["[0, 0, 0]", "[-15.1, -0.0333, 0]", "[2, 3, 1]", "[500000.5, 4649776, -2.5]"]
        {
            for cell_size in 1..=3 {
                let options = ReadOptions { cell_size: Some(cell_size), ..ReadOptions::default() };
                let text = yaml(resolution, origin);
                let mut world =
                    read(text.as_bytes(), &options, &|_| Ok(PICTURE.into())).unwrap().world;
                world.grid_mut().unwrap().coords = Coords::Metres;
                assert!(world.scale().is_some());
                for node in 0..world.size() as Node {
                    assert_eq!(world.find(&world.name(node)), Ok(node), "{text}");
                }
            }
        }
    }
}
