//! Unsaved work, kept from a sitting that was cut short until the next one.
//!
//! Each piece has a folder of its own, whose name is never used again. So a window that deletes the
//! work that it took up can never hit what another has kept since. Release 0.1.0 left bare files.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{explain, own_folder, private_folder, read, write};
use crate::app::Unsaved;
use crate::formats::{self, Format, ReadOptions};
use crate::lesson::Lesson;
use crate::search::Problem;
use crate::text::{Explain, Lang, t};

const PIECE_PREFIX: &str = "work-";

/// Unsaved work as the file that keeps it.
pub struct WorkFile {
    pub name: String,
    pub text: String,
}

/// Where work has been kept.
pub enum KeptIn {
    OwnFolder,
    /// This file, which the system may clear away.
    Temporary(PathBuf),
}

impl WorkFile {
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

    /// Writes it where the next start looks. The error is about the usual place, in words.
    pub fn keep(&self, lang: Lang) -> Result<KeptIn, String> {
        let usual = usual_folder().ok_or(io::ErrorKind::NotFound.into());
        let kept = usual.and_then(|folder| {
            fs::create_dir_all(&folder)?;
            self.write_under(&folder)
        });
        let Err(error) = kept else { return Ok(KeptIn::OwnFolder) };
        let spare = spare_folder();
        private_folder::create(&spare)
            .and_then(|()| self.write_under(&spare))
            .map(KeptIn::Temporary)
            .map_err(|_| explain(&usual_folder().unwrap_or(spare), &error, lang))
    }

    fn write_under(&self, parent: &Path) -> io::Result<PathBuf> {
        let unique = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        let folder = parent.join(format!("{PIECE_PREFIX}{unique:016x}"));
        fs::create_dir(&folder)?;
        let path = folder.join(&self.name);
        write(&path, self.text.as_bytes()).inspect_err(|_| forget(&path))?;
        Ok(path)
    }
}

/// A run that no lesson file can state must not cost the drawing.
fn ending_and_text(lesson: &Lesson) -> (&'static str, String) {
    let write = |lesson: &Lesson| lesson.write(&|_| Err(String::new()));
    let Problem { world, algorithm, start, goal, .. } = &lesson.problem;
    let bare = || write(&Lesson::of_problem(Problem::new(world.clone(), *algorithm)));
    if let Some(written) = write(lesson).or_else(bare) {
        return ("toml", written.text);
    }
    let format = if world.grid().is_some() { Format::Grid } else { Format::Dot };
    ("txt", formats::text_of(world, *start, *goal, format).unwrap_or_default())
}

fn usual_folder() -> Option<PathBuf> {
    Some(own_folder()?.join("unsaved"))
}

/// Stands in for the usual folder. It is named after that one, since homes share the temporary files.
fn spare_folder() -> PathBuf {
    let usual = usual_folder().unwrap_or_default();
    // The standard hasher may change between releases, which would hide the work.
    let mix = |hash: u32, &byte: &u8| hash.wrapping_mul(31).wrapping_add(byte.into());
    let hash = usual.as_os_str().as_encoded_bytes().iter().fold(private_folder::user_id(), mix);
    std::env::temp_dir().join(format!("pathstep-unsaved-{hash:08x}"))
}

fn is_piece_folder(path: &Path) -> bool {
    path.file_name()
        .and_then(|name| name.to_str())
        .is_some_and(|name| name.starts_with(PIECE_PREFIX))
        && path.is_dir()
}

/// The files of kept work, the latest first. An empty one was never finished.
pub fn kept() -> Vec<PathBuf> {
    let list = |folder: PathBuf| -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    };
    let spare = Some(spare_folder()).filter(|folder| private_folder::is_private(folder));
    let entries = usual_folder().into_iter().chain(spare).flat_map(list);
    let files =
        entries.flat_map(|path| if is_piece_folder(&path) { list(path) } else { vec![path] });
    let dated = files.filter_map(|path| {
        let about = path.metadata().ok()?;
        let is_work = about.len() > 0 && matches!(path.extension()?.to_str()?, "toml" | "txt");
        is_work.then_some((Reverse(about.modified().ok()?), path))
    });
    let mut dated: Vec<_> = dated.collect();
    dated.sort();
    dated.into_iter().map(|(_, path)| path).collect()
}

/// Hands the work in a kept file to `take`. The error is in words.
pub fn recover(
    path: &Path,
    lang: Lang,
    take: impl FnOnce(Unsaved) -> Result<(), String>,
) -> Result<(), String> {
    let bytes = read(path).map_err(|error| explain(path, &error, lang))?;
    if Unsaved::is_text_file(path) {
        return take(Unsaved::Text(&formats::decode(&bytes).map_err(|error| error.explain(lang))?));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut lesson = Lesson::open(&name, &bytes, &ReadOptions::default(), &|_| Err(String::new()))
        .map_err(|error| error.explain(lang))?;
    Arc::make_mut(&mut lesson.source).argument = None;
    take(Unsaved::World(Box::new(lesson)))
}

/// A file that cannot be removed is offered again, which does no harm.
pub fn forget(path: &Path) {
    let _ = fs::remove_file(path);
    if let Some(folder) = path.parent().filter(|folder| is_piece_folder(folder)) {
        let _ = fs::remove_dir(folder);
    }
}
