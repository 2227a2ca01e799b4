//! One question in the middle of a guided lesson. The lesson's own run goes on after it, so that
//! its notes stay true.

use super::Study;
use crate::app::{Action, App, Key};
use crate::study::{Question, Reply};
use crate::text::t;

impl App {
    pub(in crate::app) fn predict_once(&mut self) {
        let Some(scene) = &self.scene else { return };
        let from = scene.first.machine().steps();
        if let Some(question) = scene.next_question(None).filter(|_| scene.second.is_none()) {
            self.pose(question);
            self.change_quiz(|quiz| quiz.lesson_step = Some(from));
        }
    }

    /// Goes back to the lesson at the step that shows the answer, or at a note before that.
    pub(super) fn resume_lesson(&mut self, from: u64, question: &Question, right: Option<&Reply>) {
        let _ = self.study(Study::Leave);
        let Some(scene) = &mut self.scene else { return };
        let next_stop = scene.stops().iter().map(|stop| stop.step).find(|&step| step > from);
        scene.arrive_at(next_stop.unwrap_or(u64::MAX).min(question.revealed_at()));
        let narrator = scene.first.narrator(self.viewport.lang);
        self.notice = right.map(|reply| {
            narrator.lang.sentences([narrator.praise(question, reply), narrator.reason()])
        });
        self.ask_for_prediction();
        // The reason for a step often says what comes after it.
        if self.quiz().is_some() {
            self.notice = right.map(|_| t!(self.viewport.lang, "reply-right"));
        }
    }

    /// Stepping leaves the question, answered or not, as it leaves any other, so that a clicker is
    /// never stuck.
    pub(super) fn step_past_question(&mut self, key: Key) -> bool {
        let Some((scene, quiz)) = self.scene.as_ref().zip(self.quiz()) else { return false };
        let is_idle = scene.pointer.is_none() && quiz.typed.is_empty();
        let action = Action::of_key(key).filter(|action| match action {
            Action::Forward => quiz.question().is_some(),
            action => matches!(action, Action::Back | Action::First | Action::Last),
        });
        let Some((from, action)) = quiz.lesson_step.zip(action).filter(|_| is_idle) else {
            return false;
        };
        let _ = self.study(Study::Leave);
        self.scene.iter_mut().for_each(|scene| scene.arrive_at(from));
        self.act(action);
        true
    }
}
