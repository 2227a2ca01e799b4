//! From the WORLD that a user names to a lesson.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{explain, read};
use crate::app::UnclearFile;
use crate::formats::{self, Fault, ReadOptions, Scenario};
use crate::lesson::{Lesson, LessonError, Origin, Setting, builtin};
use crate::text::{Explain, Lang, t};
use crate::world::UnknownWord;

/// Why a world could not be opened, in words.
#[derive(Debug)]
pub struct OpenError {
    pub message: String,
    /// The file, if a host that can ask could get past the error.
    pub unclear: Option<Box<UnclearFile>>,
}

impl OpenError {
    fn new(message: String) -> Self {
        Self { message, unclear: None }
    }

    fn about(name: &str, cause: &dyn Explain, lang: Lang) -> Self {
        Self::new(t!(lang, "about", subject = name, message = cause.explain(lang)))
    }
}

impl std::fmt::Display for OpenError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for OpenError {}

/// What a name stands for.
pub enum Opened {
    Lesson(Box<Lesson>),
    /// A Moving AI scenario file.
    Scenarios(Vec<Scenario>),
}

/// Opens a file, standard input, a built-in world or a built-in lesson. A scenario file opens as
/// its last scenario.
pub fn open(name: &str, options: &ReadOptions, lang: Lang) -> Result<Lesson, OpenError> {
    let rows = match open_any(name, options, lang)? {
        Opened::Lesson(lesson) => return Ok(*lesson),
        Opened::Scenarios(rows) => rows,
    };
    let mut map = open_map(name, rows.last().map_or("", |row| &row.map), options, lang)?;
    if let Some((row, grid)) = rows.last().zip(map.problem.world.grid()) {
        let [from, to] = [row.start, row.goal].map(|(x, y)| grid.name_at(y as i64, x as i64));
        for (setting, cell) in [(Setting::From, from), (Setting::To, to)] {
            map.set(setting, &cell).map_err(|error| OpenError::about(name, &error, lang))?;
        }
        map.problem.rules.unit.terrains = row.terrains(&map.problem.world);
    }
    Ok(map)
}

/// Like [`open`], for a caller that runs every scenario of a scenario file.
pub fn open_any(name: &str, options: &ReadOptions, lang: Lang) -> Result<Opened, OpenError> {
    let path = Path::new(name);
    let built_in = || builtin::world(name, options).or_else(|| builtin::lesson(name, options));
    if let Some(lesson) = (!path.is_file()).then(built_in).flatten() {
        let lesson = lesson.map_err(|error| OpenError::about(name, &error, lang))?;
        return Ok(Opened::Lesson(Box::new(lesson)));
    }
    let bytes = read(path).map_err(|error| unreadable(name, &error, lang))?;
    open_bytes(name, bytes.into(), options, lang)
}

/// Like [`open_any`], for a file that has been read already.
pub fn open_bytes(
    name: &str,
    bytes: Arc<Vec<u8>>,
    options: &ReadOptions,
    lang: Lang,
) -> Result<Opened, OpenError> {
    let path = Path::new(name);
    let sibling = |other: &str| {
        read(&beside(path, other)).map_err(|error| explain(Path::new(other), &error, lang))
    };
    let origin =
        |is_lesson| (name != "-" && path.is_file()).then(|| Origin::of(path, &bytes, is_lesson));
    let about = |error: &dyn Explain| OpenError::about(name, error, lang);
    match Lesson::open(name, &bytes, options, &sibling) {
        Ok(mut lesson) => {
            Arc::make_mut(&mut lesson.source).file = origin(lesson.source.text.is_some());
            Ok(Opened::Lesson(Box::new(lesson)))
        }
        Err(LessonError::World(error)) if error.fault == Fault::Scenarios => {
            let text = formats::decode(&bytes).map_err(|error| about(&error))?;
            let rows = formats::read_scenarios(&text).unwrap_or(Err(error));
            rows.map(Opened::Scenarios).map_err(|error| about(&error))
        }
        Err(LessonError::World(error)) if !error.choices().is_empty() => {
            let (refusal, origin) = (about(&error), origin(false));
            let (name, options) = (name.to_owned(), options.clone());
            let file = UnclearFile { name, bytes: bytes.clone(), options, origin, error };
            Err(OpenError { unclear: Some(Box::new(file)), ..refusal })
        }
        Err(error) => Err(about(&error)),
    }
}

/// The map that a row of the scenario file with this name states.
pub fn open_map(
    name: &str,
    stated: &str,
    options: &ReadOptions,
    lang: Lang,
) -> Result<Lesson, OpenError> {
    let map = find_map(Path::new(name), stated);
    let map_name = map.to_string_lossy();
    let bytes = read(&map).map_err(|error| OpenError::new(explain(&map, &error, lang)))?;
    Lesson::open(&map_name, &bytes, options, &|other| Err(other.to_owned()))
        .map_err(|error| OpenError::about(&map_name, &error, lang))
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
fn unreadable(name: &str, error: &io::Error, lang: Lang) -> OpenError {
    let path = Path::new(name);
    if error.kind() != io::ErrorKind::NotFound {
        return OpenError::new(explain(path, error, lang));
    }
    let entries = std::fs::read_dir(beside(path, "")).into_iter().flatten().flatten().take(2000);
    let files: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    let worlds: Vec<&str> = builtin::world_names().collect();
    let typed = path.file_name().and_then(|name| name.to_str()).unwrap_or(name);
    let nearest =
        UnknownWord::among(typed, worlds.iter().copied().chain(files.iter().map(String::as_str)))
            .nearest;
    let message = lang.sentences([
        t!(lang, "no-such-world", name = name),
        nearest.map(|word| t!(lang, "did-you-mean", word = word)).unwrap_or_default(),
        t!(lang, "built-in-worlds", names = lang.all_of(&worlds)),
    ]);
    OpenError::new(message)
}
