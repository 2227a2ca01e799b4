//! `--estimates FILE`, and the estimates that a world's own file gives.

use std::path::Path;

use anyhow::{Result, anyhow, bail};

use crate::formats::Remark;
use crate::lesson::{EstimatesWord, Lesson, Setting};
use crate::store::{self, OpenError};
use crate::text::{Explain, Lang, t};

/// Whether the option's value is a file. A word for estimates wins over a file of that name.
pub fn names_file(text: &str, lesson: &Lesson) -> bool {
    let is_there = text == "-" || Path::new(text).exists();
    lesson.names_estimates_file(text) || is_there && !EstimatesWord::is_word_or_formula(text)
}

pub fn open(name: &str, lesson: &mut Lesson, lang: Lang) -> Result<()> {
    if name == "-" && lesson.source.argument.as_deref() == Some(name) {
        bail!(t!(lang, "one-standard-input"));
    }
    store::open_estimates(name, lesson).map_err(|error| match error {
        // It may have been meant as a list, or as a word.
        OpenError::File(_) => {
            let message = lang.sentences([error.explain(lang), t!(lang, "estimates-forms")]);
            anyhow!(t!(lang, "about", subject = "--estimates", message = message))
        }
        _ => anyhow!(error.explain(lang)),
    })
}

/// Fails if the run is about to use estimates, and those in the world's file have a mistake.
pub fn check_own(lesson: &Lesson, lang: Lang) -> Result<()> {
    let is_wanted = lesson.uses(Setting::Estimates) && lesson.source.text.is_none();
    for remark in lesson.source.remarks.iter().filter(|_| is_wanted) {
        if let Remark::EstimatesSkipped(error) = remark {
            let name = lesson.source.argument.as_deref().unwrap_or_default();
            let message = lang.sentences([error.explain(lang), t!(lang, "estimates-left-out")]);
            bail!(t!(lang, "about", subject = name, message = message));
        }
    }
    Ok(())
}
