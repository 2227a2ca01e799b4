//! A list of entries that can be searched by typing.

use super::{Response, course, pages};
use crate::app::text_input::TextInput;
use crate::app::{Action, Activity, Key, Session};
use crate::lesson::Setting;
use crate::lesson::builtin::Chapter;
use crate::study::progress::Progress;
use crate::world::fold;

const MOST_TYPED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The first lessons, the chapters, and the ways to one's own problem.
    Course,
    /// The lessons on one topic.
    Chapter(Chapter),
    /// The algorithms to be quizzed on.
    Quizzes,
    Main,
    /// The values of one setting.
    Values(Setting),
    Compare,
    Mistakes,
    /// What an answer that is to be checked is the answer to.
    Asked,
    Views,
    Languages,
    /// The languages of real code.
    Programs,
    Worlds,
    /// Other ways to read the file on screen.
    Reading,
    /// What to do about work that is about to be lost.
    Unsaved,
    /// The work that earlier sittings left unsaved.
    Recovery,
}

impl Page {
    pub fn lists_lessons(self) -> bool {
        matches!(self, Self::Course | Self::Chapter(_))
    }

    /// The message that names it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Course | Self::Chapter(_) => "do-lessons",
            Self::Main | Self::Values(_) => "do-menu",
            Self::Quizzes => "do-quiz",
            Self::Compare => "do-compare",
            Self::Asked => "quiz-what",
            Self::Mistakes => "do-mistakes",
            Self::Views => "do-view",
            Self::Languages => "do-language",
            Self::Programs => "do-program",
            Self::Worlds => "do-built-in",
            Self::Reading => "do-reread",
            Self::Unsaved => "unsaved-title",
            Self::Recovery => "do-kept",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub page: Page,
    pub query: TextInput,
    pub selected: usize,
    /// The page that `Esc` goes back to, and what was selected there.
    parent: Option<(Page, usize)>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub label: String,
    /// Its key, its present value or its progress.
    pub detail: String,
    /// Whether it is the one in force, if it is one of several alternatives.
    pub is_current: Option<bool>,
    /// The heading of the section that begins with it, which may be blank.
    pub heading: Option<String>,
    pub action: Action,
}

impl Entry {
    pub fn new(label: String, action: Action) -> Self {
        Self { label, detail: String::new(), is_current: None, heading: None, action }
    }

    pub(super) fn section(heading: String, mut entries: Vec<Self>) -> Vec<Self> {
        if let Some(first) = entries.first_mut() {
            first.heading = Some(heading);
        }
        entries
    }

    pub fn with(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(in crate::app) fn current_if(self, is_current: bool) -> Self {
        Self { is_current: Some(is_current), ..self }
    }
}

impl Menu {
    /// The lessons, on the one to go on with.
    pub(in crate::app) fn of_course(progress: &Progress) -> Self {
        Self::at(Page::Course, course::place_of_next(progress))
    }

    fn at(page: Page, selected: usize) -> Self {
        Self { page, query: TextInput::default(), selected, parent: None }
    }

    /// A page, on the entry that is in force.
    pub(super) fn new(
        page: Page,
        parent: Option<(Page, usize)>,
        activity: &Activity,
        session: &Session,
    ) -> Self {
        let selected = match page {
            Page::Course => course::place_of_next(&session.progress),
            Page::Chapter(chapter) => course::place_in_chapter(chapter, &session.progress),
            _ => {
                let entries = pages::entries(page, activity, session);
                entries.iter().position(|entry| entry.is_current == Some(true)).unwrap_or(0)
            }
        };
        Self { parent, ..Self::at(page, selected) }
    }

