//! Saving a world or a lesson: what would be written, and what must be asked first.

#[cfg(test)]
mod tests;

use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::example::example_note;
use super::file_name::{LESSON_ENDING, ending, fitting_ending, format_for, free_name};
use super::old_file::OldFile;
use super::open::beside;
use super::{check_size, explain, read, write};
use crate::app::SaveKind;
use crate::formats::{self, Format, ReadOptions};
use crate::lesson::{Lesson, Origin, Source, StopKind};
use crate::text::{Explain, Lang, t};

/// A save that is ready to be made.
pub struct Plan {
    pub path: PathBuf,
    /// What it would replace or lose, in sentences.
    pub doubts: Vec<String>,
    pub is_lesson: bool,
    text: String,
    /// Where the lesson comes from afterwards.
    source: Source,
}

/// Why a save cannot be made.
#[derive(Debug)]
pub struct Refusal {
    pub reason: String,
    /// A free name to offer, if the fault lies in the name.
    pub other_name: Option<PathBuf>,
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self { reason, other_name: None }
    }
}

impl Origin {
    pub(super) fn of(path: &Path, bytes: &[u8], is_lesson: bool) -> Self {
        Self { path: path.to_owned(), fingerprint: Some(fingerprint(bytes)), is_lesson }
    }
}

pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// The file that the lesson came from, if `path` leads to it.
fn own_file<'a>(lesson: &'a Lesson, path: &Path) -> Option<&'a Origin> {
    lesson.source.file.as_ref().filter(|own| is_same_file(&own.path, path))
}

/// Whether `path` leads to the lesson's own file, or to the map that this file names as its world.
pub fn is_source_file(lesson: &Lesson, path: &Path) -> bool {
    let source = &lesson.source;
    let map = match &source.file {
        Some(own) => source.world_name().map(|name| beside(&own.path, &name)),
        // The map of a scenario file is not saved to, so only the argument has its name.
        None => source.argument.as_ref().filter(|_| !source.is_built_in).map(PathBuf::from),
    };
    own_file(lesson, path).is_some() || map.is_some_and(|map| is_same_file(&map, path))
}

/// The whole name for a save, and whether it is a lesson's. An ending counts for more than `kind`.
fn destination(lesson: &Lesson, path: &Path, kind: SaveKind) -> (PathBuf, bool) {
    let own_is_lesson = own_file(lesson, path).map(|own| own.is_lesson);
    let is_lesson = match (ending(path).as_deref(), own_is_lesson, kind) {
        (Some(LESSON_ENDING), ..) => true,
        (_, _, SaveKind::Text) => false,
        (_, Some(true), _) => true,
        (Some(_), ..) | (None, Some(false), SaveKind::ByName) => false,
        (None, ..) if path.is_dir() => true,
        (None, ..) => return (path.with_added_extension(LESSON_ENDING), true),
    };
    (path.to_owned(), is_lesson)
}

impl Plan {
    /// Writes the text and reads it back, without touching the file.
    pub fn new(lesson: &Lesson, path: &Path, kind: SaveKind, lang: Lang) -> Result<Self, Refusal> {
        let (path, is_lesson) = destination(lesson, path, kind);
        let name = path.to_string_lossy();
        if name == "-" || path.metadata().is_ok_and(|old| !old.is_file()) {
            return Err(t!(lang, "not-a-file", name = name).into());
        }
        let own = own_file(lesson, &path);
        let offer = |ending, reason| Refusal { reason, other_name: Some(free_name(&path, ending)) };
        // A lesson must not lean on the very file that it replaces.
        let sibling = |other: &str| {
            let other = Some(beside(&path, other)).filter(|other| !is_same_file(other, &path));
            other.and_then(|other| read(&other).ok()).ok_or_else(String::new)
        };

        let (text, losses, source) = if is_lesson {
            let written = lesson.write(&sibling).ok_or_else(|| t!(lang, "cannot-be-a-lesson"))?;
            let back = written.read_back.called(&name, &ReadOptions::default());
            let has_notes = back.stops.iter().any(|stop| matches!(stop.kind, StopKind::Note(_)));
            let example = if has_notes { String::new() } else { example_note(lang) };
            let omissions = written.omissions.iter().map(|lost| lost.explain(lang)).collect();
            (written.text + &example, omissions, Arc::unwrap_or_clone(back.source))
        } else {
            let is_own = own.is_some_and(|own| !own.is_lesson && own.fingerprint.is_some());
            let refusal =
                || offer(fitting_ending(lesson), t!(lang, "cannot-write-kind", name = &*name));
            let format = format_for(lesson, &path, is_own).ok_or_else(refusal)?;
            let (text, losses) = as_text(lesson, format, kind, lang).ok_or_else(refusal)?;
            // The lesson's own words, which a map cannot hold, are kept for a later save.
            (text, losses, Source { format, ..Source::clone(&lesson.source) })
        };
        check_size(text.len() as u64).map_err(|error| explain(&path, &error, lang))?;

        let replaced = match read(&path) {
            Ok(bytes) => {
                let own = own.map(|_| &*lesson.source);
                let old = OldFile { path: &path, bytes: &bytes, own, sibling: &sibling, lang };
                old.doubts(is_lesson.then_some(&source))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(explain(&path, &error, lang)),
        };
        let other_ending = if is_lesson { LESSON_ENDING } else { fitting_ending(lesson) };
        let doubts = [replaced.map_err(|reason| offer(other_ending, reason))?, losses].concat();
        let file = Some(Origin::of(&path, text.as_bytes(), is_lesson));
        Ok(Self { doubts, is_lesson, text, source: Source { file, ..source }, path: path.clone() })
    }

    /// Replaces the file all at once.
    pub fn carry_out(self, lang: Lang) -> Result<Arc<Source>, String> {
        let written = write(&self.path, self.text.as_bytes());
        written.map(|()| Arc::new(self.source)).map_err(|error| explain(&self.path, &error, lang))
    }
}

/// The world alone, and what that loses.
fn as_text(
    lesson: &Lesson,
    format: Format,
    kind: SaveKind,
    lang: Lang,
) -> Option<(String, Vec<String>)> {
    let problem = &lesson.problem;
    let written = formats::write(&problem.world, problem.start, problem.goal, format)?;
    let mut losses: Vec<String> = written.losses.iter().map(|loss| loss.explain(lang)).collect();
    let is_more_than_a_map = kind == SaveKind::Lesson
        || lesson.has_guidance()
        || !lesson.choices.as_slice().is_empty()
        || !lesson.units.is_empty()
        || lesson.rival.is_some();
    losses.extend(is_more_than_a_map.then(|| t!(lang, "omits-lesson")));
    Some((written.text, losses))
}
