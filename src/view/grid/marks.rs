//! What colour and mark each cell in the window has, at any scale.

use crate::app::{GridWindow, Scale};
use crate::search::{Event, Number, Phase, State, Waiting};
use crate::view::Shown;
use crate::view::theme::{Fill, arrow, mark};
use crate::world::{Cell, Grid, Node, Terrain};

/// Something that is drawn over a cell's own state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub fill: Fill,
    pub mark: char,
}

pub struct Marks<'a> {
    pub shown: &'a Shown<'a>,
    pub grid: &'a Grid,
    window: &'a GridWindow,
    side: usize,
    across: usize,
    /// One for each tile or dot. A dot takes the most important one among its cells, which is why a
    /// path or a front never vanishes.
    overlays: Vec<Option<Overlay>>,
}

impl<'a> Marks<'a> {
    pub fn new(shown: &'a Shown<'a>, grid: &'a Grid, window: &'a GridWindow) -> Self {
        let side = window.scale.side();
        let (across, down) =
            (window.columns.len().div_ceil(side), window.rows.len().div_ceil(side));
        let mut marks =
            Self { shown, grid, window, side, across, overlays: vec![None; across * down] };
        if matches!(window.scale, Scale::Dots(_)) {
            marks.add_front();
        }
        if shown.is_draft {
            shown.ends().for_each(|end| marks.add(end, Fill::Path, ' '));
        }
        marks.add_ridge();
        marks.add_route();
        marks.add_latest_step();
        marks
    }

    /// The overlay of the tile or dot that holds a cell.
    pub fn overlay(&self, row: usize, column: usize) -> Option<Overlay> {
        self.overlays[self.index(row, column)?]
    }

    /// A cell's fill and mark, from its terrain and its state.
    pub fn plain(&self, node: Node) -> Overlay {
        let (cell, state) = (self.grid.cell(node), self.shown.look(node).state);
        let (fill, mark) = match (cell.terrain(), state) {
            (_, State::Current) => (Fill::Current, '@'),
            (None, _) => (Fill::Wall, '#'),
            (Some(terrain), _)
                if terrain != Terrain::Land
                    && (state == State::Unreached || !self.admits(cell)) =>
            {
                (if terrain == Terrain::Water { Fill::Water } else { Fill::Air }, cell.symbol())
            }
            _ if !self.admits(cell) => (Fill::Wall, '.'),
            (_, State::Unreached) if cell.cost() > 1 => {
                (Fill::Costly, if self.shown.is_draft { cell.symbol() } else { mark(state) })
            }
            (_, State::Done) if cell.cost() > 1 => (Fill::DoneCostly, mark(state)),
            _ => (Fill::of(state), mark(state)),
        };
        Overlay { fill, mark }
    }

    /// The number that the search has written in a cell.
    pub fn number(&self, node: Node) -> Option<Number> {
        let numbers_obstacles =
            (Phase::Picture..=Phase::Descend).contains(&self.shown.status.phase);
        match self.shown.machine.ground().grid().is_some_and(|space| space.fits(node)) {
            false if numbers_obstacles => (self.shown.status.phase >= Phase::Ones
                && self.shown.run.lesson.problem.writes_zeros_and_ones())
            .then_some(Number::Label(1)),
            _ => self.shown.look(node).number.filter(|_| self.admits(self.grid.cell(node))),
        }
    }

    pub fn admits(&self, cell: Cell) -> bool {
        self.shown.run.lesson.problem.rules.unit.terrains.admit(cell)
    }

    fn index(&self, row: usize, column: usize) -> Option<usize> {
        let (rows, columns, side) = (&self.window.rows, &self.window.columns, self.side as u32);
        let part = |index: usize, start: usize| ((index - start) as u32 / side) as usize;
        (rows.contains(&row) && columns.contains(&column))
            .then(|| part(row, rows.start) * self.across + part(column, columns.start))
    }

    fn add(&mut self, node: Node, fill: Fill, mark: char) {
        let (row, column) = self.grid.place(node);
        if let Some(overlay) = self.index(row, column).map(|index| &mut self.overlays[index])
            && overlay.is_none_or(|old| old.fill <= fill)
        {
            *overlay = Some(Overlay { fill, mark });
        }
    }

