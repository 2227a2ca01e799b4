//! The way to a viewer over SSH.

use russh::ChannelId;
use russh::server::Handle;

use crate::app::Report;
use crate::classroom::disconnect::DisconnectReason;
use crate::classroom::frame_sender::Link;
use crate::text::{Lang, t};
use crate::view::LEAVE_SCREEN;
use crate::world::Keyword;

pub struct SshLink {
    pub handle: Handle,
    pub channel: ChannelId,
}

impl Link for SshLink {
    async fn send(&self, bytes: Vec<u8>) -> Option<()> {
        self.handle.data(self.channel, bytes).await.ok()
    }

    async fn round_trip(&self) -> Option<()> {
        // russh has no ping here, but a client must answer this request, with a no, and can do so
        // only when it has read all that came before.
        let _ = self.handle.cancel_forward_tcpip(String::new(), 0).await;
        Some(())
    }
}

impl SshLink {
    /// Gives the terminal back, says why, and prints the report. Errors are ignored: the viewer may
    /// be gone.
    pub async fn disconnect(&self, reason: DisconnectReason, report: &Report, lang: Lang) {
        let (handle, channel) = (&self.handle, self.channel);
        let why = t!(lang, &format!("farewell-{}", reason.word()));
        let text = match reason {
            DisconnectReason::NoTerminal => format!("{why}\n"),
            DisconnectReason::Closed | DisconnectReason::Full => format!("{why}\r\n"),
            // A terminal with no second screen would keep the last frame.
            _ => format!("\x1b[m\x1b[2J\x1b[H{LEAVE_SCREEN}{why}\r\n"),
        };
        let text = report.lines(lang).iter().fold(text, |text, line| text + line + "\r\n");
        let is_orderly = matches!(reason, DisconnectReason::Left | DisconnectReason::ClassOver);
        let _ = handle.data(channel, text).await;
        let _ = handle.exit_status_request(channel, u32::from(!is_orderly)).await;
        let _ = handle.eof(channel).await;
        let _ = handle.close(channel).await;
    }
}
