//! The lessons in the menu: a few to start with, and the others by chapter.

use crate::app::{Action, Entry, Page, Session};
use crate::lesson::builtin::{self, Chapter};
use crate::study::progress::{Progress, Standing};
use crate::text::t;
use crate::world::Keyword;

/// The lessons of the first page, and the ways to the chapters.
pub(super) fn first_page(session: &Session) -> Vec<Entry> {
    let lang = session.lang();
    let mut entries = Entry::section(t!(lang, "course-start"), chapter(Chapter::Start, session));
    let next = next_lesson(&session.progress);
    if next >= entries.len() {
        let lesson = lessons(session).into_iter().nth(next);
        entries.extend(Entry::section(t!(lang, "course-go-on"), Vec::from_iter(lesson)));
    }
    let chapters = Chapter::ALL.iter().filter(|&&chapter| chapter != Chapter::Start);
    let chapters = chapters.map(|&chapter| chapter_entry(chapter, session)).collect();
    entries.extend(Entry::section(t!(lang, "course-chapters"), chapters));
    entries
}

/// Where the lesson to go on with is on the first page. One from a chapter follows those to start
/// with.
pub(super) fn place_of_next(progress: &Progress) -> usize {
    next_lesson(progress).min(names(Chapter::Start).count())
}

/// Where the first lesson that is not done is on a chapter's page.
pub(super) fn place_in_chapter(chapter: Chapter, progress: &Progress) -> usize {
    names(chapter).position(|name| !is_done(name, progress)).unwrap_or(0)
}

/// Every lesson, with its number and its standing.
pub(super) fn lessons(session: &Session) -> Vec<Entry> {
    let (lang, mut entries) = (session.lang(), Vec::new());
    for (number, (name, title)) in (1..).zip(&*builtin::LESSON_TITLES) {
        let standing =
            session.progress.standing(name).map(|standing| lang.word_for("standing", standing));
        let label = format!("{number:>2}. {}", title.get(lang.word()));
        entries.push(Entry::new(label, Action::Lesson(name)).with(standing.unwrap_or_default()));
    }
    entries
}

pub(super) fn chapter(chapter: Chapter, session: &Session) -> Vec<Entry> {
    let mut entries = lessons(session);
    entries.retain(|entry| names(chapter).any(|name| entry.action == Action::Lesson(name)));
    entries
}

fn chapter_entry(chapter: Chapter, session: &Session) -> Entry {
    let (lang, count) = (session.lang(), names(chapter).count());
    let done = names(chapter).filter(|name| is_done(name, &session.progress)).count();
    let detail = match done {
        0 => t!(lang, "course-lessons", count = count),
        _ if done == count => lang.word_for("standing", Standing::Done),
        _ => t!(lang, "course-done", done = done, count = count),
    };
    let label = t!(lang, &format!("chapter-{}-contents", chapter.word()));
    Entry::new(label, Page::Chapter(chapter).into()).with(detail)
}

fn names(chapter: Chapter) -> impl Iterator<Item = &'static str> {
    builtin::lesson_names().filter(move |name| builtin::chapter_of(name) == Some(chapter))
}

fn is_done(name: &str, progress: &Progress) -> bool {
    progress.standing(name) == Some(Standing::Done)
}

fn next_lesson(progress: &Progress) -> usize {
    progress.next_lesson(&builtin::lesson_names().collect::<Vec<_>>())
}
