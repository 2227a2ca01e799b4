//! Map repair: sweep depth first, cut the shortest way to a pocket that was missed, and sweep on.

use std::sync::Arc;

use super::depth_first::DepthFirst;
use super::wall_distances::WallDistances;
use super::{Emit, Event, Flow, Look, Outcome, Phase, Route, Search, Status, buffers};
use crate::world::{GridSpace, Node, Space};

#[derive(Clone, Debug)]
pub(super) struct Connect {
    /// This search changes the map, so it takes a copy when it first cuts.
    space: Arc<GridSpace>,
    sweep: DepthFirst,
    distances: WallDistances,
    /// Places where the unit fits that the sweep has not been.
    missed: usize,
    /// The cells that the present cut has yet to clear, the next one last.
    cut: Vec<Node>,
    /// Where the sweep goes on once they are clear.
    cut_start: Option<Node>,
    opened: Vec<Node>,
    ended: bool,
}

buffers!(Connect: space, sweep, distances, cut, opened);

impl Connect {
    pub fn new(space: &Arc<GridSpace>, start: Node) -> Self {
        Self {
            space: space.clone(),
            sweep: DepthFirst::new(space.size(), start, None),
            distances: WallDistances::new(space.size()),
            missed: space.places().count(),
            cut: Vec::new(),
            cut_start: None,
            opened: Vec::new(),
            ended: false,
        }
    }

    fn sweep_on(&mut self, emit: &mut impl Emit) -> Flow {
        self.sweep.resume(
            &*self.space,
            #[inline(always)]
            |event| match event {
                Event::End => Flow::Continue(()),
                Event::Arrive(node) => {
                    self.missed -= 1;
                    self.distances.sweep(&self.space, node);
                    emit(event)
                }
                _ => emit(event),
            },
        )
    }

    /// Finds the pocket nearest to what has been swept, and plans the cut to it.
    fn plan_cut(&mut self) -> Option<Node> {
        let (space, sweep) = (&self.space, &self.sweep);
        let pocket =
            self.distances.nearest(space, |node| space.fits(node) && !sweep.is_marked(node))?;
        let (unit, grid) = (space.unit(), space.grid());
        let way = self.distances.way_back(space, pocket);
        let mut cut: Vec<Node> = Vec::new();
        for &place in way.iter().rev() {
            // A large unit's places overlap, and only with the last few.
            let recent = cut.len().saturating_sub(usize::from(unit.size).pow(2) * 2);
            for cell in grid.square(place, unit.size.into()) {
                if !unit.terrains.admit(grid.cell(cell)) && !cut[recent..].contains(&cell) {
                    cut.push(cell);
                }
            }
        }
        cut.reverse();
        self.cut = cut;
        self.cut_start = way.last().copied();
        Some(pocket)
    }

    fn clear(&mut self, cell: Node) {
        self.opened.push(cell);
        for place in Arc::make_mut(&mut self.space).clear(cell) {
            self.missed += 1;
            self.distances.look_again(place);
        }
    }
}

impl Search<GridSpace> for Connect {
    fn resume(&mut self, _original: &GridSpace, mut emit: impl Emit) -> Flow {
        while !self.ended {
            while let Some(cell) = self.cut.pop() {
                if !self.space.unit().terrains.admit(self.space.grid().cell(cell)) {
                    self.clear(cell);
                    emit(Event::Open(cell))?;
                }
            }
            if let Some(cut_start) = self.cut_start.take() {
                self.sweep.go_on_from(cut_start);
            }
            self.sweep_on(&mut emit)?;
            match (self.missed > 0).then(|| self.plan_cut()).flatten() {
                // Clearing for a large unit can make room beside cells that were already swept.
                Some(_) if self.cut.is_empty() => {}
                Some(pocket) => emit(Event::Pocket(pocket, self.cut.len() as u32))?,
                None => {
                    self.ended = true;
                    emit(Event::End)?;
                }
            }
        }
        Flow::Continue(())
    }

    fn options(&self, _original: &GridSpace) -> Vec<Node> {
        self.sweep.options(&*self.space)
    }

    fn choose(&mut self, node: Node) {
        Search::<GridSpace>::choose(&mut self.sweep, node);
    }

    fn look(&self, _original: &GridSpace, node: Node) -> Look {
        self.sweep.look(&*self.space, node)
    }

    fn status(&self) -> Status<'_> {
        Status {
            phase: if self.cut_start.is_some() { Phase::Cut } else { Phase::DepthFirst },
            outcome: self.ended.then_some(Outcome::Covered),
            map: Some(self.space.grid()),
            opened: &self.opened,
            cut: &self.cut,
            ..Search::<GridSpace>::status(&self.sweep)
        }
    }

    fn route(&self, _original: &GridSpace) -> Route<'_> {
        self.sweep.route(&*self.space)
    }
}
