//! The two directions of a browser's WebSocket.

use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::sync::{Mutex, Notify};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Message as Packet};

use super::protocol::{Hello, PageMessage};
use crate::app::{Input, Key};
use crate::classroom::disconnect::DisconnectReason;
use crate::classroom::frame_sender::Link;
use crate::classroom::session::Inputs;
use crate::host::{MOST_PASTED_BY_GUEST, Message};
use crate::text::{Lang, t};
use crate::view::Aids;
use crate::world::Keyword;

/// A thousand sockets each hold one, and a key is a few bytes.
const READ_BUFFER: usize = 1 << 10;

type Socket = WebSocketStream<TokioIo<Upgraded>>;

#[derive(Clone)]
pub struct WebLink(Arc<Shared>);

struct Shared {
    sink: Mutex<SplitSink<Socket, Packet>>,
    pongs: Notify,
}

pub struct Reader {
    packets: SplitStream<Socket>,
    link: WebLink,
}

pub async fn open(upgraded: Upgraded) -> (WebLink, Reader) {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER)
        .max_message_size(Some(MOST_PASTED_BY_GUEST))
        .max_frame_size(Some(MOST_PASTED_BY_GUEST));
    let socket = Socket::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config)).await;
    let (sink, packets) = socket.split();
    let link = WebLink(Arc::new(Shared { sink: Mutex::new(sink), pongs: Notify::new() }));
    (link.clone(), Reader { packets, link })
}

impl WebLink {
    async fn put(&self, packet: Packet) -> Option<()> {
        self.0.sink.lock().await.send(packet).await.ok()
    }

    /// Says why, unless the page should just come back. Errors are ignored: it may be gone.
    pub async fn disconnect(&self, reason: DisconnectReason, lang: Lang) {
        let key = match reason {
            DisconnectReason::LinkLost => None,
            DisconnectReason::Crashed => Some("page-fault".to_owned()),
            DisconnectReason::Replaced => Some("page-other-tab".to_owned()),
            _ => Some(format!("farewell-{}", reason.word())),
        };
        if let Some(key) = key {
            self.send(Aids::farewell(&t!(lang, &key))).await;
        }
        self.put(Packet::Close(None)).await;
    }
}

impl Link for WebLink {
    async fn send(&self, bytes: Vec<u8>) -> Option<()> {
        self.put(Packet::binary(bytes)).await
    }

    async fn round_trip(&self) -> Option<()> {
        self.put(Packet::Ping(Bytes::new())).await?;
        self.0.pongs.notified().await;
        Some(())
    }
}

impl Reader {
    pub async fn hello(&mut self) -> Option<Hello> {
        serde_json::from_slice(&self.packets.next().await?.ok()?.into_data()).ok()
    }

    /// Hands the page's input on, until the link fails, breaks the protocol or is silent for `stall`.
    pub async fn forward(&mut self, mut inputs: Inputs, stall: Duration) {
        while let Some(message) = self.next_message(stall).await {
            let message = match message {
                PageMessage::Size(columns, rows) => inputs.resize((columns, rows)),
                PageMessage::Key(name) => match Key::of_web_name(&name) {
                    Some(key) => Message::Input(Input::Key(key)),
                    None => continue,
                },
                PageMessage::Paste(text) => Message::Input(Input::Paste(text)),
                PageMessage::Drag(x, y) => Message::Input(Input::Drag(x, y)),
                PageMessage::Tap(x, y) => Message::Input(Input::Tap(x, y)),
                PageMessage::Pick(index) => Message::Input(Input::Pick(index)),
                PageMessage::Wheel(up) => Message::Input(Input::Wheel(up)),
                PageMessage::Probe => match timeout(stall, self.link.send(Vec::new())).await {
                    Ok(Some(())) => continue,
                    _ => return,
                },
            };
            // The thread may be waiting to draw, for a pong that is queued behind this input.
            inputs.post(message, || self.link.0.pongs.notify_one()).await;
        }
    }

    async fn next_message(&mut self, stall: Duration) -> Option<PageMessage> {
        loop {
            let packet = match timeout(stall / 2, self.packets.next()).await {
                Ok(packet) => packet,
                // A browser answers a ping even while its page is in the background.
                Err(_) => {
                    let answer = async {
                        self.link.put(Packet::Ping(Bytes::new())).await?;
                        self.packets.next().await
                    };
                    timeout(stall / 2, answer).await.ok()?
                }
            };
            match packet?.ok()? {
                Packet::Text(text) => return serde_json::from_str(&text).ok(),
                Packet::Pong(_) => self.link.0.pongs.notify_one(),
                Packet::Ping(_) => {}
                Packet::Binary(_) | Packet::Close(_) | Packet::Frame(_) => return None,
            }
        }
    }

    /// Reads to the end.
    pub async fn drain(&mut self) {
        while let Some(Ok(_)) = self.packets.next().await {}
    }
}
