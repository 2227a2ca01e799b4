//! The names in a folder, for "Open a file…".

use std::fs::{self, DirEntry};
use std::path::Path;

use crate::app::{FileEntry, FolderContents};

/// More names than this are not read. A file can still be opened by typing its name.
const MOST_NAMES: usize = 200_000;

/// The files and folders in `folder`. One that cannot be read has none.
pub fn list_folder(folder: &Path) -> FolderContents {
    let mut items = fs::read_dir(folder).into_iter().flatten().map_while(Result::ok);
    let entries = items.by_ref().take(MOST_NAMES).filter_map(|item| entry(&item)).collect();
    FolderContents::new(entries, items.next().is_none())
}

/// Leaves out pipes and devices, on which reading would hang, and names that are not Unicode.
fn entry(item: &DirEntry) -> Option<FileEntry> {
    // Only a link needs a call of its own to say what it is.
    let kind = match item.file_type().ok()? {
        kind if kind.is_symlink() => fs::metadata(item.path()).ok()?.file_type(),
        kind => kind,
    };
    let name = item.file_name().into_string().ok()?;
    (kind.is_file() || kind.is_dir()).then(|| FileEntry::new(name, kind.is_dir()))
}

/// The absolute path of a file that exists.
pub fn absolute_file(name: &str) -> Option<String> {
    let path = std::path::absolute(name).ok().filter(|path| name != "-" && path.is_file())?;
    path.into_os_string().into_string().ok()
}
