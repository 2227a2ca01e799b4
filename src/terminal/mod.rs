//! The host for the local terminal: it feeds the app, draws it, and carries out its effects.

mod effects;
mod events;
mod screen;

use std::io::IsTerminal;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use events::Message;
use screen::Screen;

use crate::app::{App, Effect, Input, Key};
use crate::text::t;
use crate::view;

/// A journey this short is made in one go, with keys waiting their turn. A longer one shows its
/// progress, and any key stops it.
const PATIENCE: Duration = Duration::from_millis(250);
const FRAME: Duration = Duration::from_millis(40);

/// Whether there is a terminal to draw on.
pub fn is_available() -> bool {
    std::io::stdout().is_terminal() && std::env::var("TERM").map_or(true, |term| term != "dumb")
}

/// Runs the app until it quits. However this ends, the terminal is put back as it was.
pub fn run(mut app: App) -> Result<()> {
    let messages = events::listen_for_signals()?;
    let mut screen =
        Screen::enter().map_err(|_| anyhow!(t!(app.viewport.lang, "needs-terminal")))?;
    app.handle(screen.size());
    events::listen_for_keys(messages.0);
    let outcome = drive(&mut app, &mut screen, &messages.1);
    drop(screen);
    // However the end came, the student's place is kept.
    app.record_place();
    app.take_effects().into_iter().for_each(|effect| effects::perform(&mut app, effect));
    match outcome? {
        Some(signal) => events::die_of(signal),
        None => Ok(()),
    }
}

/// Returns the signal that ended it, if one did.
fn drive(app: &mut App, screen: &mut Screen, messages: &Receiver<Message>) -> Result<Option<i32>> {
    let mut next_tick = None;
    let mut patience = PATIENCE;
    loop {
        for effect in app.take_effects() {
            if effect == Effect::Quit {
                return Ok(None);
            }
            effects::perform(app, effect);
        }
        let began = Instant::now();
        while app.is_travelling() && began.elapsed() < patience {
            app.work();
        }
        patience = FRAME;

        // Keys that have piled up are handled before drawing, so a held key never lags behind.
        let mut message = messages.try_recv().ok();
        if message.is_none() {
            screen.draw(view::render(app))?;
            let (began, had_work) = (Instant::now(), app.has_work());
            while message.is_none()
                && app.has_work()
                && !app.is_travelling()
                && began.elapsed() < FRAME
            {
                app.work();
                message = messages.try_recv().ok();
            }
            next_tick = app
                .tick_interval()
                .map(|interval| next_tick.unwrap_or(began + interval).min(began + interval));
            if message.is_none() && !had_work {
                let wait = next_tick.map_or(Duration::MAX, |tick: Instant| {
                    tick.saturating_duration_since(Instant::now())
                });
                match messages.recv_timeout(wait) {
                    Err(RecvTimeoutError::Disconnected) => return Ok(None),
                    received => message = received.ok(),
                }
            }
        }
        if next_tick.take_if(|tick| *tick <= Instant::now()).is_some() {
            app.tick();
        }
        match message {
            None => {}
            Some(Message::Input(Input::Key(Key::Ctrl('z')))) => screen.suspend(true)?,
            Some(Message::Input(Input::Key(Key::Ctrl('l')))) => screen.forget(),
            Some(Message::Input(input)) => {
                if matches!(input, Input::Resize(..)) {
                    screen.forget();
                }
                app.handle(input);
                patience = PATIENCE;
            }
            Some(Message::Suspend) => {
                screen.suspend(false)?;
                app.handle(screen.size());
            }
            Some(Message::Stop(signal)) => return Ok(Some(signal)),
            Some(Message::Closed) => return Ok(None),
        }
    }
}
