//! Brushfire: a wave from every obstacle at once gives each cell its distance to the nearest one.

use super::wave::Wave;
use super::{Emit, Event, Flow, Look, Outcome, Phase, Search, Status, buffers};
use crate::world::{GridSpace, Node, Space};

#[derive(Clone, Debug)]
pub(super) struct Brushfire {
    phase: Phase,
    wave: Wave,
    /// How many obstacles the waves start from. They do not count as visited.
    sources: u64,
    outcome: Option<Outcome>,
}

buffers!(Brushfire: wave);

impl Brushfire {
    pub fn new(size: usize) -> Self {
        Self { phase: Phase::Cells, wave: Wave::new(size, 0), sources: 0, outcome: None }
    }
}

impl Search<GridSpace> for Brushfire {
    fn resume(&mut self, space: &GridSpace, mut emit: impl Emit) -> Flow {
        if self.phase == Phase::Cells {
            self.phase = Phase::Burn;
            // An obstacle with nothing free beside it has nowhere to spread.
            let emits = |&node: &Node| !space.fits(node) && space.exits(node, 0).next().is_some();
            for node in (0..space.size() as Node).filter(emits) {
                self.wave.search.add_source(node);
                self.sources += 1;
            }
            emit(Event::Stage)?;
        }
        if self.outcome.is_none() {
            self.wave.spread(space, &mut emit)?;
            self.outcome = Some(Outcome::Covered);
            emit(Event::End)?;
        }
        Flow::Continue(())
    }

    fn options(&self, space: &GridSpace) -> Vec<Node> {
        self.wave.search.options(space)
    }

    fn choose(&mut self, node: Node) {
        Search::<GridSpace>::choose(&mut self.wave.search, node);
    }

    fn look(&self, space: &GridSpace, node: Node) -> Look {
        self.wave.look(space, node)
    }

    fn status(&self) -> Status<'_> {
        let wave = Search::<GridSpace>::status(&self.wave.search);
        let visited = wave.visited.saturating_sub(self.sources);
        Status { phase: self.phase, outcome: self.outcome, visited, ..wave }
    }
}
