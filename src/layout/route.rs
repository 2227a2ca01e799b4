//! One wire's way between two boxes, found by the same A* that the program teaches.

use super::board::{ACROSS, Board, CLOSED, DOWN, HALO, SOLID};
use super::geometry::{Area, Point};
use crate::search::cheapest_path;
use crate::world::{Exit, Node, Space, Ticks};

// Prices. A step down costs twice a step across, as it looks twice as long.
const STEP: i32 = 2;
const BEND: i32 = 16;
const CROSSING: i32 = 56;
/// For each cell along a box, and along another wire. The first is across, the second down.
const HUGGING: [i32; 2] = [4, 8];
const CROWDING: [i32; 2] = [1, 5];
/// For each column between a port and the middle of its side.
const OFF_CENTRE: i32 = 3;
const ARROW_ON_BEND: i32 = 30;

/// A place where a wire can meet a box.
#[derive(Clone, Copy)]
pub(super) struct Port {
    /// The box's own cell.
    rim: Point,
    /// The cell in front of that.
    pub front: Point,
    price: i32,
}

impl Port {
    /// Every port of a box. None is on the corner of a border.
    pub fn all(area: Area, bordered: bool, prefers_centre: bool) -> Vec<Self> {
        let (Area { first, last }, centre) = (area, area.centre());
        let inset = i32::from(bordered);
        let upright = (first.x + inset..=last.x - inset)
            .flat_map(|x| [(x, first.y, 0, -1), (x, last.y, 0, 1)]);
        let level = (first.y + inset..=last.y - inset)
            .flat_map(|y| [(first.x, y, -1, 0), (last.x, y, 1, 0)]);
        let port = |(x, y, right, down): (i32, i32, i32, i32)| {
            let off = if right == 0 { (x - centre.x).abs() } else { 2 * (y - centre.y).abs() };
            let price = if prefers_centre { OFF_CENTRE * off } else { 0 };
            Self { rim: Point::new(x, y), front: Point::new(x + right, y + down), price }
        };
        upright.chain(level).map(port).collect()
    }

    /// 0 if a wire leaves it across, 1 if up or down.
    pub fn axis(&self) -> usize {
        usize::from(self.rim.x == self.front.x)
    }
}

/// The board as a [`Space`]. Each cell is two nodes, one for a wire that came in across and one for
/// a wire that came in up or down, so that a bend can have a price. Two corners of the board's
/// rim, which no wire can enter, stand for the boxes at the ends.
pub(super) struct Trip<'a> {
    pub board: &'a Board,
    pub starts: &'a [Port],
    pub ends: &'a [Port],
    pub target: Area,
    pub arrows: [bool; 2],
}

const START: Node = 0;
const GOAL: Node = 1;

impl Trip<'_> {
    /// The cells of the cheapest wire, from rim to rim.
    pub fn cheapest(&self) -> Option<Vec<Point>> {
        let path = cheapest_path(self, START, GOAL)?;
        let between = path.get(1..path.len() - 1)?;
        let cells: Vec<Point> = between.iter().map(|&n| self.board.cell(n as usize / 2)).collect();
        let rim = |ports: &[Port], front: &Point| {
            ports.iter().find(|port| port.front == *front).map(|port| port.rim)
        };
        let (first, last) = (rim(self.starts, cells.first()?)?, rim(self.ends, cells.last()?)?);
        let has_room = !self.arrows[0] || cells.len() > 1;
        has_room.then(|| [first].into_iter().chain(cells).chain([last]).collect())
    }

    /// The move into a cell along an axis, if a wire may make it.
    #[inline(always)]
    fn enter(&self, index: usize, axis: usize, extra: i32) -> Option<(Node, i32)> {
        let (cells, (along, other)) = (&self.board.cells, [(ACROSS, DOWN), (DOWN, ACROSS)][axis]);
        if cells[index] & (SOLID | CLOSED | along) != 0 {
            return None;
        }
        let aside = [self.board.stride, 1][axis];
        let is_crossing = cells[index] & other != 0;
        let is_crowded = (cells[index - aside] | cells[index + aside]) & (along | CLOSED) != 0;
        let price = (STEP << axis)
            + CROSSING * i32::from(is_crossing)
            + HUGGING[axis] * i32::from(cells[index] & HALO != 0)
            + CROWDING[axis] * i32::from(is_crowded);
        Some(((2 * index + axis) as Node, price + extra))
    }

    fn is_crossed(&self, index: usize) -> bool {
        self.board.cells[index] & (ACROSS | DOWN) != 0
    }

    /// The move that slot stands for: a port at the start, else four steps and the step to the goal.
    #[inline(always)]
    fn exit(&self, node: Node, slot: u32) -> Option<(Node, i32)> {
        if node == START {
            let port = self.starts[slot as usize];
            let index = self.board.index(port.front);
            let hides_arrow = self.arrows[0] && self.is_crossed(index);
            return self.enter(index, port.axis(), port.price).filter(|_| !hides_arrow);
        }
        let (index, axis, stride) = (node as usize / 2, node as usize % 2, self.board.stride);
        let bend = |onto: usize| match onto == axis {
            true => Some(0),
            false => (!self.is_crossed(index)).then_some(BEND),
        };
        if let Some(&next) =
            [index + 1, index + stride, index - 1, index - stride].get(slot as usize)
        {
            return self.enter(next, slot as usize % 2, bend(slot as usize % 2)?);
        }
        if self.board.cells[index] & HALO == 0 || self.arrows[1] && self.is_crossed(index) {
            return None;
        }
        let cell = self.board.cell(index);
        let port = self.ends.iter().find(|port| port.front == cell)?;
        let bend = bend(port.axis())?;
        Some((GOAL, port.price + if self.arrows[1] && bend > 0 { ARROW_ON_BEND } else { bend }))
    }
}

impl Space for Trip<'_> {
    fn size(&self) -> usize {
        2 * self.board.cells.len()
    }

    #[inline]
    fn tries(&self, node: Node, first: u32) -> impl Iterator<Item = Result<Exit, u32>> {
        let slots = if node == START { self.starts.len() as u32 } else { 5 };
        (first..slots).map(move |slot| {
            let (to, price) = self.exit(node, slot).ok_or(slot)?;
            Ok(Exit { slot, to, cost: price.into() })
        })
    }

    #[inline]
    fn estimate(&self, node: Node, _goal: Node) -> Ticks {
        if node <= GOAL {
            return 0;
        }
        let cell = self.board.cell(node as usize / 2);
        let nearest = self.target.nearest(cell);
        let must_bend =
            if node.is_multiple_of(2) { cell.y != nearest.y } else { cell.x != nearest.x };
        (STEP * (cell.distance(nearest) - 2).max(0) + BEND * i32::from(must_bend)).into()
    }
}
