//! Painting a grid.

use super::draft::Grip;
use super::{Command, Hand};
use crate::app::App;
use crate::search::End;
use crate::text::t;
use crate::world::{Cell, Edit, Grid, Node};

impl App {
    pub(super) fn grid_command(&mut self, command: Command, hand: Hand) -> Result<(), String> {
        let (Some((lesson, at)), Some(draft)) = (self.cursor(), self.draft()) else {
            return Ok(());
        };
        let (problem, brush, grip) = (lesson.problem.clone(), draft.brush, draft.grip);
        let Some(grid) = problem.world.grid() else { return Ok(()) };
        match command {
            Command::Brush(cell) => self.pick_brush(cell),
            Command::Cost(cost) => self.pick_brush(Cell::land(cost)),
            Command::Paint => self.paint(grid, vec![at], paint_or_erase(grid.cell(at), brush))?,
            Command::Fill => self.paint(grid, grid.region(at), brush)?,
            Command::Draw if hand == Hand::Drawing => self.hold(Hand::Free),
            Command::Draw => {
                self.hold(Hand::Drawing);
                self.paint(grid, vec![at], brush)?;
            }
            Command::Move(direction) => {
                let to = self.window().map_or(at, |window| window.next_towards(at, direction));
                if hand == Hand::Drawing {
                    self.paint(grid, grid.line(at, to), brush)?;
                }
                self.point_at(Some(to));
            }
            Command::Press(x, y) => {
                let Some((node, _)) = self.node_at(x, y) else { return Ok(()) };
                let grip = match Some(node) {
                    end if end == problem.start => Grip::End(End::Start),
                    end if end == problem.goal => Grip::End(End::Goal),
                    _ => Grip::Paint(paint_or_erase(grid.cell(node), brush)),
                };
                self.point_at(Some(node));
                if let Some(draft) = self.draft_mut() {
                    (draft.grip, draft.held) = (Some(grip), draft.held.or(Some(at)));
                }
                if let Grip::Paint(cell) = grip {
                    self.paint(grid, vec![node], cell)?;
                }
            }
            Command::Drag(x, y) => match (self.node_at(x, y).filter(|to| to.0 != at), grip) {
                (Some((to, _)), Some(Grip::Paint(cell))) => {
                    self.paint(grid, grid.line(at, to), cell)?;
                    self.point_at(Some(to));
                }
                // An end that is dragged across a wall must not dig through it.
                (Some((to, _)), Some(Grip::End(end))) if grid.cell(to) != Cell::WALL => {
                    self.point_at(Some(to));
                    self.put_end(end, false)?;
                }
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    /// An end that is put on a wall takes its place.
    pub(super) fn clear_wall_under_cursor(&mut self) -> Result<(), String> {
        let Some((lesson, at)) = self.cursor() else { return Ok(()) };
        match lesson.problem.world.grid().map(|grid| grid.cell(at)) {
            Some(Cell::WALL) => self.apply(&Edit::Paint(vec![at], Cell::LAND)),
            _ => Ok(()),
        }
    }

    fn pick_brush(&mut self, cell: Cell) {
        self.draft_mut().into_iter().for_each(|draft| draft.brush = cell);
    }

    /// Paints cells. A wall goes round the start and the goal.
    fn paint(&mut self, grid: &Grid, mut nodes: Vec<Node>, cell: Cell) -> Result<(), String> {
        let Some((lesson, _)) = self.cursor() else { return Ok(()) };
        let ends = [lesson.problem.start, lesson.problem.goal];
        let is_spared = |node: Node| cell == Cell::WALL && ends.contains(&Some(node));
        if matches!(nodes[..], [only] if is_spared(only)) {
            self.notice = Some(t!(self.viewport.lang, "no-wall-on-end"));
        }
        nodes.retain(|&node| grid.cell(node) != cell && !is_spared(node));
        if nodes.is_empty() { Ok(()) } else { self.apply(&Edit::Paint(nodes, cell)) }
    }
}

/// Painting a cell with what it holds already rubs it out.
fn paint_or_erase(cell: Cell, brush: Cell) -> Cell {
    if cell == brush { Cell::LAND } else { brush }
}
