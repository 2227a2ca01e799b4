//! An algorithm that needs a goal is picked in a world with none: the cursor comes out to find one.

use super::{Action, App};
use crate::lesson::Setting;
use crate::search::Algorithm;
use crate::text::t;
use crate::world::{Keyword, Node};

impl App {
    /// Holds up an action that cannot be done without a goal, to ask for one. Returns whether it did.
    pub(super) fn asks_for_goal(&mut self, action: &Action) -> bool {
        let algorithm = match action {
            Action::Set(Setting::Algorithm, word) => Algorithm::parse(word).ok(),
            &Action::Compare(algorithm) => Some(algorithm),
            _ => None,
        };
        let scene = self.scene.as_ref().filter(|scene| {
            scene.first.lesson.problem.goal.is_none()
                && scene.draft.is_none()
                && scene.quiz.is_none()
        });
        let Some((algorithm, scene)) = algorithm.filter(|picked| picked.needs_goal()).zip(scene)
        else {
            return false;
        };
        let lang = self.viewport.lang;
        self.point_at(Some(scene.centre(scene.active(), &self.viewport)));
        self.notice =
            Some(t!(lang, "pick-goal", algorithm = lang.word_for("algorithm", algorithm)));
        self.after_goal = Some(action.clone());
        true
    }

    /// Makes `node` the goal, and does what was held up. The cursor stays out if it cannot be the goal.
    pub(super) fn pick_goal(&mut self, node: Node) {
        let Some(scene) = &self.scene else { return };
        let name = scene.first.lesson.problem.world.name(node).into_owned();
        self.act(Action::Set(Setting::To, name));
        let has_goal = self.scene.iter().any(|scene| scene.first.lesson.problem.goal.is_some());
        if let Some(action) = self.after_goal.take_if(|_| has_goal) {
            self.point_at(None);
            self.act(action);
        }
    }
}
