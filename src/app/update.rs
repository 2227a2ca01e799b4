//! From an input to an action, and from an action to a change of state.

use super::{Action, App, Effect, Input, Key, Mode, View};
use crate::search::Problem;
use crate::text::t;
use crate::world::{Keyword, World};

/// With more cells than this, or more nodes and edges, a new run takes a few hundredths of a second.
const HUGE_GRID: usize = 2_000_000;
const HUGE_GRAPH: usize = 200_000;
/// So does reading more bytes than this.
const HUGE_FILE: usize = 1 << 20;

impl App {
    pub fn handle(&mut self, input: Input) {
        if self.class_input(&input) {
            return;
        }
        if let Input::Resize(width, height) = input {
            return self.viewport.resize(width, height);
        }
        self.notice = None;
        if self.is_travelling() {
            let quits =
                matches!(input, Input::Key(key) if Action::of_key(key) == Some(Action::Quit));
            let was_seeking = !self.play.on;
            self.stop_travelling();
            if was_seeking && !quits {
                return;
            }
        }
        let Some(input) = self.desk_input(input) else { return };
        let is_quizzing = self.quiz().is_some();
        match (input, &mut self.mode) {
            (Input::Key(Key::Ctrl('c')), _) => self.quit(),
            (input, Mode::Watch) if is_quizzing => self.quiz_input(input),
            (Input::Key(key), _) => self.press(key),
            (Input::Wheel(up), Mode::Watch) => self.zoom(if up { 1 } else { -1 }),
            (Input::Wheel(up), _) => self.press(if up { Key::Up } else { Key::Down }),
            (Input::Paste(text), Mode::Menu(menu)) => menu.type_in(&text),
            (Input::Paste(text), Mode::Prompt(prompt)) => prompt.type_in(text.trim()),
            (Input::Click(x, y), Mode::Watch) => self.click(x, y, false),
            (Input::Drag(x, y), Mode::Watch) => self.click(x, y, true),
            _ => {}
        }
    }

    /// Whether [`Self::handle`] could keep a person waiting. Moving through time never does, since
    /// it only sets out.
    pub fn may_take_long(&self, input: &Input) -> bool {
        if let Mode::Unclear(question) = &self.mode {
            return question.file.bytes.len() > HUGE_FILE && *input == Input::Key(Key::Enter);
        }
        let Some(scene) = &self.scene else { return false };
        let is_huge = match &*scene.first.lesson.problem.world {
            World::Grid(grid) => grid.cells().len() > HUGE_GRID,
            World::Graph(graph) => graph.size() + graph.edges().len() > HUGE_GRAPH,
        };
        let only_watches = matches!(self.mode, Mode::Watch)
            && scene.pointer.is_none()
            && scene.quiz.is_none()
            && matches!(input, Input::Key(key) if Action::of_key(*key) != Some(Action::Cursor));
        is_huge && !only_watches
    }

    fn press(&mut self, key: Key) {
        match std::mem::replace(&mut self.mode, Mode::Watch) {
            Mode::Menu(menu) => self.menu_key(menu, key),
            Mode::Prompt(prompt) => self.prompt_key(prompt, key),
            Mode::Card(card) => self.card_key(card, key),
            Mode::Unclear(question) => self.unclear_file_key(question, key),
            Mode::Typing => self.mode = Mode::Typing,
            Mode::Watch if self.cursor_key(key) || self.question_key(key) => {}
            Mode::Watch => self.act_on(key),
        }
    }

    pub(super) fn act_on(&mut self, key: Key) {
        if let Some(action) = Action::of_key(key).or_else(|| self.class_action_of(key)) {
            self.act(action);
        }
    }

    pub fn act(&mut self, action: Action) {
        if let Err(message) = self.try_to(action) {
            self.notice = Some(message);
        }
    }

