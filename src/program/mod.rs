//! The searches as real code, from the listings in `assets/programs`: the lines that a view shows
//! beside a run, and the whole program that holds them and the world.

mod facts;
mod gap;
mod language;
mod listing;
mod literals;
mod live;
mod template;
#[cfg(test)]
mod tests;
mod variables;
mod world_data;

pub use gap::{Gap, Measure};
pub use language::CodeLanguage;
pub use listing::{Listing, has_listing};
pub use variables::{Held, Variable};
