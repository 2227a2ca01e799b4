//! The state that all viewers share: the lecture, who is connected, the invitation and the report.

use std::collections::BTreeMap;
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex};

use tokio::sync::{oneshot, watch};

use super::disconnect::DisconnectReason;
use super::locked;
use crate::app::{
    App, Attendance, Control, Hand, Hands, Invitation, Lecture, PresenterRequest, Report,
    StudentRequest,
};
use crate::host::Message;
use crate::study::Reply;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParticipantId {
    number: u64,
    pub is_presenter: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Attention {
    Exploring,
    /// With something of their own on screen, such as a menu or a vote.
    Following,
    /// With nothing of their own on screen, so their connection sends shared frames.
    Watching,
}

/// A new participant's id, and the channel on which they are told to leave.
pub type Admission = (ParticipantId, oneshot::Receiver<DisconnectReason>);

pub struct ClassState {
    lecture: watch::Sender<Arc<Lecture>>,
    roster: Mutex<Roster>,
    most_students: usize,
}

struct Roster {
    invitation: Invitation,
    students: BTreeMap<u64, Participant>,
    presenter: Option<Participant>,
    hands: Hands,
    report: Report,
    /// The number of the latest presenter, present or not.
    latest_presenter: u64,
    ids_given: u64,
    was_reached: bool,
    /// A headless server's main thread, to be woken if nobody can connect.
    operator: Option<SyncSender<Message>>,
    is_over: bool,
}

struct Participant {
    inbox: SyncSender<Message>,
    dismiss: oneshot::Sender<DisconnectReason>,
    attention: Attention,
    /// With the number of its poll. It leaves with its connection, so reconnecting adds none.
    vote: Option<(u64, Reply)>,
}

impl Participant {
    /// Never waits. Someone whose inbox is full is about to catch up anyway.
    fn wake(&self) {
        let _ = self.inbox.try_send(Message::Wake);
    }
}

impl Roster {
    fn admit(
        &mut self,
        inbox: SyncSender<Message>,
        is_presenter: bool,
    ) -> (Participant, Admission) {
        self.ids_given += 1;
        let (dismiss, dismissed) = oneshot::channel();
        let id = ParticipantId { number: self.ids_given, is_presenter };
        (
            Participant { inbox, dismiss, attention: Attention::Following, vote: None },
            (id, dismissed),
        )
    }

    fn votes(&self, poll: u64) -> impl Iterator<Item = &Reply> {
        let cast = self.students.values().flat_map(|student| &student.vote);
        cast.filter(move |vote| vote.0 == poll).map(|vote| &vote.1)
    }

    fn tell_presenter(&self) {
        if let Some(presenter) = &self.presenter {
            presenter.wake();
        }
    }

    fn change_hands(&mut self, request: PresenterRequest) {
        let changed = self.hands.presenter_asks(request);
        changed.iter().filter_map(|number| self.students.get(number)).for_each(Participant::wake);
    }

    fn is_presenting(&self, id: ParticipantId) -> bool {
        self.presenter.is_some() && self.latest_presenter == id.number
    }
}

impl ClassState {
    pub fn new(app: &App, invitation: Invitation, most_students: usize) -> Self {
        let roster = Roster {
            invitation,
            students: BTreeMap::new(),
            presenter: None,
            hands: Hands::default(),
            report: Report::default(),
            latest_presenter: 0,
            ids_given: 0,
            was_reached: false,
            operator: None,
            is_over: false,
        };
        Self {
            lecture: watch::Sender::new(Arc::new(app.lecture())),
            roster: Mutex::new(roster),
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
        locked(&self.roster).invitation.clone()
    }

    pub fn attendance(&self, poll: Option<u64>) -> Attendance {
        let roster = locked(&self.roster);
        let following = roster
            .students
            .values()
            .filter(|student| student.attention != Attention::Exploring)
            .count();
        let answered = poll.map_or(0, |poll| roster.votes(poll).count());
        Attendance {
            following,
            exploring: roster.students.len() - following,
            answered,
            hands: roster.hands.raised(),
            is_handed_over: roster.hands.is_handed_over(),
        }
    }

    pub fn report(&self) -> Report {
        locked(&self.roster).report.clone()
    }

    pub fn set_report(&self, report: Report) {
        locked(&self.roster).report = report;
    }

    pub fn hand(&self, id: ParticipantId) -> Hand {
        locked(&self.roster).hands.of(id.number)
    }

    pub fn student_asks(&self, id: ParticipantId, request: StudentRequest) {
        let mut roster = locked(&self.roster);
        // A thread may still be at its last keys when its student has left.
        if roster.students.contains_key(&id.number) && roster.presenter.is_some() {
            roster.hands.student_asks(id.number, request);
            roster.tell_presenter();
        }
    }

    pub fn presenter_asks(&self, id: ParticipantId, request: PresenterRequest) {
        let mut roster = locked(&self.roster);
        if roster.is_presenting(id) {
            roster.change_hands(request);
        }
    }

    /// What the student with the controls has asked of this presenter since the last call.
    pub fn take_steering(&self, id: ParticipantId) -> Vec<Control> {
        let mut roster = locked(&self.roster);
        if roster.is_presenting(id) { roster.hands.take_steering() } else { Vec::new() }
    }

    pub fn vote(&self, id: ParticipantId, poll: u64, reply: Reply) {
        let mut roster = locked(&self.roster);
        if let Some(student) = roster.students.get_mut(&id.number) {
            student.vote = Some((poll, reply));
        }
        roster.tell_presenter();
    }

    pub fn votes(&self, poll: u64) -> Vec<Reply> {
        locked(&self.roster).votes(poll).cloned().collect()
    }

    pub fn admit_student(&self, inbox: SyncSender<Message>) -> Result<Admission, DisconnectReason> {
        let mut roster = locked(&self.roster);
        if roster.is_over || roster.invitation.closed {
            return Err(DisconnectReason::Closed);
        }
        if roster.students.len() >= self.most_students {
            return Err(DisconnectReason::Full);
        }
        let (student, admission) = roster.admit(inbox, false);
        roster.students.insert(admission.0.number, student);
        roster.tell_presenter();
        Ok(admission)
    }

    /// Replaces any earlier presenter, whose connection may have died unnoticed.
    pub fn admit_presenter(&self, inbox: SyncSender<Message>) -> Admission {
        let mut roster = locked(&self.roster);
        let (presenter, admission) = roster.admit(inbox, true);
        roster.latest_presenter = admission.0.number;
        if let Some(earlier) = roster.presenter.replace(presenter) {
            let _ = earlier.dismiss.send(DisconnectReason::Replaced);
        }
        self.announce(&roster, Lecture::clone(&self.lecture()));
        admission
    }

    pub fn leave(&self, id: ParticipantId) {
        let mut roster = locked(&self.roster);
        if roster.is_presenting(id) {
            roster.presenter = None;
            roster.change_hands(PresenterRequest::LowerAll);
            self.announce(&roster, Lecture::clone(&self.lecture()));
        }
        roster.students.remove(&id.number);
        roster.hands.student_asks(id.number, StudentRequest::Lower);
        roster.tell_presenter();
    }

    /// Frees the students from a presenter who has left, unless one has come since.
    pub fn release_after(&self, id: ParticipantId) {
        let roster = locked(&self.roster);
        if roster.latest_presenter == id.number {
            self.announce(&roster, self.lecture().released());
        }
    }

    pub fn publish(&self, id: ParticipantId, lecture: Lecture) {
        let roster = locked(&self.roster);
        if roster.is_presenting(id) {
            self.announce(&roster, lecture);
        }
    }

    /// Within an epoch, only those whose own thread draws the lecture are woken.
    fn announce(&self, roster: &Roster, mut lecture: Lecture) {
        lecture.has_presenter = roster.presenter.is_some();
        let is_for_all = lecture.number_after(&self.lecture());
        self.lecture.send_replace(Arc::new(lecture));
        let students = roster.students.values();
        students
            .filter(|student| is_for_all || student.attention == Attention::Following)
            .for_each(Participant::wake);
    }

    pub fn note_attention(&self, id: ParticipantId, attention: Attention) {
        let mut roster = locked(&self.roster);
        if let Some(student) = roster.students.get_mut(&id.number) {
            student.attention = attention;
            // The lecture may have changed since they last read it.
            if attention == Attention::Following {
                student.wake();
            }
        }
        roster.tell_presenter();
    }

    pub fn change_invitation(&self, change: impl FnOnce(&mut Invitation)) {
        change(&mut locked(&self.roster).invitation);
    }

    pub fn on_unreached(&self, operator: SyncSender<Message>) {
        locked(&self.roster).operator = Some(operator);
    }

    pub fn note_reached(&self) {
        let mut roster = locked(&self.roster);
        roster.was_reached = true;
        if std::mem::take(&mut roster.invitation.unreached) {
            roster.tell_presenter();
        }
    }

    /// Called once somebody should have connected. If nobody has, the presenter is warned.
    pub fn note_quiet(&self) {
        let mut roster = locked(&self.roster);
        if !roster.was_reached {
            roster.invitation.unreached = true;
            roster.tell_presenter();
            if let Some(operator) = roster.operator.take() {
                let _ = operator.try_send(Message::Wake);
            }
        }
    }

    /// Disconnects everyone.
    pub fn close(&self) {
        let mut roster = locked(&self.roster);
        roster.is_over = true;
        let students = std::mem::take(&mut roster.students).into_values();
        for participant in students.chain(roster.presenter.take()) {
            let _ = participant.dismiss.send(DisconnectReason::ClassOver);
        }
    }
}
