//! Breadth-first search, with the queue as an array. The waves are built on it.

use std::hint::select_unpredictable;

use super::inner_loop::{in_registers, make_room, push};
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
    /// One for each node, and a last one that takes the writes for nodes that are turned away.
    marks: Vec<Mark>,
    /// Each node's parent, and its depth.
    reached: Vec<[u32; 2]>,
    queue: Vec<Node>,
    /// The index of the queue's front. A node stays there until its neighbours have been tried.
    head: usize,
    /// The depth of the node that was expanded last.
    depth: u32,
    /// The index at which the nodes that are one move deeper begin.
    ring_end: usize,
    /// The nodes that are marked [`Mark::Early`].
    early: Vec<Node>,
    chosen: Option<Node>,
    /// Whether the current node has been expanded before, which takes a misconception.
    repeats: bool,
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
            marks: vec![Mark::Unseen; size + 1],
            reached: vec![[0; 2]; size + 1],
            ..Self::blank()
        }
    }

    #[inline(always)]
    fn blank() -> Self {
        Self {
            progress: Progress::new(Next::Dequeue, None, GoalTest::Enqueue),
            twist: None,
            marks: Vec::new(),
            reached: Vec::new(),
            queue: Vec::new(),
            head: 0,
            depth: 0,
            ring_end: 0,
            early: Vec::new(),
            chosen: None,
            repeats: false,
            visited: 0,
            largest: 0,
        }
    }

    pub fn add_source(&mut self, node: Node) {
        make_room(&mut self.queue, self.marks.len());
        self.enqueue(node, NOBODY, 0);
        self.ring_end = self.queue.len();
    }

    /// Forgets the search so far, and keeps its settings and its memory.
    pub fn clear(&mut self, next: Next, goal: Option<Node>) {
        self.progress = Progress::new(next, goal, self.progress.goal_test);
        self.marks.fill(Mark::Unseen);
        self.queue.clear();
        self.early.clear();
        (self.head, self.depth, self.ring_end) = (0, 0, 0);
        (self.chosen, self.visited, self.largest) = (None, 0, 0);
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

    /// Puts `node` in the queue if it may join, and says whether it did. The same writes are made
    /// either way, since on a graph that costs less than a wrong guess by the processor.
    #[inline(always)]
    fn enqueue(&mut self, node: Node, parent: Node, depth: u32) -> bool {
        let (joins, is_new) = (self.admits(node), self.marks[node as usize] == Mark::Unseen);
        let place = select_unpredictable(is_new, node as usize, self.marks.len() - 1);
        self.marks[place] = Mark::Queued;
        self.reached[place] = [parent, depth];
        let tail = self.queue.len();
        // A misconception may queue a node many times, past the room that was made.
        if TWISTED {
            self.queue.push(node)
        } else {
            push(&mut self.queue, node)
        }
        self.queue.truncate(tail + usize::from(joins));
        joins
    }

    fn enqueue_early(&mut self, node: Node) -> Event {
        self.enqueue(node, self.progress.current, self.depth + 1);
        self.marks[node as usize] = Mark::Early;
        self.early.push(node);
        self.progress.enqueued(node, self.progress.next)
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event {
        let is_stack = self.has(Twist::Stack);
        let front = if is_stack { self.queue.pop() } else { self.queue.get(self.head).copied() };
        let Some(node) = front else { return self.progress.ran_dry() };
        let depth = || self.reached[node as usize][1];
        let is_deeper = if TWISTED { depth() > self.depth } else { self.head == self.ring_end };
        if is_stack {
            self.depth = depth();
        } else if is_deeper {
            (self.depth, self.ring_end) = (self.depth + 1, self.queue.len());
            return Event::Ring(self.depth);
        }
        self.visited += 1;
        self.repeats = self.has(Twist::MarkLate) && self.marks[node as usize] == Mark::Done;
        self.marks[node as usize] = Mark::Done;
        self.progress.expand(node)
    }

    #[inline(always)]
    fn try_neighbours<S: Space>(&mut self, space: &S, first: u32, emit: &mut impl Emit) -> Flow {
        if TWISTED && self.repeats {
            // It has nothing new to try, and must not fill the queue again.
            self.progress.next = Next::Dequeue;
            self.finish_node();
            return Flow::Continue(());
        }
        let (here, depth) = (self.progress.current, self.depth + 1);
        // Once few nodes are left, nearly every neighbour is turned away.
        let left = self.marks.len().saturating_sub(self.queue.len());
        let is_predictable = S::IS_REGULAR || left < self.marks.len() / 4 + 32;
        let (next, flow) = self.progress.try_neighbours(
            space,
            first,
            emit,
            #[inline(always)]
            |exit| {
                let is_refused = is_predictable && !self.admits(exit.to);
                if !is_refused && self.enqueue(exit.to, here, depth) {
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
    }

    #[inline(always)]
    fn largest(&self) -> usize {
        self.largest.max(self.queue.len() - self.head)
    }

    /// The main loop, from between two nodes.
    #[inline(never)]
    fn work_through_queue(&mut self, space: &impl Space, emit: &mut impl Emit) -> Flow {
        in_registers(
            self,
            Self::blank(),
            #[inline(always)]
            |search| {
                while search.progress.next == Next::Dequeue {
                    emit(search.dequeue())?;
                    if search.progress.next == Next::Try(0) {
                        search.try_neighbours(space, 0, emit)?;
                    }
                }
                Flow::Continue(())
            },
        )
    }
}

impl<S: Space, const TWISTED: bool> Search<S> for BreadthFirst<TWISTED> {
    fn resume(&mut self, space: &S, mut emit: impl Emit) -> Flow {
        make_room(&mut self.queue, self.marks.len());
        if let Some(chosen) = self.chosen.take() {
            emit(self.enqueue_early(chosen))?;
        }
        if let Next::Start(start) = self.progress.next {
            self.add_source(start);
            emit(self.progress.enqueued(start, Next::Dequeue))?;
        }
        if let Next::Try(first) = self.progress.next {
            self.try_neighbours(space, first, &mut emit)?;
            while let Some(node) = self.early.pop() {
                self.marks[node as usize] = Mark::Queued;
            }
        }
        self.work_through_queue(space, &mut emit)?;
        match self.progress.next {
            Next::Report => emit(self.progress.found()),
            _ => Flow::Continue(()),
        }
    }

    fn restart(&mut self, start: Node, goal: Option<Node>) -> bool {
        self.clear(Next::Start(start), goal);
        true
    }

    fn options(&self, space: &S) -> Vec<Node> {
        let (Next::Try(first), false) = (self.progress.next, self.repeats) else {
            return Vec::new();
        };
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
