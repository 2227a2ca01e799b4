//! A page of text over the screen: the help, the command line, how a world was read.

use super::{App, BINDINGS, Key, Mode, Run};
use crate::lesson::{Lesson, Setting};
use crate::text::{describe_reading, t};
use crate::world::Keyword;

#[derive(Clone, Debug)]
pub struct Card {
    pub title: String,
    /// Paragraphs, each with what stands in its margin.
    pub rows: Vec<(String, String)>,
    pub scroll: usize,
}

impl App {
    pub(super) fn show_card(&mut self, title: &str, rows: Vec<(String, String)>) {
        self.mode = Mode::Card(Card { title: t!(self.viewport.lang, title), rows, scroll: 0 });
    }

    pub(super) fn card_key(&mut self, mut card: Card, key: Key) {
        match key.plain() {
            Key::Up => card.scroll = card.scroll.saturating_sub(1),
            Key::Down => card.scroll = (card.scroll + 1).min(card.rows.len().saturating_sub(1)),
            Key::Char('q') => return self.quit(),
            _ => return self.rest(),
        }
        self.mode = Mode::Card(card);
    }

    pub(super) fn show_help(&mut self) {
        let lang = self.viewport.lang;
        let row = |binding: &super::action::Binding| {
            (
                binding.keys.iter().map(|key| key.label(lang)).collect::<Vec<_>>().join(" "),
                t!(lang, binding.name),
            )
        };
        let about = ["help-strides", "help-cursor"].map(|key| (String::new(), t!(lang, key)));
        self.show_card(
            "help-title",
            self.class_bindings().iter().chain(&BINDINGS).map(row).chain(about).collect(),
        );
    }

    pub(super) fn show_world(&mut self) {
        let Some(scene) = &self.scene else { return };
        let sentences = describe_reading(&scene.first.lesson, self.viewport.lang);
        self.show_card(
            "about-title",
            sentences.into_iter().map(|sentence| (String::new(), sentence)).collect(),
        );
    }

    pub(super) fn show_command_line(&mut self) {
        let (Some(scene), lang) = (&self.scene, self.viewport.lang) else { return };
        let line = |run: &Run, command| command_line(&run.lesson, command, self.access.files);
        let mut rows: Vec<String> = match scene.runs().map(|run| line(run, "pathstep")).collect() {
            Some(rows) => rows,
            None => vec![t!(lang, "command-needs-file")],
        };
        if let Some(solve) = line(scene.active(), "pathstep solve") {
            rows.extend([String::new(), t!(lang, "command-json"), solve + " --json"]);
        }
        if scene.runs().any(|run| !run.lesson.choices.as_slice().is_empty()) {
            rows.push(t!(lang, "command-omits-choices"));
        }
        self.show_card("command-title", rows.into_iter().map(|row| (String::new(), row)).collect());
    }
}

/// `command` with the words for this run, if its world can be named. Someone without `files` sees no path.
pub(super) fn command_line(lesson: &Lesson, command: &str, files: bool) -> Option<String> {
    let (source, options) = (&lesson.source, &lesson.source.options);
    let (maker, world) = match (&source.argument, lesson.recipe) {
        (Some(argument), _) if files => (String::new(), argument.as_str()),
        (Some(argument), _) => (String::new(), argument.rsplit(['/', '\\']).next()?),
        (None, Some(recipe)) => (format!("pathstep generate {} | ", recipe.spell()), "-"),
        (None, None) => return None,
    };
    let mut words = vec![lesson.get(Setting::Algorithm), world.to_owned()];
    words.extend(
        options.format.into_iter().flat_map(|format| ["--as".to_owned(), format.word().to_owned()]),
    );
    words.extend(
        options
            .directed
            .map(|one_way| if one_way { "--directed" } else { "--undirected" }.to_owned()),
    );
    words.extend(options.one_is_floor.then(|| "--one-is-floor".to_owned()));
    let meshed = options.cell_size.map(|_| (Setting::CellSize, lesson.get(Setting::CellSize)));
    let mut settings = lesson.changed_settings();
    settings.retain(|(setting, _)| {
        *setting != Setting::Algorithm && (meshed.is_none() || *setting != Setting::CellSize)
    });
    for (setting, value) in meshed.into_iter().chain(settings) {
        words.extend([format!("--{}", setting.word()), value]);
    }
    Some(format!(
        "{maker}{command} {}",
        words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
    ))
}

/// A word that a shell takes as it is. Double quotes also suit Windows, where they are safe.
fn quoted(word: &str) -> String {
    match word {
        _ if word.chars().all(|c| c.is_alphanumeric() || "-_,./:+".contains(c)) => word.to_owned(),
        _ if !word.contains(['"', '$', '`', '\\', '!']) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', "'\\''")),
    }
}
