//! Building a graph: joining nodes, deleting them, and carrying them about the picture.

use std::sync::Arc;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::draft::Grip;
use super::sketch::has_positions;
use super::{Command, Hand, Query};
use crate::app::{App, Asking, Panes, Scene};
use crate::layout::{Drawing, NodeBox, Point, Wire};
use crate::text::t;
use crate::world::{Edit, Graph, Node};

/// The columns and rows that one key carries a node.
const PACE: (i32, i32) = (2, 1);
/// The columns and rows that are kept free between boxes, for their wires.
const CLEARANCE: (i32, i32) = (3, 1);

/// The index of the first edge that leads from one node to another.
pub(super) fn edge_between(graph: &Graph, from: Node, to: Node) -> Option<usize> {
    graph.edges().iter().position(|edge| {
        (edge.from, edge.to) == (from, to)
            || !graph.is_directed() && (edge.to, edge.from) == (from, to)
    })
}

impl App {
    pub(super) fn graph_command(&mut self, command: Command, hand: Hand) -> Result<(), String> {
        let Some((lesson, at)) = self.cursor() else { return Ok(()) };
        let (world, lang) = (lesson.problem.world.clone(), self.viewport.lang);
        let Some(graph) = world.graph() else { return Ok(()) };
        match (command, hand) {
            (Command::Move(direction), Hand::Moving) => {
                let (down, right) = direction.delta();
                self.carry((right as i32 * PACE.0, down as i32 * PACE.1), true)?;
            }
            (Command::Move(direction), _) => self.move_cursor(direction),
            (Command::Carry | Command::Join, Hand::Moving) => self.hold(Hand::Free),
            (Command::Carry, _) => {
                self.whole_drawing().ok_or_else(|| t!(lang, "cannot-carry"))?;
                self.hold(Hand::Moving);
            }
            (Command::Join, Hand::Joining(from)) => self.finish_edge(from, at),
            (Command::Join, _) => self.hold(Hand::Joining(at)),
            (Command::Delete, Hand::Joining(from)) => {
                let edge = edge_between(graph, from, at).ok_or_else(|| t!(lang, "no-such-edge"))?;
                self.hold(Hand::Free);
                self.apply(&Edit::RemoveEdge(edge))?;
            }
            (Command::Delete, _) => self.apply(&Edit::RemoveNode(at))?,
            (Command::Press(x, y), _) => {
                let Some((node, _)) = self.node_at(x, y) else { return Ok(()) };
                self.point_at(Some(node));
                match hand {
                    Hand::Joining(from) => self.finish_edge(from, node),
                    _ => {
                        let grip = self.offset_from_cursor(x, y).map(|(x, y)| Grip::Node(x, y));
                        self.draft_mut().into_iter().for_each(|draft| draft.grip = grip);
                    }
                }
            }
            (Command::Drag(x, y), _) => {
                let grip = self.draft().and_then(|draft| draft.grip);
                if let Some((Grip::Node(dx, dy), (x, y))) = grip.zip(self.offset_from_cursor(x, y))
                {
                    self.carry((x - dx, y - dy), false)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn finish_edge(&mut self, from: Node, to: Node) {
        let graph = self.cursor().and_then(|at| at.0.problem.world.graph());
        let index = graph.and_then(|graph| edge_between(graph, from, to));
        self.hold(Hand::Free);
        self.ask(Asking::Edit(Query::Cost { from, to, index }));
    }

    /// Adds a node and points at it. It gets a free place near by.
    pub(super) fn add_node(&mut self, name: &str) -> Result<(), String> {
        let Some((lesson, at)) = self.cursor() else { return Ok(()) };
        let new = lesson.problem.world.size() as Node;
        let is_placed = lesson.problem.world.graph().is_some_and(has_positions);
        let drawn = self.whole_drawing();
        let spot = drawn.clone().and_then(|(drawing, area)| {
            let near = box_of(&drawing, at)?;
            let extra = name.width().saturating_sub(near.label.width());
            let size =
                NodeBox { node: new, width: near.width + extra.min(40) as u16, ..near.clone() };
            let (x, y) = centre(near);
            let spots =
                area.positions().map(|at| (i32::from(at.x - area.x), i32::from(at.y - area.y)));
            let free = spots.filter(|&spot| is_free(&drawing, area, &size, spot, (8, 2)));
            let wires: Vec<Point> = drawing.wires().iter().flat_map(Wire::cells).collect();
            let covers_wire = |spot: (i32, i32)| {
                wires.iter().any(|at| {
                    2 * (at.x - spot.0).abs() <= size.width.into()
                        && 2 * (at.y - spot.1).abs() <= size.height.into()
                })
            };
            let distance = |spot: (i32, i32)| (spot.0 - x).abs() + 3 * (spot.1 - y).abs();
            free.min_by_key(|&spot| (covers_wire(spot), distance(spot)))
        });
        if let Some((draft, (x, y))) = self.draft_mut().zip(spot) {
            draft.sketch.put(name, (x.into(), y.into()));
        }
        self.apply(&Edit::AddNode(name.to_owned()))?;
        self.point_at(Some(new));
        match drawn.zip(spot).filter(|_| is_placed) {
            Some(((drawing, _), spot)) => self.apply(&Edit::Place(pinned(&drawing, new, spot))),
            None => Ok(()),
        }
    }

    /// Notes where the nodes are, so that they are still there after `edit`.
    pub(super) fn sketch_before(&mut self, edit: &Edit) {
        let Some((drawing, _)) = self.whole_drawing() else { return };
        let Some(Scene { first, draft: Some(draft), .. }) = &mut self.scene else { return };
        let Some(graph) = first.lesson.problem.world.graph() else { return };
        draft.sketch.trace(graph, &drawing);
        if let Edit::Rename(node, name) = edit
            && graph.named(name).is_none()
        {
            draft.sketch.rename(graph.name(*node), name);
        }
    }

    /// The drawing and where it is, if it shows every node.
    fn whole_drawing(&self) -> Option<(Arc<Drawing>, Rect)> {
        let scene = self.scene.as_ref()?;
        let area = Panes::new(scene, &self.viewport).runs[0].picture;
        Some((scene.first.drawing(area, scene.pointer?).filter(|_| scene.first.fits(area))?, area))
    }

    /// How far a place on the screen is from the centre of the cursor's node.
    fn offset_from_cursor(&self, x: u16, y: u16) -> Option<(i32, i32)> {
        let (drawing, area) = self.whole_drawing()?;
        let centre = centre(box_of(&drawing, self.cursor()?.1)?);
        Some((
            i32::from(x) - i32::from(area.x) - centre.0,
            i32::from(y) - i32::from(area.y) - centre.1,
        ))
    }

    /// Moves the cursor's node, and pins the others where they are. With `leaps`, it goes on in the
    /// same direction past any node that is in the way.
    fn carry(&mut self, by: (i32, i32), leaps: bool) -> Result<(), String> {
        let places =
            self.whole_drawing().zip(self.cursor()).and_then(|((drawing, area), (_, at))| {
                let own = box_of(&drawing, at).filter(|_| by != (0, 0))?;
                let (x, y) = centre(own);
                let times = 1..=if leaps { i32::from(area.width) } else { 1 };
                let mut spots = times.map(|times| (x + times * by.0, y + times * by.1));
                let spot = spots.find(|&spot| is_free(&drawing, area, own, spot, CLEARANCE))?;
                Some(pinned(&drawing, at, spot))
            });
        places.map_or(Ok(()), |places| self.apply(&Edit::Place(places)))
    }
}

fn box_of(drawing: &Drawing, node: Node) -> Option<&NodeBox> {
    drawing.boxes().iter().find(|found| found.node == node)
}

fn centre(of: &NodeBox) -> (i32, i32) {
    let centre = of.centre();
    (centre.x, centre.y)
}

/// Whether `own` could have its centre at `spot`, inside the picture and `gap` from other boxes.
fn is_free(
    drawing: &Drawing,
    area: Rect,
    own: &NodeBox,
    spot: (i32, i32),
    gap: (i32, i32),
) -> bool {
    let span = |first: u16, length: u16| (i32::from(first), i32::from(first + length));
    let moved = |(first, end): (i32, i32), by: i32| (first + by, end + by);
    let across = moved(span(own.x, own.width), spot.0 - centre(own).0);
    let down = moved(span(own.y, own.height), spot.1 - centre(own).1);
    let is_apart = |a: (i32, i32), b: (i32, i32), gap: i32| a.1 + gap <= b.0 || b.1 + gap <= a.0;
    let is_clear = |other: &NodeBox| {
        other.node == own.node
            || is_apart(across, span(other.x, other.width), gap.0)
            || is_apart(down, span(other.y, other.height), gap.1)
    };
    across.0.min(down.0) >= 0
        && across.1 <= area.width.into()
        && down.1 <= area.height.into()
        && drawing.boxes().iter().all(is_clear)
}

/// Every node where it is drawn, and one of them at `spot`.
fn pinned(drawing: &Drawing, node: Node, spot: (i32, i32)) -> Vec<(Node, (f64, f64))> {
    drawing.positions().chain([(node, (spot.0.into(), spot.1.into()))]).collect()
}
