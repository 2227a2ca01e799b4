//! Unsaved work, kept from a sitting that was cut short until the next one.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{explain, own_folder, read, write};
use crate::app::Unsaved;
use crate::formats::{self, ReadOptions};
use crate::lesson::Lesson;
use crate::search::Problem;
use crate::text::{Explain, Lang, t};

fn folder() -> Option<PathBuf> {
    Some(own_folder()?.join("unsaved"))
}

/// Puts work in a new file, which no other copy of the program can also be writing.
pub fn keep(work: &Unsaved, recovered_from: Option<&Path>, lang: Lang) -> io::Result<()> {
    let (name, ending, text) = match work {
        Unsaved::Text(text) => (t!(lang, "kept-text-name"), "txt", (*text).to_owned()),
        Unsaved::World(lesson) => {
            let file = lesson.source.file.as_ref().map(|file| file.path.as_path());
            let stem = file.or(recovered_from).and_then(Path::file_stem);
            let stem = stem.and_then(|stem| stem.to_str()?.split(" (").next());
            let name = stem.map_or(t!(lang, "new-file-name"), str::to_owned);
            // A run that no file can state must not cost the drawing.
            let write = |lesson: &Lesson| lesson.write(&|_| Err(String::new()));
            let Problem { world, algorithm, .. } = &lesson.problem;
            let bare = || write(&Lesson::of_problem(Problem::new(world.clone(), *algorithm)));
            (name, "toml", write(lesson).or_else(bare).ok_or(io::ErrorKind::InvalidData)?.text)
        }
    };
    let folder = folder().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(&folder)?;
    for number in 1.. {
        let count = if number > 1 { format!(" ({number})") } else { String::new() };
        let path = folder.join(format!("{name}{count}.{ending}"));
        match File::create_new(&path).map(drop) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            claimed => return claimed.and_then(|()| write(&path, text.as_bytes())),
        }
    }
    Ok(())
}

/// The files of kept work, the latest first. An empty one is still being written, or never was.
pub fn kept() -> Vec<PathBuf> {
    let entries = folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    let dated = entries.flatten().filter_map(|entry| {
        let (path, about) = (entry.path(), entry.metadata().ok()?);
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
    if path.extension().is_some_and(|ending| ending == "txt") {
        return take(Unsaved::Text(&formats::decode(&bytes)));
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
}
