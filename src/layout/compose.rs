//! Tries shapes and placements for a figure, and keeps the drawing that is easiest to read.

use super::anneal::{MOST_ROWS, Seating};
use super::figure::Figure;
use super::geometry::{Area, Point};
use super::lattice::{Lattice, Room};
use super::tree::{Forest, Growth};
use super::wiring::Wiring;
use super::{Canvas, Drawing, Shape, pinned, stress};
use crate::generate::Dice;

/// Finding places for more links than this would be a wait, and seldom end well.
const MOST_SEATED_LINKS: usize = 110;

/// What a figure is of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    /// A whole graph, which is laid out once and deserves many tries.
    Whole,
    /// A part, which must be quick, and can be made smaller if it is tangled.
    Part,
}

/// The figure as a tree, if it is one and fits.
pub(super) fn as_tree(figure: &Figure, canvas: Canvas) -> Option<Drawing> {
    let forest = Forest::new(figure)?;
    [Growth::Down, Growth::Right].into_iter().find_map(|growth| {
        Shape::all(canvas).find_map(|shape| {
            let Point { x, y } = canvas.size();
            if shape.is_grand() {
                forest.arrange(shape, growth, Point::new(x * 2 / 3, y * 2 / 3))?;
            }
            let (areas, courses) = forest.arrange(shape, growth, canvas.size())?;
            Some(Drawing::new(figure, canvas, &|_| shape, &areas, &courses))
        })
    })
}

/// The figure with each box on the cell that its position names, if that can be wired up.
pub(super) fn as_pinned(figure: &Figure, canvas: Canvas) -> Option<Drawing> {
    let mut contest = Contest { figure, canvas, extent: Extent::Whole, best: None };
    let rooms = contest.rooms(true);
    rooms.iter().find_map(|(shape, room)| {
        let areas = pinned::on_their_cells(figure, room)?;
        let corner = areas.first()?.first;
        contest.enter(*shape, Some(areas), 0);
        Some(contest.best.take()?.1.with_first_box_at(corner))
    })
}

/// The best drawing found, if any is good enough.
pub(super) fn compose(figure: &Figure, canvas: Canvas, extent: Extent) -> Option<Drawing> {
    if figure.links.len() > 3 * figure.members.len() + 8 {
        return None;
    }
    let mut contest = Contest { figure, canvas, extent, best: None };
    if figure.is_placed() {
        contest.keep_positions();
    } else if let Some(forest) = Forest::new(figure).filter(|_| extent == Extent::Whole) {
        let drawing = as_tree(figure, canvas);
        if drawing.is_some() || forest.is_bushy() && !figure.is_small() {
            return drawing;
        }
    }
    if contest.best.is_none() && figure.links.len() <= MOST_SEATED_LINKS {
        contest.seat_freely();
    }
    contest.best.map(|(_, drawing)| drawing)
}

struct Contest<'a> {
    figure: &'a Figure,
    canvas: Canvas,
    extent: Extent,
    /// The best drawing so far, after its clutter.
    best: Option<(usize, Drawing)>,
}

