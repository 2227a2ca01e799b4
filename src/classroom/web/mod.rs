//! A browser's connection: one request, which is for a file of the page or becomes a WebSocket.
//! A browser is only ever a student.

mod door;
mod page;
mod protocol;
mod request;
mod socket;
#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::sync::Arc;

pub use door::{DoorOpener, USUAL_PORT};
use tokio::net::TcpStream;
use tokio::time::timeout;

use self::protocol::Hello;
use self::socket::{Reader, WebLink};
use super::Server;
use super::disconnect::DisconnectReason;
use super::frame_sender::FrameSender;
use super::secrets::is_code;
use super::session::{self, DISCONNECT_TIME, Guest, Seat};
use crate::app::{Colours, Viewport};
use crate::text::Lang;

pub async fn serve(server: Arc<Server>, stream: TcpStream, from: IpAddr) {
    let login = server.login_limiter.within_limits(
        from,
        server.limits.login,
        log_in(&server, stream, from),
    );
    let Some((link, mut reader, hello, has_code)) = login.await else { return };
    let lang = Lang::of_locale(&hello.lang).unwrap_or(server.state.lecture().lang);
    let mut frame_sender = FrameSender::new(link, lang, server.limits.stall);
    let mut reason = DisconnectReason::WrongCode;
    if has_code {
        let mut viewport = Viewport::new(lang, Colours::Many, false);
        viewport.in_browser = true;
        let guest = Guest { seat: Seat::Student(Some(hello.ticket)), viewport, size: hello.size };
        reason = session::run(&server, guest, &mut frame_sender, |inputs| {
            reader.forward(inputs, server.limits.stall)
        })
        .await;
    }
    let closing = async {
        frame_sender.link.disconnect(reason, frame_sender.lang).await;
        // Closing with input unread would reset the connection, and could lose the farewell.
        reader.drain().await;
    };
    let _ = timeout(DISCONNECT_TIME, closing).await;
}

/// Also returns whether the address held the join code. Nothing before this depends on that, so
/// every guess goes through the login limiter.
async fn log_in(
    server: &Server,
    stream: TcpStream,
    from: IpAddr,
) -> Option<(WebLink, Reader, Hello, bool)> {
    let (upgraded, code) = request::answer(stream, server.state.lecture().lang).await?;
    let (link, mut reader) = socket::open(upgraded).await;
    let hello = reader.hello().await?;
    let has_code = is_code(&code, &server.state.invitation().code);
    server.login_limiter.delay_verdict(from, has_code).await;
    Some((link, reader, hello, has_code))
}
