//! The figure of a grid: cells with their numbers, the search tree and the path.

use rustc_hash::FxHashSet;

use super::measure::DIGIT;
use super::{Anchor, Bounds, Colour, Figure, Finish, Pen, SMALL_TEXT, Shape, Step, Text};
use crate::app::NodeNumber;
use crate::layout::Spot;
use crate::layout::vector::{between, moved};
use crate::search::{Phase, State};
use crate::text::Narrator;
use crate::world::{Grid, GridSpace, Mesh, Node, Terrain};

/// On a larger grid the numbers would be too small for any page, so it is drawn in dots.
const MOST_SIDE: usize = 64;
/// The longer side of a grid that is drawn in dots.
const DOTTED_SIDE: f64 = 800.0;
const MOST_CORNERS: usize = 5000;
const LEAST_CELL: f64 = 40.0;
/// With room for a cost in its corner.
const LEAST_COSTLY_CELL: f64 = 50.0;
const NUMBER_TEXT: f64 = 17.0;
const TINY_TEXT: f64 = 11.0;
/// Half the side of the square that holds S or G.
const BADGE: f64 = 7.5;
const RULE: Pen = Pen::solid(Colour::GREY, 0.6);

struct Cells<'a> {
    step: Step<'a>,
    narrator: Narrator<'a>,
    space: &'a GridSpace,
    /// The map as the search has left it.
    grid: &'a Grid,
    side: f64,
    has_numbers: bool,
}

/// Whether a grid is small enough for each cell to be drawn with its number.
pub fn has_cells(grid: &Grid) -> bool {
    grid.rows().max(grid.columns()) <= MOST_SIDE
}

/// `number_width` is the columns of the widest number in the whole run.
pub(super) fn draw(space: &GridSpace, step: Step, number_width: u16) -> Figure {
    let (narrator, status) = (step.narrator, step.narrator.machine.status());
    let grid = status.map.unwrap_or(space.grid());
    let least = if space.dearest().is_some() { LEAST_COSTLY_CELL } else { LEAST_CELL };
    let side = match has_cells(grid) {
        true => (f64::from(number_width) * NUMBER_TEXT * DIGIT + 24.0).max(least).round(),
        false => DOTTED_SIDE / grid.rows().max(grid.columns()) as f64,
    };
    let cells = Cells { step, narrator, space, grid, side, has_numbers: number_width > 0 };
    let mut figure = Figure::default();
    figure.reserve(cells.bounds().grown(1.5 * BADGE));
    cells.axes(&mut figure);
    let mesh = narrator.lesson.problem.world.grid().and_then(|grid| grid.mesh.as_ref());
    match mesh.filter(|_| matches!(status.phase, Phase::Picture | Phase::Mesh)) {
        Some(mesh) => cells.photograph(mesh, status.phase == Phase::Mesh, &mut figure),
        None if has_cells(grid) => cells.in_detail(&mut figure),
        None => cells.in_dots(&mut figure),
    }
    figure
}

