//! Laying a mesh over a picture to make a grid.

use std::sync::Arc;

use super::{Cell, Grid, Limit};

/// A picture reduced to what a planner needs: which pixels are obstacles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    blocked: Vec<bool>,
}

/// How a grid was made from a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mesh {
    /// The picture.
    pub picture: Arc<Picture>,
    /// Pixels along each side of a cell. The mesh starts at the top left.
    pub cell_size: usize,
}

impl Picture {
    /// A picture from its pixels, row by row from the top. `true` is an obstacle.
    pub fn new(width: usize, blocked: Vec<bool>) -> Self {
        Self { width: width.max(1), blocked }
    }

    /// Its width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> usize {
        self.blocked.len() / self.width
    }

    /// Its rows of pixels, from the top.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, bool> {
        self.blocked.chunks_exact(self.width)
    }
}

impl Mesh {
    /// The grid in which every cell that holds any obstacle is a wall.
    pub fn into_grid(mut self) -> Result<Grid, Limit> {
        let picture = &self.picture;
        let size = self.cell_size.clamp(1, picture.width.max(picture.height()));
        let columns = picture.width.div_ceil(size);
        let mut grid = Grid::filled(picture.height().div_ceil(size), columns, Cell::LAND)?;
        for (y, pixels) in picture.rows().enumerate() {
            let row = &mut grid.cells_mut()[y / size * columns..][..columns];
            for (cell, under) in row.iter_mut().zip(pixels.chunks(size)) {
                if under.contains(&true) {
                    *cell = Cell::WALL;
                }
            }
        }
        self.cell_size = size;
        grid.mesh = Some(self);
        Ok(grid)
    }
}
