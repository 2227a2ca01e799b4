//! The pseudocode of a run, with the lines that the latest step carried out.
//!
//! Each line of a `code-` message is `tags|text`. A tag is an event's name, a phase's, or both as
//! `phase.event`, so translators can rewrap the code and no machine knows about line numbers.

use super::{Lang, Narrator, t};
use crate::search::{Event, GoalTest, Refusal};
use crate::world::Keyword;

pub struct CodeLine {
    pub text: String,
    pub live: bool,
}

impl Narrator<'_> {
    pub fn code(self) -> Vec<CodeLine> {
        let problem = &self.lesson.problem;
        let usual = format!("code-{}", problem.algorithm.word());
        let late = format!("{usual}-dequeue");
        let key =
            if problem.goal_test == GoalTest::Dequeue && Lang::has(&late) { late } else { usual };

        let phase = self.machine.status().phase.word();
        let event = self.machine.last_event().map(|event| match event {
            Event::Refuse(_, Refusal::Blocked(_)) => "blocked",
            Event::Enqueue(node) | Event::Wave(node, _)
                if self.machine.look(node).parent.is_none() =>
            {
                "first"
            }
            _ => event.name(),
        });
        let is_live = |tag: &str| {
            event.is_some_and(|event| {
                tag == phase || tag == event || tag.split_once('.') == Some((phase, event))
            })
        };
        let line = |line: &str| {
            let (tags, text) = line.split_once('|').unwrap_or(("", line));
            CodeLine { text: text.to_owned(), live: tags.split_whitespace().any(is_live) }
        };
        t!(self.lang, &key).lines().map(line).collect()
    }
}
