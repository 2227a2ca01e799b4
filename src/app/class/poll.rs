//! Asking the class: one question of the quiz or of the lesson, which students answer by voting.

use std::sync::Arc;

use super::{ClassAction, Request, Role, Sight, Tally};
use crate::app::{Action, App, Effect, Entry, Input, Key, Mode, Stage, Study, View};
use crate::study::{Ask, Feedback, Reply, Topic};
use crate::text::t;
use crate::world::Node;

/// While there is one, the scene's quiz holds the question, or else its lesson does.
#[derive(Clone)]
pub struct Poll {
    pub number: u64,
    /// There is none until the reveal, so no vote is known outside the host before it.
    pub tally: Option<Arc<Tally>>,
    /// Whether the question is the lesson's own, with answers to pick from.
    pub is_ballot: bool,
    /// What a ballot has in place of a tally: the votes for each answer.
    pub counts: Option<Arc<[usize]>>,
    /// How the presenter saw the scene before asking.
    before: Sight,
    /// The step that the class was at, which the question may lie beyond.
    asked_at: u64,
}

impl Poll {
    pub fn is_open(&self) -> bool {
        self.tally.is_none() && self.counts.is_none()
    }

    /// Students' screens start afresh whenever this changes.
    pub(super) fn phase(&self) -> (u64, bool) {
        (self.number, self.is_open())
    }
}

impl App {
    pub fn poll(&self) -> Option<&Poll> {
        match self.class.as_ref()? {
            Role::Presenter(presenter) => presenter.poll.as_ref(),
            Role::Student(student) => student.poll.as_ref(),
        }
    }

    /// The nodes that got wrong votes, to light up as the quiz does a wrong answer.
    pub fn wrong_votes(&self) -> impl Iterator<Item = (Node, char)> {
        let votes =
            self.poll().into_iter().flat_map(|poll| &poll.tally).flat_map(|tally| tally.nodes());
        votes.filter(|(_, votes)| !votes.feedback.is_right()).map(|(node, _)| (node, '!'))
    }

    /// Asks, reveals, or asks the next question.
    pub(super) fn ask_class(&mut self) {
        if let Some(poll) = self.poll().filter(|poll| poll.is_open()) {
            return self.effects.push(Effect::Class(Request::Reveal { poll: poll.number }));
        }
        self.leave_mistake();
        self.end_poll();
        let Some(scene) = self.scene.as_ref().filter(|_| !self.is_editing()) else { return };
        // A whole queue is slow to type, and votes for it cannot go on the map.
        let question = scene.next_question(None).and_then(|question| match question.ask() {
            Ask::Queue(_) => scene.next_question(Some(Topic::Next)),
            _ => Some(question),
        });
        let (before, now) = (Sight::of(&self.viewport), scene.first.machine().steps());
        let predicted_at = question.as_ref().map_or(u64::MAX, |next| next.machine().steps());
        // Of two compared runs, only the first could be taken to a later question.
        let reach = if scene.second.is_some() { now } else { predicted_at };
        let ballot = scene.next_choice().filter(|&step| step <= reach);
        match (ballot, question) {
            (Some(step), _) => self.open_ballot(step),
            (None, Some(question)) => {
                self.pose(question);
                self.zoom_to_tiles();
            }
            (None, None) => {
                self.notice = Some(t!(self.viewport.lang, "poll-nothing-left"));
                return;
            }
        }
        self.recall();
        if let Some(presenter) = self.presenter_mut() {
            let (number, is_ballot) = (presenter.recalls, ballot.is_some());
            presenter.poll =
                Some(Poll { number, tally: None, is_ballot, counts: None, before, asked_at: now });
        }
    }

    /// Closes the question with the votes that the host has collected.
    pub fn reveal(&mut self, replies: Vec<Reply>) {
        if self.poll().is_some_and(|poll| poll.is_ballot) {
            let counts = self.count_ballot(&replies);
            if let Some(poll) = self.presenter_mut().and_then(|presenter| presenter.poll.as_mut()) {
                poll.counts = counts;
            }
            return;
        }
        let Some(scene) = &mut self.scene else { return };
        let Some(question) = scene.open_question().cloned() else { return };
        // As in the quiz, a move is discussed where it is made, and a number once it shows.
        if !question.ask().takes_nodes() {
            scene.play_out(&question, None);
        }
        let tally = Arc::new(Tally::new(&question, replies));
        self.set_stage(Stage::Explaining(question, None, Feedback::default()));
        if let Some(poll) = self.presenter_mut().and_then(|presenter| presenter.poll.as_mut()) {
            poll.tally = Some(tally);
        }
    }

    /// Goes back to the run, and takes the step if it has been revealed.
    pub(super) fn end_poll(&mut self) {
        let poll = self.presenter_mut().and_then(|presenter| presenter.poll.take());
        let Some((poll, scene)) = poll.zip(self.scene.as_mut()) else { return };
        if let Some(Stage::Explaining(question, ..)) = scene.quiz.take().map(|quiz| quiz.stage) {
            scene.play_out(&question, None);
        } else if poll.is_open() {
            scene.arrive_at(poll.asked_at);
        }
        scene.select_answer(Some(0));
        poll.before.apply(&mut self.viewport);
    }

