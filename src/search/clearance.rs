//! True clearance (Harabor and Botea, 2008): the largest free square with each cell at its top left.
//! Then, if there is a goal, a breadth-first search over the cells where the unit fits.

use super::breadth_first::BreadthFirst;
use super::{
    Emit, Event, Flow, Look, Number, Outcome, Phase, Route, Search, State, Status, buffers,
};
use crate::world::{GridSpace, Node, clearance_from};

#[derive(Clone, Debug)]
pub(super) struct Clearance {
    sizes: Vec<u16>,
    /// Cells are measured from the bottom right, so all from this one on are done.
    measured_from: usize,
    /// The row that is being measured, or `None` when all are done.
    row: Option<usize>,
    current: Option<Node>,
    measured: u64,
    router: Option<BreadthFirst>,
    finished: bool,
}

buffers!(Clearance: sizes, router);

impl Clearance {
    pub fn new(space: &GridSpace, router: Option<BreadthFirst>) -> Self {
        let (size, row) = (space.grid().cells().len(), Some(space.grid().rows() - 1));
        let sizes = vec![0; size];
        Self {
            sizes,
            measured_from: size,
            row,
            current: None,
            measured: 0,
            router,
            finished: false,
        }
    }

    fn measure_row(&mut self, space: &GridSpace, row: usize, emit: &mut impl Emit) -> Flow {
        let (cells, width) = (space.grid().cells(), space.grid().columns());
        for cell in (row * width..self.measured_from).rev() {
            self.measured_from = cell;
            if space.unit().terrains.admit(cells[cell]) {
                let size_at = |cell: usize| self.sizes.get(cell).copied().unwrap_or(0);
                let right = if cell + 1 == (row + 1) * width { 0 } else { size_at(cell + 1) };
                let size =
                    clearance_from([right, size_at(cell + width), size_at(cell + width + 1)]);
                self.sizes[cell] = size;
                self.current = Some(cell as Node);
                self.measured += 1;
                emit(Event::Measure(cell as Node, size.into()))?;
            }
        }
        self.row = row.checked_sub(1);
        self.current = None;
        emit(Event::Ring(row as u32))
    }

    fn routing(&self) -> Option<&BreadthFirst> {
        self.router.as_ref().filter(|_| self.finished)
    }
}

impl Search<GridSpace> for Clearance {
    fn resume(&mut self, space: &GridSpace, mut emit: impl Emit) -> Flow {
        while let Some(row) = self.row {
            self.measure_row(space, row, &mut emit)?;
        }
        if !std::mem::replace(&mut self.finished, true) {
            emit(if self.router.is_some() { Event::Stage } else { Event::End })?;
        }
        self.router.as_mut().map_or(Flow::Continue(()), |router| router.resume(space, emit))
    }

    fn options(&self, space: &GridSpace) -> Vec<Node> {
        self.routing().map(|router| router.options(space)).unwrap_or_default()
    }

    fn choose(&mut self, node: Node) {
        if let Some(router) = &mut self.router {
            Search::<GridSpace>::choose(router, node);
        }
    }

    fn look(&self, space: &GridSpace, node: Node) -> Look {
        let size = self.sizes[node as usize];
        let number = (size > 0).then_some(Number::Label(size.into()));
        let state = match size {
            _ if self.current == Some(node) => State::Current,
            0 => State::Unreached,
            _ => State::Done,
        };
        let measured = Look { state, number, parent: None };
        self.routing().map_or(measured, |router| Look { number, ..router.look(space, node) })
    }

    fn status(&self) -> Status<'_> {
        self.routing().map(Search::<GridSpace>::status).unwrap_or(Status {
            current: self.current,
            visited: self.measured,
            outcome: self.finished.then_some(Outcome::Covered),
            ..Status::of(Phase::Measure)
        })
    }

    fn route(&self, space: &GridSpace) -> Route<'_> {
        self.routing().map(|router| router.route(space)).unwrap_or_default()
    }
}
