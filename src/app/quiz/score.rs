//! How a quiz has gone so far.

use std::collections::BTreeMap;

use crate::study::{Feedback, Misconception, Topic};

#[derive(Clone, Debug, Default)]
pub struct Score {
    /// For each topic, how many were right and how many were asked.
    pub topics: BTreeMap<Topic, [u32; 2]>,
    pub hints: u32,
    /// How often each was the likeliest cause of a wrong reply.
    misconceptions: BTreeMap<Misconception, u32>,
}

impl Score {
    /// Counts a question. One with no feedback was given up on.
    pub(super) fn add(&mut self, topic: Topic, feedback: Option<&Feedback>) {
        let [right, asked] = self.topics.entry(topic).or_default();
        *right += u32::from(feedback.is_some_and(Feedback::is_right));
        *asked += 1;
        if let Some(diagnosis) = feedback.and_then(|feedback| feedback.diagnoses.first()) {
            *self.misconceptions.entry(diagnosis.misconception).or_default() += 1;
        }
    }

    /// How many were right, and how many were asked.
    pub fn total(&self) -> [u32; 2] {
        [0, 1].map(|column| self.topics.values().map(|counts| counts[column]).sum())
    }

    /// The misconception that came up most.
    pub fn commonest(&self) -> Option<Misconception> {
        self.misconceptions.iter().rev().max_by_key(|(_, count)| **count).map(|(&name, _)| name)
    }
}
