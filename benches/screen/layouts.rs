//! How long a graph takes to be laid out, by its size and the window's.

use std::time::Instant;

use pathstep::generate::Dice;

use crate::pty::{BINARY, Terminal};

const WINDOWS: [(u16, u16); 4] = [(80, 24), (120, 40), (200, 50), (500, 200)];
const SEEDS: u64 = 5;

/// A random tree, and half as many edges again.
fn edge_list(nodes: usize, seed: u64) -> String {
    let dice = &mut Dice::new(seed);
    let edge = |index: usize| {
        let from = if index < nodes { index } else { 1 + dice.below(nodes - 1) };
        format!("n{from},n{},{}\n", dice.below(from), 1 + dice.below(20))
    };
    "from,to,weight\n".to_owned() + &(1..nodes * 3 / 2).map(edge).collect::<String>()
}

pub fn all() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("graph.csv").to_string_lossy().into_owned();
    let windows = WINDOWS.map(|(columns, rows)| format!("{columns}×{rows}"));
    println!("| Nodes | {} |\n| ---: | ---: | ---: | ---: | ---: |", windows.join(" | "));
    for nodes in [10, 40, 100, 250, 1000] {
        let first_frame = |window, seed| {
            std::fs::write(&path, edge_list(nodes, seed)).unwrap();
            let began = Instant::now();
            let mut terminal =
                Terminal::start(BINARY, &["dijkstra", &path, "--undirected"], &[], window);
            terminal.wait_for("step 0").last_read.duration_since(began).as_secs_f64() * 1e3
        };
        let slowest = |window| (0..SEEDS).map(|seed| first_frame(window, seed)).fold(0.0, f64::max);
        println!(
            "| {nodes} | {} |",
            WINDOWS.map(|window| format!("{:.0}", slowest(window))).join(" | ")
        );
    }
}
