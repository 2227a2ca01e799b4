//! The one cursor, which chooses, inspects, points and pans.

use std::sync::Arc;

use ratatui::layout::Position;

use super::{Action, App, GridWindow, Key, Page, Panes, Run, Scene, View, Viewport};
use crate::search::{Event, Flow, Machine, State, Stride};
use crate::world::{Direction, Node};

/// How far back a run is replayed to learn when a node was reached.
const MOST_STEPS_BACK: u64 = 200_000_000;

/// What has been found out about the node under the cursor.
#[derive(Clone)]
pub struct Inspection {
    pub node: Node,
    /// Whether the search could go there next.
    pub choosable: bool,
    /// The step at which it was last reached.
    pub reached: Option<u64>,
    /// No run keeps a history, so a copy replays it to find that step.
    scout: Option<Arc<Machine>>,
}

impl Inspection {
    fn new(run: &Run, node: Node) -> Self {
        let machine = run.machine();
        let from = machine.steps().saturating_sub(MOST_STEPS_BACK);
        let look = machine.look(node);
        let was_reached = look.state != State::Unreached || look.number.is_some();
        let scout = was_reached.then(|| run.timeline.saved_before(from).clone());
        Self { node, choosable: next_choice(run).1.contains(&node), reached: None, scout }
    }

    pub fn is_searching(&self) -> bool {
        self.scout.is_some()
    }

    pub(super) fn search(&mut self, run: &Run, most: u64) {
        let (Some(scout), now) = (&mut self.scout, run.machine().steps()) else { return };
        let last = now.min(scout.steps() + most);
        if scout.steps() < last {
            let _ = run.timeline.choices().run(Arc::make_mut(scout), |step, event| {
                let reaches = matches!(
                    event,
                    Event::Arrive(_) | Event::Enqueue(_) | Event::Wave(..) | Event::Measure(..)
                );
                if reaches && event.node() == Some(self.node) {
                    self.reached = Some(step);
                }
                if step == last { Flow::Break(()) } else { Flow::Continue(()) }
            });
        }
        self.scout.take_if(|scout| scout.steps() >= now || scout.has_ended());
    }
}

/// The step of the choice at hand, and its options. Depth-first search arrives one beat before it
/// looks around, and a choice can be made on either.
fn next_choice(run: &Run) -> (u64, Vec<Node>) {
    let machine = run.machine();
    if !matches!(machine.last_event(), Some(Event::Arrive(_))) {
        return (machine.steps(), machine.options());
    }
    let mut ahead = machine.clone();
    ahead.step();
    (ahead.steps(), ahead.options())
}

impl Scene {
    /// The node that a picture too large for its pane is centred on.
    pub fn centre(&self, run: &Run, viewport: &Viewport) -> Node {
        let pan = viewport.pan.filter(|&node| (node as usize) < run.lesson.problem.world.size());
        let held = self.draft.as_ref().and_then(|draft| draft.held);
        held.or(self.pointer).or(pan).unwrap_or_else(|| run.focus())
    }
}

impl App {
    pub(super) fn toggle_cursor(&mut self) {
        let Some(scene) = &self.scene else { return };
        let run = scene.active();
        match scene.pointer {
            Some(node) => {
                self.viewport.pan = self.viewport.pan.and(Some(node));
                self.point_at(None);
            }
            None => self.point_at(Some(
                next_choice(run).1.first().copied().unwrap_or(scene.centre(run, &self.viewport)),
            )),
        }
    }

    pub(super) fn point_at(&mut self, node: Option<Node>) {
        self.pause();
        self.after_goal.take_if(|_| node.is_none());
        self.scene.iter_mut().for_each(|scene| scene.pointer = node);
        self.inspect();
    }

    pub(super) fn inspect(&mut self) {
        self.inspection = self
            .scene
            .as_ref()
            .filter(|scene| scene.draft.is_none())
            .and_then(|scene| Some(Inspection::new(scene.active(), scene.pointer?)));
    }

