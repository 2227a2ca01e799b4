//! From the bytes that a remote terminal sends to keys, clicks and pastes.

use std::time::{Duration, Instant};

use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind};
use termina::{Event, Parser};

use crate::app::{Input, Key};

/// A longer paste is dropped whole. The largest world that a student may have is far shorter.
pub const MOST_PASTED: usize = 256 << 10;
/// A sequence that stays unfinished this long is given up, or it would swallow every later key.
pub const UNFINISHED_FOR: Duration = Duration::from_secs(3);
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Default)]
pub struct Keys {
    parser: Parser,
    /// The bytes since the last event.
    unfinished: usize,
    /// While a paste is being dropped, how much of its end marker has just been seen.
    dropping: Option<usize>,
    last_read: Option<Instant>,
}

impl Keys {
    pub fn read(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        if self.last_read.is_some_and(|last| now >= last + UNFINISHED_FOR) {
            *self = Self::default();
        }
        self.last_read = Some(now);
        let mut inputs = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            if let Some(seen) = self.dropping {
                let seen =
                    if byte == PASTE_END[seen] { seen + 1 } else { usize::from(byte == 0x1b) };
                self.dropping = (seen < PASTE_END.len()).then_some(seen);
                continue;
            }
            self.parser.parse(&[byte], index + 1 < bytes.len());
            self.unfinished += 1;
            if let Some(event) = self.parser.pop() {
                if std::mem::take(&mut self.unfinished) > 256 {
                    // The parser would keep the room that it made for a long paste.
                    self.parser = Parser::default();
                }
                inputs.extend(input(event));
            } else if self.unfinished > MOST_PASTED {
                (self.parser, self.unfinished, self.dropping) = (Parser::default(), 0, Some(0));
            }
        }
        inputs
    }
}

fn input(event: Event) -> Option<Input> {
    match event {
        Event::Key(pressed) if pressed.kind != KeyEventKind::Release => {
            key(pressed).map(Input::Key)
        }
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(mouse.column, mouse.row)),
            MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(mouse.column, mouse.row)),
            MouseEventKind::ScrollUp => Some(Input::Wheel(true)),
            MouseEventKind::ScrollDown => Some(Input::Wheel(false)),
            _ => None,
        },
        _ => None,
    }
}

fn key(pressed: KeyEvent) -> Option<Key> {
    Some(match pressed.code {
        KeyCode::Char(letter) if pressed.modifiers.contains(Modifiers::CONTROL) => {
            Key::with_ctrl(letter)
        }
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Escape => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}
