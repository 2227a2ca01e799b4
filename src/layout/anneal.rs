//! Seats nodes in rows and columns so that links are short, straight and seldom cross.

use super::figure::Figure;
use super::geometry::{Area, Point, Spot};
use super::room::Room;
use crate::generate::Dice;

// Prices, against that of a link's length.
const LENGTH: i32 = 4;
const BEND: i32 = 5;
const CROSSING: i32 = 16;
/// A link that runs into a third node pays this for each of that node's links.
const TOUCH: i32 = 7;
const UPWARDS: i32 = 16;
const SIDEWAYS: i32 = 4;
/// For each seat between a node and the position that its file gave it.
const DRIFT: i32 = 10;
/// For each column by which the seating is wider than the canvas.
const OVERFLOW: i32 = 5;

/// The column and row of one end of a link, then those of the other.
type Line = [f32; 4];

/// Simulated annealing: nodes move or swap seats, and ever fewer changes for the worse are kept.
pub(super) struct Seating<'a> {
    figure: &'a Figure,
    room: &'a Room,
    /// Columns and rows.
    size: Point,
    seats: Vec<Point>,
    homes: Vec<Point>,
    sitters: Vec<Option<usize>>,
    /// The pairs of members that are linked, each once, and for each member the pairs that it is in.
    pairs: Vec<(usize, usize)>,
    pairs_of: Vec<Vec<usize>>,
    /// Whether each pair's second member belongs below its first.
    downhill: Vec<bool>,
    /// What each pair pays for meeting the others.
    tangles: Vec<i32>,
    lines: Vec<Line>,
    overflow: i32,
}

impl<'a> Seating<'a> {
    /// Gives each member the free seat that is nearest to its spot. There must be enough seats.
    pub fn new(figure: &'a Figure, room: &'a Room, size: Point, spots: &[Spot]) -> Self {
        let scaled = |share: f64, count: i32| ((share * f64::from(count)) as i32).min(count - 1);
        let homes = spots.iter().map(|&(x, y)| Point::new(scaled(x, size.x), scaled(y, size.y)));
        let mut seating = Self {
            figure,
            room,
            size,
            seats: Vec::new(),
            homes: homes.collect(),
            sitters: vec![None; (size.x * size.y) as usize],
            pairs: Vec::new(),
            pairs_of: vec![Vec::new(); spots.len()],
            downhill: Vec::new(),
            tangles: Vec::new(),
            lines: Vec::new(),
            overflow: 0,
        };
        for member in 0..spots.len() {
            let home = seating.homes[member];
            let free = seating.all().cells().filter(|&seat| seating.sitter(seat).is_none());
            let seat = free.min_by_key(|seat| seat.distance(home)).unwrap_or(home);
            seating.seats.push(seat);
            seating.sit(Some(member), seat);
        }
        let flows = figure.layers().is_some();
        for link in figure.links.iter().filter(|link| !link.is_loop()) {
            let pair = (link.from, link.to);
            if !seating.pairs.contains(&pair) && !seating.pairs.contains(&(link.to, link.from)) {
                seating.pairs_of[link.from].push(seating.pairs.len());
                seating.pairs_of[link.to].push(seating.pairs.len());
                seating.pairs.push(pair);
                seating.downhill.push(flows && !link.two_way);
            }
        }
        seating.lines = (0..seating.pairs.len()).map(|pair| seating.line(pair)).collect();
        seating.tangles = (0..seating.pairs.len()).map(|pair| seating.tangle(pair)).collect();
        seating.overflow = seating.measure_overflow();
        seating
    }

    /// Each member's column and row, once it has cooled.
    pub fn settle(mut self, dice: &mut Dice) -> Vec<Point> {
        let tries = self.tries();
        let mut moved = Vec::new();
        for left in (0..tries).rev() {
            let heat = 1.0 + 30.0 * left as f64 / tries as f64;
            let tolerance = (heat * dice.fraction() * dice.fraction()) as i32;
            let member = dice.below(self.seats.len());
            // Good seats are near the node's own, or near a neighbour's.
            let own = &self.pairs_of[member];
            let near = own.get(dice.below(2 * own.len())).map(|&pair| self.pairs[pair]);
            let near = self.seats[near.map_or(member, |(a, b)| a + b - member)];
            let mut hop = || [-2, -1, -1, 0, 0, 0, 1, 1, 2][dice.below(9)];
            let seat = near + Point::new(hop(), hop());
            if self.all().contains(seat) && seat != self.seats[member] {
                self.try_move(member, seat, tolerance, &mut moved);
            }
        }
        self.turned_to_read()
    }

    /// What [`Self::settle`] takes from a budget. It compares about ten pairs while A* expands a node.
    pub fn work(&self) -> usize {
        self.tries() * self.pairs.len() / 10
    }

    fn tries(&self) -> usize {
        let count = self.seats.len();
        (count * (40 * count).min(800)).min(32_000)
    }

    /// Mirrors the seats so that early nodes are towards the top left, where the eye starts. It
    /// also makes neighbouring parts of one graph face the same way.
    fn turned_to_read(self) -> Vec<Point> {
        let count = self.seats.len() as i32;
        let trend = |axis: fn(&Point) -> i32| {
            let sum: i32 =
                (0..).zip(&self.seats).map(|(i, seat)| (2 * i + 1 - count) * axis(seat)).sum();
            if sum < 0 && !self.figure.is_placed() { -1 } else { 1 }
        };
        let across = trend(|seat| seat.x);
        let down = if self.downhill.contains(&true) { 1 } else { trend(|seat| seat.y) };
        self.seats.iter().map(|seat| Point::new(seat.x * across, seat.y * down)).collect()
    }

