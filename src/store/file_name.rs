//! What the name of a file says is to be written in it, and finding a name that is free.

use std::path::{Path, PathBuf};

use crate::formats::Format;
use crate::lesson::Lesson;
use crate::world::Grid;

pub const LESSON_ENDING: &str = "toml";

/// Endings that promise a kind of file which is only ever read.
const NEVER_WRITTEN: [&str; 11] =
    ["png", "pgm", "pbm", "bmp", "yaml", "yml", "scen", "xlsx", "graphml", "gml", "mmd"];

/// Endings that promise a program. Such a file may hold just a world, but no new one is made.
const PROGRAMS: [&str; 6] = ["py", "java", "c", "cpp", "cs", "js"];

/// The ending in lower case. `week 1.2` has none.
pub fn ending(path: &Path) -> Option<String> {
    let ending = path.extension()?.to_str()?;
    let is_ending = ending.starts_with(|c: char| c.is_ascii_alphabetic()) && !ending.contains(' ');
    is_ending.then(|| ending.to_ascii_lowercase())
}

/// The format for the world alone. The file that it came from, `is_own`, keeps the one that it has.
pub fn format_for(lesson: &Lesson, path: &Path, is_own: bool) -> Option<Format> {
    let is_grid = lesson.problem.world.grid().is_some();
    match ending(path).as_deref() {
        Some(ending) if NEVER_WRITTEN.contains(&ending) => None,
        Some(ending) if PROGRAMS.contains(&ending) && !path.exists() => None,
        Some("json") if !is_grid => Some(Format::Adjacency),
        _ if is_own => Some(lesson.source.format).filter(|&format| format != Format::Picture),
        Some("map") if is_grid => Some(Format::MovingAi),
        _ if lesson.problem.world.grid().is_some_and(Grid::has_long_costs) => Some(Format::Costs),
        _ if is_grid => Some(Format::Grid),
        Some("csv") => Some(Format::Edges),
        _ => Some(Format::Dot),
    }
}

/// The ending of the simplest file that holds all of the world.
pub fn fitting_ending(lesson: &Lesson) -> &'static str {
    match lesson.problem.world.grid() {
        Some(grid) if grid.mesh.is_some() => LESSON_ENDING,
        Some(_) => "txt",
        None => "dot",
    }
}

/// The first of `roads.dot`, `roads-2.dot` and so on that is free, beside `path`.
pub fn free_name(path: &Path, ending: &str) -> PathBuf {
    let numbered = |number: u16| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        if number > 1 {
            name.push(format!("-{number}"));
        }
        path.with_file_name(name).with_added_extension(ending)
    };
    let is_free = |name: &PathBuf| name != path && name.symlink_metadata().is_err();
    (1..u16::MAX).map(numbered).find(is_free).unwrap_or_default()
}
