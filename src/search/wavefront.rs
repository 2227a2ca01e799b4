//! Wavefront: number the cells outwards from the goal, then walk down the numbers from the start.

use super::breadth_first::BreadthFirst;
use super::{
    Emit, Event, Flow, Look, Number, Outcome, Phase, Route, Search, State, Status, Waiting,
};
use crate::world::{Node, Space};

/// The goal's number. 0 means free and 1 means an obstacle.
const GOAL: u32 = 2;

#[derive(Clone, Debug)]
pub(super) struct Wavefront {
    start: Node,
    phase: Phase,
    /// A graph has no obstacles to fill in.
    has_obstacles: bool,
    wave: BreadthFirst,
    walk: Vec<Node>,
    chosen: Option<Node>,
    outcome: Option<Outcome>,
}

impl Wavefront {
    /// `phase` is `Picture` for a world that comes from one, and otherwise `Cells`.
    pub fn new(size: usize, start: Node, goal: Node, phase: Phase, has_obstacles: bool) -> Self {
        let wave = BreadthFirst::new(size, goal, None);
        Self { start, phase, has_obstacles, wave, walk: Vec::new(), chosen: None, outcome: None }
    }

    fn begin(&mut self, phase: Phase) -> Event {
        self.phase = phase;
        Event::Stage
    }

    fn end(&mut self, outcome: Outcome, event: Event) -> Event {
        self.outcome = Some(outcome);
        event
    }

    /// The walker's neighbours whose number is one less than its own.
    fn ways_down(&self, space: &impl Space) -> impl Iterator<Item = Node> {
        let here = self.walk.last().copied();
        let lower = here.and_then(|here| self.wave.depth_of(here)?.checked_sub(1));
        let around = here.into_iter().flat_map(|here| space.exits(here, 0)).map(|exit| exit.to);
        around.filter(move |&node| lower.is_some() && self.wave.depth_of(node) == lower)
    }

    fn descend(&mut self, space: &impl Space) -> Event {
        let next = match self.walk.last() {
            None => self.wave.depth_of(self.start).map(|_| self.start),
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
    fn resume(&mut self, space: &S, emit: &mut impl Emit) -> Flow {
        while self.outcome.is_none() {
            match self.phase {
                Phase::Picture => emit(self.begin(Phase::Mesh))?,
                Phase::Mesh => emit(self.begin(Phase::Cells))?,
                Phase::Cells => emit(self.begin(Phase::Zeros))?,
                Phase::Zeros if self.has_obstacles => emit(self.begin(Phase::Ones))?,
                Phase::Descend => emit(self.descend(space))?,
                _ => {
                    self.phase = Phase::Spread;
                    // The wave asks "who can get here?", so it runs against one-way edges.
                    self.wave.spread(space.backwards(), GOAL, emit)?;
                    emit(self.begin(Phase::Descend))?;
                }
            }
        }
        Flow::Continue(())
    }

    fn options(&self, space: &S) -> Vec<Node> {
        match self.phase {
            Phase::Descend => self.ways_down(space).collect(),
            _ => self.wave.options(space.backwards()),
        }
    }

    fn choose(&mut self, node: Node) {
        match self.phase {
            Phase::Descend => self.chosen = Some(node),
            _ => Search::<S>::choose(&mut self.wave, node),
        }
    }

    fn look(&self, space: &S, node: Node) -> Look {
        let mut look = self.wave.look_as_wave(space, GOAL, node);
        if self.phase >= Phase::Zeros {
            look.number.get_or_insert(Number::Label(0));
        }
        if let Some(&walker) = self.walk.last() {
            let one_less =
                self.wave.depth_of(node).map(|depth| depth + 1) == self.wave.depth_of(walker);
            if node == walker {
                look.state = State::Current;
            } else if one_less && self.ways_down(space).any(|down| down == node) {
                look.state = State::Waiting;
            }
        }
        look
    }

    fn status(&self) -> Status<'_> {
        let wave =
            Status { phase: self.phase, outcome: self.outcome, ..Search::<S>::status(&self.wave) };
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
