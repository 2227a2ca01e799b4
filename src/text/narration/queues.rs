//! The steps of a search with a queue or a priority queue.

use super::Narrator;
use crate::search::{GoalTest, Phase, Refusal, Twist};
use crate::text::t;
use crate::world::{Keyword, Node};

impl Narrator<'_> {
    pub(super) fn expansion(self, node: Node) -> String {
        let (lang, name, number) = (self.lang, self.name(node), self.number(node));
        match (self.machine.status().phase, self.sum(node)) {
            (_, Some(sum)) => t!(lang, "expand-estimated", node = name, sum = sum),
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
        let best = self.machine.status().phase == Phase::BestFirst;
        let key = match (self.machine.look(node).parent, self.sum(node)) {
            (None, _) if best => "enqueue-start-best",
            (None, _) => "enqueue-start",
            (_, Some(_)) => "enqueue-estimated",
            _ if best => "enqueue-best",
            _ if problem.twist.is_some() => "enqueue-plain",
            _ => "enqueue",
        };
        let (via, sum) = (self.parent(node), self.sum(node).unwrap_or_default());
        let goes_on = best || problem.goal_test == GoalTest::Dequeue;
        lang.sentences([
            t!(lang, key, node = name, via = via, number = self.number(node), sum = sum),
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
            Refusal::Seen(node) if self.machine.status().phase == Phase::BestFirst => {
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
