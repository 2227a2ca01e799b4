//! From one stage of a quiz to the next.

use std::sync::Arc;

use super::{Quiz, Score, Stage, Study};
use crate::app::{App, GridWindow, Panes, Scale, Scene, View};
use crate::lesson::Lesson;
use crate::search::{Algorithm, Stride};
use crate::study::{Answer, Exercise, Feedback, Question, Reply, Topic, fresh_problem};
use crate::text::{Explain, Lang, read_reply, t};
use crate::world::Keyword;

impl Scene {
    fn exercise(&self) -> Exercise {
        let exercise = Exercise::new(self.first.lesson.problem.clone());
        Exercise { order_is_stated: self.order_is_stated, ..exercise }
    }

    /// Holds the quiz to the run as it now is. A marking on other terms gives way to its answer.
    pub(in crate::app) fn restate_exercise(&mut self) {
        let exercise = self.exercise();
        if let Some(quiz) = &mut self.quiz {
            quiz.exercise = exercise;
            if let Stage::Marked(..) = quiz.stage {
                (quiz.stage, quiz.selected) = (Stage::Homework, 0);
            }
        }
    }

    /// The question that waits for an answer.
    pub fn open_question(&self) -> Option<&Question> {
        self.quiz.as_ref()?.question()
    }

    /// The first question from the present step on, on one topic or on any.
    pub(in crate::app) fn next_question(&self, topic: Option<Topic>) -> Option<Question> {
        let run = &self.first.timeline;
        Question::next(&self.exercise(), run.now(), run.choices(), topic)
    }

    pub(in crate::app) fn arrive_at(&mut self, step: u64) {
        self.first.timeline.seek(Stride::Step, step);
        self.first.timeline.arrive();
    }

    pub(in crate::app) fn play_out(&mut self, question: &Question, reply: Option<&Reply>) {
        question.play(reply, &mut self.first.timeline);
        self.first.adopt_choices();
    }
}

impl App {
    pub(in crate::app) fn study(&mut self, study: Study) -> Result<(), String> {
        let Some(scene) = &mut self.scene else { return Ok(()) };
        match (study, scene.quiz.as_mut().map(|quiz| &mut quiz.stage)) {
            (Study::Predict, _) => {
                let step = scene.first.machine().steps();
                if !self.begin_quiz(step) {
                    self.begin_quiz(0);
                }
            }
            (Study::Again, _) => _ = self.begin_quiz(0),
            (Study::Fresh, _) => {
                let (algorithm, seed) = (scene.first.lesson.problem.algorithm, self.seed);
                self.predict_fresh(algorithm, seed.wrapping_add(1))?;
            }
            (Study::Homework, Some(Stage::Homework | Stage::Marked(..))) => {
                self.set_stage(Stage::Homework)
            }
            (Study::Homework, _) => self.open_quiz(Stage::Homework, 0),
            (Study::Watch(misconception), _) => self.watch_mistake(misconception)?,
            (Study::Reply(reply), _) => self.reply(Some(reply)),
            (Study::Reveal, _) => self.reply(None),
            (Study::Hint, Some(Stage::Asking(_, hints))) if *hints < 2 => {
                *hints += 1;
                scene.quiz.iter_mut().for_each(|quiz| quiz.score.hints += 1);
            }
            (Study::GoOn, Some(Stage::Explaining(question, ..))) => {
                let question = question.clone();
                if let Some(from) = scene.quiz.as_ref().and_then(|quiz| quiz.lesson_step) {
                    self.resume_lesson(from, &question, None);
                } else {
                    scene.play_out(&question, None);
                    self.ask_next();
                }
            }
            (Study::ToggleOrder, stage) => {
                let is_asking = matches!(stage, Some(Stage::Asking(..)));
                scene.order_is_stated ^= true;
                scene.restate_exercise();
                if is_asking {
                    self.ask_next();
                }
            }
            (Study::Finish, _) => self.set_stage(Stage::Summary),
            (Study::Leave, _) => {
                (scene.quiz, self.viewport.pan) = (None, None);
                self.point_at(None);
            }
            (Study::Hint | Study::GoOn, _) => {}
        }
        Ok(())
    }

    /// The problem of a seed, under a title that names the seed.
    pub fn fresh_lesson(algorithm: Algorithm, seed: u64) -> Lesson {
        let mut lesson = Lesson::of_problem(fresh_problem(algorithm, seed));
        let title = |&lang: &Lang| {
            (lang.word().to_owned(), t!(lang, "quiz-fresh-title", seed = seed.to_string()))
        };
        Arc::make_mut(&mut lesson.source).title = Lang::ALL.iter().map(title).collect();
        lesson
    }

    pub(super) fn predict_fresh(&mut self, algorithm: Algorithm, seed: u64) -> Result<(), String> {
        let order_is_stated = self.scene.as_ref().is_some_and(|scene| scene.order_is_stated);
        self.open(Self::fresh_lesson(algorithm, seed))?;
        self.scene.iter_mut().for_each(|scene| scene.order_is_stated = order_is_stated);
        self.seed = seed;
        self.study(Study::Again)
    }

