//! The votes on one question, counted and marked.

use std::cmp::Reverse;

use crate::study::{Feedback, Misconception, Question, Reply};
use crate::world::Node;

/// The different replies, the commonest first.
pub struct Tally(pub Vec<Votes>);

pub struct Votes {
    pub reply: Reply,
    pub count: usize,
    pub feedback: Feedback,
}

impl Tally {
    pub(super) fn new(question: &Question, replies: Vec<Reply>) -> Self {
        let mut all: Vec<Votes> = Vec::new();
        for reply in replies {
            match all.iter_mut().find(|votes| votes.reply == reply) {
                Some(votes) => votes.count += 1,
                None => all.push(Votes { feedback: question.mark(&reply), reply, count: 1 }),
            }
        }
        // Ties in the order of arrival would tell who voted for what.
        all.sort_by_cached_key(|votes| (Reverse(votes.count), format!("{:?}", votes.reply)));
        Self(all)
    }

    /// The replies that are places on the map.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = (Node, &Votes)> {
        self.0.iter().filter_map(|votes| match votes.reply {
            Reply::Node(node) => Some((node, votes)),
            _ => None,
        })
    }

    pub fn count(&self, counts: impl Fn(&Feedback) -> bool) -> usize {
        self.0.iter().filter(|votes| counts(&votes.feedback)).map(|votes| votes.count).sum()
    }

    /// Each misconception with the number of votes that it fits, the commonest first.
    pub fn mistakes(&self) -> Vec<(Misconception, usize)> {
        let holders = |mistake| {
            self.count(|feedback| feedback.diagnoses.iter().any(|fit| fit.misconception == mistake))
        };
        let mut mistakes: Vec<(Misconception, usize)> = Vec::new();
        for fit in self.0.iter().flat_map(|votes| &votes.feedback.diagnoses) {
            if mistakes.iter().all(|&(known, _)| known != fit.misconception) {
                mistakes.push((fit.misconception, holders(fit.misconception)));
            }
        }
        mistakes.sort_by_key(|&(_, count)| Reverse(count));
        mistakes
    }

    pub fn commonest_mistake(&self) -> Option<(Misconception, usize)> {
        self.mistakes().first().copied()
    }
}