    fn try_move(&mut self, member: usize, seat: Point, tolerance: i32, moved: &mut Vec<usize>) {
        let (old_seat, other) = (self.seats[member], self.sitter(seat));
        moved.clone_from(&self.pairs_of[member]);
        if let Some(other) = other {
            moved
                .extend(self.pairs_of[other].iter().filter(|p| !self.pairs_of[member].contains(p)));
        }
        let own_costs = |this: &Self| {
            let drift: i32 = other.into_iter().chain([member]).map(|m| this.drift(m)).sum();
            drift + moved.iter().map(|&pair| this.stretch(pair)).sum::<i32>()
        };
        let tangles: i32 = moved.iter().map(|&pair| self.tangles[pair]).sum();
        let mut budget = tolerance + own_costs(self) + tangles + OVERFLOW * self.overflow;
        self.swap(seat, old_seat);
        budget -= own_costs(self);
        // The dearer sums are only worked out while the move can still pay for them.
        if budget < 0 {
            return self.swap(seat, old_seat);
        }
        self.redraw(moved);
        for &pair in moved.iter() {
            if budget >= 0 {
                budget -= self.tangle(pair);
            }
        }
        let overflow = if budget >= 0 { self.measure_overflow() } else { 0 };
        self.swap(seat, old_seat);
        self.redraw(moved);
        if budget >= OVERFLOW * overflow {
            self.share_tangles(moved, -1);
            self.swap(seat, old_seat);
            self.redraw(moved);
            self.share_tangles(moved, 1);
            moved.iter().for_each(|&pair| self.tangles[pair] = self.tangle(pair));
            self.overflow = overflow;
        }
    }

    /// Adds to each pair's tangles, or takes from them, what the `moved` pairs cause.
    fn share_tangles(&mut self, moved: &[usize], sign: i32) {
        for line in moved.iter().map(|&pair| self.lines[pair]) {
            for (tangle, &other) in self.tangles.iter_mut().zip(&self.lines) {
                *tangle += sign * meeting(line, other);
            }
        }
    }

    fn redraw(&mut self, moved: &[usize]) {
        moved.iter().for_each(|&pair| self.lines[pair] = self.line(pair));
    }

    fn line(&self, pair: usize) -> Line {
        let (a, b) = (self.seats[self.pairs[pair].0], self.seats[self.pairs[pair].1]);
        [a.x as f32, a.y as f32, b.x as f32, b.y as f32]
    }

    fn all(&self) -> Area {
        Area::of_size(self.size)
    }

    fn sitter(&self, seat: Point) -> Option<usize> {
        self.sitters[(seat.y * self.size.x + seat.x) as usize]
    }

    fn sit(&mut self, member: Option<usize>, seat: Point) {
        self.sitters[(seat.y * self.size.x + seat.x) as usize] = member;
        if let Some(member) = member {
            self.seats[member] = seat;
        }
    }

    fn swap(&mut self, a: Point, b: Point) {
        let (at_a, at_b) = (self.sitter(a), self.sitter(b));
        self.sit(at_a, b);
        self.sit(at_b, a);
    }

    fn drift(&self, member: usize) -> i32 {
        let way = self.seats[member] - self.homes[member];
        self.figure.members[member].position.map_or(0, |_| DRIFT * (way.x.abs() + way.y.abs()))
    }

    fn stretch(&self, pair: usize) -> i32 {
        let way = self.seats[self.pairs[pair].1] - self.seats[self.pairs[pair].0];
        let slope = if self.downhill[pair] { way.y.signum() } else { 1 };
        LENGTH * (way.x.abs() + way.y.abs())
            + BEND * i32::from(way.x != 0 && way.y != 0)
            + [UPWARDS, SIDEWAYS, 0][(slope + 1) as usize]
    }

    fn tangle(&self, pair: usize) -> i32 {
        let line = self.lines[pair];
        self.lines.iter().map(|&other| meeting(line, other)).sum()
    }

    /// By how much the columns, packed as tightly as they go, are wider than the canvas.
    fn measure_overflow(&self) -> i32 {
        let (Room { sizes, gap, canvas, .. }, mut width, mut centre) = (self.room, 0, 0);
        let mut row_ends = [0; Room::MOST_SEAT_ROWS as usize];
        for x in 0..self.size.x {
            let column = (0..self.size.y)
                .filter_map(|y| Some((y as usize, sizes[self.sitter(Point::new(x, y))?].x)));
            let needed = column.clone().map(|(y, width)| row_ends[y] + width / 2).max();
            centre = needed.map_or(centre, |needed| needed.max(centre + Room::STAGGER));
            for (y, own) in column {
                row_ends[y] = centre - own / 2 + own + gap.x;
                width = width.max(row_ends[y] - gap.x);
            }
        }
        (width - canvas.x).max(0)
    }
}

/// The price of how two links meet, if both were straight lines.
///
/// Most of a layout's time is spent here. It has no branches, so that several run at once.
#[inline(always)]
fn meeting([ax, ay, bx, by]: Line, [cx, cy, dx, dy]: Line) -> i32 {
    // Which side of the line from p to q the point r is on, and whether it is between them.
    let place = |[px, py, qx, qy]: Line, rx: f32, ry: f32| {
        let side = (qx - px) * (ry - py) - (qy - py) * (rx - px);
        (side, (side == 0.0) & ((px - rx) * (qx - rx) + (py - ry) * (qy - ry) < 0.0))
    };
    let (first, second) = ([ax, ay, bx, by], [cx, cy, dx, dy]);
    let (a, b) = (place(second, ax, ay), place(second, bx, by));
    let (c, d) = (place(first, cx, cy), place(first, dx, dy));
    CROSSING * i32::from((a.0 * b.0 < 0.0) & (c.0 * d.0 < 0.0))
        + TOUCH * i32::from(a.1 | b.1 | c.1 | d.1)
}
