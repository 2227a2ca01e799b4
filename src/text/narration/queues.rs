//! The steps of a search with a queue or a priority queue.

use super::Narrator;
use crate::search::{GoalTest, Phase, Promise, Refusal, Twist};
use crate::text::t;
use crate::world::{Keyword, Node};

impl Narrator<'_> {
    pub(super) fn expansion(self, node: Node) -> String {
        let (lang, name, number) = (self.lang, self.name(node), self.number(node));
        match (self.machine.status().phase, self.ordered_by()) {
            (_, Some(priority)) => {
                let key = format!("expand-by-{}", priority.word());
                t!(lang, &key, node = name, number = number, sum = self.priority(node))
            }
            (Phase::Burn, _) if number == "0" => t!(lang, "expand-obstacle", node = name),
            _ if self.lesson.problem.twist == Some(Twist::Stack) => {
                t!(lang, "expand-stack", node = name)
            }
            (phase, _) => {
                t!(lang, &format!("expand-{}", phase.word()), node = name, number = number)
            }
        }
    }

    pub(super) fn enqueued(self, node: Node) -> String {
        let (lang, problem, name) = (self.lang, &self.lesson.problem, self.name(node));
        let key = match (self.machine.look(node).parent, self.ordered_by()) {
            (None, Some(_)) => "enqueue-start-best".to_owned(),
            (None, None) => "enqueue-start".to_owned(),
            (Some(_), Some(priority)) => format!("enqueue-by-{}", priority.word()),
            (Some(_), None) if problem.twist.is_some() => "enqueue-plain".to_owned(),
            (Some(_), None) => "enqueue".to_owned(),
        };
        let (via, sum) = (self.parent(node), self.priority(node));
        let goes_on = self.ordered_by().is_some() || problem.goal_test == GoalTest::Dequeue;
        lang.sentences([
            t!(lang, &key, node = name, via = via, number = self.number(node), sum = sum),
            match Some(node) == problem.goal && problem.twist.is_none() {
                true => t!(lang, if goes_on { "enqueue-goal-waits" } else { "enqueue-goal" }),
                false => String::new(),
            },
        ])
    }

    pub(super) fn refusal(self, from: Node, why: Refusal) -> String {
        let lang = self.lang;
        match why {
            Refusal::Blocked(slot) => {
                let direction = self
                    .machine
                    .ground()
                    .grid()
                    .and_then(|space| space.directions().get(slot as usize));
                let direction = direction
                    .map(|direction| lang.word_for("direction", *direction))
                    .unwrap_or_default();
                t!(
                    lang,
                    "refuse-blocked",
                    from = self.name(from),
                    direction = direction,
                    reason = self.obstacle(from, slot)
                )
            }
            Refusal::Seen(node)
                if self.lesson.problem.algorithm.promise() == Promise::LowestCost =>
            {
                t!(lang, "refuse-settled", node = self.name(node), number = self.number(node))
            }
            Refusal::Seen(node) => t!(lang, "refuse-queued", node = self.name(node)),
            Refusal::NoCheaper(node, cost) => {
                let (new, old) = (self.cost(cost), self.number(node));
                t!(
                    lang,
                    "refuse-no-cheaper",
                    node = self.name(node),
                    via = self.name(from),
                    new = new,
                    old = old
                )
            }
        }
    }
}
