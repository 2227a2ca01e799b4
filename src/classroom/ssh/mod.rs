//! One SSH connection, from its first byte to its last.

mod link;
mod login;

use std::net::IpAddr;
use std::sync::Arc;

pub use login::config;
use russh::server::{Handle, Msg, start_stream};
use russh::{Channel, ChannelMsg, ChannelReadHalf};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::timeout;

use self::link::SshLink;
use self::login::Login;
use super::Server;
use super::disconnect::DisconnectReason;
use super::frame_sender::FrameSender;
use super::session::{self, DISCONNECT_TIME, Guest, Inputs, Seat};
use super::throttle::throttled;
use crate::app::{Colours, Report, Viewport};
use crate::host::Message;
use crate::text::Lang;

/// The variables that matter, with the locale's in order of precedence.
const VARIABLES: [&str; 6] = ["LC_ALL", "LC_MESSAGES", "LANG", "TERM", "COLORTERM", "NO_COLOR"];
const LOCALE_VARIABLES: usize = 3;
/// A variable of this many bytes or more is ignored.
const LONGEST_VALUE: usize = 100;

/// Someone who has logged in and asked for the program.
struct Client {
    seat: Seat,
    viewport: Viewport,
    /// The size of their terminal, if they have one.
    size: Option<(u32, u32)>,
    requests: ChannelReadHalf,
    link: SshLink,
}

pub async fn serve(server: Arc<Server>, stream: TcpStream, from: IpAddr) {
    // The socket closes when this is dropped.
    let mut protocol = JoinSet::new();
    let login = log_in(&server, stream, from, &mut protocol);
    let client = server.login_limiter.within_limits(from, server.limits.login, login).await;
    let Some(Client { seat, viewport, size, mut requests, link }) = client else { return };
    let mut frame_sender = FrameSender::new(link, viewport.lang, server.limits.stall);
    let mut reason = DisconnectReason::NoTerminal;
    if let Some(size) = size {
        reason =
            session::run(&server, Guest { seat, viewport, size }, &mut frame_sender, |inputs| {
                forward_input(&mut requests, inputs)
            })
            .await;
    }
    let report = match seat {
        Seat::Presenter => server.state.report(),
        Seat::Student(_) => Report::default(),
    };
    let closing = async {
        frame_sender.link.disconnect(reason, &report, frame_sender.lang).await;
        drop(requests);
        protocol.join_next().await
    };
    let _ = timeout(DISCONNECT_TIME, closing).await;
}

async fn log_in(
    server: &Arc<Server>,
    stream: TcpStream,
    from: IpAddr,
    protocol: &mut JoinSet<()>,
) -> Option<Client> {
    let (login, admitted) = Login::new(server.clone(), from);
    let (handle, running) =
        start_stream(server.config.clone(), throttled(stream)?, login).await.ok()?;
    protocol.spawn(async move { drop(running.await) });
    let (channel, is_presenter) = admitted.await.ok()?;
    let seat = if is_presenter { Seat::Presenter } else { Seat::Student(None) };
    negotiate_terminal(server, seat, handle, channel).await
}

/// Learns about the guest's terminal, until they ask for the program.
async fn negotiate_terminal(
    server: &Server,
    seat: Seat,
    handle: Handle,
    channel: Channel<Msg>,
) -> Option<Client> {
    let (id, (mut requests, _)) = (channel.id(), channel.split());
    let (mut size, mut values) = (None, [const { None }; VARIABLES.len()]);
    let place = |name: &str| VARIABLES.iter().position(|known| *known == name);
    loop {
        let (name, value) = match requests.wait().await? {
            ChannelMsg::RequestShell { .. } => break,
            ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                (variable_name, variable_value)
            }
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                size = Some((col_width, row_height));
                ("TERM".to_owned(), term)
            }
            _ => continue,
        };
        if let Some(place) = place(&name).filter(|_| (1..LONGEST_VALUE).contains(&value.len())) {
            values[place] = Some(value);
        }
    }
    let lang = values[..LOCALE_VARIABLES]
        .iter()
        .flatten()
        .next()
        .and_then(|locale| Lang::of_locale(locale));
    let colours = Colours::of_environment(|name| values[place(name)?].clone());
    let viewport =
        Viewport::new(lang.unwrap_or(server.state.lecture().lang), colours, server.ascii);
    Some(Client { seat, viewport, size, requests, link: SshLink { handle, channel: id } })
}

/// Hands keys and resizes to the viewer's thread, no faster than it takes them.
async fn forward_input(requests: &mut ChannelReadHalf, mut inputs: Inputs) {
    while let Some(request) = requests.wait().await {
        let message = match request {
            ChannelMsg::Data { data } => Message::Bytes(data.to_vec()),
            ChannelMsg::WindowChange { col_width, row_height, .. } => {
                inputs.resize((col_width, row_height))
            }
            _ => continue,
        };
        inputs.post(message, || ()).await;
    }
}
