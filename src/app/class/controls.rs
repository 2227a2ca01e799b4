//! A student with the controls stays a follower. Their keys become [`Control`]s, which the
//! presenter's app carries out if they only move the run, so nothing else is within their reach.

use super::{ClassAction, Hand, PresenterRequest, Request, StudentRequest};
use crate::app::action::ActionResult;
use crate::app::keys::KeyTable;
use crate::app::watch::Control;
use crate::app::{Action, Activity, App, Effect, Input, Key, Scene, Session, Study};

/// Raises or lowers a student's hand, and hands over or takes back the presenter's controls.
pub(super) const HAND: &[Key] = &[Key::Char('h')];

impl Control {
    /// Whether a student with the controls may do this.
    fn only_steers(self) -> bool {
        match self {
            Self::Forward
            | Self::Back
            | Self::Longer
            | Self::Shorter
            | Self::First
            | Self::Last
            | Self::GoTo(_)
            | Self::PlayPause
            | Self::Faster
            | Self::Slower
            | Self::Cursor
            | Self::MoveCursor(_)
            | Self::Click(_) => true,
            Self::Escape
            | Self::Choose(_)
            | Self::PickGoal(_)
            | Self::JumpToReached
            | Self::Answer(_)
            | Self::AnswerByNumber(_)
            | Self::NextAnswer
            | Self::PreviousAnswer
            | Self::Notes
            | Self::KeepLooking
            | Self::NewMap
            | Self::Compare(_)
            | Self::SwitchSide
            | Self::StopComparing => false,
        }
    }
}

impl Activity {
    /// Whether it is a run, or a question that a lesson has stopped its run for.
    fn can_be_steered(&self) -> bool {
        match self.shown() {
            Self::Watch(_) => true,
            Self::Quiz(quiz) => quiz.lesson_step.is_some(),
            Self::Lessons | Self::Edit(_) | Self::Vote(_) | Self::Follow(_) => false,
        }
    }
}

/// The keys of a student with the controls, while the cursor is out.
pub(super) fn cursor_keys(scene: &Scene) -> KeyTable {
    let mut table = KeyTable::default();
    if let Some(node) = scene.pointer {
        table.bind_arrows(Control::MoveCursor);
        table.bind(&[Key::Enter], Control::Click(node));
        table.bind(&[Key::Esc], Control::Cursor);
    }
    table
}

impl Session {
    pub fn hand(&self) -> Hand {
        self.student().map_or(Hand::Down, |student| student.hand)
    }

    pub(super) fn has_handed_over(&self) -> bool {
        self.presenter().is_some_and(|presenter| presenter.attendance.is_handed_over)
    }

    pub(super) fn ask_of_hands(&mut self, request: PresenterRequest) {
        self.effects.push(Effect::Class(Request::Hands(request)));
    }
}

impl App {
    /// What an input means because the controls are handed over. It comes before any activity's
    /// keys and before a seek, so that taking them back never needs a second key.
    pub(in crate::app) fn controls_action(&self, input: &Input) -> Option<Action> {
        let has_controls = self.session.hand() == Hand::HasControls;
        match *input {
            _ if self.overlay.is_some() => None,
            Input::Key(key) if self.session.has_handed_over() => {
                HAND.contains(&key.plain()).then_some(ClassAction::TakeBack.into())
            }
            Input::Click(x, y) if has_controls => {
                let panes = self.activity.panes(self.viewport())?;
                let (node, _) = self.scene()?.node_at((x, y), &panes, self.viewport())?;
                Some(Control::Click(node).into())
            }
            _ => None,
        }
    }

    /// Sends a student's action to the presenter, if they have the controls and it moves the run.
    /// Returns whether it did.
    pub(in crate::app) fn steer_from_afar(&mut self, action: &Action) -> ActionResult<bool> {
        let &Action::Watch(control) = action else { return Ok(false) };
        if self.session.hand() != Hand::HasControls || !control.only_steers() {
            return Ok(false);
        }
        if !self.activity.can_be_steered() {
            return Err(self.session.error("hand-needs-run"));
        }
        self.session.effects.push(Effect::Class(Request::Hand(StudentRequest::Steer(control))));
        Ok(true)
    }

    /// Does what the student with the controls has asked for.
    pub fn steer(&mut self, control: Control) {
        if !control.only_steers() || !self.activity.can_be_steered() {
            return;
        }
        // Keys that came together are each worth a step.
        if self.is_seeking() {
            self.work();
        }
        if self.is_seeking() {
            let only_stops = !self.is_playing();
            self.stop_seeking();
            if only_stops {
                return;
            }
        }
        self.session.notice = None;
        let Some(scene) = self.scene() else { return };
        match control {
            // On from there lies the menu of lessons.
            Control::Forward if scene.has_finished_lesson() => {}
            // It was meant for a world that the presenter has left since.
            Control::Click(node) if node as usize >= scene.first.lesson.problem.world.size() => {}
            _ if self.activity.quiz().is_some() => self.act(Study::StepPast(control).into()),
            _ => self.act(control.into()),
        }
    }

    pub(super) fn hand_over(&mut self) -> ActionResult<()> {
        if self.session.presenter().is_none_or(|presenter| presenter.attendance.hands == 0) {
            return Err(self.session.error("hand-none"));
        }
        if !self.activity.can_be_steered() {
            return Err(self.session.error("hand-needs-run"));
        }
        self.session.ask_of_hands(PresenterRequest::HandOver);
        Ok(())
    }

    /// Also stops whatever the student has set going.
    pub(super) fn take_back(&mut self) {
        self.activity.pause();
        if self.is_seeking() {
            self.stop_seeking();
        }
        self.session.ask_of_hands(PresenterRequest::TakeBack);
    }

    pub(super) fn raise_or_lower_hand(&mut self) {
        let Some(student) = self.session.student_mut() else { return };
        let (hand, request) = match student.hand {
            Hand::Down => (Hand::Raised, StudentRequest::Raise),
            Hand::Raised | Hand::HasControls => (Hand::Down, StudentRequest::Lower),
        };
        student.hand = hand;
        self.session.effects.push(Effect::Class(Request::Hand(request)));
    }

    /// Learns what has become of a student's hand. Getting the controls calls them back.
    pub fn set_hand(&mut self, hand: Hand) {
        let Some(student) = self.session.student_mut() else { return };
        student.hand = hand;
        if hand == Hand::HasControls {
            self.follow();
        }
    }
}
