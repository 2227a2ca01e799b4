//! Whether time grows with the map, and with nothing else.

use std::time::Duration;

use anyhow::{Result, anyhow};
use pathstep::generate::{Recipe, Style};
use pathstep::search::{Algorithm, Problem, Stride};
use pathstep::world::{Cell, Grid, Keyword, World};

use crate::common::{is_wanted, milliseconds, timed};
use crate::machine;

const ROUNDS: usize = 7;
const SLICE: u64 = 20_000;

/// One map, and another with ten times the cells, each covered whole. A* goes from corner to corner.
pub fn by_size() -> Result<()> {
    use Algorithm::{Astar, Brushfire, Clearance, Connect, Dijkstra};
    println!("{:<28} 324x324 ms  1024x1024 ms  ratio  ratio of steps", "");
    for algorithm in [Brushfire, Clearance, Connect, Dijkstra, Astar] {
        for &style in Style::ALL {
            let row = format!("growth {:<10}{}", algorithm.word(), style.word());
            if !is_wanted(&row) {
                continue;
            }
            // Small maps differ by luck, and a processor learns one that it sees over and over.
            let small: Result<Vec<_>> = (0..5).map(|n| problem(algorithm, style, 324, n)).collect();
            let problems = [small?, vec![problem(algorithm, style, 1024, 0)?]].concat();
            let means = |all: Vec<f64>| (all[..5].iter().sum::<f64>() / 5.0, all[5]);
            let (times, steps) = measure(&problems)?.into_iter().unzip();
            let ((small, large), (few, many)) = (means(times), means(steps));
            println!("{row:<28}{small:11.2}{large:14.2}{:7.1}{:16.1}", large / small, many / few);
        }
    }
    Ok(())
}

/// Maps of one size, ruled into ever smaller closed rooms.
pub fn by_pockets() -> Result<()> {
    if !is_wanted("pockets connect") {
        return Ok(());
    }
    println!("\nconnect on 1024x1024  pockets      ms    steps");
    let rooms = [512, 128, 32, 8, 4, 2];
    let problems: Vec<_> = rooms.into_iter().map(ruled).collect::<Result<_>>()?;
    for (room, (time, steps)) in rooms.into_iter().zip(measure(&problems)?) {
        println!("{:29}{time:8.2}{steps:9}", (1024 / room).pow(2) - 1);
    }
    Ok(())
}

fn problem(algorithm: Algorithm, style: Style, side: usize, seed: u64) -> Result<Problem> {
    let raw = algorithm == Algorithm::Connect;
    let recipe = Recipe { columns: side, rows: side, seed, style, density: None, raw };
    let made = recipe.make().map_err(|limit| anyhow!("{limit:?}"))?;
    let (start, goal) = (Some(made.start), made.goal.filter(|_| algorithm == Algorithm::Astar));
    Ok(Problem { start, goal, ..Problem::new(World::Grid(made.grid), algorithm) })
}

fn ruled(room: usize) -> Result<Problem> {
    let mut grid = Grid::filled(1024, 1024, Cell::LAND).map_err(|limit| anyhow!("{limit:?}"))?;
    for (index, cell) in grid.cells_mut().iter_mut().enumerate() {
        if index % room == room - 1 || index / 1024 % room == room - 1 {
            *cell = Cell::WALL;
        }
    }
    Ok(Problem::new(World::Grid(grid), Algorithm::Connect))
}

/// The milliseconds and the steps of each problem, from working in the rules to the end of the run.
///
/// Two things would favour small maps, and are evened out. A short run is less likely to be
/// interrupted, so runs are timed in slices, and each slice's best round counts. And an allocator
/// keeps small blocks but returns large ones, so each round reuses the memory of the last.
fn measure(problems: &[Problem]) -> Result<Vec<(f64, f64)>> {
    let origins: Vec<_> = problems.iter().map(machine).collect::<Result<_>>()?;
    let mut machines = origins.clone();
    let mut best = vec![Vec::new(); problems.len()];
    for _ in 0..ROUNDS {
        for ((problem, origin), best) in problems.iter().zip(&origins).zip(&mut best) {
            let spare = machines.remove(0);
            let (mut machine, copying) = timed(|| origin.copy_into(spare));
            let mut slices = vec![copying, timed(|| problem.ground()).1];
            while !machine.has_ended() {
                slices.push(timed(|| machine.advance(SLICE, Stride::Step, u64::MAX)).1);
            }
            best.resize(slices.len(), Duration::MAX);
            best.iter_mut().zip(slices).for_each(|(best, time)| *best = time.min(*best));
            machines.push(machine);
        }
    }
    let times = best.iter().map(|slices| milliseconds(slices.iter().sum()));
    Ok(times.zip(machines.iter().map(|machine| machine.steps() as f64)).collect())
}
