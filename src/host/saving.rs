//! The effects that save work and recover it.

use std::path::PathBuf;

use super::cancel::CancelToken;
use super::job_error::JobError;
use crate::app::{App, Asking, Effect, FileJob, SaveRequest, Unsaved};
use crate::store::{self, Recovered, SavePlan};
use crate::text::t;

pub fn save(app: &mut App, request: SaveRequest, token: &CancelToken) -> Result<(), JobError> {
    let (Some(lesson), lang) = (app.as_lesson(), app.viewport().lang) else { return Ok(()) };
    let path = PathBuf::from(store::expand_home(&request.path.to_string_lossy()));
    let plan = match SavePlan::new(&lesson, &path, request.kind, lang) {
        Ok(plan) => plan,
        Err(error) => {
            if let Some(path) = error.other_name.clone() {
                app.ask(Asking::Save(SaveRequest { path, agreed: false, ..request }));
            }
            return Err(JobError::Save(error));
        }
    };
    let mut warnings = plan.warnings.clone();
    if plan.is_lesson {
        warnings.extend(app.lesson_doubts());
    }
    let request = SaveRequest { path: plan.path.clone(), ..request };
    if !request.agreed && !warnings.is_empty() {
        let question = lang.sentences(warnings.into_iter().chain([t!(lang, "ask-save-anyway")]));
        let agreed = FileJob::Save(SaveRequest { agreed: true, ..request });
        app.ask(Asking::Confirm(question, Effect::File(agreed)));
    } else if token.commit() {
        app.saved(request, plan.write().map_err(JobError::Write)?);
    }
    Ok(())
}

pub fn recover(app: &mut App, path: PathBuf) -> Result<(), JobError> {
    let outcome = match store::read_recovery_file(&path).map_err(JobError::Recover)? {
        Recovered::Text(text) => app.recover(path, Unsaved::Text(&text)),
        Recovered::World(lesson) => app.recover(path, Unsaved::World(lesson)),
    };
    outcome.map_err(JobError::Rejected)
}
