//! Breadth-first search, with the queue as an array. The waves are built on it.

use super::progress::{Next, Progress};
use super::{
    Emit, Event, Flow, GoalTest, Look, NOBODY, Number, Phase, Refusal, Route, Search, State,
    Status, Twist, Waiting, buffers, somebody, trace_back,
};
use crate::world::{Node, Space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Unseen,
    Queued,
    /// In the queue, because it was chosen before the current node got to it.
    Early,
    Done,
}

/// Only a `TWISTED` search looks at its `twist`, so the others spend no time on misconceptions.
#[derive(Clone, Debug)]
pub(super) struct BreadthFirst<const TWISTED: bool = false> {
    pub progress: Progress,
    pub twist: Option<Twist>,
    marks: Vec<Mark>,
    /// Each node's parent, and its depth.
    reached: Vec<[u32; 2]>,
    queue: Vec<Node>,
    /// The index of the queue's front. A node stays there until its neighbours have been tried.
    head: usize,
    /// The depth of the node that was expanded last.
    depth: u32,
    /// The nodes that are marked [`Mark::Early`].
    early: Vec<Node>,
    chosen: Option<Node>,
    visited: u64,
    largest: usize,
}

buffers!(BreadthFirst<TWISTED>: marks, reached, queue, early);

impl<const TWISTED: bool> BreadthFirst<TWISTED> {
    pub fn new(size: usize, start: Node, goal: Option<Node>) -> Self {
        let progress = Progress::new(Next::Start(start), goal, GoalTest::Enqueue);
        Self { progress, ..Self::without_start(size) }
    }

    /// A search that spreads from the nodes given to [`Self::add_source`].
    pub fn without_start(size: usize) -> Self {
        Self {
            progress: Progress::new(Next::Dequeue, None, GoalTest::Enqueue),
            twist: None,
            marks: vec![Mark::Unseen; size],
            reached: vec![[0; 2]; size],
            queue: Vec::with_capacity(size),
            head: 0,
            depth: 0,
            early: Vec::new(),
            chosen: None,
            visited: 0,
            largest: 0,
        }
    }

    pub fn add_source(&mut self, node: Node) {
        self.enqueue(node, NOBODY, 0);
    }

    /// Moves from the nearest source to the ring that is being expanded.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Moves from the nearest source, for a node that was reached.
    #[inline]
    pub fn depth_of(&self, node: Node) -> Option<u32> {
        (self.marks[node as usize] != Mark::Unseen).then(|| self.reached[node as usize][1])
    }

    #[inline(always)]
    fn has(&self, twist: Twist) -> bool {
        TWISTED && self.twist == Some(twist)
    }

    /// Whether `node` may join the queue.
    #[inline(always)]
    fn admits(&self, node: Node) -> bool {
        let mark = self.marks[node as usize];
        mark == Mark::Unseen || self.has(Twist::MarkLate) && mark == Mark::Queued
    }

    #[inline(always)]
    fn enqueue(&mut self, node: Node, parent: Node, depth: u32) {
        if self.marks[node as usize] == Mark::Unseen {
            self.marks[node as usize] = Mark::Queued;
            self.reached[node as usize] = [parent, depth];
        }
        self.queue.push(node);
    }

    fn enqueue_early(&mut self, node: Node) -> Event {
        self.enqueue(node, self.progress.current, self.depth + 1);
        self.marks[node as usize] = Mark::Early;
        self.early.push(node);
        self.progress.enqueued(node, self.progress.next)
    }

