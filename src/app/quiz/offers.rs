//! What a student can ask for, and where it is offered: as buttons, and in the menu.

use super::{Quiz, Stage};
use crate::app::{Action, App, Asking, Entry, Page, Scene};
use crate::lesson::Setting;
use crate::study::{Ask, Diagnosis, Misconception, Reply};
use crate::text::{Lang, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    Predict,
    /// Predict on a new problem from the next seed.
    Fresh,
    /// Predict from the first step.
    Again,
    Homework,
    Watch(Misconception),
    Reply(Reply),
    Hint,
    Reveal,
    GoOn,
    ToggleOrder,
    /// Stop asking, and sum up.
    Finish,
    Leave,
}

impl Action {
    /// A quiz takes its own keys, but someone who follows one in a class uses the ordinary table.
    pub(in crate::app) fn could_spoil_a_quiz(&self) -> bool {
        matches!(
            self,
            Self::Forward
                | Self::Back
                | Self::First
                | Self::Last
                | Self::PlayPause
                | Self::NextView
                | Self::Ask(Asking::Step)
        )
    }
}

fn offer(lang: Lang, key: &str, study: Study) -> Entry {
    Entry::new(t!(lang, key), Action::Study(study))
}

impl Quiz {
    pub(super) fn diagnoses(&self) -> &[Diagnosis] {
        match &self.stage {
            Stage::Explaining(_, _, feedback) => &feedback.diagnoses,
            Stage::Marked(marking, _) => &marking.diagnoses,
            _ => &[],
        }
    }

    /// The misconception that `w` shows: the likeliest behind an answer, or the quiz's commonest.
    pub fn mistake(&self) -> Option<Misconception> {
        match self.stage {
            Stage::Summary => self.score.commonest(),
            _ => self.diagnoses().first().map(|diagnosis| diagnosis.misconception),
        }
    }

    /// What the arrows choose among.
    pub fn buttons(&self, lang: Lang) -> Vec<Entry> {
        let offer = |key, study| offer(lang, key, study);
        let watch = self.mistake().map(|mistake| offer("quiz-watch", Study::Watch(mistake)));
        let leave = Some(offer("quiz-leave", Study::Leave));
        let buttons = match &self.stage {
            Stage::Asking(question, _) if matches!(question.ask(), Ask::Fits(_)) => vec![
                Some(offer("answer-yes", Study::Reply(Reply::Fits(true)))),
                Some(offer("answer-no", Study::Reply(Reply::Fits(false)))),
            ],
            Stage::Asking(..) | Stage::Explaining(..) | Stage::Homework => Vec::new(),
            Stage::Marked(..) => {
                let menu = Entry::new(t!(lang, "quiz-settings"), Action::Menu(Page::Main));
                vec![Some(offer("quiz-edit", Study::Homework)), watch, Some(menu), leave]
            }
            Stage::Summary => vec![
                Some(offer("quiz-fresh", Study::Fresh)),
                Some(offer("quiz-again", Study::Again)),
                watch,
                leave,
            ],
        };
        buttons.into_iter().flatten().collect()
    }
}

impl App {
    /// The ways into self-study, for the menu of a run.
    pub(in crate::app) fn study_entries(&self) -> Vec<Entry> {
        vec![
            self.entry("do-predict", Action::Study(Study::Predict)).with("quiz"),
            self.entry("do-check", Action::Study(Study::Homework)).with("check"),
            self.entry("do-mistakes", Action::Menu(Page::Mistakes)),
        ]
    }

    pub(in crate::app) fn mistake_entries(&self, scene: &Scene) -> Vec<Entry> {
        let name = |mistake| self.viewport.lang.word_for("misconception", mistake);
        Misconception::about(&scene.first.lesson.problem)
            .map(|mistake| Entry::new(name(mistake), Action::Study(Study::Watch(mistake))))
            .collect()
    }

    /// The whole menu during a quiz. Nothing in it moves the run.
    pub(in crate::app) fn quiz_entries(&self, quiz: &Quiz) -> Vec<Entry> {
        let lang = self.viewport.lang;
        let mut entries = match quiz.stage {
            Stage::Asking(..) => vec![
                offer(lang, "quiz-hint", Study::Hint).with("?"),
                offer(lang, "quiz-reveal", Study::Reveal).with("Tab"),
            ],
            Stage::Explaining(..) => vec![offer(lang, "quiz-go-on", Study::GoOn).with("→")],
            Stage::Homework | Stage::Marked(..) => self.homework_entries(),
            Stage::Summary => Vec::new(),
        };
        let watch = |mistake| offer(lang, "quiz-watch", Study::Watch(mistake)).with("w");
        entries.extend(quiz.mistake().map(watch));
        if quiz.lesson_step.is_some() {
            entries.push(offer(lang, "quiz-leave", Study::Leave).with("Esc"));
            return entries;
        }
        if let Stage::Asking(..) | Stage::Explaining(..) = quiz.stage {
            entries.push(offer(lang, "quiz-finish", Study::Finish).with("Esc"));
        }
        let order =
            if quiz.exercise.order_is_stated { "quiz-free-order" } else { "quiz-fix-order" };
        entries.extend([
            offer(lang, order, Study::ToggleOrder),
            offer(lang, "quiz-fresh", Study::Fresh),
            offer(lang, "quiz-leave", Study::Leave),
        ]);
        entries.extend(self.harmless_entries());
        entries
    }

    /// The way back to the answer, which a stray `Enter` takes, and what the answer is to.
    fn homework_entries(&self) -> Vec<Entry> {
        let states_the_problem = |entry: &Entry| {
            matches!(
                entry.action,
                Action::Menu(Page::Values(Setting::Algorithm | Setting::Moves))
                    | Action::Ask(Asking::Setting(Setting::From | Setting::To | Setting::Order))
            )
        };
        let settings = self.scene.iter().flat_map(|scene| self.run_entries(scene));
        let back = offer(self.viewport.lang, "quiz-to-answer", Study::Homework);
        [back].into_iter().chain(settings.filter(states_the_problem)).collect()
    }

    /// What any viewer may do while a question is open.
    pub(in crate::app) fn harmless_entries(&self) -> [Entry; 4] {
        [
            self.entry("do-zoom-in", Action::Zoom(1)),
            self.entry("do-zoom-out", Action::Zoom(-1)),
            self.entry("do-language", Action::Menu(Page::Languages)),
            self.entry("do-quit", Action::Quit).with("Ctrl-C"),
        ]
    }
}
