//! Wavefront: number the cells outwards from the goal, then walk down the numbers from the start.

use super::wave::Wave;
use super::{
    Emit, Event, Flow, Look, Number, Outcome, Phase, Route, Search, State, Status, Waiting, buffers,
};
use crate::world::{Node, Space};

/// The least number for the goal that leaves 0 to mean "free" and 1 to mean "obstacle".
pub(super) const FIRST_FREE_NUMBER: u32 = 2;

#[derive(Clone, Debug)]
pub(super) struct Wavefront {
    start: Node,
    goal: Node,
    first_phase: Phase,
    phase: Phase,
    /// A graph has no obstacles to fill in.
    has_obstacles: bool,
    wave: Wave,
    walk: Vec<Node>,
    chosen: Option<Node>,
    outcome: Option<Outcome>,
}

buffers!(Wavefront: wave, walk);

impl Wavefront {
    /// `phase` is `Picture` for a world that comes from one, and otherwise `Cells`.
    pub fn new(wave: Wave, start: Node, goal: Node, phase: Phase, has_obstacles: bool) -> Self {
        Self {
            start,
            goal,
            first_phase: phase,
            phase,
            has_obstacles,
            wave,
            walk: Vec::with_capacity(32),
            chosen: None,
            outcome: None,
        }
    }

    fn writes_zeros(&self) -> bool {
        self.wave.first >= FIRST_FREE_NUMBER
    }

    fn begin(&mut self, phase: Phase) -> Event {
        self.phase = phase;
        Event::Stage
    }

    fn end(&mut self, outcome: Outcome, event: Event) -> Event {
        self.outcome = Some(outcome);
        event
    }

    fn start_wave(&mut self) -> Event {
        self.phase = Phase::Spread;
        self.wave.search.add_source(self.goal, 0);
        Event::Wave(self.goal, self.wave.first)
    }

    /// The walker's neighbours whose number is one less than its own.
    fn ways_down(&self, space: &impl Space) -> impl Iterator<Item = Node> {
        let here = self.walk.last().copied().unwrap_or(self.goal);
        let lower = self.wave.label(here).and_then(|label| label.checked_sub(1));
        let around = space.exits(here, 0).map(|exit| exit.to);
        around.filter(move |&node| lower.is_some() && self.wave.label(node) == lower)
    }

    fn descend(&mut self, space: &impl Space) -> Event {
        let next = match self.walk.last() {
            None => self.wave.label(self.start).map(|_| self.start),
            Some(_) => self.chosen.take().or_else(|| self.ways_down(space).next()),
        };
        match (next, self.walk.last()) {
            (Some(node), _) => {
                self.walk.push(node);
                Event::Descend(node)
            }
            (None, Some(&goal)) => self.end(Outcome::Found, Event::Found(goal)),
            (None, None) => self.end(Outcome::NoPath, Event::End),
        }
    }
}

impl<S: Space> Search<S> for Wavefront {
    fn resume(&mut self, space: &S, mut emit: impl Emit) -> Flow {
        while self.outcome.is_none() {
            match self.phase {
                Phase::Picture => emit(self.begin(Phase::Mesh))?,
                Phase::Mesh => emit(self.begin(Phase::Cells))?,
                Phase::Cells if self.writes_zeros() => emit(self.begin(Phase::Zeros))?,
                Phase::Zeros if self.has_obstacles => emit(self.begin(Phase::Ones))?,
                Phase::Cells | Phase::Zeros | Phase::Ones => emit(self.start_wave())?,
                Phase::Descend => emit(self.descend(space))?,
                _ => {
                    // The wave asks "who can get here?", so it runs against one-way edges.
                    self.wave.spread(space.backwards(), &mut emit)?;
                    emit(self.begin(Phase::Descend))?;
                }
            }
        }
        Flow::Continue(())
    }

    fn restart(&mut self, start: Node, goal: Option<Node>) -> bool {
        self.start = start;
        self.goal = goal.unwrap_or(start);
        self.phase = self.first_phase;
        self.chosen = None;
        self.outcome = None;
        self.wave.search.clear();
        self.walk.clear();
        true
    }

    fn options(&self, space: &S) -> Vec<Node> {
        match self.phase {
            Phase::Descend => self.ways_down(space).collect(),
            _ => self.wave.search.options(space.backwards()),
        }
    }

    fn choose(&mut self, node: Node) {
        match self.phase {
            Phase::Descend => self.chosen = Some(node),
            _ => Search::<S>::choose(&mut self.wave.search, node),
        }
    }

    fn look(&self, space: &S, node: Node) -> Look {
        let mut look = self.wave.look(space, node);
        if self.phase >= Phase::Zeros && self.writes_zeros() {
            look.number.get_or_insert(Number::Label(0));
        }
        if let Some(&walker) = self.walk.last() {
            let one_less = self.wave.label(node).map(|label| label + 1) == self.wave.label(walker);
            if node == walker {
                look.state = State::Current;
            } else if one_less && self.ways_down(space).any(|down| down == node) {
                look.state = State::Waiting;
            }
        }
        look
    }

    fn status(&self) -> Status<'_> {
        let wave = Status {
            phase: self.phase,
            outcome: self.outcome,
            ..Search::<S>::status(&self.wave.search)
        };
        match self.phase {
            Phase::Descend => {
                Status { current: self.walk.last().copied(), waiting: Waiting::Nothing, ..wave }
            }
            _ => wave,
        }
    }

    fn route(&self, space: &S) -> Route<'_> {
        Route { nodes: (&self.walk).into(), cost: space.cost_of(&self.walk) }
    }
}
