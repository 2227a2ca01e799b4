//! What each page of the menu offers here and now.

use super::{Action, App, Asking, BINDINGS, Command, Entry, Export, Page, Scene, Typed, View};
use crate::lesson::{Localized, Setting, builtin};
use crate::search::{Algorithm, GoalTest};
use crate::text::{Lang, t};
use crate::world::{Keyword, Moves, Terrains};

const TERRAIN_SETS: [&str; 4] = ["land", "water", "land,water", "land,water,air"];

/// Marks the entry that is in force.
fn ticked(entry: Entry, is_current: bool) -> Entry {
    let detail = format!("{} {}", entry.detail, if is_current { '✓' } else { ' ' });
    entry.with(detail)
}

impl App {
    pub fn entries(&self, page: Page) -> Vec<Entry> {
        let lang = self.viewport.lang;
        match (page, &self.scene) {
            (Page::Course, _) => self.course_entries(),
            (Page::Languages, _) => {
                let entry =
                    |&other: &Lang| Entry::new(t!(other, "language-name"), Action::Language(other));
                Lang::ALL
                    .iter()
                    .map(|other| ticked(entry(other).with(other.word()), *other == lang))
                    .collect()
            }
            (Page::Worlds, _) => builtin::WORLD_TITLES
                .iter()
                .map(|&(name, ref title)| {
                    Entry::new(title.get(lang.word()).to_owned(), Action::World(name)).with(name)
                })
                .collect(),
            (Page::Views, _) => {
                let entry =
                    |&view: &View| Entry::new(lang.word_for("view", view), Action::View(view));
                View::ALL
                    .iter()
                    .map(|view| ticked(entry(view), *view == self.viewport.view))
                    .collect()
            }
            (Page::Main, _) if let Some(poll) = self.poll() => self.poll_entries(poll),
            (Page::Main, Some(Scene { quiz: Some(quiz), .. })) => {
                [self.quiz_entries(quiz), self.class_entries()].concat()
            }
            (Page::Mistakes, Some(scene)) => self.mistake_entries(scene),
            (Page::Reading, Some(scene)) => self.reread_entries(scene),
            (Page::Unsaved, _) => self.unsaved_entries(),
            (Page::Kept, _) => self.kept_entries(),
            (Page::Main, Some(scene)) if self.is_editing() => self.editor_entries(scene),
            (Page::Main, Some(scene)) => [
                self.cursor_entries(scene),
                self.class_entries(),
                self.run_entries(scene),
                self.other_entries(scene),
            ]
            .concat(),
            (Page::Values(setting), Some(scene)) => self.values(scene, setting),
            (Page::Compare, Some(scene)) => algorithms(scene)
                .map(|algorithm| {
                    Entry::new(lang.word_for("algorithm", algorithm), Action::Compare(algorithm))
                        .with(algorithm.word())
                })
                .collect(),
            (_, None) => Vec::new(),
        }
    }

    pub(super) fn entry(&self, name: &str, action: Action) -> Entry {
        Entry::new(t!(self.viewport.lang, name), action)
    }

