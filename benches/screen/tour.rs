//! Everything else that a key starts, on small and large worlds and over SSH, slowest first.

use crate::inputs;
use crate::pty::{BINARY, END, LEFT, Terminal};
use crate::stopwatch::{press, start};

/// Keys in turn, each with the name that its time is listed under. Those with none only prepare.
const TOUR: [(&str, &str); 37] = [
    ("the last step", END),
    ("", "\x1b[H+++++++++"),
    ("playing to the end at top speed", "p"),
    ("a stride back", LEFT),
    ("the picture alone", "\t"),
    ("the search tree", "\t"),
    ("the exam's table", "\t"),
    ("the adjacency list", "\t"),
    ("the adjacency matrix", "\t"),
    ("real code", "\t"),
    ("a step beside it", LEFT),
    ("", "\t"),
    ("the cursor", "c"),
    ("", "c"),
    ("the menu", "\r"),
    ("", "algorithm dijk"),
    ("another algorithm", "\r"),
    ("", "\rcompare breadth"),
    ("compare", "\r"),
    ("", "\rstop comp\r\rpredict"),
    ("predict", "\r"),
    ("", "\x1b"),
    ("", "\rcheck my answer"),
    ("checking an answer", "\r"),
    ("", "0,1 1,1"),
    ("a wrong answer, or a misspelt name", "\r"),
    ("", "\x1b"),
    ("", "\rwatch a mistake\r"),
    ("a mistake", "\r"),
    ("", "\x1b"),
    ("", "\redit"),
    ("the editor", "\r"),
    ("", "\x1b[C"),
    ("an edit", "g"),
    ("undo", "u"),
    ("", "\rsave as a lesson\rsaved"),
    ("saving", "\r"),
];

fn tour((mut terminal, first_frame): (Terminal, f64), stops: usize) -> Vec<f64> {
    let times = TOUR[..stops].iter().map(|(_, keys)| press(&mut terminal, keys).milliseconds);
    std::iter::once(first_frame).chain(times).collect()
}

/// A student who leaves the presenter's run to go their own way. They cannot save.
fn tour_over_ssh(world: &str) -> Vec<f64> {
    let mut server =
        Terminal::pathstep(&["serve", "bfs", world, "--headless", "--listen", "127.0.0.1:0"]);
    let text = server.wait_for("SHA256:").text();
    let join = text.lines().find_map(|line| line.strip_prefix("join: ssh ")).unwrap();
    let options = "-F none -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null";
    let arguments: Vec<_> = options.split(' ').chain(join.split_whitespace()).collect();
    tour(start("ssh", &arguments, "step 0"), TOUR.len() - 2)
}

pub fn everything() {
    let folder = tempfile::tempdir().unwrap();
    inputs::write_all(folder.path(), 1_000_000);
    let path = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
    let local = |world: &str| tour(start(BINARY, &["bfs", world], "step 0"), TOUR.len());
    let times = [
        local("cities"),
        local("battlefield"),
        tour_over_ssh("battlefield"),
        local(&path("map.txt")),
        local(&path("edges.csv")),
    ];
    let names = std::iter::once("the first frame").chain(TOUR.map(|(name, _)| name));
    let mut rows: Vec<_> = names.enumerate().filter(|(_, name)| !name.is_empty()).collect();
    let longest = |row: usize| times[3][row].max(times[4][row]);
    rows.sort_by(|a, b| longest(b.0).total_cmp(&longest(a.0)));
    println!(
        "| Wait, ms | cities | battlefield | The same over SSH | A million cells | A million edges |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for (row, name) in rows {
        let cell = |times: &Vec<f64>| {
            times
                .get(row)
                .map_or(String::new(), |&time| format!("{time:.*}", usize::from(time < 10.0)))
        };
        println!("| {name} | {} |", times.each_ref().map(cell).join(" | "));
    }
}
