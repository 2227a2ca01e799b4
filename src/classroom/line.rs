//! All that goes out to one viewer: their own frames, shared ones, and the farewell.

use std::time::Duration;

use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::Server;
use super::frames::Canvas;
use super::room::Farewell;
use crate::app::{Heard, Viewport};
use crate::text::{Lang, t};
use crate::view::LEAVE_SCREEN;
use crate::world::Keyword;

/// After this many bytes, the next frame waits until they have arrived. So nothing queues up on a
/// slow link, and what is drawn next is the newest state.
const MOST_IN_FLIGHT: usize = 8 << 10;

/// What a viewer's thread asks of their line. If it ends without `Quit`, it has panicked.
pub enum Output {
    /// With the language to say farewell in.
    Bytes(Vec<u8>, Lang),
    /// Keep the canvas until the next frame.
    Keep(Canvas, Option<Relay>),
    /// Hand the canvas back, once the link is ready for more.
    Lend(oneshot::Sender<Canvas>),
    Quit,
}

/// For someone who only watches, the line paints each step itself, and their thread sleeps on.
pub struct Relay {
    pub viewport: Viewport,
    pub heard: Heard,
    /// Whether what was heard is on the canvas already.
    pub is_painted: bool,
}

pub struct Line {
    handle: Handle,
    channel: ChannelId,
    lang: Lang,
    in_flight: usize,
    /// How long one frame may take to arrive.
    patience: Duration,
}

impl Line {
    pub fn new(handle: Handle, channel: ChannelId, lang: Lang, patience: Duration) -> Self {
        Self { handle, channel, lang, in_flight: 0, patience }
    }

    /// Runs until there is a reason to stop.
    pub async fn deliver(
        &mut self,
        server: &Server,
        mut outputs: mpsc::UnboundedReceiver<Output>,
    ) -> Result<Farewell, Farewell> {
        let (mut canvas, mut relay) = (Canvas::default(), None::<Relay>);
        let mut lectures = server.room.lectures();
        loop {
            tokio::select! {
                biased;
                output = outputs.recv() => match output.ok_or(Farewell::Fault)? {
                    Output::Bytes(bytes, lang) => {
                        self.lang = lang;
                        self.send(bytes).await?;
                    }
                    Output::Keep(kept, relayed) => {
                        (canvas, relay) = (kept, relayed);
                        lectures.mark_changed();
                    }
                    Output::Lend(thread) => {
                        relay = None;
                        let _ = thread.send(std::mem::take(&mut canvas));
                    }
                    Output::Quit => return Ok(Farewell::Left),
                },
                Ok(()) = lectures.changed(), if relay.is_some() => {
                    let lecture = lectures.borrow_and_update().clone();
                    // A new epoch is for the thread, which the room has woken.
                    let due = relay.as_ref().filter(|Relay { heard, is_painted, .. }| {
                        heard.epoch == lecture.epoch && !(*is_painted && heard.edition == lecture.edition)
                    });
                    if let Some(Relay { viewport, .. }) = due {
                        let painted = server.frames.paint(&lecture, viewport, &mut canvas).await;
                        drop(lecture);
                        self.send(painted.map_err(|_| Farewell::Fault)?).await?;
                    }
                }
            }
        }
    }

    async fn send(&mut self, bytes: Vec<u8>) -> Result<(), Farewell> {
        if bytes.is_empty() {
            return Ok(());
        }
        self.in_flight += bytes.len();
        let carry = async {
            self.handle.data(self.channel, bytes).await.ok()?;
            if self.in_flight > MOST_IN_FLIGHT {
                // russh has no ping here, but a client must answer this request, with a no, and
                // can do so only when it has read all that came before.
                let _ = self.handle.cancel_forward_tcpip(String::new(), 0).await;
                self.in_flight = 0;
            }
            Some(())
        };
        timeout(self.patience, carry).await.ok().flatten().ok_or(Farewell::LinkLost)
    }

    /// Gives the terminal back and says why. Errors are ignored: the viewer may be gone.
    pub async fn part(&self, farewell: Farewell) {
        let (handle, channel) = (&self.handle, self.channel);
        let why = t!(self.lang, &format!("farewell-{}", farewell.word()));
        let text = match farewell {
            Farewell::NoTerminal => format!("{why}\n"),
            Farewell::Closed | Farewell::Full => format!("{why}\r\n"),
            // A terminal with no second screen would keep the last frame.
            _ => format!("\x1b[m\x1b[2J\x1b[H{LEAVE_SCREEN}{why}\r\n"),
        };
        let is_orderly = matches!(farewell, Farewell::Left | Farewell::ClassOver);
        let _ = handle.data(channel, text).await;
        let _ = handle.exit_status_request(channel, u32::from(!is_orderly)).await;
        let _ = handle.eof(channel).await;
        let _ = handle.close(channel).await;
    }
}
