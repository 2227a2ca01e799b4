//! Reading the open file again with other options.

use super::{Action, App, Asking, Entry, FileJob, Page, Scene};
use crate::formats::{Format, Legend, ReadOptions, Remark};
use crate::lesson::{Lesson, Setting};
use crate::text::{Explain, t};
use crate::world::Keyword;

/// The formats that one table can be read in.
pub(super) const TABLE_FORMATS: [Format; 5] =
    [Format::Grid, Format::Costs, Format::Matrix, Format::Edges, Format::Adjacency];

impl App {
    /// The name of the file on screen, if it can be read again with nothing lost.
    fn file_to_reread<'s>(&self, scene: &'s Scene) -> Option<&'s str> {
        let source = &scene.first.lesson.source;
        source.argument.as_deref().filter(|_| self.access.files && source.file.is_some())
    }

    pub(super) fn reread_entry(&self, scene: &Scene) -> Option<Entry> {
        let has_options =
            self.file_to_reread(scene).is_some() && !self.reread_entries(scene).is_empty();
        has_options.then(|| self.entry("do-reread", Action::Menu(Page::Reading)))
    }

    /// The options that could change how this file is read.
    pub(super) fn reread_entries(&self, scene: &Scene) -> Vec<Entry> {
        let (lang, lesson) = (self.viewport.lang, &scene.first.lesson);
        let (format, now, remarks) =
            (lesson.source.format, &lesson.source.options, &lesson.source.remarks);
        let entry = |name: &str, options| self.entry(name, Action::Reread(options));
        let mut entries = Vec::new();
        if let Some(one_way) = lesson.problem.world.graph().map(|graph| graph.is_directed()) {
            let name = if one_way { "edit-two-way" } else { "edit-one-way" };
            entries.push(entry(name, ReadOptions { directed: Some(!one_way), ..now.clone() }));
        }
        if now.one_is_floor || lesson.has_ones_as_walls() {
            let name = if now.one_is_floor { "sheet-one-is-wall" } else { "sheet-one-is-floor" };
            entries
                .push(entry(name, ReadOptions { one_is_floor: !now.one_is_floor, ..now.clone() }));
        }
        if matches!(format, Format::Grid | Format::Costs) {
            entries.push(
                self.entry("do-legend", Action::Ask(Asking::Legend)).with(now.legend.spell()),
            );
        }
        if format == Format::Matrix || now.no_edge.is_some() {
            let number = now.no_edge.map(|number| number.to_string()).unwrap_or_default();
            entries.push(self.entry("do-no-edge", Action::Ask(Asking::NoEdge)).with(number));
        }
        if now.literal || remarks.iter().any(Remark::is_interpretation) {
            let name = if now.literal { "do-interpret" } else { "do-literal" };
            entries.push(entry(name, ReadOptions { literal: !now.literal, ..now.clone() }));
        }
        let others = TABLE_FORMATS
            .into_iter()
            .filter(|&other| other != format && TABLE_FORMATS.contains(&format));
        entries.extend(others.map(|other| {
            let mut options = ReadOptions { format: Some(other), ..now.clone() };
            while let Some(option) = options.unused_by(other) {
                options.clear(option);
            }
            let label = t!(lang, "sheet-read-as", format = lang.word_for("format", other));
            Entry::new(label, Action::Reread(options)).with(other.word())
        }));
        entries
    }

    pub(super) fn reread(&mut self, options: ReadOptions) {
        let name = self.scene.as_ref().and_then(|scene| self.file_to_reread(scene));
        if let Some(name) = name.map(str::to_owned) {
            self.ask_host(FileJob::Open(name, options));
        }
    }

    /// The options that the file on screen was read with.
    pub(super) fn read_options(&self) -> ReadOptions {
        self.scene
            .as_ref()
            .map(|scene| scene.first.lesson.source.options.clone())
            .unwrap_or_default()
    }

    pub(super) fn reread_with_legend(&mut self, text: &str) -> Result<(), String> {
        let legend = Legend::parse(text).map_err(|error| error.explain(self.viewport.lang))?;
        self.reread(ReadOptions { legend, ..self.read_options() });
        Ok(())
    }

    pub(super) fn reread_with_no_edge(&mut self, text: &str) -> Result<(), String> {
        let number = ReadOptions::parse_no_edge(text);
        let no_edge = Some(number.ok_or_else(|| t!(self.viewport.lang, "expected-number"))?);
        self.reread(ReadOptions { no_edge, ..self.read_options() });
        Ok(())
    }

    /// Opens a file. If it is the one on screen read another way, the settings that still fit stay.
    pub fn open_file(&mut self, lesson: Lesson) -> Result<(), String> {
        let shown = self.scene.as_ref().map(|scene| &scene.first.lesson).filter(|shown| {
            shown.source.argument == lesson.source.argument
                && shown.source.options != lesson.source.options
        });
        let mut kept = lesson.clone();
        for (setting, value) in shown.map(Lesson::changed_settings).unwrap_or_default() {
            let is_chosen =
                setting != Setting::Algorithm || shown.is_some_and(|s| s.names_algorithm);
            if is_chosen {
                let _ = kept.set(setting, &value);
            }
        }
        self.open(kept).or_else(|_| self.open(lesson))
    }
}
