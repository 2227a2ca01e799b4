//! The keys and the mouse during a quiz. Letters go into the answer.

use super::{Quiz, Stage, Study};
use crate::app::{Action, App, Input, Key, Page};
use crate::study::Reply;
use crate::text::t;
use crate::world::{Direction, Node, printable};

/// The bytes of an answer. A longer one is for `pathstep check`.
const MOST_TYPED: usize = 200_000;

impl App {
    /// The quiz on screen, if there is one.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.scene.as_ref()?.quiz.as_ref()
    }

    pub(in crate::app) fn change_quiz(&mut self, change: impl FnOnce(&mut Quiz)) {
        if let Some(quiz) = self.scene.as_mut().and_then(|scene| scene.quiz.as_mut()) {
            change(quiz);
        }
    }

    pub(in crate::app) fn quiz_input(&mut self, input: Input) {
        let (Some(quiz), Some(scene)) = (self.quiz(), &self.scene) else { return };
        match input {
            Input::Key(key) => self.quiz_key(key),
            Input::Paste(text) if quiz.takes_text() => self.type_answer(&text),
            Input::Wheel(up) => self.zoom(if up { 1 } else { -1 }),
            Input::Click(x, y) if quiz.points() => match self.node_at(x, y) {
                Some((node, _)) if quiz.takes_list() || scene.pointer == Some(node) => {
                    self.pick(node)
                }
                Some((node, _)) => self.point_at(Some(node)),
                None => {}
            },
            _ => {}
        }
    }

    fn quiz_key(&mut self, key: Key) {
        if self.step_past_question(key) {
            return;
        }
        let (Some(quiz), Some(scene)) = (self.quiz(), &self.scene) else { return };
        let (buttons, is_blank) = (quiz.buttons(self.viewport.lang), quiz.typed.trim().is_empty());
        let (is_asking, is_explaining) =
            (quiz.question().is_some(), matches!(quiz.stage, Stage::Explaining(..)));
        let has_score = quiz.lesson_step.is_none() && quiz.score.total()[1] > 0;
        match (key.plain(), scene.pointer, key.direction()) {
            _ if is_explaining && Action::of_key(key) == Some(Action::Forward) => {
                self.act(Action::Study(Study::GoOn));
            }
            (Key::Char('w'), ..) if let Some(mistake) = quiz.mistake() => {
                self.act(Action::Study(Study::Watch(mistake)));
            }
            (_, None, Some(_)) if quiz.points() => self.point_at(Some(scene.first.focus())),
            (_, _, Some(direction)) if quiz.points() => self.move_cursor(direction),
            (_, _, Some(direction)) => {
                let count = buttons.len().max(1);
                let by = if direction <= Direction::Down { 1 } else { count - 1 };
                self.change_quiz(|quiz| quiz.selected = (quiz.selected + by) % count);
            }
            (Key::Char(' '), Some(node), _) => self.pick(node),
            (Key::Enter, Some(node), _) if !quiz.takes_list() => self.pick(node),
            (Key::Enter, Some(_), _) if is_blank => {
                self.notice = Some(t!(self.viewport.lang, "quiz-add-first"));
            }
            (Key::Enter, ..) if quiz.takes_text() && !is_blank => {
                let is_one_word = !quiz.takes_list();
                self.notice = self.hand_in().err();
                if is_one_word {
                    self.change_quiz(|quiz| quiz.typed.clear());
                }
            }
            (Key::Char(' ') | Key::PageDown, ..) if quiz.takes_text() => self.type_answer(" "),
            (Key::Enter | Key::Char(' ') | Key::PageDown, ..) => {
                let button = buttons.into_iter().nth(quiz.selected);
                self.act(button.map_or(Action::Menu(Page::Main), |button| button.action));
            }
            (Key::Char('?'), ..) if is_asking => self.act(Action::Study(Study::Hint)),
            (Key::Tab, ..) => self.act(Action::Study(Study::Reveal)),
            (Key::Esc, Some(_), _) => self.point_at(None),
            (Key::Esc, ..) if has_score && (is_asking || is_explaining) => {
                self.act(Action::Study(Study::Finish));
            }
            (Key::Esc, ..) => self.act(Action::Study(Study::Leave)),
            (Key::Char('q'), ..) if quiz.q_quits() => self.quit(),
            _ if !quiz.takes_text() => {}
            (Key::Backspace, ..) => self.change_quiz(|quiz| _ = quiz.typed.pop()),
            (Key::Ctrl('u') | Key::Delete, ..) => self.change_quiz(|quiz| quiz.typed.clear()),
            _ => {
                if let Key::Char(letter) = key {
                    self.type_answer(&letter.to_string());
                }
            }
        }
    }

    fn type_answer(&mut self, text: &str) {
        if self.quiz().is_some_and(|quiz| quiz.typed.len() + text.len() > MOST_TYPED) {
            self.notice = Some(t!(self.viewport.lang, "quiz-too-long"));
            return;
        }
        // Lines are kept, since they give a table its rows.
        let lines: Vec<_> = text.split(['\n', '\r']).map(printable).collect();
        self.change_quiz(|quiz| quiz.typed += &lines.join("\n"));
        self.point_at(None);
    }

    /// Answers with a node, or adds it to the list.
    fn pick(&mut self, node: Node) {
        let Some((scene, quiz)) = self.scene.as_ref().zip(self.quiz()) else { return };
        if !quiz.takes_list() {
            return self.act(Action::Study(Study::Reply(Reply::Node(node))));
        }
        let between = scene.first.narrator(self.viewport.lang).between_nodes();
        let before = if quiz.typed.trim().is_empty() { "" } else { between };
        self.type_answer(&format!("{before}{}", quiz.exercise.problem.world.name(node)));
        self.point_at(Some(node));
    }
}
