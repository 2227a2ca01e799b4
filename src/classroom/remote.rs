//! A viewer over SSH: their own app, on a thread of their own, with no effect that touches a file.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot;

use super::Server;
use super::frames::Canvas;
use super::member::Member;
use super::room::Seat;
use super::shares::Allowance;
use crate::app::{Access, App, Effect, Input, Role, Viewport};
use crate::terminal::{Host, Message, drive};
use crate::text::Lang;
use crate::view::ENTER_SCREEN;

/// After this many bytes, the next frame waits until they have arrived. So nothing queues up on a
/// slow link, and what is drawn next is the newest state.
const MOST_IN_FLIGHT: usize = 8 << 10;
/// A student's seek ends here, since `all-paths` may never.
const LONGEST_JOURNEY: Duration = Duration::from_secs(10);

/// What a viewer's thread asks of their connection. If it ends without `Quit`, it has panicked.
pub enum Output {
    /// With the language to say farewell in.
    Bytes(Vec<u8>, Lang),
    /// To be answered once all earlier bytes have arrived.
    Receipt(oneshot::Sender<()>),
    Quit,
}

struct Remote {
    server: Arc<Server>,
    outbox: UnboundedSender<Output>,
    canvas: Canvas,
    in_flight: usize,
    /// The presenter's time is not rationed.
    allowance: Option<Allowance>,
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
            canvas: Canvas::default(),
            in_flight: 0,
            allowance: (!seat.is_presenter).then(|| Allowance::full(Instant::now())),
            has_moved: false,
            travelling_since: None,
        };
        if drive(&mut app, &mut Member::new(server, seat, remote), &messages).is_ok() {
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
            std::thread::sleep(self.server.shares.rest_after(busy, allowance, Instant::now()));
        }
    }
}

impl Host for Remote {
    fn perform(&mut self, _: &mut App, _: Effect) {}

    fn draw(&mut self, app: &App) -> io::Result<()> {
        let began = Instant::now();
        let bytes = self.server.frames.paint(app, &mut self.canvas);
        let drawing = began.elapsed();
        self.in_flight += bytes.len();
        if !bytes.is_empty() || self.outbox.is_closed() {
            self.send(Output::Bytes(bytes, app.viewport.lang))?;
        }
        // The first frame is free, and so are those that the presenter causes.
        if std::mem::take(&mut self.has_moved) {
            self.pay_for(drawing);
        }
        if self.in_flight > MOST_IN_FLIGHT {
            let (receipt, arrived) = oneshot::channel();
            self.send(Output::Receipt(receipt))?;
            arrived.blocking_recv().map_err(io::Error::other)?;
            self.in_flight = 0;
        }
        Ok(())
    }

    fn forget(&mut self) {
        self.canvas.painter.forget();
    }

    fn moved(&mut self, app: &mut App, busy: Duration) {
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
