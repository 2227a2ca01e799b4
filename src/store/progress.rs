//! The progress file, in the platform's usual place.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::study::progress::{PROGRESS_VERSION, Progress, Visit};

const NAME: &str = "progress.toml";

/// The folder for what the program keeps between runs.
pub fn own_folder() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()).join("pathstep"))
}

enum Stored {
    Usable(Progress),
    Damaged,
    FromNewerRelease,
}

fn stored(folder: &Path) -> io::Result<Stored> {
    let bytes = match super::read(&folder.join(NAME)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(Stored::Usable(Progress::default()));
        }
        bytes => bytes?,
    };
    let table: toml::Table = toml::from_slice(&bytes).unwrap_or_default();
    Ok(match table.get("format").and_then(toml::Value::as_integer) {
        Some(version) if version > PROGRESS_VERSION.into() => Stored::FromNewerRelease,
        _ => table.try_into().map_or(Stored::Damaged, Stored::Usable),
    })
}

/// The progress kept in `folder`, or none if it cannot be used.
pub fn load_progress(folder: &Path) -> Progress {
    if let Ok(Stored::Usable(progress)) = stored(folder) { progress } else { Progress::default() }
}

/// Adds a visit to the file as it is now, under a lock, since another copy may be doing the same.
pub fn record_visit(folder: &Path, visit: &Visit) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("progress.lock"))?;
    lock.lock()?;
    let mut progress = match stored(folder)? {
        Stored::Usable(progress) => progress,
        Stored::FromNewerRelease => return Ok(()),
        Stored::Damaged => {
            let mut asides =
                (1..).map(|number| folder.join(format!("progress.damaged-{number}.toml")));
            fs::rename(
                folder.join(NAME),
                asides.find(|aside| !aside.exists()).unwrap_or_default(),
            )?;
            Progress::default()
        }
    };
    progress.add(visit);
    super::write(
        &folder.join(NAME),
        toml::to_string(&progress).map_err(io::Error::other)?.as_bytes(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::progress::Standing;

    fn visit(lesson: &str) -> Visit {
        Visit { lesson: lesson.to_owned(), standing: Standing::Done, step: 0 }
    }

    #[test]
    fn the_first_format_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        let text = "format = 1\nlast = \"bfs\"\n[lessons.bfs]\nstanding = \"begun\"\nstep = 12\n[lessons.dfs]\nstanding = \"shaky\"\nstep = 0\n";
        fs::write(folder.path().join(NAME), text).unwrap();
        let progress = load_progress(folder.path());
        assert_eq!((progress.step("bfs"), progress.standing("dfs")), (12, Some(Standing::Shaky)));
        assert_eq!(progress.next_lesson(&["dfs", "bfs", "astar"]), 1);
    }

    #[test]
    fn writers_at_the_same_time_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let names: Vec<String> = (0..12).map(|number| format!("lesson-{number}")).collect();
        std::thread::scope(|scope| {
            for name in &names {
                scope.spawn(|| record_visit(folder.path(), &visit(name)).unwrap());
            }
        });
        let progress = load_progress(folder.path());
        assert!(names.iter().all(|name| progress.standing(name) == Some(Standing::Done)));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name);
        for (text, aside) in
            [("format = ", "progress.damaged-1.toml"), ("\0\0", "progress.damaged-2.toml")]
        {
            fs::write(file(NAME), text).unwrap();
            record_visit(folder.path(), &visit("dfs")).unwrap();
            assert_eq!(fs::read_to_string(file(aside)).unwrap(), text);
            assert_eq!(load_progress(folder.path()).standing("dfs"), Some(Standing::Done));
        }
        fs::write(file(NAME), "format = 2").unwrap();
        record_visit(folder.path(), &visit("dfs")).unwrap();
        assert_eq!(fs::read_to_string(file(NAME)).unwrap(), "format = 2");
    }
}
