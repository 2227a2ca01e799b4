//! Graph searches that can be stepped through, and the terminal program that teaches them.

pub mod formats;
pub mod search;
pub mod text;
pub mod world;
