//! The figure of a grid: cells with their numbers, the search tree and the path.

use super::style::{Colour, Finish, Pen};
use super::{COLUMN, Figure, SMALL_TEXT, Shape, TEXT, Text};
use crate::app::{NodeNumber, Run};
use crate::layout::Spot;
use crate::layout::vector::{between, moved};
use crate::search::{Phase, State};
use crate::text::{Lang, Narrator};
use crate::world::{Grid, GridSpace, Node, Terrain};

/// On a larger grid the numbers would be too small for any page.
const MOST_SIDE: usize = 64;
const LEAST_CELL: f64 = 40.0;
const TINY_TEXT: f64 = 9.0;
const RULE: Pen = Pen::solid(Colour::GREY, 0.6);

struct Cells<'a> {
    narrator: Narrator<'a>,
    space: &'a GridSpace,
    /// The map as the search has left it.
    grid: &'a Grid,
    side: f64,
    has_numbers: bool,
}

impl Figure {
    /// `None` for a grid that is too large, or is still the photograph that it is made from.
    pub(super) fn of_grid_run(space: &GridSpace, run: &Run, lang: Lang) -> Option<Self> {
        let (narrator, status) = (run.narrator(lang), run.machine().status());
        let grid = status.map.unwrap_or(space.grid());
        let is_photograph = matches!(status.phase, Phase::Picture | Phase::Mesh);
        if is_photograph || grid.rows().max(grid.columns()) > MOST_SIDE {
            return None;
        }
        let side = (f64::from(run.number_width) * TEXT * COLUMN + 18.0).max(LEAST_CELL);
        let cells = Cells { narrator, space, grid, side, has_numbers: run.number_width > 0 };
        let nodes = || 0..grid.cells().len() as Node;
        let mut figure = Self::default();
        cells.axes(&mut figure);
        nodes().for_each(|node| cells.ground(node, &mut figure));
        nodes().for_each(|node| cells.state(node, &mut figure));
        cells.path(&mut figure);
        nodes().for_each(|node| cells.text(node, &mut figure));
        Some(figure)
    }
}

