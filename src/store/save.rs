//! Saving a world or a lesson: what would be written, and what must be asked first.

use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::example::{example_note, has_own_comments};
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
    text: String,
    /// Where the lesson comes from afterwards.
    source: Source,
}

impl Origin {
    pub(super) fn of(path: &Path, bytes: &[u8], is_lesson: bool) -> Self {
        Self { path: path.to_owned(), fingerprint: Some(fingerprint(bytes)), is_lesson }
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

impl Plan {
    /// Writes the text and reads it back, without touching the file. The error is in words.
    pub fn new(lesson: &Lesson, path: &Path, kind: SaveKind, lang: Lang) -> Result<Self, String> {
        let own = lesson.source.file.as_ref().filter(|own| is_same_file(&own.path, path));
        let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        let is_lesson = kind == SaveKind::Lesson || ending.as_deref() == Some("toml");
        let is_bare = is_lesson && ending.is_none() && own.is_none() && !path.is_dir();
        let path = if is_bare { path.with_extension("toml") } else { path.to_owned() };
        let name = path.to_string_lossy();
        if name == "-" || path.metadata().is_ok_and(|old| !old.is_file()) {
            return Err(t!(lang, "not-a-file", name = name));
        }
        let old = match read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            old => Some(old.map_err(|error| explain(&path, &error, lang))?),
        };
        let own = lesson.source.file.as_ref().filter(|own| is_same_file(&own.path, &path));
        // A lesson must not lean on the very file that it replaces.
        let sibling = |other: &str| {
            let other = Some(beside(&path, other)).filter(|other| !is_same_file(other, &path));
            other.and_then(|other| read(&other).ok()).ok_or_else(String::new)
        };

        let mut options = ReadOptions::default();
        let (text, mut doubts, source) = if is_lesson {
            let written = lesson.write(&sibling).ok_or_else(|| t!(lang, "cannot-be-a-lesson"))?;
            let back = written.read_back.called(&name, &options);
            let has_notes = back.stops.iter().any(|stop| matches!(stop.kind, StopKind::Note(_)));
            let example = if has_notes { String::new() } else { example_note(lang) };
            let omissions = written.omissions.iter().map(|lost| lost.explain(lang)).collect();
            (written.text + &example, omissions, Arc::unwrap_or_clone(back.source))
        } else {
            let is_own = own.is_some_and(|own| !own.is_lesson && own.fingerprint.is_some());
            let refusal = || t!(lang, "cannot-write-kind", name = &*name);
            let format = format_for(lesson, ending.as_deref(), is_own).ok_or_else(refusal)?;
            options.format = Some(format);
            let (text, losses) = as_text(lesson, format, lang).ok_or_else(refusal)?;
            // The lesson's own words, which a map cannot hold, are kept for a later save.
            (text, losses, Source { format, ..Source::clone(&lesson.source) })
        };
        let replaced = old.as_deref().and_then(|old| match own {
            None => Some("doubt-exists"),
            Some(own) if own.fingerprint.is_none() => Some("doubt-exists"),
            Some(own) if own.fingerprint != Some(fingerprint(old)) => Some("doubt-changed"),
            Some(own) if own.is_lesson != is_lesson => Some("doubt-exists"),
            Some(_) if is_lesson => has_own_comments(lesson).then_some("doubt-comments"),
            Some(_) => (!is_in_our_spelling(old, &options)).then_some("doubt-spelling"),
        });
        doubts.splice(..0, replaced.map(|key| t!(lang, key, name = &*name)));

        check_size(text.len() as u64).map_err(|error| explain(&path, &error, lang))?;
        let file = Some(Origin::of(&path, text.as_bytes(), is_lesson));
        Ok(Self { doubts, text, source: Source { file, ..source }, path: path.clone() })
    }

    /// Replaces the file all at once.
    pub fn carry_out(self, lang: Lang) -> Result<Arc<Source>, String> {
        let written = write(&self.path, self.text.as_bytes());
        written.map(|()| Arc::new(self.source)).map_err(|error| explain(&self.path, &error, lang))
    }
}

/// A file keeps its format, and a new one gets the format that its name promises.
fn format_for(lesson: &Lesson, ending: Option<&str>, is_own: bool) -> Option<Format> {
    let is_grid = lesson.problem.world.grid().is_some();
    match ending {
        Some("png" | "pgm" | "yaml" | "yml" | "scen") => None,
        _ if is_own => {
            Some(lesson.source.format).filter(|f| ![Format::Picture, Format::Ros].contains(f))
        }
        Some("map") if is_grid => Some(Format::MovingAi),
        _ if is_grid => Some(Format::Grid),
        Some("csv") => Some(Format::Edges),
        Some("json") => Some(Format::Adjacency),
        _ => Some(Format::Dot),
    }
}

/// The world alone, and what that loses.
fn as_text(lesson: &Lesson, format: Format, lang: Lang) -> Option<(String, Vec<String>)> {
    let problem = &lesson.problem;
    let written = formats::write(&problem.world, problem.start, problem.goal, format)?;
    let mut losses: Vec<String> = written.losses.iter().map(|loss| loss.explain(lang)).collect();
    let is_more_than_a_map = lesson.has_guidance()
        || !lesson.choices.as_slice().is_empty()
        || !lesson.units.is_empty()
        || lesson.rival.is_some();
    losses.extend(is_more_than_a_map.then(|| t!(lang, "omits-lesson")));
    Some((written.text, losses))
}

/// Whether writing a file's world again gives the same text. If not, its titles and comments go.
fn is_in_our_spelling(bytes: &[u8], options: &ReadOptions) -> bool {
    let text = formats::decode(bytes);
    let again = formats::read_text(&text, options)
        .ok()
        .and_then(|old| formats::text_of(&old.world, old.start, old.goal, old.format));
    again.is_some_and(|again| again.trim_end() == text.trim_end())
}
