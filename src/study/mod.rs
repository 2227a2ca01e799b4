//! Questions, marking, misconceptions, fresh problems and progress.
//!
//! Nothing here searches by itself. An answer is right if the real machine, steered through its
//! ties, gives it, and a misconception fits if the machine with one setting changed does.

mod diagnosis;
mod figures;
mod follow;
mod fresh;
mod fresh_worlds;
mod homework;
mod labels;
mod listing;
mod misconception;
mod name_trie;
mod profile;
pub mod progress;
mod question;
mod recipe;
mod rule;
#[cfg(test)]
mod tests;
mod typed;

pub use diagnosis::Diagnosis;
pub use figures::Figures;
pub use fresh::{fresh_like, fresh_problem, vary};
pub use homework::{Flaw, Marking, Note, WrongEntry};
pub use labels::final_labels;
pub use listing::{Listing, written_order};
pub use misconception::Misconception;
pub use profile::{Profile, Tasks};
pub use question::{Ask, Feedback, Question, Reply, Topic};
pub use rule::{Breach, Rule};
pub use typed::{Answer, AnswerError};

use crate::search::Problem;

/// Extras that cost a search of their own, such as remarks, are left out on larger worlds.
const HAND_SIZED: usize = 4096;

/// A problem, and what the student was told about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    /// What is to be worked out.
    pub problem: Problem,
    /// Ties must be broken by the problem's neighbour order. Otherwise any way is right.
    pub order_is_stated: bool,
    /// The search must stop at the goal. Otherwise it may also cover all that it can reach.
    pub goal_is_stated: bool,
}

impl Exercise {
    /// An exercise whose ties are the student's to break.
    pub fn new(problem: Problem) -> Self {
        let problem = Problem { twist: None, ..problem };
        Self { problem, order_is_stated: false, goal_is_stated: true }
    }
}
