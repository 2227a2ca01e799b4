//! Files that the file being read names, such as a ROS map's image. The caller opens them.

use std::io;
use std::path::PathBuf;

/// Gives the bytes of a file that the file being read names.
pub type Sibling<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, SiblingError>;

/// The [`Sibling`] for a file that has no others beside it.
pub fn no_siblings(name: &str) -> Result<Vec<u8>, SiblingError> {
    Err(FileError::new(name, &io::ErrorKind::NotFound.into()).into())
}

/// Why a [`Sibling`] has no bytes to give.
#[derive(Clone, Debug, PartialEq)]
pub enum SiblingError {
    /// The file could not be read.
    Unreadable(FileError),
    /// A reason in the caller's own words, which are shown as they are.
    Other(String),
}

impl From<FileError> for SiblingError {
    fn from(error: FileError) -> Self {
        Self::Unreadable(error)
    }
}

impl From<String> for SiblingError {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}

/// An I/O error with its path. Unlike [`io::Error`], it can be cloned and compared.
#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    /// The file, as the user knows it.
    pub path: PathBuf,
    /// What went wrong.
    pub kind: io::ErrorKind,
    /// The system's own message, for the kinds that have no translation.
    pub detail: String,
}

impl FileError {
    /// The error that `path` gave.
    pub fn new(path: impl Into<PathBuf>, error: &io::Error) -> Self {
        Self { path: path.into(), kind: error.kind(), detail: error.to_string() }
    }
}
