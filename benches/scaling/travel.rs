//! The waits and the memory of a timeline on the longest scenario of `Berlin_0_1024.map`.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use pathstep::search::{Algorithm, Problem, Stride};
use pathstep::timeline::{Choices, Timeline};
use pathstep::world::{Keyword, Moves};

use crate::common::{is_wanted, milliseconds, public_maps, read_map, timed};
use crate::machine;

/// The variable that tells a child process which row to measure.
pub const ALGORITHM: &str = "PATHSTEP_BENCH_ALGORITHM";

/// Where a run that never ends is left.
const MOST_STEPS: u64 = 10_000_000;
const PLACES: u64 = 41;
const ROUNDS: usize = 3;

/// Runs each row in a process of its own, so that its peak memory is its own.
pub fn table() -> Result<()> {
    println!();
    if public_maps().is_none() {
        return Ok(());
    }
    println!("{:<17}    steps  first run ms  longest ms: jump    back      on  peak MiB", "");
    for name in Algorithm::ALL.iter().map(|algorithm| algorithm.word()) {
        if is_wanted(&format!("travel {name}")) {
            let child = Command::new(std::env::current_exe()?).env(ALGORITHM, name).status()?;
            ensure!(child.success(), "{name} failed");
        }
    }
    Ok(())
}

pub fn row(name: &str) -> Result<()> {
    let algorithm = Algorithm::parse(name).map_err(|error| anyhow!("{error:?}"))?;
    let (world, pairs) = read_map(public_maps().context("no maps")?.join("Berlin_0_1024.map"))?;
    let (start, goal) = pairs.last().copied().unzip();
    let mut problem = Problem { start, goal, ..Problem::new(world, algorithm) };
    problem.rules.moves = Moves::Eight;
    let open = || machine(&problem).map(|m| Timeline::new(m, Choices::default(), Timeline::BUDGET));
    let mut timeline = open()?;
    let first_run = milliseconds(go(&mut timeline, MOST_STEPS));
    let steps = timeline.now().steps();

    // Evenly spaced places, in an order that leaps both ways.
    let places = || (0..PLACES).map(|turn| steps * (1 + turn * 17 % PLACES) / PLACES);
    let jump = longest(|| places().map(|step| go(&mut timeline, step)).collect());
    let back = longest(|| {
        places().map(|step| [step, step - 1].map(|step| go(&mut timeline, step))[1]).collect()
    });
    drop(timeline);
    // Every step of a new run, a few at a time so that the clock does not outweigh them.
    let on = longest(|| {
        let walk = |mut new| (0..steps + 100).step_by(100).map(|step| go(&mut new, step)).collect();
        open().map(walk).unwrap_or_default()
    });
    let peak = peak_mebibytes().map_or("?".to_owned(), |peak| peak.to_string());
    println!("travel {name:<10}{steps:9}{first_run:14.0}{jump:18.1}{back:8.2}{on:8.2}{peak:>10}");
    Ok(())
}

/// The longest of a round's waits in milliseconds, each at its best of several rounds.
fn longest(mut round: impl FnMut() -> Vec<Duration>) -> f64 {
    let mut best = round();
    for _ in 1..ROUNDS {
        best.iter_mut().zip(round()).for_each(|(best, wait)| *best = wait.min(*best));
    }
    best.into_iter().map(milliseconds).fold(0.0, f64::max)
}

/// The wait to get to `step`. What a host does afterwards, while idle, is not counted.
fn go(timeline: &mut Timeline, step: u64) -> Duration {
    let ((), wait) = timed(|| {
        timeline.seek(Stride::Step, step);
        timeline.arrive();
    });
    while timeline.has_work() {
        timeline.work(u64::MAX);
    }
    wait
}

/// The most memory that this process has held, where the system tells.
fn peak_mebibytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()?.div_ceil(1024))
}
