//! What a teacher says around a run: why it matters, notes, questions, a task and a summary.

use super::localized::Localized;
use super::setting::Setting;

/// The parts of a lesson that are tied to no step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    pub why: Option<Localized>,
    pub task: Option<Task>,
    pub remember: Option<Localized>,
}

/// A step that a guided lesson stops at.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub step: u64,
    pub kind: StopKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StopKind {
    Note(Localized),
    Question(Question),
    /// The student predicts the machine's next move.
    Predict,
}

/// A question with answers to pick from.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub ask: Localized,
    pub answers: Vec<Localized>,
    /// An index into `answers`.
    pub right: usize,
    pub because: Localized,
}

impl Question {
    /// What the answer with this index is called. A digit could be taken for part of the answer.
    pub fn letter(index: usize) -> String {
        ('a'..='z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
    }
}

/// Something for the student to change, and how to tell that they have.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub text: Localized,
    /// What to say once it is done.
    pub then: Localized,
    pub settings: Vec<(Setting, String)>,
    pub found: Option<bool>,
    pub length: Option<usize>,
    pub cost: Option<f64>,
    pub opened: Option<usize>,
}
