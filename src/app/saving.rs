//! Saving, and asking before anything unsaved is given up.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{
    Action, App, Asking, Command, Effect, Entry, FileJob, Mode, Page, Scene, Study, Typed,
};
use crate::formats::Format;
use crate::lesson::Source;
use crate::text::{Explain, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Saving {
    /// Save to the file that the world came from, or else ask for a name.
    InPlace,
    As(SaveKind),
    /// Save, and go on with what was held up.
    First,
    /// Go on with what was held up, and lose the work.
    Never,
    /// Do nothing.
    Stay,
    /// Take up the work that an earlier sitting left in this file.
    Recover(PathBuf),
    ForgetKept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    Lesson,
    /// The world alone.
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SaveRequest {
    pub path: PathBuf,
    pub kind: SaveKind,
    /// Whether the person has said yes to what it replaces and what it loses.
    pub agreed: bool,
    /// What to do once it is saved.
    pub then: Option<Box<Action>>,
}

impl Action {
    fn gives_up_world(&self) -> bool {
        matches!(
            self,
            Self::Quit
                | Self::Lesson(_)
                | Self::World(_)
                | Self::NewMap
                | Self::Study(Study::Fresh)
                | Self::Ask(Asking::File)
                | Self::Edit(Command::New { .. })
                | Self::Save(Saving::Recover(_))
                | Self::OwnProblem(Typed::Run | Typed::Check | Typed::Edit)
        )
    }
}

impl App {
    /// Holds up an action that would lose work, to ask first. Returns whether it did.
    pub(super) fn asks_first(&mut self, action: &Action) -> bool {
        // A typed world is still on its sheet after another world has been opened.
        let is_lost = self.has_unsaved_edits()
            || *action == Action::Quit && self.desk.is_typed && self.access.files;
        // A second Ctrl-C means it, and the host keeps the work.
        let is_asking = matches!(&self.mode, Mode::Menu(menu) if menu.page == Page::Unsaved);
        let asks = action.gives_up_world() && is_lost && !is_asking;
        if asks {
            self.pause();
            self.desk.pending = Some(action.clone());
            self.open_menu(Page::Unsaved, None);
        }
        asks
    }

    pub(super) fn save(&mut self, saving: Saving) -> Result<(), String> {
        let pending = self.desk.pending.take();
        match (saving, pending) {
            (Saving::Stay, _) => {}
            // No file may be opened after all, so the work stays until one is.
            (Saving::Never, Some(Action::Ask(asking))) => self.ask(asking),
            (Saving::Never, pending) => {
                self.clear_desk();
                pending.into_iter().for_each(|action| self.act(action));
            }
            _ if !self.access.files => return Err(t!(self.viewport.lang, "no-files-here")),
            (Saving::InPlace, _) => self.save_in_place(None),
            (Saving::First, pending) => self.save_in_place(pending.map(Box::new)),
            (Saving::As(kind), _) => self.ask_for_name(kind, None),
            (Saving::Recover(path), _) => self.ask_host(FileJob::Recover(path)),
            (Saving::ForgetKept, _) => {
                let others = self
                    .desk
                    .kept
                    .extract_if(.., |kept| self.desk.recovered.as_ref() != Some(kept));
                self.effects.extend(others.map(Effect::Forget));
            }
        }
        Ok(())
    }

    fn save_in_place(&mut self, then: Option<Box<Action>>) {
        match self.scene.as_ref().and_then(own_file) {
            Some((path, kind)) => self.ask_host(FileJob::Save(SaveRequest {
                path: path.to_owned(),
                kind,
                agreed: false,
                then,
            })),
            None => self.ask_for_name(SaveKind::Lesson, then),
        }
    }

    fn ask_for_name(&mut self, kind: SaveKind, then: Option<Box<Action>>) {
        let Some(scene) = &self.scene else { return };
        let ending = match (kind, scene.first.lesson.problem.world.grid()) {
            (SaveKind::Lesson, _) => "toml",
            (SaveKind::Text, Some(_)) => "txt",
            (SaveKind::Text, None) => "dot",
        };
        let path = match (own_file(scene), &scene.first.lesson.source.file) {
            (Some((path, own)), _) if own == kind => path.to_owned(),
            (_, Some(file)) => file.path.with_extension(ending),
            (_, None) => Path::new(&t!(self.viewport.lang, "new-file-name")).with_extension(ending),
        };
        self.ask(Asking::Save(SaveRequest { path, kind, agreed: false, then }));
    }

    /// What a person should know before the scene is saved, whatever the file.
    pub fn saving_doubts(&self, kind: SaveKind) -> Vec<String> {
        let (Some(scene), lang) = (&self.scene, self.viewport.lang) else { return Vec::new() };
        let trouble = scene.draft.as_ref().and_then(|draft| draft.trouble.as_ref());
        let chose =
            scene.second.as_ref().is_some_and(|run| !run.lesson.choices.as_slice().is_empty());
        let doubts = [
            trouble.map(|_| t!(lang, "saved-cannot-run")),
            trouble.map(|trouble| trouble.explain(lang)),
            chose.then(|| t!(lang, "omits-rival-choices")),
        ];
        doubts.into_iter().flatten().filter(|_| kind == SaveKind::Lesson).collect()
    }

    /// Learns from the host that the scene now comes from `source`.
    pub fn saved(&mut self, request: SaveRequest, source: Arc<Source>) {
        let runs = self.scene.iter_mut().flat_map(Scene::runs_mut);
        runs.for_each(|run| run.lesson.source = source.clone());
        let desk = &mut self.desk;
        (desk.saved, desk.is_typed, desk.before) = (desk.history.revision, false, None);
        desk.history.end_stroke();
        self.forget_recovered();
        self.notice = Some(t!(self.viewport.lang, "saved", name = request.path.to_string_lossy()));
        request.then.into_iter().for_each(|action| self.act(*action));
    }

    pub(super) fn saving_entries(&self, scene: &Scene) -> Vec<Entry> {
        let (lang, mut entries) = (self.viewport.lang, Vec::new());
        if !self.access.files {
            return entries;
        }
        if let Some((path, _)) =
            own_file(scene).filter(|_| self.is_editing() || self.has_unsaved_edits())
        {
            let label = t!(lang, "do-save", name = file_name(path));
            let key = if self.is_editing() { "Ctrl-S" } else { "" };
            entries.push(Entry::new(label, Action::Save(Saving::InPlace)).with(key));
        }
        let is_grid = scene.first.lesson.problem.world.grid().is_some();
        let text = if is_grid { "do-save-map" } else { "do-save-graph" };
        entries.extend(
            [("do-save-lesson", SaveKind::Lesson), (text, SaveKind::Text)]
                .map(|(name, kind)| self.entry(name, Action::Save(Saving::As(kind)))),
        );
        entries
    }

    pub(super) fn unsaved_entries(&self) -> Vec<Entry> {
        let entry = |name, saving| self.entry(name, Action::Save(saving));
        let (stay, never) =
            (entry("unsaved-stay", Saving::Stay), entry("unsaved-never", Saving::Never));
        match self.access.files {
            true => vec![entry("unsaved-save", Saving::First), never, stay],
            false => vec![stay, never],
        }
    }
}

/// The file that the scene came from, unless that is of a kind that cannot be written.
fn own_file(scene: &Scene) -> Option<(&Path, SaveKind)> {
    let source = &scene.first.lesson.source;
    let file = source.file.as_ref()?;
    match source.format {
        _ if file.is_lesson => Some((&file.path, SaveKind::Lesson)),
        Format::Picture | Format::Ros => None,
        _ => Some((&file.path, SaveKind::Text)),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
