//! A page of text over the screen: the help, the command line, how a world was read.

use super::{App, BINDINGS, Key, Mode};
use crate::text::{describe_reading, t};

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
}
