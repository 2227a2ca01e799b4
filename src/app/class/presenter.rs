//! What the presenter can do to the class.

use super::{Invitation, Lecture, Request, Role};
use crate::app::action::ActionResult;
use crate::app::viewport::Camera;
use crate::app::{Activity, App, Asking, Effect, Overlay, Prompt, Vote};
use crate::study::Reply;
use crate::text::t;

#[derive(Clone)]
pub struct Presenter {
    pub invitation: Invitation,
    pub attendance: Attendance,
    /// Which of the invitation's addresses is shown.
    pub address: usize,
    pub locked: bool,
    pub(super) recalls: u64,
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
            address: 0,
            locked: false,
            recalls: 0,
            is_host,
        })
    }
}

impl App {
    /// What the class is to see.
    pub fn lecture(&self) -> Lecture {
        let presenter = self.session.presenter();
        Lecture {
            lang: self.session.lang(),
            // Followers do no work, so they get the step that a seek has reached so far.
            activity: self.activity.snapshot(),
            camera: Camera::of(&self.session.viewport),
            locked: presenter.is_some_and(|presenter| presenter.locked),
            recalls: presenter.map_or(0, |presenter| presenter.recalls),
            ..Lecture::default()
        }
    }

    /// Goes on from where the class is.
    pub fn take_over(&mut self, lecture: &Lecture) {
        let Some(presenter) = self.session.presenter_mut() else { return };
        presenter.locked = lecture.locked;
        presenter.recalls = lecture.recalls;
        self.activity = lecture.activity.clone();
        if let Activity::Watch(watch) = &mut self.activity {
            watch.inspect();
        }
        lecture.camera.apply(&mut self.session.viewport);
        self.close_overlay();
    }

    pub fn set_class_status(&mut self, invitation: Invitation, attendance: Attendance) {
        if let Some(presenter) = self.session.presenter_mut() {
            presenter.invitation = invitation;
            presenter.attendance = attendance;
        }
    }

    /// What to ask first, if quitting would end the class and that is not being asked already.
    pub(in crate::app) fn question_before_ending_class(&self) -> Option<String> {
        let is_asking = matches!(
            &self.overlay,
            Some(Overlay::Prompt(Prompt { asking: Asking::Confirm(_, Effect::Quit), .. }))
        );
        let host = self.session.presenter().filter(|presenter| presenter.is_host && !is_asking)?;
        let count = host.attendance.present();
        (count > 0).then(|| t!(self.session.lang(), "ask-end-class", count = count))
    }

    /// Asks, reveals, or asks the next question.
    pub(super) fn ask_class(&mut self) -> ActionResult<()> {
        if let Some(vote) = self.activity.vote().filter(|vote| vote.is_open()) {
            self.session.effects.push(Effect::Class(Request::Reveal { poll: vote.number }));
            return Ok(());
        }
        if let Activity::Watch(watch) = &mut self.activity
            && watch.shows_mistake()
        {
            let back = watch.leave_mistake(&mut self.session);
            self.go_on_with(Ok(back));
        }
        if let Some(vote) = self.activity.vote() {
            self.activity = vote.end(&mut self.session.viewport).into();
        }
        let scene = self.activity.scene_to_ask_about();
        let Some((scene, presenter)) = scene.zip(self.session.presenter()) else { return Ok(()) };
        let number = presenter.recalls + 1;
        self.activity =
            Activity::Vote(Box::new(Vote::open(number, scene.clone(), &mut self.session)?));
        self.act_in_class(super::ClassAction::Recall)
    }

    /// Closes the question with the votes that the host has collected.
    pub fn reveal(&mut self, replies: Vec<Reply>) {
        if let Activity::Vote(vote) = &mut self.activity {
            vote.reveal(replies, &mut self.session.viewport);
        }
    }
}
