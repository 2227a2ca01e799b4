//! Recursive depth-first search, with the call stack as data: `dfs` and `all-paths`.

use std::ops::ControlFlow;

use super::{
    Emit, Event, Flow, FoundPaths, Look, NOBODY, Number, Outcome, Phase, Route, Search, State,
    Status, Waiting, buffers, somebody,
};
use crate::world::{Exit, Node, Space, Ticks};

/// What happens to a node that the search backs out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unmark {
    /// It stays visited.
    Never,
    /// It is free for other paths.
    Always,
    /// It is free again only once that can lead to a path. A dead end stays marked until the search
    /// backs out of a node before it that did reach the goal. The paths and their order are those
    /// of `Always`, without the wait between them.
    WhenUseful,
}

/// A call of `dfs` that waits for a deeper one. It is packed because a big map stacks up half a
/// million of them.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
struct Frame {
    next_slot: u32,
    cost: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Start,
    Survey,
    Move,
    /// Back out of the current node, whatever is left to try.
    Leave,
    Ended(Outcome),
}

#[derive(Clone, Debug)]
pub(super) struct DepthFirst {
    start: Node,
    goal: Node,
    pub unmark: Unmark,
    /// Present if the search goes on after the first path.
    pub found: Option<FoundPaths>,
    /// A misconception: a dead end sends the search back to the start.
    pub jumps_to_start: bool,
    next: Next,
    marked: Vec<bool>,
    parents: Vec<Node>,
    path: Vec<Node>,
    /// The last node of the path.
    here: Node,
    /// The first of its neighbours that is still to try.
    next_slot: u32,
    /// What the path costs.
    cost: Ticks,
    /// For each node of the path, the call that entered it.
    callers: Vec<Frame>,
    /// This many calls, from the bottom of the stack, have led to a path.
    fruitful: usize,
    dead_ends: Vec<Node>,
    /// Neighbours that were chosen out of turn, each with the depth of the call that chose it.
    early: Vec<(usize, Node)>,
    chosen: Option<Node>,
    visited: u64,
    largest: usize,
}

buffers!(DepthFirst: found, marked, parents, path, callers, dead_ends, early);

impl DepthFirst {
    pub fn new(size: usize, start: Node, goal: Option<Node>) -> Self {
        Self {
            start,
            goal: goal.unwrap_or(NOBODY),
            unmark: Unmark::Never,
            found: None,
            jumps_to_start: false,
            next: Next::Start,
            marked: vec![false; size],
            parents: vec![0; size],
            path: Vec::with_capacity(size),
            here: NOBODY,
            next_slot: 0,
            cost: 0,
            callers: Vec::with_capacity(size),
            fruitful: 0,
            dead_ends: Vec::new(),
            early: Vec::new(),
            chosen: None,
            visited: 0,
            largest: 0,
        }
    }

    /// Starts again from `node`, keeping what is marked.
    pub fn go_on_from(&mut self, node: Node) {
        (self.start, self.next) = (node, Next::Start);
    }

    pub fn is_marked(&self, node: Node) -> bool {
        self.marked[node as usize]
    }

    /// Calls `dfs(node)`, by a move at this `cost`.
    #[inline(always)]
    fn enter(&mut self, node: Node, cost: Ticks) -> Event {
        self.marked[node as usize] = true;
        self.parents[node as usize] = self.here;
        self.callers.push(Frame { next_slot: self.next_slot, cost: self.cost });
        self.path.push(node);
        (self.here, self.next_slot, self.cost) = (node, 0, self.cost + cost);
        self.visited += 1;
        self.largest = self.largest.max(self.path.len());
        self.next = Next::Survey;
        Event::Arrive(node)
    }

    /// Returns from the current call to `caller`.
    #[inline(always)]
    fn leave(&mut self, caller: Frame) -> Event {
        let (node, depth) = (self.here, self.path.len());
        self.path.pop();
        self.here = self.path.last().copied().unwrap_or(NOBODY);
        (self.next_slot, self.cost) = (caller.next_slot, caller.cost);
        while self.early.pop_if(|early| early.0 == depth).is_some() {}
        match self.unmark {
            Unmark::Never => {}
            Unmark::Always => self.marked[node as usize] = false,
            Unmark::WhenUseful if depth > self.fruitful => self.dead_ends.push(node),
            Unmark::WhenUseful => self.unmark_with_dead_ends(node),
        }
        let goes_on_back = depth == 1 || self.jumps_to_start && depth > 2;
        self.next = if goes_on_back { Next::Leave } else { Next::Move };
        Event::Backtrack(node)
    }

    /// Frees `node`, and with it the dead ends behind it, which are the latest ones.
    fn unmark_with_dead_ends(&mut self, node: Node) {
        self.marked[node as usize] = false;
        while let Some(dead_end) =
            self.dead_ends.pop_if(|&mut end| !self.marked[self.parents[end as usize] as usize])
        {
            self.marked[dead_end as usize] = false;
        }
        self.fruitful = self.path.len();
    }

