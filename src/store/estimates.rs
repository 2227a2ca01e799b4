//! A file of estimates that a user names.

use std::path::Path;
use std::sync::Arc;

use super::open_error::OpenError;
use super::read;
use crate::formats::FileError;
use crate::lesson::Lesson;

/// Gives a lesson the estimates in a file, or on standard input for `-`.
pub fn open_estimates(name: &str, lesson: &mut Lesson) -> Result<(), OpenError> {
    let bytes =
        read(Path::new(name)).map_err(|error| OpenError::File(FileError::new(name, &error)))?;
    let wrong = |error| OpenError::Setting { name: name.to_owned(), error: Box::new(error) };
    lesson.read_estimates(&bytes).map_err(wrong)?;
    let table = lesson.table().filter(|_| name != "-").cloned();
    Arc::make_mut(&mut lesson.source).estimates_file = table.map(|table| (name.to_owned(), table));
    Ok(())
}
