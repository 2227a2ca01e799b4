//! The wording of why a file could not be read or written.

use std::io::ErrorKind;

use super::{Explain, Lang, t};
use crate::formats::{FileError, SiblingError};

impl Explain for FileError {
    fn explain(&self, lang: Lang) -> String {
        let cause = match self.kind {
            ErrorKind::NotFound => t!(lang, "file-missing"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                t!(lang, "file-forbidden")
            }
            ErrorKind::IsADirectory => t!(lang, "file-is-folder"),
            ErrorKind::FileTooLarge => t!(lang, "limit-file"),
            ErrorKind::StorageFull => t!(lang, "file-disk-full"),
            _ => self.detail.clone(),
        };
        t!(lang, "about", subject = self.path.to_string_lossy(), message = cause)
    }
}

impl Explain for SiblingError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(error) => error.explain(lang),
            Self::Other(message) => message.clone(),
        }
    }
}
