//! "My own problem": a world that is typed or pasted, and read again at every key.

mod sheet;
#[cfg(test)]
mod tests;

pub use sheet::{Sheet, SheetPanes};

use super::desk::explain_limit;
use super::rereading::TABLE_FORMATS;
use super::unclear_file::{answers, preview};
use super::{Action, App, Entry, Input, Key, Mode, Page, Study};
use crate::formats::{self, Choice, Fault, ReadError, ReadOptions};
use crate::lesson::{Lesson, Setting};
use crate::text::{Explain, describe_reading, question_about, t};

/// Anything longer belongs in a file.
const MOST_BYTES: usize = 1 << 20;
/// What a cell may take as text, as in `0, `, and then some.
const BYTES_PER_CELL: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    Open,
    Run,
    Check,
    Edit,
    Read(ReadOptions),
    Clear,
}

impl App {
    pub(super) fn own_problem(&mut self, typed: Typed) -> Result<(), String> {
        let lesson = self.desk.sheet.lesson().cloned();
        self.mode = Mode::Typing;
        let sheet = &mut self.desk.sheet;
        match (typed, lesson) {
            (Typed::Open, _) => {
                (sheet.selected, self.viewport.zoom, self.viewport.pan) = (None, 0, None);
                self.pause();
            }
            (Typed::Read(options), _) => {
                // Picking one of two likely readings leads on to running it.
                sheet.selected = sheet.selected.filter(|_| sheet.doubt.is_empty()).or(Some(0));
                sheet.options = options;
            }
            (Typed::Clear, _) => *sheet = Sheet::default(),
            (typed, Some(lesson)) => {
                if typed == Typed::Edit { self.edit(lesson) } else { self.open(lesson) }?;
                self.desk.is_typed = true;
                if typed == Typed::Check {
                    self.act(Action::Study(Study::Homework));
                    // A typed world does not say which search it was set for.
                    self.open_menu(Page::Values(Setting::Algorithm), None);
                }
            }
            (_, None) => {}
        }
        self.read_sheet();
        Ok(())
    }

    pub(super) fn type_afresh(&mut self, text: &str) {
        self.desk.sheet = Sheet::default();
        self.type_on_sheet(text);
        self.act(Action::OwnProblem(Typed::Open));
    }

    /// What can be done with the text as it is.
    pub fn sheet_entries(&self) -> Vec<Entry> {
        let (sheet, lang) = (&self.desk.sheet, self.viewport.lang);
        let entry = |name: &str, typed| self.entry(name, Action::OwnProblem(typed));
        let options = || sheet.options.clone();
        let read_as = |format| Action::OwnProblem(Typed::Read(ReadOptions { format, ..options() }));
        let pick = |choice: &Choice| {
            let action = Action::OwnProblem(Typed::Read(choice.applied_to(&sheet.options)));
            Entry::new(choice.explain(lang), action)
        };
        let mut entries: Vec<Entry> = sheet.doubt.iter().map(pick).collect();
        if let Some(lesson) = sheet.lesson() {
            let uses = [
                ("sheet-run", Typed::Run),
                ("sheet-check", Typed::Check),
                ("sheet-edit", Typed::Edit),
            ];
            entries.extend(uses.map(|(name, typed)| entry(name, typed)));
            match lesson.problem.world.graph().map(|graph| graph.is_directed()) {
                Some(one_way) => entries.push(entry(
                    if one_way { "edit-two-way" } else { "edit-one-way" },
                    Typed::Read(ReadOptions { directed: Some(!one_way), ..options() }),
                )),
                None if sheet.text.contains('0') && sheet.text.contains('1') => {
                    entries.push(entry(
                        if sheet.options.one_is_floor {
                            "sheet-one-is-wall"
                        } else {
                            "sheet-one-is-floor"
                        },
                        Typed::Read(ReadOptions {
                            one_is_floor: !sheet.options.one_is_floor,
                            ..options()
                        }),
                    ))
                }
                None => {}
            }
        }
        if !sheet.text.is_empty() && sheet.doubt.is_empty() {
            let now = sheet.options.format;
            let next =
                TABLE_FORMATS.iter().position(|&format| Some(format) == now).map_or(0, |at| at + 1);
            let name = now.map_or(t!(lang, "sheet-any-format"), |now| lang.word_for("format", now));
            entries.push(
                self.entry("sheet-format", read_as(TABLE_FORMATS.get(next).copied())).with(name),
            );
        }
        entries.extend((!sheet.text.is_empty()).then(|| entry("sheet-clear", Typed::Clear)));
        entries
    }

