//! The keys that work here and now.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Pen;
use super::pen::{inset, width};
use crate::app::Hint;

/// Whether [`keys`] has room for all of them.
pub fn keys_fit(hints: &[Hint], area: Rect) -> bool {
    let room = |hint: &Hint| width(&hint.keys) + width(&hint.text) + 3;
    hints.iter().map(room).sum::<u16>() <= area.width + 1
}

/// Keys and what they do, as many as fit.
pub fn keys(pen: &mut Pen, hints: &[Hint], area: Rect) {
    pen.offer(hints);
    let mut rest = inset(area, 1, 0);
    for Hint { keys, text } in hints {
        if width(keys) + 1 + width(text) <= rest.width {
            let spans = [Span::styled(keys, pen.theme.strong), Span::raw(format!(" {text}"))];
            rest = inset(pen.spans(rest, &spans), 2, 0);
        }
    }
}

/// Like [`keys`], but `own` gives way so that `last` still fits.
pub fn keys_with_last(pen: &mut Pen, own: &[Hint], last: &[Hint], area: Rect) {
    pen.offer(own.iter().chain(last));
    let with = |count: usize| [&own[..count], last].concat();
    let fits = |&count: &usize| last.is_empty() || keys_fit(&with(count), area);
    keys(pen, &with((0..=own.len()).rev().find(fits).unwrap_or(0)), area);
}

/// For an overlay, whose keys never change. Each comes with the message that says what it does.
pub fn fixed_keys(pen: &mut Pen, hints: &[(&str, &str)], area: Rect) {
    let hints: Vec<Hint> =
        hints.iter().map(|(keys, text)| Hint::new(keys, text, pen.lang)).collect();
    keys(pen, &hints, area);
}
