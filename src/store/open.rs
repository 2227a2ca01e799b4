//! From the WORLD that a user names to a lesson.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::homework::open_exercise;
use super::open_error::OpenError;
use super::read;
use crate::app::UnclearFile;
use crate::formats::{self, Fault, FileError, ReadOptions, Scenario, SiblingError};
use crate::homework::{Assignment, AssignmentError};
use crate::lesson::{Lesson, LessonError, Origin, Setting, builtin};
use crate::world::UnknownWord;

/// How many files of a folder are searched for the name that was meant.
const MOST_FILES_COMPARED: usize = 2000;

/// What a name stands for.
pub enum Opened {
    Lesson(Box<Lesson>),
    /// A Moving AI scenario file.
    Scenarios(Vec<Scenario>),
}

/// Opens a file, standard input, a built-in world or a built-in lesson. A scenario file opens as
/// its last scenario.
pub fn open(name: &str, options: &ReadOptions) -> Result<Lesson, OpenError> {
    let rows = match open_any(name, options)? {
        Opened::Lesson(lesson) => return Ok(*lesson),
        Opened::Scenarios(rows) => rows,
    };
    let mut map = open_map(name, rows.last().map_or("", |row| &row.map), options)?;
    if let Some((row, grid)) = rows.last().zip(map.problem.world.grid()) {
        let [from, to] = [row.start, row.goal].map(|(x, y)| grid.name_at(y as i64, x as i64));
        for (setting, cell) in [(Setting::From, from), (Setting::To, to)] {
            map.set(setting, &cell).map_err(|error| OpenError::Setting {
                name: name.to_owned(),
                error: Box::new(error),
            })?;
        }
        map.problem.rules.unit.terrains = row.terrains(&map.problem.world);
    }
    Ok(map)
}

/// Like [`open`], for a caller that runs every scenario of a scenario file.
pub fn open_any(name: &str, options: &ReadOptions) -> Result<Opened, OpenError> {
    let path = Path::new(name);
    let built_in = || builtin::world(name, options).or_else(|| builtin::lesson(name, options));
    if let Some(lesson) = (!path.is_file()).then(built_in).flatten() {
        let lesson = lesson.map_err(|error| OpenError::invalid(name, error))?;
        return Ok(Opened::Lesson(Box::new(lesson)));
    }
    if let Some(lesson) = (!path.exists()).then(|| open_exercise(name)).flatten() {
        return Ok(Opened::Lesson(Box::new(lesson?)));
    }
    let bytes = read(path).map_err(|error| unreadable(name, &error))?;
    open_bytes(name, bytes.into(), options)
}

/// Like [`open_any`], for a file that has been read already.
pub fn open_bytes(
    name: &str,
    bytes: Arc<Vec<u8>>,
    options: &ReadOptions,
) -> Result<Opened, OpenError> {
    let path = Path::new(name);
    let sibling = |other: &str| {
        read(&beside(path, other)).map_err(|error| FileError::new(other, &error).into())
    };
    let origin =
        |is_lesson| (name != "-" && path.is_file()).then(|| Origin::of(path, &bytes, is_lesson));
    let invalid = |error| OpenError::invalid(name, LessonError::World(error));
    match Lesson::open(name, &bytes, options, &sibling) {
        Ok(mut lesson) => {
            Arc::make_mut(&mut lesson.source).file = origin(lesson.source.text.is_some());
            Ok(Opened::Lesson(Box::new(lesson)))
        }
        Err(LessonError::World(error)) if error.fault == Fault::Scenarios => {
            let text = formats::decode(&bytes).map_err(invalid)?;
            let rows = formats::read_scenarios(&text).unwrap_or(Err(error));
            rows.map(Opened::Scenarios).map_err(invalid)
        }
        Err(LessonError::World(error)) if !error.choices().is_empty() => {
            let origin = origin(false);
            let (name, options) = (name.to_owned(), options.clone());
            let file = UnclearFile { name, bytes: bytes.clone(), options, origin, error };
            Err(OpenError::Unclear(Box::new(file)))
        }
        Err(_) if str::from_utf8(&bytes).is_ok_and(Assignment::fits) => {
            Err(OpenError::assignment(name, AssignmentError::NoSuchPart))
        }
        Err(error) => Err(OpenError::invalid(name, error)),
    }
}

/// The map that a row of the scenario file with this name states.
pub fn open_map(name: &str, stated: &str, options: &ReadOptions) -> Result<Lesson, OpenError> {
    let map = find_map(Path::new(name), stated);
    let map_name = map.to_string_lossy();
    let bytes = read(&map).map_err(|error| OpenError::File(FileError::new(&map, &error)))?;
    Lesson::open(&map_name, &bytes, options, &|other| Err(SiblingError::Other(other.to_owned())))
        .map_err(|error| OpenError::invalid(&map_name, error))
}

/// Where the map of a scenario file is. The file states a path on its author's machine.
fn find_map(scenarios: &Path, stated: &str) -> PathBuf {
    let usual = beside(scenarios, stated.rsplit(['/', '\\']).next().unwrap_or(stated));
    let others =
        [beside(scenarios, stated), scenarios.with_extension(""), scenarios.with_extension("map")];
    others.into_iter().find(|place| !usual.is_file() && place.is_file()).unwrap_or(usual)
}

pub(super) fn beside(file: &Path, name: &str) -> PathBuf {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new(".")).join(name)
}

/// A missing file may be a built-in world, or a file beside it, that was misspelt.
fn unreadable(name: &str, error: &io::Error) -> OpenError {
    let path = Path::new(name);
    if error.kind() != io::ErrorKind::NotFound {
        return OpenError::File(FileError::new(path, error));
    }
    let entries = std::fs::read_dir(beside(path, ""))
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_FILES_COMPARED);
    let files: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    let worlds: Vec<&str> = builtin::world_names().collect();
    let typed = path.file_name().and_then(|name| name.to_str()).unwrap_or(name);
    let nearest =
        UnknownWord::among(typed, worlds.iter().copied().chain(files.iter().map(String::as_str)))
            .nearest;
    OpenError::NotFound { name: name.to_owned(), nearest }
}