    pub(super) fn sheet_input(&mut self, input: Input) {
        let (entries, panes) = (self.sheet_entries(), SheetPanes::new(self.viewport.area()));
        let sheet = &mut self.desk.sheet;
        let (text, selected) = (sheet.text.clone(), sheet.selected);
        let first = (!entries.is_empty()).then_some(0);
        let mut chosen = None;
        match (input, selected) {
            (Input::Key(Key::Esc), None) => return self.rest(),
            (Input::Key(Key::Esc), Some(_)) => sheet.selected = None,
            (Input::Key(Key::Ctrl('d')), None) => sheet.selected = first,
            (Input::Key(Key::Down), None) if sheet.is_on_last_line() => sheet.selected = first,
            (Input::Key(Key::Up | Key::BackTab), Some(at)) => sheet.selected = at.checked_sub(1),
            (Input::Key(Key::Down | Key::Tab), Some(at)) => {
                sheet.selected = Some((at + 1).min(entries.len().saturating_sub(1)))
            }
            (Input::Key(Key::Enter | Key::Ctrl('d')), Some(at)) => chosen = Some(at),
            (Input::Click(x, y), _) if panes.entries.contains((x, y).into()) => {
                chosen = Some(usize::from(y - panes.entries.y) + panes.first_entry(selected))
                    .filter(|&at| at < entries.len());
                sheet.selected = chosen;
            }
            (Input::Key(Key::Char(letter)), _) => self.type_on_sheet(&letter.to_string()),
            (Input::Key(Key::Enter), _) => self.type_on_sheet("\n"),
            (Input::Key(Key::Tab), _) => self.type_on_sheet("\t"),
            (Input::Paste(text), _) => self.type_on_sheet(&text),
            (Input::Key(key), _) => sheet.edit_key(key),
            (Input::Wheel(up), _) => sheet.edit_key(if up { Key::Up } else { Key::Down }),
            _ => {}
        }
        let sheet = &self.desk.sheet;
        match chosen.and_then(|at| entries.into_iter().nth(at)) {
            Some(entry) => self.act(entry.action),
            None if sheet.text != text || !sheet.doubt.is_empty() => self.read_sheet(),
            None => {}
        }
    }

    fn type_on_sheet(&mut self, text: &str) {
        let most = self.access.room.cells.saturating_mul(BYTES_PER_CELL).min(MOST_BYTES);
        if self.desk.sheet.text.len() + text.len() > most {
            self.notice = Some(t!(self.viewport.lang, "sheet-too-long", size = most / 1024));
        } else {
            self.desk.sheet.insert(text);
        }
    }

    /// Reads the text, and says how. The last picture stays while the text has a mistake.
    fn read_sheet(&mut self) {
        let (lang, room, sheet) = (self.viewport.lang, self.access.room, &self.desk.sheet);
        let options = ReadOptions { room, ..sheet.options.clone() };
        let read = |options: &ReadOptions| formats::read_text(&sheet.text, options);
        let outcome = read(&options).and_then(|reading| {
            room.admit(&reading.world)?;
            Ok(Lesson::of_reading(reading))
        });
        let doubt = outcome.as_ref().err().map(|error| answers(read, &options, error));
        let doubt = doubt.unwrap_or_default();
        let (lesson, verdict, line) = match outcome {
            Ok(lesson) => {
                (Some(lesson.clone()), Ok(lang.sentences(describe_reading(&lesson, lang))), None)
            }
            Err(error) if !doubt.is_empty() => {
                // The picture shows the answer that the arrows are on.
                let choice = doubt.get(sheet.selected.unwrap_or(0));
                let shown = choice.and_then(|choice| preview(read, choice.applied_to(&options)));
                let question = match error.fault {
                    Fault::Ambiguous(_) => t!(lang, "sheet-doubt"),
                    _ => lang.sentences([question_about(&error, lang), t!(lang, "ask-on-sheet")]),
                };
                (shown, Err(question), error.line.map(|line| line.number))
            }
            // An option that was picked for an earlier text must not stand in the way of this one.
            Err(ReadError { fault: Fault::Unused(option, _), .. }) => {
                self.desk.sheet.options.clear(option);
                return self.read_sheet();
            }
            Err(ReadError { fault: Fault::Limit(limit), .. }) => {
                (None, Err(explain_limit(limit, room, lang)), None)
            }
            Err(error) => (None, Err(error.explain(lang)), error.line.map(|line| line.number)),
        };
        let (scene, verdict) = match lesson.map(|lesson| self.draft_scene(lesson)).transpose() {
            Ok(scene) => (scene, verdict),
            Err(message) => (None, Err(message)),
        };
        let sheet = &mut self.desk.sheet;
        let last = sheet.scene.take().filter(|_| !sheet.text.trim().is_empty());
        sheet.scene = scene.or(last);
        sheet.scene.iter_mut().for_each(|scene| scene.pointer = None);
        (sheet.verdict, sheet.wrong_line, sheet.doubt) = (Some(verdict), line, doubt);
    }
}
