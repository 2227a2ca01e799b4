//! A student follows the lecture by holding its scene, and explores by keeping it.

use super::{ClassAction, Lecture, Poll, Role, Sight};
use crate::app::{Access, Action, App, Input, Key, Mode, Scene, Study, Viewport};
use crate::study::Reply;
use crate::text::t;

#[derive(Clone, Default)]
pub struct Student {
    pub exploring: bool,
    pub locked: bool,
    pub has_presenter: bool,
    pub vote: Option<Reply>,
    pub(super) poll: Option<Poll>,
    heard: Option<Heard>,
    /// How many times the class has been called back.
    pub recalls: u64,
    pub(super) lacks_memory: bool,
    sight: Option<Sight>,
    /// Their own work, while they follow.
    pub(super) put_aside: Option<Box<Scene>>,
}

/// Which lecture a student's state is up to date with.
#[derive(Clone, Copy, PartialEq)]
pub struct Heard {
    pub edition: u64,
    pub epoch: u64,
}

impl Role {
    pub fn student() -> Self {
        Self::Student(Student::default())
    }
}

impl Student {
    pub(super) fn menu(&self) -> Vec<(&'static str, ClassAction)> {
        self.put_aside.iter().map(|_| ("do-resume", ClassAction::Resume)).collect()
    }
}

impl Action {
    /// Whether it changes only how one viewer sees the scene.
    fn only_looks(&self) -> bool {
        use Action::*;
        matches!(
            self,
            NextView
                | View(_)
                | Zoom(_)
                | Follow
                | Language(_)
                | Menu(_)
                | Escape
                | Help
                | Quit
                | CommandLine
                | AboutWorld
                | Class(ClassAction::Follow)
        )
    }
}

impl App {
    pub fn student(&self) -> Option<&Student> {
        if let Some(Role::Student(student)) = &self.class { Some(student) } else { None }
    }

    pub(super) fn student_mut(&mut self) -> Option<&mut Student> {
        if let Some(Role::Student(student)) = &mut self.class { Some(student) } else { None }
    }

    pub fn is_following(&self) -> bool {
        self.student().is_some_and(|student| !student.exploring)
    }

    /// The lecture that was last heard, if that and the viewport are all that the screen depends on.
    pub fn only_watches(&self) -> Option<Heard> {
        let is_plain =
            matches!(self.mode, Mode::Watch) && self.notice.is_none() && self.poll().is_none();
        self.student().filter(|student| is_plain && !student.exploring)?.heard
    }

    /// The app of anyone who only watches through this viewport.
    pub fn stand_in(lecture: &Lecture, viewport: Viewport) -> Self {
        let mut app = Self::new(viewport.clone(), Access::STUDENT, Default::default());
        app.join_class(Role::student());
        app.hear_lecture(lecture);
        Self { viewport, ..app }
    }

    pub fn hear_lecture(&mut self, lecture: &Lecture) {
        let Some(student) = self.student_mut() else { return };
        let was_recalled =
            std::mem::replace(&mut student.recalls, lecture.recalls) != lecture.recalls;
        (student.locked, student.has_presenter) = (lecture.locked, lecture.has_presenter);
        if student.exploring
            && (was_recalled || lecture.locked || lecture.poll.as_ref().is_some_and(Poll::is_open))
        {
            self.follow();
            self.notice = lecture.poll.is_none().then(|| t!(self.viewport.lang, "class-recalled"));
        }
        let Some(Role::Student(student)) = &mut self.class else { return };
        let heard = Heard { edition: lecture.edition, epoch: lecture.epoch };
        if student.exploring || student.heard == Some(heard) {
            return;
        }
        let [was, is] = [&student.poll, &lecture.poll].map(|poll| poll.as_ref().map(Poll::phase));
        if was != is {
            student.vote.take_if(|_| was.map(|phase| phase.0) != is.map(|phase| phase.0));
            (student.poll, student.sight, self.inspection) = (lecture.poll.clone(), None, None);
        } else if is.is_some() {
            // They may be halfway through an answer.
            return;
        }
        // A message must not hide the reason for the next step.
        if student.heard.replace(heard).is_some() {
            self.notice = None;
        }
        if student.sight.replace(lecture.sight) != Some(lecture.sight) {
            lecture.sight.apply(&mut self.viewport);
        }
        let had_scene = std::mem::replace(&mut self.scene, lecture.scene.clone()).is_some();
        if had_scene != self.scene.is_some() {
            self.rest();
        }
        self.take_part();
    }

    /// A follower's keys all go through the table, since the scene's own are the presenter's.
    pub(super) fn followers_input(&mut self, input: &Input) -> bool {
        if !self.is_following() || !matches!(self.mode, Mode::Watch) || self.is_voting_with(input) {
            return false;
        }
        match *input {
            Input::Resize(..) | Input::Wheel(_) | Input::Key(Key::Ctrl('c')) => return false,
            Input::Key(key) => {
                self.notice = None;
                if !self.ballot_key(key) {
                    self.act_on(key);
                }
            }
            // A click is as likely meant to bring the window to the front.
            _ => {}
        }
        true
    }

    /// A follower breaks away by doing anything to the scene, unless the presenter forbids it.
    pub(in crate::app) fn leave_class_for(&mut self, action: &Action) -> Result<(), String> {
        let lang = self.viewport.lang;
        let follower = self.student_mut().filter(|student| !student.exploring);
        match follower.filter(|_| !action.only_looks()) {
            Some(Student { poll: Some(poll), .. }) if poll.is_open() => match action {
                Action::Study(Study::Reply(_)) => Ok(()),
                _ => Err(t!(lang, "poll-wait")),
            },
            Some(student) if student.locked => Err(t!(lang, "class-is-locked")),
            Some(student) if student.lacks_memory => Err(t!(lang, "class-no-memory")),
            Some(student) => {
                student.exploring = true;
                if let Some((_, scene)) = student.poll.take().zip(self.scene.as_mut()) {
                    scene.quiz = None;
                }
                self.inspect();
                Ok(())
            }
            None => Ok(()),
        }
    }

    /// Starts afresh, so that nothing of the student's own stays on screen.
    pub(super) fn follow(&mut self) {
        let Some(&Student { exploring: true, recalls, locked, has_presenter, .. }) = self.student()
        else {
            return;
        };
        let fresh = Self::new(self.viewport.clone(), self.access, self.progress.clone());
        let old = std::mem::replace(self, fresh);
        let put_aside = old.scene.map(Box::new);
        (self.desk.sheet, self.seed) = (old.desk.sheet, old.seed);
        let student = Student { recalls, locked, has_presenter, put_aside, ..Student::default() };
        self.join_class(Role::Student(student));
    }

    pub(super) fn resume(&mut self) {
        if let Some(scene) = self.student_mut().and_then(|student| student.put_aside.take()) {
            self.scene = Some(*scene);
            self.clear_desk();
            Sight::default().apply(&mut self.viewport);
            self.inspect();
            self.rest();
        }
    }
}
