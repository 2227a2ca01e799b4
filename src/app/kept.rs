//! Unsaved work, which the host keeps when the program is cut short and offers the next time.

use std::path::{Path, PathBuf};

use super::{Action, App, Entry, Mode, Page, Saving};
use crate::lesson::Lesson;
use crate::text::t;

/// Work that would be lost if the program ended now.
pub enum Unsaved<'a> {
    World(Box<Lesson>),
    Text(&'a str),
}

impl App {
    /// What the host should keep for next time, if it ends now.
    pub fn unsaved(&self) -> Vec<Unsaved<'_>> {
        let scene = self.scene.as_ref().filter(|_| self.has_unsaved_edits() || self.desk.is_typed);
        let text = Some(self.desk.sheet.text.as_str())
            .filter(|text| matches!(self.mode, Mode::Typing) && !text.trim().is_empty());
        let world = scene.map(|scene| Unsaved::World(Box::new(scene.as_lesson())));
        world.into_iter().chain(text.map(Unsaved::Text)).collect()
    }

    /// The file that the work on screen was recovered from. It goes once that work is safe.
    pub fn recovered_from(&self) -> Option<&Path> {
        self.desk.recovered.as_deref()
    }

    /// Takes up what the host has read from a file of kept work.
    pub fn recover(&mut self, path: PathBuf, work: Unsaved) -> Result<(), String> {
        self.desk.recovered.take_if(|recovered| *recovered == path);
        match work {
            Unsaved::World(lesson) => {
                self.edit(*lesson)?;
                self.desk.saved = u64::MAX;
            }
            Unsaved::Text(text) => self.type_afresh(text),
        }
        self.desk.recovered = Some(path);
        Ok(())
    }

    /// Offers the work that earlier sittings left. A run that was asked for is not covered up.
    pub fn offer_kept(&mut self, kept: Vec<PathBuf>, insists: bool) {
        self.desk.kept = kept;
        match self.desk.kept.is_empty() {
            true => {}
            false if insists => {
                self.open_menu(Page::Kept, self.scene.is_none().then_some((Page::Course, 0)))
            }
            false => {
                let lang = self.viewport.lang;
                let notices = self.notice.take().into_iter().chain([t!(lang, "kept-notice")]);
                self.notice = Some(lang.sentences(notices));
            }
        }
    }

    pub(super) fn kept_entries(&self) -> Vec<Entry> {
        let recover = |path: &PathBuf| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let label = t!(self.viewport.lang, "kept-recover", name = name);
            Entry::new(label, Action::Save(Saving::Recover(path.clone())))
        };
        let others = [("kept-later", Saving::Stay), ("kept-forget", Saving::ForgetKept)];
        let others = others.map(|(name, saving)| self.entry(name, Action::Save(saving)));
        self.other_kept().map(recover).chain(others).collect()
    }

    pub(super) fn other_kept(&self) -> impl Iterator<Item = &PathBuf> {
        self.desk.kept.iter().filter(|&kept| self.desk.recovered.as_ref() != Some(kept))
    }
}
