//! Tries shapes and placements for a subgraph, and keeps the drawing that is easiest to read.

use super::anneal::Annealer;
use super::budget::Budget;
use super::geometry::Area;
use super::lattice::Lattice;
use super::sizing::Sizing;
use super::subgraph::Subgraph;
use super::tree::{Forest, as_tree};
use super::wiring::Wiring;
use super::{Canvas, Drawing, pinned, stress};
use crate::generate::Dice;

/// Finding places for more links than this would be a wait, and seldom end well.
const MOST_ANNEALED_LINKS: usize = 110;
/// Up to this many nodes have few arrangements, so tighter gaps are tried to keep their borders.
const FEW_MEMBERS: usize = 6;
/// For arranging a whole graph. A frame may need that at two widths, and then a part.
const LARGE_BUDGET: usize = 1_150_000;
/// For arranging a part, and for wiring up nodes that have positions.
const SMALL_BUDGET: usize = 350_000;
/// Boxes that fill more of the canvas than this leave little space for wires.
const MOST_CROWDING: f64 = 0.8;

/// How much of its graph a subgraph covers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coverage {
    /// A whole graph, which is laid out once and deserves many tries.
    Whole,
    /// A part, which must be quick, and can be made smaller if it is tangled.
    Part,
}

/// The subgraph with each box on the cell that its position names, if that can be wired up.
pub(super) fn as_pinned(subgraph: &Subgraph, canvas: Canvas) -> Option<Drawing> {
    let mut composer = Composer::new(subgraph, canvas, Coverage::Whole);
    Sizing::all(subgraph, canvas, true).iter().find_map(|sizing| {
        let areas = pinned::on_their_cells(subgraph, sizing)?;
        let corner = areas.first()?.first;
        composer.try_areas(sizing, Some(areas), 0);
        Some(composer.best.take()?.1.with_first_box_at(corner))
    })
}

/// The best drawing found, if any is good enough.
pub(super) fn compose(subgraph: &Subgraph, canvas: Canvas, coverage: Coverage) -> Option<Drawing> {
    // A graph that can be drawn with no crossing has under three links a node.
    if subgraph.links.len() > 3 * subgraph.members.len() + 8 {
        return None;
    }
    let mut composer = Composer::new(subgraph, canvas, coverage);
    if subgraph.is_placed() {
        composer.keep_positions();
    } else if let Some(forest) = Forest::new(subgraph).filter(|_| coverage == Coverage::Whole) {
        let drawing = as_tree(subgraph, canvas);
        if drawing.is_some() || forest.is_bushy() && !subgraph.is_small() {
            return drawing;
        }
    }
    if composer.best.is_none() && subgraph.links.len() <= MOST_ANNEALED_LINKS {
        composer.place_freely();
    }
    composer.best.map(|(_, drawing)| drawing)
}

/// Tries placements for one subgraph, and keeps the least cluttered drawing.
struct Composer<'a> {
    subgraph: &'a Subgraph,
    canvas: Canvas,
    coverage: Coverage,
    /// The best drawing so far, with its clutter.
    best: Option<(usize, Drawing)>,
    budget: Budget,
}

impl<'a> Composer<'a> {
    fn new(subgraph: &'a Subgraph, canvas: Canvas, coverage: Coverage) -> Self {
        Self { subgraph, canvas, coverage, best: None, budget: Budget::new(SMALL_BUDGET) }
    }

    /// Tries the arrangement that the nodes came with, in ever plainer shapes until one is clean.
    fn keep_positions(&mut self) {
        let subgraph = self.subgraph;
        let spots = stress::spots(subgraph, &mut Dice::new(0));
        let sizings = Sizing::all(subgraph, self.canvas, true);
        let was_drawn =
            sizings.iter().any(|sizing| pinned::as_last_drawn(subgraph, sizing).is_some());
        for sizing in &sizings {
            if self.budget.is_spent() {
                return;
            }
            let penalty = sizing.penalty(subgraph);
            if self.try_areas(sizing, pinned::as_last_drawn(subgraph, sizing), penalty) {
                return;
            }
            let (lattice, distortion) = pinned::lattice(subgraph, &spots, sizing);
            let stretched = penalty + 6 * distortion + 3 * spots.len();
            if self.try_areas(sizing, lattice.areas(sizing), stretched)
                && distortion == 0
                && !was_drawn
            {
                return;
            }
        }
    }

