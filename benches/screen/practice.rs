//! Opening a review for each mistake, and picking a file from a large folder.

use std::fs;

use pathstep::search::Algorithm;
use pathstep::world::Keyword;

use crate::pty::{BINARY, DOWN, Terminal};
use crate::stopwatch::{median, press, start};

const MISCONCEPTIONS: &str = "wrong-order stack-for-queue queue-for-stack mark-on-push mark-late \
    never-unmarks unmarks jump-to-start cuts-corner wave-from-start first-sight ignores-estimate \
    estimate-alone adds-costs ignores-costs ignores-size brushfire-for-clearance other";

pub fn all() {
    reviews();
    println!("\n| Files | Listing, ms | Slowest key, ms |\n| ---: | ---: | ---: |");
    [10_000, 100_000].into_iter().for_each(folder);
}

fn reviews() {
    let pairs = Algorithm::ALL.iter().flat_map(|algorithm| {
        MISCONCEPTIONS.split(' ').map(|name| format!("{}.{name}", algorithm.word()))
    });
    let mut times: Vec<_> = pairs.filter_map(|pair| Some((review(&pair)?, pair))).collect();
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    let middle = median(times.iter().map(|time| time.0));
    println!("{} reviews: median {middle:.0} ms, slowest {:.0?}", times.len(), &times[..3]);
}

/// The wait for the first question, if the algorithm has this misconception.
fn review(pair: &str) -> Option<f64> {
    let state = tempfile::tempdir().unwrap();
    fs::create_dir(state.path().join("pathstep")).unwrap();
    let progress = format!("format = 2\n[mistakes.{pair}]\npassed = 0\nday = 0\n");
    fs::write(state.path().join("pathstep/progress.toml"), progress).unwrap();
    let variables = [("XDG_STATE_HOME", state.path().to_str().unwrap())];
    let mut terminal = Terminal::start(BINARY, &[], &variables, (80, 24));
    let is_offered = terminal.wait_for("q quit").text().contains("Review:");
    is_offered.then(|| press(&mut terminal, "\r").milliseconds)
}

fn folder(files: usize) {
    let (mut terminal, _) = start(BINARY, &[], "q quit");
    for number in 0..files {
        fs::write(terminal.home.path().join(format!("map-{number}.txt")), "").unwrap();
    }
    press(&mut terminal, "open a file");
    let listing = press(&mut terminal, "\r").milliseconds;
    terminal.wait_for("map-0.txt");
    let keys = ["m", "a", "p", "-", "7", DOWN, DOWN, "\x7f", "\t"];
    let slowest =
        keys.map(|key| press(&mut terminal, key).milliseconds).into_iter().fold(0.0, f64::max);
    println!("| {files} | {listing:.0} | {slowest:.0} |");
}
