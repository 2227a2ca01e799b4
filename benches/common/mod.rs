//! What the benchmarks of the searches share: the filter, the stopwatch and the public maps.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use pathstep::formats::{self, ReadOptions, Scenario};
use pathstep::world::{Node, World};

/// Whether `name` holds every word on the command line.
pub fn is_wanted(name: &str) -> bool {
    std::env::args().skip(1).all(|word| word.starts_with("--") || name.contains(&word))
}

/// What `work` returns, and how long it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (black_box(work()), began.elapsed())
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The folder of Moving AI maps, or a note that there is none.
pub fn public_maps() -> Option<PathBuf> {
    let data = std::env::var_os("PATHSTEP_DATA");
    if data.is_none() {
        println!("PATHSTEP_DATA is not set, so the Moving AI maps are left out.\n");
    }
    Some(PathBuf::from(data?).join("movingai"))
}

/// A Moving AI map, and the start and goal of each of its scenarios, the shortest first.
pub fn read_map(path: PathBuf) -> Result<(World, Vec<(Node, Node)>)> {
    let text = |path: PathBuf| std::fs::read_to_string(&path).context(path.display().to_string());
    let unreadable = |error| anyhow!("{}: {error:?}", path.display());
    let reading = formats::read_text(&text(path.clone())?, &ReadOptions::default());
    let world = reading.map_err(unreadable)?.world;
    let scenarios = formats::read_scenarios(&text(path.with_extension("map.scen"))?);
    let mut scenarios = scenarios.context("no scenarios")?.map_err(unreadable)?;
    scenarios.sort_by(|a, b| a.length.total_cmp(&b.length));
    let grid = world.grid().context("not a grid")?;
    let node = |(x, y)| grid.node(y, x);
    let ends = scenarios.iter().map(|&Scenario { start, goal, .. }| (node(start), node(goal)));
    let ends = ends.collect();
    Ok((world, ends))
}
