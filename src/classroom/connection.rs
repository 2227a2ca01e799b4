//! One connection, from its first byte to its farewell.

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
use super::line::Line;
use super::login::Login;
use super::remote;
use super::room::Farewell;
use super::throttle::Throttled;
use super::window::{CROWD, Window};
use crate::app::{Colours, Viewport};
use crate::host::{Message, message_channel};
use crate::text::Lang;

const FAREWELL_TIME: Duration = Duration::from_secs(2);
/// How long a lock or an open question waits for a presenter whose link has dropped.
const PRESENTER_GRACE: Duration = Duration::from_secs(120);
/// The variables that matter, with the locale's in order of precedence.
const VARIABLES: [&str; 6] = ["LC_ALL", "LC_MESSAGES", "LANG", "TERM", "COLORTERM", "NO_COLOR"];

/// Someone who has logged in and asked for the program.
struct Guest {
    is_presenter: bool,
    viewport: Viewport,
    /// The size of their terminal, if they have one.
    size: Option<(u32, u32)>,
    requests: ChannelReadHalf,
    line: Line,
}

pub async fn serve(server: Arc<Server>, stream: TcpStream, from: IpAddr) {
    // The socket closes when this is dropped.
    let mut session = JoinSet::new();
    let crowded_out = server.door.knock(from);
    let guest = tokio::select! {
        guest = timeout(server.limits.login, log_in(&server, stream, from, &mut session)) => guest,
        _ = crowded_out => return,
    };
    let Ok(Some(mut guest)) = guest else { return };
    let farewell = attend(&server, &mut guest).await;
    let parting = async {
        guest.line.part(farewell).await;
        drop(guest.requests);
        session.join_next().await
    };
    let _ = timeout(FAREWELL_TIME, parting).await;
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
    greet(server, is_presenter, handle, channel).await
}

/// Learns about the guest's terminal, until they ask for the program.
async fn greet(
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
        if let Some(place) = place(&name).filter(|_| (1..100).contains(&value.len())) {
            values[place] = Some(value);
        }
    }
    let lang = values[..3].iter().flatten().next().and_then(|locale| Lang::of_locale(locale));
    let colours = Colours::of_environment(|name| values[place(name)?].clone());
    let viewport = Viewport::new(lang.unwrap_or(server.room.lecture().lang), colours, server.ascii);
    let line = Line::new(handle, id, viewport.lang, server.limits.stall);
    Some(Guest { is_presenter, viewport, size, requests, line })
}

/// Seats the guest, and carries keys and frames until there is a reason to stop.
async fn attend(server: &Arc<Server>, guest: &mut Guest) -> Farewell {
    let Some(size) = guest.size else { return Farewell::NoTerminal };
    let ((inbox, messages), (outbox, outputs)) = (message_channel(), mpsc::unbounded_channel());
    let seated = match guest.is_presenter {
        true => Ok(server.room.seat_presenter(inbox.clone())),
        false => server.room.seat_student(inbox.clone()),
    };
    let (seat, dismissed) = match seated {
        Ok(seated) => seated,
        Err(refusal) => return refusal,
    };
    let is_crowded = !guest.is_presenter && server.room.attendance(None).present() > CROWD;
    let mut window = Window::new(server.shares.share(), is_crowded);
    let resize = window.resize(size);
    remote::start(server.clone(), seat, guest.viewport.clone(), resize, messages, outbox);
    let farewell = tokio::select! {
        ended = guest.line.deliver(server, outputs) => ended.unwrap_or_else(|why| why),
        () = listen(&mut guest.requests, inbox, window) => Farewell::LinkLost,
        farewell = dismissed => farewell.unwrap_or(Farewell::ClassOver),
    };
    server.room.leave(seat);
    if guest.is_presenter {
        let server = server.clone();
        tokio::spawn(async move {
            sleep(if farewell == Farewell::Left { Duration::ZERO } else { PRESENTER_GRACE }).await;
            server.room.release_after(seat);
        });
    }
    farewell
}

/// Hands keys and resizes to the viewer's thread, no faster than it takes them.
async fn listen(requests: &mut ChannelReadHalf, inbox: SyncSender<Message>, mut window: Window) {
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
        sleep(Duration::from_millis(2)).await;
    }
}
