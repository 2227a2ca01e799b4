//! Why work on a file failed.

use crate::app::ActionError;
use crate::export::SlidesError;
use crate::formats::FileError;
use crate::store::{OpenError, RecoveryError, SaveError};
use crate::text::{Explain, Lang, t};

pub enum JobError {
    Open(OpenError),
    Save(SaveError),
    Recover(RecoveryError),
    Write(FileError),
    Slides(SlidesError),
    /// An export names the file that the world was opened from.
    IsSource(String),
    /// The app did not accept what was read.
    Rejected(ActionError),
}

impl Explain for JobError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Open(error) => error.explain(lang),
            Self::Save(error) => error.explain(lang),
            Self::Recover(error) => error.explain(lang),
            Self::Write(error) => error.explain(lang),
            Self::Slides(SlidesError::TooLong { most, stride, .. }) => {
                let cure = match stride {
                    Some(stride) => {
                        t!(lang, "slides-press-up", stride = lang.word_for("stride", *stride))
                    }
                    None => t!(lang, "slides-use-command"),
                };
                lang.sentences([t!(lang, "slides-too-long", most = *most), cure])
            }
            Self::Slides(error) => error.explain(lang),
            Self::IsSource(name) => t!(lang, "holds-source", name = name),
            Self::Rejected(error) => error.message.clone(),
        }
    }
}
