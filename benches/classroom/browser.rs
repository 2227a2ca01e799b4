//! A client that speaks to the server as the page does.

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

/// Joins, and hands each message to `deliver`.
pub async fn follow(link: String, size: (u16, u16), lang: &str, deliver: impl Fn(Vec<u8>)) {
    let mut request = link.replace("http:", "ws:").into_client_request().unwrap();
    let site = request.uri().authority().unwrap().to_string();
    request.headers_mut().insert("origin", format!("http://{site}").parse().unwrap());
    let stream = TcpStream::connect(site).await.unwrap();
    let (mut socket, _) = client_async(request, stream).await.unwrap();
    let ticket = [(); 4].map(|()| getrandom::u32().unwrap());
    let hello = serde_json::json!({ "ticket": ticket, "size": size, "lang": lang });
    socket.send(Message::text(hello.to_string())).await.unwrap();
    while let Some(Ok(message)) = socket.next().await {
        if let Message::Binary(bytes) = message {
            deliver(bytes.into());
        }
    }
}
