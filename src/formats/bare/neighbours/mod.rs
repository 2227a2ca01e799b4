//! Adjacency lists: each node followed by its neighbours.

mod column;
mod lines;
mod list;
mod rows;

pub use column::{fits as fits_column, read as read_column};
pub use lines::{fits, read};
pub use rows::{Rows, add as add_rows, fits as fits_rows, read as read_rows};
