//! Being in a class, as its presenter or as a student. The host carries the [`Lecture`] from the
//! one to the others.

#[cfg(test)]
mod fit_tests;
mod follow;
#[cfg(test)]
mod hub_tests;
mod invitation;
mod keys;
mod lecture;
mod memory;
mod presenter;
mod student;
#[cfg(test)]
pub(super) mod tests;

pub use follow::Follow;
pub use invitation::Invitation;
pub use lecture::{Edition, Lecture};
pub use presenter::{Attendance, Presenter};
pub use student::Student;

use super::action::ActionResult;
use super::{Activity, App, Effect, Overlay};
use crate::study::Reply;

#[derive(Clone)]
pub enum Role {
    Presenter(Presenter),
    Student(Student),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassAction {
    Invite,
    Ask,
    Recall,
    Lock,
    /// Stop or start letting newcomers in.
    Admission,
    NewCode,
    Follow,
    /// Go back to the scene that a student had before following again.
    Resume,
}

/// What is asked of the classroom's host.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Admission {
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

impl App {
    pub fn join_class(&mut self, role: Role) {
        if let Role::Student(_) = role {
            self.activity = Activity::Follow(Box::new(Follow::new(self.activity.snapshot())));
        }
        self.session.role = Some(role);
    }

    pub(super) fn act_in_class(&mut self, action: ClassAction) -> ActionResult<()> {
        match (action, self.session.presenter_mut()) {
            (ClassAction::Follow, _) => self.follow(),
            (ClassAction::Resume, _) => self.resume(),
            (_, None) => {}
            (ClassAction::Ask, Some(_)) => self.ask_class()?,
            (ClassAction::Invite, Some(_)) => {
                self.activity.pause();
                self.overlay = Some(Overlay::Invitation);
            }
            (ClassAction::Recall, Some(presenter)) => presenter.recalls += 1,
            (ClassAction::Lock, Some(presenter)) => {
                presenter.locked ^= true;
                presenter.recalls += u64::from(presenter.locked);
            }
            (ClassAction::Admission, Some(presenter)) => {
                let closed = !presenter.invitation.closed;
                self.session.effects.push(Effect::Class(Request::Admission { closed }));
            }
            (ClassAction::NewCode, Some(_)) => {
                self.session.effects.push(Effect::Class(Request::NewCode));
                self.session.notify("class-code-changed");
            }
        }
        Ok(())
    }
}
