//! The state and the helpers that the parts of the lesson writer share.

use crate::formats::Sibling;
use crate::lesson::anchor::Anchor;
use crate::lesson::fields::TomlField;
use crate::lesson::model::Lesson;
use crate::search::Machine;
use crate::world::Node;

/// Something that a written lesson file leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    /// The picture behind the mesh.
    Picture,
    /// Where a robot's map lies, in metres.
    Scale,
    /// The notes and questions at these moments, which no longer happen.
    Moments(Vec<String>),
    /// The task, or the words before and after the run.
    Guide,
    /// The compared run, which cannot run in this world.
    Rival,
}

#[derive(Clone)]
pub(super) struct Writer<'a> {
    pub lesson: &'a Lesson,
    /// The lesson file that it came from, or an empty one.
    pub old: TomlField<'a>,
    /// The lesson with cells numbered as in that file.
    pub as_written: Lesson,
    pub origin: Option<Machine>,
    pub sibling: Sibling<'a>,
}

pub(super) fn has_picture(lesson: &Lesson) -> bool {
    lesson.problem.world.grid().is_some_and(|grid| grid.mesh.is_some())
}

/// Each choice by the moment before it, which stays the same where the steps are numbered otherwise.
pub(super) fn picks(lesson: &Lesson) -> Option<Vec<(Anchor, Node)>> {
    if lesson.choices.as_slice().is_empty() {
        return Some(Vec::new());
    }
    let origin = lesson.problem.machine().ok()?;
    let choices = lesson.choices.as_slice().iter();
    Some(choices.map(|c| (Anchor::of_choice(c.step, &origin, &lesson.choices), c.node)).collect())
}
