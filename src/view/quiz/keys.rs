//! The keys that work at each stage of a quiz.

use ratatui::layout::Rect;

use crate::app::{Quiz, Stage};
use crate::text::t;
use crate::view::{Pen, Shown, footer};

/// A key, and the message that says what it does.
pub type Hint = (&'static str, &'static str);

pub fn draw(pen: &mut Pen, shown: &Shown, quiz: &Quiz, area: Rect) {
    let mut hints = match quiz.stage {
        Stage::Explaining(..) => after_the_answer(quiz.mistake().is_some()),
        _ => answering(pen, shown, quiz),
    };
    if quiz.question().is_some() {
        hints.extend([("?", "hint-hint"), ("Tab", "hint-reveal")]);
    }
    // While the cursor is out, `Esc` only puts it away.
    if shown.scene.pointer.is_none() {
        hints.extend(quiz.lesson_step.is_none().then_some(("Esc", "hint-leave-quiz")));
        hints.extend(quiz.q_quits().then_some(("q", "hint-quit")));
    }
    list(pen, &hints, area);
}

pub fn list(pen: &mut Pen, hints: &[Hint], area: Rect) {
    let worded: Vec<_> = hints.iter().map(|&(key, name)| (key, t!(pen.lang, name))).collect();
    footer::keys(pen, &worded, area);
}

/// The same in a quiz, in a lesson and in a class.
pub fn after_the_answer(has_mistake: bool) -> Vec<Hint> {
    let watch = has_mistake.then_some(("w", "hint-watch-mistake"));
    [("→", "hint-next-part")].into_iter().chain(watch).chain([("Enter", "hint-menu")]).collect()
}

pub fn answering(pen: &Pen, shown: &Shown, quiz: &Quiz) -> Vec<Hint> {
    let (is_pointing, is_blank) = (shown.scene.pointer.is_some(), quiz.typed.trim().is_empty());
    let (moves, adds, answers) =
        (("←↑↓→", "hint-arrows"), (footer::SPACE, "hint-add"), ("Enter", "hint-answer"));
    let (in_lesson, has_buttons) = (quiz.lesson_step.is_some(), !quiz.buttons(pen.lang).is_empty());
    // In a lesson, ← and → step.
    let otherwise = if in_lesson { ("→", "hint-skip") } else { ("Enter", "hint-menu") };
    match () {
        () if is_pointing && quiz.takes_list() && is_blank => vec![moves, adds],
        () if is_pointing && quiz.takes_list() => vec![moves, adds, answers],
        () if is_pointing => vec![moves, answers],
        () if quiz.takes_text() && !is_blank => vec![answers],
        () if has_buttons && in_lesson => vec![("↑↓", "hint-select"), answers, otherwise],
        () if has_buttons => vec![("←→", "hint-select"), ("Enter", "hint-accept")],
        () if quiz.points() => {
            vec![(if in_lesson { "↑↓" } else { "←↑↓→" }, "hint-point-or-type"), otherwise]
        }
        () => vec![("0-9", "hint-type"), otherwise],
    }
}
