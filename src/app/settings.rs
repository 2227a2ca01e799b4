//! Changing what runs. Any change starts a new run, so nothing stale can stay on screen.

use std::sync::Arc;

use super::{App, Course, Run, Scene};
use crate::formats::ReadOptions;
use crate::generate::Recipe;
use crate::lesson::{Lesson, Setting, builtin};
use crate::search::{Algorithm, Outcome, Problem, Stride};
use crate::text::{Explain, Lang, describe_reading, explain_problem};
use crate::timeline::Choices;

/// A new map for a world that was not made from a recipe is no larger than this on a side.
const MOST_NEW_SIDE: usize = 128;

impl Scene {
    /// Whether depth-first search has just found its path, and could go on to the others.
    pub fn can_keep_looking(&self) -> bool {
        let (problem, status) = (&self.first.lesson.problem, self.first.machine().status());
        let alone = self.second.is_none() && problem.twist.is_none();
        alone && problem.algorithm == Algorithm::Dfs && status.outcome == Some(Outcome::Found)
    }
}

/// How a world was read, if it came from a bare file or something about it was assumed.
pub fn reading_notice(lesson: &Lesson, lang: Lang) -> Option<String> {
    let is_bare_file = lesson.source.text.is_none() && lesson.source.argument.is_some();
    let is_news =
        is_bare_file || lesson.source.argument.is_some() && !lesson.remarks_to_report().is_empty();
    is_news.then(|| lang.sentences(describe_reading(lesson, lang)))
}

impl App {
    /// Shows a lesson from step 0. A teacher's own notes are shown; a built-in lesson's wait until
    /// it is picked from the course.
    pub fn open(&mut self, lesson: Lesson) -> Result<(), String> {
        let lang = self.viewport.lang;
        let scene = Scene::new(lesson.clone(), self.access.budget);
        let mut scene = scene.map_err(|error| explain_problem(&lesson, &error, lang))?;
        let lesson = &scene.first.lesson;
        if lesson.has_guidance() && !lesson.is_built_in {
            scene.course = Some(Course::new(None));
        }
        self.notice = reading_notice(lesson, lang);
        self.record_place();
        self.clear_desk();
        (self.viewport.zoom, self.viewport.pan, self.scene) = (0, None, Some(scene));
        self.point_at(None);
        self.rest();
        Ok(())
    }

    pub(super) fn open_built_in(&mut self, name: &str) -> Result<(), String> {
        let Some(lesson) = builtin::world(name, &ReadOptions::default()) else { return Ok(()) };
        self.open(lesson.map_err(|error| error.explain(self.viewport.lang))?)
    }

    /// Changes one setting. The world and its ends belong to both of two compared runs.
    pub(super) fn set(&mut self, setting: Setting, text: &str) -> Result<(), String> {
        self.may_set(setting)?;
        if self.is_editing() {
            return self.set_in_editor(setting, text);
        }
        let (Some(scene), lang) = (&self.scene, self.viewport.lang) else { return Ok(()) };
        let shared = matches!(
            setting,
            Setting::From | Setting::To | Setting::Coords | Setting::CountFrom | Setting::CellSize
        );
        let mut lessons: Vec<Lesson> = scene.runs().map(|run| run.lesson.clone()).collect();
        for (lesson, second) in lessons.iter_mut().zip([false, true]) {
            if shared || second == scene.on_second || scene.mistake.is_some() {
                lesson.set(setting, text).map_err(|error| error.explain(lang))?;
            }
        }
        // Someone who watches the mesh or compares numbers wants to stay where they were.
        let stay = match setting {
            _ if scene.has_ended()
                && scene.last_step() > Some(0)
                && matches!(setting, Setting::Unit | Setting::Terrain | Setting::CellSize) =>
            {
                u64::MAX
            }
            Setting::CellSize | Setting::Coords | Setting::CountFrom => scene.step(),
            _ => 0,
        };
        let endless = lessons.iter().any(|lesson| lesson.problem.algorithm == Algorithm::AllPaths);
        self.scene.iter_mut().for_each(|scene| scene.order_is_stated |= setting == Setting::Order);
        self.replace_runs(lessons, if endless && stay == u64::MAX { 0 } else { stay })
    }

