//! Recursive depth-first search, with the call stack as data: `dfs` and `all-paths`.

use super::{
    Emit, Event, Flow, FoundPaths, Look, NOBODY, Number, Outcome, Phase, Route, Search, State,
    Status, Waiting,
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

/// One call of `dfs(here)`.
#[derive(Clone, Copy, Debug)]
struct Frame {
    next_slot: u32,
    /// How many dead ends were marked when the call began.
    dead_ends: u32,
    cost: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Start,
    Survey,
    Move,
    LeaveGoal,
    Unwind,
    Ended(Outcome),
}

#[derive(Clone, Debug)]
pub(super) struct DepthFirst {
    start: Node,
    goal: Option<Node>,
    pub unmark: Unmark,
    /// Present if the search goes on after the first path.
    pub found: Option<FoundPaths>,
    /// A misconception: a dead end sends the search back to the start.
    pub jumps_to_start: bool,
    next: Next,
    marked: Vec<bool>,
    parents: Vec<Node>,
    path: Vec<Node>,
    frames: Vec<Frame>,
    /// This many calls, from the bottom of the stack, have led to a path.
    fruitful: usize,
    dead_ends: Vec<Node>,
    /// Neighbours that were chosen out of turn, each with the depth of the call that chose it.
    early: Vec<(usize, Node)>,
    chosen: Option<Node>,
    visited: u64,
    largest: usize,
}

impl DepthFirst {
    pub fn new(size: usize, start: Node, goal: Option<Node>) -> Self {
        Self {
            start,
            goal,
            unmark: Unmark::Never,
            found: None,
            jumps_to_start: false,
            next: Next::Start,
            marked: vec![false; size],
            parents: vec![0; size],
            path: Vec::new(),
            frames: Vec::new(),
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

    #[inline(always)]
    fn enter(&mut self, node: Node, parent: Node, cost: Ticks) -> Event {
        self.marked[node as usize] = true;
        self.parents[node as usize] = parent;
        self.path.push(node);
        self.frames.push(Frame { next_slot: 0, dead_ends: self.dead_ends.len() as u32, cost });
        self.visited += 1;
        self.largest = self.largest.max(self.path.len());
        self.next = Next::Survey;
        Event::Arrive(node)
    }

    #[inline(always)]
    fn leave(&mut self, node: Node, frame: Frame) -> Event {
        let depth = self.path.len();
        self.path.pop();
        self.frames.pop();
        while self.early.pop_if(|early| early.0 == depth).is_some() {}
        match self.unmark {
            Unmark::Never => {}
            Unmark::WhenUseful if depth > self.fruitful => self.dead_ends.push(node),
            Unmark::WhenUseful | Unmark::Always => {
                self.marked[node as usize] = false;
                while self.dead_ends.len() > frame.dead_ends as usize {
                    self.marked[self.dead_ends.pop().unwrap_or(node) as usize] = false;
                }
                self.fruitful = self.fruitful.min(depth - 1);
            }
        }
        self.next = if self.jumps_to_start && depth > 2 { Next::Unwind } else { Next::Move };
        Event::Backtrack(node)
    }

    /// The neighbours that the current call has yet to enter.
    #[inline(always)]
    fn untried(&self, space: &impl Space, here: Node, frame: Frame) -> impl Iterator<Item = Exit> {
        let taken = |node| self.early.contains(&(self.path.len(), node));
        space.exits(here, frame.next_slot).filter(move |exit| {
            !self.marked[exit.to as usize] && (self.early.is_empty() || !taken(exit.to))
        })
    }

    #[inline(always)]
    fn pick(&mut self, space: &impl Space, here: Node, frame: Frame) -> Option<Exit> {
        if let Some(chosen) = self.chosen {
            let exit = self.untried(space, here, frame).find(|exit| exit.to == chosen);
            self.chosen = None;
            self.early.push((self.path.len(), chosen));
            return exit;
        }
        let exit = self.untried(space, here, frame).next()?;
        self.frames.last_mut()?.next_slot = exit.slot + 1;
        Some(exit)
    }

    #[inline(always)]
    fn top(&self) -> Option<(Node, Frame)> {
        Some((*self.path.last()?, *self.frames.last()?))
    }

    fn outcome_when_empty(&self) -> Outcome {
        match &self.found {
            Some(found) if found.count() > 0 => Outcome::Found,
            _ => Outcome::exhausted(self.goal),
        }
    }
}

impl<S: Space> Search<S> for DepthFirst {
    fn resume(&mut self, space: &S, emit: &mut impl Emit) -> Flow {
        if self.next == Next::Start {
            emit(self.enter(self.start, NOBODY, 0))?;
        }
        while let Some((here, frame)) = self.top() {
            if self.next == Next::Survey && Some(here) == self.goal {
                self.fruitful = self.path.len();
                self.next = Next::Ended(Outcome::Found);
                if let Some(found) = &mut self.found {
                    found.add(&self.path, frame.cost);
                    self.next = Next::LeaveGoal;
                }
                emit(Event::Found(here))?;
            } else if self.next == Next::Survey {
                self.next = Next::Move;
                emit(Event::Survey(here))?;
            }
            let exit = match self.next {
                Next::Ended(_) => return Flow::Continue(()),
                Next::Move => self.pick(space, here, frame),
                _ => None,
            };
            match exit {
                Some(exit) => emit(self.enter(exit.to, here, frame.cost + exit.cost))?,
                None => emit(self.leave(here, frame))?,
            }
        }
        if !matches!(self.next, Next::Ended(_)) {
            self.next = Next::Ended(self.outcome_when_empty());
            emit(Event::End)?;
        }
        Flow::Continue(())
    }

    fn options(&self, space: &S) -> Vec<Node> {
        match self.top() {
            Some((here, frame)) if self.next == Next::Move => {
                self.untried(space, here, frame).map(|exit| exit.to).collect()
            }
            _ => Vec::new(),
        }
    }

    fn choose(&mut self, node: Node) {
        self.chosen = Some(node);
    }

    fn look(&self, space: &S, node: Node) -> Look {
        let top = self.top();
        if self.marked[node as usize] {
            let parent = Some(self.parents[node as usize]).filter(|&parent| parent != NOBODY);
            return match top.is_some_and(|(here, _)| here == node) {
                true => Look {
                    state: State::Current,
                    number: Some(Number::Depth(self.path.len() as u32 - 1)),
                    parent,
                },
                false => Look { state: State::Done, number: None, parent },
            };
        }
        let lit = top.filter(|_| self.next == Next::Move).and_then(|(here, frame)| {
            let exit = space.exits(here, 0).find(|exit| exit.to == node)?;
            let tried =
                exit.slot < frame.next_slot || self.early.contains(&(self.path.len(), node));
            Some(if tried { State::Tried } else { State::Waiting })
        });
        Look { state: lit.unwrap_or_default(), ..Look::default() }
    }

    fn status(&self) -> Status<'_> {
        Status {
            current: self.path.last().copied(),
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
            _ => {
                Route { nodes: (&self.path).into(), cost: self.frames.last().map_or(0, |f| f.cost) }
            }
        }
    }
}
