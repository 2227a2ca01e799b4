//! The program's state, and what each key does to it.
//!
//! The app touches no terminal, socket, clock or file. A host feeds it [`Input`], calls
//! [`App::work`] and [`App::tick`] when it asks for them, and carries out its [`Effect`]s.

mod action;
mod card;
mod class;
mod command_line;
#[cfg(test)]
mod course_tests;
mod cursor;
mod desk;
#[cfg(test)]
mod driver;
mod editor;
mod effect;
mod entries;
mod goal;
mod grid_window;
mod guide;
mod input;
mod kept;
mod menu;
#[cfg(test)]
mod monkey;
mod own_problem;
mod panes;
mod prompt;
mod quiz;
mod rereading;
mod saving;
mod scene;
mod settings;
#[cfg(test)]
mod tests;
mod travel;
mod unclear_file;
#[cfg(test)]
mod unclear_file_tests;
mod update;
mod viewport;

use std::time::Duration;

pub use action::{Action, BINDINGS};
pub use card::Card;
pub use class::{
    Attendance, ClassAction, Heard, Invitation, Lecture, Poll, Presenter, Request, Role, Student,
    Tally,
};
pub use cursor::Inspection;
pub use desk::Desk;
pub use editor::{Command, Draft, Hand, Query, blank_world, palette};
pub use effect::{Effect, Export, FileJob};
pub use grid_window::{Extent, GridWindow, Scale};
pub use guide::{Aside, Course};
pub use input::{Input, Key};
pub use kept::Unsaved;
pub use menu::{Entry, Menu, Page};
pub use own_problem::{Sheet, SheetPanes, Typed};
pub use panes::{Panes, RunPanes};
pub use prompt::{Asking, Prompt};
pub use quiz::{Quiz, Score, Stage, Study};
pub use saving::{SaveKind, SaveRequest, Saving};
pub use scene::{Run, Scene};
pub use settings::reading_notice;
pub use travel::Play;
pub use unclear_file::{FileQuestion, UnclearFile};
pub use viewport::{Colours, View, Viewport};

use crate::study::progress::Progress;
use crate::timeline::Timeline;
use crate::world::Room;

#[derive(Clone)]
pub struct App {
    /// What is being shown. There is none until a lesson is picked.
    pub scene: Option<Scene>,
    pub viewport: Viewport,
    pub mode: Mode,
    pub access: Access,
    pub play: Play,
    /// What the cursor has found out about its node.
    pub inspection: Option<Inspection>,
    /// What is to be done once the cursor has picked a goal.
    pub after_goal: Option<Action>,
    /// A message that stays until the next key.
    pub notice: Option<String>,
    /// How long the host has been at something that cannot be done in slices.
    pub waited: Option<Duration>,
    pub progress: Progress,
    pub class: Option<Role>,
    /// Fresh problems count up from this.
    pub seed: u64,
    pub desk: Desk,
    effects: Vec<Effect>,
}

/// What the keys go to.
#[derive(Clone)]
pub enum Mode {
    Watch,
    Menu(Menu),
    Prompt(Prompt),
    Card(Card),
    /// The sheet of "My own problem".
    Typing,
    /// A question about how to read a file.
    Unclear(Box<FileQuestion>),
}

/// What the host allows.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    /// Whether the host carries out effects that touch files.
    pub files: bool,
    /// The memory for the checkpoints of a scene.
    pub budget: usize,
    /// The largest world that can be typed or drawn.
    pub room: Room,
}

impl Access {
    /// For someone at their own machine.
    pub const LOCAL: Self = Self { files: true, budget: Timeline::BUDGET, room: Room::USUAL };
}

impl App {
    /// An app that shows the menu of lessons.
    pub fn new(viewport: Viewport, access: Access, progress: Progress) -> Self {
        Self {
            scene: None,
            viewport,
            mode: Mode::Menu(Menu::of_course(&progress)),
            access,
            play: Play::default(),
            inspection: None,
            after_goal: None,
            notice: None,
            waited: None,
            progress,
            class: None,
            seed: 0,
            desk: Desk::default(),
            effects: Vec::new(),
        }
    }

    /// The effects that have been asked for since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn ask_host(&mut self, job: FileJob) {
        self.effects.push(Effect::File(job));
    }

    /// Leaves any menu or prompt. With no scene, the menu of lessons is all there is.
    fn rest(&mut self) {
        self.mode = if self.scene.is_some() {
            Mode::Watch
        } else {
            Mode::Menu(Menu::of_course(&self.progress))
        };
    }
}
