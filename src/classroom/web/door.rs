//! The port for browsers, which is not open until someone asks for it.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use tokio::runtime::Handle;
use tokio::sync::mpsc::WeakSender;

use crate::app::WebDoor;
use crate::classroom::{Server, addresses, listener};
use crate::text::Lang;

pub const USUAL_PORT: u16 = 2223;

/// What it takes to open the port, from any thread.
pub struct DoorOpener {
    pub runtime: Handle,
    /// Held by each connection, for the server to wait on.
    pub alive: WeakSender<()>,
    /// Where to listen if the presenter asks during the class.
    pub usual_address: SocketAddr,
    /// What stands before the code in a link, if students come through a proxy.
    pub public_url: Option<String>,
}

impl Server {
    pub fn open_web(self: &Arc<Self>, address: SocketAddr, lang: Lang) -> Result<()> {
        let opener = &self.door_opener;
        let Some(alive) = opener.alive.upgrade() else { return Ok(()) };
        let _inside = opener.runtime.enter();
        let listener = listener::bind(address)
            .map_err(|error| anyhow!(listener::explain(address, "--web", &error, lang)))?;
        let port = listener.local_addr()?.port();
        let site = |address| format!("http://{}", SocketAddr::new(address, port));
        let sites = match &opener.public_url {
            Some(url) => vec![url.trim_end_matches('/').to_owned()],
            None => addresses::reachable(address.ip()).into_iter().map(site).collect(),
        };
        let is_apart = opener.public_url.is_some() || address.ip() != opener.usual_address.ip();
        let door = WebDoor { port, sites, is_apart };
        self.state.change_invitation(|invitation| invitation.web = Some(door));
        tokio::spawn(listener::accept(listener, super::serve, self.clone(), alive));
        Ok(())
    }

    /// In the middle of a class, any free port is better than an error. The link holds it.
    pub fn open_web_during_class(self: &Arc<Self>, lang: Lang) -> Result<()> {
        if self.state.invitation().web.is_some() {
            return Ok(());
        }
        let usual = self.door_opener.usual_address;
        self.open_web(usual, lang).or_else(|_| self.open_web(SocketAddr::new(usual.ip(), 0), lang))
    }
}
