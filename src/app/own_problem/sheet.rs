//! The text of a typed world, with its caret, and where its panes go.

use ratatui::layout::Rect;

use crate::app::{Key, Scene};
use crate::formats::{Choice, ReadOptions};
use crate::lesson::Lesson;
use crate::world::printable;

#[derive(Clone, Default)]
pub struct Sheet {
    /// Printable, but for line ends and tabs.
    pub text: String,
    /// The byte that typing goes in front of.
    pub caret: usize,
    /// The entry that the arrows are on, once they have left the text.
    pub selected: Option<usize>,
    pub(super) options: ReadOptions,
    /// How the text was read, or why it was not.
    pub verdict: Option<Result<String, String>>,
    /// The line of the mistake, from 1.
    pub wrong_line: Option<usize>,
    /// The answers to pick from, if the text leaves something open.
    pub(super) doubt: Vec<Choice>,
    /// The latest world that could be read.
    pub scene: Option<Scene>,
}

impl Sheet {
    /// The world, if the text as it stands is one.
    pub(super) fn lesson(&self) -> Option<&Lesson> {
        let scene = self.scene.as_ref().filter(|_| matches!(self.verdict, Some(Ok(_))))?;
        Some(&scene.first.lesson)
    }

    pub(super) fn insert(&mut self, text: &str) {
        let tame = |letter: char| match letter {
            '\r' => "\n".to_owned(),
            '\n' | '\t' => letter.to_string(),
            _ => printable(&letter.to_string()).into_owned(),
        };
        let text: String = text.replace("\r\n", "\n").chars().map(tame).collect();
        self.text.insert_str(self.caret, &text);
        (self.caret, self.selected) = (self.caret + text.len(), None);
    }

    pub(super) fn is_on_last_line(&self) -> bool {
        !self.text[self.caret..].contains('\n')
    }

    pub(super) fn edit_key(&mut self, key: Key) {
        let (text, caret) = (&self.text, self.caret);
        let before = text.floor_char_boundary(caret.saturating_sub(1));
        let after = text.ceil_char_boundary(caret + 1);
        match key {
            Key::Left => self.caret = before,
            Key::Right => self.caret = after,
            Key::Home => self.caret = self.line_start(caret),
            Key::End => self.caret = self.line_end(caret),
            Key::Up | Key::Down => self.change_line(key == Key::Down),
            Key::PageUp | Key::PageDown => {
                (0..10).for_each(|_| self.change_line(key == Key::PageDown))
            }
            Key::Backspace => self.remove(before, caret),
            Key::Delete => self.remove(caret, after),
            Key::Ctrl('u') => self.remove(self.line_start(caret), caret),
            _ => return,
        }
        self.selected = None;
    }

    fn remove(&mut self, from: usize, to: usize) {
        self.text.replace_range(from..to, "");
        self.caret = from;
    }

    fn change_line(&mut self, down: bool) {
        let start = self.line_start(self.caret);
        let column = self.text[start..self.caret].chars().count();
        let other = if down { Some(self.line_end(start) + 1) } else { start.checked_sub(1) };
        if let Some(other) = other.filter(|&other| other <= self.text.len()) {
            let (start, end) = (self.line_start(other), self.line_end(other));
            self.caret =
                self.text[start..end].char_indices().nth(column).map_or(end, |at| start + at.0);
        }
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |end| at + end)
    }
}

/// The text over what can be done with it, and beside them the picture over how it was read.
pub struct SheetPanes {
    pub title: Rect,
    pub text: Rect,
    pub picture: Rect,
    pub rule: Rect,
    pub entries: Rect,
    pub verdict: Rect,
    pub hints: Rect,
}

impl SheetPanes {
    pub fn new(screen: Rect) -> Self {
        use ratatui::layout::Constraint::{Fill, Length};
        use ratatui::layout::Layout;
        let rows = [Length(1), Fill(1), Length(1), Length((screen.height / 4).min(6)), Length(1)];
        let [title, upper, rule, lower, hints] = Layout::vertical(rows).areas(screen);
        let columns = Layout::horizontal([Fill(9), Fill(11)]).spacing(1);
        let ([text, picture], [entries, verdict]) = (columns.areas(upper), columns.areas(lower));
        Self { title, text, picture, rule, entries, verdict, hints }
    }

    /// The entry on the first row, which keeps the selected one in view.
    pub fn first_entry(&self, selected: Option<usize>) -> usize {
        selected.map_or(0, |at| (at + 1).saturating_sub(self.entries.height.into()))
    }
}
