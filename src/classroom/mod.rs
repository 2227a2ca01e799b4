//! The host for a class: an SSH server whose every viewer runs the same app as the local screen.
//!
//! The network is served by a few async tasks. Each viewer's app runs on a thread of its own, in
//! the loop that the local terminal uses, so that whatever one of them computes, waits for or
//! panics over, the others go on. They meet only in the [`room::Room`]. While a student only
//! watches, their thread sleeps and their [`line::Line`] relays frames that many share.

mod addresses;
mod connection;
mod door;
mod frames;
mod keys;
mod line;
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
use secrets::Secrets;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use self::member::Member;
use self::room::{Farewell, Room};
use crate::app::{App, Invitation, Role};
use crate::text::{Lang, t};
use crate::{store, terminal};

/// If nobody has reached the server by then, something is in the way.
const QUIET_FOR: Duration = Duration::from_secs(60);
/// How often the code is stored again, so that it also outlives a crash.
const KEEP_CODE_EVERY: Duration = Duration::from_secs(600);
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
    /// Where the code is kept for a restart, unless it came from a file.
    code_file: Option<PathBuf>,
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
        allow_many_files();
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        let listener = runtime
            .block_on(async { bind(listen) })
            .map_err(|error| anyhow!(explain_listening(listen, &error, lang)))?;
        let folder = store::own_folder().ok_or_else(|| anyhow!(t!(lang, "serve-no-home")))?;
        let key = secrets::host_key(&folder.join("host-key"), lang)?;
        let code_file = folder.join(format!("join-code-{}", listen.port()));
        let Secrets { code, password } = match secrets_file {
            Some(path) => Secrets::of_file(path, lang)?,
            None => Secrets::fresh(store::classroom::recent_code(&code_file))?,
        };
        let invitation = Invitation {
            code,
            port: listener.local_addr()?.port(),
            addresses: addresses::reachable(listen.ip()),
            everywhere: listen.ip().is_unspecified(),
            fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
            closed: false,
            unreached: false,
        };
        let server = Arc::new(Server {
            room: Room::new(app, invitation),
            door: door::Door::default(),
            frames: frames::Frames::default(),
            shares: shares::Shares::default(),
            config: Arc::new(login::config(key)),
            password: headless.then_some(password),
            code_file: secrets_file.is_none().then_some(code_file),
            ascii: app.viewport.ascii,
        });
        server.keep_code();
        let (alive, connections) = mpsc::channel(1);
        runtime.spawn(accept(listener, server.clone(), alive));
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
        let mailbox = terminal::mailbox();
        let (seat, _) = self.server.room.seat_presenter(mailbox.0.clone());
        app.join_class(Role::presenter(self.invitation(), true));
        terminal::run_within(app, mailbox, |screen| Member::new(self.server.clone(), seat, screen))
    }

    /// Serves until a signal says to stop. It calls `ready` once that can be done in good order,
    /// and `unreached` if nobody gets through.
    pub fn stand(
        &self,
        ready: impl FnOnce() -> io::Result<()>,
        unreached: impl Fn(),
    ) -> Result<()> {
        let (sender, messages) = terminal::mailbox();
        terminal::listen_for_signals(sender.clone())?;
        self.server.room.on_unreached(sender);
        ready()?;
        for message in messages {
            match message {
                terminal::Message::News => unreached(),
                // A server that writes to a log outlives the login that started it.
                terminal::Message::Stop(HANG_UP) if !io::stdout().is_terminal() => {}
                terminal::Message::Stop(_) => break,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Drop for Classroom {
    fn drop(&mut self) {
        self.server.keep_code();
        self.server.room.close(Farewell::ClassOver);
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

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // A whole class knocks at once.
    socket.listen(2048)
}

fn explain_listening(address: SocketAddr, error: &io::Error, lang: Lang) -> String {
    let other = SocketAddr::new(address.ip(), address.port().wrapping_add(1).max(2222));
    let (port, other) = (address.port().to_string(), other.to_string());
    match error.kind() {
        io::ErrorKind::AddrInUse => t!(lang, "serve-port-in-use", port = port, other = other),
        io::ErrorKind::PermissionDenied => {
            t!(lang, "serve-port-denied", port = port, other = other)
        }
        io::ErrorKind::AddrNotAvailable => {
            t!(lang, "serve-not-our-address", address = address.ip().to_string())
        }
        _ => t!(lang, "about", subject = address.to_string(), message = error.to_string()),
    }
}

/// Each viewer takes a file descriptor, and macOS starts a program with room for 256.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let wanted = maximum.unwrap_or(u64::MAX).min(4096);
        let current = current.map(|current| current.max(wanted));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
}

async fn accept(listener: TcpListener, server: Arc<Server>, alive: mpsc::Sender<()>) {
    let accepting = async {
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            // A test from the teacher's own computer proves nothing about the room's network.
            let is_own = stream.local_addr().is_ok_and(|own| own.ip() == peer.ip());
            if !is_own || listener.local_addr().is_ok_and(|own| own.ip().is_loopback()) {
                server.room.note_reached();
            }
            let (server, alive) = (server.clone(), alive.clone());
            tokio::spawn(async move {
                connection::serve(server, stream, peer.ip()).await;
                drop(alive);
            });
        }
    };
    let housekeeping = async {
        sleep(QUIET_FOR).await;
        server.room.note_quiet();
        loop {
            sleep(KEEP_CODE_EVERY).await;
            server.keep_code();
        }
    };
    tokio::select! {
        () = accepting => {}
        () = housekeeping => {}
        () = server.door.until_shut() => {}
    }
}

/// No lock here guards anything that a panic could leave half done.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
