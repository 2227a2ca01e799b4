//! What the screen shows.

pub mod diagram;
