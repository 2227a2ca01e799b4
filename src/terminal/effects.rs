//! The effects that touch files.

use std::path::Path;

use super::saving;
use crate::app::{App, Asking, Colours, Effect, Export};
use crate::export::{Table, svg};
use crate::store;
use crate::text::{Narrator, t};
use crate::view::render_picture;

/// A trace saved from the menu stops here, since `all-paths` may never end.
const MOST_ROWS: u64 = 10_000;

pub fn perform(app: &mut App, effect: Effect) {
    let lang = app.viewport.lang;
    match effect {
        Effect::Quit | Effect::Open(..) | Effect::Class(_) => {}
        Effect::Export { kind, path, replace } => {
            let path = Path::new(&store::expand_home(&path.to_string_lossy())).to_owned();
            if !replace && path.exists() {
                let question = t!(lang, "ask-replace", name = path.to_string_lossy());
                return app.ask(Asking::Confirm(
                    question,
                    Box::new(Effect::Export { kind, path, replace: true }),
                ));
            }
            let (text, whole) = match kind {
                Export::Svg => (picture(app), true),
                Export::Markdown => trace(app, Table::Markdown),
                Export::Csv => trace(app, Table::Csv),
            };
            app.notice = Some(match store::write(&path, text.as_bytes()) {
                Ok(()) => t!(
                    lang,
                    if whole { "saved" } else { "saved-part" },
                    name = path.to_string_lossy(),
                    count = MOST_ROWS
                ),
                Err(error) => store::explain(&path, &error, lang),
            });
        }
        Effect::Save(request) => {
            saving::save(app, request).unwrap_or_else(|message| app.notice = Some(message))
        }
        Effect::Recover(path) => {
            saving::recover(app, path).unwrap_or_else(|message| app.notice = Some(message))
        }
        Effect::Forget(path) => store::forget(&path),
        // A home that cannot be written to costs the student their progress, and nothing else.
        Effect::Record(visit) => {
            drop(store::own_folder().map(|folder| store::record_visit(&folder, &visit)))
        }
    }
}

/// A slide gets every colour, whatever this terminal has.
fn picture(app: &mut App) -> String {
    let own = app.viewport.clone();
    (app.viewport.colours, app.viewport.ascii) = (Colours::Many, false);
    let picture = app.scene.as_ref().map(|scene| svg(&render_picture(app, scene), false));
    app.viewport = own;
    picture.unwrap_or_default()
}

/// The table, and whether it reaches the end of the run.
fn trace(app: &App, table: Table) -> (String, bool) {
    let (Some(scene), lang) = (&app.scene, app.viewport.lang) else { return Default::default() };
    let (lesson, mut machine) = (&scene.active().lesson, scene.active().timeline.origin().clone());
    let mut text = table.heading(lang);
    while machine.steps() < MOST_ROWS && lesson.choices.step(&mut machine).is_some() {
        text += &table.row(Narrator { lang, lesson, machine: &machine });
    }
    (text, machine.has_ended())
}