impl Contest<'_> {
    fn keep_positions(&mut self) {
        let spots = stress::spots(self.figure, &mut Dice::new(0));
        let rooms = self.rooms(true);
        let is_pinned = rooms.iter().any(|(_, room)| pinned::verbatim(self.figure, room).is_some());
        for (shape, room) in rooms {
            let handicap = self.handicap(shape, &room);
            let (lattice, distortion) = pinned::lattice(self.figure, &spots, &room);
            let stretched = handicap + 6 * distortion + 3 * spots.len();
            let is_clean = self.enter(shape, pinned::verbatim(self.figure, &room), handicap)
                || self.enter(shape, lattice.areas(&room), stretched)
                    && distortion == 0
                    && !is_pinned;
            if is_clean {
                return;
            }
        }
    }

    fn seat_freely(&mut self) {
        let (count, links) = (self.figure.members.len(), self.figure.links.len());
        let mut rooms = self.rooms(count <= 6);
        rooms.retain(|(_, room)| self.seats(room, 0).is_some());
        // A shape whose boxes leave the wires little room is tried only if all shapes do.
        let roomy = rooms.iter().position(|(_, room)| self.crowding(room) < 0.8);
        rooms.drain(..roomy.unwrap_or(rooms.len().saturating_sub(2)));
        let (wanted, most) = match self.extent {
            Extent::Whole if count <= 6 => (3, 16),
            Extent::Whole if self.figure.is_small() => (6, (200 / (links + 1)).min(16)),
            Extent::Whole => {
                let tries = (160 / (links + 1)).clamp(2, 4);
                (tries, tries + 1)
            }
            Extent::Part => (2, 2),
        };
        let mut tried = 0;
        for round in 0..most {
            for (shape, room) in &rooms {
                let handicap = self.handicap(*shape, room);
                let allowed = if self.best.is_some() { wanted } else { most };
                let is_worthwhile = tried < allowed && self.could_win(handicap);
                if let Some(seats) = self.seats(room, round).filter(|_| is_worthwhile) {
                    let mut dice = Dice::new(tried as u64);
                    let spots = stress::spots(self.figure, &mut dice);
                    let seating = Seating::new(self.figure, room, seats, &spots);
                    let seats =
                        seating.settle((count * (40 * count).min(800)).min(32_000), &mut dice);
                    self.enter(*shape, Lattice::from_seats(&seats).areas(room), handicap);
                    tried += 1;
                }
            }
        }
    }

    /// The shapes that might fit, the best first. Between borders, a weight or an arrow can do
    /// without a line of its own, and `may_squeeze` adds those choices.
    fn rooms(&self, may_squeeze: bool) -> Vec<(Shape, Room)> {
        let (figure, gap) = (self.figure, self.figure.gap());
        let can_squeeze = may_squeeze && figure.directed != figure.weighted;
        let mut rooms = Vec::new();
        for shape in Shape::all(self.canvas) {
            let most = match (shape.is_grand(), figure.is_small()) {
                (true, _) => 0.45,
                (_, true) => f64::INFINITY,
                _ => 1.1,
            };
            let squeezed = can_squeeze && shape.bordered && !shape.is_grand();
            for gap in [gap].into_iter().chain(squeezed.then_some(Point::new(gap.x, 1))) {
                let room = Room { sizes: shape.sizes(figure), gap, canvas: self.canvas.size() };
                if self.crowding(&room) < most {
                    rooms.push((shape, room));
                }
            }
        }
        rooms
    }

    /// A guess at the share of the canvas that the boxes and the wires will take.
    fn crowding(&self, room: &Room) -> f64 {
        let (nodes, links) = (self.figure.members.len() as f64, self.figure.links.len() as f64);
        let pitch = room.pitch();
        let boxes = nodes * f64::from(pitch.x) * f64::from(pitch.y);
        let detours = (links - nodes).max(0.0) * 2.0 * f64::from(pitch.x + 2 * pitch.y);
        let canvas = room.canvas + room.gap;
        (boxes + detours) / (f64::from(canvas.x) * f64::from(canvas.y))
    }

    /// How many columns and rows of seats to offer, if the canvas has enough.
    fn seats(&self, room: &Room, round: usize) -> Option<Point> {
        let count = self.figure.members.len() as i32;
        let most_columns = (room.canvas.x + room.gap.x) / room.pitch().x;
        let most_rows = room.most_rows().min(MOST_ROWS);
        if most_columns * most_rows < count {
            return None;
        }
        // About two seats a node, in the proportions of the canvas.
        let layers = self.figure.layers().into_iter().flatten().max().unwrap_or(0) as i32 + 1;
        let even = (2.0 * f64::from(count * most_rows) / f64::from(most_columns)).sqrt();
        let rows = (even.round() as i32).max(layers).min(most_rows);
        // With a row fewer, wires have more room between the rows.
        let is_tight = rows == most_rows && most_columns * (rows - 1) * 4 >= count * 5;
        let rows = rows - i32::from(is_tight && round % 2 == 1);
        Some(Point::new((2 * count / rows + 1).min(most_columns + 1), rows))
    }

    /// Even a good drawing has about one bend for each cycle.
    fn could_win(&self, handicap: usize) -> bool {
        let cycles = self.figure.links.len().saturating_sub(self.figure.members.len());
        self.best.as_ref().is_none_or(|(clutter, _)| handicap + cycles < *clutter)
    }

    fn handicap(&self, shape: Shape, room: &Room) -> usize {
        (shape.handicap() + usize::from(room.gap != self.figure.gap())) * self.figure.members.len()
    }

    /// Wires up these boxes, and says whether that gave a drawing with no crossing.
    fn enter(&mut self, shape: Shape, areas: Option<Vec<Area>>, handicap: usize) -> bool {
        let (figure, canvas) = (self.figure, self.canvas);
        let Some(areas) = areas.filter(|_| self.could_win(handicap)) else { return false };
        let most_crossings = match self.extent {
            Extent::Whole if figure.is_small() => figure.links.len() * 5 / 4,
            Extent::Whole if shape.bordered => figure.links.len() * 3 / 5,
            // Without borders it takes fewer crossings to lose the way.
            Extent::Whole => figure.links.len() / 4,
            Extent::Part => figure.links.len() / 3,
        };
        let wiring = Wiring::new(figure, &areas, shape.bordered, canvas.size(), most_crossings);
        let Some(mut wiring) = wiring else { return false };
        wiring.untangle();
        let clutter = wiring.clutter() + handicap;
        if self.best.as_ref().is_none_or(|(lowest, _)| clutter < *lowest) {
            let drawing = Drawing::new(figure, canvas, &|_| shape, &areas, &wiring.courses);
            self.best = Some((clutter, drawing));
        }
        wiring.crossings() == 0
    }
}
