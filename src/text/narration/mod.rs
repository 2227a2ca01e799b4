//! Why each step happens, in a sentence or two about the nodes involved.

mod queues;
mod stacks;
mod waves;

use super::{Lang, t};
use crate::lesson::Lesson;
use crate::search::{Event, Machine, Number, Phase, Priority, Waiting};
use crate::world::{Blocked, Keyword, Node, Ticks};

/// More names than this make a sentence that nobody reads.
const MOST_NAMES: usize = 4;

/// Puts a paused run into words.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub lang: Lang,
    pub lesson: &'a Lesson,
    pub machine: &'a Machine,
}

impl Narrator<'_> {
    /// The reason for the latest step, or what is about to happen if there was none.
    pub fn reason(self) -> String {
        let (lang, status) = (self.lang, self.machine.status());
        let Some(event) = self.machine.last_event() else { return self.opening() };
        if status.outcome.is_some() {
            return self.ending();
        }
        let phase = status.phase.word();
        match event {
            Event::Stage => self.stage(status.phase),
            Event::Arrive(node) => self.arrival(node),
            Event::Survey(node) => self.survey(node),
            Event::Backtrack(node) => self.backtrack(node),
            Event::Expand(node) => self.expansion(node),
            Event::Enqueue(node) => self.enqueued(node),
            Event::Improve(node, old) => {
                let (via, new, old) = (self.parent(node), self.number(node), self.cost(old));
                t!(lang, "improve", node = self.name(node), via = via, new = new, old = old)
            }
            Event::Refuse(from, why) => self.refusal(from, why),
            Event::Wave(node, number) => match self.machine.look(node).parent {
                None => t!(lang, "wave-goal", node = self.name(node)),
                Some(_) if number == 1 => {
                    t!(lang, "wave-touches", node = self.name(node), from = self.parent(node))
                }
                Some(_) => {
                    let (from, lower) = (self.parent(node), number - 1);
                    t!(
                        lang,
                        "wave",
                        node = self.name(node),
                        from = from,
                        lower = lower,
                        number = number
                    )
                }
            },
            Event::Measure(node, size) => self.measurement(node, size),
            Event::Ring(row) if status.phase == Phase::Measure => {
                let grid = self.lesson.problem.world.grid();
                t!(lang, "ring-measure", row = grid.map_or(0, |g| g.row_number(row as usize)))
            }
            Event::Ring(number) => {
                let count = if let Waiting::Queue { entries, head } = status.waiting {
                    entries.len() - head
                } else {
                    0
                };
                t!(lang, &format!("ring-{phase}"), number = number, count = count)
            }
            Event::Descend(node) => self.descent(node),
            Event::Pocket(node, walls) => t!(lang, "pocket", node = self.name(node), count = walls),
            Event::Open(node) => t!(lang, "open", node = self.name(node), left = status.cut.len()),
            Event::Found(_) => self.another_path(),
            Event::End => self.ending(),
        }
    }

    pub fn name(self, node: Node) -> String {
        self.lesson.problem.world.label(node).into_owned()
    }

    pub fn cost(self, ticks: Ticks) -> String {
        self.lesson.problem.world.show_cost(self.machine.ground().cost(ticks))
    }

    /// The number on a node, as text. It is empty if there is none.
    pub fn number(self, node: Node) -> String {
        match self.machine.look(node).number {
            Some(Number::Label(number) | Number::Depth(number)) => number.to_string(),
            Some(Number::Cost(cost, _)) => self.cost(cost),
            None => String::new(),
        }
    }

    /// The first few names, and how many more there are.
    pub fn names(self, nodes: &[Node]) -> Vec<String> {
        let shown = if nodes.len() > MOST_NAMES { MOST_NAMES - 1 } else { nodes.len() };
        let more =
            (shown < nodes.len()).then(|| t!(self.lang, "list-more", count = nodes.len() - shown));
        nodes[..shown].iter().map(|&node| self.name(node)).chain(more).collect()
    }

    /// What the travelling unit is called.
    pub fn unit(self) -> String {
        let named = self.lesson.named_unit(self.lesson.problem.rules.unit);
        named.map_or_else(
            || t!(self.lang, "unit"),
            |named| named.title.get(self.lang.word()).to_owned(),
        )
    }

    /// What stops the move in `slot` from `from`, as a clause: "0,3 is a wall".
    pub fn obstacle(self, from: Node, slot: u32) -> String {
        let Some(space) = self.machine.ground().grid() else { return String::new() };
        let ((row, column), why) = space.blocked(from, slot);
        self.blocked(&space.grid().name_at(row, column), why)
    }

    /// Why the unit cannot be at `cell`, as a clause.
    pub(super) fn blocked(self, cell: &str, why: Blocked) -> String {
        let size = self.machine.ground().grid().map_or(1, |space| space.unit().size);
        t!(
            self.lang,
            &format!("blocked-{}", why.word()),
            cell = cell,
            unit = self.unit(),
            size = size
        )
    }

    fn parent(self, node: Node) -> String {
        self.machine.look(node).parent.map(|parent| self.name(parent)).unwrap_or_default()
    }

    fn opening(self) -> String {
        let problem = &self.lesson.problem;
        if self.machine.status().phase == Phase::Picture {
            return self.stage(Phase::Picture);
        }
        let name = |node: Option<Node>| node.map(|node| self.name(node)).unwrap_or_default();
        let (start, goal) =
            (name(problem.start_on(self.machine.ground())), name(problem.used_goal()));
        let aim = if goal.is_empty() { "none" } else { "goal" };
        t!(
            self.lang,
            &format!("opening-{}", problem.algorithm.word()),
            start = start,
            goal = goal,
            aim = aim
        )
    }

    /// What orders the run's priority queue, if it has one.
    fn ordered_by(self) -> Option<Priority> {
        self.lesson.problem.algorithm.description().priority()
    }

    /// The terms of a node's priority, such as "3" and "4". It is empty if the node has none.
    pub fn priority_terms(self, node: Node) -> Vec<String> {
        match (self.ordered_by(), self.machine.look(node).number) {
            (Some(priority), Some(Number::Cost(cost, estimate))) => {
                priority.terms(cost, estimate).into_iter().map(|term| self.cost(term)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// "3 + 4 = 7": a node's priority, if it is a sum.
    pub fn sum(self, node: Node) -> Option<String> {
        let Number::Cost(cost, estimate) = self.machine.look(node).number? else { return None };
        let (terms, total) = (self.priority_terms(node), self.ordered_by()?.of(cost, estimate));
        (terms.len() > 1).then(|| format!("{} = {}", terms.join(" + "), self.cost(total)))
    }

    /// What a node waits at in a priority queue: "7", or "3 + 4 = 7".
    pub fn priority(self, node: Node) -> String {
        self.sum(node).unwrap_or_else(|| self.priority_terms(node).concat())
    }
}
