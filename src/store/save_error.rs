//! Why a save cannot be made.

use std::path::PathBuf;

use crate::formats::FileError;
use crate::text::{Explain, Lang, t};

#[derive(Debug)]
pub struct SaveError {
    pub path: PathBuf,
    pub kind: SaveErrorKind,
    /// A free name to offer, if another name would help.
    pub other_name: Option<PathBuf>,
}

#[derive(Debug)]
pub enum SaveErrorKind {
    /// The path is a folder, a device or `-`.
    NotAFile,
    /// No lesson file gives the same run.
    NotALesson,
    /// The name promises a format that is only read, or that cannot hold this world.
    UnwritableFormat,
    /// The file that is there holds more than a world, such as this text.
    HoldsMore(String),
    /// The file that is there is a lesson with comments.
    HoldsComments,
    /// The file that is there is not one that pathstep could have written.
    HoldsOther,
    File(Box<FileError>),
}

impl From<FileError> for SaveErrorKind {
    fn from(error: FileError) -> Self {
        Self::File(Box::new(error))
    }
}

impl Explain for SaveError {
    fn explain(&self, lang: Lang) -> String {
        let name = self.path.to_string_lossy();
        match &self.kind {
            SaveErrorKind::NotAFile => t!(lang, "not-a-file", name = name),
            SaveErrorKind::NotALesson => t!(lang, "cannot-be-a-lesson"),
            SaveErrorKind::UnwritableFormat => t!(lang, "cannot-write-kind", name = name),
            SaveErrorKind::HoldsMore(text) => t!(lang, "holds-more", name = name, text = text),
            SaveErrorKind::HoldsComments => t!(lang, "holds-comments", name = name),
            SaveErrorKind::HoldsOther => t!(lang, "holds-other", name = name),
            SaveErrorKind::File(error) => error.explain(lang),
        }
    }
}
