//! Saving, and asking before anything unsaved is given up.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{
    Action, App, Asking, Command, Effect, Entry, FileJob, Mode, Page, Scene, Study, Typed, Unsaved,
};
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
    /// Quit, and leave the typed text for the host to keep.
    KeepText,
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
    /// Whatever the name says, and a lesson if it says nothing.
    ByName,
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
        if let Self::Save(Saving::Recover(path)) = self {
            return !Unsaved::is_text_file(path);
        }
        matches!(
            self,
            Self::Quit
                | Self::Lesson(_)
                | Self::World(_)
                | Self::NewMap
                | Self::Study(Study::Fresh)
                | Self::Ask(Asking::File)
                | Self::Edit(Command::New { .. })
                | Self::OwnProblem(Typed::Run | Typed::Check | Typed::Edit)
        )
    }
}

impl App {
    /// Holds up an action that would lose work, to ask first. Returns whether it did.
    pub(super) fn asks_first(&mut self, action: &Action) -> bool {
        // A typed world is still on its sheet after another world has been opened.
        let loses_sheet = *action == Action::Quit && self.access.files;
        let is_lost = self.has_unsaved_edits()
            || loses_sheet && (self.desk.is_typed || self.has_unsaved_text());
        // A second Ctrl-C means it, and the host keeps the work.
        let is_asking = matches!(&self.mode, Mode::Menu(menu) if menu.page == Page::Unsaved);
        let asks = action.gives_up_world() && is_lost && !is_asking;
        if asks {
            self.pause();
            self.desk.pending = Some(action.clone());
            self.open_question(Page::Unsaved);
        }
        asks
    }

    /// Opens a page that `Esc` can leave even when there is no scene to go back to.
    pub(super) fn open_question(&mut self, page: Page) {
        self.open_menu(page, self.scene.is_none().then_some((Page::Course, 0)));
    }

    pub(super) fn save(&mut self, saving: Saving) -> Result<(), String> {
        let pending = self.desk.pending.take();
        match (saving, pending) {
            (Saving::Stay, _) => {}
            // No file may be opened after all, so the work stays until one is.
            (Saving::Never, Some(Action::Ask(asking))) => self.ask(asking),
            (Saving::Never, pending) => {
                // The text is asked about after the world, unless the two are the same.
                match pending {
                    Some(Action::Quit) if self.has_unsaved_world() => self.settle_text_of_world(),
                    Some(Action::Quit) => self.settle_text(),
                    _ => {}
                }
                self.clear_desk();
                pending.into_iter().for_each(|action| self.act(action));
            }
            _ if !self.access.files => return Err(t!(self.viewport.lang, "no-files-here")),
            (Saving::InPlace, _) => self.save_in_place(None),
            (Saving::First, pending) => self.save_in_place(pending.map(Box::new)),
            (Saving::As(kind), _) => self.ask_for_name(kind, None),
            (Saving::Recover(path), _) => self.ask_host(FileJob::Recover(path)),
            (Saving::KeepText, _) if self.ask_before_ending_class() => {}
            (Saving::KeepText, _) => self.effects.push(Effect::Quit),
            (Saving::ForgetKept, _) => {
                let others: Vec<_> = self.other_kept().cloned().collect();
                self.forget_kept(others);
            }
        }
        Ok(())
    }

    fn save_in_place(&mut self, then: Option<Box<Action>>) {
        let kind = SaveKind::ByName;
        match self.scene.as_ref().and_then(own_file).map(Path::to_owned) {
            Some(path) => {
                self.ask_host(FileJob::Save(SaveRequest { path, kind, agreed: false, then }))
            }
            None => self.ask_for_name(kind, then),
        }
    }

    fn ask_for_name(&mut self, kind: SaveKind, then: Option<Box<Action>>) {
        let Some(scene) = &self.scene else { return };
        let ending = match (kind, scene.first.lesson.problem.world.grid()) {
            (SaveKind::Lesson | SaveKind::ByName, _) => "toml",
            (SaveKind::Text, Some(_)) => "txt",
            (SaveKind::Text, None) => "dot",
        };
        let new_name = t!(self.viewport.lang, "new-file-name");
        let path = own_file(scene).unwrap_or(Path::new(&new_name)).with_extension(ending);
        self.ask(Asking::Save(SaveRequest { path, kind, agreed: false, then }));
    }

    /// What a person should know before the scene is saved as a lesson, whatever the file.
    pub fn lesson_doubts(&self) -> Vec<String> {
        let (Some(scene), lang) = (&self.scene, self.viewport.lang) else { return Vec::new() };
        let trouble = scene.draft.as_ref().and_then(|draft| draft.trouble.as_ref());
        let chose =
            scene.second.as_ref().is_some_and(|run| !run.lesson.choices.as_slice().is_empty());
        let doubts = [
            trouble.map(|_| t!(lang, "saved-cannot-run")),
            trouble.map(|trouble| trouble.explain(lang)),
            chose.then(|| t!(lang, "omits-rival-choices")),
        ];
        doubts.into_iter().flatten().collect()
    }

    /// Learns from the host that the scene now comes from `source`.
    pub fn saved(&mut self, request: SaveRequest, source: Arc<Source>) {
        let runs = self.scene.iter_mut().flat_map(Scene::runs_mut);
        runs.for_each(|run| run.lesson.source = source.clone());
        self.settle_text_of_world();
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
        if let Some(path) =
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
            true if !self.has_unsaved_world() => vec![
                entry("unsaved-keep-text", Saving::KeepText),
                never,
                self.entry("unsaved-stay", Action::OwnProblem(Typed::Open)),
            ],
            true => vec![entry("unsaved-save", Saving::First), never, stay],
            false => vec![stay, never],
        }
    }
}

/// The file that the scene came from.
fn own_file(scene: &Scene) -> Option<&Path> {
    Some(&scene.first.lesson.source.file.as_ref()?.path)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
