//! Looks ahead in a run for the next thing worth asking.

use super::Reply;
use crate::generate::Dice;
use crate::search::{Event, GoalTest, Machine, Number, Phase, Priority, Problem, Refusal, Waiting};
use crate::study::Rule;
use crate::timeline::Choices;
use crate::world::{Node, keywords};

/// A longer queue than this is tedious to type, and hard to keep in mind.
const LONGEST_QUEUE: usize = 6;
/// A run with no question in this many steps is taken to have none.
const FURTHEST: u64 = 20_000_000;

keywords! {
    /// What a question is about.
    pub enum Topic {
        /// Which node comes next.
        Next = "next",
        /// Where the search backs up to.
        Back = "back" | "backtrack",
        /// What the queue holds.
        Queue = "queue",
        /// Which number or cost a node gets.
        Number = "number",
        /// Whether the unit fits.
        Fits = "fits",
        /// Which class an edge has.
        Class = "class" | "edge",
    }
}

/// What a question asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Where depth-first search goes from this node. It does not say whether that is on or back.
    Move(Node),
    /// Where the search starts again.
    Root,
    /// When depth-first search leaves this node.
    Finish(Node),
    /// The class of the edge to the first node from the second.
    Class(Node, Node),
    /// Which neighbour of this node joins the queue or the stack next.
    Joins(Node),
    /// What the queue holds once this node is finished.
    Queue(Node),
    /// Which node leaves the queue or the stack next.
    Leaves,
    /// Which node leaves the priority queue next.
    Settles,
    /// What the first node costs once the second has looked at it.
    Cost(Node, Node),
    /// The f at which the first node joins the priority queue, as the second looks at it.
    Total(Node, Node),
    /// Which number the wave gives this node.
    Wave(Node),
    /// Where the way down goes from this node.
    Down(Node),
    /// This cell's clearance.
    Clearance(Node),
    /// Whether the unit fits with its top left corner on this cell.
    Fits(Node),
}

impl Ask {
    /// The node that the question names.
    pub fn subject(self) -> Option<Node> {
        match self {
            Self::Root | Self::Leaves | Self::Settles => None,
            Self::Move(node)
            | Self::Joins(node)
            | Self::Queue(node)
            | Self::Cost(node, _)
            | Self::Finish(node)
            | Self::Class(node, _)
            | Self::Total(node, _)
            | Self::Wave(node)
            | Self::Down(node)
            | Self::Clearance(node)
            | Self::Fits(node) => Some(node),
        }
    }

    /// Whether its answer is made of nodes.
    pub fn takes_nodes(self) -> bool {
        matches!(
            self,
            Self::Move(_)
                | Self::Root
                | Self::Joins(_)
                | Self::Queue(_)
                | Self::Leaves
                | Self::Settles
                | Self::Down(_)
        )
    }
}

/// A question and its place in the run.
#[derive(Clone, Debug)]
pub(super) struct QuestionPlan {
    pub ask: Ask,
    pub topic: Topic,
    /// It is asked at this step...
    pub step: u64,
    /// ...and answered on screen at this one.
    pub revealed: u64,
    /// The run's own answer.
    pub answer: Reply,
    /// The reason for an answer that is not made of nodes.
    pub reason: Option<Rule>,
}

/// Steps a copy of a run until it comes to a question.
pub(super) struct QuestionFinder<'a> {
    pub problem: &'a Problem,
    pub choices: &'a Choices,
    pub machine: Machine,
    pub topic: Option<Topic>,
}

