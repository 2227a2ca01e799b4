//! Brushfire: a wave from every obstacle at once gives each cell its distance to the nearest one.

use super::wave::Wave;
use super::{Border, Emit, Event, Flow, Look, Outcome, Phase, Search, Status, buffers};
use crate::world::{GridSpace, Node, Space};

#[derive(Clone, Debug)]
pub(super) struct Brushfire {
    phase: Phase,
    wave: Wave,
    /// How many obstacles the waves start from. They do not count as visited.
    sources: u64,
    /// The cells beside the map's edge that are still to get their number, the next one last.
    edge: Vec<Node>,
    outcome: Option<Outcome>,
}

buffers!(Brushfire: wave, edge);

impl Brushfire {
    pub fn new(space: &GridSpace, wave: Wave, border: Border) -> Self {
        let grid = space.grid();
        let is_on_edge = |&node: &Node| {
            let (row, column) = grid.place(node);
            row == 0 || column == 0 || row + 1 == grid.rows() || column + 1 == grid.columns()
        };
        let mut edge = Vec::new();
        if border == Border::Wall {
            edge.extend(space.places().filter(is_on_edge));
            edge.reverse();
        }
        Self { phase: Phase::Cells, wave, sources: 0, edge, outcome: None }
    }
}

impl Search<GridSpace> for Brushfire {
    fn resume(&mut self, space: &GridSpace, mut emit: impl Emit) -> Flow {
        if self.phase == Phase::Cells {
            self.phase = Phase::Burn;
            // An obstacle with nothing free beside it has nowhere to spread.
            let emits = |&node: &Node| !space.fits(node) && space.exits(node, 0).next().is_some();
            for node in (0..space.size() as Node).filter(emits) {
                self.wave.search.add_source(node, 0);
                self.sources += 1;
            }
            emit(Event::Stage)?;
        }
        while let Some(node) = self.edge.pop() {
            self.wave.search.add_source(node, 1);
            emit(Event::Wave(node, self.wave.first + 1))?;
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