impl Cells<'_> {
    fn in_detail(&self, figure: &mut Figure) {
        let nodes = || 0..self.grid.cells().len() as Node;
        let plain = Finish::of(State::Unreached).fill;
        figure.patch(self.bounds(), plain);
        for (node, fill) in nodes().map(|node| (node, self.fill(node))) {
            if fill != plain {
                figure.patch(self.square(node), fill);
            }
        }
        self.rules(figure);
        nodes().for_each(|node| self.outline(node, figure));
        nodes().for_each(|node| self.pointer(node, figure));
        let crossed = self.path(figure);
        self.frames(figure);
        nodes().for_each(|node| self.number(node, crossed.contains(&node), figure));
        nodes().for_each(|node| self.ground(node, figure));
        self.ends(figure);
    }

    fn in_dots(&self, figure: &mut Figure) {
        let (machine, problem) = (self.narrator.machine, &self.narrator.lesson.problem);
        let (plain, ridge) = (Finish::of(State::Unreached).fill, problem.ridge(machine));
        figure.rectangle(self.bounds(), Finish { fill: plain, outline: RULE });
        figure.dots((self.grid.rows(), self.grid.columns()), self.side, plain, |row, column| {
            let node = self.grid.node(row, column);
            let is_ridge = ridge.is_some_and(|ridge| ridge[node as usize]);
            if is_ridge { Colour::PATH } else { self.fill(node) }
        });
        self.path(figure);
        if let Some(node) = machine.status().current {
            figure.node(self.centre(node), (6.0, 6.0), Finish::of(State::Current).thinner(), false);
        }
        self.ends(figure);
    }

    /// The picture that the grid is made from, bare or with the mesh over it.
    fn photograph(&self, mesh: &Mesh, is_meshed: bool, figure: &mut Figure) {
        let rows: Vec<&[bool]> = mesh.picture.rows().collect();
        let pixel = self.side / mesh.cell_size as f64;
        figure.dots((rows.len(), mesh.picture.width()), pixel, Colour::PAPER, |row, column| {
            if rows[row][column] { Colour::WALL } else { Colour::PAPER }
        });
        figure.frame(self.bounds(), RULE);
        if is_meshed && has_cells(self.grid) {
            self.rules(figure);
        }
    }

    fn bounds(&self) -> Bounds {
        let size = (self.grid.columns() as f64 * self.side, self.grid.rows() as f64 * self.side);
        Bounds::at((0.0, 0.0), size)
    }

    fn centre(&self, node: Node) -> Spot {
        let (row, column) = self.grid.place(node);
        ((column as f64 + 0.5) * self.side, (row as f64 + 0.5) * self.side)
    }

    fn square(&self, node: Node) -> Bounds {
        Bounds::around(self.centre(node), (self.side / 2.0, self.side / 2.0))
    }

    /// The numbers of the rows and columns, or of as many as have room.
    fn axes(&self, figure: &mut Figure) {
        let mut spacings = [1, 5, 10, 20, 50, 100, 200, 500, 1000].into_iter();
        let spacing = spacings.find(|&cells| cells as f64 * self.side >= LEAST_CELL);
        let numbered = |count: usize| (0..count).step_by(spacing.unwrap_or(count.max(1)));
        let along = |cells: usize| (cells as f64 + 0.5) * self.side;
        let text =
            |number: String, at| Text::centred(number, at, SMALL_TEXT).coloured(Colour::GREY);
        for row in numbered(self.grid.rows()) {
            let text = text(self.grid.row_number(row).to_string(), (-6.0, along(row)));
            figure.text(Text { anchor: Anchor::Right, ..text });
        }
        for column in numbered(self.grid.columns()) {
            let number = self.grid.column_number(column).to_string();
            figure.text(text(number, (along(column), -SMALL_TEXT)));
        }
    }

    /// The lines between the cells.
    fn rules(&self, figure: &mut Figure) {
        let (width, height) = self.bounds().size();
        let places = |count: usize| (0..=count).map(|line| line as f64 * self.side);
        let across = places(self.grid.rows()).flat_map(|y| [(0.0, y), (width, y)]);
        let down = places(self.grid.columns()).flat_map(|x| [(x, 0.0), (x, height)]);
        figure.shapes.push(Shape::Bars { ends: across.chain(down).collect(), pen: RULE });
    }

    fn is_admitted(&self, node: Node) -> bool {
        self.space.unit().terrains.admit(self.grid.cell(node))
    }

    fn fill(&self, node: Node) -> Colour {
        let state = self.step.look(node).state;
        match self.grid.cell(node).terrain() {
            None => Colour::WALL,
            _ if state != State::Unreached && self.is_admitted(node) => Finish::of(state).fill,
            Some(Terrain::Water) => Colour::WATER,
            Some(Terrain::Air) => Colour::AIR,
            Some(Terrain::Land) => Finish::of(State::Unreached).fill,
        }
    }

    /// The outline that tells a state without colour.
    fn outline(&self, node: Node, figure: &mut Figure) {
        let state = self.step.look(node).state;
        if matches!(state, State::Waiting | State::Current | State::Tried) {
            figure.frame(self.square(node).grown(-2.5), Finish::of(state).outline);
        }
    }

    /// A small arrow to the cell's parent.
    fn pointer(&self, node: Node, figure: &mut Figure) {
        let (look, centre) = (self.step.look(node), self.centre(node));
        if let Some(parent) = look.parent.filter(|_| look.state != State::Unreached) {
            let way = between(centre, self.centre(parent));
            let base = moved(centre, way, 0.41);
            let [left, right] = [-0.08, 0.08].map(|side| moved(base, (-way.1, way.0), side));
            let points = vec![moved(centre, way, 0.56), left, right];
            figure.shapes.push(Shape::Polygon { points, fill: Colour::INK });
        }
    }

    /// Draws the path, and returns its cells.
    fn path(&self, figure: &mut Figure) -> FxHashSet<Node> {
        let route = self.narrator.machine.route();
        // A path of millions of cells has more corners than a page can show.
        let shown = route.nodes.iter().rev().step_by(route.nodes.len() / MOST_CORNERS + 1);
        let nodes: Vec<Node> = shown.copied().collect();
        let is_corner = |&index: &usize| match (index.checked_sub(1), nodes.get(index + 1)) {
            (Some(before), Some(&after)) => {
                nodes[index].wrapping_sub(nodes[before]) != after.wrapping_sub(nodes[index])
            }
            _ => true,
        };
        if nodes.len() > 1 {
            let corners = (0..nodes.len()).filter(is_corner);
            let points = corners.map(|index| self.centre(nodes[index])).collect();
            let width = (0.6 * self.side).clamp(2.5, Pen::PATH.width);
            figure.shapes.push(Shape::Line { points, pen: Pen { width, ..Pen::PATH } });
        }
        nodes.into_iter().collect()
    }

    /// Round a large unit at the end of the path, the ridge of a brushfire, and opened cells.
    fn frames(&self, figure: &mut Figure) {
        let (machine, problem) = (self.narrator.machine, &self.narrator.lesson.problem);
        let mut frame = |corner: Node, cells: f64| {
            let size = (cells * self.side, cells * self.side);
            figure.frame(Bounds::at(self.square(corner).low, size).grown(-1.5), Pen::FRAME);
        };
        if let Some(&end) = machine.route().nodes.last().filter(|_| self.space.unit().size > 1) {
            frame(end, self.space.unit().size.into());
        }
        let ridge = (0..).zip(problem.ridge(machine).unwrap_or_default()).filter(|cell| *cell.1);
        let opened = machine.status().opened.iter().copied();
        ridge.map(|cell| cell.0).chain(opened).for_each(|node| frame(node, 1.0));
    }

    fn number_on(&self, node: Node) -> Option<String> {
        let (machine, problem) = (self.narrator.machine, &self.narrator.lesson.problem);
        let look = self.step.look(node);
        let holds_one = (Phase::Ones..=Phase::Descend).contains(&machine.status().phase)
            && problem.wave_start.is_none()
            && !self.space.fits(node);
        if holds_one {
            return Some("1".to_owned());
        }
        let has_one = look.number.is_some() && self.has_numbers && self.is_admitted(node);
        has_one.then(|| NodeNumber::of(self.narrator, node, look).plain)
    }

    /// The number in the middle. A path that crosses the cell passes behind it.
    fn number(&self, node: Node, is_crossed: bool, figure: &mut Figure) {
        let (Some(number), centre) = (self.number_on(node), self.centre(node)) else { return };
        let is_wall = self.grid.cell(node).terrain().is_none();
        let ink = if is_wall { Colour::PAPER } else { Colour::INK };
        let text = Text::centred(number, centre, NUMBER_TEXT).coloured(ink);
        if is_crossed {
            let (radii, fill) = (moved(text.bounds().radii(), (2.0, 0.0), 1.0), self.fill(node));
            figure.shapes.push(Shape::Ellipse { centre, radii, fill: Some(fill), outline: None });
        }
        figure.text(text);
    }

    /// What the ground is or costs, at the bottom right.
    fn ground(&self, node: Node, figure: &mut Figure) {
        let cell = self.grid.cell(node);
        let size = if cell.terrain() == Some(Terrain::Land) { TINY_TEXT } else { NUMBER_TEXT };
        let ground = match cell.terrain() {
            Some(Terrain::Land) if cell.cost() > 1 => format!("×{}", cell.cost()),
            Some(Terrain::Water | Terrain::Air) => cell.symbol().to_string(),
            Some(Terrain::Land) | None => return,
        };
        let at = moved(self.square(node).high, (-6.0, -10.0), 1.0);
        figure.text(Text { anchor: Anchor::Right, ..Text::left(ground, at, size) });
    }

    /// S and G, in the middle of their cells, or at the top left if a number is there.
    fn ends(&self, figure: &mut Figure) {
        let (machine, problem) = (self.narrator.machine, &self.narrator.lesson.problem);
        let ends = [(problem.used_goal(), "G"), (problem.start_on(machine.ground()), "S")];
        for (end, letter) in ends {
            let Some(end) = end else { continue };
            let makes_way = has_cells(self.grid) && self.number_on(end).is_some();
            let offset = if makes_way { BADGE - self.side / 2.0 } else { 0.0 };
            let at = moved(self.centre(end), (1.0, 1.0), offset);
            let zoom = if makes_way { 1.0 } else { 1.4 };
            let finish = Finish { fill: Colour::INK, outline: Pen::solid(Colour::PAPER, 1.0) };
            figure.rectangle(Bounds::around(at, (zoom * BADGE, zoom * BADGE)), finish);
            figure
                .text(Text::centred(letter, at, zoom * SMALL_TEXT).bold().coloured(Colour::PAPER));
        }
    }
}
