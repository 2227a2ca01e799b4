//! Pastes that the host cannot mark, as on Windows. They arrive as keys, and only their speed
//! tells a line break from the Enter that hands an answer in.

use std::time::Duration;

use super::inbox::Inbox;
use super::message::Message;
use crate::app::{Input, Key};

/// How long to wait for more after a letter. This delays its echo.
const AFTER_LETTER: Duration = Duration::from_millis(2);
/// After an Enter or a Tab. Nobody types another key this soon.
const AFTER_BREAK: Duration = Duration::from_millis(30);
/// Once a second line has begun. A throttled link pauses for a tenth of a second.
const WITHIN_PASTE: Duration = Duration::from_millis(250);

/// Text keys that came without a pause.
#[derive(Debug, PartialEq)]
pub struct Burst {
    /// Empty if it was longer than a paste may be.
    pub text: String,
    /// Whether an Enter came last. It is not part of the text.
    pub ends_with_enter: bool,
}

fn character(input: &Input) -> Option<char> {
    match input {
        Input::Key(Key::Char(letter)) => Some(*letter),
        Input::Key(Key::Enter) => Some('\n'),
        Input::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

/// Takes the burst that begins with `first`. A single key is none, with or without an Enter after it.
pub fn take_burst(first: &Input, inbox: &mut Inbox) -> Option<Burst> {
    let mut last = character(first)?;
    let (mut text, mut has_lines) = (String::from(last), false);
    loop {
        let wait = match last {
            _ if has_lines => WITHIN_PASTE,
            '\n' | '\t' => AFTER_BREAK,
            _ => AFTER_LETTER,
        };
        match inbox.peek_within(wait) {
            Some(Message::Input(input)) if let Some(next) = character(input) => {
                has_lines |= std::mem::replace(&mut last, next) == '\n';
                if text.len() <= inbox.most_pasted {
                    text.push(next);
                }
            }
            // The loop catches up before every frame anyway.
            Some(Message::Wake) => {}
            _ => break,
        }
        inbox.queue.pop_front();
    }
    if text.len() > inbox.most_pasted {
        return Some(Burst { text: String::new(), ends_with_enter: false });
    }
    let ends_with_enter = last == '\n' && text.len() > 1;
    if ends_with_enter {
        text.pop();
    }
    if text.chars().count() > 1 {
        return Some(Burst { text, ends_with_enter });
    }
    if ends_with_enter {
        inbox.queue.push_front(Message::Input(Input::Key(Key::Enter)));
    }
    None
}