    /// Tries arrangements of its own, each from another seed, taking the shapes in turn.
    fn place_freely(&mut self) {
        let (subgraph, count) = (self.subgraph, self.subgraph.members.len());
        let mut sizings = Sizing::all(subgraph, self.canvas, count <= FEW_MEMBERS);
        sizings.retain(|sizing| sizing.sites(subgraph, 0).is_some());
        // A shape whose boxes leave the wires little room is tried only if all shapes do.
        let roomy = sizings.iter().position(|sizing| sizing.crowding(subgraph) < MOST_CROWDING);
        sizings.drain(..roomy.unwrap_or(sizings.len().saturating_sub(2)));
        let (wanted, most) = self.tries();
        self.budget =
            Budget::new(if self.coverage == Coverage::Whole { LARGE_BUDGET } else { SMALL_BUDGET });
        let mut tried = 0;
        for round in 0..most {
            for sizing in &sizings {
                let penalty = sizing.penalty(subgraph);
                let allowed = if self.best.is_some() { wanted } else { most };
                let is_worthwhile = tried < allowed && self.could_improve(penalty);
                if let Some(sites) = sizing.sites(subgraph, round).filter(|_| is_worthwhile) {
                    let mut dice = Dice::new(tried as u64);
                    let spots = stress::spots(subgraph, &mut dice);
                    let annealer = Annealer::new(subgraph, sizing, sites, &spots);
                    self.budget.spend(annealer.work());
                    if self.budget.is_spent() {
                        return;
                    }
                    let sites = annealer.anneal(&mut dice);
                    self.try_areas(sizing, Lattice::from_sites(&sites).areas(sizing), penalty);
                    tried += 1;
                }
            }
        }
    }

    /// How many arrangements to try, and how many while none of them could be wired up.
    fn tries(&self) -> (usize, usize) {
        let links = self.subgraph.links.len();
        match self.coverage {
            Coverage::Whole if self.subgraph.members.len() <= FEW_MEMBERS => (3, 16),
            Coverage::Whole if self.subgraph.is_small() => (6, (200 / (links + 1)).min(16)),
            Coverage::Whole => {
                let tries = (160 / (links + 1)).clamp(2, 4);
                (tries, tries + 1)
            }
            Coverage::Part => (2, 2),
        }
    }

    /// Whether a try with this penalty might beat the best. Even a good drawing has about
    /// one bend for each cycle.
    fn could_improve(&self, penalty: usize) -> bool {
        let cycles = self.subgraph.links.len().saturating_sub(self.subgraph.members.len());
        self.best.as_ref().is_none_or(|(clutter, _)| penalty + cycles < *clutter)
    }

    /// Wires up these boxes, and says whether that gave a drawing with no crossing.
    fn try_areas(&mut self, sizing: &Sizing, areas: Option<Vec<Area>>, penalty: usize) -> bool {
        let (subgraph, canvas, shape) = (self.subgraph, self.canvas, sizing.shape);
        let Some(areas) = areas.filter(|_| self.could_improve(penalty)) else { return false };
        let most_crossings = match self.coverage {
            Coverage::Whole if subgraph.is_small() => subgraph.links.len() * 5 / 4,
            Coverage::Whole if shape.bordered => subgraph.links.len() * 3 / 5,
            // Without borders it takes fewer crossings to lose the way.
            Coverage::Whole => subgraph.links.len() / 4,
            Coverage::Part => subgraph.links.len() / 3,
        };
        let wiring = Wiring::new(
            subgraph,
            &areas,
            shape.bordered,
            canvas.size(),
            most_crossings,
            &self.budget,
        );
        let Some(mut wiring) = wiring else { return false };
        wiring.untangle();
        let (clutter, crossings) = (wiring.clutter() + penalty, wiring.crossings());
        if self.best.as_ref().is_none_or(|(lowest, _)| clutter < *lowest) {
            let drawing = Drawing::new(subgraph, canvas, &|_| shape, &areas, &wiring.paths);
            let drawing = drawing.with_crossings(crossings);
            self.best = Some((clutter, drawing));
        }
        crossings == 0
    }
}