    /// Covers a square, as far as it is in the window.
    fn add_square(&mut self, corner: Node, size: usize, fill: Fill, mark: char) {
        let ((top, left), window) = (self.grid.place(corner), self.window);
        for row in
            (top.max(window.rows.start)..(top + size).min(window.rows.end)).step_by(self.side)
        {
            for column in (left.max(window.columns.start)..(left + size).min(window.columns.end))
                .step_by(self.side)
            {
                self.add(self.grid.node(row, column), fill, mark);
            }
        }
    }

    fn add_front(&mut self) {
        let shown = self.shown;
        let mut add = |node| {
            if shown.look(node).state == State::Waiting && self.admits(self.grid.cell(node)) {
                self.add(node, Fill::Waiting, '?');
            }
        };
        match shown.status.waiting {
            // A front this wide shows without help.
            Waiting::Queue { entries, head } if entries.len() - head < 20_000 => {
                entries[head..].iter().for_each(|&node| add(node))
            }
            Waiting::Heap(entries) if entries.len() < 20_000 => {
                entries.iter().for_each(|entry| add(entry.node()))
            }
            _ => {}
        }
        for end in shown.ends().filter(|&end| shown.status.current != Some(end)) {
            self.add(end, Fill::Badge, shown.badge(end).unwrap_or(' '));
        }
    }

    fn add_ridge(&mut self) {
        let Some(ridge) = self.shown.run.lesson.problem.ridge(self.shown.machine) else { return };
        for row in self.window.rows.clone() {
            for column in self.window.columns.clone() {
                let node = self.grid.node(row, column);
                if ridge[node as usize] {
                    self.add(node, Fill::Path, '*');
                }
            }
        }
    }

    fn add_route(&mut self) {
        let (shown, nodes) = (self.shown, &self.shown.route.nodes);
        let (fill, arrived) = (Fill::Path, shown.route_is_final());
        let size = usize::from(shown.run.lesson.problem.rules.unit.size);
        if size > 1 && arrived && nodes.len() * size < 200_000 {
            nodes.iter().for_each(|&node| self.add_square(node, size, fill, ' '));
        }
        if size > 1 && shown.machine.steps() == 0 {
            shown.ends().for_each(|end| self.add_square(end, size, Fill::Path, ' '));
        }
        // A path cannot cross a dot in fewer moves than its side.
        for pair in nodes.windows(2).step_by(self.side.div_ceil(3)) {
            let (from, to) = (self.grid.place(pair[0]), self.grid.place(pair[1]));
            self.add(
                pair[0],
                fill,
                arrow((to.0 as i64 - from.0 as i64, to.1 as i64 - from.1 as i64)),
            );
        }
        // Once a path is found, the unit stands at its end.
        let measuring = matches!(shown.status.phase, Phase::Measure | Phase::Burn);
        if let Some(place) = nodes.last().copied().filter(|_| arrived).or(shown.status.current) {
            self.add_square(place, if measuring { 1 } else { size }, Fill::Current, ' ');
            self.add(place, Fill::Current, '@');
        }
    }

    fn add_latest_step(&mut self) {
        let shown = self.shown;
        if let (Some(Event::Measure(node, size)), None) = (shown.machine.last_event(), shown.quiz) {
            self.add_square(node, size as usize, Fill::Path, ' ');
        }
        shown.status.cut.iter().for_each(|&node| self.add(node, Fill::Path, '#'));
        if self.side == 1 || shown.status.opened.len() < 20_000 {
            shown.status.opened.iter().for_each(|&node| self.add(node, Fill::Path, 'o'));
        }
        if let Some((node, true)) = shown.examined().filter(|_| self.side == 1) {
            let (row, column) = self.grid.place(node);
            let fill = self.overlay(row, column).unwrap_or_else(|| self.plain(node)).fill;
            self.add(node, fill, '!');
        }
        shown.lit.iter().for_each(|&(node, mark)| self.add(node, Fill::lit(mark), mark));
        if let Some(node) = shown.scene.pointer {
            self.add(node, Fill::Cursor, self.plain(node).mark);
        }
    }
}

/// The shade of a number, on a scale that ends at `largest`.
pub fn shade(label: u32, largest: u32) -> Fill {
    let levels = u64::from(Fill::SHADES);
    Fill::Shade(
        (u64::from(label.saturating_sub(1)) * levels / u64::from(largest).max(levels)) as u8,
    )
}
