//! A list of entries that can be searched by typing.

use super::input::type_into;
use super::{Action, App, Key, Mode};
use crate::lesson::{Setting, builtin};
use crate::study::progress::Progress;
use crate::world::fold;

const MOST_TYPED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The lessons.
    Course,
    Main,
    /// The values of one setting.
    Values(Setting),
    Compare,
    Mistakes,
    Views,
    Languages,
    Worlds,
    /// Other ways to read the file on screen.
    Reading,
    /// What to do about work that is about to be lost.
    Unsaved,
    /// The work that earlier sittings left unsaved.
    Kept,
}

impl Page {
    /// The message that names it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Course => "do-lessons",
            Self::Main | Self::Values(_) => "do-menu",
            Self::Compare => "do-compare",
            Self::Mistakes => "do-mistakes",
            Self::Views => "do-view",
            Self::Languages => "do-language",
            Self::Worlds => "do-built-in",
            Self::Reading => "do-reread",
            Self::Unsaved => "unsaved-title",
            Self::Kept => "do-kept",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub page: Page,
    pub query: String,
    pub selected: usize,
    /// The page that `Esc` goes back to, and what was selected there.
    parent: Option<(Page, usize)>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub label: String,
    /// Its key, its present value or its progress.
    pub detail: String,
    pub action: Action,
}

impl Entry {
    pub fn new(label: String, action: Action) -> Self {
        Self { label, detail: String::new(), action }
    }

    pub fn with(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

impl Menu {
    /// The lessons, on the one to go on with.
    pub(super) fn of_course(progress: &Progress) -> Self {
        let names: Vec<&str> = builtin::lesson_names().collect();
        Self {
            page: Page::Course,
            query: String::new(),
            selected: progress.next_lesson(&names),
            parent: None,
        }
    }
}

impl App {
    /// What a menu lists. A search also looks one page down, so that "tank" finds the unit.
    pub fn matching(&self, menu: &Menu) -> Vec<Entry> {
        let mut entries = self.entries(menu.page);
        let query = fold(&menu.query);
        if query.trim().is_empty() {
            return entries;
        }
        if let (Page::Values(setting @ (Setting::Unit | Setting::CellSize)), Ok(side)) =
            (menu.page, query.trim().parse::<u16>())
        {
            return vec![Entry::new(
                format!("{side}×{side}"),
                Action::Set(setting, side.to_string()),
            )];
        }
        let own = entries.clone();
        let is_own = |entry: &Entry| own.iter().any(|own| own.action == entry.action);
        for parent in &own {
            if let Action::Menu(page) = parent.action
                && page != Page::Kept
            {
                let heading = parent.label.trim_end_matches('…');
                let children = self.entries(page).into_iter().filter(|child| !is_own(child));
                entries.extend(
                    children.map(|child| Entry {
                        label: format!("{heading}: {}", child.label),
                        ..child
                    }),
                );
            }
        }
        entries.retain(|entry| {
            let text = fold(&format!("{} {}", entry.label, entry.detail));
            query.split_whitespace().all(|word| text.contains(word))
        });
        entries.sort_by_cached_key(|entry| {
            let label = fold(&entry.label);
            let begins_a_word = label.starts_with(&query) || label.contains(&format!(" {query}"));
            (!begins_a_word, !is_own(entry), !label.starts_with(&query))
        });
        entries
    }

    pub(super) fn open_menu(&mut self, page: Page, parent: Option<(Page, usize)>) {
        let is_current = |entry: &Entry| entry.detail.ends_with('✓');
        let selected = match page {
            Page::Course => Menu::of_course(&self.progress).selected,
            _ => self.entries(page).iter().position(is_current).unwrap_or(0),
        };
        self.mode = Mode::Menu(Menu { page, query: String::new(), selected, parent });
    }

    pub(super) fn menu_key(&mut self, mut menu: Menu, key: Key) {
        let entries = self.matching(&menu);
        let (count, chosen) = (entries.len().max(1), entries.into_iter().nth(menu.selected));
        match key {
            Key::Up | Key::BackTab | Key::PageUp => {
                menu.selected = (menu.selected + count - 1) % count
            }
            Key::Down | Key::Tab | Key::PageDown => menu.selected = (menu.selected + 1) % count,
            Key::Home => menu.selected = 0,
            Key::End => menu.selected = count - 1,
            Key::Enter | Key::Right => match chosen.map(|entry| entry.action) {
                Some(Action::Menu(page)) => {
                    return self.open_menu(page, Some((menu.page, menu.selected)));
                }
                Some(action) => {
                    self.rest();
                    return self.act(action);
                }
                None => {}
            },
            Key::Esc if !menu.query.is_empty() => (menu.query, menu.selected) = (String::new(), 0),
            Key::Esc | Key::Left => match menu.parent {
                Some((page, selected)) => {
                    menu = Menu { page, query: String::new(), selected, parent: None }
                }
                None if self.scene.is_some() => return self.rest(),
                None => {}
            },
            // The opening menu is not a dialogue, so these two keys keep their meaning there.
            Key::Char('q' | 'Q' | '?') if menu.page == Page::Course && menu.query.is_empty() => {
                self.mode = Mode::Menu(menu);
                return self.act(Action::of_key(key).unwrap_or(Action::Help));
            }
            Key::Char(letter) => menu.type_in(&letter.to_string()),
            Key::Backspace => {
                menu.query.pop();
                menu.selected = 0;
            }
            _ => {}
        }
        self.mode = Mode::Menu(menu);
    }
}

impl Menu {
    pub(super) fn type_in(&mut self, text: &str) {
        type_into(&mut self.query, text, MOST_TYPED);
        self.selected = 0;
    }
}
