//! What a finger does, in terms of the keys and clicks that every activity knows.

use super::{Activity, App, Input, Key, Overlay, Poll, Quiz};
use crate::study::Ask;
use crate::world::Node;

/// How many columns and rows a tap may be off a node.
const REACH: (i16, i16) = (4, 2);

/// What there is to type just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Unused,
    /// Typing is one way among others.
    Optional,
    Text,
    Number,
}

impl App {
    /// The input that a tap or a pick stands for, once what was touched is selected.
    pub(super) fn without_touch(&mut self, input: Input) -> Option<Input> {
        match input {
            Input::Tap(x, y) => Some(self.tap(x, y)),
            Input::Pick(index) => self.pick(index).map(Input::Key),
            other => Some(other),
        }
    }

    fn tap(&mut self, x: u16, y: u16) -> Input {
        let Some((node, x, y)) = self.node_near(x, y) else { return Input::Click(x, y) };
        // A vote can be changed, so it needs no second tap to make sure.
        let is_vote = self.activity.vote().is_some();
        if let Some(quiz) = self.quiz_mut().filter(|quiz| is_vote && quiz.points()) {
            quiz.scene.pointer = Some(node);
        }
        Input::Click(x, y)
    }

    /// The nearest node within reach of a place in the picture, and a place that is on it.
    fn node_near(&self, x: u16, y: u16) -> Option<(Node, u16, u16)> {
        let (scene, viewport) = (self.scene().filter(|_| self.overlay.is_none())?, self.viewport());
        let panes = self.activity.panes(viewport)?;
        let is_in_picture = panes.runs.iter().any(|run| run.picture.contains((x, y).into()));
        // The editor also takes clicks on what is no node.
        if !is_in_picture || self.activity.editor().is_some() {
            return None;
        }
        let mut offsets: Vec<(i16, i16)> = (-REACH.0..=REACH.0)
            .flat_map(|across| (-REACH.1..=REACH.1).map(move |down| (across, down)))
            .collect();
        // A row is as high as two columns are wide.
        offsets.sort_by_key(|(across, down)| across.pow(2) + (2 * down).pow(2));
        offsets.into_iter().find_map(|(across, down)| {
            let (x, y) = (x.checked_add_signed(across)?, y.checked_add_signed(down)?);
            Some((scene.node_at((x, y), &panes, viewport)?.0, x, y))
        })
    }

    fn pick(&mut self, index: usize) -> Option<Key> {
        if let Some(Overlay::Menu(menu)) = &mut self.overlay {
            menu.select(index, &self.activity, &self.session)?;
            return Some(Key::Enter);
        }
        if self.overlay.is_some() {
            return None;
        }
        let lang = self.session.lang();
        if let Some(quiz) = self.quiz_mut() {
            quiz.selected = Some(index).filter(|&index| index < quiz.buttons(lang).len())?;
            return Some(Key::Enter);
        }
        self.scene()?.open_choice()?;
        Key::DIGITS.get(index).copied()
    }

    /// The quiz that this viewer answers.
    fn quiz_mut(&mut self) -> Option<&mut Quiz> {
        match &mut self.activity {
            Activity::Quiz(quiz) => Some(quiz),
            Activity::Follow(follow) => match &mut follow.shown {
                Activity::Vote(vote) => match &mut vote.poll {
                    Poll::Prediction { quiz, tally: None } => Some(quiz),
                    Poll::Prediction { .. } | Poll::Ballot { .. } => None,
                },
                _ => None,
            },
            _ => None,
        }
    }

    pub fn keyboard(&self) -> Keyboard {
        let only_looks_on = self.is_following() && self.activity.vote().is_none();
        match (&self.overlay, self.activity.quiz()) {
            (Some(Overlay::Prompt(_) | Overlay::Typing), _) => Keyboard::Text,
            (Some(Overlay::Menu(_)), _) => Keyboard::Optional,
            (Some(_), _) => Keyboard::Unused,
            _ if only_looks_on => Keyboard::Unused,
            (None, Some(quiz)) if quiz.takes_text() => {
                match quiz.question().map(|question| question.ask()) {
                    _ if quiz.points() => Keyboard::Optional,
                    Some(Ask::Fits(_)) => Keyboard::Unused,
                    Some(Ask::Class(..)) | None => Keyboard::Text,
                    Some(_) => Keyboard::Number,
                }
            }
            _ if self.activity.editor().is_some() => Keyboard::Optional,
            _ => Keyboard::Unused,
        }
    }
}
