//! A guided lesson: notes and questions on the way, then a task, then what to remember.

mod choice;

use super::{Action, App, Effect, Key, Page, Scene};
use crate::formats::ReadOptions;
use crate::lesson::{Localized, Question, Stop, StopKind, builtin};
use crate::study::progress::{Standing, Visit};
use crate::text::Explain;

/// How far a student has got with the lesson on screen.
#[derive(Clone, Debug)]
pub struct Course {
    /// The built-in lesson that this is, which is what progress is kept by.
    pub name: Option<&'static str>,
    part: Part,
    /// The answer that the arrows are on.
    selected: Option<usize>,
    /// The step of each question that was answered, and the answer.
    answers: Vec<(u64, usize)>,
    /// The step of each question whose answer was shown to a class.
    revealed: Vec<u64>,
    pub(super) mistakes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Run,
    Task,
    /// A run has ended without doing what the task asks.
    TaskMissed,
    TaskDone,
    Summary,
}

/// What the lesson has to say just now.
pub enum Aside<'a> {
    Why(&'a Localized),
    Note(&'a Localized),
    Question { question: &'a Question, selected: Option<usize>, given: Option<usize> },
    Task(&'a Localized),
    TaskMissed(&'a Localized),
    TaskDone(&'a Localized),
    Remember(&'a Localized),
}

impl Course {
    pub(super) fn new(name: Option<&'static str>) -> Self {
        let (answers, revealed) = Default::default();
        Self { name, part: Part::Run, selected: Some(0), answers, revealed, mistakes: 0 }
    }

    fn has_task(&self) -> bool {
        matches!(self.part, Part::Task | Part::TaskMissed)
    }

    fn answer_at(&self, step: u64) -> Option<usize> {
        self.answers.iter().find(|answer| answer.0 == step).map(|answer| answer.1)
    }
}

impl Scene {
    /// The stops of the lesson, while it is being followed.
    pub fn stops(&self) -> &[Stop] {
        if self.course.as_ref().is_some_and(|course| course.part == Part::Run) {
            &self.first.lesson.stops
        } else {
            &[]
        }
    }

    /// Whether stepping on from the last step leads to another part of the lesson.
    pub fn has_next_part(&self) -> bool {
        self.course.as_ref().is_some_and(|course| match course.part {
            Part::Run | Part::TaskDone => true,
            Part::Task | Part::TaskMissed => false,
            Part::Summary => course.name.is_some(),
        })
    }

    pub(super) fn next_stop(&self) -> Option<u64> {
        self.stops().iter().map(|stop| stop.step).find(|&step| step > self.first.machine().steps())
    }

    pub fn aside(&self) -> Option<Aside<'_>> {
        let (course, guide, step) =
            (self.course.as_ref()?, &self.first.lesson.guide, self.first.machine().steps());
        let here = || self.stops().iter().filter(|stop| stop.step == step);
        let question = here()
            .find_map(|stop| if let StopKind::Question(q) = &stop.kind { Some(q) } else { None });
        let note = here()
            .find_map(|stop| if let StopKind::Note(text) = &stop.kind { Some(text) } else { None });
        match (course.part, question) {
            (Part::Run, Some(question)) => Some(Aside::Question {
                question,
                selected: course.selected,
                given: course
                    .answer_at(step)
                    .or(course.revealed.contains(&step).then_some(question.right)),
            }),
            (Part::Run, None) => {
                note.map(Aside::Note).or(guide.why.as_ref().filter(|_| step == 0).map(Aside::Why))
            }
            (Part::Task, _) => Some(Aside::Task(&guide.task.as_ref()?.text)),
            (Part::TaskMissed, _) => Some(Aside::TaskMissed(&guide.task.as_ref()?.text)),
            (Part::TaskDone, _) => Some(Aside::TaskDone(&guide.task.as_ref()?.then)),
            (Part::Summary, _) => guide.remember.as_ref().map(Aside::Remember),
        }
    }
}

impl App {
    /// Opens a lesson of the course, where the student left it.
    pub(super) fn begin_lesson(&mut self, name: &'static str) -> Result<(), String> {
        let Some(lesson) = builtin::lesson(name, &ReadOptions::default()) else { return Ok(()) };
        self.open(lesson.map_err(|error| error.explain(self.viewport.lang))?)?;
        self.scene.iter_mut().for_each(|scene| scene.course = Some(Course::new(Some(name))));
        self.go_to(self.progress.step(name));
        Ok(())
    }

    pub(super) fn toggle_notes(&mut self) {
        if let Some(scene) = &mut self.scene {
            scene.course = scene.course.is_none().then(|| Course::new(None));
        }
    }

    /// Handles the keys that answer a question. Stepping on skips it.
    pub(super) fn question_key(&mut self, key: Key) -> bool {
        let Some(scene) = &mut self.scene else { return false };
        let Some(answer) = scene.answer_of(key) else { return scene.move_selection(key) };
        scene.give_answer(answer);
        true
    }

    /// Moves to the lesson's next part, when stepping on has nowhere else to go. Returns whether
    /// there was one.
    pub(super) fn next_part(&mut self) -> bool {
        let Some(scene) = self.scene.as_mut().filter(|scene| scene.has_ended()) else {
            return false;
        };
        let (guide, Some(course)) = (&scene.first.lesson.guide, &mut scene.course) else {
            return false;
        };
        course.part = match course.part {
            Part::Run if guide.task.is_some() => Part::Task,
            Part::Summary if course.name.is_some() => {
                self.act(Action::Menu(Page::Course));
                return true;
            }
            // One key too many after a run must not skip the task; `Esc` does that.
            Part::Task | Part::TaskMissed | Part::Summary => return false,
            Part::Run | Part::TaskDone => Part::Summary,
        };
        self.record_place();
        true
    }

    /// Skips the task. Returns whether there was one to skip.
    pub(super) fn skip_task(&mut self) -> bool {
        let course = self.scene.as_mut().and_then(|scene| scene.course.as_mut());
        let Some(course) = course.filter(|course| course.has_task()) else { return false };
        (course.part, course.mistakes) = (Part::Summary, course.mistakes + 1);
        self.record_place();
        true
    }

    /// Asks what comes next, if the lesson does so at this step and has not yet.
    pub(super) fn ask_for_prediction(&mut self) {
        let Some(scene) = &mut self.scene else { return };
        let step = scene.first.machine().steps();
        let asks = scene.stops().contains(&Stop { step, kind: StopKind::Predict });
        if let Some(course) =
            scene.course.as_mut().filter(|course| asks && course.answer_at(step).is_none())
        {
            course.answers.push((step, 0));
            self.predict_once();
        }
    }

    /// Catches up with the step that the run has arrived at.
    pub(super) fn follow_course(&mut self) {
        let Some(scene) = &mut self.scene else { return };
        let task = scene.first.lesson.guide.task.as_ref();
        let done = task.is_some_and(|task| {
            scene.has_ended() && scene.runs().any(|run| task.is_done(&run.lesson, run.machine()))
        });
        let ended = scene.has_ended();
        if let Some(course) = &mut scene.course {
            course.selected = Some(0);
            course.part = match (ended, done) {
                _ if !course.has_task() => course.part,
                (_, true) => Part::TaskDone,
                (true, _) => Part::TaskMissed,
                _ => Part::Task,
            };
        }
    }

    /// Notes where the student is in a lesson of the course, or how it went.
    pub fn record_place(&mut self) {
        let Some((scene, course)) =
            self.scene.as_ref().and_then(|scene| Some((scene, scene.course.as_ref()?)))
        else {
            return;
        };
        let Some(name) = course.name else { return };
        let standing = match (course.part, course.mistakes) {
            (Part::Summary, 0) => Standing::Done,
            (Part::Summary, _) => Standing::Shaky,
            _ => Standing::Begun,
        };
        // A step means something only in the lesson's own run, which is the one that has stops.
        let step = match course.part {
            Part::Summary => 0,
            _ if scene.first.lesson.stops.is_empty() => self.progress.step(name),
            _ => scene.first.machine().steps(),
        };
        let visit = Visit { lesson: name.to_owned(), standing, step };
        self.progress.add(&visit);
        self.effects.push(Effect::Record(visit));
    }
}
