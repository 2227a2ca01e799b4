//! A viewer over SSH: their own app, on a thread of their own, with no effect that touches a file.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot;

use super::Server;
use super::line::{Output, Relay};
use super::member::Member;
use super::room::Seat;
use super::shares::Allowance;
use crate::app::{Access, App, Effect, Input, Role, Viewport};
use crate::host::{Host, InputDecoder, Message, run_loop};
use crate::terminal::Decoder;
use crate::view::ENTER_SCREEN;

/// A student's seek ends here, since `all-paths` may never.
const LONGEST_JOURNEY: Duration = Duration::from_secs(10);

struct Remote {
    server: Arc<Server>,
    outbox: UnboundedSender<Output>,
    must_forget: bool,
    /// The presenter's time is not rationed.
    allowance: Option<Allowance>,
    /// When the student's turn comes, after they went over their allowance.
    rests_until: Instant,
    /// How many times the class had been called back, at the last look.
    recalls: Option<u64>,
    /// Whether the viewer has done anything since the last frame.
    has_moved: bool,
    travelling_since: Option<Instant>,
}

pub fn start(
    server: Arc<Server>,
    seat: Seat,
    viewport: Viewport,
    size: Input,
    messages: Receiver<Message>,
    outbox: UnboundedSender<Output>,
) {
    let run = move || {
        let (access, role) = match seat.is_presenter {
            true => (Access::GUEST_PRESENTER, Role::presenter(server.room.invitation(), false)),
            false => (Access::STUDENT, Role::student()),
        };
        let mut app = App::new(viewport, access, Default::default());
        app.join_class(role);
        app.handle(size);
        if seat.is_presenter {
            app.take_over(&server.room.lecture());
        }
        let _ = outbox.send(Output::Bytes(ENTER_SCREEN.into(), app.viewport.lang));
        let remote = Remote {
            server: server.clone(),
            outbox: outbox.clone(),
            must_forget: false,
            allowance: (!seat.is_presenter).then(|| Allowance::full(Instant::now())),
            rests_until: Instant::now(),
            recalls: None,
            has_moved: false,
            travelling_since: None,
        };
        if run_loop(&mut app, &mut Member::new(server, seat, remote), &messages).is_ok() {
            let _ = outbox.send(Output::Quit);
        }
    };
    // A thread that cannot start drops the outbox, which ends the connection as a panic would.
    let _ = std::thread::Builder::new().name("viewer".to_owned()).spawn(run);
}

impl Remote {
    fn send(&self, output: Output) -> io::Result<()> {
        self.outbox.send(output).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn pay_for(&mut self, busy: Duration) {
        if let Some(allowance) = &mut self.allowance {
            let now = Instant::now();
            let turn = now + self.server.shares.rest_after(busy, allowance, now);
            self.rests_until = self.rests_until.max(turn);
        }
    }
}

impl Host for Remote {
    fn decoder(&self, most_pasted: usize) -> Box<dyn InputDecoder> {
        Box::new(Decoder::new(most_pasted))
    }

    fn perform(&mut self, _: &mut App, _: Effect) {}

    fn draw(&mut self, app: &App) -> io::Result<()> {
        // What is drawn after a wait for the link is brought up to date by the next frame.
        let (lend, lent) = oneshot::channel();
        self.send(Output::Lend(lend))?;
        let mut canvas = lent.blocking_recv().map_err(io::Error::other)?;
        if std::mem::take(&mut self.must_forget) {
            canvas.painter.forget();
        }
        // Frames that viewers cause are drawn here, where they pay for them.
        let (began, has_moved) = (Instant::now(), std::mem::take(&mut self.has_moved));
        let is_painted = has_moved || app.only_watches().is_none();
        if is_painted {
            self.send(Output::Bytes(canvas.paint_own(app), app.viewport.lang))?;
        }
        let relay = |heard| Relay { viewport: app.viewport.clone(), heard, is_painted };
        self.send(Output::Keep(canvas, app.only_watches().map(relay)))?;
        if has_moved {
            self.pay_for(began.elapsed());
        }
        Ok(())
    }

    fn invalidate(&mut self) {
        (self.must_forget, self.has_moved) = (true, true);
    }

    /// A recall ends everyone's work, so nobody is left waiting for a turn.
    fn catch_up(&mut self, app: &mut App) {
        let recalls = app.student().map_or(0, |student| student.recalls);
        if self.recalls.replace(recalls).is_some_and(|known| known != recalls) {
            let now = Instant::now();
            self.allowance = Some(Allowance::full(now));
            self.rests_until = now;
            self.travelling_since = None;
            self.server.shares.cancel_turns();
        }
    }

    fn throttle_delay(&self) -> Option<Duration> {
        self.rests_until.checked_duration_since(Instant::now()).filter(|rest| !rest.is_zero())
    }

    fn after_work(&mut self, app: &mut App, busy: Duration) {
        self.has_moved = true;
        self.pay_for(busy);
        let is_rationed = app.is_travelling() && self.allowance.is_some();
        let since = self.travelling_since.unwrap_or_else(Instant::now);
        self.travelling_since = is_rationed.then_some(since);
        if self.travelling_since.take_if(|since| since.elapsed() > LONGEST_JOURNEY).is_some() {
            app.cut_journey_short();
        }
    }
}
