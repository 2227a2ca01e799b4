//! Runs as documents: text maps, tables, pictures and worksheets.

mod escape;
mod svg;
mod text_map;
mod trace_table;
mod worksheet;

pub use svg::svg;
pub use text_map::{label_rows, label_table, map_with_path, map_with_ridge};
pub use trace_table::Table;
pub use worksheet::Worksheet;
