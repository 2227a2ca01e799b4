//! From the WORLD that a user names to a lesson.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{explain, read};
use crate::formats::{self, Format, ReadOptions, Scenario};
use crate::lesson::{Lesson, Origin, Setting, builtin};
use crate::text::{Explain, Lang, t};
use crate::world::UnknownWord;

/// Why a world could not be opened, in words.
#[derive(Debug)]
pub struct OpenError {
    pub message: String,
    /// The formats that the file might equally be in, and its bytes, for a host that can ask.
    pub doubt: Option<(Vec<Format>, Vec<u8>)>,
}

impl OpenError {
    fn new(message: String) -> Self {
        Self { message, doubt: None }
    }

    fn about(name: &str, cause: &impl Explain, lang: Lang) -> Self {
        Self::new(t!(lang, "about", subject = name, message = cause.explain(lang)))
    }
}

impl std::fmt::Display for OpenError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for OpenError {}

/// A Moving AI scenario file with its map.
pub struct Scenarios {
    pub map: Lesson,
    pub rows: Vec<Scenario>,
}

/// Opens a file, standard input, a built-in world or a built-in lesson. `bytes` is the file's
/// content, if it has been read already. A scenario file opens as its last scenario.
pub fn open(
    name: &str,
    bytes: Option<Vec<u8>>,
    options: &ReadOptions,
    lang: Lang,
) -> Result<Lesson, OpenError> {
    let path = Path::new(name);
    let built_in = || builtin::world(name, options).or_else(|| builtin::lesson(name, options));
    if let Some(lesson) = (!path.is_file()).then(built_in).flatten() {
        return lesson.map_err(|error| OpenError::about(name, &error, lang));
    }
    let bytes =
        bytes.map_or_else(|| read(path), Ok).map_err(|error| unreadable(name, &error, lang))?;
    if let Some(Scenarios { mut map, rows }) = open_scenarios(name, &bytes, options, lang)? {
        let ends = rows.last().map(|row| [(Setting::From, row.start), (Setting::To, row.goal)]);
        for (setting, (x, y)) in ends.into_iter().flatten() {
            map.set(setting, &format!("{x},{y}"))
                .map_err(|error| OpenError::about(name, &error, lang))?;
        }
        return Ok(map);
    }
    let sibling = |other: &str| {
        read(&beside(path, other)).map_err(|error| explain(Path::new(other), &error, lang))
    };
    let remember_file = |mut lesson: Lesson| {
        let file = Origin::of(path, &bytes, lesson.source.text.is_some());
        Arc::make_mut(&mut lesson.source).file = (name != "-" && path.is_file()).then_some(file);
        lesson
    };
    Lesson::open(name, &bytes, options, &sibling).map(remember_file).map_err(|error| OpenError {
        doubt: Some(error.candidates().to_vec())
            .filter(|formats| !formats.is_empty())
            .zip(Some(bytes)),
        ..OpenError::about(name, &error, lang)
    })
}

/// The scenarios in `bytes` and their map, or `None` if it is another kind of file.
pub fn open_scenarios(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    lang: Lang,
) -> Result<Option<Scenarios>, OpenError> {
    // The beginning tells, which spares decoding every large file twice.
    let scenarios = |bytes| formats::read_scenarios(&formats::decode(bytes));
    let Some(rows) = scenarios(&bytes[..bytes.len().min(4096)]).and_then(|_| scenarios(bytes))
    else {
        return Ok(None);
    };
    let rows = rows.map_err(|error| OpenError::about(name, &error, lang))?;
    let map = find_map(Path::new(name), rows.first().map_or("", |row| &row.map));
    let map_name = map.to_string_lossy();
    let bytes = read(&map).map_err(|error| OpenError::new(explain(&map, &error, lang)))?;
    let lesson = Lesson::open(&map_name, &bytes, options, &|other| Err(other.to_owned()));
    Ok(Some(Scenarios {
        map: lesson.map_err(|error| OpenError::about(&map_name, &error, lang))?,
        rows,
    }))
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
