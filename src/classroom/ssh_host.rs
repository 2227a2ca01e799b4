//! A viewer over SSH: their own app, on a thread of their own, with no effect that touches a file.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot;

use super::Server;
use super::class_host::ClassHost;
use super::frame_sender::{Outgoing, Relay};
use super::quotas::Allowance;
use super::state::ParticipantId;
use crate::app::{Access, App, Effect, Input, Role, Viewport};
use crate::host::{Host, InputDecoder, Message, run_loop};
use crate::terminal::Decoder;
use crate::view::ENTER_SCREEN;

/// A student's seek ends here, since `all-paths` may never.
const LONGEST_SEEK: Duration = Duration::from_secs(10);

struct SshHost {
    server: Arc<Server>,
    outbox: UnboundedSender<Outgoing>,
    must_redraw: bool,
    /// The presenter's time is not limited.
    allowance: Option<Allowance>,
    /// When the student's turn comes, after they went over their allowance.
    throttled_until: Instant,
    /// How many times the class had been called back, at the last look.
    recalls: Option<u64>,
    /// Whether the viewer has done anything since the last frame.
    has_moved: bool,
    seeking_since: Option<Instant>,
}

pub fn start(
    server: Arc<Server>,
    id: ParticipantId,
    viewport: Viewport,
    size: Input,
    messages: Receiver<Message>,
    outbox: UnboundedSender<Outgoing>,
) {
    let run = move || {
        let (access, role) = match id.is_presenter {
            true => (Access::GUEST_PRESENTER, Role::presenter(server.state.invitation(), false)),
            false => (Access::STUDENT, Role::student()),
        };
        let mut app = App::new(viewport, access, Default::default());
        app.join_class(role);
        app.handle(size);
        if id.is_presenter {
            app.take_over(&server.state.lecture(), server.state.report());
        }
        let _ = outbox.send(Outgoing::Bytes(ENTER_SCREEN.into(), app.viewport().lang));
        let ssh_host = SshHost {
            server: server.clone(),
            outbox: outbox.clone(),
            must_redraw: false,
            allowance: (!id.is_presenter).then(|| Allowance::full(Instant::now())),
            throttled_until: Instant::now(),
            recalls: None,
            has_moved: false,
            seeking_since: None,
        };
        if run_loop(&mut app, &mut ClassHost::new(server, id, ssh_host), &messages).is_ok() {
            let _ = outbox.send(Outgoing::Quit);
        }
    };
    // A thread that cannot start drops the outbox, which ends the connection as a panic would.
    let _ = std::thread::Builder::new().name("viewer".to_owned()).spawn(run);
}

impl SshHost {
    fn send(&self, output: Outgoing) -> io::Result<()> {
        self.outbox.send(output).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn charge(&mut self, busy: Duration) {
        if let Some(allowance) = &mut self.allowance {
            let now = Instant::now();
            let turn = now + self.server.quotas.delay_after(busy, allowance, now);
            self.throttled_until = self.throttled_until.max(turn);
        }
    }
}

impl Host for SshHost {
    fn decoder(&self, most_pasted: usize) -> Box<dyn InputDecoder> {
        Box::new(Decoder::new(most_pasted))
    }

    fn perform(&mut self, _: &mut App, _: Effect) {}

    fn draw(&mut self, app: &App) -> io::Result<()> {
        // What is drawn after a wait for the link is brought up to date by the next frame.
        let (reply, taken) = oneshot::channel();
        self.send(Outgoing::TakeScreen(reply))?;
        let mut screen = taken.blocking_recv().map_err(io::Error::other)?;
        if std::mem::take(&mut self.must_redraw) {
            screen.painter.forget();
        }
        // Frames that viewers cause are drawn here, where the time counts against them.
        let (began, has_moved) = (Instant::now(), std::mem::take(&mut self.has_moved));
        let is_painted = has_moved || app.only_watches().is_none();
        if is_painted {
            self.send(Outgoing::Bytes(screen.paint_own(app), app.viewport().lang))?;
        }
        let relay = |edition| Relay { viewport: app.viewport().clone(), edition, is_painted };
        self.send(Outgoing::StoreScreen(screen, app.only_watches().map(relay)))?;
        if has_moved {
            self.charge(began.elapsed());
        }
        Ok(())
    }

    fn invalidate(&mut self) {
        self.must_redraw = true;
        self.has_moved = true;
    }

    /// A recall ends everyone's work, so nobody is left waiting for a turn.
    fn catch_up(&mut self, app: &mut App) {
        let recalls = app.session().student().map_or(0, |student| student.recalls);
        if self.recalls.replace(recalls).is_some_and(|known| known != recalls) {
            let now = Instant::now();
            self.allowance = Some(Allowance::full(now));
            self.throttled_until = now;
            self.seeking_since = None;
            self.server.quotas.cancel_turns();
        }
    }

    fn throttle_delay(&self) -> Option<Duration> {
        self.throttled_until.checked_duration_since(Instant::now()).filter(|rest| !rest.is_zero())
    }

    fn after_work(&mut self, app: &mut App, busy: Duration) {
        self.has_moved = true;
        self.charge(busy);
        let is_limited = app.is_seeking() && self.allowance.is_some();
        let since = self.seeking_since.unwrap_or_else(Instant::now);
        self.seeking_since = is_limited.then_some(since);
        if self.seeking_since.take_if(|since| since.elapsed() > LONGEST_SEEK).is_some() {
            app.cancel_long_seek();
        }
    }
}
