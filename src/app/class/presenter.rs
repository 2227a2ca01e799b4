//! What the presenter can do to the class.

use super::{ClassAction, Invitation, Lecture, Poll, Request, Role, Sight};
use crate::app::{App, Asking, Effect, Input, Key, Mode, Prompt};
use crate::text::t;

#[derive(Clone)]
pub struct Presenter {
    pub invitation: Invitation,
    pub attendance: Attendance,
    /// Whether the join line fills the screen.
    pub inviting: bool,
    /// Which of the invitation's addresses is shown.
    pub address: usize,
    pub locked: bool,
    pub(super) recalls: u64,
    pub(super) poll: Option<Poll>,
    /// Whether quitting stops the server.
    is_host: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attendance {
    pub following: usize,
    pub exploring: usize,
    /// The votes on the open question.
    pub answered: usize,
}

impl Attendance {
    pub fn present(self) -> usize {
        self.following + self.exploring
    }
}

impl Role {
    pub fn presenter(invitation: Invitation, is_host: bool) -> Self {
        Self::Presenter(Presenter {
            invitation,
            attendance: Attendance::default(),
            inviting: false,
            address: 0,
            locked: false,
            recalls: 0,
            poll: None,
            is_host,
        })
    }
}

impl Presenter {
    pub(super) fn menu(&self) -> Vec<(&'static str, ClassAction)> {
        let door = if self.invitation.closed { "do-open-door" } else { "do-close-door" };
        vec![(door, ClassAction::Door), ("do-new-code", ClassAction::NewCode)]
    }
}

impl App {
    pub fn presenter(&self) -> Option<&Presenter> {
        if let Some(Role::Presenter(presenter)) = &self.class { Some(presenter) } else { None }
    }

    pub(super) fn presenter_mut(&mut self) -> Option<&mut Presenter> {
        if let Some(Role::Presenter(presenter)) = &mut self.class { Some(presenter) } else { None }
    }

    /// What the class is to see.
    pub fn lecture(&self) -> Lecture {
        let mut scene = self.scene.clone();
        // Followers do no work, so a journey reaches them as the moments along it.
        scene.iter_mut().flat_map(|scene| scene.runs_mut()).for_each(|run| run.timeline.stop());
        let (lang, sight) = (self.viewport.lang, Sight::of(&self.viewport));
        let lecture =
            Lecture { lang, scene, sight, poll: self.poll().cloned(), ..Lecture::default() };
        match self.presenter() {
            Some(&Presenter { locked, recalls, .. }) => Lecture { locked, recalls, ..lecture },
            None => lecture,
        }
    }

    /// Goes on from where the class is.
    pub fn take_over(&mut self, lecture: &Lecture) {
        let Some(presenter) = self.presenter_mut() else { return };
        (presenter.locked, presenter.recalls) = (lecture.locked, lecture.recalls);
        presenter.poll = lecture.poll.clone();
        self.scene = lecture.scene.clone();
        lecture.sight.apply(&mut self.viewport);
        self.inspect();
        self.rest();
    }

    pub fn hear_of_class(&mut self, invitation: Invitation, attendance: Attendance) {
        if let Some(presenter) = self.presenter_mut() {
            (presenter.invitation, presenter.attendance) = (invitation, attendance);
        }
    }

    pub(super) fn presenters_input(&mut self, input: &Input) -> bool {
        let Some(Role::Presenter(presenter)) = &mut self.class else { return false };
        match *input {
            Input::Resize(..) => return false,
            _ if !presenter.inviting
                && (presenter.poll.is_none() || !matches!(self.mode, Mode::Watch)) =>
            {
                return false;
            }
            Input::Key(key) if !presenter.inviting => self.presenters_poll_key(key),
            Input::Key(Key::Tab) => {
                presenter.address =
                    (presenter.address + 1) % presenter.invitation.addresses.len().max(1);
            }
            Input::Key(key) => {
                presenter.inviting = false;
                if matches!(key.plain(), Key::Char('q') | Key::Ctrl('c')) {
                    self.quit();
                }
            }
            _ => {}
        }
        true
    }

    /// Asks whether to end the class, if quitting would. Returns whether it asked.
    pub(in crate::app) fn ask_before_ending_class(&mut self) -> bool {
        let is_asking = matches!(
            &self.mode,
            Mode::Prompt(Prompt { asking: Asking::Confirm(_, effect), .. }) if *effect == Effect::Quit
        );
        let host = self.presenter().filter(|presenter| presenter.is_host && !is_asking);
        let count = host.map_or(0, |host| host.attendance.present());
        if count > 0 {
            let question = t!(self.viewport.lang, "ask-end-class", count = count);
            self.ask(Asking::Confirm(question, Effect::Quit));
        }
        count > 0
    }

    pub(super) fn invite(&mut self) {
        self.pause();
        self.presenter_mut().into_iter().for_each(|presenter| presenter.inviting = true);
    }

    pub(super) fn recall(&mut self) {
        self.presenter_mut().into_iter().for_each(|presenter| presenter.recalls += 1);
    }

    pub(super) fn toggle_lock(&mut self) {
        if let Some(presenter) = self.presenter_mut() {
            presenter.locked ^= true;
            presenter.recalls += u64::from(presenter.locked);
        }
    }

    pub(super) fn toggle_door(&mut self) {
        let closed = self.presenter().is_some_and(|presenter| !presenter.invitation.closed);
        self.effects.push(Effect::Class(Request::Door { closed }));
    }

    pub(super) fn change_code(&mut self) {
        self.effects.push(Effect::Class(Request::NewCode));
        self.notice = Some(t!(self.viewport.lang, "class-code-changed"));
    }
}
