//! What the SSH server accepts: a code or a password, then one terminal with this program in it.
//! russh refuses whatever is not mentioned here, such as forwarding and the agent.

use std::borrow::Cow;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::PrivateKey;
use russh::server::{
    Auth, ChannelOpenHandle, Config, Handler, Msg, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, MethodKind, MethodSet, Pty, SshId, cipher, kex};
use tokio::sync::oneshot;

use crate::classroom::Server;
use crate::classroom::secrets::{PRESENTER, is_code, is_same};
use crate::text::{Lang, t};

pub fn config(key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.server_id = SshId::Standard(Cow::Borrowed("SSH-2.0-pathstep"));
    config.keys = vec![key];
    // Many phone and tablet clients have neither AES-GCM nor ChaCha, and some no Curve25519.
    let (ciphers, exchanges) = (&mut config.preferred.cipher, &mut config.preferred.kex);
    ciphers.to_mut().push(cipher::AES_128_GCM);
    exchanges.to_mut().extend([
        kex::ECDH_SHA2_NISTP256,
        kex::ECDH_SHA2_NISTP384,
        kex::ECDH_SHA2_NISTP521,
    ]);
    // Here a stranger would pick the size of the group, and so how long the server computes.
    exchanges.to_mut().retain(|name| *name != kex::DH_GEX_SHA256);
    // The login limiter decides how long a login waits.
    config.auth_rejection_time = Duration::ZERO;
    config.max_auth_attempts = 4;
    config.max_channels = 1;
    config.window_size = 32 << 10;
    config.channel_buffer_size = 32;
    // Someone who only watches sends nothing for an hour, but a closed laptop must be disconnected.
    config.inactivity_timeout = None;
    config.keepalive_interval = Some(Duration::from_secs(60));
    config.keepalive_max = 2;
    config
}

/// The one channel of a connection that has logged in, and whether it is the presenter's.
pub type LoggedIn = (Channel<Msg>, bool);

pub struct Login {
    server: Arc<Server>,
    from: IpAddr,
    is_presenter: bool,
    /// A connection has one guess at the code.
    gave_wrong_code: bool,
    admit: Option<oneshot::Sender<LoggedIn>>,
}

impl Login {
    pub fn new(server: Arc<Server>, from: IpAddr) -> (Self, oneshot::Receiver<LoggedIn>) {
        let (admit, admitted) = oneshot::channel();
        (
            Self { server, from, is_presenter: false, gave_wrong_code: false, admit: Some(admit) },
            admitted,
        )
    }

    async fn check(&mut self, user: &str, typed: Option<&str>) -> Result<Auth, Error> {
        let password =
            self.server.password.as_ref().filter(|_| user.eq_ignore_ascii_case(PRESENTER));
        self.is_presenter = password.is_some();
        let is_right = match (password, typed) {
            _ if self.gave_wrong_code => return Ok(go_on_with(MethodKind::None)),
            (Some(_), None) => return Ok(go_on_with(MethodKind::Password)),
            (Some(password), Some(typed)) => is_same(typed, password),
            (None, _) => is_code(user, &self.server.state.invitation().code),
        };
        self.server.login_limiter.delay_verdict(self.from, is_right).await;
        Ok(match (is_right, self.is_presenter) {
            (true, _) => Auth::Accept,
            (false, true) => go_on_with(MethodKind::Password),
            (false, false) => {
                self.gave_wrong_code = true;
                go_on_with(MethodKind::KeyboardInteractive)
            }
        })
    }
}

fn go_on_with(method: MethodKind) -> Auth {
    Auth::Reject {
        proceed_with_methods: Some(MethodSet::from(&[method][..])),
        partial_success: false,
    }
}

impl Handler for Login {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        self.check(user, None).await
    }

    async fn auth_password(&mut self, user: &str, password: &str) -> Result<Auth, Error> {
        self.check(user, Some(password)).await
    }

    /// Some clients open with a key. It counts for nothing.
    async fn auth_publickey(
        &mut self,
        user: &str,
        _: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        self.check(user, None).await
    }

    /// Lets nobody in. It is the one way to tell a client why it was refused.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        if response.is_some() || !self.gave_wrong_code {
            return Ok(go_on_with(MethodKind::None));
        }
        // Their language is not known yet, and `ssh` would garble anything but ASCII here.
        let instructions = t!(Lang::En, "class-wrong-code").into();
        Ok(Auth::Partial { name: "".into(), instructions, prompts: Cow::Borrowed(&[]) })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if let Some(admit) = self.admit.take() {
            reply.accept().await;
            let _ = admit.send((channel, self.is_presenter));
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}
