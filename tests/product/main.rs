//! Tests of the public API and of the real binary.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod random_worlds;
mod searches;
mod time_travel;
mod waves;
