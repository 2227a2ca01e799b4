//! The effects that save work, and keeping what is unsaved when the program is cut short.

use std::io::{self, Write};
use std::path::PathBuf;

use super::waiting::Fate;
use crate::app::{App, Asking, Effect, FileJob, SaveRequest};
use crate::store::{self, KeptIn, Plan, Refusal, WorkFile};
use crate::text::{ascii_text, t};
use crate::world::printable;

pub fn save(app: &mut App, request: SaveRequest, fate: &Fate) -> Result<(), String> {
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
    } else if fate.commit() {
        app.saved(request, plan.carry_out(lang)?);
    }
    Ok(())
}

pub fn recover(app: &mut App, path: PathBuf) -> Result<(), String> {
    store::recover(&path, app.viewport.lang, |work| app.recover(path.clone(), work))
}

/// Keeps what is unsaved, once the screen has been given back. Work that cannot be kept is printed,
/// and the error says so.
pub fn keep_unsaved(app: &App) -> Result<(), String> {
    let lang = app.viewport.lang;
    let mut outcome = Ok(());
    for work in app.unsaved() {
        let old_file = app.recovered_from(&work);
        let file = WorkFile::new(&work, old_file, lang);
        match file.keep(lang) {
            Ok(KeptIn::OwnFolder) => {}
            Ok(KeptIn::Temporary(path)) => {
                let message = t!(lang, "kept-elsewhere", name = path.to_string_lossy());
                print(&if app.viewport.ascii { ascii_text(&message) } else { message });
            }
            Err(cause) => {
                print(&format!("# {}\n{}\n", file.name, file.text));
                outcome = Err(lang.sentences([t!(lang, "kept-nowhere"), cause]));
                continue;
            }
        }
        // Work that was itself recovered leaves its old file only once it is in a new one.
        if let Some(old_file) = old_file {
            store::forget(old_file);
        }
    }
    outcome
}

/// Errors are ignored, since the terminal may be gone.
fn print(text: &str) {
    let mut out = io::stdout().lock();
    for line in text.lines() {
        let fields: Vec<_> = line.split('\t').map(printable).collect();
        let _ = writeln!(out, "{}", fields.join("\t"));
    }
}
