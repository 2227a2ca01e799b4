//! Map repair: sweep depth first, cut the shortest way to a pocket that was missed, and sweep on.

use std::collections::VecDeque;

use super::depth_first::DepthFirst;
use super::{Emit, Event, Flow, Look, Outcome, Phase, Route, Search, Status};
use crate::world::{GridSpace, Node, Space};

#[derive(Clone, Debug)]
pub(super) struct Connect {
    /// This search changes the map, so it has its own.
    space: GridSpace,
    sweep: DepthFirst,
    drill: Drill,
    /// Places where the unit fits that the sweep has not been.
    missed: usize,
    /// The cells that the present cut has yet to clear, the next one last.
    cut: Vec<Node>,
    /// Where the sweep goes on once they are clear.
    mouth: Option<Node>,
    opened: Vec<Node>,
    ended: bool,
}

impl Connect {
    pub fn new(space: &GridSpace, start: Node) -> Self {
        Self {
            space: space.clone(),
            sweep: DepthFirst::new(space.size(), start, None),
            drill: Drill { depths: vec![FAR; space.size()], levels: Vec::new(), lowest: 0 },
            missed: space.places().count(),
            cut: Vec::new(),
            mouth: None,
            opened: Vec::new(),
            ended: false,
        }
    }

    fn sweep_on(&mut self, emit: &mut impl Emit) -> Flow {
        self.sweep.resume(&self.space, &mut |event| match event {
            Event::End => Flow::Continue(()),
            Event::Arrive(node) => {
                self.missed -= 1;
                self.drill.reach(node, 0);
                emit(event)
            }
            _ => emit(event),
        })
    }

    /// Finds the pocket nearest to what has been swept, and plans the cut to it.
    fn plan_cut(&mut self) -> Option<Node> {
        let (space, sweep) = (&self.space, &self.sweep);
        let pocket =
            self.drill.nearest(space, |node| space.fits(node) && !sweep.is_marked(node))?;
        let (unit, grid) = (space.unit(), space.grid());
        let way = self.drill.way_back(space, pocket);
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
        (self.cut, self.mouth) = (cut, way.last().copied());
        Some(pocket)
    }

    fn clear(&mut self, cell: Node) {
        self.opened.push(cell);
        for place in self.space.clear(cell) {
            self.missed += 1;
            self.drill.look_again(place);
        }
    }
}

impl Search<GridSpace> for Connect {
    fn resume(&mut self, _original: &GridSpace, emit: &mut impl Emit) -> Flow {
        while !self.ended {
            while let Some(cell) = self.cut.pop() {
                if !self.space.unit().terrains.admit(self.space.grid().cell(cell)) {
                    self.clear(cell);
                    emit(Event::Open(cell))?;
                }
            }
            if let Some(mouth) = self.mouth.take() {
                self.sweep.go_on_from(mouth);
            }
            self.sweep_on(emit)?;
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
        self.sweep.options(&self.space)
    }

    fn choose(&mut self, node: Node) {
        Search::<GridSpace>::choose(&mut self.sweep, node);
    }

    fn look(&self, _original: &GridSpace, node: Node) -> Look {
        self.sweep.look(&self.space, node)
    }

    fn status(&self) -> Status<'_> {
        Status {
            phase: if self.mouth.is_some() { Phase::Cut } else { Phase::DepthFirst },
            outcome: self.ended.then_some(Outcome::Covered),
            map: Some(self.space.grid()),
            opened: &self.opened,
            cut: &self.cut,
            ..Search::<GridSpace>::status(&self.sweep)
        }
    }

    fn route(&self, _original: &GridSpace) -> Route<'_> {
        self.sweep.route(&self.space)
    }
}

const FAR: u32 = u32::MAX;

/// Distances through walls from the swept region. They are kept from one pocket to the next and
/// only ever lowered, so the work grows with the map and not with the number of pockets.
#[derive(Clone, Debug)]
struct Drill {
    depths: Vec<u32>,
    /// The places still to spread from, by depth.
    levels: Vec<VecDeque<Node>>,
    lowest: usize,
}

impl Drill {
    #[inline]
    fn reach(&mut self, node: Node, depth: u32) {
        self.depths[node as usize] = depth;
        let level = depth as usize;
        if self.levels.len() <= level {
            self.levels.resize_with(level + 1, VecDeque::new);
        }
        self.levels[level].push_back(node);
        self.lowest = self.lowest.min(level);
    }

    fn look_again(&mut self, node: Node) {
        if self.depths[node as usize] != FAR {
            self.reach(node, self.depths[node as usize]);
        }
    }

    fn nearest(&mut self, space: &GridSpace, is_pocket: impl Fn(Node) -> bool) -> Option<Node> {
        loop {
            let depth = self.lowest as u32;
            match self.levels.get_mut(self.lowest)?.pop_front() {
                None => self.lowest += 1,
                Some(node) if self.depths[node as usize] != depth => {}
                Some(node) if is_pocket(node) => return Some(node),
                Some(node) => {
                    for next in space.adjoining(node) {
                        if self.depths[next as usize] > depth + 1 {
                            self.reach(next, depth + 1);
                        }
                    }
                }
            }
        }
    }

    /// The places from `pocket` to the last one before the swept region.
    fn way_back(&self, space: &GridSpace, pocket: Node) -> Vec<Node> {
        let depth = |node: Node| self.depths[node as usize];
        let closer = |&here: &Node| space.adjoining(here).find(|&next| depth(next) < depth(here));
        std::iter::successors(Some(pocket), closer).take_while(|&node| depth(node) > 0).collect()
    }
}