    /// Puts new runs in the scene, which otherwise stays as it is, and sets out for `step`.
    pub(super) fn replace_runs(&mut self, lessons: Vec<Lesson>, step: u64) -> Result<(), String> {
        let (Some(scene), lang) = (&mut self.scene, self.viewport.lang) else { return Ok(()) };
        let lessons = scene.keeping_mistake(lessons);
        let budget = self.access.budget / lessons.len().max(1);
        let runs: Result<Vec<Run>, _> = lessons
            .into_iter()
            .map(|lesson| Run::new(lesson, budget, Some(&scene.first)))
            .collect();
        let mut runs = runs.map_err(|error| error.explain(lang))?.into_iter();
        let Some(first) = runs.next() else { return Ok(()) };
        let same_size =
            first.lesson.problem.world.size() == scene.first.lesson.problem.world.size();
        (scene.first, scene.second) = (first, runs.next());
        scene.match_sides();
        scene.restate_exercise();
        scene.on_second &= scene.second.is_some();
        scene.mistake.take_if(|_| scene.second.is_none());
        scene.pointer = scene.pointer.filter(|_| same_size);
        self.inspection = None;
        self.go_to(step);
        Ok(())
    }

    /// Shows `problem` beside the first run.
    pub(super) fn compare(&mut self, problem: Problem) -> Result<(), String> {
        let Some(first) = self.scene.as_ref().map(|scene| scene.first.lesson.clone()) else {
            return Ok(());
        };
        let mut second = Lesson { problem, ..first.clone() };
        second.forget_steps();
        self.scene.iter_mut().for_each(|scene| scene.mistake = None);
        self.replace_runs(vec![first, second], 0)?;
        self.scene.iter_mut().for_each(|scene| scene.on_second = true);
        Ok(())
    }

    /// Goes on as `all-paths` from the very path that depth-first search found.
    pub(super) fn keep_looking(&mut self) -> Result<(), String> {
        let (Some(scene), lang) = (&self.scene, self.viewport.lang) else { return Ok(()) };
        let mut lesson = scene.first.lesson.clone();
        lesson.forget_steps();
        lesson.problem.algorithm = Algorithm::AllPaths;
        let machine = lesson.problem.machine().map_err(|error| error.explain(lang))?;
        let (choices, found_at) = Choices::along(machine, &scene.first.machine().route().nodes);
        self.replace_runs(vec![Lesson { choices, ..lesson }], found_at)
    }

    /// Rolls the next map of the lesson's recipe, or one of the same size.
    pub(super) fn new_map(&mut self) -> Result<(), String> {
        let (Some(scene), lang) = (&self.scene, self.viewport.lang) else { return Ok(()) };
        let Some(grid) = scene.first.lesson.problem.world.grid() else { return Ok(()) };
        let (columns, rows) = (grid.columns().min(MOST_NEW_SIDE), grid.rows().min(MOST_NEW_SIDE));
        let recipe =
            scene.first.lesson.recipe.unwrap_or(Recipe { columns, rows, ..Recipe::default() });
        let recipe = Recipe { seed: recipe.seed.wrapping_add(1), ..recipe };
        let fresh = Lesson::of_recipe(recipe).map_err(|limit| limit.explain(lang))?;
        let renew = |run: &Run| {
            let old = &run.lesson.problem;
            let mut problem = Problem { world: Arc::clone(&fresh.problem.world), ..old.clone() };
            problem.rules.unit = fresh.problem.rules.unit;
            (problem.start, problem.goal) = (fresh.problem.start, fresh.problem.goal);
            Lesson { problem, guide: run.lesson.guide.clone(), ..fresh.clone() }
        };
        self.replace_runs(scene.runs().map(renew).collect(), 0).map(|()| self.clear_desk())
    }

    pub(super) fn jump_to_reached(&mut self) {
        if let Some((scene, step)) =
            self.scene.as_mut().zip(self.inspection.as_ref().and_then(|seen| seen.reached))
        {
            scene.seek(Stride::Step, step);
        }
    }
}
