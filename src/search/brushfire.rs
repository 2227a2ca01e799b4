//! Brushfire: a wave from every obstacle at once gives each cell its distance to the nearest one.

use super::breadth_first::BreadthFirst;
use super::{Emit, Event, Flow, Look, Outcome, Phase, Search, Status};
use crate::world::{GridSpace, Node, Space};

#[derive(Clone, Debug)]
pub(super) struct Brushfire {
    phase: Phase,
    wave: BreadthFirst,
    outcome: Option<Outcome>,
}

impl Brushfire {
    pub fn new(size: usize) -> Self {
        Self { phase: Phase::Cells, wave: BreadthFirst::without_start(size), outcome: None }
    }
}

impl Search<GridSpace> for Brushfire {
    fn resume(&mut self, space: &GridSpace, emit: &mut impl Emit) -> Flow {
        if self.phase == Phase::Cells {
            self.phase = Phase::Burn;
            // An obstacle with nothing free beside it has nowhere to spread.
            let emits = |&node: &Node| !space.fits(node) && space.exits(node, 0).next().is_some();
            (0..space.size() as Node).filter(emits).for_each(|node| self.wave.add_source(node));
            emit(Event::Stage)?;
        }
        if self.outcome.is_none() {
            self.wave.spread(space, 0, emit)?;
            self.outcome = Some(Outcome::Covered);
            emit(Event::End)?;
        }
        Flow::Continue(())
    }

    fn options(&self, space: &GridSpace) -> Vec<Node> {
        self.wave.options(space)
    }

    fn choose(&mut self, node: Node) {
        Search::<GridSpace>::choose(&mut self.wave, node);
    }

    fn look(&self, space: &GridSpace, node: Node) -> Look {
        self.wave.look_as_wave(space, 0, node)
    }

    fn status(&self) -> Status<'_> {
        Status {
            phase: self.phase,
            outcome: self.outcome,
            ..Search::<GridSpace>::status(&self.wave)
        }
    }
}
