//! All reading and writing of files.

mod atomic;
pub mod classroom;
mod example;
mod extra_text;
mod file_name;
mod kept;
mod old_file;
mod open;
mod private_folder;
mod progress;
mod save;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

pub use atomic::write;
pub use kept::{KeptIn, WorkFile, forget, kept, recover};
pub use open::{OpenError, Opened, open, open_any, open_bytes, open_map};
pub use progress::{load_progress, own_folder, record_visit};
pub use save::{Plan, Refusal, is_source_file};

use crate::text::{Lang, t};

const MOST_BYTES: u64 = 256 << 20;

/// The bytes of a file, or of standard input for `-`.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (source, length): (Box<dyn Read>, u64) = match path.to_str() {
        Some("-") => (Box::new(io::stdin()), 0),
        _ => (Box::new(File::open(path)?), fs::metadata(path)?.len()),
    };
    check_size(length)?;
    let mut bytes = Vec::with_capacity(length as usize + 1);
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > MOST_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(()) }
}

/// A name typed into the program, with `~/` as a shell would read it.
pub fn expand_home(name: &str) -> String {
    let home = name.strip_prefix("~/").zip(std::env::home_dir());
    home.map_or_else(
        || name.to_owned(),
        |(rest, home)| home.join(rest).to_string_lossy().into_owned(),
    )
}

/// "notes.txt: There is no such file."
pub fn explain(path: &Path, error: &io::Error, lang: Lang) -> String {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => t!(lang, "file-missing"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            t!(lang, "file-forbidden")
        }
        io::ErrorKind::IsADirectory => t!(lang, "file-is-folder"),
        io::ErrorKind::FileTooLarge => t!(lang, "limit-file"),
        io::ErrorKind::StorageFull => t!(lang, "file-disk-full"),
        _ => error.to_string(),
    };
    t!(lang, "about", subject = path.to_string_lossy(), message = cause)
}
