//! Being in a class, as its presenter or as a student. The host carries the [`Lecture`] from the
//! one to the others.

mod ballot;
#[cfg(test)]
mod fit_tests;
#[cfg(test)]
mod hub_tests;
mod invitation;
mod poll;
mod presenter;
mod ration;
mod student;
mod tally;
#[cfg(test)]
pub(super) mod tests;

pub use invitation::Invitation;
pub use poll::Poll;
pub use presenter::{Attendance, Presenter};
pub use student::{Heard, Student};
pub use tally::Tally;

use super::action::{Binding, bind};
use super::{Access, Action, App, Entry, Input, Key, Scene, View, Viewport};
use crate::study::Reply;
use crate::text::Lang;
use crate::world::{Node, Room};

#[derive(Clone)]
pub enum Role {
    Presenter(Presenter),
    Student(Student),
}

/// What the presenter shows, and asks of the class.
#[derive(Clone, Default)]
pub struct Lecture {
    /// Counts the changes.
    pub edition: u64,
    /// Counts the changes to anything but the scene, which a student's own state must take in.
    pub epoch: u64,
    pub has_presenter: bool,
    /// For students who name no language.
    pub lang: Lang,
    /// How many times everyone has been called back.
    recalls: u64,
    locked: bool,
    poll: Option<Poll>,
    scene: Option<Scene>,
    sight: Sight,
}

/// The presenter's way of looking at the scene. Followers take it on whenever it changes.
#[derive(Clone, Copy, Default, PartialEq)]
struct Sight {
    view: View,
    zoom: u8,
    pan: Option<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassAction {
    Invite,
    Ask,
    EndPoll,
    WatchMistake,
    Recall,
    Lock,
    Door,
    NewCode,
    Follow,
    /// Go back to the scene that a student had before following again.
    Resume,
}

/// What is asked of the classroom's host.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Door {
        closed: bool,
    },
    NewCode,
    Vote {
        poll: u64,
        reply: Reply,
    },
    /// Hand this poll's votes to [`App::reveal`].
    Reveal {
        poll: u64,
    },
}

static PRESENTERS_KEYS: [Binding; 4] = [
    bind(&[Key::Char('a')], Action::Class(ClassAction::Ask), "do-ask-class"),
    bind(&[Key::Char('j')], Action::Class(ClassAction::Invite), "do-invite"),
    bind(&[Key::Char('r')], Action::Class(ClassAction::Recall), "do-recall"),
    bind(&[Key::Char('l')], Action::Class(ClassAction::Lock), "do-lock"),
];
static STUDENTS_KEYS: [Binding; 1] =
    [bind(&[Key::Char('f')], Action::Class(ClassAction::Follow), "do-rejoin")];

impl Access {
    /// For a presenter who is not at the server's own screen.
    pub const GUEST_PRESENTER: Self = Self { files: false, ..Self::LOCAL };
    pub const STUDENT: Self =
        Self { files: false, budget: 256 << 10, room: Room { cells: 128 * 128, nodes: 1000 } };
}

impl Lecture {
    /// Makes this the edition after `old`. Returns whether it begins an epoch.
    pub fn number_after(&mut self, old: &Self) -> bool {
        let rules =
            |of: &Self| (of.has_presenter, of.recalls, of.locked, of.sight, of.scene.is_some());
        // Until the next epoch a student's state keeps its old scene, which a large one cannot afford.
        let is_light = |of: &Self| {
            of.poll.is_none()
                && of.scene.iter().all(|scene| scene.first.lesson.problem.world.size() <= 4096)
        };
        let is_new = rules(self) != rules(old) || !is_light(self) || !is_light(old);
        (self.edition, self.epoch) = (old.edition + 1, old.epoch + u64::from(is_new));
        is_new
    }

    /// The same, with nothing that holds students to it.
    pub fn released(&self) -> Self {
        let mut lecture = Self { locked: false, ..self.clone() };
        if let Some((_, scene)) = lecture.poll.take().zip(lecture.scene.as_mut()) {
            scene.quiz = None;
        }
        lecture
    }
}

impl Sight {
    fn of(&Viewport { view, zoom, pan, .. }: &Viewport) -> Self {
        Self { view, zoom, pan }
    }

    fn apply(self, viewport: &mut Viewport) {
        (viewport.view, viewport.zoom, viewport.pan) = (self.view, self.zoom, self.pan);
    }
}

impl App {
    pub fn join_class(&mut self, role: Role) {
        self.class = Some(role);
    }

    /// The keys that this role adds to the table.
    pub(super) fn class_bindings(&self) -> &'static [Binding] {
        match self.class {
            Some(Role::Presenter(_)) => &PRESENTERS_KEYS,
            Some(Role::Student(_)) => &STUDENTS_KEYS,
            None => &[],
        }
    }

    pub(super) fn class_action_of(&self, key: Key) -> Option<Action> {
        let binding =
            self.class_bindings().iter().find(|binding| binding.keys.contains(&key.plain()));
        binding.map(|binding| binding.action.clone())
    }

    pub(super) fn class_entries(&self) -> Vec<Entry> {
        let can_ask = |binding: &&Binding| {
            (self.scene.is_some() && !self.is_editing())
                || binding.action != Action::Class(ClassAction::Ask)
        };
        let keyed = self.class_bindings().iter().filter(can_ask).map(|binding| {
            self.entry(binding.name, binding.action.clone())
                .with(binding.keys[0].label(self.viewport.lang))
        });
        let others = match &self.class {
            Some(Role::Presenter(presenter)) => presenter.menu(),
            Some(Role::Student(student)) => student.menu(),
            None => Vec::new(),
        };
        keyed
            .chain(others.into_iter().map(|(name, action)| self.entry(name, Action::Class(action))))
            .collect()
    }

    /// Handles the inputs that mean something else in a class. Returns whether this was one.
    pub(super) fn class_input(&mut self, input: &Input) -> bool {
        match self.class {
            Some(Role::Presenter(_)) => self.presenters_input(input),
            Some(Role::Student(_)) => self.followers_input(input),
            None => false,
        }
    }

    pub(super) fn act_in_class(&mut self, action: ClassAction) {
        match action {
            ClassAction::Invite => self.invite(),
            ClassAction::Ask => self.ask_class(),
            ClassAction::EndPoll => self.end_poll(),
            ClassAction::WatchMistake => self.watch_class_mistake(),
            ClassAction::Recall => self.recall(),
            ClassAction::Lock => self.toggle_lock(),
            ClassAction::Door => self.toggle_door(),
            ClassAction::NewCode => self.change_code(),
            ClassAction::Follow => self.follow(),
            ClassAction::Resume => self.resume(),
        }
    }
}
