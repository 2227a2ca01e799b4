//! Tries shapes and placements for a figure, and keeps the drawing that is easiest to read.

use super::anneal::Seating;
use super::budget::Budget;
use super::figure::Figure;
use super::geometry::Area;
use super::lattice::Lattice;
use super::room::Room;
use super::tree::{Forest, as_tree};
use super::wiring::Wiring;
use super::{Canvas, Drawing, pinned, stress};
use crate::generate::Dice;

/// Finding places for more links than this would be a wait, and seldom end well.
const MOST_SEATED_LINKS: usize = 110;
/// So few have few arrangements, and are worth squeezing to keep their borders.
const FEW_MEMBERS: usize = 6;
/// For arranging a whole graph. A frame may need that at two widths, and then a part.
const LARGE_BUDGET: usize = 1_150_000;
/// For arranging a part, and for wiring up nodes that have positions.
const SMALL_BUDGET: usize = 350_000;

/// What a figure is of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    /// A whole graph, which is laid out once and deserves many tries.
    Whole,
    /// A part, which must be quick, and can be made smaller if it is tangled.
    Part,
}

/// The figure with each box on the cell that its position names, if that can be wired up.
pub(super) fn as_pinned(figure: &Figure, canvas: Canvas) -> Option<Drawing> {
    let mut contest = Contest::new(figure, canvas, Extent::Whole);
    Room::all(figure, canvas, true).iter().find_map(|room| {
        let areas = pinned::on_their_cells(figure, room)?;
        let corner = areas.first()?.first;
        contest.enter(room, Some(areas), 0);
        Some(contest.best.take()?.1.with_first_box_at(corner))
    })
}

/// The best drawing found, if any is good enough.
pub(super) fn compose(figure: &Figure, canvas: Canvas, extent: Extent) -> Option<Drawing> {
    // A graph that can be drawn with no crossing has under three links a node.
    if figure.links.len() > 3 * figure.members.len() + 8 {
        return None;
    }
    let mut contest = Contest::new(figure, canvas, extent);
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

/// Drawings of one figure compete, and the least cluttered wins.
struct Contest<'a> {
    figure: &'a Figure,
    canvas: Canvas,
    extent: Extent,
    /// The best drawing so far, after its clutter.
    best: Option<(usize, Drawing)>,
    budget: Budget,
}

impl<'a> Contest<'a> {
    fn new(figure: &'a Figure, canvas: Canvas, extent: Extent) -> Self {
        Self { figure, canvas, extent, best: None, budget: Budget::new(SMALL_BUDGET) }
    }

    /// Tries the arrangement that the nodes came with, in ever plainer shapes until one is clean.
    fn keep_positions(&mut self) {
        let figure = self.figure;
        let spots = stress::spots(figure, &mut Dice::new(0));
        let rooms = Room::all(figure, self.canvas, true);
        let was_drawn = rooms.iter().any(|room| pinned::as_last_drawn(figure, room).is_some());
        for room in &rooms {
            if self.budget.is_spent() {
                return;
            }
            let handicap = room.handicap(figure);
            if self.enter(room, pinned::as_last_drawn(figure, room), handicap) {
                return;
            }
            let (lattice, distortion) = pinned::lattice(figure, &spots, room);
            let stretched = handicap + 6 * distortion + 3 * spots.len();
            if self.enter(room, lattice.areas(room), stretched) && distortion == 0 && !was_drawn {
                return;
            }
        }
    }

    /// Tries arrangements of its own, each from other dice, taking the shapes in turn.
    fn seat_freely(&mut self) {
        let (figure, count) = (self.figure, self.figure.members.len());
        let mut rooms = Room::all(figure, self.canvas, count <= FEW_MEMBERS);
        rooms.retain(|room| room.seats(figure, 0).is_some());
        // A shape whose boxes leave the wires little room is tried only if all shapes do.
        let roomy = rooms.iter().position(|room| room.crowding(figure) < 0.8);
        rooms.drain(..roomy.unwrap_or(rooms.len().saturating_sub(2)));
        let (wanted, most) = self.tries();
        self.budget =
            Budget::new(if self.extent == Extent::Whole { LARGE_BUDGET } else { SMALL_BUDGET });
        let mut tried = 0;
        for round in 0..most {
            for room in &rooms {
                let handicap = room.handicap(figure);
                let allowed = if self.best.is_some() { wanted } else { most };
                let is_worthwhile = tried < allowed && self.could_win(handicap);
                if let Some(seats) = room.seats(figure, round).filter(|_| is_worthwhile) {
                    let mut dice = Dice::new(tried as u64);
                    let spots = stress::spots(figure, &mut dice);
                    let seating = Seating::new(figure, room, seats, &spots);
                    self.budget.spend(seating.work());
                    if self.budget.is_spent() {
                        return;
                    }
                    let seats = seating.settle(&mut dice);
                    self.enter(room, Lattice::from_seats(&seats).areas(room), handicap);
                    tried += 1;
                }
            }
        }
    }

    /// How many arrangements to try, and how many while none of them could be wired up.
    fn tries(&self) -> (usize, usize) {
        let links = self.figure.links.len();
        match self.extent {
            Extent::Whole if self.figure.members.len() <= FEW_MEMBERS => (3, 16),
            Extent::Whole if self.figure.is_small() => (6, (200 / (links + 1)).min(16)),
            Extent::Whole => {
                let tries = (160 / (links + 1)).clamp(2, 4);
                (tries, tries + 1)
            }
            Extent::Part => (2, 2),
        }
    }

    /// Whether a try with this handicap might beat the best. Even a good drawing has about
    /// one bend for each cycle.
    fn could_win(&self, handicap: usize) -> bool {
        let cycles = self.figure.links.len().saturating_sub(self.figure.members.len());
        self.best.as_ref().is_none_or(|(clutter, _)| handicap + cycles < *clutter)
    }

    /// Wires up these boxes, and says whether that gave a drawing with no crossing.
    fn enter(&mut self, room: &Room, areas: Option<Vec<Area>>, handicap: usize) -> bool {
        let (figure, canvas, shape) = (self.figure, self.canvas, room.shape);
        let Some(areas) = areas.filter(|_| self.could_win(handicap)) else { return false };
        let most_crossings = match self.extent {
            Extent::Whole if figure.is_small() => figure.links.len() * 5 / 4,
            Extent::Whole if shape.bordered => figure.links.len() * 3 / 5,
            // Without borders it takes fewer crossings to lose the way.
            Extent::Whole => figure.links.len() / 4,
            Extent::Part => figure.links.len() / 3,
        };
        let wiring = Wiring::new(
            figure,
            &areas,
            shape.bordered,
            canvas.size(),
            most_crossings,
            &self.budget,
        );
        let Some(mut wiring) = wiring else { return false };
        wiring.untangle();
        let (clutter, crossings) = (wiring.clutter() + handicap, wiring.crossings());
        if self.best.as_ref().is_none_or(|(lowest, _)| clutter < *lowest) {
            let drawing = Drawing::new(figure, canvas, &|_| shape, &areas, &wiring.courses);
            let drawing = drawing.with_crossings(crossings);
            self.best = Some((clutter, drawing));
        }
        crossings == 0
    }
}