impl Cells<'_> {
    fn centre(&self, node: Node) -> Spot {
        let (row, column) = self.grid.place(node);
        (column as f64 * self.side, row as f64 * self.side)
    }

    fn axes(&self, figure: &mut Figure) {
        let outside = -self.side / 2.0 - SMALL_TEXT;
        let rows = (0..self.grid.rows())
            .map(|n| (self.grid.row_number(n), (outside, n as f64 * self.side)));
        let columns = (0..self.grid.columns())
            .map(|n| (self.grid.column_number(n), (n as f64 * self.side, outside)));
        for (number, at) in rows.chain(columns) {
            figure.text(Text::centred(number.to_string(), at, SMALL_TEXT).coloured(Colour::GREY));
        }
    }

    fn is_admitted(&self, node: Node) -> bool {
        self.space.unit().terrains.admit(self.grid.cell(node))
    }

    fn fill(&self, node: Node) -> Colour {
        let state = self.narrator.machine.look(node).state;
        match self.grid.cell(node).terrain() {
            None => Colour::WALL,
            _ if state != State::Unreached && self.is_admitted(node) => Finish::of(state).fill,
            Some(Terrain::Water) => Colour::WATER,
            Some(Terrain::Air) => Colour::AIR,
            Some(Terrain::Land) => Finish::of(State::Unreached).fill,
        }
    }

    fn ground(&self, node: Node, figure: &mut Figure) {
        let (centre, radii) = (self.centre(node), (self.side / 2.0, self.side / 2.0));
        figure.shapes.push(Shape::Rectangle {
            centre,
            radii,
            fill: Some(self.fill(node)),
            outline: Some(RULE),
        });
    }

    /// The outline that tells a state without colour, and a pointer to the cell's parent.
    fn state(&self, node: Node, figure: &mut Figure) {
        let (look, centre) = (self.narrator.machine.look(node), self.centre(node));
        if matches!(look.state, State::Waiting | State::Current | State::Tried) {
            let (radii, outline) = (self.side / 2.0 - 2.5, Some(Finish::of(look.state).outline));
            figure.shapes.push(Shape::Rectangle {
                centre,
                radii: (radii, radii),
                fill: None,
                outline,
            });
        }
        if let Some(parent) = look.parent.filter(|_| look.state != State::Unreached) {
            let way = between(centre, self.centre(parent));
            let base = moved(centre, way, 0.41);
            let [left, right] = [-0.08, 0.08].map(|side| moved(base, (-way.1, way.0), side));
            let points = vec![moved(centre, way, 0.56), left, right];
            figure.shapes.push(Shape::Polygon { points, fill: Colour::INK });
        }
    }

    /// The path, with the square of a large unit at its end, and the ridge of a brushfire.
    fn path(&self, figure: &mut Figure) {
        let (machine, problem) = (self.narrator.machine, &self.narrator.lesson.problem);
        let route = machine.route();
        if route.moves() > 0 {
            let points = route.nodes.iter().map(|&node| self.centre(node)).collect();
            figure.shapes.push(Shape::Line { points, pen: Pen::PATH });
        }
        let mut square = |corner: Node, cells: f64| {
            let centre = moved(self.centre(corner), (self.side, self.side), (cells - 1.0) / 2.0);
            let radius = cells * self.side / 2.0 - 1.5;
            let outline = Some(Pen::solid(Colour::PATH, 3.0));
            figure.shapes.push(Shape::Rectangle {
                centre,
                radii: (radius, radius),
                fill: None,
                outline,
            });
        };
        if let Some(&end) = route.nodes.last().filter(|_| self.space.unit().size > 1) {
            square(end, self.space.unit().size.into());
        }
        let ridge = (0..).zip(problem.ridge(machine).unwrap_or_default()).filter(|cell| *cell.1);
        let opened = machine.status().opened.iter().copied();
        ridge.map(|cell| cell.0).chain(opened).for_each(|node| square(node, 1.0));
    }

    /// The number in the middle, an end's letter at the top left, and the ground at the bottom right.
    fn text(&self, node: Node, figure: &mut Figure) {
        let (machine, problem) = (self.narrator.machine, &self.narrator.lesson.problem);
        let (cell, centre, look) = (self.grid.cell(node), self.centre(node), machine.look(node));
        let holds_one = (Phase::Ones..=Phase::Descend).contains(&machine.status().phase)
            && problem.wave_start.is_none()
            && !self.space.fits(node);
        let number = match look.number.filter(|_| self.has_numbers && self.is_admitted(node)) {
            _ if holds_one => "1".to_owned(),
            Some(_) => NodeNumber::of(self.narrator, node, look).plain,
            None => String::new(),
        };
        if !number.is_empty() {
            let ink = if cell.terrain().is_some() { Colour::INK } else { Colour::PAPER };
            let text = Text::centred(number, centre, TEXT).coloured(ink);
            // The path passes behind it.
            let (radii, fill) = (text.bounds().radii(), Some(self.fill(node)));
            figure.shapes.push(Shape::Ellipse {
                centre,
                radii: (radii.0 + 3.0, radii.1 + 1.0),
                fill,
                outline: None,
            });
            figure.text(text);
        }
        let inset = self.side / 2.0 - 9.0;
        let ends = [(problem.start_on(machine.ground()), "S"), (problem.used_goal(), "G")];
        if let Some((_, letter)) = ends.into_iter().find(|end| end.0 == Some(node)) {
            let corner = moved(centre, (-1.0, -1.0), inset + 2.0);
            let fill = Some(Colour::INK);
            figure.shapes.push(Shape::Rectangle {
                centre: corner,
                radii: (7.0, 7.0),
                fill,
                outline: None,
            });
            figure.text(Text::centred(letter, corner, SMALL_TEXT).bold().coloured(Colour::PAPER));
        }
        let ground = match cell.terrain() {
            Some(Terrain::Land) if cell.cost() > 1 => format!("×{}", cell.cost()),
            Some(Terrain::Water | Terrain::Air) => cell.symbol().to_string(),
            Some(Terrain::Land) | None => return,
        };
        figure.text(Text::centred(ground, moved(centre, (1.0, 1.2), inset), TINY_TEXT));
    }
}
