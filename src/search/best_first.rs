//! A*, and Dijkstra's algorithm, which is A* with no estimate.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{
    Emit, Event, Flow, GoalTest, Look, NOBODY, Number, Outcome, Phase, Queued, Refusal, Route,
    Search, State, Status, Waiting, trace_back,
};
use crate::world::{Node, Space, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Start(Node),
    Dequeue,
    /// Try the current node's neighbours from this slot on.
    Try(u32),
    Report(Node),
    Ended(Outcome),
}

#[derive(Clone, Debug)]
pub(super) struct BestFirst {
    goal: Option<Node>,
    /// The node that estimates aim at. Dijkstra has none.
    pub aim: Option<Node>,
    /// Testing on `Enqueue` is a misconception here: the first way to the goal may not be cheapest.
    pub goal_test: GoalTest,
    next: Next,
    states: Vec<State>,
    costs: Vec<Ticks>,
    parents: Vec<Node>,
    /// An improved node is pushed again, and its old entry is skipped when it comes up.
    heap: BinaryHeap<Reverse<Queued>>,
    pushes: u32,
    current: Node,
    chosen: Option<Node>,
    reached: u64,
    visited: u64,
    largest: u64,
}

impl BestFirst {
    pub fn new(size: usize, start: Node, goal: Option<Node>) -> Self {
        Self {
            goal,
            aim: None,
            goal_test: GoalTest::Dequeue,
            next: Next::Start(start),
            states: vec![State::Unreached; size],
            costs: vec![0; size],
            parents: vec![0; size],
            heap: BinaryHeap::new(),
            pushes: 0,
            current: NOBODY,
            chosen: None,
            reached: 0,
            visited: 0,
            largest: 0,
        }
    }

    #[inline(always)]
    fn estimate(&self, space: &impl Space, node: Node) -> Ticks {
        self.aim.map_or(0, |aim| space.estimate(node, aim))
    }

    fn is_between_nodes(&self, space: &impl Space) -> bool {
        match self.next {
            Next::Try(slot) => space.tries(self.current, slot).next().is_none(),
            next => next == Next::Dequeue,
        }
    }

    /// Records a way to `node`, the first or a cheaper one.
    #[inline(always)]
    fn push(&mut self, space: &impl Space, node: Node, cost: Ticks) {
        self.states[node as usize] = State::Waiting;
        self.costs[node as usize] = cost;
        self.parents[node as usize] = self.current;
        // At a tie Dijkstra takes the oldest, like a queue. A* takes the newest, which is further on.
        self.pushes += 1;
        let rank = if self.aim.is_some() { !self.pushes } else { self.pushes };
        self.heap.push(Reverse(Queued::new(cost + self.estimate(space, node), rank, node)));
    }

    #[inline(always)]
    fn enqueue(&mut self, space: &impl Space, node: Node, cost: Ticks) -> Event {
        self.push(space, node, cost);
        self.reached += 1;
        if Some(node) == self.goal && self.goal_test == GoalTest::Enqueue {
            self.next = Next::Report(node);
        }
        Event::Enqueue(node)
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event {
        self.largest = self.largest.max(self.reached - self.visited);
        let lowest = self.chosen.take().or_else(|| {
            let mut popped = std::iter::from_fn(|| self.heap.pop()).map(|entry| entry.0.node());
            popped.find(|&node| self.states[node as usize] == State::Waiting)
        });
        let Some(node) = lowest else {
            (self.current, self.next) = (NOBODY, Next::Ended(Outcome::exhausted(self.goal)));
            return Event::End;
        };
        self.states[node as usize] = State::Done;
        self.visited += 1;
        self.current = node;
        self.next = if Some(node) == self.goal { Next::Report(node) } else { Next::Try(0) };
        Event::Expand(node)
    }

    #[inline(always)]
    fn try_neighbours(
        &mut self,
        space: &impl Space,
        first_slot: u32,
        emit: &mut impl Emit,
    ) -> Flow {
        let (here, so_far) = (self.current, self.costs[self.current as usize]);
        for tried in space.tries(here, first_slot) {
            self.next = Next::Try(tried.map_or_else(|slot| slot, |exit| exit.slot) + 1);
            let (node, cost) = match tried {
                Ok(exit) => (exit.to, so_far + exit.cost),
                Err(slot) => {
                    emit(Event::Refuse(here, Refusal::Blocked(slot)))?;
                    continue;
                }
            };
            match self.states[node as usize] {
                State::Unreached => {
                    emit(self.enqueue(space, node, cost))?;
                    if matches!(self.next, Next::Report(_)) {
                        return Flow::Continue(());
                    }
                }
                State::Waiting if cost < self.costs[node as usize] => {
                    let old = self.costs[node as usize];
                    self.push(space, node, cost);
                    emit(Event::Improve(node, old))?;
                }
                State::Waiting => emit(Event::Refuse(here, Refusal::NoCheaper(node, cost)))?,
                _ => emit(Event::Refuse(here, Refusal::Seen(node)))?,
            }
        }
        self.next = Next::Dequeue;
        Flow::Continue(())
    }
}

impl<S: Space> Search<S> for BestFirst {
    fn resume(&mut self, space: &S, emit: &mut impl Emit) -> Flow {
        loop {
            match self.next {
                Next::Start(start) => {
                    self.next = Next::Dequeue;
                    emit(self.enqueue(space, start, 0))?;
                }
                Next::Dequeue => emit(self.dequeue())?,
                Next::Try(first_slot) => self.try_neighbours(space, first_slot, emit)?,
                Next::Report(goal) => {
                    self.next = Next::Ended(Outcome::Found);
                    emit(Event::Found(goal))?;
                }
                Next::Ended(_) => return Flow::Continue(()),
            }
        }
    }

