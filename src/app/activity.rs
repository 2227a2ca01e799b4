//! What the person is doing. Each activity has a folder with its state, its keys and its menu.

use super::action::{ActionResult, Next};
use super::class::Follow;
use super::{Editor, Entry, Input, Panes, Quiz, Scene, Session, Viewport, Vote, Watch, watch};
use crate::lesson::Setting;

#[derive(Clone, Default)]
pub enum Activity {
    /// Nothing is open yet, so the menu of lessons is all there is.
    #[default]
    Lessons,
    Watch(Box<Watch>),
    Edit(Box<Editor>),
    Quiz(Box<Quiz>),
    /// The presenter asks the class a question.
    Vote(Box<Vote>),
    /// A student looks on at the presenter's activity.
    Follow(Box<Follow>),
}

impl From<Watch> for Activity {
    fn from(watch: Watch) -> Self {
        Self::Watch(Box::new(watch))
    }
}

impl From<Quiz> for Activity {
    fn from(quiz: Quiz) -> Self {
        Self::Quiz(Box::new(quiz))
    }
}

impl Activity {
    /// The activity on screen, which for a follower is the presenter's.
    pub fn shown(&self) -> &Self {
        if let Self::Follow(follow) = self { &follow.shown } else { self }
    }

    pub fn scene(&self) -> Option<&Scene> {
        match self {
            Self::Lessons => None,
            Self::Watch(watch) => Some(&watch.scene),
            Self::Edit(editor) => Some(&editor.scene),
            Self::Quiz(quiz) => Some(&quiz.scene),
            Self::Vote(vote) => Some(vote.scene()),
            Self::Follow(follow) => follow.shown.scene(),
        }
    }

    pub(super) fn scene_mut(&mut self) -> Option<&mut Scene> {
        match self {
            Self::Lessons => None,
            Self::Watch(watch) => Some(&mut watch.scene),
            Self::Edit(editor) => Some(&mut editor.scene),
            Self::Quiz(quiz) => Some(&mut quiz.scene),
            Self::Vote(vote) => Some(vote.scene_mut()),
            Self::Follow(follow) => follow.shown.scene_mut(),
        }
    }

    pub fn watch(&self) -> Option<&Watch> {
        if let Self::Watch(watch) = self { Some(watch) } else { None }
    }

    /// The editor on screen.
    pub fn editor(&self) -> Option<&Editor> {
        if let Self::Edit(editor) = self.shown() { Some(editor) } else { None }
    }

    /// The quiz on screen, which may be the one question of a vote.
    pub fn quiz(&self) -> Option<&Quiz> {
        if let Self::Quiz(quiz) = self.shown() { Some(quiz) } else { self.vote()?.quiz() }
    }

    /// The vote on screen.
    pub fn vote(&self) -> Option<&Vote> {
        if let Self::Vote(vote) = self.shown() { Some(vote) } else { None }
    }

    /// The scene, if it is a run that a class can be asked about.
    pub(super) fn scene_to_ask_about(&self) -> Option<&Scene> {
        self.scene().filter(|_| self.editor().is_none())
    }

    pub fn following(&self) -> Option<&Follow> {
        if let Self::Follow(follow) = self { Some(follow) } else { None }
    }

    pub fn panes(&self, viewport: &Viewport) -> Option<Panes> {
        Some(match (self.editor(), self.quiz()) {
            (Some(editor), _) => editor.panes(viewport),
            (_, Some(_)) => Panes::of_quiz(viewport),
            (None, None) => Panes::of_run(self.scene()?, viewport),
        })
    }

    /// Whether an input means nothing here, and so leaves even a notice as it is.
    pub(super) fn ignores(&self, input: &Input) -> bool {
        match self {
            Self::Lessons | Self::Watch(_) | Self::Edit(_) | Self::Quiz(_) => false,
            Self::Vote(_) => !matches!(input, Input::Key(_)),
            Self::Follow(follow) => follow.ignores(input),
        }
    }

    pub(super) fn input(&mut self, input: Input, session: &mut Session) -> ActionResult {
        match self {
            Self::Lessons => Ok(Next::act(super::Page::Course)),
            Self::Watch(watch) => Ok(watch.input(input, session)),
            Self::Edit(editor) => Ok(editor.input(input, session)),
            Self::Quiz(quiz) => quiz.input(input, session),
            Self::Vote(vote) => vote.input(input, session),
            Self::Follow(follow) => follow.input(input, session),
        }
    }

    pub(super) fn set(
        &mut self,
        setting: Setting,
        text: &str,
        session: &mut Session,
    ) -> ActionResult<()> {
        match self {
            Self::Watch(watch) => watch.set(setting, text, session),
            Self::Edit(editor) => editor.set(setting, text, session),
            Self::Quiz(quiz) => quiz.set(setting, text, session),
            Self::Lessons | Self::Vote(_) | Self::Follow(_) => Ok(()),
        }
    }

    /// The main page of the menu.
    pub(super) fn menu(&self, session: &Session) -> Vec<Entry> {
        match self {
            Self::Lessons => Vec::new(),
            Self::Watch(watch) => watch.menu(session),
            Self::Edit(editor) => editor.menu(session),
            Self::Quiz(quiz) => quiz.menu(session),
            Self::Vote(vote) => vote.menu(session),
            Self::Follow(follow) => follow.shown.menu(session),
        }
    }

    pub(super) fn help(&self, session: &Session) -> Vec<(String, String)> {
        match self {
            Self::Edit(editor) => editor.help(session),
            Self::Lessons | Self::Watch(_) | Self::Quiz(_) | Self::Vote(_) | Self::Follow(_) => {
                watch::help(session)
            }
        }
    }

    pub(super) fn has_work(&self) -> bool {
        match self {
            Self::Watch(watch) => watch.has_work(),
            Self::Edit(_) | Self::Quiz(_) | Self::Vote(_) => {
                self.scene().is_some_and(Scene::has_work)
            }
            Self::Lessons | Self::Follow(_) => false,
        }
    }

    /// Does a few milliseconds of work.
    pub(super) fn work(&mut self, session: &mut Session) -> Next {
        if let Self::Watch(watch) = self {
            return watch.work(session);
        }
        if let Some(scene) = self.scene_mut() {
            scene.work(None);
        }
        Next::NOTHING
    }

    /// Ends a seek wherever it has got to.
    pub(super) fn stop_seeking(&mut self, session: &mut Session) -> Next {
        if let Some(scene) = self.scene_mut() {
            scene.stop_seeking();
        }
        if let Self::Watch(watch) = self { watch.arrived(session) } else { Next::NOTHING }
    }

    pub(super) fn pause(&mut self) {
        if let Self::Watch(watch) = self {
            watch.pause();
        }
    }

    /// A copy to hand over or to put aside: it stands still, and holds nothing that is private.
    pub(super) fn snapshot(&self) -> Self {
        let mut copy = match self.shown() {
            Self::Watch(watch) => watch.snapshot().into(),
            other => other.clone(),
        };
        copy.forget_run_before_editor();
        for run in copy.scene_mut().into_iter().flat_map(Scene::runs_mut) {
            run.timeline.stop();
        }
        copy
    }

    /// What a student goes on with from a snapshot. The votes are the presenter's, and stay behind.
    pub(super) fn into_students_own(self) -> Self {
        match self {
            Self::Vote(vote) => Watch::new(vote.scene().clone()).into_students_own().into(),
            Self::Watch(watch) => watch.into_students_own().into(),
            other => other,
        }
    }

    pub(super) fn forget_run_before_editor(&mut self) {
        if let Self::Edit(editor) = self {
            editor.forget_earlier_run();
        }
    }
}
