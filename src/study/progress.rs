//! What is remembered of a student: their lessons, their mistakes and the files that they opened.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::review::{Day, Mistakes, Slip, Weakness};
use crate::world::keywords;

/// The version of the progress file that this release writes, and the newest that it reads.
pub const PROGRESS_VERSION: u32 = 2;
const MOST_RECENT_FILES: usize = 5;

keywords! {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Standing {
        #[default]
        Begun = "begun",
        /// Taken to its end, with a question left unanswered.
        Skipped = "skipped",
        /// Finished, with a wrong answer or a skipped task.
        Shaky = "shaky",
        Done = "done",
    }
}

/// News is added to what is stored, so two copies of the program lose nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The student is at this place in the lesson of this name.
    Visited(String, Place),
    Missed(Slip, Day),
    /// A problem of a review was answered rightly throughout.
    Passed(Weakness, Day),
    /// The file at this absolute path was opened.
    Opened(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub format: u32,
    last: Option<String>,
    /// The latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    recent: Vec<String>,
    #[serde(default)]
    lessons: BTreeMap<String, Place>,
    #[serde(default, skip_serializing_if = "Mistakes::is_empty")]
    pub mistakes: Mistakes,
    /// What the host last said the day is.
    #[serde(skip)]
    pub today: Day,
}

/// How a lesson went, and how far the present go at it has got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub standing: Standing,
    /// The step to go on from.
    pub step: u64,
    /// The steps of the questions up to there that have no answer yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<u64>,
    #[serde(default)]
    pub wrong_answers: u32,
}

impl Default for Progress {
    fn default() -> Self {
        let (last, recent, lessons, mistakes, today) = Default::default();
        Self { format: PROGRESS_VERSION, last, recent, lessons, mistakes, today }
    }
}

impl Progress {
    /// Brings what an earlier release stored up to this version. Version 1 had only the lessons, and
    /// did not say which questions were skipped, so those before its step count as answered.
    pub fn migrated(self) -> Self {
        Self { format: PROGRESS_VERSION, ..self }
    }

    /// Whether it stands in for a file that this release must leave alone.
    pub fn is_from_newer_release(&self) -> bool {
        self.format > PROGRESS_VERSION
    }

    pub fn add(&mut self, news: &News) {
        match news {
            News::Visited(lesson, place) => self.visit(lesson, place),
            News::Missed(slip, day) => self.mistakes.miss(slip, *day),
            News::Passed(weakness, day) => self.mistakes.pass(*weakness, *day),
            News::Opened(path) => {
                self.recent.retain(|known| known != path);
                self.recent.insert(0, path.clone());
                self.recent.truncate(MOST_RECENT_FILES);
            }
        }
    }

    /// Looking into a finished lesson again, or leafing through it, does not undo it.
    fn visit(&mut self, lesson: &str, place: &Place) {
        let standing = match (self.standing(lesson), place.standing) {
            (Some(earlier), Standing::Begun) => earlier,
            (Some(earlier), Standing::Skipped) => earlier.max(Standing::Skipped),
            (_, standing) => standing,
        };
        self.lessons.insert(lesson.to_owned(), Place { standing, ..place.clone() });
        self.last = Some(lesson.to_owned());
    }

    pub fn standing(&self, lesson: &str) -> Option<Standing> {
        self.lessons.get(lesson).map(|place| place.standing)
    }

    pub fn place(&self, lesson: &str) -> Place {
        self.lessons.get(lesson).cloned().unwrap_or_default()
    }

    pub fn recent_files(&self) -> &[String] {
        &self.recent
    }

    /// The index in `course` of the lesson that was left halfway, or else of the first after it that
    /// is not done.
    pub fn next_lesson(&self, course: &[&str]) -> usize {
        let Some(last) = course.iter().position(|&name| Some(name) == self.last.as_deref()) else {
            return 0;
        };
        let place = self.place(course[last]);
        if place.standing == Standing::Begun || place.standing != Standing::Done && place.step > 0 {
            return last;
        }
        let mut later = (1..=course.len()).map(|ahead| (last + ahead) % course.len());
        let open = later.find(|&index| self.standing(course[index]) != Some(Standing::Done));
        open.unwrap_or((last + 1) % course.len())
    }
}
