//! A*, and Dijkstra's algorithm, which is A* with no estimate.

use super::heap::Heap;
use super::progress::{Next, Progress};
use super::{
    Emit, Event, Flow, GoalTest, Look, Number, Outcome, Phase, Queued, Refusal, Route, Search,
    State, Status, Waiting, buffers, somebody, trace_back,
};
use crate::world::{Node, Space, Ticks};

#[derive(Clone, Debug)]
pub(super) struct BestFirst {
    /// Testing for the goal on `Enqueue` is a misconception here: the first way may not be cheapest.
    pub progress: Progress,
    /// The node that estimates aim at. Dijkstra has none.
    aim: Option<Node>,
    has_estimates: bool,
    states: Vec<State>,
    /// The cheapest way so far to each node, or `Ticks::MAX`.
    costs: Vec<Ticks>,
    parents: Vec<Node>,
    /// An improved node is pushed again, and its old entry is skipped when it comes up. At a tie
    /// Dijkstra takes the oldest, like a queue. A* takes the newest, which is further on.
    heap: Heap,

    chosen: Option<Node>,
    reached: u64,
    visited: u64,
    largest: u64,
}

buffers!(BestFirst: states, costs, parents, heap);

impl BestFirst {
    pub fn new(size: usize, start: Node, goal: Option<Node>, has_estimates: bool) -> Self {
        Self {
            progress: Progress::new(Next::Start(start), goal, GoalTest::Dequeue),
            aim: goal.filter(|_| has_estimates),
            has_estimates,
            states: vec![State::Unreached; size],
            costs: vec![Ticks::MAX; size],
            parents: vec![0; size],
            heap: Heap::new(has_estimates && goal.is_some()),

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
        match self.progress.next {
            Next::Try(slot) => space.tries(self.progress.current, slot).next().is_none(),
            next => next == Next::Dequeue,
        }
    }

    /// Records a way to `node`, the first or a cheaper one.
    #[inline(always)]
    fn push(&mut self, space: &impl Space, node: Node, cost: Ticks) {
        self.reached += u64::from(self.states[node as usize] == State::Unreached);
        self.states[node as usize] = State::Waiting;
        self.costs[node as usize] = cost;
        self.parents[node as usize] = self.progress.current;
        self.heap.push(cost + self.estimate(space, node), node);
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event {
        self.largest = self.largest();
        let lowest = self.chosen.take().or_else(|| {
            let mut popped = std::iter::from_fn(|| self.heap.pop()).map(Queued::node);
            popped.find(|&node| self.states[node as usize] == State::Waiting)
        });
        let Some(node) = lowest else { return self.progress.ran_dry() };
        self.states[node as usize] = State::Done;
        self.visited += 1;
        self.progress.expand(node)
    }

    /// Takes the way to `node` through the current one, if that is the cheapest so far.
    #[inline(always)]
    fn relax(&mut self, space: &impl Space, node: Node, cost: Ticks) -> Event {
        let (here, old) = (self.progress.current, self.costs[node as usize]);
        let is_done = || self.states.get(node as usize) == Some(&State::Done);
        if cost < old && !is_done() {
            self.push(space, node, cost);
            if old == Ticks::MAX { Event::Enqueue(node) } else { Event::Improve(node, old) }
        } else if is_done() {
            Event::Refuse(here, Refusal::Seen(node))
        } else {
            Event::Refuse(here, Refusal::NoCheaper(node, cost))
        }
    }

    #[inline(always)]
    fn try_neighbours(&mut self, space: &impl Space, first: u32, emit: &mut impl Emit) -> Flow {
        let so_far = self.costs[self.progress.current as usize];
        let flow;
        (self.progress.next, flow) = self.progress.try_neighbours(
            space,
            first,
            emit,
            #[inline(always)]
            |exit| Some(self.relax(space, exit.to, so_far + exit.cost)),
        );
        flow
    }

    /// The main loop, from between two nodes.
    #[inline(never)]
    fn work_through_queue(&mut self, space: &impl Space, emit: &mut impl Emit) -> Flow {
        while self.progress.next == Next::Dequeue {
            emit(self.dequeue())?;
            if self.progress.next == Next::Try(0) {
                self.try_neighbours(space, 0, emit)?;
            }
        }
        Flow::Continue(())
    }

    #[inline(always)]
    fn largest(&self) -> u64 {
        self.largest.max(self.reached - self.visited)
    }
}

impl<S: Space> Search<S> for BestFirst {
    fn resume(&mut self, space: &S, mut emit: impl Emit) -> Flow {
        if let Next::Start(start) = self.progress.next {
            self.push(space, start, 0);
            emit(self.progress.enqueued(start, Next::Dequeue))?;
        }
        if let Next::Try(first) = self.progress.next {
            self.try_neighbours(space, first, &mut emit)?;
        }
        self.work_through_queue(space, &mut emit)?;
        match self.progress.next {
            Next::Report => emit(self.progress.found()),
            _ => Flow::Continue(()),
        }
    }

    fn restart(&mut self, start: Node, goal: Option<Node>) -> bool {
        self.progress = Progress::new(Next::Start(start), goal, self.progress.goal_test);
        self.aim = goal.filter(|_| self.has_estimates);
        self.states.fill(State::Unreached);
        self.costs.fill(Ticks::MAX);
        self.heap.clear(self.aim.is_some());
        (self.chosen, self.reached, self.visited, self.largest) = Default::default();
        true
    }

    /// The nodes that tie for the lowest total, once the current node is finished.
    fn options(&self, space: &S) -> Vec<Node> {
        if !self.is_between_nodes(space) {
            return Vec::new();
        }
        let entries = self.heap.as_slice().iter().copied();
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
        while self.heap.peek().is_some_and(|top| !waits(top.node())) {
            self.heap.pop();
        }
        let total = self.costs[node as usize] + self.estimate(space, node);
        self.heap.peek().is_some_and(|top| top.total() == total)
    }

    fn choose(&mut self, node: Node) {
        self.chosen = Some(node);
    }

    fn look(&self, space: &S, node: Node) -> Look {
        let state = match self.states[node as usize] {
            State::Unreached => return Look::default(),
            _ if node == self.progress.current => State::Current,
            state => state,
        };
        let number = Number::Cost(self.costs[node as usize], self.estimate(space, node));
        Look { state, number: Some(number), parent: somebody(self.parents[node as usize]) }
    }

    fn status(&self) -> Status<'_> {
        Status {
            waiting: Waiting::Heap(self.heap.as_slice()),
            visited: self.visited,
            largest: self.largest() as usize,
            ..self.progress.status(Phase::BestFirst)
        }
    }

    fn route(&self, _space: &S) -> Route<'_> {
        let end = self.progress.path_end();
        let nodes = trace_back(end, |node| self.parents[node as usize]);
        Route { nodes: nodes.into(), cost: self.costs.get(end as usize).copied().unwrap_or(0) }
    }
}

/// The cheapest path by A*, run to its end in any space.
pub fn cheapest_path(space: &impl Space, start: Node, goal: Node) -> Option<Vec<Node>> {
    let mut search = BestFirst::new(space.size(), start, Some(goal), true);
    let _ = search.resume(space, |_| Flow::Continue(()));
    let found = search.progress.next == Next::Ended(Outcome::Found);
    found.then(|| search.route(space).nodes.into_owned())
}
