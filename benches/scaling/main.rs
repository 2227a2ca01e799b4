//! How the searches bear a million cells: the growth of their time, each variant beside its
//! nearest relative, and travel along a long run.
//!
//! `cargo bench --bench scaling -- growth connect` runs only the rows that hold both words.

#[path = "../common/mod.rs"]
mod common;
mod growth;
mod relatives;
mod travel;

use anyhow::{Result, anyhow};
use pathstep::search::{Machine, Problem};

fn main() -> Result<()> {
    if let Ok(algorithm) = std::env::var(travel::ALGORITHM) {
        return travel::row(&algorithm);
    }
    growth::by_size()?;
    growth::by_pockets()?;
    relatives::table()?;
    travel::table()
}

fn machine(problem: &Problem) -> Result<Machine> {
    problem.machine().map_err(|error| anyhow!("{error:?}"))
}