    pub(super) fn watch_class_mistake(&mut self) {
        let tally = self.poll().and_then(|poll| poll.tally.as_ref());
        if let Some((mistake, _)) = tally.and_then(|tally| tally.commonest_mistake()) {
            self.act(Action::Study(Study::Watch(mistake)));
        }
    }

    /// Takes the presenter's revealed poll off the screen, until [`Self::take_up_poll`].
    pub(in crate::app) fn put_poll_aside(&mut self) -> Option<Poll> {
        let poll = self.presenter_mut()?.poll.take()?;
        poll.before.apply(&mut self.viewport);
        Some(poll)
    }

    pub(in crate::app) fn take_up_poll(&mut self, poll: Poll) {
        if let Some(presenter) = self.presenter_mut() {
            presenter.poll = Some(poll);
            self.viewport.view = View::Everything;
            self.zoom_to_tiles();
        }
    }

    /// No key of the presenter's moves the run while the question is open.
    pub(super) fn presenters_poll_key(&mut self, key: Key) {
        let is_open = self.poll().is_some_and(Poll::is_open);
        self.notice = None;
        match Action::of_key(key).or_else(|| self.class_action_of(key)) {
            Some(Action::Escape) => self.end_poll(),
            Some(Action::Forward) if !is_open => {
                // Ending a prediction takes its step. A ballot has none of its own.
                let is_ballot = self.poll().is_some_and(|poll| poll.is_ballot);
                self.end_poll();
                if is_ballot {
                    self.act(Action::Forward);
                }
            }
            Some(Action::Faster) => self.zoom(1),
            Some(Action::Slower) => self.zoom(-1),
            Some(action @ (Action::Class(_) | Action::Menu(_) | Action::Help | Action::Quit)) => {
                self.act(action)
            }
            Some(_) if is_open => self.notice = Some(t!(self.viewport.lang, "poll-reveal-first")),
            None if key.plain() == Key::Char('w') => self.watch_class_mistake(),
            _ => {}
        }
    }

    /// Whether a student's input goes to the quiz, to point or type with.
    pub(super) fn is_voting_with(&self, input: &Input) -> bool {
        let is_dismissing = *input == Input::Key(Key::Esc)
            && self.scene.as_ref().is_some_and(|scene| scene.pointer.is_none());
        self.poll().is_some_and(|poll| poll.is_open() && !poll.is_ballot) && !is_dismissing
    }

    /// Takes a reply as this student's vote, if the class is being asked. Returns whether it is.
    pub(in crate::app) fn vote(&mut self, reply: &Option<Reply>) -> bool {
        let Some(student) = self.student_mut() else { return false };
        let Some((poll, reply)) = student.poll.as_ref().map(|poll| poll.number).zip(reply.clone())
        else {
            return false;
        };
        student.vote = Some(reply.clone());
        self.effects.push(Effect::Class(Request::Vote { poll, reply }));
        self.change_quiz(|quiz| quiz.typed.clear());
        self.point_at(None);
        true
    }

    /// Makes the presenter's question a student's own: for their window, and with their vote.
    pub(super) fn take_part(&mut self) {
        if self.poll().is_some_and(|poll| poll.is_ballot) {
            self.mode = Mode::Watch;
            return self.mark_ballot();
        }
        let (Some(poll), Some(quiz)) = (self.poll(), self.quiz()) else { return };
        let vote = self.student().and_then(|student| student.vote.clone());
        if let (Some(tally), Stage::Explaining(question, ..), Some(vote)) =
            (&poll.tally, &quiz.stage, vote)
        {
            // A vote that crossed the reveal on the wire is not in the tally.
            let counted = tally.0.iter().find(|votes| votes.reply == vote);
            let feedback =
                counted.map_or_else(|| question.mark(&vote), |votes| votes.feedback.clone());
            self.set_stage(Stage::Explaining(question.clone(), Some(vote), feedback));
        }
        self.mode = Mode::Watch;
        self.zoom_to_tiles();
    }

    /// The whole menu while the class is being asked.
    pub(in crate::app) fn poll_entries(&self, poll: &Poll) -> Vec<Entry> {
        let own = |name, action, key| self.entry(name, Action::Class(action)).with(key);
        let mut entries = self.class_entries();
        if self.presenter().is_some() {
            let mistake = poll.tally.as_ref().and_then(|tally| tally.commonest_mistake());
            entries.extend(mistake.map(|_| own("quiz-watch", ClassAction::WatchMistake, "w")));
            entries.push(own("quiz-leave", ClassAction::EndPoll, "Esc"));
        }
        entries.extend(self.harmless_entries());
        entries
    }
}
