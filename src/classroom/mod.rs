//! The host for a class: an SSH server whose every viewer runs the same app as the local screen.
//!
//! The network is served by a few async tasks. Each viewer's app runs on a thread of its own, in
//! the event loop that all hosts use, so that whatever one of them computes, waits for or
//! panics over, the others go on. They meet only in the [`room::Room`]. While a student only
//! watches, their thread sleeps and their [`line::Line`] relays frames that many share.

mod addresses;
mod connection;
mod door;
mod frames;
#[cfg(test)]
mod limit_tests;
mod limits;
mod line;
mod listener;
mod login;
mod member;
mod remote;
mod room;
mod secrets;
mod shares;
#[cfg(test)]
mod tests;
mod throttle;
mod window;

use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use russh::keys::HashAlg;
pub use secrets::PRESENTER;
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio::time::timeout;

use self::limits::Limits;
use self::member::Member;
use self::room::Room;
use self::secrets::{Credentials, Secrets};
use crate::app::{App, Invitation, Role};
use crate::host::{Message, message_channel};
use crate::text::t;
use crate::{store, terminal};

/// How long viewers have to take their farewell.
const CLOSING_TIME: Duration = Duration::from_secs(2);
const HANG_UP: i32 = 1;

/// A running server. Dropping it tells every viewer that the class is over.
pub struct Classroom {
    server: Arc<Server>,
    runtime: Runtime,
    /// Closes once the last connection has ended.
    connections: mpsc::Receiver<()>,
}

/// What all connections share.
struct Server {
    room: Room,
    door: door::Door,
    frames: frames::Frames,
    shares: shares::Shares,
    config: Arc<russh::server::Config>,
    /// There is none while the presenter is at the server's own screen.
    password: Option<String>,
    code_file: Option<PathBuf>,
    limits: Limits,
    ascii: bool,
}

impl Classroom {
    /// Starts a class on what `app` shows.
    pub fn open(
        app: &App,
        listen: SocketAddr,
        headless: bool,
        secrets_file: Option<&Path>,
    ) -> Result<Self> {
        let lang = app.viewport.lang;
        let folder = store::own_folder().ok_or_else(|| anyhow!(t!(lang, "serve-no-home")))?;
        let credentials = Credentials::load(&folder, secrets_file, lang)?;
        Self::start(app, listen, headless, credentials, Limits::default())
    }

    fn start(
        app: &App,
        listen: SocketAddr,
        headless: bool,
        mut credentials: Credentials,
        limits: Limits,
    ) -> Result<Self> {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        let listener = runtime
            .block_on(async { listener::bind(listen) })
            .map_err(|error| anyhow!(listener::explain(listen, &error, app.viewport.lang)))?;
        let port = listener.local_addr()?.port();
        let code_file = credentials.resume_on(port);
        let Credentials { key, secrets: Secrets { code, password }, .. } = credentials;
        let invitation = Invitation {
            code,
            port,
            addresses: addresses::reachable(listen.ip()),
            everywhere: listen.ip().is_unspecified(),
            fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
            closed: false,
            unreached: false,
        };
        let server = Arc::new(Server {
            room: Room::new(app, invitation, limits.students),
            door: door::Door::default(),
            frames: frames::Frames::default(),
            shares: shares::Shares::default(),
            config: Arc::new(login::config(key)),
            password: headless.then_some(password),
            code_file,
            limits,
            ascii: app.viewport.ascii,
        });
        server.keep_code();
        let (alive, connections) = mpsc::channel(1);
        runtime.spawn(listener::accept(listener, server.clone(), alive));
        Ok(Self { server, runtime, connections })
    }

    pub fn invitation(&self) -> Invitation {
        self.server.room.invitation()
    }

    /// What the presenter logs in with.
    pub fn password(&self) -> Option<&str> {
        self.server.password.as_deref()
    }

    /// Presents from the local terminal. Returns the signal that ended the class, if one did.
    pub fn present(&self, mut app: App) -> Result<Option<i32>> {
        let channel = message_channel();
        let (seat, _) = self.server.room.seat_presenter(channel.0.clone());
        app.join_class(Role::presenter(self.invitation(), true));
        terminal::run_within(app, channel, |screen| Member::new(self.server.clone(), seat, screen))
    }

    /// Serves until a signal says to stop. It calls `ready` once that can be done in good order,
    /// and `unreached` if nobody gets through.
    pub fn stand(
        &self,
        ready: impl FnOnce() -> io::Result<()>,
        unreached: impl Fn(),
    ) -> Result<()> {
        let (sender, messages) = message_channel();
        terminal::listen_for_signals(sender.clone())?;
        self.server.room.on_unreached(sender);
        ready()?;
        for message in messages {
            match message {
                Message::Wake => unreached(),
                // A server that writes to a log outlives the login that started it.
                Message::Stop(HANG_UP) if !io::stdout().is_terminal() => {}
                Message::Stop(_) => break,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Drop for Classroom {
    fn drop(&mut self) {
        self.server.keep_code();
        self.server.room.close();
        self.server.door.shut();
        let _ =
            self.runtime.block_on(async { timeout(CLOSING_TIME, self.connections.recv()).await });
    }
}

impl Server {
    /// A code that cannot be stored costs the class a new one after a restart, and nothing else.
    fn keep_code(&self) {
        if let Some(path) = &self.code_file {
            let _ = store::classroom::write_private(path, &self.room.invitation().code);
        }
    }
}

/// No lock here guards anything that a panic could leave half done.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
