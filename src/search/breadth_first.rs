//! Breadth-first search, with the queue as an array. The waves are built on it.

use super::{
    Emit, Event, Flow, GoalTest, Look, NOBODY, Number, Outcome, Phase, Refusal, Route, Search,
    State, Status, Waiting, trace_back,
};
use crate::world::{Node, Space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    /// Put this node in the queue.
    Start(Node),
    Dequeue,
    /// Try the current node's neighbours from this slot on.
    Try(u32),
    Report(Node),
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Unseen,
    Queued,
    Done,
}

#[derive(Clone, Debug)]
pub(super) struct BreadthFirst {
    goal: Option<Node>,
    pub goal_test: GoalTest,
    /// A misconception: a node is marked only when it leaves the queue, so it can wait twice.
    pub marks_late: bool,
    /// A misconception, or another kind of search: nodes wait here, and the newest leaves first.
    pub stack: Option<Vec<Node>>,
    next: Next,
    marks: Vec<Mark>,
    /// Each node's parent, and its depth.
    reached: Vec<[u32; 2]>,
    queue: Vec<Node>,
    head: usize,
    /// The node being expanded, which is the one at `head`.
    current: Node,
    depth: u32,
    /// Neighbours of the current node that were chosen out of turn.
    early: Vec<Node>,
    chosen: Option<Node>,
    largest: usize,
}

impl BreadthFirst {
    pub fn new(size: usize, start: Node, goal: Option<Node>) -> Self {
        Self { goal, next: Next::Start(start), ..Self::without_start(size) }
    }

    /// A search that spreads from the nodes given to [`Self::add_source`].
    pub fn without_start(size: usize) -> Self {
        Self {
            goal: None,
            goal_test: GoalTest::Enqueue,
            marks_late: false,
            stack: None,
            next: Next::Dequeue,
            marks: vec![Mark::Unseen; size],
            reached: vec![[0; 2]; size],
            queue: Vec::new(),
            head: 0,
            current: NOBODY,
            depth: 0,
            early: Vec::new(),
            chosen: None,
            largest: 0,
        }
    }

    pub fn add_source(&mut self, node: Node) {
        self.enqueue(node, NOBODY, 0);
    }

    /// Moves from the nearest source, for a node that was reached.
    pub fn depth_of(&self, node: Node) -> Option<u32> {
        (self.marks[node as usize] != Mark::Unseen).then(|| self.reached[node as usize][1])
    }

    /// Runs as a wave whose sources hold `first`: nodes get numbers, and refusals pass in silence.
    #[inline]
    pub fn spread(&mut self, space: &impl Space, first: u32, emit: &mut impl Emit) -> Flow {
        let mut number = first + self.depth + u32::from(!matches!(self.next, Next::Start(_)));
        let mut ring = first + self.depth;
        self.resume(space, &mut |event| match event {
            Event::Enqueue(node) => emit(Event::Wave(node, number)),
            Event::Expand(_) => {
                number = ring + 1;
                emit(event)
            }
            Event::Ring(depth) => {
                ring = first + depth;
                emit(Event::Ring(ring))
            }
            _ => Flow::Continue(()),
        })
    }

