//! A misconception's run beside the right one.

use super::Watch;
use crate::app::action::{ActionResult, Next};
use crate::app::{Activity, Quiz, Scene, Session};
use crate::search::Stride;
use crate::study::{Diagnosis, Misconception};
use crate::text::t;

/// Shows a mistake on the run of any activity, to which `Esc` then goes back.
pub fn show_mistake(
    from: &Activity,
    misconception: Misconception,
    session: &mut Session,
) -> ActionResult {
    let Some(mut scene) = from.scene().cloned() else { return Ok(Next::NOTHING) };
    let (lang, right) = (session.lang(), scene.first.lesson.clone());
    let diagnosed = from.quiz().map_or(&[][..], Quiz::diagnoses);
    let own = diagnosed.iter().find(|diagnosis| diagnosis.misconception == misconception).cloned();
    let shows = own.is_some() || misconception.shows_on(&right.problem);
    let Some(wrong) = own.or_else(|| Diagnosis::typical(misconception, &right.problem)) else {
        return Ok(Next::NOTHING);
    };
    let origin = match from {
        Activity::Watch(watch) if watch.shows_mistake() => watch.origin.clone(),
        Activity::Watch(_) if scene.guide.is_none() => None,
        other => Some(other.snapshot()),
    };
    scene.misconception = None;
    scene.replace_runs(vec![right.clone(), Scene::wrong_lesson(&right, wrong)], 0, session)?;
    scene.misconception = Some(misconception);
    scene.on_second = false;
    scene.guide = None;
    scene.stride = scene.stride.max(Stride::Node);

    let verdict = match (&origin, shows) {
        (Some(Activity::Vote(_)), _) => t!(lang, "poll-mistake-back"),
        _ if from.quiz().is_some() => t!(lang, "mistake-back"),
        (_, true) => String::new(),
        (_, false) => t!(lang, "mistake-hidden"),
    };
    if let Some(vote) = from.vote() {
        vote.restore_camera(&mut session.viewport);
    }
    session.viewport.pan = None;
    session.notice = Some(lang.sentences([lang.word_for("advice", misconception), verdict]));
    Ok(Next::begin(Watch { origin, ..Watch::new(scene) }.into()))
}

impl Watch {
    pub(in crate::app) fn shows_mistake(&self) -> bool {
        self.scene.misconception.is_some()
    }

    /// Goes back from a mistake to where it was opened.
    pub(in crate::app) fn leave_mistake(&mut self, session: &mut Session) -> Next {
        let Some(mut origin) = self.origin.take() else {
            self.scene.drop_second();
            self.point_at(None);
            return Next::NOTHING;
        };
        if let Some(scene) = origin.scene_mut() {
            scene.pointer = None;
        }
        if let Activity::Quiz(quiz) = &mut origin {
            quiz.selected = 0;
        } else if let Some(quiz) = origin.quiz() {
            quiz.prepare_viewport(&mut session.viewport);
        }
        Next::begin(origin)
    }
}
