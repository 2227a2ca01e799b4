//! One connection, from its first byte to its last.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, TrySendError};
use std::time::Duration;

use russh::server::{Handle, Msg, start_stream};
use russh::{Channel, ChannelMsg, ChannelReadHalf};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::Server;
use super::disconnect::DisconnectReason;
use super::frame_sender::FrameSender;
use super::login::Login;
use super::ssh_host;
use super::throttle::Throttled;
use super::window::{EXACT_SIZE_VIEWERS, Window};
use crate::app::{Colours, Report, Viewport};
use crate::host::{Message, message_channel};
use crate::text::Lang;

const DISCONNECT_TIME: Duration = Duration::from_secs(2);
/// How long a lock or an open question waits for a presenter whose link has dropped.
const PRESENTER_GRACE: Duration = Duration::from_secs(120);
/// The variables that matter, with the locale's in order of precedence.
const VARIABLES: [&str; 6] = ["LC_ALL", "LC_MESSAGES", "LANG", "TERM", "COLORTERM", "NO_COLOR"];
const LOCALE_VARIABLES: usize = 3;
/// A variable of this many bytes or more is ignored.
const LONGEST_VALUE: usize = 100;
const FULL_INBOX_RETRY: Duration = Duration::from_millis(2);

/// Someone who has logged in and asked for the program.
struct Guest {
    is_presenter: bool,
    viewport: Viewport,
    /// The size of their terminal, if they have one.
    size: Option<(u32, u32)>,
    requests: ChannelReadHalf,
    frame_sender: FrameSender,
}

pub async fn serve(server: Arc<Server>, stream: TcpStream, from: IpAddr) {
    // The socket closes when this is dropped.
    let mut session = JoinSet::new();
    let evicted = server.login_limiter.begin_login(from);
    let guest = tokio::select! {
        guest = timeout(server.limits.login, log_in(&server, stream, from, &mut session)) => guest,
        _ = evicted => return,
    };
    let Ok(Some(mut guest)) = guest else { return };
    let reason = run_session(&server, &mut guest).await;
    let report = if guest.is_presenter { server.state.report() } else { Report::default() };
    let closing = async {
        guest.frame_sender.disconnect(reason, &report).await;
        drop(guest.requests);
        session.join_next().await
    };
    let _ = timeout(DISCONNECT_TIME, closing).await;
}

async fn log_in(
    server: &Arc<Server>,
    stream: TcpStream,
    from: IpAddr,
    session: &mut JoinSet<()>,
) -> Option<Guest> {
    stream.set_nodelay(true).ok()?;
    let (reader, writer) = stream.into_split();
    let (login, admitted) = Login::new(server.clone(), from);
    let stream = tokio::io::join(Throttled::new(reader), writer);
    let (handle, running) = start_stream(server.config.clone(), stream, login).await.ok()?;
    session.spawn(async move { drop(running.await) });
    let (channel, is_presenter) = admitted.await.ok()?;
    negotiate_terminal(server, is_presenter, handle, channel).await
}

/// Learns about the guest's terminal, until they ask for the program.
async fn negotiate_terminal(
    server: &Server,
    is_presenter: bool,
    handle: Handle,
    channel: Channel<Msg>,
) -> Option<Guest> {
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
    let frame_sender = FrameSender::new(handle, id, viewport.lang, server.limits.stall);
    Some(Guest { is_presenter, viewport, size, requests, frame_sender })
}

/// Admits the guest, and carries keys and frames until there is a reason to stop.
async fn run_session(server: &Arc<Server>, guest: &mut Guest) -> DisconnectReason {
    let Some(size) = guest.size else { return DisconnectReason::NoTerminal };
    let (inbox, messages) = message_channel();
    let (outbox, outputs) = mpsc::unbounded_channel();
    let admission = match guest.is_presenter {
        true => Ok(server.state.admit_presenter(inbox.clone())),
        false => server.state.admit_student(inbox.clone()),
    };
    let (id, dismissed) = match admission {
        Ok(admission) => admission,
        Err(refusal) => return refusal,
    };
    let is_crowded =
        !guest.is_presenter && server.state.attendance(None).present() > EXACT_SIZE_VIEWERS;
    let mut window = Window::new(server.quotas.lease_memory(), is_crowded);
    let resize = window.resize(size);
    ssh_host::start(server.clone(), id, guest.viewport.clone(), resize, messages, outbox);
    let reason = tokio::select! {
        ended = guest.frame_sender.deliver(server, outputs) => ended.unwrap_or_else(|why| why),
        () = forward_input(&mut guest.requests, inbox, window) => DisconnectReason::LinkLost,
        reason = dismissed => reason.unwrap_or(DisconnectReason::ClassOver),
    };
    server.state.leave(id);
    if guest.is_presenter {
        let server = server.clone();
        tokio::spawn(async move {
            sleep(if reason == DisconnectReason::Left { Duration::ZERO } else { PRESENTER_GRACE })
                .await;
            server.state.release_after(id);
        });
    }
    reason
}

/// Hands keys and resizes to the viewer's thread, no faster than it takes them.
async fn forward_input(
    requests: &mut ChannelReadHalf,
    inbox: SyncSender<Message>,
    mut window: Window,
) {
    while let Some(request) = requests.wait().await {
        match request {
            ChannelMsg::Data { data } => post(&inbox, Message::Bytes(data.to_vec())).await,
            ChannelMsg::WindowChange { col_width, row_height, .. } => {
                post(&inbox, Message::Input(window.resize((col_width, row_height)))).await;
            }
            _ => {}
        }
    }
}

async fn post(inbox: &SyncSender<Message>, mut message: Message) {
    while let Err(TrySendError::Full(returned)) = inbox.try_send(message) {
        message = returned;
        sleep(FULL_INBOX_RETRY).await;
    }
}
