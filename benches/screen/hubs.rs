//! The slowest key on a star, whose hub has every other node as a neighbour.

use crate::pty::{BINARY, DOWN, LEFT, RIGHT};
use crate::stopwatch::{press, start};

const NODES: usize = 100_000;
/// Steps, then the cursor, then a step in each view.
const STEPPING: [&str; 18] = [
    RIGHT, RIGHT, RIGHT, RIGHT, "c", RIGHT, DOWN, "c", "\t", RIGHT, "\t", RIGHT, "\t", RIGHT, "\t",
    RIGHT, "\t", LEFT,
];
/// The cursor, both hints, answers right and wrong, and giving up.
const QUIZ: [&str; 15] =
    [RIGHT, "?", "?", "n5", "\r", "n7", "\r", "\r", "\t", "\r", "hub", "\r", "\r", "\t", "\r"];
/// Ask, reveal and go on, twice.
const VOTE: [&str; 6] = ["a", "a", RIGHT, "a", "a", RIGHT];

pub fn all() {
    let folder = tempfile::tempdir().unwrap();
    let star = folder.path().join("star.csv");
    let edges: String = (1..NODES).map(|leaf| format!("hub,n{leaf}\n")).collect();
    std::fs::write(&star, format!("from,to\n{edges}")).unwrap();
    let (star, last) = (star.to_str().unwrap(), format!("n{}", NODES - 1));
    println!("| Slowest key, ms | Stepping | Quiz | Vote |\n| --- | ---: | ---: | ---: |");
    for algorithm in ["dfs", "all-paths", "bfs", "wavefront", "dijkstra", "astar"] {
        let slowest = |command: &[&str], options: &[&str], keys: &[&str]| {
            let arguments = [&[algorithm, star, "--from", "hub", "--to", &last], options].concat();
            let arguments = [command, &arguments].concat();
            let round = |_| {
                let (mut terminal, _) = start(BINARY, &arguments, "step ");
                keys.iter().map(|key| press(&mut terminal, key).milliseconds).fold(0.0, f64::max)
            };
            (0..3).map(round).fold(f64::INFINITY, f64::min)
        };
        let stepping = slowest(&[], &["--stride", "step"], &STEPPING);
        let quiz = slowest(&["quiz"], &[], &QUIZ);
        let vote = slowest(&["serve"], &["--listen", "127.0.0.1:0"], &VOTE);
        println!("| `{algorithm}` | {stepping:.0} | {quiz:.0} | {vote:.0} |");
    }
}
