//! The effects that touch files.

use std::path::{Path, PathBuf};

use super::cancel::CancelToken;
use super::job_error::JobError;
use super::saving;
use crate::app::{Action, App, Asking, Colours, Effect, Export, FileJob};
use crate::export::{Figure, Table, screen_svg};
use crate::formats::{FileError, ReadOptions, Remark};
use crate::lesson::Setting;
use crate::program::CodeLanguage;
use crate::store::{self, OpenError};
use crate::text::{Explain, Narrator, t};
use crate::view::render_picture;

/// A trace saved from the menu stops here, since `all-paths` may never end.
const MOST_ROWS: u64 = 10_000;

/// Carries out the effects that are too quick to need a background thread.
pub fn perform_inline(effect: Effect) {
    match effect {
        Effect::Quit | Effect::File(_) | Effect::Class(_) => {}
        Effect::PreferCode(language) => store::prefer_code_language(language),
        Effect::Forget(path) => store::delete_recovery_file(&path),
        // If the home folder cannot be written to, only the progress is lost.
        Effect::Record(news) => {
            drop(store::own_folder().map(|folder| store::record_news(&folder, &news)))
        }
    }
}

pub fn perform(job: FileJob, app: &mut App, token: &CancelToken) {
    let outcome = match job {
        FileJob::Open(name, options) => open(app, name, &options),
        FileJob::List(folder) => return list(app, &folder),
        FileJob::Estimates(name) => estimates(app, &name),
        FileJob::Export { kind, path, replace } => export(app, kind, path, replace, token),
        FileJob::Save(request) => saving::save(app, request, token),
        FileJob::Recover(path) => saving::recover(app, path),
    };
    if let Err(error) = outcome {
        app.set_notice(Some(error.explain(app.viewport().lang)));
    }
}

/// The file that a typed name stands for. Standard input is the keyboard by now.
fn typed_path(name: &str) -> String {
    store::expand_home(if name == "-" { "./-" } else { name })
}

fn estimates(app: &mut App, name: &str) -> Result<(), JobError> {
    let Some(mut lesson) = app.scene().map(|scene| scene.active().lesson.clone()) else {
        return Ok(());
    };
    store::open_estimates(&typed_path(name), &mut lesson).map_err(JobError::Open)?;
    app.act(Action::Set(Setting::Estimates, lesson.get(Setting::Estimates)));
    if app.notice().is_none() {
        let lang = app.viewport().lang;
        let count = lesson.table().map_or(0, |table| table.entries().count());
        let read = Remark::Estimates { count, nodes: lesson.problem.world.size() };
        let own = lesson.source.remarks.iter().filter(|remark| remark.is_about_estimates());
        let remarks = std::iter::once(&read).chain(own).map(|remark| remark.explain(lang));
        app.set_notice(Some(lang.sentences(remarks)));
    }
    Ok(())
}

fn open(app: &mut App, name: String, options: &ReadOptions) -> Result<(), JobError> {
    let name = typed_path(&name);
    match store::open(&name, options) {
        Ok(lesson) => app.open_file(lesson).map_err(JobError::Rejected)?,
        Err(OpenError::Unclear(file)) => app.ask_about(*file, Vec::new()),
        Err(error) => return Err(JobError::Open(error)),
    }
    note_opened(app, &name);
    Ok(())
}

/// Puts a world among the recent files, if it is a file.
pub fn note_opened(app: &mut App, name: &str) {
    if let Some(path) = store::absolute_file(name) {
        app.note_opened(path);
    }
}

fn list(app: &mut App, folder: &str) {
    let contents = store::list_folder(&Path::new(".").join(store::expand_home(folder)));
    let recent = app.recent_files().iter().filter_map(|name| store::absolute_file(name)).collect();
    app.show_files(contents, recent);
}

fn export(
    app: &mut App,
    kind: Export,
    path: PathBuf,
    replace: bool,
    token: &CancelToken,
) -> Result<(), JobError> {
    let lang = app.viewport().lang;
    let name = store::expand_home(&path.to_string_lossy());
    let path = PathBuf::from(&name);
    if app.scene().is_some_and(|scene| store::is_source_file(&scene.first.lesson, &path)) {
        app.ask(Asking::Export(kind));
        return Err(JobError::IsSource(name));
    }
    if !replace && path.exists() {
        let agreed = FileJob::Export { kind, path, replace: true };
        app.ask(Asking::Confirm(t!(lang, "ask-replace", name = name), Effect::File(agreed)));
        return Ok(());
    }
    let (text, whole) = match kind {
        Export::Svg => (picture(app), true),
        Export::Markdown => trace(app, Table::Markdown),
        Export::Csv => trace(app, Table::Csv),
        Export::Program(language) => match program(app, language) {
            Ok(text) => (text, true),
            Err(why) => return Err(JobError::Rejected(why.into())),
        },
    };
    if token.commit() {
        store::write(&path, text.as_bytes())
            .map_err(|error| JobError::Write(FileError::new(&path, &error)))?;
    }
    let key = if whole { "saved" } else { "saved-part" };
    let run =
        app.scene().map(|scene| scene.active()).filter(|_| matches!(kind, Export::Program(_)));
    let remark = run.and_then(|run| run.narrator(lang).program_remark());
    let saved = t!(lang, key, name = name, count = MOST_ROWS);
    app.set_notice(Some(lang.sentences([saved].into_iter().chain(remark))));
    Ok(())
}

/// The drawing of the step, or else its characters. A slide gets every colour, whatever this terminal has.
fn picture(app: &mut App) -> String {
    let own = app.viewport().clone();
    let run = app.scene().map(|scene| scene.active()).filter(|_| own.view.has_picture());
    if let Some(figure) = run.and_then(|run| Figure::of_run(run, own.lang, true)) {
        return figure.svg(None);
    }
    app.viewport_mut().colours = Colours::Many;
    app.viewport_mut().ascii = false;
    let picture = app.scene().map(|scene| screen_svg(&render_picture(app, scene), false));
    *app.viewport_mut() = own;
    picture.unwrap_or_default()
}

/// The program, or why there is none.
fn program(app: &App, language: CodeLanguage) -> Result<String, String> {
    let run = app.scene().map(|scene| scene.active());
    run.map_or(Ok(String::new()), |run| run.program(language, app.viewport().lang))
}

/// The table, and whether it reaches the end of the run.
fn trace(app: &App, table: Table) -> (String, bool) {
    let (Some(scene), lang) = (app.scene(), app.viewport().lang) else { return Default::default() };
    let (lesson, mut machine) = (&scene.active().lesson, scene.active().timeline.origin().clone());
    let mut text = table.heading(lang);
    while machine.steps() < MOST_ROWS && lesson.choices.step(&mut machine).is_some() {
        text += &table.row(Narrator { lang, lesson, machine: &machine });
    }
    (text, machine.has_ended())
}