    /// Returns whether there is anything to ask from `step` on.
    fn begin_quiz(&mut self, step: u64) -> bool {
        self.open_quiz(Stage::Summary, step);
        self.zoom_to_tiles();
        self.ask_next()
    }

    /// Opens a quiz for the sake of one question.
    pub(in crate::app) fn pose(&mut self, question: Question) {
        self.open_quiz(Stage::Summary, question.machine().steps());
        self.set_stage(Stage::Asking(question, 0));
    }

    pub(in crate::app) fn open_quiz(&mut self, stage: Stage, step: u64) {
        let Some(scene) = &mut self.scene else { return };
        (scene.second, scene.on_second, scene.mistake) = (None, false, None);
        scene.arrive_at(step);
        scene.quiz = Some(Quiz {
            exercise: scene.exercise(),
            stage,
            typed: String::new(),
            selected: 0,
            score: Score::default(),
            just_right: None,
            lesson_step: None,
        });
        self.viewport.view = View::Everything;
        self.point_at(None);
    }

    /// Nobody can pick a cell out of a dot, or read its number there.
    pub(in crate::app) fn zoom_to_tiles(&mut self) {
        self.zoom_past(self.scene.as_ref().map_or(0, |scene| scene.first.number_width).max(2));
    }

    /// Zooms in until a cell is more than `narrow` columns wide.
    pub(in crate::app) fn zoom_past(&mut self, narrow: u16) {
        while let Some(scene) = &self.scene
            && let area = Panes::new(scene, &self.viewport).runs[0].picture
            && let Some(window) = GridWindow::of(scene, &scene.first, &self.viewport, area)
            && !matches!(window.scale, Scale::Tiles(width, _) if width > narrow)
            && self.viewport.zoom < window.closest_zoom
        {
            self.viewport.zoom += 1;
        }
    }

    pub(in crate::app) fn set_stage(&mut self, stage: Stage) {
        if let Some(quiz) = self.scene.as_mut().and_then(|scene| scene.quiz.as_mut()) {
            (quiz.stage, quiz.selected) = (stage, 0);
            self.viewport.pan = quiz.lit().last().map(|&(node, _)| node);
        }
        self.point_at(None);
    }

    /// Moves to the next question, or to the end and the summary. Returns whether there was one.
    fn ask_next(&mut self) -> bool {
        let Some(scene) = &mut self.scene else { return false };
        let Some(question) = scene.next_question(None) else {
            self.set_stage(Stage::Summary);
            self.go_to(u64::MAX);
            return false;
        };
        scene.arrive_at(question.machine().steps());
        self.set_stage(Stage::Asking(question, 0));
        true
    }

    /// Marks what has been typed.
    pub(super) fn hand_in(&mut self) -> Result<(), String> {
        let lang = self.viewport.lang;
        let Some(quiz) = self.scene.as_ref().and_then(|scene| scene.quiz.as_ref()) else {
            return Ok(());
        };
        if let Some(question) = quiz.question() {
            let reply = read_reply(question, &quiz.typed).map_err(|error| error.explain(lang))?;
            self.reply(Some(reply));
        } else {
            let answer = Answer::read(&quiz.typed, &quiz.exercise.problem)
                .map_err(|error| error.explain(lang))?;
            let marking = quiz.exercise.mark(&answer).map_err(|error| error.explain(lang))?;
            let mut sound =
                if let Answer::Order { nodes, .. } = answer { nodes } else { Vec::new() };
            sound
                .truncate(marking.wrong_entry.as_ref().map_or(usize::MAX, |fault| fault.entry - 1));
            self.set_stage(Stage::Marked(marking, sound));
        }
        Ok(())
    }

    /// Takes a reply to the open question. `None` gives up on it.
    fn reply(&mut self, reply: Option<Reply>) {
        if self.vote(&reply) {
            return;
        }
        let Some(scene) = &mut self.scene else { return };
        let Some(quiz) = &mut scene.quiz else { return };
        let Some(question) = quiz.question().cloned() else { return };
        let feedback = reply.as_ref().map(|reply| question.mark(reply));
        quiz.score.add(question.topic(), feedback.as_ref());
        quiz.typed.clear();
        let is_right = feedback.as_ref().is_some_and(Feedback::is_right);
        quiz.just_right = reply.clone().filter(|_| is_right).map(|reply| (question.clone(), reply));
        if let Some(course) = scene.course.as_mut().filter(|_| quiz.lesson_step.is_some()) {
            course.mistakes += u32::from(!is_right);
        }
        // A wrong move is explained where it was made, and a wrong number once the right one shows.
        let moves_on = is_right || !question.ask().takes_nodes();
        match quiz.lesson_step {
            Some(from) if is_right => return self.resume_lesson(from, &question, reply.as_ref()),
            Some(_) if moves_on => scene.arrive_at(question.revealed_at()),
            None if moves_on => scene.play_out(&question, reply.as_ref()),
            _ => {}
        }
        if is_right {
            self.ask_next();
        } else {
            self.set_stage(Stage::Explaining(question, reply, feedback.unwrap_or_default()));
        }
    }
}
