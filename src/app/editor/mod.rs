//! The editor. The world being edited is the scene's own, so whoever sees the scene sees each edit.

mod command;
mod draft;
mod entries;
mod graph;
mod grid;
mod history;
mod query;
mod sketch;
#[cfg(test)]
mod tests;

pub use command::{Command, palette};
pub use draft::{Draft, Hand, blank_world};
pub(super) use history::History;
pub use query::Query;

use super::desk::explain_limit;
use super::{Action, App, Asking, GridWindow, Input, Panes, Scene, View};
use crate::lesson::{Lesson, Setting};
use crate::search::End;
use crate::text::{Explain, t};
use crate::world::{Edit, EditError, Node, Undo};

impl App {
    pub fn is_editing(&self) -> bool {
        self.draft().is_some()
    }

    /// Opens the editor on a lesson, even one that cannot run yet.
    pub fn edit(&mut self, lesson: Lesson) -> Result<(), String> {
        let scene = self.draft_scene(lesson)?;
        self.record_place();
        self.clear_desk();
        self.viewport.zoom = 0;
        self.show_draft(scene);
        Ok(())
    }

    pub(super) fn editor_input(&mut self, input: Input) {
        if let Some(draft) = self.draft_mut().filter(|_| matches!(input, Input::Key(_))) {
            draft.held = None;
        }
        let command = match input {
            Input::Key(key) => {
                let own = self.scene.as_ref().and_then(|scene| command::of_key(scene, key));
                own.or_else(|| self.class_action_of(key))
            }
            Input::Click(x, y) => Some(Action::Edit(Command::Press(x, y))),
            Input::Drag(x, y) => Some(Action::Edit(Command::Drag(x, y))),
            _ => None,
        };
        // A stroke goes on while the pointer moves, and is undone as one.
        if !matches!(command, Some(Action::Edit(Command::Move(_) | Command::Drag(..)))) {
            self.desk.history.end_stroke();
            self.draft_mut().into_iter().for_each(|draft| draft.grip = None);
        }
        command.into_iter().for_each(|action| self.act(action));
    }

    pub(super) fn command(&mut self, command: Command) -> Result<(), String> {
        let hand = self.draft().map_or(Hand::Free, |draft| draft.hand);
        match command {
            Command::Open => self.enter_editor()?,
            Command::New { graph } => self.edit(blank_world(graph))?,
            _ if !self.is_editing() => {}
            Command::Escape if hand != Hand::Free => self.hold(Hand::Free),
            Command::Escape | Command::Run => self.leave_editor()?,
            Command::Help => self.show_editor_help(),
            Command::Undo => self.step_through_history(false)?,
            Command::Redo => self.step_through_history(true)?,
            Command::ShowSearch => self.redraft(None, |draft| draft.shows_search ^= true)?,
            Command::Ask(query) => self.ask(Asking::Edit(query)),
            Command::Apply(edit) => self.apply(&edit)?,
            Command::Put(end) => self.put_end(end, true)?,
            Command::Press(x, y) if self.press_palette(x, y) => {}
            command if self.cursor().is_some_and(|at| at.0.problem.world.grid().is_some()) => {
                self.grid_command(command, hand)?
            }
            command => self.graph_command(command, hand)?,
        }
        Ok(())
    }

    /// A setting is no edit: it is not undone, and needs no saving.
    pub(super) fn set_in_editor(&mut self, setting: Setting, text: &str) -> Result<(), String> {
        let Some(mut lesson) = self.cursor().map(|at| at.0.clone()) else { return Ok(()) };
        lesson.set(setting, text).map_err(|error| error.explain(self.viewport.lang))?;
        lesson.suit_algorithm();
        self.desk.before = None;
        self.redraft(Some(lesson), |_| ())
    }

    fn draft(&self) -> Option<&Draft> {
        self.scene.as_ref()?.draft.as_ref()
    }

    fn draft_mut(&mut self) -> Option<&mut Draft> {
        self.scene.as_mut()?.draft.as_mut()
    }

