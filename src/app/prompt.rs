//! Asking for one line of text.

use super::input::type_into;
use super::{App, Effect, Export, FileJob, Key, Mode, Query, SaveRequest};
use crate::formats::ReadOptions;
use crate::lesson::Setting;
use crate::text::{Lang, t};
use crate::world::{Keyword, fold, printable};

const MOST_TYPED: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Asking {
    Step,
    Setting(Setting),
    File,
    Legend,
    NoEdge,
    Export(Export),
    Edit(Query),
    /// The name for a save, whose path is a suggestion.
    Save(SaveRequest),
    /// A question, and the effect that a yes goes ahead with.
    Confirm(String, Effect),
}

#[derive(Clone, Debug)]
pub struct Prompt {
    pub asking: Asking,
    pub text: String,
    /// Whether `text` is still the suggestion, which typing replaces.
    pub suggested: bool,
}

impl Prompt {
    pub fn question(&self, lang: Lang) -> String {
        match &self.asking {
            Asking::Step => t!(lang, "ask-step"),
            Asking::Setting(setting) => lang.word_for("ask", *setting),
            Asking::File => t!(lang, "ask-file"),
            Asking::Legend => t!(lang, "ask-legend"),
            Asking::NoEdge => t!(lang, "ask-no-edge"),
            Asking::Export(_) | Asking::Save(_) => t!(lang, "ask-export"),
            Asking::Edit(query) => query.question(lang),
            Asking::Confirm(question, _) => {
                lang.sentences([question.clone(), t!(lang, "ask-yes-no")])
            }
        }
    }

    pub(super) fn type_in(&mut self, text: &str) {
        if std::mem::take(&mut self.suggested) {
            self.text.clear();
        }
        type_into(&mut self.text, text, MOST_TYPED);
    }
}

impl App {
    pub fn ask(&mut self, asking: Asking) {
        let lesson = self.scene.as_ref().map(|scene| &scene.active().lesson);
        let text = match (&asking, lesson) {
            (Asking::Setting(setting), Some(lesson)) => lesson.get(*setting),
            (Asking::Export(kind), Some(lesson)) => {
                let ending = match kind {
                    Export::Svg => "svg",
                    Export::Markdown => "md",
                    Export::Csv => "csv",
                };
                format!("{}.{ending}", lesson.problem.algorithm.word())
            }
            (Asking::Legend, _) => self.read_options().legend.spell(),
            (Asking::Edit(query), _) => self.suggestion(*query),
            (Asking::Save(request), _) => printable(&request.path.to_string_lossy()).into_owned(),
            _ => String::new(),
        };
        self.mode = Mode::Prompt(Prompt { asking, text, suggested: true });
    }

    pub(super) fn prompt_key(&mut self, mut prompt: Prompt, key: Key) {
        match key {
            Key::Esc => return self.rest(),
            Key::Enter => {
                self.rest();
                match self.answer(&prompt.asking, prompt.text.trim()) {
                    Ok(()) => return,
                    Err(message) => (self.notice, prompt.suggested) = (Some(message), true),
                }
            }
            Key::Char(letter) => prompt.type_in(&letter.to_string()),
            Key::Backspace => {
                prompt.text.pop();
                prompt.suggested = false;
            }
            Key::Ctrl('u') | Key::Delete => prompt.text.clear(),
            Key::Right | Key::End => prompt.suggested = false,
            _ => {}
        }
        self.mode = Mode::Prompt(prompt);
    }

    fn answer(&mut self, asking: &Asking, text: &str) -> Result<(), String> {
        let lang = self.viewport.lang;
        let number = whole_number(text);
        // Terminals put quotes round a file that is dropped on them.
        let path = text.trim_matches(['"', '\'']);
        let on_grid = self
            .scene
            .as_ref()
            .is_some_and(|scene| scene.first.lesson.problem.world.grid().is_some());
        match asking {
            _ if text.is_empty() => {}
            Asking::Step => self.go_to(number.ok_or_else(|| t!(lang, "expected-number"))?),
            Asking::Setting(Setting::Order) if on_grid => {
                self.set(Setting::Order, &lang.directions_in_english(text))?
            }
            Asking::Setting(setting) => self.set(*setting, text)?,
            Asking::Edit(query) => self.answer_query(*query, text)?,
            Asking::Save(request) => {
                self.ask_host(FileJob::Save(SaveRequest { path: path.into(), ..request.clone() }))
            }
            Asking::File => self.ask_host(FileJob::Open(path.to_owned(), ReadOptions::default())),
            Asking::Legend => self.reread_with_legend(text)?,
            Asking::NoEdge => self.reread_with_no_edge(text)?,
            Asking::Export(kind) => {
                self.ask_host(FileJob::Export { kind: *kind, path: path.into(), replace: false })
            }
            Asking::Confirm(_, effect) if fold(text).starts_with(['y', 's', '是']) => {
                self.effects.push(effect.clone())
            }
            Asking::Confirm(..) => {}
        }
        Ok(())
    }
}

/// Digits, which may be grouped in threes as in `1,000` or `1.000`.
fn whole_number(text: &str) -> Option<u64> {
    let text = fold(text);
    let groups: Vec<&str> = text.split([',', '.', '_', ' ']).collect();
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}
