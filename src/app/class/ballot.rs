//! Asking the class one of the lesson's own questions. A vote is the number of an answer.

use std::sync::Arc;

use crate::app::{App, Aside, Key, View};
use crate::study::Reply;
use crate::text::t;

/// The vote for an answer, given its index.
fn vote_for(answer: usize) -> Reply {
    Reply::Number(answer as f64 + 1.0)
}

impl App {
    /// Goes to the question at `step`. No answer is selected, since that would sway the class.
    pub(super) fn open_ballot(&mut self, step: u64) {
        self.pause();
        self.point_at(None);
        self.viewport.view = View::Everything;
        if let Some(scene) = &mut self.scene {
            scene.arrive_at(step);
            scene.select_answer(None);
        }
    }

    /// The votes for each answer of the question on screen, whose right answer now shows.
    pub(super) fn count_ballot(&mut self, replies: &[Reply]) -> Option<Arc<[usize]>> {
        let scene = self.scene.as_mut()?;
        let Aside::Question { question, .. } = scene.aside()? else { return None };
        let votes = |answer| replies.iter().filter(|reply| **reply == vote_for(answer)).count();
        let counts = (0..question.answers.len()).map(votes).collect();
        scene.reveal_answer();
        Some(counts)
    }

    /// Tells a student whether their own vote was right, once the votes are revealed.
    pub(super) fn mark_ballot(&mut self) {
        let count = self.poll().and_then(|poll| poll.counts.as_ref()).map_or(0, |all| all.len());
        let vote = self.student().and_then(|student| student.vote.clone());
        let answer = (0..count).find(|&answer| Some(vote_for(answer)) == vote);
        if let Some((scene, answer)) = self.scene.as_mut().zip(answer) {
            scene.give_answer(answer);
        }
    }

    /// Handles the keys that a follower answers a lesson's question with. Returns whether this was
    /// one.
    pub(super) fn ballot_key(&mut self, key: Key) -> bool {
        let is_open = self.poll().is_some_and(|poll| poll.is_ballot && poll.is_open());
        let Some(scene) = &mut self.scene else { return false };
        if !is_open {
            let is_early = matches!(key, Key::Char(_)) && scene.answer_of(key).is_some();
            self.notice = is_early.then(|| t!(self.viewport.lang, "poll-not-open"));
            return is_early;
        }
        let Some(answer) = scene.answer_of(key) else { return scene.move_selection(key) };
        scene.select_answer(None);
        self.vote(&Some(vote_for(answer)))
    }
}
