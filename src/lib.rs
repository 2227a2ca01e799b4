//! Graph searches that can be stepped through, and the terminal program that teaches them.

pub mod formats;
pub mod generate;
pub mod search;
pub mod text;
pub mod timeline;
pub mod world;
