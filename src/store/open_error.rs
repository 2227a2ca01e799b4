//! Why a world could not be opened.

use crate::app::UnclearFile;
use crate::formats::FileError;
use crate::homework::AssignmentError;
use crate::lesson::{LessonError, SettingError, builtin};
use crate::text::{Explain, Lang, t};

#[derive(Debug)]
pub enum OpenError {
    /// No file and no built-in world has this name.
    NotFound {
        name: String,
        nearest: Option<String>,
    },
    File(FileError),
    /// The file has a mistake.
    Invalid {
        name: String,
        error: Box<LessonError>,
    },
    /// The file does not suit the world: a scenario's ends, or a table of estimates.
    Setting {
        name: String,
        error: Box<SettingError>,
    },
    /// The file is an assignment that cannot be used, or is none where one is wanted.
    Assignment {
        name: String,
        error: AssignmentError,
    },
    /// The file can be read once the user has answered a question about it.
    Unclear(Box<UnclearFile>),
}

impl OpenError {
    pub(super) fn assignment(name: &str, error: AssignmentError) -> Self {
        Self::Assignment { name: name.to_owned(), error }
    }

    pub(super) fn invalid(name: &str, error: LessonError) -> Self {
        Self::Invalid { name: name.to_owned(), error: Box::new(error) }
    }
}

impl Explain for OpenError {
    fn explain(&self, lang: Lang) -> String {
        let about = |name: &str, cause: &dyn Explain| {
            t!(lang, "about", subject = name, message = cause.explain(lang))
        };
        match self {
            Self::NotFound { name, nearest } => {
                let worlds: Vec<&str> = builtin::world_names().collect();
                let hint = nearest.as_ref().map(|word| t!(lang, "did-you-mean", word = word));
                lang.sentences([
                    t!(lang, "no-such-world", name = name),
                    hint.unwrap_or_default(),
                    t!(lang, "built-in-worlds", names = lang.all_of(&worlds)),
                ])
            }
            Self::File(error) => error.explain(lang),
            Self::Invalid { name, error } => about(name, &**error),
            Self::Setting { name, error } => about(name, &**error),
            Self::Assignment { name, error } => about(name, error),
            Self::Unclear(file) => about(&file.name, &file.error),
        }
    }
}