    /// Handles the keys that mean something else while the cursor is out.
    pub(super) fn cursor_key(&mut self, key: Key) -> bool {
        let Some(inspection) = &self.inspection else { return false };
        match key.plain() {
            _ if let Some(direction) = key.direction() => self.move_cursor(direction),
            Key::Char('+') => self.act(Action::Zoom(1)),
            Key::Char('-') => self.act(Action::Zoom(-1)),
            Key::Enter if self.after_goal.is_some() => self.pick_goal(inspection.node),
            Key::Enter if inspection.choosable => self.choose(inspection.node),
            Key::Enter => self.act(Action::Menu(Page::Main)),
            _ => return false,
        }
        true
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let Some((scene, from)) =
            self.scene.as_ref().and_then(|scene| Some((scene, scene.pointer?)))
        else {
            return;
        };
        let (run, area) = (
            scene.active(),
            Panes::new(scene, &self.viewport).runs[usize::from(scene.on_second)].picture,
        );
        let (down, right) = direction.delta();
        let to = match GridWindow::of(scene, run, &self.viewport, area) {
            _ if self.viewport.view > View::Picture => {
                let mut places = (0..run.lesson.problem.world.size() as Node)
                    .filter(|&node| run.can_stand_on(node));
                if down + right > 0 {
                    places.find(|&node| node > from)
                } else {
                    places.rfind(|&node| node < from)
                }
            }
            Some(window) => Some(window.next_towards(from, direction)),
            None => {
                run.drawing(area, from).and_then(|drawing| drawing.next_towards(from, direction))
            }
        };
        self.point_at(to.or(Some(from)));
    }

    /// The node drawn at a place on the screen, and whether it is in the second run's picture.
    pub(super) fn node_at(&self, x: u16, y: u16) -> Option<(Node, bool)> {
        let scene = self.scene.as_ref().filter(|_| self.viewport.view <= View::Picture)?;
        let panes = Panes::new(scene, &self.viewport);
        let mut pictures = scene.runs().zip(&panes.runs).zip([false, true]);
        let ((run, panes), second) =
            pictures.find(|((_, panes), _)| panes.picture.contains(Position { x, y }))?;
        let area = panes.picture;
        let node = match GridWindow::of(scene, run, &self.viewport, area) {
            Some(window) => window.node_at(x, y),
            None => run
                .drawing(area, scene.centre(run, &self.viewport))?
                .node_at(x - area.x, y - area.y),
        };
        Some((node?, second))
    }

    /// The first click on a node points at it, and a second one chooses it.
    pub(super) fn click(&mut self, x: u16, y: u16, dragging: bool) {
        let Some(scene) = &self.scene else { return };
        let bar = Panes::new(scene, &self.viewport).bar;
        if let Some(last) = scene.last_step().filter(|_| bar.contains(Position { x, y })) {
            return self.go_to(last * u64::from(x - bar.x) / u64::from(bar.width - 1).max(1));
        }
        let Some((node, second)) = self.node_at(x, y).filter(|_| !dragging) else { return };
        match &self.inspection {
            Some(seen) if seen.node == node && self.after_goal.is_some() => self.pick_goal(node),
            Some(seen) if seen.node == node && seen.choosable && second == scene.on_second => {
                self.choose(node)
            }
            _ => {
                self.scene.iter_mut().for_each(|scene| scene.on_second = second);
                self.point_at(Some(node));
            }
        }
    }

    /// Takes the search to `node`, and on to where it can choose again if that is the next beat.
    pub(super) fn choose(&mut self, node: Node) {
        let Some(scene) = &mut self.scene else { return };
        let run = scene.active_mut();
        let step = next_choice(run).0;
        run.timeline.seek(Stride::Step, step);
        run.timeline.arrive();
        if run.timeline.choose(node).is_err() {
            return;
        }
        run.timeline.arrive();
        run.adopt_choices();
        let (step, options) = next_choice(run);
        run.timeline.seek(Stride::Step, step);
        scene.pointer = scene.pointer.map(|_| options.first().copied().unwrap_or(node));
    }

    pub(super) fn zoom(&mut self, by: i8) {
        let Some(scene) = &self.scene else { return };
        let area = Panes::new(scene, &self.viewport).runs[0].picture;
        let closest = GridWindow::of(scene, &scene.first, &self.viewport, area)
            .map_or(0, |window| window.closest_zoom);
        self.viewport.zoom = self.viewport.zoom.min(closest).saturating_add_signed(by).min(closest);
    }
}

impl Run {
    /// Whether a node is a place that the search could be.
    pub fn can_stand_on(&self, node: Node) -> bool {
        self.machine().ground().grid().is_none_or(|space| space.fits(node))
            || self.machine().look(node).state != State::Unreached
    }

    /// Copies the timeline's choices into the lesson. Notes past a changed choice would be untrue.
    pub(super) fn adopt_choices(&mut self) {
        let (old, new) = (self.lesson.choices.as_slice(), self.timeline.choices().as_slice());
        let same = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        if let Some(fork) =
            [old.get(same), new.get(same)].into_iter().flatten().map(|choice| choice.step).min()
        {
            self.lesson.stops =
                self.lesson.stops.iter().filter(|stop| stop.step <= fork).cloned().collect();
        }
        self.lesson.choices = self.timeline.choices().clone();
    }
}