    #[inline(always)]
    fn dequeue(&mut self, space: &impl Space) -> Event {
        let is_stack = self.has(Twist::Stack);
        let front = if is_stack { self.queue.pop() } else { self.queue.get(self.head).copied() };
        let Some(node) = front else { return self.progress.ran_dry() };
        let depth = self.reached[node as usize][1];
        if is_stack {
            self.depth = depth;
        } else if depth > self.depth {
            self.depth = depth;
            return Event::Ring(depth);
        }
        self.visited += 1;
        let event = self.progress.expand(node);
        if self.has(Twist::MarkLate) && self.marks[node as usize] == Mark::Done {
            // A node that waited twice has nothing new to try, and must not fill the queue again.
            self.progress.next = Next::Try(space.tries(node, 0).count() as u32);
        }
        self.marks[node as usize] = Mark::Done;
        event
    }

    #[inline(always)]
    fn try_neighbours(&mut self, space: &impl Space, first: u32, emit: &mut impl Emit) -> Flow {
        let (here, depth) = (self.progress.current, self.depth + 1);
        let (next, flow) = self.progress.try_neighbours(
            space,
            first,
            emit,
            #[inline(always)]
            |exit| {
                if self.admits(exit.to) {
                    self.enqueue(exit.to, here, depth);
                    return Some(Event::Enqueue(exit.to));
                }
                let is_news = self.marks[exit.to as usize] != Mark::Early;
                is_news.then_some(Event::Refuse(here, Refusal::Seen(exit.to)))
            },
        );
        self.progress.next = next;
        if next == Next::Dequeue {
            self.finish_node();
        }
        flow
    }

    #[inline(always)]
    fn finish_node(&mut self) {
        self.largest = self.largest();
        self.head += usize::from(!self.has(Twist::Stack));
        self.progress.current = NOBODY;
        while let Some(node) = self.early.pop() {
            self.marks[node as usize] = Mark::Queued;
        }
    }

    #[inline(always)]
    fn largest(&self) -> usize {
        self.largest.max(self.queue.len() - self.head)
    }
}

impl<S: Space, const TWISTED: bool> Search<S> for BreadthFirst<TWISTED> {
    fn resume(&mut self, space: &S, mut emit: impl Emit) -> Flow {
        if let Some(chosen) = self.chosen.take() {
            emit(self.enqueue_early(chosen))?;
        }
        if let Next::Start(start) = self.progress.next {
            self.add_source(start);
            emit(self.progress.enqueued(start, Next::Dequeue))?;
        }
        loop {
            if self.progress.next == Next::Dequeue {
                emit(self.dequeue(space))?;
            }
            match self.progress.next {
                Next::Try(first) => self.try_neighbours(space, first, &mut emit)?,
                Next::Report(goal) => emit(self.progress.found(goal))?,
                Next::Dequeue => {}
                _ => return Flow::Continue(()),
            }
        }
    }

    fn options(&self, space: &S) -> Vec<Node> {
        let Next::Try(first) = self.progress.next else { return Vec::new() };
        let untried = space.exits(self.progress.current, first).map(|exit| exit.to);
        untried.filter(|&to| self.admits(to)).collect()
    }

    fn choose(&mut self, node: Node) {
        self.chosen = Some(node);
    }

    fn look(&self, _space: &S, node: Node) -> Look {
        let state = match self.marks[node as usize] {
            Mark::Unseen => return Look::default(),
            Mark::Queued | Mark::Early => State::Waiting,
            Mark::Done if node == self.progress.current => State::Current,
            Mark::Done => State::Done,
        };
        let [parent, depth] = self.reached[node as usize];
        Look { state, number: Some(Number::Depth(depth)), parent: somebody(parent) }
    }

    fn status(&self) -> Status<'_> {
        Status {
            waiting: match self.has(Twist::Stack) {
                true => Waiting::Stack(&self.queue),
                false => Waiting::Queue { entries: &self.queue, head: self.head },
            },
            visited: self.visited,
            largest: self.largest(),
            ..self.progress.status(Phase::BreadthFirst)
        }
    }

    fn route(&self, space: &S) -> Route<'_> {
        let nodes = trace_back(self.progress.path_end(), |node| self.reached[node as usize][0]);
        Route { cost: space.cost_of(&nodes), nodes: nodes.into() }
    }
}
