//! Unsaved work, which the host keeps when the program is cut short and offers the next time.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Action, App, Entry, Page, Saving};
use crate::lesson::Lesson;
use crate::text::t;

/// Work that would be lost if the program ended now.
pub enum Unsaved<'a> {
    World(Box<Lesson>),
    Text(&'a str),
}

impl Unsaved<'_> {
    /// Whether a file of kept work holds typed text.
    pub fn is_text_file(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending == "txt")
    }
}

impl App {
    /// What the host should keep for next time, if it ends now.
    pub fn unsaved(&self) -> Vec<Unsaved<'_>> {
        let scene = self.scene.as_ref().filter(|_| self.has_unsaved_world());
        let text = self.has_unsaved_text().then_some(self.desk.sheet.text.as_str());
        let world = scene.map(|scene| Unsaved::World(Box::new(scene.as_lesson())));
        world.into_iter().chain(text.map(Unsaved::Text)).collect()
    }

    /// The file that some work was recovered from. It goes once that work is safe.
    pub fn recovered_from(&self, work: &Unsaved) -> Option<&Path> {
        match work {
            Unsaved::World(_) => self.desk.recovered.as_deref(),
            Unsaved::Text(_) => self.desk.recovered_text.as_deref(),
        }
    }

    /// Takes up what the host has read from a file of kept work.
    pub fn recover(&mut self, path: PathBuf, work: Unsaved) -> Result<(), String> {
        match work {
            Unsaved::World(lesson) => {
                self.edit(*lesson)?;
                self.desk.saved = u64::MAX;
                self.desk.recovered = Some(path);
            }
            Unsaved::Text(_) if self.has_unsaved_text() => {
                return Err(t!(self.viewport.lang, "kept-sheet-in-use"));
            }
            Unsaved::Text(text) => {
                self.type_afresh(text);
                // Text that is too long for the sheet must stay in its file.
                self.desk.recovered_text = self.has_unsaved_text().then_some(path);
            }
        }
        Ok(())
    }

    /// Offers the work that earlier sittings left. A run that was asked for is not covered up.
    pub fn offer_kept(&mut self, kept: Vec<PathBuf>, insists: bool) {
        self.desk.kept = kept;
        match self.desk.kept.is_empty() {
            true => {}
            false if insists => self.open_question(Page::Kept),
            false => {
                let lang = self.viewport.lang;
                let notices = self.notice.take().into_iter().chain([t!(lang, "kept-notice")]);
                self.notice = Some(lang.sentences(notices));
            }
        }
    }

    pub(super) fn kept_entries(&self) -> Vec<Entry> {
        let mut counts = HashMap::<String, usize>::new();
        let recover = |path: &PathBuf| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let name = match counts.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1)
            {
                1 => stem,
                count => format!("{stem} ({count})"),
            };
            let label = t!(self.viewport.lang, "kept-recover", name = name);
            Entry::new(label, Action::Save(Saving::Recover(path.clone())))
        };
        let others = [("kept-later", Saving::Stay), ("kept-forget", Saving::ForgetKept)];
        let others = others.map(|(name, saving)| self.entry(name, Action::Save(saving)));
        self.other_kept().map(recover).chain(others).collect()
    }

    pub(super) fn other_kept(&self) -> impl Iterator<Item = &PathBuf> {
        let in_use = [self.desk.recovered.as_ref(), self.desk.recovered_text.as_ref()];
        self.desk.kept.iter().filter(move |&kept| !in_use.contains(&Some(kept)))
    }
}
