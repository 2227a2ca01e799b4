//! The loop of every host that has a person at a screen: keys, slices of work, ticks and frames.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::effects;
use super::waiting::Inbox;
use crate::app::{App, Effect, Input, Key};

/// A journey this short is made in one go, with keys waiting their turn. A longer one shows its
/// progress, and any key stops it.
pub const PATIENCE: Duration = Duration::from_millis(250);
const FRAME: Duration = Duration::from_millis(40);

#[cfg_attr(not(unix), allow(dead_code))]
pub enum Message {
    Input(Input),
    /// There is something to [`Host::catch_up`] with.
    News,
    Suspend,
    /// A signal asks the program to end.
    Stop(i32),
    /// The terminal has gone.
    Closed,
}

/// Whoever sends faster than the app can take has to wait.
pub fn mailbox() -> (SyncSender<Message>, Receiver<Message>) {
    sync_channel(32)
}

/// What differs between the local terminal, one over SSH, and either of them in a class.
pub trait Host {
    fn perform(&mut self, app: &mut App, effect: Effect);

    fn draw(&mut self, app: &App) -> io::Result<()>;

    /// Makes the next frame a whole one.
    fn forget(&mut self);

    /// Brings in what has happened elsewhere.
    fn catch_up(&mut self, _app: &mut App) {}

    /// The app has taken a key or a tick, or has travelled, and was busy for this long.
    fn moved(&mut self, _app: &mut App, _busy: Duration) {}

    /// Stops until the shell continues us. `by_key` tells Ctrl-Z from the signal.
    fn suspend(&mut self, _app: &mut App, _by_key: bool) -> io::Result<()> {
        Ok(())
    }
}

/// Runs the app until it quits. Returns the signal that ended it, if one did.
pub fn drive(
    app: &mut App,
    host: &mut impl Host,
    messages: &Receiver<Message>,
) -> io::Result<Option<i32>> {
    let (mut next_tick, mut patience) = (None, PATIENCE);
    let (mut busy_since, mut inbox) = (None, Inbox::new(messages));
    loop {
        // One effect may lead to another, as when a save is followed by quitting.
        while let Some(effects) = Some(app.take_effects()).filter(|effects| !effects.is_empty()) {
            for effect in effects {
                match effect {
                    Effect::Quit => return Ok(None),
                    Effect::File(job) if app.access.files => {
                        inbox.wait_for(app, host, |app, fate| effects::perform(job, app, fate))?;
                    }
                    _ => host.perform(app, effect),
                }
            }
        }
        host.catch_up(app);
        let began = Instant::now();
        while app.is_travelling() && began.elapsed() < patience {
            busy_since.get_or_insert(began);
            app.work();
        }
        patience = FRAME;
        if let Some(since) = busy_since.take() {
            host.moved(app, since.elapsed());
        }

        // Keys that have piled up are handled before drawing, so a held key never lags behind.
        let mut message = inbox.try_next();
        if message.is_none() {
            host.draw(app)?;
            let (began, had_work) = (Instant::now(), app.has_work());
            while message.is_none()
                && app.has_work()
                && !app.is_travelling()
                && began.elapsed() < FRAME
            {
                app.work();
                message = inbox.try_next();
            }
            // The editor's path is found between frames, and followers wait for it too.
            if had_work && !app.has_work() && app.is_editing() {
                busy_since = Some(began);
            }
            next_tick = app
                .tick_interval()
                .map(|interval| next_tick.unwrap_or(began + interval).min(began + interval));
            if message.is_none() && !had_work {
                let wait = next_tick.map_or(Duration::MAX, |tick: Instant| {
                    tick.saturating_duration_since(Instant::now())
                });
                match inbox.next_within(wait) {
                    Err(RecvTimeoutError::Disconnected) => return Ok(None),
                    received => message = received.ok(),
                }
            }
        }
        let now = Instant::now();
        if next_tick.take_if(|tick| *tick <= now).is_some() {
            app.tick();
            busy_since = Some(now);
        }
        match message {
            None | Some(Message::News) => {}
            Some(Message::Input(Input::Key(Key::Ctrl('z')))) => host.suspend(app, true)?,
            Some(Message::Input(Input::Key(Key::Ctrl('l')))) => host.forget(),
            Some(Message::Input(input)) => {
                if matches!(input, Input::Resize(..)) {
                    host.forget();
                }
                host.catch_up(app);
                // A guest's work stays on their own thread, where its time is rationed.
                match app.access.files && app.may_take_long(&input) {
                    true => inbox.wait_for(app, host, |app, _| app.handle(input))?,
                    false => app.handle(input),
                }
                (patience, busy_since) = (PATIENCE, Some(now));
            }
            Some(Message::Suspend) => host.suspend(app, false)?,
            Some(Message::Stop(signal)) => return Ok(Some(signal)),
            Some(Message::Closed) => return Ok(None),
        }
    }
}
