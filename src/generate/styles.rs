//! Where the walls go, for each style. A density is a percentage of all cells.

use super::Dice;
use crate::search::{Algorithm, Event, Problem};
use crate::world::{Cell, Grid, World};

fn wall_if(condition: bool) -> Cell {
    if condition { Cell::WALL } else { Cell::LAND }
}

pub(super) fn scatter(grid: &mut Grid, dice: &mut Dice, density: usize) {
    grid.cells_mut().fill_with(|| wall_if(dice.below(100) < density));
}

/// Blurs noise into hills, and makes walls of the highest ground.
pub(super) fn caves(grid: &mut Grid, dice: &mut Dice, density: usize) {
    let (width, size) = (grid.columns(), grid.cells().len());
    let mut heights: Vec<u32> = (0..size).map(|_| dice.below(4096) as u32).collect();
    let mut blurred = heights.clone();
    for _ in 0..2 {
        for (row, out) in heights.chunks(width).zip(blurred.chunks_mut(width)) {
            for (x, out) in out.iter_mut().enumerate() {
                *out = row[x.saturating_sub(1)] + 2 * row[x] + row[(x + 1).min(width - 1)];
            }
        }
        for (cell, out) in heights.iter_mut().enumerate() {
            let above = cell.checked_sub(width).unwrap_or(cell);
            *out = blurred[above]
                + 2 * blurred[cell]
                + blurred.get(cell + width).unwrap_or(&blurred[cell]);
        }
    }
    blurred.copy_from_slice(&heights);
    let free = size - size * density / 100;
    let level = if free < size { *blurred.select_nth_unstable(free).1 } else { u32::MAX };
    for (cell, height) in grid.cells_mut().iter_mut().zip(heights) {
        *cell = wall_if(height >= level);
    }
}

/// Carves the tree of a depth-first search that chooses at random. A density below the maze's own,
/// about a half, then knocks out walls to make loops.
pub(super) fn maze(grid: &mut Grid, dice: &mut Dice, density: usize) {
    // A map too thin for a border has its rooms on the edge.
    let margin = usize::from(grid.rows().min(grid.columns()) >= 3);
    let rooms_along = |side: usize| (side - 2 * margin).div_ceil(2);
    let Ok(rooms) = Grid::filled(rooms_along(grid.rows()), rooms_along(grid.columns()), Cell::LAND)
    else {
        return;
    };
    let Ok(mut machine) = Problem::new(World::Grid(rooms.clone()), Algorithm::Dfs).machine() else {
        return;
    };
    grid.cells_mut().fill(Cell::WALL);
    while let Some(event) = machine.step() {
        if let Event::Arrive(room) = event {
            let here = rooms.place(room);
            for other in [here, rooms.place(machine.look(room).parent.unwrap_or(room))] {
                let between = grid.node(margin + here.0 + other.0, margin + here.1 + other.1);
                grid.cells_mut()[between as usize] = Cell::LAND;
            }
        } else if let Some(next) = dice.pick(&machine.options()) {
            let _ = machine.choose(next);
        }
    }
    let walls = grid.cells().iter().filter(|&&cell| cell == Cell::WALL).count();
    let wanted = grid.cells().len() * density / 100;
    for cell in grid.cells_mut().iter_mut().filter(|cell| **cell == Cell::WALL) {
        *cell = wall_if(dice.below(walls) < wanted);
    }
}
