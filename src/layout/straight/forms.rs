//! The ways to write a drawing's nodes, from whole names in boxes down to a letter or two.

use crate::layout::geometry::{Area, Point};
use crate::layout::subgraph::{Member, Subgraph};
use crate::layout::{Canvas, NodeShape, names};

/// The share of a canvas that boxes and their edges may need. Chips may need more.
const MOST_BOXED: f64 = 0.4;
const MOST_CROWDED: f64 = 0.8;
/// Each try is with a form that needs this share of the last one's room, or less.
const SHRINKING: f64 = 0.9;
/// The widths that names are cut to in tight chips.
const TIGHT_WIDTHS: [usize; 8] = [14, 10, 8, 6, 5, 4, 3, 2];
/// The width that names are cut to in all other shapes.
const ROOMY_WIDTH: usize = 20;
/// A sum is not worth names shorter than this.
const LEAST_WITH_SUMS: usize = 8;

pub(super) struct Form {
    pub shape: NodeShape,
    /// Each member's name, as it is written.
    pub names: Vec<String>,
    pub sizes: Vec<Point>,
    /// The width that the names were cut to.
    width: usize,
}

impl Form {
    /// Every form, the best first. The last few leave out the nodes' numbers.
    pub fn all(subgraph: &Subgraph, canvas: Canvas) -> impl Iterator<Item = Self> {
        let is_plain = |shape: &NodeShape| shape.padding == Point::new(1, 0);
        let roomy = NodeShape::all(canvas).filter(is_plain).map(|shape| (shape, ROOMY_WIDTH));
        let tight = TIGHT_WIDTHS.into_iter().flat_map(move |width| {
            let shapes = NodeShape::tight(canvas).map(move |shape| (shape, width));
            shapes.filter(|(shape, width)| !shape.shows_sums || *width >= LEAST_WITH_SUMS)
        });
        let bare = NodeShape::tight(Canvas::default()).flat_map(|shape| [2, 1].map(|w| (shape, w)));
        let labels: Vec<&str> = subgraph.members.iter().map(|member| &*member.label).collect();
        roomy.chain(tight).chain(bare).map(move |(shape, width)| {
            let names = names::unique_short_forms(&labels, width);
            let sizes = names.iter().map(|name| shape.size(name)).collect();
            Self { shape, names, sizes, width }
        })
    }

    /// The best form that leaves the edges room, and then ever smaller ones.
    pub fn worth_trying(
        subgraph: &Subgraph,
        canvas: Canvas,
        overview: Option<Area>,
    ) -> impl Iterator<Item = Self> {
        let cells = canvas.cells() - overview.map_or(0, |corner| corner.cells().count());
        let mut last_room = f64::INFINITY;
        Self::all(subgraph, canvas).filter(move |form| {
            let fits = |size: &Point| size.x <= canvas.size().x && size.y <= canvas.size().y;
            let is_worthwhile = form.sizes.iter().all(fits)
                && form.suits(subgraph, cells)
                && form.room() <= last_room * SHRINKING;
            if is_worthwhile {
                last_room = form.room();
            }
            is_worthwhile
        })
    }

    /// Whether it leaves the edges enough of so many cells. The smallest need only fit.
    pub fn suits(&self, subgraph: &Subgraph, cells: usize) -> bool {
        // More edges than this recede, so room for them would be wasted.
        let links = subgraph.links.len().min(subgraph.members.len() * 3 / 2) as f64;
        let weight = if subgraph.weighted { subgraph.widest_weight() + 2 } else { 0 };
        let edges = links * f64::from(4 + weight + 3 * i32::from(subgraph.directed));
        let share = |room: f64| room / cells as f64;
        match self.shape {
            NodeShape { is_tight: false, .. } => share(self.room() + edges) <= MOST_BOXED,
            _ if share(self.room() + edges) <= MOST_CROWDED => true,
            // Names this short are not cut further only to make room for edges.
            _ => match self.width {
                5.. => false,
                4 => share(self.room()) <= 0.65,
                3 => share(self.room()) <= 0.85,
                _ => share(self.room()) <= 1.0,
            },
        }
    }

    /// What it leaves out of names and numbers, in blemishes of a drawing.
    pub fn penalty(&self, subgraph: &Subgraph, canvas: Canvas) -> usize {
        let is_cut = |(name, member): &(&String, &Member)| **name != member.label;
        let cut = self.names.iter().zip(&subgraph.members).filter(is_cut).count();
        let numbers = if self.lacks_numbers(canvas) { 4 * self.names.len() } else { 0 };
        numbers + 2 * cut / (self.width * self.width.saturating_sub(2).max(1)).max(1)
    }

    pub fn lacks_numbers(&self, canvas: Canvas) -> bool {
        canvas.number_width > 0 && self.shape.number_width == 0
    }

    /// The cells that its nodes take, each with some air.
    pub fn room(&self) -> f64 {
        self.sizes.iter().map(|size| f64::from((size.x + 2) * (size.y + 1))).sum()
    }

    /// The size of an average node.
    pub fn mean_size(&self) -> (f64, f64) {
        let sum = self.sizes.iter().fold(Point::default(), |sum, &size| sum + size);
        let count = self.sizes.len().max(1) as f64;
        (f64::from(sum.x) / count, f64::from(sum.y) / count)
    }
}
