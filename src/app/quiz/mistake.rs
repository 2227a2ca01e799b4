//! A misconception's run beside the right one.

use crate::app::{App, Poll, Scene};
use crate::lesson::Lesson;
use crate::search::Stride;
use crate::study::{Diagnosis, Misconception};
use crate::text::t;

/// What the second run of a scene is, if it is wrong on purpose.
#[derive(Clone)]
pub struct Mistake {
    pub misconception: Misconception,
    /// The quiz or guided lesson that it was opened from, which `Esc` goes back to.
    origin: Option<Box<Scene>>,
    /// The votes that were on screen there.
    poll: Option<Poll>,
}

impl Scene {
    /// The lessons to show, with the wrong run made anew from the right one, so that its label
    /// stays true whatever is changed.
    pub(in crate::app) fn keeping_mistake(&self, mut lessons: Vec<Lesson>) -> Vec<Lesson> {
        if let Some((mistake, right)) = self.mistake.as_ref().zip(lessons.first().cloned()) {
            lessons.truncate(1);
            let wrong = Diagnosis::typical(mistake.misconception, &right.problem);
            lessons.extend(wrong.map(|wrong| wrong_lesson(&right, wrong)));
        }
        lessons
    }

    /// The misconception that the second run shows, if it shows one.
    pub fn misconception(&self) -> Option<Misconception> {
        self.mistake.as_ref().map(|mistake| mistake.misconception)
    }
}

fn wrong_lesson(right: &Lesson, Diagnosis { problem, choices, .. }: Diagnosis) -> Lesson {
    Lesson { problem, choices, stops: Default::default(), ..right.clone() }
}

impl App {
    pub(super) fn watch_mistake(&mut self, misconception: Misconception) -> Result<(), String> {
        let (Some(scene), lang) = (&mut self.scene, self.viewport.lang) else { return Ok(()) };
        let right = scene.first.lesson.clone();
        let mut diagnosed = scene.quiz.iter().flat_map(|quiz| quiz.diagnoses());
        let own = diagnosed.find(|diagnosis| diagnosis.misconception == misconception).cloned();
        let shows = own.is_some() || misconception.shows_on(&right.problem);
        let Some(wrong) = own.or_else(|| Diagnosis::typical(misconception, &right.problem)) else {
            return Ok(());
        };
        scene.quiz.iter_mut().for_each(|quiz| quiz.selected = 0);
        let is_from_quiz = scene.quiz.is_some();
        let origin = (is_from_quiz || scene.course.is_some()).then(|| Box::new(scene.clone()));
        let shown = scene.mistake.take();
        let replaced = self.replace_runs(vec![right.clone(), wrong_lesson(&right, wrong)], 0);
        let Some(scene) = &mut self.scene else { return replaced };
        scene.mistake = shown;
        replaced?;

        let (origin, poll) = match scene.mistake.take() {
            Some(earlier) => (earlier.origin, earlier.poll),
            None => (origin, self.put_poll_aside()),
        };
        let verdict = match shows {
            _ if poll.is_some() => t!(lang, "poll-mistake-back"),
            _ if is_from_quiz => t!(lang, "mistake-back"),
            true => String::new(),
            false => t!(lang, "mistake-hidden"),
        };
        let Some(scene) = &mut self.scene else { return Ok(()) };
        (scene.quiz, scene.on_second, scene.course) = (None, false, None);
        scene.mistake = Some(Mistake { misconception, origin, poll });
        scene.stride = scene.stride.max(Stride::Node);
        self.viewport.pan = None;
        self.notice = Some(lang.sentences([lang.word_for("advice", misconception), verdict]));
        Ok(())
    }

    /// Goes back from a mistake to where it was opened. Returns whether one was on screen.
    pub(in crate::app) fn leave_mistake(&mut self) -> bool {
        let Some(scene) = &mut self.scene else { return false };
        let Some(Mistake { origin, poll, .. }) = scene.mistake.take() else { return false };
        match origin {
            Some(origin) => *scene = *origin,
            None => (scene.second, scene.on_second) = (None, false),
        }
        self.point_at(None);
        if let Some(poll) = poll {
            self.take_up_poll(poll);
        }
        true
    }
}
