//! The cells of a canvas, and what the boxes, wires and weights have taken of them.

use super::drawing::{Course, Weight};
use super::geometry::{Area, Point};

/// A wire runs straight across the cell. Another may cross it downwards.
pub(super) const ACROSS: u8 = 1;
/// A wire runs straight down the cell.
pub(super) const DOWN: u8 = 2;
/// No more wires may enter: the cell is a corner, an arrow, a weight or beside one.
pub(super) const CLOSED: u8 = 4;
/// Part of a box, or of the rim round the canvas.
pub(super) const SOLID: u8 = 8;
/// The cell touches a box.
pub(super) const HALO: u8 = 16;
/// A weight is written here.
const TEXT: u8 = 32;

const RIGHT: Point = Point::new(1, 0);
const BELOW: Point = Point::new(0, 1);

/// Flags for each cell. A solid rim lies round them, so every open cell has four neighbours.
pub(super) struct Board {
    pub cells: Vec<u8>,
    /// The cells in a row, the rim included.
    pub stride: usize,
    bounds: Area,
}

impl Board {
    /// A board with these boxes on it. It reaches only as far past them as a wire would go.
    pub fn new(canvas: Point, areas: &[Area]) -> Self {
        let canvas = Area::new(Point::default(), canvas);
        let used = Area::holding(areas.iter().flat_map(|area| [area.first, area.last]));
        let Area { first, last } = used.unwrap_or(canvas).grown(Point::new(12, 5));
        let open = Area { first: canvas.nearest(first), last: canvas.nearest(last) };
        let bounds = open.grown(Point::new(1, 1));
        let cells = bounds.cells().map(|cell| if open.contains(cell) { 0 } else { SOLID });
        let mut board = Self { cells: cells.collect(), stride: bounds.size().x as usize, bounds };
        for area in areas {
            for cell in area.grown(Point::new(1, 1)).cells() {
                let index = board.index(cell);
                board.cells[index] |= if area.contains(cell) { SOLID } else { HALO };
            }
        }
        board
    }

    pub fn index(&self, cell: Point) -> usize {
        let Point { x, y } = cell - self.bounds.first;
        y as usize * self.stride + x as usize
    }

    pub fn cell(&self, index: usize) -> Point {
        let (index, stride) = (index as u32, self.stride as u32);
        self.bounds.first + Point::new((index % stride) as i32, (index / stride) as i32)
    }

    pub fn at(&self, cell: Point) -> u8 {
        if self.bounds.contains(cell) { self.cells[self.index(cell)] } else { SOLID }
    }

    pub fn is_crossing(&self, cell: Point) -> bool {
        self.at(cell) & (ACROSS | DOWN) == ACROSS | DOWN
    }

    /// Puts a wire and its weight on the board, or takes them off.
    pub fn mark(&mut self, course: &Course, arrows: [bool; 2], present: bool) {
        let mut set = |cell: Point, flags: u8| {
            if self.at(cell) & SOLID == 0 {
                let index = self.index(cell);
                let others = self.cells[index] & !flags;
                self.cells[index] = if present { others | flags } else { others };
            }
        };
        for (index, three) in course.cells.windows(3).enumerate() {
            let has_arrow = arrows[0] && index == 0 || arrows[1] && index + 3 == course.cells.len();
            let run = run_of(three);
            set(three[1], if has_arrow || run == 0 { run | CLOSED } else { run });
        }
        if let Some(Weight { at, text }) = &course.weight {
            let written = Area::new(*at, Point::new(text.len() as i32, 1));
            for cell in written.grown(RIGHT).cells() {
                set(cell, if written.contains(cell) { CLOSED | TEXT } else { CLOSED });
            }
        }
    }

    /// The best place for `text` on a wire that is not yet marked. The text interrupts its own wire
    /// and touches no other on its row, so it cannot be read as another's.
    pub fn place_weight(&self, cells: &[Point], arrows: [bool; 2], text: &str) -> Option<Weight> {
        let usable = 1 + usize::from(arrows[0])..cells.len() - 1 - usize::from(arrows[1]);
        let length: i32 = cells.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let (mut best, mut walked) = (None::<(i32, Point, i32)>, 0);
        for index in 1..usable.end {
            walked += cells[index - 1].distance(cells[index]);
            let run = run_of(&cells[index - 1..]);
            for spaces in [1, 0].into_iter().skip(usize::from(run != ACROSS)) {
                let written =
                    Area::around(cells[index], Point::new(text.len() as i32 + 2 * spaces, 1));
                let flanks = [written.first - RIGHT, written.last + RIGHT];
                let is_own = |cell: &Point, from: usize, to: usize| cells[from..to].contains(cell);
                let is_empty = |cell: Point| self.at(cell) & !HALO == 0;
                let fits = match run {
                    ACROSS => {
                        written.cells().all(|cell| is_own(&cell, usable.start, usable.end))
                            && flanks.iter().all(|cell| is_own(cell, 1, cells.len() - 1))
                            && written.grown(RIGHT).cells().all(is_empty)
                    }
                    DOWN => written.grown(RIGHT).cells().all(|cell| {
                        let is_off_board = !self.bounds.grown(Point::new(-1, 0)).contains(cell);
                        (is_empty(cell) || is_off_board && flanks.contains(&cell))
                            && (cell == cells[index] || !cells.contains(&cell))
                    }),
                    _ => false,
                };
                if !fits || !usable.contains(&index) {
                    continue;
                }
                let around = written.grown(RIGHT + BELOW).cells();
                let crowding = around.filter(|&cell| self.at(cell) & TEXT != 0).count() as i32;
                let crossed = [index - 1, index + 1].map(|at| self.at(cells[at]) & (ACROSS | DOWN));
                let is_cramped = flanks.iter().any(|&flank| {
                    spaces > 0
                        && !is_own(&(flank + cells[index].step_to(flank)), 1, cells.len() - 1)
                });
                let price = (2 * walked - length).abs() / 2
                    + 6 * crowding
                    + if crossed == [0, 0] { 0 } else { 40 }
                    + if run == DOWN { 12 } else { 6 * (1 - spaces) + 8 * i32::from(is_cramped) };
                if best.is_none_or(|(lowest, ..)| price < lowest) {
                    best = Some((price, written.first, spaces));
                }
            }
        }
        best.map(|(_, at, spaces)| {
            let space = " ".repeat(spaces as usize);
            Weight { at, text: format!("{space}{text}{space}") }
        })
    }
}

/// How a wire passes the second of these cells: [`ACROSS`], [`DOWN`], or 0 at a corner.
fn run_of(cells: &[Point]) -> u8 {
    match cells[2] - cells[0] {
        Point { y: 0, .. } => ACROSS,
        Point { x: 0, .. } => DOWN,
        _ => 0,
    }
}