    fn report(&mut self) -> Event {
        self.fruitful = self.path.len();
        self.next = Next::Ended(Outcome::Found);
        if let Some(found) = &mut self.found {
            found.add(&self.path, self.cost);
            self.next = Next::Leave;
        }
        Event::Found(self.here)
    }

    fn end(&mut self) -> Event {
        self.next = Next::Ended(match &self.found {
            Some(found) if found.count() > 0 => Outcome::Found,
            _ => Outcome::exhausted(somebody(self.goal)),
        });
        Event::End
    }

    /// Whether the current call has entered `node` out of turn.
    #[cold]
    fn took_early(&self, node: Node) -> bool {
        let mut own = self.early.iter().rev().take_while(|early| early.0 == self.path.len());
        own.any(|early| early.1 == node)
    }

    #[inline(always)]
    fn is_untried(&self, node: Node) -> bool {
        !self.marked[node as usize] && (self.early.is_empty() || !self.took_early(node))
    }

    /// The neighbours that the current call has yet to enter.
    fn untried(&self, space: &impl Space) -> impl Iterator<Item = Exit> {
        space.exits(self.here, self.next_slot).filter(|exit| self.is_untried(exit.to))
    }

    /// Takes the first of [`Self::untried`].
    #[inline(always)]
    fn pick(&mut self, space: &impl Space) -> Option<Exit> {
        let first = space.try_each(
            self.here,
            self.next_slot,
            #[inline(always)]
            |tried| match tried {
                Ok(exit) if self.is_untried(exit.to) => ControlFlow::Break(exit),
                _ => ControlFlow::Continue(()),
            },
        );
        let exit = first.break_value()?;
        self.next_slot = exit.slot + 1;
        Some(exit)
    }

    /// Takes the neighbour that was chosen, if any.
    fn pick_early(&mut self, space: &impl Space) -> Option<Exit> {
        let chosen = self.chosen.take()?;
        let exit = self.untried(space).find(|exit| exit.to == chosen)?;
        self.early.push((self.path.len(), chosen));
        Some(exit)
    }
}

impl<S: Space> Search<S> for DepthFirst {
    fn resume(&mut self, space: &S, mut emit: impl Emit) -> Flow {
        if self.next == Next::Start {
            emit(self.enter(self.start, 0))?;
        } else if let Some(exit) = self.pick_early(space) {
            emit(self.enter(exit.to, exit.cost))?;
        }
        loop {
            if self.next == Next::Survey && self.here == self.goal {
                emit(self.report())?;
            } else if self.next == Next::Survey {
                self.next = Next::Move;
                emit(Event::Survey(self.here))?;
            }
            if self.next == Next::Move
                && let Some(exit) = self.pick(space)
            {
                emit(self.enter(exit.to, exit.cost))?;
            } else if let Next::Ended(_) = self.next {
                return Flow::Continue(());
            } else if let Some(caller) = self.callers.pop() {
                emit(self.leave(caller))?;
            } else {
                emit(self.end())?;
            }
        }
    }

    fn options(&self, space: &S) -> Vec<Node> {
        match self.next {
            Next::Move => self.untried(space).map(|exit| exit.to).collect(),
            _ => Vec::new(),
        }
    }

    fn choose(&mut self, node: Node) {
        self.chosen = Some(node);
    }

    fn look(&self, space: &S, node: Node) -> Look {
        let parent = somebody(self.parents[node as usize]);
        if node == self.here {
            let number = Some(Number::Depth(self.path.len() as u32 - 1));
            return Look { state: State::Current, number, parent };
        }
        if self.marked[node as usize] {
            return Look { state: State::Done, number: None, parent };
        }
        let exit = match self.next {
            Next::Move => space.exits(self.here, 0).find(|exit| exit.to == node),
            _ => None,
        };
        let state = match exit {
            Some(exit) if exit.slot < self.next_slot || self.took_early(node) => State::Tried,
            Some(_) => State::Waiting,
            None => State::Unreached,
        };
        Look { state, ..Look::default() }
    }

    fn status(&self) -> Status<'_> {
        Status {
            current: somebody(self.here),
            waiting: Waiting::Stack(&self.path),
            visited: self.visited,
            largest: self.largest,
            outcome: if let Next::Ended(outcome) = self.next { Some(outcome) } else { None },
            found: self.found.as_ref(),
            ..Status::of(Phase::DepthFirst)
        }
    }

    fn route(&self, _space: &S) -> Route<'_> {
        match (self.next, self.found.as_ref().and_then(FoundPaths::cheapest)) {
            (Next::Ended(_), Some(best)) => Route { nodes: (&best.nodes).into(), cost: best.cost },
            _ => Route { nodes: (&self.path).into(), cost: self.cost },
        }
    }
}
