//! The files of a homework: its assignment, and the folder of feedback.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{OpenError, read, write};
use crate::export::FEEDBACK_SIGN;
use crate::formats::{FileError, decode};
use crate::homework::{Assignment, AssignmentError};
use crate::lesson::Lesson;
use crate::text::{Explain, Lang, t};
use crate::world::fold;

/// A file's name has this much of a student's.
const MOST_NAME: usize = 40;

#[derive(Debug)]
pub enum KeepError {
    File(FileError),
    /// This file holds something else, which would be lost.
    Taken(PathBuf),
}

impl Explain for KeepError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.explain(lang),
            Self::Taken(path) => t!(lang, "homework-file-taken", path = path.to_string_lossy()),
        }
    }
}

pub fn open_assignment(name: &str) -> Result<Assignment, OpenError> {
    let bytes =
        read(Path::new(name)).map_err(|error| OpenError::File(FileError::new(name, &error)))?;
    let text = decode(&bytes).map_err(|_| AssignmentError::OtherFile);
    text.and_then(|text| Assignment::read(&text))
        .map_err(|error| OpenError::assignment(name, error))
}

/// The exercise that a name such as `homework.toml:2` stands for, if it has that form.
pub(super) fn open_exercise(name: &str) -> Option<Result<Lesson, OpenError>> {
    let mut splits = name.match_indices(':').map(|(at, _)| (&name[..at], &name[at + 1..]));
    let (file, part) = splits.find(|(file, _)| Path::new(file).is_file())?;
    let lesson = open_assignment(file).and_then(|assignment| {
        assignment.part(part).cloned().map_err(|error| OpenError::assignment(name, error))
    });
    Some(lesson.map(|lesson| lesson.called(name, &Default::default())))
}

/// Writes an assignment. Another one may have been handed out, and could never be marked if it were
/// replaced.
pub fn keep_assignment(path: &Path, text: &str) -> Result<(), KeepError> {
    check_replaceable(path, |old| old == text)?;
    write(path, text.as_bytes()).map_err(|error| failed(path, &error))
}

/// Where the page of the student in this place of the gradebook goes. Nothing of the name but its
/// letters and digits is in the path.
pub fn feedback_path(folder: &Path, place: usize, name: &str) -> PathBuf {
    let name: String = fold(name).chars().take(MOST_NAME).collect();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    folder.join(format!(
        "{place:03}{}.html",
        words.map(|word| format!("-{word}")).collect::<String>()
    ))
}

/// Makes the folder, if pages can be written there without replacing anything but earlier pages.
pub fn prepare_feedback(folder: &Path, pages: &[PathBuf]) -> Result<(), KeepError> {
    fs::create_dir_all(folder).map_err(|error| failed(folder, &error))?;
    pages.iter().try_for_each(|path| check_replaceable(path, |old| old.contains(FEEDBACK_SIGN)))
}

/// A page can always be made again, so it is not worth waiting for the disk.
pub fn write_feedback(path: &Path, page: &str) -> Result<(), KeepError> {
    fs::write(path, page).map_err(|error| failed(path, &error))
}

fn check_replaceable(path: &Path, is_ours: impl Fn(&str) -> bool) -> Result<(), KeepError> {
    match fs::metadata(path)
        .and_then(|file| if file.len() == 0 { Ok(Vec::new()) } else { read(path) })
    {
        Ok(old) if old.is_empty() || is_ours(&String::from_utf8_lossy(&old)) => Ok(()),
        Ok(_) => Err(KeepError::Taken(path.to_owned())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(failed(path, &error)),
    }
}

fn failed(path: &Path, error: &io::Error) -> KeepError {
    KeepError::File(FileError::new(path, error))
}
