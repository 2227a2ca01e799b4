//! Makes any host part of the class: a presenter's changes go out, and a student's come in.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::Server;
use super::room::{Attention, Seat};
use super::secrets::new_code;
use super::shares::Share;
use crate::app::{App, Effect, Mode, Request};
use crate::host::{Host, InputDecoder};

pub struct Member<H> {
    host: H,
    server: Arc<Server>,
    seat: Seat,
    /// For a student's own runs.
    memory: Share,
    /// What the room was last told.
    attention: Attention,
    /// Whether the presenter has done something that the class has not been shown.
    has_news: bool,
    was_in_dialogue: bool,
}

impl<H> Member<H> {
    pub fn new(server: Arc<Server>, seat: Seat, host: H) -> Self {
        let memory = server.shares.share();
        Self {
            host,
            server,
            seat,
            memory,
            attention: Attention::Following,
            has_news: false,
            was_in_dialogue: false,
        }
    }
}

impl<H: Host> Host for Member<H> {
    fn decoder(&self, most_pasted: usize) -> Box<dyn InputDecoder> {
        self.host.decoder(most_pasted)
    }

    fn perform(&mut self, app: &mut App, effect: Effect) {
        let room = &self.server.room;
        match effect {
            Effect::Class(Request::Door { closed }) => {
                room.change_invitation(|invitation| invitation.closed = closed);
            }
            Effect::Class(Request::NewCode) => match new_code() {
                Ok(code) => {
                    room.change_invitation(|invitation| invitation.code = code);
                    self.server.keep_code();
                }
                Err(error) => app.notice = Some(error.to_string()),
            },
            Effect::Class(Request::Vote { poll, reply }) => room.vote(self.seat, poll, reply),
            Effect::Class(Request::Reveal { poll }) => app.reveal(room.votes(poll)),
            effect => self.host.perform(app, effect),
        }
    }

    fn catch_up(&mut self, app: &mut App) {
        let room = &self.server.room;
        if self.seat.is_presenter {
            return app.hear_of_class(
                room.invitation(),
                room.attendance(app.poll().map(|poll| poll.number)),
            );
        }
        if !self.memory.resize(app.own_bytes()) {
            app.run_out_of_memory();
            self.memory.resize(0);
        }
        app.hear_lecture(&room.lecture());
        self.host.catch_up(app);
        app.hear_of_memory(self.server.shares.free());
        let attention = match app.only_watches() {
            Some(_) => Attention::Watching,
            None if app.is_following() => Attention::Following,
            None => Attention::Exploring,
        };
        if std::mem::replace(&mut self.attention, attention) != attention {
            room.note_attention(self.seat, attention);
        }
    }

    fn after_work(&mut self, app: &mut App, busy: Duration) {
        self.host.after_work(app, busy);
        // Moving about in a menu shows the class nothing new.
        let in_dialogue = !matches!(app.mode, Mode::Watch);
        let was_in_dialogue = std::mem::replace(&mut self.was_in_dialogue, in_dialogue);
        self.has_news |= self.seat.is_presenter && !(in_dialogue && was_in_dialogue);
    }

    fn throttle_delay(&self) -> Option<Duration> {
        self.host.throttle_delay()
    }

    fn draw(&mut self, app: &App) -> io::Result<()> {
        if std::mem::take(&mut self.has_news) {
            self.server.room.publish(self.seat, app.lecture());
        }
        self.host.draw(app)
    }

    fn invalidate(&mut self) {
        self.host.invalidate();
    }

    /// Ctrl-Z would freeze the whole class.
    fn suspend(&mut self, by_key: bool) -> io::Result<()> {
        if by_key { Ok(()) } else { self.host.suspend(by_key) }
    }
}
