//! One wire's way between two boxes, found by the same A* that the program teaches.

use super::board::{ACROSS, Board, CLOSED, DOWN, HALO, SOLID};
use super::budget::Budget;
use crate::layout::geometry::{Area, Point};
use crate::search::cheapest_path;
use crate::world::{Exit, Node, Space, Ticks};

// Prices. A step down costs twice a step across, as it looks twice as long.
const STEP: i32 = 2;
const BEND: i32 = 16;
const ARROW_ON_BEND: i32 = 60;
/// For each cell along a box, and along another wire. The first is across, the second down.
const HUGGING: [i32; 2] = [4, 10];
const CROWDING: [i32; 2] = [1, 8];

/// Clockwise, so that even headings run across and odd ones up or down.
const HEADINGS: [Point; 4] =
    [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];

/// A place where a wire can meet a box.
#[derive(Clone, Copy)]
pub(super) struct Port {
    /// The box's own cell.
    rim: Point,
    /// The cell in front of that.
    pub front: Point,
    heading: usize,
    price: i32,
}

impl Port {
    /// Every port of a box, none on the corner of a border. Each column between a port and the
    /// middle of its side costs `pull`.
    pub fn all(area: Area, bordered: bool, pull: i32) -> Vec<Self> {
        let (Area { first, last }, centre) = (area, area.centre());
        let inset = i32::from(bordered);
        let upright =
            (first.x + inset..=last.x - inset).flat_map(|x| [(x, last.y, 1), (x, first.y, 3)]);
        let level =
            (first.y + inset..=last.y - inset).flat_map(|y| [(last.x, y, 0), (first.x, y, 2)]);
        let port = |(x, y, heading): (i32, i32, usize)| {
            let off = [2 * (y - centre.y).abs(), (x - centre.x).abs()][heading % 2];
            let rim = Point::new(x, y);
            Self { rim, front: rim + HEADINGS[heading], heading, price: pull * off }
        };
        upright.chain(level).map(port).collect()
    }

    /// Whether it is on the left or the right of its box.
    pub fn is_level(&self) -> bool {
        self.rim.y == self.front.y
    }

    fn facing(ports: &[Self], cell: Point) -> Option<Self> {
        ports.iter().find(|port| port.front == cell).copied()
    }
}

/// The board as a [`Space`]. Each cell is four nodes, one for each heading that a wire can have
/// there, so that a bend can have a price. Two nodes in a corner of the board's rim, which no wire
/// can enter, stand for the boxes at the ends.
pub(super) struct RoutingSpace<'a> {
    pub board: &'a Board,
    pub starts: &'a [Port],
    pub ends: &'a [Port],
    pub target: Area,
    pub arrows: [bool; 2],
    /// The price of crossing another wire.
    pub crossing_price: i32,
    pub budget: &'a Budget,
}

const START: Node = 0;
const GOAL: Node = 1;
/// A search begins by clearing its arrays, which on a large board is work too.
const NODES_CLEARED_PER_EXPANSION: usize = 128;

impl RoutingSpace<'_> {
    /// The cells of the cheapest wire, from rim to rim.
    pub fn cheapest(&self) -> Option<Vec<Point>> {
        self.budget.spend(self.size() / NODES_CLEARED_PER_EXPANSION);
        let path = cheapest_path(self, START, GOAL)?;
        let between = path.get(1..path.len() - 1)?;
        let cells: Vec<Point> = between.iter().map(|&n| self.board.cell(n as usize / 4)).collect();
        let first = Port::facing(self.starts, *cells.first()?)?.rim;
        let last = Port::facing(self.ends, *cells.last()?)?.rim;
        let has_room = !self.arrows[0] || cells.len() > 1;
        has_room.then(|| [first].into_iter().chain(cells).chain([last]).collect())
    }

    /// The move into a cell, if a wire with this heading may make it.
    #[inline(always)]
    fn enter(&self, index: usize, heading: usize, extra: i32) -> Option<(Node, i32)> {
        let (cells, axis) = (&self.board.cells, heading % 2);
        let (along, other) = [(ACROSS, DOWN), (DOWN, ACROSS)][axis];
        if cells[index] & (SOLID | CLOSED | along) != 0 {
            return None;
        }
        let aside = [self.board.stride, 1][axis];
        let is_crowded = (cells[index - aside] | cells[index + aside]) & (along | CLOSED) != 0;
        let price = (STEP << axis)
            + self.crossing_price * i32::from(cells[index] & other != 0)
            + HUGGING[axis] * i32::from(cells[index] & HALO != 0)
            + CROWDING[axis] * i32::from(is_crowded);
        Some(((4 * index + heading) as Node, price + extra))
    }

    fn is_crossed(&self, index: usize) -> bool {
        self.board.cells[index] & (ACROSS | DOWN) != 0
    }

    fn leave(&self, port: Port) -> Option<(Node, i32)> {
        let index = self.board.index(port.front);
        let hides_arrow = self.arrows[0] && self.is_crossed(index);
        self.enter(index, port.heading, port.price).filter(|_| !hides_arrow)
    }

    /// Slots 0 to 2 turn left, go straight on and turn right. Slot 3 goes into the target.
    #[inline(always)]
    fn next_move(&self, node: Node, slot: usize) -> Option<(Node, i32)> {
        let (index, heading) = (node as usize / 4, node as usize % 4);
        let port_among = |ports: &[Port]| {
            let is_beside_box = self.board.cells[index] & HALO != 0;
            is_beside_box.then(|| Port::facing(ports, self.board.cell(index)))?
        };
        let bend = |has_arrow: bool| {
            (!self.is_crossed(index)).then_some(if has_arrow { ARROW_ON_BEND } else { BEND })
        };
        if slot < 3 {
            let (onto, stride) = ((heading + slot + 3) % 4, self.board.stride);
            let next = [index + 1, index + stride, index - 1, index - stride][onto];
            let has_arrow = || self.arrows[0] && port_among(self.starts).is_some();
            return self.enter(next, onto, if onto == heading { 0 } else { bend(has_arrow())? });
        }
        let port = port_among(self.ends).filter(|_| !(self.arrows[1] && self.is_crossed(index)))?;
        let is_straight = port.heading % 2 == heading % 2;
        Some((GOAL, port.price + if is_straight { 0 } else { bend(self.arrows[1])? }))
    }
}

impl Space for RoutingSpace<'_> {
    fn size(&self) -> usize {
        4 * self.board.cells.len()
    }

    #[inline]
    fn tries(&self, node: Node, first: u32) -> impl Iterator<Item = Result<Exit, u32>> {
        self.budget.spend(1);
        let slots = if node == START { self.starts.len() as u32 } else { 4 };
        (first..slots).map(move |slot| {
            let exit = match node {
                START => self.leave(self.starts[slot as usize]),
                _ => self.next_move(node, slot as usize),
            };
            exit.map(|(to, price)| Exit { slot, to, cost: price.into() }).ok_or(slot)
        })
    }

    /// The steps to the target, and the bends that this heading makes certain.
    #[inline]
    fn estimate(&self, node: Node, _goal: Node) -> Ticks {
        if node <= GOAL {
            return 0;
        }
        let (cell, ahead) = (self.board.cell(node as usize / 4), HEADINGS[node as usize % 4]);
        let nearest = self.target.nearest(cell);
        let wanted = cell.step_to(nearest);
        let is_behind = wanted.x * ahead.x + wanted.y * ahead.y < 0;
        let bends = i32::from(wanted != ahead) + i32::from(is_behind);
        (STEP * (cell.distance(nearest) - 2).max(0) + BEND * bends).into()
    }
}