    /// What a menu lists. A search also looks one page down, so that "tank" finds the unit.
    pub(super) fn matching(&self, activity: &Activity, session: &Session) -> Vec<Entry> {
        let query = fold(&self.query);
        if query.trim().is_empty() {
            return pages::entries(self.page, activity, session);
        }
        if let (Page::Values(setting @ (Setting::Unit | Setting::CellSize)), Ok(side)) =
            (self.page, query.trim().parse::<u16>())
        {
            return vec![Entry::new(
                format!("{side}×{side}"),
                Action::Set(setting, side.to_string()),
            )];
        }
        let mut entries = searchable(self.page, activity, session);
        let own = entries.clone();
        let is_own = |entry: &Entry| own.iter().any(|own| own.action == entry.action);
        for parent in &own {
            if let Action::Menu(page) = parent.action
                && page != Page::Recovery
            {
                let heading = parent.label.trim_end_matches('…');
                let children =
                    searchable(page, activity, session).into_iter().filter(|child| !is_own(child));
                entries.extend(
                    children.map(|child| Entry {
                        label: format!("{heading}: {}", child.label),
                        ..child
                    }),
                );
            }
        }
        // Among the lessons, "bfs" is the one that the command line calls so, and "2" the second.
        let number = format!("{}.", query.trim());
        let is_named = |entry: &Entry| {
            let is_called = |name| name == query.trim() || entry.label.trim().starts_with(&number);
            is_own(entry) && matches!(entry.action, Action::Lesson(name) if is_called(name))
        };
        entries.retain(|entry| {
            let text = fold(&format!("{} {}", entry.label, entry.detail));
            is_named(entry) || query.split_whitespace().all(|word| text.contains(word))
        });
        entries.sort_by_cached_key(|entry| {
            let label = fold(&entry.label);
            let begins_a_word = entry.detail == query && is_own(entry)
                || label.starts_with(&query)
                || label.contains(&format!(" {query}"));
            (!is_named(entry), !begins_a_word, !is_own(entry), !label.starts_with(&query))
        });
        entries
    }

    pub(super) fn key(&mut self, key: Key, activity: &Activity, session: &Session) -> Response {
        let entries = self.matching(activity, session);
        let count = entries.len().max(1);
        // The opening menu is not a dialogue, so two keys keep their usual meaning there.
        let is_home = self.page == Page::Course && self.query.is_empty();
        match key {
            Key::Up | Key::BackTab | Key::PageUp => {
                self.selected = (self.selected + count - 1) % count
            }
            Key::Down | Key::Tab | Key::PageDown => self.selected = (self.selected + 1) % count,
            Key::Home => self.selected = 0,
            Key::End => self.selected = count - 1,
            Key::Enter | Key::Right => match entries.into_iter().nth(self.selected) {
                Some(Entry { action: Action::Menu(page), .. }) => {
                    *self = Self::new(page, Some((self.page, self.selected)), activity, session);
                }
                Some(entry) => return Response::Close(Some(entry.action)),
                None => {}
            },
            Key::Esc if !self.query.is_empty() => {
                self.query.clear();
                self.selected = 0;
            }
            Key::Esc | Key::Left => match self.parent {
                Some((page, selected)) => *self = Self::at(page, selected),
                None if activity.scene().is_some() => return Response::Close(None),
                None => {}
            },
            Key::Char('q' | 'Q') if is_home => return Response::Stay(Some(Action::Quit)),
            Key::Char('?') if is_home => return Response::Stay(Some(Action::Help)),
            Key::Char(letter) => return self.type_in(&letter.to_string()),
            Key::Backspace => {
                self.query.backspace();
                self.selected = 0;
            }
            _ => {}
        }
        Response::Stay(None)
    }

    /// Moves to an entry, if there is such a one.
    pub(in crate::app) fn select(
        &mut self,
        index: usize,
        activity: &Activity,
        session: &Session,
    ) -> Option<()> {
        (index < self.matching(activity, session).len()).then(|| self.selected = index)
    }

    pub(super) fn type_in(&mut self, text: &str) -> Response {
        self.query.type_line(text, MOST_TYPED);
        self.selected = 0;
        Response::Stay(None)
    }
}

/// What a search of a page looks through. Every lesson can be found from any page of lessons.
fn searchable(page: Page, activity: &Activity, session: &Session) -> Vec<Entry> {
    if !page.lists_lessons() {
        return pages::entries(page, activity, session);
    }
    let others = pages::entries(Page::Course, activity, session)
        .into_iter()
        .filter(|entry| !matches!(entry.action, Action::Lesson(_)))
        .map(|entry| Entry { heading: None, ..entry });
    course::lessons(session).into_iter().chain(others).collect()
}
