//! The effects that save work, and keeping what is unsaved when the program is cut short.

use std::path::PathBuf;

use super::waiting::Fate;
use crate::app::{App, Asking, Effect, FileJob, SaveRequest};
use crate::store::{self, Plan};
use crate::text::t;

pub fn save(app: &mut App, request: SaveRequest, fate: &Fate) -> Result<(), String> {
    let (Some(scene), lang) = (&app.scene, app.viewport.lang) else { return Ok(()) };
    let path = PathBuf::from(store::expand_home(&request.path.to_string_lossy()));
    let plan = Plan::new(&scene.as_lesson(), &path, request.kind, lang)?;
    let doubts = [plan.doubts.clone(), app.saving_doubts(request.kind)].concat();
    let request = SaveRequest { path: plan.path.clone(), ..request };
    if !request.agreed && !doubts.is_empty() {
        let question = lang.sentences(doubts.into_iter().chain([t!(lang, "ask-save-anyway")]));
        let agreed = FileJob::Save(SaveRequest { agreed: true, ..request });
        app.ask(Asking::Confirm(question, Effect::File(agreed)));
    } else if fate.commit() {
        app.saved(request, plan.carry_out(lang)?);
    }
    Ok(())
}

pub fn recover(app: &mut App, path: PathBuf) -> Result<(), String> {
    store::recover(&path, app.viewport.lang, |work| app.recover(path.clone(), work))
}

/// Work that was itself recovered leaves its old file only once it is in a new one.
pub fn keep_unsaved(app: &App) {
    let kept: Vec<_> = app
        .unsaved()
        .iter()
        .map(|work| store::keep(work, app.recovered_from(), app.viewport.lang))
        .collect();
    if !kept.is_empty() && kept.iter().all(Result::is_ok) {
        app.recovered_from().into_iter().for_each(store::forget);
    }
}
