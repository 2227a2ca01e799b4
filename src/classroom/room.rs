//! The one place where viewers meet: the lecture, the seats, and the invitation.

use std::collections::BTreeMap;
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex};

use tokio::sync::{oneshot, watch};

use super::locked;
use crate::app::{App, Attendance, Invitation, Lecture};
use crate::host::Message;
use crate::study::Reply;
use crate::world::keywords;

keywords! {
    /// Why a connection ends.
    pub enum Farewell {
        Left = "left",
        ClassOver = "class-over",
        Replaced = "replaced",
        LinkLost = "link-lost",
        Fault = "fault",
        NoTerminal = "no-terminal",
        Closed = "closed",
        Full = "full",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    number: u64,
    pub is_presenter: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Attention {
    Exploring,
    /// With something of their own on screen, such as a menu or a vote.
    Following,
    /// Their line relays each step.
    Watching,
}

/// A seat, and the word that its holder must leave.
pub type Seated = (Seat, oneshot::Receiver<Farewell>);

pub struct Room {
    lecture: watch::Sender<Arc<Lecture>>,
    state: Mutex<State>,
    most_students: usize,
}

struct State {
    invitation: Invitation,
    students: BTreeMap<u64, Occupant>,
    presenter: Option<Occupant>,
    /// The seat of the latest presenter, present or not.
    presenters_seat: u64,
    seats_given: u64,
    was_reached: bool,
    /// Who else is to hear that nobody has got through.
    operator: Option<SyncSender<Message>>,
    is_over: bool,
}

struct Occupant {
    inbox: SyncSender<Message>,
    dismiss: oneshot::Sender<Farewell>,
    attention: Attention,
    /// With the number of its poll. It leaves with its connection, so reconnecting adds none.
    vote: Option<(u64, Reply)>,
}

impl Occupant {
    /// Never waits. Someone whose inbox is full is about to catch up anyway.
    fn wake(&self) {
        let _ = self.inbox.try_send(Message::Wake);
    }
}

impl State {
    fn seat(&mut self, inbox: SyncSender<Message>, is_presenter: bool) -> (Occupant, Seated) {
        self.seats_given += 1;
        let (dismiss, dismissed) = oneshot::channel();
        let seat = Seat { number: self.seats_given, is_presenter };
        (
            Occupant { inbox, dismiss, attention: Attention::Following, vote: None },
            (seat, dismissed),
        )
    }

    fn votes(&self, poll: u64) -> impl Iterator<Item = &Reply> {
        let cast = self.students.values().flat_map(|student| &student.vote);
        cast.filter(move |vote| vote.0 == poll).map(|vote| &vote.1)
    }

    fn tell_presenter(&self) {
        self.presenter.iter().for_each(Occupant::wake);
    }

    fn is_presenting(&self, seat: Seat) -> bool {
        self.presenter.is_some() && self.presenters_seat == seat.number
    }
}

impl Room {
    pub fn new(app: &App, invitation: Invitation, most_students: usize) -> Self {
        let state = State {
            invitation,
            students: BTreeMap::new(),
            presenter: None,
            presenters_seat: 0,
            seats_given: 0,
            was_reached: false,
            operator: None,
            is_over: false,
        };
        Self {
            lecture: watch::Sender::new(Arc::new(app.lecture())),
            state: Mutex::new(state),
            most_students,
        }
    }

    pub fn lecture(&self) -> Arc<Lecture> {
        self.lecture.borrow().clone()
    }

    pub fn lectures(&self) -> watch::Receiver<Arc<Lecture>> {
        self.lecture.subscribe()
    }

    pub fn invitation(&self) -> Invitation {
        locked(&self.state).invitation.clone()
    }

    pub fn attendance(&self, poll: Option<u64>) -> Attendance {
        let state = locked(&self.state);
        let following = state
            .students
            .values()
            .filter(|student| student.attention != Attention::Exploring)
            .count();
        let answered = poll.map_or(0, |poll| state.votes(poll).count());
        Attendance { following, exploring: state.students.len() - following, answered }
    }

    pub fn vote(&self, seat: Seat, poll: u64, reply: Reply) {
        let mut state = locked(&self.state);
        if let Some(student) = state.students.get_mut(&seat.number) {
            student.vote = Some((poll, reply));
        }
        state.tell_presenter();
    }

    pub fn votes(&self, poll: u64) -> Vec<Reply> {
        locked(&self.state).votes(poll).cloned().collect()
    }

    pub fn seat_student(&self, inbox: SyncSender<Message>) -> Result<Seated, Farewell> {
        let mut state = locked(&self.state);
        match () {
            () if state.is_over || state.invitation.closed => return Err(Farewell::Closed),
            () if state.students.len() >= self.most_students => return Err(Farewell::Full),
            () => {}
        }
        let (student, seated) = state.seat(inbox, false);
        state.students.insert(seated.0.number, student);
        state.tell_presenter();
        Ok(seated)
    }

    /// The newcomer takes the seat, since an earlier presenter may be a link that died unnoticed.
    pub fn seat_presenter(&self, inbox: SyncSender<Message>) -> Seated {
        let mut state = locked(&self.state);
        let (presenter, seated) = state.seat(inbox, true);
        state.presenters_seat = seated.0.number;
        if let Some(earlier) = state.presenter.replace(presenter) {
            let _ = earlier.dismiss.send(Farewell::Replaced);
        }
        self.announce(&state, Lecture::clone(&self.lecture()));
        seated
    }

    pub fn leave(&self, seat: Seat) {
        let mut state = locked(&self.state);
        if state.is_presenting(seat) {
            state.presenter = None;
            self.announce(&state, Lecture::clone(&self.lecture()));
        }
        state.students.remove(&seat.number);
        state.tell_presenter();
    }

    /// Frees the students from a presenter who has left, unless one has come since.
    pub fn release_after(&self, seat: Seat) {
        let state = locked(&self.state);
        if state.presenters_seat == seat.number {
            self.announce(&state, self.lecture().released());
        }
    }

    pub fn publish(&self, seat: Seat, lecture: Lecture) {
        let state = locked(&self.state);
        if state.is_presenting(seat) {
            self.announce(&state, lecture);
        }
    }

    /// Within an epoch, only those whose own thread draws the lecture are woken.
    fn announce(&self, state: &State, mut lecture: Lecture) {
        lecture.has_presenter = state.presenter.is_some();
        let is_for_all = lecture.number_after(&self.lecture());
        self.lecture.send_replace(Arc::new(lecture));
        let students = state.students.values();
        students
            .filter(|student| is_for_all || student.attention == Attention::Following)
            .for_each(Occupant::wake);
    }

    pub fn note_attention(&self, seat: Seat, attention: Attention) {
        let mut state = locked(&self.state);
        if let Some(student) = state.students.get_mut(&seat.number) {
            student.attention = attention;
            // There may have been news between their last look and now.
            if attention == Attention::Following {
                student.wake();
            }
        }
        state.tell_presenter();
    }

    pub fn change_invitation(&self, change: impl FnOnce(&mut Invitation)) {
        change(&mut locked(&self.state).invitation);
    }

    pub fn on_unreached(&self, operator: SyncSender<Message>) {
        locked(&self.state).operator = Some(operator);
    }

    pub fn note_reached(&self) {
        let mut state = locked(&self.state);
        state.was_reached = true;
        if std::mem::take(&mut state.invitation.unreached) {
            state.tell_presenter();
        }
    }

    /// Enough time has passed for somebody to have got through.
    pub fn note_quiet(&self) {
        let mut state = locked(&self.state);
        if !state.was_reached {
            state.invitation.unreached = true;
            state.tell_presenter();
            let _ = state.operator.take().map(|operator| operator.try_send(Message::Wake));
        }
    }

    /// Sends everyone home.
    pub fn close(&self) {
        let mut state = locked(&self.state);
        state.is_over = true;
        let students = std::mem::take(&mut state.students).into_values();
        for occupant in students.chain(state.presenter.take()) {
            let _ = occupant.dismiss.send(Farewell::ClassOver);
        }
    }
}
