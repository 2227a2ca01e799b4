//! The seed for a command that is given none.

/// Five digits are few enough to read out and type again.
const SEEDS: u64 = 100_000;

pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_default() % SEEDS
}
