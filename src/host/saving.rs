//! The effects that save work and recover it.

use std::path::PathBuf;

use super::cancel::CancelToken;
use crate::app::{App, Asking, Effect, FileJob, SaveRequest};
use crate::store::{self, Plan, Refusal};
use crate::text::t;

pub fn save(app: &mut App, request: SaveRequest, token: &CancelToken) -> Result<(), String> {
    let (Some(scene), lang) = (&app.scene, app.viewport.lang) else { return Ok(()) };
    let path = PathBuf::from(store::expand_home(&request.path.to_string_lossy()));
    let plan = match Plan::new(&scene.as_lesson(), &path, request.kind, lang) {
        Ok(plan) => plan,
        Err(Refusal { reason, other_name }) => {
            if let Some(path) = other_name {
                app.ask(Asking::Save(SaveRequest { path, agreed: false, ..request }));
            }
            return Err(reason);
        }
    };
    let mut doubts = plan.doubts.clone();
    if plan.is_lesson {
        doubts.extend(app.lesson_doubts());
    }
    let request = SaveRequest { path: plan.path.clone(), ..request };
    if !request.agreed && !doubts.is_empty() {
        let question = lang.sentences(doubts.into_iter().chain([t!(lang, "ask-save-anyway")]));
        let agreed = FileJob::Save(SaveRequest { agreed: true, ..request });
        app.ask(Asking::Confirm(question, Effect::File(agreed)));
    } else if token.commit() {
        app.saved(request, plan.carry_out(lang)?);
    }
    Ok(())
}

pub fn recover(app: &mut App, path: PathBuf) -> Result<(), String> {
    store::recover(&path, app.viewport.lang, |work| app.recover(path.clone(), work))
}