    fn try_to(&mut self, action: Action) -> Result<(), String> {
        self.leave_class_for(&action)?;
        match action {
            _ if action != Action::Quit && self.asks_first(&action) => {}
            _ if self.asks_for_goal(&action) => {}
            _ if self.is_editing() && action.needs_run() => {}
            _ if self.quiz().is_some() && action.could_spoil_a_quiz() => {}
            Action::Forward if self.next_part() => {}
            Action::Forward => {
                self.pause();
                self.go_on(1);
            }
            Action::Back => self.go_back(),
            Action::Longer => self.change_stride(1),
            Action::Shorter => self.change_stride(-1),
            Action::First => self.go_to(0),
            Action::Last => self.go_to(u64::MAX),
            Action::PlayPause => self.play_or_pause(),
            Action::Faster => self.change_speed(1),
            Action::Slower => self.change_speed(-1),
            Action::Cursor => self.toggle_cursor(),
            Action::NextView => {
                self.viewport.view = View::ALL[(self.viewport.view as usize + 1) % View::ALL.len()]
            }
            Action::Escape => self.escape(),
            Action::Help => self.show_help(),
            Action::Quit => self.quit(),
            Action::Menu(page) => self.open_menu(page, None),
            Action::Ask(asking) => self.ask(asking),
            Action::View(view) => self.viewport.view = view,
            Action::Zoom(by) => self.zoom(by),
            Action::Follow => self.toggle_following(),
            Action::Language(lang) => self.viewport.lang = lang,
            Action::Set(setting, value) => self.set(setting, &value)?,
            Action::JumpToReached => self.jump_to_reached(),
            Action::KeepLooking => self.keep_looking()?,
            Action::NewMap => self.new_map()?,
            Action::Compare(algorithm) => {
                if let Some(scene) = &self.scene {
                    self.compare(Problem { algorithm, ..scene.first.lesson.problem.clone() })?;
                    self.notice = Some(t!(self.viewport.lang, "comparing-how"));
                }
            }
            Action::Study(study) => self.study(study)?,
            Action::SwitchSide => {
                self.scene.iter_mut().for_each(|scene| scene.on_second ^= true);
                self.inspect();
            }
            Action::StopComparing => self.stop_comparing(),
            Action::CommandLine => self.show_command_line(),
            Action::AboutWorld => self.show_world(),
            Action::Reread(options) => self.reread(options),
            Action::Lesson(name) => self.begin_lesson(name)?,
            Action::World(name) => self.open_built_in(name)?,
            Action::Notes => self.toggle_notes(),
            Action::Class(action) => self.act_in_class(action),
            Action::Edit(command) => self.command(command)?,
            Action::Save(saving) => self.save(saving)?,
            Action::OwnProblem(typed) => self.own_problem(typed)?,
        }
        Ok(())
    }

    pub(super) fn quit(&mut self) {
        self.record_place();
        if !self.asks_first(&Action::Quit) && !self.ask_before_ending_class() {
            self.effects.push(Effect::Quit);
        }
    }

    /// Undoes the innermost thing that is going on.
    fn escape(&mut self) {
        if self.play.on {
            self.pause();
        } else if self.inspection.is_some() {
            self.toggle_cursor();
        } else if self.viewport.view != View::Everything || self.viewport.zoom > 0 {
            (self.viewport.view, self.viewport.zoom) = (View::Everything, 0);
        } else if !self.is_following() && !self.leave_mistake() {
            self.skip_task();
        }
    }

    fn change_speed(&mut self, by: isize) {
        self.play.change_speed(by);
        if !self.play.on {
            self.notice =
                Some(t!(self.viewport.lang, "speed-set", speed = self.play.strides_a_second()));
        }
    }

    fn toggle_following(&mut self) {
        let centre = self.scene.as_ref().map(|scene| scene.centre(&scene.first, &self.viewport));
        self.viewport.pan = centre.filter(|_| self.viewport.pan.is_none());
    }

    fn stop_comparing(&mut self) {
        if self.leave_mistake() {
            return;
        }
        if let Some(scene) = &mut self.scene {
            (scene.second, scene.on_second, scene.mistake) = (None, false, None);
        }
        self.inspect();
    }
}
