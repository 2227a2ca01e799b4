//! The progress file, in the platform's usual place.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::study::progress::{News, PROGRESS_VERSION, Progress};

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
        _ => table.try_into().map(Progress::migrated).map_or(Stored::Damaged, Stored::Usable),
    })
}

/// The progress kept in `folder`, or none if it cannot be used.
pub fn load_progress(folder: &Path) -> Progress {
    let mut blank = Progress::default();
    match stored(folder) {
        Ok(Stored::Usable(progress)) => return progress,
        Ok(Stored::FromNewerRelease) => blank.format = u32::MAX,
        Ok(Stored::Damaged) | Err(_) => {}
    }
    blank
}

/// Adds news to the file as it is now, under a lock, since another copy may be doing the same.
pub fn record_news(folder: &Path, news: &News) -> io::Result<()> {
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
    progress.add(news);
    super::write(
        &folder.join(NAME),
        toml::to_string(&progress).map_err(io::Error::other)?.as_bytes(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Lesson;
    use crate::study::progress::{Place, Standing};
    use crate::study::review::{Day, Slip, Weakness, usual_model};

    /// As release 0.1.0 writes it.
    const FIRST_FORMAT: &str = r#"format = 1
last = "bfs"

[lessons.astar]
standing = "done"
step = 4

[lessons.bfs]
standing = "begun"
step = 12

[lessons.dfs]
standing = "shaky"
step = 0
"#;

    fn visit(lesson: &str) -> News {
        News::Visited(lesson.to_owned(), Place { standing: Standing::Done, ..Place::default() })
    }

    fn missed(Weakness { algorithm, misconception }: Weakness) -> News {
        News::Missed(Slip::new(&Lesson::of_problem(usual_model(algorithm)), misconception), Day(9))
    }

    #[test]
    fn the_first_format_opens_whole_and_stays_whole_in_the_second() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(NAME);
        let check = || {
            let progress = load_progress(folder.path());
            let places = ["astar", "bfs", "dfs"].map(|name| progress.place(name));
            let kept = places.map(|place| (place.standing, place.step));
            assert_eq!(kept, [(Standing::Done, 4), (Standing::Begun, 12), (Standing::Shaky, 0)]);
            assert_eq!(progress.next_lesson(&["dfs", "bfs", "astar"]), 1);
        };
        fs::write(&file, FIRST_FORMAT).unwrap();
        check();
        assert_eq!(fs::read_to_string(&file).unwrap(), FIRST_FORMAT, "reading changes nothing");

        record_news(folder.path(), &missed(Weakness::all().next().unwrap())).unwrap();
        check();
        assert!(fs::read_to_string(&file).unwrap().starts_with("format = 2\n"));
        assert!(load_progress(folder.path()).mistakes.are_due(Day(9)));
    }

    #[test]
    fn writers_at_the_same_time_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let names: Vec<String> = (0..12).map(|number| format!("lesson-{number}")).collect();
        let mut all: Vec<News> = names.iter().map(|name| visit(name)).collect();
        all.extend(Weakness::all().take(12).map(missed));
        all.extend(names[..3].iter().cloned().map(News::Opened));
        std::thread::scope(|scope| {
            for news in &all {
                scope.spawn(|| record_news(folder.path(), news).unwrap());
            }
        });
        let progress = load_progress(folder.path());
        assert!(names.iter().all(|name| progress.standing(name) == Some(Standing::Done)));
        assert_eq!(
            (progress.mistakes.agenda(Day(9)).len(), progress.recent_files().len()),
            (12, 3)
        );
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name);
        for (text, aside) in
            [("format = ", "progress.damaged-1.toml"), ("\0\0", "progress.damaged-2.toml")]
        {
            fs::write(file(NAME), text).unwrap();
            record_news(folder.path(), &visit("dfs")).unwrap();
            assert_eq!(fs::read_to_string(file(aside)).unwrap(), text);
            assert_eq!(load_progress(folder.path()).standing("dfs"), Some(Standing::Done));
        }
        let newer = "format = 3\nlessons = [\"of another shape\"]";
        fs::write(file(NAME), newer).unwrap();
        record_news(folder.path(), &visit("dfs")).unwrap();
        assert_eq!(fs::read_to_string(file(NAME)).unwrap(), newer);
        assert!(load_progress(folder.path()).is_from_newer_release());
    }
}
