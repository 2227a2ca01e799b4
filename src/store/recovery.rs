//! Recovery files: unsaved work that is written when the program is cut short, for its next start.
//!
//! Each has a folder of its own, whose name is never used again. So one window can delete the file
//! that it recovered without deleting one that another wrote since. Release 0.1.0 left bare files.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{own_folder, private_folder, read, write};
use crate::app::Unsaved;
use crate::formats::{self, FileError, Format, ReadError, ReadOptions, no_siblings};
use crate::lesson::{Lesson, LessonError};
use crate::search::Problem;
use crate::text::{Explain, Lang, t};
use crate::world::Estimates;

const FOLDER_PREFIX: &str = "work-";

/// Unsaved work as the file that keeps it.
pub struct RecoveryFile {
    pub name: String,
    pub text: String,
}

/// Where a recovery file was written.
pub enum RecoveryLocation {
    OwnFolder,
    /// This file, which the system may clear away.
    Temporary(PathBuf),
}

impl RecoveryFile {
    pub fn new(work: &Unsaved, recovered_from: Option<&Path>, lang: Lang) -> Self {
        let (stem, (ending, text)) = match work {
            Unsaved::Text(text) => (t!(lang, "kept-text-name"), ("txt", (*text).to_owned())),
            Unsaved::World(lesson) => {
                let file = lesson.source.file.as_ref().map(|file| file.path.as_path());
                let stem = file.or(recovered_from).and_then(|path| path.file_stem()?.to_str());
                (stem.map_or(t!(lang, "new-file-name"), str::to_owned), ending_and_text(lesson))
            }
        };
        Self { name: format!("{stem}.{ending}"), text }
    }

    /// Writes it where the next start looks. The error is about the usual place.
    pub fn write(&self) -> Result<RecoveryLocation, FileError> {
        let usual = usual_folder().ok_or(io::ErrorKind::NotFound.into());
        let written = usual.and_then(|folder| {
            fs::create_dir_all(&folder)?;
            self.write_under(&folder)
        });
        let Err(error) = written else { return Ok(RecoveryLocation::OwnFolder) };
        let fallback = fallback_folder();
        private_folder::create(&fallback)
            .and_then(|()| self.write_under(&fallback))
            .map(RecoveryLocation::Temporary)
            .map_err(|_| FileError::new(usual_folder().unwrap_or(fallback), &error))
    }

    fn write_under(&self, parent: &Path) -> io::Result<PathBuf> {
        let unique = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        let folder = parent.join(format!("{FOLDER_PREFIX}{unique:016x}"));
        fs::create_dir(&folder)?;
        let path = folder.join(&self.name);
        write(&path, self.text.as_bytes()).inspect_err(|_| delete_recovery_file(&path))?;
        Ok(path)
    }
}

/// If no lesson file can state the run, the world is still written.
fn ending_and_text(lesson: &Lesson) -> (&'static str, String) {
    let write = |lesson: &Lesson| lesson.write(&no_siblings);
    let Problem { world, algorithm, start, goal, .. } = &lesson.problem;
    let bare = || {
        let mut problem = Problem::new(world.clone(), *algorithm);
        problem.rules.estimates = lesson.table().cloned().map(Estimates::Table).unwrap_or_default();
        write(&Lesson::of_problem(problem))
    };
    if let Some(written) = write(lesson).or_else(bare) {
        return ("toml", written.text);
    }
    let format = if world.grid().is_some() { Format::Grid } else { Format::Dot };
    ("txt", formats::text_of(world, [*start, *goal], lesson.table(), format).unwrap_or_default())
}

fn usual_folder() -> Option<PathBuf> {
    Some(own_folder()?.join("unsaved"))
}

/// Used if the usual folder fails, and named after it, since all homes share the temporary folder.
fn fallback_folder() -> PathBuf {
    let usual = usual_folder().unwrap_or_default();
    // The standard hasher may change between releases, which would hide the work.
    let mix = |hash: u32, &byte: &u8| hash.wrapping_mul(31).wrapping_add(byte.into());
    let hash = usual.as_os_str().as_encoded_bytes().iter().fold(private_folder::user_id(), mix);
    std::env::temp_dir().join(format!("pathstep-unsaved-{hash:08x}"))
}

fn is_recovery_folder(path: &Path) -> bool {
    path.file_name()
        .and_then(|name| name.to_str())
        .is_some_and(|name| name.starts_with(FOLDER_PREFIX))
        && path.is_dir()
}

/// All recovery files, the latest first. An empty one was never finished.
pub fn recovery_files() -> Vec<PathBuf> {
    let list = |folder: PathBuf| -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    };
    let fallback = Some(fallback_folder()).filter(|folder| private_folder::is_private(folder));
    let entries = usual_folder().into_iter().chain(fallback).flat_map(list);
    let files =
        entries.flat_map(|path| if is_recovery_folder(&path) { list(path) } else { vec![path] });
    let dated = files.filter_map(|path| {
        let about = path.metadata().ok()?;
        let is_work = about.len() > 0 && matches!(path.extension()?.to_str()?, "toml" | "txt");
        is_work.then_some((Reverse(about.modified().ok()?), path))
    });
    let mut dated: Vec<_> = dated.collect();
    dated.sort();
    dated.into_iter().map(|(_, path)| path).collect()
}

/// The work in a recovery file.
pub enum Recovered {
    Text(String),
    World(Box<Lesson>),
}

/// Why a recovery file could not be read.
#[derive(Debug)]
pub enum RecoveryError {
    File(FileError),
    Text(ReadError),
    World(LessonError),
}

impl Explain for RecoveryError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.explain(lang),
            Self::Text(error) => error.explain(lang),
            Self::World(error) => error.explain(lang),
        }
    }
}

pub fn read_recovery_file(path: &Path) -> Result<Recovered, RecoveryError> {
    let bytes = read(path).map_err(|error| RecoveryError::File(FileError::new(path, &error)))?;
    if Unsaved::is_text_file(path) {
        let text = formats::decode(&bytes).map_err(RecoveryError::Text)?;
        return Ok(Recovered::Text(text.into_owned()));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut lesson = Lesson::open(&name, &bytes, &ReadOptions::default(), &no_siblings)
        .map_err(RecoveryError::World)?;
    Arc::make_mut(&mut lesson.source).argument = None;
    Ok(Recovered::World(Box::new(lesson)))
}

/// A file that cannot be removed is offered again, which does no harm.
pub fn delete_recovery_file(path: &Path) {
    let _ = fs::remove_file(path);
    if let Some(folder) = path.parent().filter(|folder| is_recovery_folder(folder)) {
        let _ = fs::remove_dir(folder);
    }
}
