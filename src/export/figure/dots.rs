//! What has too many cells for a shape each: a large grid, or the photograph behind a grid.

use super::{Colour, Figure, Pen, Shape};

/// The most dots along a side.
const MOST_DOTS: usize = 260;
/// A dot that stands for many cells looks at no more than this many along its side.
const MOST_SAMPLES: usize = 4;
/// Rows overlap a little, or a viewer that smooths their edges would show seams.
const OVERLAP: f64 = 1.2;

impl Figure {
    /// Draws so many rows and columns of cells with this `side`, from the origin on, over a
    /// `background` that is there already.
    pub(super) fn dots(
        &mut self,
        (rows, columns): (usize, usize),
        side: f64,
        background: Colour,
        colour_at: impl Fn(usize, usize) -> Colour,
    ) {
        let block = rows.max(columns).div_ceil(MOST_DOTS).max(1);
        let within = |first: usize, count: usize| {
            (first..count.min(first + block)).step_by(block.div_ceil(MOST_SAMPLES))
        };
        let mut seen = Vec::new();
        for top in (0..rows).step_by(block) {
            let colour_of_dot = |left| {
                seen.clear();
                for row in within(top, rows) {
                    seen.extend(within(left, columns).map(|column| colour_at(row, column)));
                }
                (left, colour_of_cells(&mut seen))
            };
            let dots: Vec<_> = (0..columns).step_by(block).map(colour_of_dot).collect();
            let height = block.min(rows - top) as f64 * side;
            let y = top as f64 * side + height / 2.0;
            let mut bars = Vec::new();
            for alike in dots.chunk_by(|a, b| a.1 == b.1).filter(|alike| alike[0].1 != background) {
                let (left, colour) = alike[0];
                let right = columns.min(left + alike.len() * block);
                bars.push((colour, [left, right].map(|column| (column as f64 * side, y))));
            }
            bars.sort_by_key(|bar| bar.0);
            for alike in bars.chunk_by(|a, b| a.0 == b.0) {
                let ends = alike.iter().flat_map(|bar| bar.1).collect();
                let pen = Pen::solid(alike[0].0, height * OVERLAP);
                self.shapes.push(Shape::Bars { ends, pen });
            }
        }
    }
}

/// The commonest colour that is not a wall's, darkened if there are walls among the cells. So a thin
/// wall stays in sight, and so does the search in a maze.
fn colour_of_cells(cells: &mut Vec<Colour>) -> Colour {
    let count = cells.len();
    cells.retain(|&colour| colour != Colour::WALL);
    cells.sort_unstable();
    match cells.chunk_by(PartialEq::eq).max_by_key(|alike| alike.len()) {
        None => Colour::WALL,
        Some(alike) if cells.len() < count => alike[0].mixed(Colour::WALL),
        Some(alike) => alike[0],
    }
}