    /// The lesson that is being edited, and the node under the cursor.
    fn cursor(&self) -> Option<(&Lesson, Node)> {
        let scene = self.scene.as_ref().filter(|scene| scene.draft.is_some())?;
        Some((&scene.first.lesson, scene.pointer?))
    }

    fn hold(&mut self, hand: Hand) {
        self.draft_mut().into_iter().for_each(|draft| draft.hand = hand);
    }

    fn enter_editor(&mut self) -> Result<(), String> {
        let Some(scene) = self.scene.as_ref().filter(|_| !self.is_editing()) else { return Ok(()) };
        let mut draft = self.draft_scene(scene.as_lesson())?;
        draft.pointer = scene.pointer.or(draft.pointer);
        self.desk.history.resume(&draft.first.lesson);
        self.record_place();
        self.desk.before = self.scene.take().map(|scene| (scene, self.desk.history.revision));
        self.show_draft(draft);
        Ok(())
    }

    fn show_draft(&mut self, scene: Scene) {
        let pointer = scene.pointer;
        (self.scene, self.viewport.view, self.viewport.pan) = (Some(scene), View::default(), None);
        self.point_at(pointer);
        self.rest();
        self.zoom_past(0);
    }

    fn window(&self) -> Option<GridWindow> {
        let scene = self.scene.as_ref()?;
        let area = Panes::new(scene, &self.viewport).runs[0].picture;
        GridWindow::of(scene, &scene.first, &self.viewport, area)
    }

    /// Goes back to the run as it was, or to a new one if the world has changed.
    fn leave_editor(&mut self) -> Result<(), String> {
        let (Some((lesson, _)), lang) = (self.cursor(), self.viewport.lang) else { return Ok(()) };
        let mut lesson = lesson.clone();
        let scene = match self.desk.before.take_if(|old| old.1 == self.desk.history.revision) {
            Some((scene, _)) => scene,
            None => {
                if lesson.rival.take_if(|rival| rival.machine().is_err()).is_some() {
                    self.notice = Some(t!(lang, "omits-rival"));
                }
                Scene::new(lesson, self.access.budget).map_err(|error| {
                    lang.sentences([t!(lang, "cannot-run-yet"), draft::explain(&error, lang)])
                })?
            }
        };
        self.desk.history.suspend(&scene.first.lesson);
        (self.scene, self.desk.before, self.viewport.zoom) = (Some(scene), None, 0);
        self.point_at(None);
        Ok(())
    }

    /// Changes the world, in a way that can be undone.
    fn apply(&mut self, edit: &Edit) -> Result<(), String> {
        let (room, lang) = (self.access.room, self.viewport.lang);
        self.sketch_before(edit);
        self.change(|lesson, at| {
            let before = lesson.problem.world.clone();
            let undo = lesson.edit(edit, room).map_err(|error| match error {
                EditError::Limit(limit) => explain_limit(limit, room, lang),
                EditError::NameTaken(name) => t!(lang, "name-taken", name = name),
                EditError::LastNode => t!(lang, "last-node"),
            })?;
            *at = edit.follow(*at, &before, &lesson.problem.world).unwrap_or(*at);
            Ok(undo)
        })
    }

    /// Puts the start or the goal at the cursor. With `toggles`, a goal that is there already goes.
    fn put_end(&mut self, end: End, toggles: bool) -> Result<(), String> {
        self.clear_wall_under_cursor()?;
        self.change(|lesson, &mut at| {
            let (start, goal) = (lesson.problem.start, lesson.problem.goal);
            match end {
                End::Start => lesson.set_ends(Some(at), goal),
                End::Goal => {
                    lesson.set_ends(start, Some(at).filter(|_| !toggles || goal != Some(at)))
                }
            }
            Ok(Undo::nothing())
        })
    }

    fn press_palette(&mut self, x: u16, y: u16) -> bool {
        let Some(scene) = &self.scene else { return false };
        let mut tools = palette(scene, &self.viewport).into_iter();
        let pressed = tools.find(|tool| tool.area.contains((x, y).into()));
        pressed.map(|tool| self.act(tool.action)).is_some()
    }
}
