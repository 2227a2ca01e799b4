//! The times of the races, as tables.

use std::collections::BTreeMap;

use pathstep::search::Algorithm;
use pathstep::world::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Grids,
    Graphs,
    MovingAi,
}

/// Each contestant's milliseconds on one input.
#[derive(Clone, Copy)]
pub struct Times {
    pub pathstep: f64,
    pub flat_loop: f64,
    pub petgraph: f64,
    pub pathfinding: Option<f64>,
}

impl Times {
    /// How many times as fast pathstep is as the faster peer.
    fn against_peers(&self) -> f64 {
        self.petgraph.min(self.pathfinding.unwrap_or(f64::INFINITY)) / self.pathstep
    }

    fn against_flat_loop(&self) -> f64 {
        self.flat_loop / self.pathstep
    }
}

pub fn print_heading() {
    println!("{:<32} pairs    pathstep   flat loop    petgraph pathfinding  ratio", "ms");
}

pub fn print_row(name: &str, pairs: usize, times: Times) {
    let Times { pathstep, flat_loop, petgraph, pathfinding } = times;
    let (pathfinding, ratio) = (or_blank(pathfinding), times.against_peers());
    println!(
        "{name:<32}{pairs:6}{pathstep:12.2}{flat_loop:12.2}{petgraph:12.2}{pathfinding:>12}{ratio:7.2}"
    );
}

/// Geometric means for each algorithm on each kind of input, and then of those on generated inputs.
pub fn print_summary(races: &BTreeMap<(Kind, Algorithm), Vec<Times>>) {
    println!("\nTimes as fast as      faster peer  (lowest)  pathfinding  flat loop");
    let mut generated = Vec::new();
    for (&(kind, algorithm), races) in races {
        let peers = geometric_mean(races.iter().map(Times::against_peers));
        let lowest = races.iter().map(Times::against_peers).reduce(f64::min);
        let pathfinding =
            geometric_mean(races.iter().filter_map(|race| Some(race.pathfinding? / race.pathstep)));
        let flat_loop = geometric_mean(races.iter().map(Times::against_flat_loop));
        if kind != Kind::MovingAi {
            generated.push((peers, flat_loop));
        }
        let name = format!("{:<10}{kind:?}", algorithm.word());
        print_means(&name, [peers, lowest, pathfinding, flat_loop]);
    }
    let peers = geometric_mean(generated.iter().filter_map(|means| means.0));
    let flat_loop = geometric_mean(generated.iter().filter_map(|means| means.1));
    print_means("all generated", [peers, None, None, flat_loop]);
}

fn print_means(name: &str, means: [Option<f64>; 4]) {
    let [peers, lowest, pathfinding, flat_loop] = means.map(or_blank);
    println!("{name:<22}{peers:>11}{lowest:>10}{pathfinding:>13}{flat_loop:>11}");
}

fn geometric_mean(ratios: impl Iterator<Item = f64>) -> Option<f64> {
    let logs: Vec<f64> = ratios.map(f64::ln).collect();
    (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp())
}

fn or_blank(number: Option<f64>) -> String {
    number.map(|number| format!("{number:.2}")).unwrap_or_default()
}
