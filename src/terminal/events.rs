//! Keys and signals, each read on a thread of its own so that the idle program sleeps.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::Message;
use crate::app::{Input, Key};

#[cfg_attr(not(unix), allow(unused_variables))]
pub fn listen_for_signals(sender: SyncSender<Message>) -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
        let mut signals =
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let message =
            |signal| if signal == SIGTSTP { Message::Suspend } else { Message::Stop(signal) };
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| sender.send(message(signal))).is_ok()
        });
    }
    Ok(())
}

pub fn listen_for_keys(sender: SyncSender<Message>) {
    thread::spawn(move || {
        let inputs = std::iter::from_fn(|| event::read().ok()).filter_map(input);
        inputs
            .map(Message::Input)
            .chain([Message::Closed])
            .try_for_each(|message| sender.send(message))
            .is_ok()
    });
}

/// Ends the process as the signal would have, so that a shell reports it as usual.
pub fn die_of(signal: i32) -> anyhow::Result<()> {
    Ok(signal_hook::low_level::emulate_default_handler(signal)?)
}

fn input(event: Event) -> Option<Input> {
    match event {
        Event::Key(pressed) if pressed.kind != KeyEventKind::Release => {
            key(pressed).map(Input::Key)
        }
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(width, height) => Some(Input::Resize(width, height)),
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
    // Windows reports AltGr, which types letters, as Ctrl with Alt.
    let control =
        pressed.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    Some(match pressed.code {
        KeyCode::Char(letter) if control => Key::with_ctrl(letter),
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
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}
