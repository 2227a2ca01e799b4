//! Following: a student holds a copy of the presenter's activity, and can only look, or vote.

use super::controls::cursor_keys;
use super::{ClassAction, Edition, Hand, Lecture, Request};
use crate::app::action::{ActionResult, Next};
use crate::app::keys::KeyTable;
use crate::app::viewport::Camera;
use crate::app::vote::vote_for;
use crate::app::watch::{Control, answer_keys, answer_letters, usual_keys};
use crate::app::{Action, Activity, Effect, Hint, Input, Key, Page, Poll, Quiz, Session};
use crate::study::Reply;

#[derive(Clone)]
pub struct Follow {
    pub shown: Activity,
    /// This student's reply to the question on screen.
    pub vote: Option<Reply>,
    pub(super) edition: Option<Edition>,
    /// The presenter's, which the student's viewport takes on whenever it changes.
    camera: Option<Camera>,
}

impl Follow {
    pub(super) fn new(shown: Activity) -> Self {
        Self { shown, vote: None, edition: None, camera: None }
    }

    /// Catches up with the lecture. Returns whether that leaves no place for an overlay.
    pub(super) fn receive(&mut self, lecture: &Lecture, session: &mut Session) -> bool {
        let edition = Edition { edition: lecture.edition, epoch: lecture.epoch };
        let [was, is] = [&self.shown, &lecture.activity]
            .map(|activity| activity.vote().map(|vote| (vote.number, vote.is_open())));
        // During a vote they may be halfway through an answer.
        if self.edition == Some(edition) || was == is && is.is_some() {
            return false;
        }
        if was != is {
            self.camera = None;
        }
        if was.map(|(number, _)| number) != is.map(|(number, _)| number) {
            self.vote = None;
        }
        // A message must not hide the reason for the next step.
        if self.edition.replace(edition).is_some() {
            session.notice = None;
        }
        if self.camera.replace(lecture.camera) != Some(lecture.camera) {
            lecture.camera.apply(&mut session.viewport);
        }
        let had_scene = self.shown.scene().is_some();
        self.shown = lecture.activity.clone();
        if let Activity::Vote(vote) = &mut self.shown {
            vote.show_to_student(self.vote.as_ref(), &mut session.viewport);
        }
        is.is_some() || had_scene != self.shown.scene().is_some()
    }

    /// The question that the student is to point at or type the answer to.
    fn open_quiz(&self) -> Option<&Quiz> {
        self.shown.vote().filter(|vote| vote.is_open())?.quiz()
    }

    fn has_open_ballot(&self) -> bool {
        self.shown.vote().is_some_and(|vote| vote.is_open() && vote.quiz().is_none())
    }

    /// A click is as likely meant to bring the window to the front.
    pub(in crate::app) fn ignores(&self, input: &Input) -> bool {
        self.open_quiz().is_none() && !matches!(input, Input::Key(_) | Input::Wheel(_))
    }

    /// The usual keys, whatever the presenter is doing. Most of them end the following.
    fn keys(&self, session: &Session) -> KeyTable {
        let steered = self.shown.scene().filter(|_| session.hand() == Hand::HasControls);
        let mut table = steered.map(cursor_keys).unwrap_or_default();
        table.bind(&[Key::Esc], Action::ResetView);
        if let Some(scene) = self.shown.scene().filter(|_| self.has_open_ballot()) {
            table = table.or(answer_keys(scene, session));
        }
        table.or(usual_keys()).or(session.class_keys())
    }

    pub(in crate::app) fn input(&mut self, input: Input, session: &mut Session) -> ActionResult {
        if let Activity::Vote(vote) = &mut self.shown
            && let Poll::Prediction { quiz, tally: None } = &mut vote.poll
            && (input != Input::Key(Key::Esc) || quiz.scene.pointer.is_some())
        {
            return quiz.input(input, session);
        }
        let key = match input {
            Input::Key(key) => key,
            Input::Wheel(up) => return Ok(Next::act(Action::of_wheel(up))),
            _ => return Ok(Next::NOTHING),
        };
        let action = self.keys(session).action_of(key);
        let Some(scene) = self.shown.scene_mut() else { return Ok(Next::maybe(action)) };
        match action {
            Some(Action::Watch(Control::Answer(answer) | Control::AnswerByNumber(answer))) => {
                scene.select_answer(None);
                self.vote(vote_for(answer), session);
            }
            Some(Action::Watch(Control::NextAnswer)) => scene.move_selection(true),
            Some(Action::Watch(Control::PreviousAnswer)) => scene.move_selection(false),
            None if answer_keys(scene, session).action_of(key).is_some() => {
                return Err(session.error("poll-not-open"));
            }
            action => return Ok(Next::maybe(action)),
        }
        Ok(Next::NOTHING)
    }

    pub(in crate::app) fn vote(&mut self, reply: Reply, session: &mut Session) {
        let Activity::Vote(vote) = &mut self.shown else { return };
        if let Poll::Prediction { quiz, .. } = &mut vote.poll {
            quiz.typed.clear();
            quiz.scene.pointer = None;
        }
        self.vote = Some(reply.clone());
        session.effects.push(Effect::Class(Request::Vote { poll: vote.number, reply }));
    }

    pub fn hints(&self, session: &Session) -> Vec<Hint> {
        let mut hints = self.keys(session).hints(session.lang());
        if let Some(quiz) = self.open_quiz() {
            quiz.add_answer_hints(&mut hints, session.lang());
            hints.add_plain("Ctrl-C", "hint-quit");
        } else if let Some(scene) = self.shown.scene().filter(|_| self.has_open_ballot()) {
            hints.add_plain(&answer_letters(scene), "hint-answer");
            hints.add_group([Control::PreviousAnswer, Control::NextAnswer], "hint-select");
            match scene.open_choice().and_then(|(_, selected)| selected) {
                Some(selected) => hints.add(Control::Answer(selected), "hint-answer"),
                None => hints.add(Page::Main, "hint-menu"),
            }
            hints.add(Action::Quit, "hint-quit");
        } else if session.hand() == Hand::HasControls {
            if let Some(node) = self.shown.scene().and_then(|scene| scene.pointer) {
                hints.add_arrows(Control::MoveCursor, "hint-arrows");
                hints.add(Control::Click(node), "hint-choose");
            } else {
                hints.add_group([Control::Back, Control::Forward], "hint-step");
            }
            hints.add(ClassAction::Hand, "hint-give-back");
            hints.add(Control::Cursor, "hint-cursor");
            hints.add(Control::PlayPause, "hint-play");
            hints.add(Page::Main, "hint-menu");
        } else {
            if session.hand() == Hand::Raised {
                hints.add(ClassAction::Hand, "hint-lower-hand");
            }
            if session.student().is_some_and(|student| !student.locked) {
                hints.add_group([Control::Back, Control::Forward], "hint-explore");
            }
            hints.add_usual();
            if session.hand() == Hand::Down {
                hints.add(ClassAction::Hand, "hint-raise-hand");
            }
        }
        hints.list
    }
}
