//! Recursive depth-first search, with the call stack as data: `dfs` and `all-paths`.

use super::inner_loop::{in_registers, make_room, push};
use super::slots::SlotCache;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Start,
    Survey,
    /// Tell that the current node is the goal.
    Report,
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
    /// For each node of the path, the slot at which the call that entered it goes on.
    return_slots: Vec<u32>,
    /// What the path costs up to each of its nodes. The main loop only shortens this, and
    /// [`Self::add_up_costs`] brings it up to date.
    costs: Vec<Ticks>,
    /// This many calls, from the bottom of the stack, have led to a path.
    fruitful: usize,
    dead_ends: Vec<Node>,
    /// Neighbours that were chosen out of turn, each with the depth of the call that chose it.
    early: Vec<(usize, Node)>,
    chosen: Option<Node>,
    visited: u64,
    largest: usize,
    slots: SlotCache,
}

buffers!(DepthFirst: found, marked, parents, path, return_slots, costs, dead_ends, early, slots);

impl DepthFirst {
    #[inline(always)]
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
            path: Vec::new(),
            here: NOBODY,
            next_slot: 0,
            return_slots: Vec::new(),
            costs: Vec::new(),
            fruitful: 0,
            dead_ends: Vec::new(),
            early: Vec::new(),
            chosen: None,
            visited: 0,
            largest: 0,
            slots: SlotCache::default(),
        }
    }

    /// Starts again from `node`, keeping what is marked.
    pub fn go_on_from(&mut self, node: Node) {
        (self.start, self.next) = (node, Next::Start);
    }

    #[inline(always)]
    pub fn is_marked(&self, node: Node) -> bool {
        self.marked[node as usize]
    }

    /// Calls `dfs(node)`.
    #[inline(always)]
    fn enter(&mut self, node: Node) -> Event {
        self.marked[node as usize] = true;
        self.parents[node as usize] = self.here;
        push(&mut self.return_slots, self.next_slot);
        push(&mut self.path, node);
        (self.here, self.next_slot) = (node, 0);
        self.visited += 1;
        self.largest = self.largest.max(self.path.len());
        self.next = if node == self.goal { Next::Report } else { Next::Survey };
        Event::Arrive(node)
    }

    /// Returns from the current call.
    #[inline(always)]
    fn leave<const PLAIN: bool>(&mut self) -> Event {
        let (node, depth) = (self.here, self.path.len());
        self.path.pop();
        self.here = self.path.last().copied().unwrap_or(NOBODY);
        self.next_slot = self.return_slots.pop().unwrap_or(0);
        self.costs.truncate(self.path.len());
        self.next = if depth == 1 { Next::Leave } else { Next::Move };
        match self.unmark {
            Unmark::Always => self.marked[node as usize] = false,
            Unmark::WhenUseful if !PLAIN => self.unmark_if_useful(node, depth),
            _ => {}
        }
        if !PLAIN {
            while self.early.pop_if(|early| early.0 == depth).is_some() {}
            if self.jumps_to_start && depth > 2 {
                self.next = Next::Leave;
            }
        }
        Event::Backtrack(node)
    }

    /// Frees `node` if it has led to a path, and with it the dead ends behind it, which are the latest.
    fn unmark_if_useful(&mut self, node: Node, depth: usize) {
        if depth > self.fruitful {
            return self.dead_ends.push(node);
        }
        self.marked[node as usize] = false;
        while let Some(dead_end) =
            self.dead_ends.pop_if(|&mut end| !self.marked[self.parents[end as usize] as usize])
        {
            self.marked[dead_end as usize] = false;
        }
        self.fruitful = self.path.len();
    }

    #[inline]
    fn add_up_costs(&mut self, space: &impl Space) {
        let mut cost = self.cost();
        for depth in self.costs.len()..self.path.len() {
            if depth > 0 {
                cost += space.cost_in(self.path[depth - 1], self.return_slots[depth] - 1);
            }
            self.costs.push(cost);
        }
    }

    fn cost(&self) -> Ticks {
        self.costs.last().copied().unwrap_or(0)
    }

    fn report(&mut self, space: &impl Space) -> Event {
        self.add_up_costs(space);
        let cost = self.cost();
        self.fruitful = self.path.len();
        self.next = Next::Ended(Outcome::Found);
        if let Some(found) = &mut self.found {
            found.add(&self.path, cost);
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

    /// The slot of `node`, if it is one of [`Self::untried`].
    fn untried_slot(&self, space: &impl Space, node: Node) -> Option<u32> {
        let slot = self.slots.slot(space, self.here, node)?;
        (slot >= self.next_slot && self.is_untried(node)).then_some(slot)
    }

    /// Takes the first of [`Self::untried`].
    #[inline(always)]
    fn pick<const PLAIN: bool>(&mut self, space: &impl Space) -> Option<Node> {
        let (slot, node) = space.find(
            self.here,
            self.next_slot,
            #[inline(always)]
            |node| if PLAIN { !self.is_marked(node) } else { self.is_untried(node) },
        )?;
        self.next_slot = slot + 1;
        Some(node)
    }

    /// The main loop, until it reaches the goal or must leave a node whatever is left to try.
    /// A `PLAIN` one may assume that no dead end is skipped, no neighbour taken early and no jump
    /// made.
    #[inline(always)]
    fn explore<const PLAIN: bool>(&mut self, space: &impl Space, emit: &mut impl Emit) -> Flow {
        loop {
            while let Some(node) = self.pick::<PLAIN>(space) {
                emit(self.enter(node))?;
                if self.next == Next::Report {
                    return Flow::Continue(());
                }
                emit(self.survey())?;
            }
            emit(self.leave::<PLAIN>())?;
            if self.next == Next::Leave {
                return Flow::Continue(());
            }
        }
    }

    /// The main loop of a search that never unmarks. Unlike `all-paths`, which pauses at every path,
    /// it runs long enough to be worth moving.
    #[inline(never)]
    fn explore_once(&mut self, space: &impl Space, emit: &mut impl Emit) -> Flow {
        in_registers(
            self,
            Self::new(0, 0, None),
            #[inline(always)]
            |search| {
                // It is so already, but now the compiler knows.
                search.unmark = Unmark::Never;
                search.explore::<true>(space, emit)
            },
        )
    }

    #[inline(always)]
    fn survey(&mut self) -> Event {
        self.next = Next::Move;
        Event::Survey(self.here)
    }

    /// Takes the neighbour that was chosen, if any.
    fn pick_early(&mut self, space: &impl Space) -> Option<Node> {
        let chosen = self.chosen.take()?;
        let slot = self.untried_slot(space, chosen)?;
        self.early.push((self.path.len(), chosen));
        self.costs.push(self.cost() + space.cost_in(self.here, slot));
        Some(chosen)
    }

    fn go_on(&mut self, space: &impl Space, emit: &mut impl Emit) -> Flow {
        if self.next == Next::Start {
            emit(self.enter(self.start))?;
        } else if let Some(node) = self.pick_early(space) {
            emit(self.enter(node))?;
        }
        let is_plain =
            self.early.is_empty() && self.unmark != Unmark::WhenUseful && !self.jumps_to_start;
        loop {
            match self.next {
                Next::Survey => emit(self.survey())?,
                Next::Report => emit(self.report(space))?,
                Next::Ended(_) => return Flow::Continue(()),
                _ if self.here == NOBODY => emit(self.end())?,
                Next::Leave => emit(self.leave::<false>())?,
                _ if is_plain && self.unmark == Unmark::Never => self.explore_once(space, emit)?,
                _ if is_plain => self.explore::<true>(space, emit)?,
                _ => self.explore::<false>(space, emit)?,
            }
        }
    }
}

impl<S: Space> Search<S> for DepthFirst {
    fn resume(&mut self, space: &S, mut emit: impl Emit) -> Flow {
        make_room(&mut self.path, self.marked.len());
        make_room(&mut self.return_slots, self.marked.len());

        let flow = self.go_on(space, &mut emit);
        self.add_up_costs(space);
        flow
    }

    fn restart(&mut self, start: Node, goal: Option<Node>) -> bool {
        self.go_on_from(start);
        (self.goal, self.here) = (goal.unwrap_or(NOBODY), NOBODY);
        self.found.iter_mut().for_each(FoundPaths::clear);
        self.marked.fill(false);
        self.path.clear();
        self.return_slots.clear();
        self.costs.clear();
        self.dead_ends.clear();
        self.early.clear();
        (self.next_slot, self.fruitful) = (0, 0);
        (self.chosen, self.visited, self.largest) = (None, 0, 0);
        true
    }

    fn options(&self, space: &S) -> Vec<Node> {
        match self.next {
            Next::Move => self.untried(space).map(|exit| exit.to).collect(),
            _ => Vec::new(),
        }
    }

    fn is_option(&mut self, space: &S, node: Node) -> bool {
        self.next == Next::Move && self.untried_slot(space, node).is_some()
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
        let slot = match self.next {
            Next::Move => self.slots.slot(space, self.here, node),
            _ => None,
        };
        let state = match slot {
            Some(slot) if slot < self.next_slot || self.took_early(node) => State::Tried,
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
            _ => Route { nodes: (&self.path).into(), cost: self.cost() },
        }
    }
}
