//! Which lessons a student has done, and where they stopped.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::world::keywords;

/// The version of the progress file that this release writes, and the newest that it reads.
pub const PROGRESS_VERSION: u32 = 1;

keywords! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Standing {
        Begun = "begun",
        /// Finished, with a wrong answer or a skipped task.
        Shaky = "shaky",
        Done = "done",
    }
}

/// One piece of news. News is added to what is stored, so two copies of the program lose nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub lesson: String,
    pub standing: Standing,
    pub step: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub format: u32,
    last: Option<String>,
    #[serde(default)]
    lessons: BTreeMap<String, Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Place {
    standing: Standing,
    step: u64,
}

impl Default for Progress {
    fn default() -> Self {
        Self { format: PROGRESS_VERSION, last: None, lessons: BTreeMap::new() }
    }
}

impl Progress {
    /// Looking into a finished lesson again does not undo it.
    pub fn add(&mut self, visit: &Visit) {
        let earlier = self.standing(&visit.lesson).filter(|_| visit.standing == Standing::Begun);
        let place = Place { standing: earlier.unwrap_or(visit.standing), step: visit.step };
        self.lessons.insert(visit.lesson.clone(), place);
        self.last = Some(visit.lesson.clone());
    }

    pub fn standing(&self, lesson: &str) -> Option<Standing> {
        self.lessons.get(lesson).map(|place| place.standing)
    }

    /// The step to go on from.
    pub fn step(&self, lesson: &str) -> u64 {
        self.lessons.get(lesson).map_or(0, |place| place.step)
    }

    /// The index in `course` of the lesson that was left halfway, or of the one after the last.
    pub fn next_lesson(&self, course: &[&str]) -> usize {
        let Some(last) = course.iter().position(|&name| Some(name) == self.last.as_deref()) else {
            return 0;
        };
        if self.standing(course[last]) == Some(Standing::Begun) {
            last
        } else {
            (last + 1) % course.len()
        }
    }
}
