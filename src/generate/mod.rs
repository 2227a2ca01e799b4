//! Random maps from a seed.

mod dice;
mod styles;

use std::sync::Arc;

pub use dice::Dice;

use crate::search::{Algorithm, Problem};
use crate::world::{Cell, Grid, Keyword, Limit, Node, World, keywords};

keywords! {
    /// What a random map looks like.
    #[derive(Default)]
    pub enum Style {
        /// Single walls, anywhere.
        #[default]
        Scattered = "scattered" | "scatter" | "random" | "walls",
        /// Rounded chambers.
        Caves = "caves" | "cave",
        /// Corridors one cell wide.
        Maze = "maze",
    }
}

/// Everything that decides a random map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Its width.
    pub columns: usize,
    /// Its height.
    pub rows: usize,
    /// The same seed always gives the same map.
    pub seed: u64,
    /// What it looks like.
    pub style: Style,
    /// The percentage of cells that are walls before any repair. `None` suits the style.
    pub density: Option<u8>,
    /// Leaves the pockets that cannot be reached.
    pub raw: bool,
}

/// A random map, with its first and last free cells as ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    /// The map.
    pub grid: Grid,
    /// The first free cell.
    pub start: Node,
    /// The last free cell, unless there is only one.
    pub goal: Option<Node>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { columns: 41, rows: 21, seed: 0, style: Style::default(), density: None, raw: false }
    }
}

impl Recipe {
    /// Reads `41x21` as columns and rows.
    pub fn parse_size(text: &str) -> Option<(usize, usize)> {
        let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
        let (columns, rows) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        side(columns).zip(side(rows))
    }

    /// Reads `0.3`, `30` or `30%` as a percentage.
    pub fn parse_density(text: &str) -> Option<u8> {
        let number: f64 = text.trim().trim_end_matches('%').replace(',', ".").parse().ok()?;
        let percent = if number <= 1.0 && !text.contains('%') { number * 100.0 } else { number };
        (0.0..=100.0).contains(&percent).then_some(percent.round() as u8)
    }

    /// The options of `pathstep generate` that give this map.
    pub fn spell(&self) -> String {
        let Self { columns, rows, seed, style, .. } = self;
        let density =
            self.density.map(|percent| format!(" --density {percent}%")).unwrap_or_default();
        let raw = if self.raw { " --raw" } else { "" };
        format!("--size {columns}x{rows} --seed {seed} --style {}{density}{raw}", style.word())
    }

    /// Makes the map. It always has a free cell.
    pub fn make(&self) -> Result<Generated, Limit> {
        let mut grid = Grid::filled(self.rows, self.columns, Cell::LAND)?;
        let mut dice = Dice::new(self.seed);
        let density = |usual: u8| usize::from(self.density.unwrap_or(usual));
        match self.style {
            Style::Scattered => styles::scatter(&mut grid, &mut dice, density(30)),
            Style::Caves => styles::caves(&mut grid, &mut dice, density(45)),
            Style::Maze => styles::maze(&mut grid, &mut dice, density(100)),
        }
        let is_free = |cell: &Cell| *cell == Cell::LAND;
        let start = grid.cells().iter().position(is_free).unwrap_or(0);
        let goal = grid.cells().iter().rposition(is_free).filter(|&goal| goal != start);
        grid.cells_mut()[start] = Cell::LAND;
        let grid = if self.raw { grid } else { repaired(grid) };
        Ok(Generated { grid, start: start as Node, goal: goal.map(|goal| goal as Node) })
    }
}

fn repaired(grid: Grid) -> Grid {
    let world = Arc::new(World::Grid(grid.clone()));
    let Ok(mut machine) = Problem::new(world, Algorithm::Connect).machine() else { return grid };
    machine.find_path();
    machine.status().map.cloned().unwrap_or(grid)
}
