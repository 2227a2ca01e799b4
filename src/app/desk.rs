//! A person's own work, which outlasts any one screen: its history, and whether it is safe.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use super::editor::History;
use super::{Action, App, Effect, Input, Key, Mode, Scene, Sheet};
use crate::text::{Explain, Lang, t};
use crate::world::{Limit, Room};

#[derive(Clone, Default)]
pub struct Desk {
    pub(super) history: History,
    /// The run that the editor was opened from, and the revision that it shows.
    pub(super) before: Option<(Scene, u64)>,
    /// The revision that needs no saving.
    pub(super) saved: u64,
    /// Whether the world was typed in, and is in no file.
    pub(super) is_typed: bool,
    /// What waits for an answer about unsaved work.
    pub(super) pending: Option<Action>,
    /// A hash of the sheet's text when the world was opened, which is a typed world's own text.
    text_of_world: u64,
    /// A hash of the text that needs no keeping, since it was given up or its world was saved.
    settled_text: u64,
    /// The file in which an earlier sitting left the world on screen.
    pub(super) recovered: Option<PathBuf>,
    /// The file in which one left the text on the sheet.
    pub(super) recovered_text: Option<PathBuf>,
    /// All such files, the latest first.
    pub kept: Vec<PathBuf>,
    pub sheet: Sheet,
}

impl Desk {
    /// The scenes that it keeps besides the one on screen.
    pub(super) fn scenes(&self) -> impl Iterator<Item = &Scene> {
        self.before.iter().map(|before| &before.0).chain(&self.sheet.scene)
    }

    /// The memory of its history and its text.
    pub(super) fn bytes(&self) -> usize {
        self.history.bytes() + self.sheet.text.len()
    }

    fn text_hash(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.sheet.text.hash(&mut hasher);
        hasher.finish()
    }
}

impl App {
    /// Whether the world has edits that are in no file.
    pub fn has_unsaved_edits(&self) -> bool {
        self.desk.history.revision != self.desk.saved
    }

    /// Whether the world is in no file as it stands.
    pub(super) fn has_unsaved_world(&self) -> bool {
        self.has_unsaved_edits() || self.desk.is_typed
    }

    /// Whether the sheet has text that would be lost, even if it is not on screen.
    pub(super) fn has_unsaved_text(&self) -> bool {
        !self.desk.sheet.text.trim().is_empty() && self.desk.text_hash() != self.desk.settled_text
    }

    /// Gives up the work on screen, because another world takes its place.
    pub(super) fn clear_desk(&mut self) {
        let desk = &mut self.desk;
        (desk.history, desk.before, desk.saved, desk.is_typed) = Default::default();
        desk.text_of_world = desk.text_hash();
        self.forget_recovered();
    }

    pub(super) fn forget_recovered(&mut self) {
        let file = self.desk.recovered.take();
        self.forget_kept(file);
    }

    /// Notes that the text on the sheet needs no keeping, until it changes.
    pub(super) fn settle_text(&mut self) {
        self.desk.settled_text = self.desk.text_hash();
        let file = self.desk.recovered_text.take();
        self.forget_kept(file);
    }

    /// Lets the text share the fate of the world on screen, if that was typed as this very text.
    pub(super) fn settle_text_of_world(&mut self) {
        if self.desk.is_typed && self.desk.text_of_world == self.desk.text_hash() {
            self.settle_text();
        }
    }

    /// Has the host delete these files of kept work.
    pub(super) fn forget_kept(&mut self, files: impl IntoIterator<Item = PathBuf>) {
        for file in files {
            self.desk.kept.retain(|kept| *kept != file);
            self.effects.push(Effect::Forget(file));
        }
    }

    /// Takes an input that is meant for the editor or for typing, and hands back any other.
    pub(super) fn desk_input(&mut self, input: Input) -> Option<Input> {
        match (&input, &self.mode) {
            (Input::Key(Key::Ctrl('c')), _) => return Some(input),
            (_, Mode::Typing) => self.sheet_input(input),
            (Input::Wheel(_), _) => return Some(input),
            (_, Mode::Watch) if self.is_editing() => self.editor_input(input),
            _ => return Some(input),
        }
        None
    }
}

/// A limit in words, which may be a lower one than usual.
pub(super) fn explain_limit(limit: Limit, room: Room, lang: Lang) -> String {
    match limit {
        _ if room.most(limit) == limit.most() => limit.explain(lang),
        Limit::Nodes | Limit::Edges => {
            t!(lang, "room-graph", nodes = room.nodes, edges = room.most(Limit::Edges))
        }
        _ => t!(lang, "room-grid", cells = room.cells, side = room.cells.isqrt()),
    }
}