    /// A node as [`Self::spread`] shows it.
    pub fn look_as_wave(&self, space: &impl Space, first: u32, node: Node) -> Look {
        Look {
            number: self.depth_of(node).map(|depth| Number::Label(first + depth)),
            ..self.look(space, node)
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, node: Node, parent: Node, depth: u32) -> Event {
        if self.marks[node as usize] == Mark::Unseen {
            self.marks[node as usize] = Mark::Queued;
            self.reached[node as usize] = [parent, depth];
        }
        self.stack.as_mut().unwrap_or(&mut self.queue).push(node);
        if Some(node) == self.goal && self.goal_test == GoalTest::Enqueue {
            self.next = Next::Report(node);
        }
        Event::Enqueue(node)
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event {
        if let Some(stack) = &mut self.stack {
            self.largest = self.largest.max(stack.len());
            self.queue.extend(stack.pop());
        }
        let Some(&node) = self.queue.get(self.head) else {
            self.next = Next::Ended(Outcome::exhausted(self.goal));
            return Event::End;
        };
        let depth = self.reached[node as usize][1];
        let deeper = depth > self.depth;
        if deeper && self.stack.is_none() {
            self.depth = depth;
            return Event::Ring(depth);
        }
        // A node that waited twice has nothing new to add, and must not fill the queue again.
        let first_slot = if self.marks[node as usize] == Mark::Done { NO_SLOT } else { 0 };
        self.marks[node as usize] = Mark::Done;
        (self.current, self.depth) = (node, if self.stack.is_some() { depth } else { self.depth });
        self.next =
            if Some(node) == self.goal { Next::Report(node) } else { Next::Try(first_slot) };
        Event::Expand(node)
    }

    #[inline(always)]
    fn admits(&self, node: Node) -> bool {
        match self.marks[node as usize] {
            Mark::Unseen => true,
            Mark::Queued => self.marks_late && !self.early.contains(&node),
            Mark::Done => false,
        }
    }

    #[inline(always)]
    fn try_neighbours(
        &mut self,
        space: &impl Space,
        first_slot: u32,
        emit: &mut impl Emit,
    ) -> Flow {
        let (here, depth) = (self.current, self.depth + 1);
        if let Some(chosen) = self.chosen.take() {
            self.early.push(chosen);
            return emit(self.enqueue(chosen, here, depth));
        }
        if first_slot != NO_SLOT {
            for tried in space.tries(here, first_slot) {
                self.next = Next::Try(tried.map_or_else(|slot| slot, |exit| exit.slot) + 1);
                match tried {
                    Ok(exit) if self.admits(exit.to) => {
                        emit(self.enqueue(exit.to, here, depth))?;
                        if matches!(self.next, Next::Report(_)) {
                            return Flow::Continue(());
                        }
                    }
                    Ok(exit) if self.early.contains(&exit.to) => {}
                    Ok(exit) => emit(Event::Refuse(here, Refusal::Seen(exit.to)))?,
                    Err(slot) => emit(Event::Refuse(here, Refusal::Blocked(slot)))?,
                }
            }
        }
        self.largest = self.largest.max(self.queue.len() - self.head);
        self.head += 1;
        self.early.clear();
        (self.current, self.next) = (NOBODY, Next::Dequeue);
        Flow::Continue(())
    }
}

const NO_SLOT: u32 = u32::MAX;

impl<S: Space> Search<S> for BreadthFirst {
    fn resume(&mut self, space: &S, emit: &mut impl Emit) -> Flow {
        loop {
            match self.next {
                Next::Start(start) => {
                    self.next = Next::Dequeue;
                    emit(self.enqueue(start, NOBODY, 0))?;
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

    fn options(&self, space: &S) -> Vec<Node> {
        match self.next {
            Next::Try(slot) if slot != NO_SLOT => space
                .exits(self.current, slot)
                .map(|exit| exit.to)
                .filter(|&to| self.admits(to))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn choose(&mut self, node: Node) {
        self.chosen = Some(node);
    }

    fn look(&self, _space: &S, node: Node) -> Look {
        let state = match self.marks[node as usize] {
            Mark::Unseen => return Look::default(),
            Mark::Queued => State::Waiting,
            Mark::Done if node == self.current => State::Current,
            Mark::Done => State::Done,
        };
        let [parent, depth] = self.reached[node as usize];
        Look {
            state,
            number: Some(Number::Depth(depth)),
            parent: (parent != NOBODY).then_some(parent),
        }
    }

    fn status(&self) -> Status<'_> {
        let current = (self.current != NOBODY).then_some(self.current);
        Status {
            current,
            waiting: match &self.stack {
                Some(stack) => Waiting::Stack(stack),
                None => Waiting::Queue { entries: &self.queue, head: self.head },
            },
            visited: self.head as u64 + u64::from(current.is_some()),
            largest: self.largest.max(self.queue.len() - self.head),
            outcome: if let Next::Ended(outcome) = self.next { Some(outcome) } else { None },
            ..Status::of(Phase::BreadthFirst)
        }
    }

    fn route(&self, space: &S) -> Route<'_> {
        let end = if self.next == Next::Ended(Outcome::Found) { self.goal } else { None };
        let nodes = trace_back(end.unwrap_or(self.current), |node| self.reached[node as usize][0]);
        Route { cost: space.cost_of(&nodes), nodes: nodes.into() }
    }
}
