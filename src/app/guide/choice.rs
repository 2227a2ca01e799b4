//! Picking among the answers to a lesson's question, alone or in a class.

use super::Aside;
use crate::app::{Key, Scene};
use crate::lesson::{Question, Stop, StopKind};

impl Scene {
    /// The step of the first unanswered question from the present step on.
    pub(in crate::app) fn next_choice(&self) -> Option<u64> {
        let (course, now) = (self.course.as_ref()?, self.first.machine().steps());
        let is_question = |stop: &&Stop| matches!(stop.kind, StopKind::Question(_));
        let mut steps = self.stops().iter().filter(is_question).map(|stop| stop.step);
        steps.find(|&step| {
            step >= now && course.answer_at(step).is_none() && !course.revealed.contains(&step)
        })
    }

    /// Whether this viewer has answered the question on screen, and not just been shown the answer.
    pub fn has_answered(&self) -> bool {
        let step = self.first.machine().steps();
        self.course.as_ref().is_some_and(|course| course.answer_at(step).is_some())
    }

    /// The question that waits for an answer, and the answer that the arrows are on.
    fn open_choice(&self) -> Option<(&Question, Option<usize>)> {
        match self.aside()? {
            Aside::Question { question, selected, given: None } => Some((question, selected)),
            _ => None,
        }
    }

    /// The answer that a key gives: a digit its own, and `Enter` the selected one.
    pub(in crate::app) fn answer_of(&self, key: Key) -> Option<usize> {
        let (question, selected) = self.open_choice()?;
        let answer = match key {
            Key::Char(digit) => (digit.to_digit(10)? as usize).checked_sub(1),
            Key::Enter => selected,
            _ => None,
        };
        answer.filter(|&answer| answer < question.answers.len())
    }

    /// Returns whether the key was one that moves among the answers.
    pub(in crate::app) fn move_selection(&mut self, key: Key) -> bool {
        let Some((question, selected)) = self.open_choice() else { return false };
        let count = question.answers.len();
        let next = match key {
            Key::Up => selected.unwrap_or(0) + count - 1,
            Key::Down => selected.map_or(0, |selected| selected + 1),
            _ => return false,
        };
        self.select_answer(Some(next % count));
        true
    }

    pub(in crate::app) fn select_answer(&mut self, answer: Option<usize>) {
        self.course.iter_mut().for_each(|course| course.selected = answer);
    }

    pub(in crate::app) fn give_answer(&mut self, answer: usize) {
        let Some(Aside::Question { question, .. }) = self.aside() else { return };
        let (is_wrong, step) = (answer != question.right, self.first.machine().steps());
        if let Some(course) = &mut self.course {
            course.answers.push((step, answer));
            course.mistakes += u32::from(is_wrong);
        }
    }

    pub(in crate::app) fn reveal_answer(&mut self) {
        let step = self.first.machine().steps();
        self.course.iter_mut().for_each(|course| course.revealed.push(step));
    }
}
