//! A person's own work, which outlasts any one screen: its history, and whether it is safe.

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
    /// The file in which an earlier sitting left the work on screen.
    pub(super) recovered: Option<PathBuf>,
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
}

impl App {
    /// Whether the world has edits that are in no file.
    pub fn has_unsaved_edits(&self) -> bool {
        self.desk.history.revision != self.desk.saved
    }

    /// Gives up the work on screen, because another world takes its place.
    pub(super) fn clear_desk(&mut self) {
        let desk = &mut self.desk;
        (desk.history, desk.before, desk.saved, desk.is_typed) = Default::default();
        self.forget_recovered();
    }

    pub(super) fn forget_recovered(&mut self) {
        if let Some(path) = self.desk.recovered.take() {
            self.desk.kept.retain(|kept| *kept != path);
            self.effects.push(Effect::Forget(path));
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
