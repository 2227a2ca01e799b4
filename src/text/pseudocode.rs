//! The pseudocode of a run, with the lines that the latest step carried out.
//!
//! Each line of a `code-` message is `tags|text`. A tag is an event's name, a phase's, or both as
//! `phase.event`, so translators can rewrap the code and no machine knows about line numbers. A line
//! with `+fact` is there only if that holds of the run, and one with `-fact` only if it does not.

use super::{Narrator, t};
use crate::search::{Border, Event, GoalTest, Numbers, Problem, Refusal, Variant};
use crate::world::{Keyword, Weight};

pub struct CodeLine {
    pub text: String,
    pub live: bool,
}

impl Narrator<'_> {
    pub fn code(self) -> Vec<CodeLine> {
        let (problem, phase) = (&self.lesson.problem, self.machine.status().phase.word());
        let event = self.machine.last_event().map(|event| self.tag_of(event));
        let is_live = |tag: &str| {
            event.is_some_and(|event| {
                tag == phase || tag == event || tag.split_once('.') == Some((phase, event))
            })
        };
        let allows = |tag: &str| match tag.split_at_checked(1) {
            Some(("+", fact)) => holds(fact, problem),
            Some(("-", fact)) => !holds(fact, problem),
            _ => true,
        };
        let line = |line: &str| {
            let (tags, text) = line.split_once('|').unwrap_or(("", line));
            let live = tags.split_whitespace().any(is_live);
            tags.split_whitespace().all(allows).then(|| CodeLine { text: text.to_owned(), live })
        };
        let code = t!(
            self.lang,
            &format!("code-{}", listing(problem)),
            first = problem.first_wave_number().to_string(),
            second = (problem.first_wave_number() + 1).to_string(),
            limit = problem.depth_limit.unwrap_or(0).to_string(),
            weight = problem.rules.weight.to_string()
        );
        code.lines().filter_map(line).collect()
    }

    fn tag_of(self, event: Event) -> &'static str {
        let is_root = |node| self.machine.look(node).parent.is_none();
        match event {
            Event::Refuse(_, Refusal::Blocked(_)) => "blocked",
            Event::Refuse(_, Refusal::Seen(_) | Refusal::NotReopened(..)) => "seen",
            Event::Enqueue(node) | Event::Wave(node, _) if is_root(node) => "first",
            Event::Classify(.., class) => class.word(),
            Event::End
                if self.machine.route().moves() > 0 && self.lesson.problem.description().sorts =>
            {
                "back"
            }
            _ => event.name(),
        }
    }
}

/// Which listing a run has. A variant that is another program has its own.
fn listing(problem: &Problem) -> &'static str {
    let description = problem.description();
    match problem.used_variant() {
        Variant::Stack | Variant::MarkOnPush => "explicit-stack",
        Variant::Recursive if description.numbers == Numbers::Times && !description.sorts => {
            "times"
        }
        Variant::Recursive => problem.algorithm.word(),
    }
}

fn holds(fact: &str, problem: &Problem) -> bool {
    match fact {
        "goal" => problem.used_goal().is_some(),
        "late" => problem.goal_test == GoalTest::Dequeue,
        "whole" => problem.is_whole(),
        "limit" => problem.used_depth_limit().is_some(),
        "on-push" => problem.used_variant() == Variant::MarkOnPush,
        "reopen" => problem.reopens,
        "weight" => problem.used_weight() != Weight::ONE,
        "zeros" => problem.writes_zeros_and_ones(),
        "border" => problem.border == Border::Wall,
        "one-way" => problem.world.graph().is_some_and(|graph| graph.is_directed()),
        _ => {
            debug_assert!(false, "no fact {fact}");
            false
        }
    }
}
