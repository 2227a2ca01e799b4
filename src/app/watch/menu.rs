//! The menu of a run.

use super::{Control, Watch, usual_keys};
use crate::app::{Action, Asking, Command, Entry, Export, Page, Session, Study};
use crate::lesson::Setting;
use crate::text::t;

const SETTINGS: [Setting; 20] = [
    Setting::Algorithm,
    Setting::From,
    Setting::To,
    Setting::Order,
    Setting::CellSize,
    Setting::Unit,
    Setting::Terrain,
    Setting::Moves,
    Setting::GoalTest,
    Setting::Variant,
    Setting::Whole,
    Setting::DepthLimit,
    Setting::Estimates,
    Setting::Weight,
    Setting::Reopen,
    Setting::Ties,
    Setting::WaveStart,
    Setting::Border,
    Setting::Coords,
    Setting::CountFrom,
];

impl Watch {
    pub(in crate::app) fn menu(&self, session: &Session) -> Vec<Entry> {
        let mut keyed = usual_keys().entries(session.lang());
        keyed.retain(|entry| {
            !matches!(entry.action, Action::Menu(_) | Action::Watch(Control::Escape))
        });
        let lesson =
            self.offered_lesson.map(|name| session.entry("do-guided", Action::Lesson(name)));
        [
            self.cursor_entries(session),
            Vec::from_iter(lesson),
            session.class_entries(true),
            self.scene.setting_entries(&SETTINGS, session.lang()),
            self.run_entries(session),
            self.view_entries(session),
            self.file_entries(session),
            session.other_world_entries(),
            vec![session.language_entry(), session.ascii_entry()],
            keyed,
        ]
        .concat()
    }

    fn cursor_entries(&self, session: &Session) -> Vec<Entry> {
        let (lang, mut entries) = (session.lang(), Vec::new());
        if self.continuation().is_some() {
            entries.push(session.entry("do-keep-looking", Control::KeepLooking));
        }
        let Some(seen) = &self.inspection else { return entries };
        let world = &self.scene.active().lesson.problem.world;
        let (label, name) = (world.label(seen.node), world.name(seen.node));
        if let Some(step) = seen.reached {
            let label = t!(lang, "do-jump", node = &*label, step = step);
            entries.push(Entry::new(label, Control::JumpToReached.into()));
        }
        for (key, setting) in [("do-start-here", Setting::From), ("do-goal-here", Setting::To)] {
            let action = Action::Set(setting, name.to_string());
            entries.push(Entry::new(t!(lang, key, node = &*label), action));
        }
        entries
    }

    fn run_entries(&self, session: &Session) -> Vec<Entry> {
        let (scene, mut entries) = (&self.scene, Vec::new());
        if scene.second.is_some() && !self.shows_mistake() {
            let other = if scene.on_second { "do-change-first" } else { "do-change-second" };
            entries.push(session.entry(other, Control::SwitchSide));
        }
        if scene.second.is_some() {
            entries.push(session.entry("do-stop-comparing", Control::StopComparing));
        }
        entries.extend([
            session.entry("do-compare", Page::Compare),
            session.entry("do-predict", Study::Predict).with("quiz"),
            session.entry("do-check", Study::Homework).with("check"),
            session.entry("do-mistakes", Page::Mistakes),
        ]);
        if scene.first.lesson.problem.world.grid().is_some() {
            entries.push(session.entry("do-new-map", Control::NewMap));
        }
        entries
    }

    fn view_entries(&self, session: &Session) -> Vec<Entry> {
        let (viewport, lesson) = (&session.viewport, &self.scene.first.lesson);
        let view = viewport.lang.word_for("view", viewport.view);
        let mut entries = vec![session.entry("do-view", Page::Views).with(view)];
        if self.scene.has_program() {
            entries.push(session.entry("do-program", Page::Programs).with("Python C Java C#"));
        }
        if lesson.problem.world.grid().is_some() {
            let hold = if viewport.pan.is_some() { "do-follow" } else { "do-hold" };
            entries.extend([
                session.entry("do-zoom-in", Action::Zoom(1)),
                session.entry("do-zoom-out", Action::Zoom(-1)),
                session.entry(hold, Action::HoldPicture),
            ]);
        }
        if lesson.has_guidance() {
            let key = if self.scene.guide.is_some() { "do-hide-notes" } else { "do-show-notes" };
            entries.push(session.entry(key, Control::Notes));
        }
        entries
    }

    fn file_entries(&self, session: &Session) -> Vec<Entry> {
        let mut entries = vec![session.entry("do-edit", Command::Open)];
        if session.has_unsaved_edits() {
            entries.extend(session.save_entry(&self.scene));
        }
        entries.extend(session.save_as_entries(&self.scene));
        entries.push(session.entry("do-command-line", Action::CommandLine).with("JSON"));
        entries.push(session.entry("do-about", Action::AboutWorld));
        if self.scene.file_to_reread(session).is_some()
            && !self.scene.reread_entries(session).is_empty()
        {
            entries.push(session.entry("do-reread", Page::Reading));
        }
        if session.access.files {
            let exports = [
                ("do-svg", Export::Svg),
                ("do-markdown", Export::Markdown),
                ("do-csv", Export::Csv),
                ("do-slides-html", Export::HtmlSlides),
                ("do-slides-beamer", Export::BeamerSlides),
                ("do-slides-svg", Export::SvgSlides),
            ];
            entries.extend(exports.map(|(name, kind)| session.entry(name, Asking::Export(kind))));
            if self.scene.has_program() {
                let language = session.viewport.code_language;
                let label = t!(session.lang(), "do-export-program", language = language.name());
                entries.push(Entry::new(label, Asking::Export(Export::Program(language)).into()));
            }
        }
        entries
    }
}