impl QuestionFinder<'_> {
    pub fn find(mut self) -> Option<QuestionPlan> {
        let last_step = self.machine.steps() + FURTHEST;
        while self.machine.steps() < last_step && !self.machine.has_ended() {
            let plan = self.queue().or_else(|| self.step());
            if let Some(plan) = plan.filter(|plan| self.wants(plan.topic)) {
                return Some(plan);
            }
        }
        None
    }

    fn wants(&self, topic: Topic) -> bool {
        self.topic.is_none_or(|wanted| wanted == topic)
    }

    /// On a grid there would be several such sums for each node, all alike.
    fn asks_totals(&self) -> bool {
        self.problem.description().priority() == Some(Priority::Total)
            && self.problem.used_goal().is_some()
            && self.problem.world.graph().is_some()
    }

    /// Asks for the whole queue, if a node has just left a short one and will add to it.
    fn queue(&self) -> Option<QuestionPlan> {
        let Some(Event::Expand(here)) = self.machine.last_event() else { return None };
        if !self.wants(Topic::Queue) || self.machine.status().phase != Phase::BreadthFirst {
            return None;
        }
        let joining = self.machine.options();
        let ends_midway = self.problem.goal_test == GoalTest::Enqueue
            && self.problem.used_goal().is_some_and(|goal| joining.contains(&goal));
        let queue = [self.machine.upcoming(LONGEST_QUEUE), joining.clone()].concat();
        let step = self.machine.steps();
        (!joining.is_empty() && !ends_midway && queue.len() <= LONGEST_QUEUE).then(|| {
            QuestionPlan {
                ask: Ask::Queue(here),
                topic: Topic::Queue,
                step,
                revealed: step + self.machine.ground().tries(here).len() as u64,
                answer: Reply::Nodes(queue),
                reason: None,
            }
        })
    }

    /// Takes a step, and asks about it if it is worth that.
    fn step(&mut self) -> Option<QuestionPlan> {
        let (step, here) = (self.machine.steps(), self.machine.status().current);
        let starts_again = matches!(self.machine.last_event(), Some(Event::Tree(_)));
        let event = self.choices.step(&mut self.machine)?;
        let (phase, now) = (self.machine.status().phase, self.machine.status().current);
        let plan = |ask, topic, answer, reason| {
            Some(QuestionPlan { ask, topic, step, revealed: step + 1, answer, reason })
        };
        let next = |ask, node| plan(ask, Topic::Next, Reply::Node(node), None);
        let rivals =
            |most| if self.wants(Topic::Next) { self.machine.upcoming(most).len() } else { 0 };
        match (event, phase) {
            (Event::Arrive(node) | Event::Enqueue(node), _) if starts_again => {
                next(Ask::Root, node)
            }
            (Event::Arrive(node), _) => next(Ask::Move(here?), node),
            // The time of a node with no children is too easy.
            (Event::Backtrack(left), _)
                if let Some(Number::Times(entered, Some(time))) =
                    self.machine.look(left).number
                    && time > entered + 1
                    && self.wants(Topic::Number) =>
            {
                plan(
                    Ask::Finish(left),
                    Topic::Number,
                    Reply::Number(time.into()),
                    Some(Rule::Finishes(time)),
                )
            }
            (Event::Classify(from, to, class), _) => plan(
                Ask::Class(to, from),
                Topic::Class,
                Reply::Class(class),
                Some(Rule::Classed(from, class)),
            ),
            (Event::Enqueue(node), Phase::BestFirst) if self.asks_totals() => {
                let Some(Number::Cost(cost, estimate)) = self.machine.look(node).number else {
                    return None;
                };
                let total = self.problem.priority_of(cost, estimate)?;
                let answer = Reply::Number(self.machine.ground().cost(total));
                plan(Ask::Total(node, here?), Topic::Number, answer, Some(Rule::Adds(cost, total)))
            }
            (Event::Backtrack(left), _) => {
                plan(Ask::Move(left), Topic::Back, Reply::Node(now?), None)
            }
            (Event::Descend(node), _) => next(Ask::Down(here?), node),
            (Event::Enqueue(node), Phase::BreadthFirst | Phase::Stack) => {
                next(Ask::Joins(here?), node)
            }
            (Event::Expand(node), Phase::BreadthFirst | Phase::Stack)
                if (1..LONGEST_QUEUE).contains(&rivals(LONGEST_QUEUE)) =>
            {
                next(Ask::Leaves, node)
            }
            (Event::Expand(node), Phase::BestFirst) if rivals(1) > 0 => next(Ask::Settles, node),
            (
                Event::Improve(node, other)
                | Event::Reopen(node, other)
                | Event::Refuse(_, Refusal::NoCheaper(node, other)),
                _,
            ) => {
                let Some(Number::Cost(kept, _)) = self.machine.look(node).number else {
                    return None;
                };
                let is_new = !matches!(event, Event::Refuse(..));
                let (new, old) = if is_new { (kept, other) } else { (other, kept) };
                let answer = Reply::Number(self.machine.ground().cost(kept));
                plan(
                    Ask::Cost(node, here?),
                    Topic::Number,
                    answer,
                    Some(Rule::Cheaper(here?, new, old)),
                )
            }
            (Event::Wave(..), _) if now.is_some() && self.wants(Topic::Number) => {
                self.wave(step, event)
            }
            (Event::Measure(..), _) => self.row(event),
            _ => None,
        }
    }

    /// Asks about a node some way ahead of the wave, since the very next one is too easy.
    fn wave(&mut self, step: u64, first: Event) -> Option<QuestionPlan> {
        let status = self.machine.status();
        let front = match (status.phase, status.waiting) {
            (Phase::Spread, Waiting::Queue { entries, head }) => entries.len() - head,
            _ => 2,
        };
        let mut ahead = front + Dice::new(step).below(front + 1);
        let mut last = (first, self.machine.steps());
        while ahead > 0
            && let Some(event) = self.choices.step(&mut self.machine)
            && event != Event::Stage
        {
            if matches!(event, Event::Wave(..)) {
                last = (event, self.machine.steps());
                ahead -= 1;
            }
        }
        let (event @ Event::Wave(node, number), revealed) = last else { return None };
        Some(QuestionPlan {
            ask: Ask::Wave(node),
            topic: Topic::Number,
            step,
            revealed,
            answer: Reply::Number(number.into()),
            reason: Some(Rule::behind_number(event, &self.machine)),
        })
    }

    /// Asks about one cell of the rest of this row, with a large square as likely as a small one.
    fn row(&mut self, first: Event) -> Option<QuestionPlan> {
        let (mut cells, mut event) = (Vec::new(), first);
        while let Event::Measure(cell, side) = event {
            cells.push((cell, side, self.machine.steps()));
            event = self.choices.step(&mut self.machine)?;
        }
        let (size, mut dice) = (u32::from(self.problem.rules.unit.size), Dice::new(cells[0].2));
        let is_roomy = dice.below(2) == 0;
        let mut suited = cells.clone();
        suited.retain(|&(_, side, _)| (side >= size.max(2)) == is_roomy);
        let (cell, side, revealed) = dice.pick(&suited).or_else(|| dice.pick(&cells))?;
        let asks_fit = self.topic.map_or(size > 1 && dice.below(2) == 0, |t| t == Topic::Fits);
        let (ask, topic, answer) = match asks_fit {
            true => (Ask::Fits(cell), Topic::Fits, Reply::Fits(side >= size)),
            false => (Ask::Clearance(cell), Topic::Number, Reply::Number(side.into())),
        };
        Some(QuestionPlan {
            ask,
            topic,
            step: revealed - 1,
            revealed,
            answer,
            reason: Some(Rule::Square(side)),
        })
    }
}