    /// The nodes that tie for the lowest total, once the current node is finished.
    fn options(&self, space: &S) -> Vec<Node> {
        if !self.is_between_nodes(space) {
            return Vec::new();
        }
        let entries = self.heap.iter().map(|entry| entry.0);
        let waiting = entries.filter(|entry| self.states[entry.node() as usize] == State::Waiting);
        let lowest = waiting.clone().map(Queued::total).min();
        let mut tied: Vec<Queued> = waiting.filter(|entry| Some(entry.total()) == lowest).collect();
        tied.sort_unstable();
        tied.into_iter().map(Queued::node).collect()
    }

    /// Looks at the top of the heap alone, since marking an answer asks this at every node.
    fn is_option(&mut self, space: &S, node: Node) -> bool {
        let waits = |node: Node| self.states.get(node as usize) == Some(&State::Waiting);
        if !waits(node) || !self.is_between_nodes(space) {
            return false;
        }
        while self.heap.peek().is_some_and(|top| !waits(top.0.node())) {
            self.heap.pop();
        }
        let total = self.costs[node as usize] + self.estimate(space, node);
        self.heap.peek().is_some_and(|top| top.0.total() == total)
    }

    fn choose(&mut self, node: Node) {
        self.chosen = Some(node);
    }

    fn look(&self, space: &S, node: Node) -> Look {
        let state = match self.states[node as usize] {
            State::Unreached => return Look::default(),
            _ if node == self.current => State::Current,
            state => state,
        };
        let number = Number::Cost(self.costs[node as usize], self.estimate(space, node));
        let parent = Some(self.parents[node as usize]).filter(|&parent| parent != NOBODY);
        Look { state, number: Some(number), parent }
    }

    fn status(&self) -> Status<'_> {
        Status {
            current: (self.current != NOBODY).then_some(self.current),
            waiting: Waiting::Heap(self.heap.as_slice()),
            visited: self.visited,
            largest: self.largest.max(self.reached - self.visited) as usize,
            outcome: if let Next::Ended(outcome) = self.next { Some(outcome) } else { None },
            ..Status::of(Phase::BestFirst)
        }
    }

    fn route(&self, _space: &S) -> Route<'_> {
        let end = if self.next == Next::Ended(Outcome::Found) { self.goal } else { None };
        let end = end.unwrap_or(self.current);
        let nodes = trace_back(end, |node| self.parents[node as usize]);
        Route { nodes: nodes.into(), cost: self.costs.get(end as usize).copied().unwrap_or(0) }
    }
}

/// The cheapest path by A*, run to its end in any space.
pub fn cheapest_path(space: &impl Space, start: Node, goal: Node) -> Option<Vec<Node>> {
    let mut search = BestFirst::new(space.size(), start, Some(goal));
    search.aim = Some(goal);
    let _ = search.resume(space, &mut |_| Flow::Continue(()));
    (search.next == Next::Ended(Outcome::Found)).then(|| search.route(space).nodes.into_owned())
}
