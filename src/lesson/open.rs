//! Opening a user's file as a lesson.

use super::error::LessonError;
use super::model::Lesson;
use super::{builtin, read};
use crate::formats::{ReadOptions, Sibling, no_siblings};

impl Lesson {
    /// Reads a file of any kind. `name` is how the user called it.
    pub fn open(
        name: &str,
        bytes: &[u8],
        options: &ReadOptions,
        sibling: Sibling,
    ) -> Result<Self, LessonError> {
        read::file(name, bytes, options, builtin::resolver(sibling))
    }

    /// Reads the text of a lesson file that stands alone.
    pub fn of_text(text: &str) -> Result<Self, LessonError> {
        read::lesson(text, &ReadOptions::default(), builtin::resolver(&no_siblings))
    }
}