    fn course_entries(&self) -> Vec<Entry> {
        let lang = self.viewport.lang;
        let lesson = |(number, &(name, ref title)): (u8, &(&'static str, Localized))| {
            let standing =
                self.progress.standing(name).map(|standing| lang.word_for("standing", standing));
            Entry::new(format!("{number:>2}. {}", title.get(lang.word())), Action::Lesson(name))
                .with(standing.unwrap_or_default())
        };
        let mut entries: Vec<Entry> = (1..).zip(&*builtin::LESSON_TITLES).map(lesson).collect();
        entries.extend(self.world_entries());
        // Letters search this menu, so none of them is a key here.
        entries.extend(self.class_entries().into_iter().map(|entry| entry.with("")));
        entries.push(
            self.entry("do-language", Action::Menu(Page::Languages))
                .with(t!(lang, "language-name")),
        );
        entries.push(self.entry("do-quit", Action::Quit).with("q"));
        entries
    }

    /// The ways to a world of one's own.
    pub(super) fn own_world_entries(&self) -> Vec<Entry> {
        let mut entries = vec![
            self.entry("do-own-problem", Action::OwnProblem(Typed::Open)),
            self.entry("do-draw-map", Action::Edit(Command::New { graph: false })),
            self.entry("do-draw-graph", Action::Edit(Command::New { graph: true })),
        ];
        entries.extend(
            self.other_kept().next().map(|_| self.entry("do-kept", Action::Menu(Page::Kept))),
        );
        entries
    }

    /// The ways to another world.
    pub(super) fn world_entries(&self) -> Vec<Entry> {
        let mut entries = self.own_world_entries();
        entries.push(self.entry("do-built-in", Action::Menu(Page::Worlds)));
        entries.extend(self.access.files.then(|| self.entry("do-open", Action::Ask(Asking::File))));
        entries
    }

    fn cursor_entries(&self, scene: &Scene) -> Vec<Entry> {
        let (lang, mut entries) = (self.viewport.lang, Vec::new());
        if scene.can_keep_looking() {
            entries.push(self.entry("do-keep-looking", Action::KeepLooking));
        }
        if let Some(inspection) = &self.inspection {
            let world = &scene.active().lesson.problem.world;
            let (label, name) = (world.label(inspection.node), world.name(inspection.node));
            if let Some(step) = inspection.reached {
                entries.push(Entry::new(
                    t!(lang, "do-jump", node = &*label, step = step),
                    Action::JumpToReached,
                ));
            }
            for (key, setting) in [("do-start-here", Setting::From), ("do-goal-here", Setting::To)]
            {
                entries.push(Entry::new(
                    t!(lang, key, node = &*label),
                    Action::Set(setting, name.to_string()),
                ));
            }
        }
        entries
    }

    /// The settings that matter to this run, each with its present value.
    pub(super) fn run_entries(&self, scene: &Scene) -> Vec<Entry> {
        let (lang, lesson) = (self.viewport.lang, &scene.active().lesson);
        let (problem, grid) = (&lesson.problem, lesson.problem.world.grid());
        let applies = |setting: &Setting| match setting {
            Setting::CellSize => grid.is_some_and(|grid| grid.mesh.is_some()),
            Setting::Coords | Setting::Moves | Setting::Unit | Setting::Terrain => grid.is_some(),
            Setting::CountFrom => lesson.can_recount(),
            Setting::GoalTest => matches!(problem.algorithm, Algorithm::Bfs | Algorithm::Clearance),
            _ => true,
        };
        let order = [
            Setting::Algorithm,
            Setting::From,
            Setting::To,
            Setting::Order,
            Setting::CellSize,
            Setting::Unit,
            Setting::Terrain,
            Setting::Moves,
            Setting::GoalTest,
            Setting::Coords,
            Setting::CountFrom,
        ];
        let entry = |setting: Setting| {
            let action = match setting {
                Setting::From | Setting::To | Setting::Order => {
                    Action::Ask(Asking::Setting(setting))
                }
                _ => Action::Menu(Page::Values(setting)),
            };
            Entry::new(format!("{}…", lang.word_for("setting", setting)), action)
                .with(scene.active().narrator(lang).setting(setting))
        };
        let mut entries: Vec<Entry> = order.into_iter().filter(applies).map(entry).collect();
        if scene.misconception().is_some() {
            entries.push(self.entry("do-stop-comparing", Action::StopComparing));
        } else if scene.second.is_some() {
            let other = if scene.on_second { "do-change-first" } else { "do-change-second" };
            entries.extend([
                self.entry(other, Action::SwitchSide),
                self.entry("do-stop-comparing", Action::StopComparing),
            ]);
        }
        entries.push(self.entry("do-compare", Action::Menu(Page::Compare)));
        entries.extend(self.study_entries());
        entries.extend(grid.map(|_| self.entry("do-new-map", Action::NewMap)));
        entries
    }

    fn other_entries(&self, scene: &Scene) -> Vec<Entry> {
        let lang = self.viewport.lang;
        let mut entries = vec![
            self.entry("do-view", Action::Menu(Page::Views))
                .with(lang.word_for("view", self.viewport.view)),
        ];
        if scene.first.lesson.problem.world.grid().is_some() {
            entries.extend([
                self.entry("do-zoom-in", Action::Zoom(1)),
                self.entry("do-zoom-out", Action::Zoom(-1)),
            ]);
            entries.push(self.entry(
                if self.viewport.pan.is_some() { "do-follow" } else { "do-hold" },
                Action::Follow,
            ));
        }
        if scene.first.lesson.has_guidance() {
            entries.push(self.entry(
                if scene.course.is_some() { "do-hide-notes" } else { "do-show-notes" },
                Action::Notes,
            ));
        }
        entries.push(self.entry("do-edit", Action::Edit(Command::Open)));
        entries.extend(self.saving_entries(scene));
        entries.push(self.entry("do-command-line", Action::CommandLine).with("JSON"));
        entries.push(self.entry("do-about", Action::AboutWorld));
        entries.extend(self.reread_entry(scene));
        if self.access.files {
            let exports = [
                ("do-svg", Export::Svg),
                ("do-markdown", Export::Markdown),
                ("do-csv", Export::Csv),
            ];
            entries.extend(
                exports.map(|(name, kind)| self.entry(name, Action::Ask(Asking::Export(kind)))),
            );
        }
        entries.push(self.entry("do-lessons", Action::Menu(Page::Course)));
        entries.extend(self.world_entries());
        entries.push(
            self.entry("do-language", Action::Menu(Page::Languages))
                .with(t!(lang, "language-name")),
        );
        let keys = BINDINGS
            .iter()
            .filter(|binding| !matches!(binding.action, Action::Menu(_) | Action::Escape));
        entries.extend(keys.map(|binding| {
            self.entry(binding.name, binding.action.clone()).with(binding.keys[0].label(lang))
        }));
        entries
    }

    fn values(&self, scene: &Scene, setting: Setting) -> Vec<Entry> {
        fn words<K: Keyword>() -> Vec<String> {
            K::ALL.iter().map(|keyword| keyword.word().to_owned()).collect()
        }
        let (narrator, lesson) =
            (scene.active().narrator(self.viewport.lang), &scene.active().lesson);
        let numbers = |numbers: &[u8]| numbers.iter().map(u8::to_string).collect();
        let values: Vec<String> = match setting {
            Setting::Algorithm => {
                algorithms(scene).map(|algorithm| algorithm.word().to_owned()).collect()
            }
            Setting::CellSize => numbers(&[1, 2, 3, 4, 6, 8, 12, 16, 24, 32]),
            Setting::Coords => words::<crate::world::Coords>(),
            Setting::CountFrom => numbers(&[0, 1]),
            Setting::Moves => words::<Moves>(),
            Setting::Unit if lesson.units.is_empty() => numbers(&[1, 2, 3, 4]),
            Setting::Unit => lesson.units.iter().map(|unit| unit.name.clone()).collect(),
            Setting::Terrain => {
                TERRAIN_SETS.into_iter().flat_map(Terrains::parse).map(Terrains::spell).collect()
            }
            Setting::GoalTest => words::<GoalTest>(),
            Setting::From | Setting::To | Setting::Order | Setting::Stride => Vec::new(),
        };
        let entry = |value: String| {
            let entry =
                Entry::new(narrator.value(setting, &value), Action::Set(setting, value.clone()));
            ticked(entry.with(value.as_str()), value == lesson.get(setting))
        };
        let typed = matches!(setting, Setting::CellSize | Setting::Unit);
        let other =
            typed.then(|| self.entry("do-other-size", Action::Ask(Asking::Setting(setting))));
        values.into_iter().map(entry).chain(other).collect()
    }
}

fn algorithms(scene: &Scene) -> impl Iterator<Item = Algorithm> {
    let is_grid = scene.first.lesson.problem.world.grid().is_some();
    Algorithm::ALL.iter().copied().filter(move |algorithm| is_grid || !algorithm.needs_grid())
}
