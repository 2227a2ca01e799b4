//! A student follows the lecture by holding a copy of it, and explores by keeping that copy.

use super::{ClassAction, Edition, Follow, Hand, Lecture, Role};
use crate::app::action::ActionResult;
use crate::app::viewport::Camera;
use crate::app::{Access, Action, Activity, App, Asking, Study, Viewport, Vote};
use crate::text::t;

#[derive(Clone, Default)]
pub struct Student {
    pub locked: bool,
    pub has_presenter: bool,
    /// How many times the class has been called back.
    pub recalls: u64,
    pub(super) hand: Hand,
    pub(super) lacks_memory: bool,
    /// Their own work, while they follow.
    pub(super) put_aside: Option<Activity>,
}

impl Role {
    pub fn student() -> Self {
        Self::Student(Student::default())
    }
}

impl Action {
    /// Whether it changes only how one viewer sees the scene.
    fn only_looks(&self) -> bool {
        matches!(
            self,
            Self::NextView
                | Self::View(_)
                | Self::ShowProgram(_)
                | Self::ResetView
                | Self::Zoom(_)
                | Self::HoldPicture
                | Self::Language(_)
                | Self::Ascii(_)
                | Self::Menu(_)
                | Self::Help
                | Self::Quit
                | Self::CommandLine
                | Self::AboutWorld
                | Self::Class(ClassAction::Follow | ClassAction::Hand)
        )
    }
}

impl App {
    pub fn is_following(&self) -> bool {
        self.activity.following().is_some()
    }

    /// The lecture that was last received, if that and the viewport are all that the screen depends on.
    pub fn only_watches(&self) -> Option<Edition> {
        let is_plain = self.overlay.is_none()
            && self.notice().is_none()
            && self.activity.vote().is_none()
            && self.session.hand() == Hand::Down;
        self.activity.following().filter(|_| is_plain)?.edition
    }

    /// The app of anyone who only watches through this viewport.
    pub fn stand_in(lecture: &Lecture, viewport: Viewport) -> Self {
        let mut app = Self::new(viewport.clone(), Access::STUDENT, Default::default());
        app.join_class(Role::student());
        app.receive_lecture(lecture);
        app.session.viewport = viewport;
        app
    }

    pub fn receive_lecture(&mut self, lecture: &Lecture) {
        let Some(student) = self.session.student_mut() else { return };
        let was_recalled =
            std::mem::replace(&mut student.recalls, lecture.recalls) != lecture.recalls;
        student.locked = lecture.locked;
        student.has_presenter = lecture.has_presenter;
        let vote = lecture.activity.vote();
        if !self.is_following()
            && (was_recalled || lecture.locked || vote.is_some_and(Vote::is_open))
        {
            self.follow();
            self.session.notice = vote.is_none().then(|| t!(self.session.lang(), "class-recalled"));
        }
        if let Activity::Follow(follow) = &mut self.activity
            && follow.receive(lecture, &mut self.session)
        {
            self.close_overlay();
        }
    }

    /// A follower breaks away by doing anything to the scene, unless the presenter forbids it.
    pub(in crate::app) fn stop_following_for(&mut self, action: &Action) -> ActionResult<()> {
        let (Activity::Follow(follow), Some(student)) =
            (&mut self.activity, self.session.student())
        else {
            return Ok(());
        };
        let is_voting = follow.shown.vote().is_some_and(Vote::is_open);
        let refusal = match action {
            _ if action.only_looks() => return Ok(()),
            Action::Study(Study::Reply(_)) if is_voting => return Ok(()),
            _ if is_voting => "poll-wait",
            Action::Ask(Asking::Step) if student.hand == Hand::HasControls => return Ok(()),
            _ if student.hand == Hand::HasControls => "hand-only-steers",
            _ if student.locked => "class-is-locked",
            _ if student.lacks_memory => "class-no-memory",
            _ => {
                self.activity = std::mem::take(&mut follow.shown).into_students_own();
                return Ok(());
            }
        };
        Err(self.session.error(refusal))
    }

    /// Starts afresh, so that nothing of the student's own stays on screen.
    pub(super) fn follow(&mut self) {
        let Some(student) = self.session.student().filter(|_| !self.is_following()) else { return };
        let put_aside = self.scene().map(|_| self.activity.snapshot());
        let student = Student { put_aside, lacks_memory: false, ..*student };
        let fresh =
            Self::new(self.viewport().clone(), self.access(), self.session.progress.clone());
        let old = std::mem::replace(self, fresh).session;
        self.session.work.typed = old.work.typed;
        self.session.seed = old.seed;
        self.session.role = Some(Role::Student(student));
        self.activity = Activity::Follow(Box::new(Follow::new(Activity::Lessons)));
    }

    pub(super) fn resume(&mut self) {
        if let Some(activity) =
            self.session.student_mut().and_then(|student| student.put_aside.take())
        {
            self.activity = activity.into_students_own();
            self.session.give_up_work();
            Camera::default().apply(&mut self.session.viewport);
            self.close_overlay();
        }
    }
}
