//! The join line, as large as the screen allows, and what else it takes to get in.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::large;
use crate::app::App;
use crate::text::t;
use crate::view::pen::{inset, row, width, wrapped};
use crate::view::{Pen, footer};

pub fn draw(pen: &mut Pen, app: &App) {
    let Some(presenter) = app.session().presenter() else { return };
    let (lang, screen, invitation) = (pen.lang, pen.buffer.area, &presenter.invitation);
    let (plain, theme) = (Style::new(), pen.theme);
    let mut notes = vec![
        (invitation.command(&invitation.code, presenter.address), theme.strong),
        (t!(lang, "join-say-yes"), plain),
        (t!(lang, "join-fingerprint", fingerprint = &invitation.fingerprint), plain),
        (invitation.reach(presenter.address, lang), plain),
    ];
    if invitation.closed {
        notes.push((t!(lang, "join-closed"), theme.accent));
    } else if invitation.unreached {
        notes.push((invitation.advice(lang), theme.accent));
    } else {
        notes.insert(2, (t!(lang, "join-language", entry = t!(lang, "do-language")), plain));
    }
    let lines = notes.iter().flat_map(|(text, style)| {
        wrapped(text, screen.width.saturating_sub(2)).into_iter().map(|line| (line, *style))
    });
    let lines: Vec<_> = lines.collect();
    let top = screen.height.saturating_sub(lines.len() as u16 + 1);
    for (index, (line, style)) in lines.iter().enumerate() {
        let margin = screen.width.saturating_sub(width(line)) / 2;
        pen.text(inset(row(screen, usize::from(top) + index), margin, 0), line, *style);
    }

    let [program, login] = invitation.parts(&invitation.code, presenter.address);
    let parts = [(&program[..], plain), (&login, theme.accent)];
    large::draw(pen, &parts, Rect { height: top, ..screen }, app.viewport().ascii);

    let last = row(screen, usize::from(screen.height).wrapping_sub(1));
    pen.clear(last);
    let count = t!(lang, "join-count", count = presenter.attendance.present());
    let rest = pen.text_right(inset(last, 0, 1), &count, theme.strong);
    let mut hints = vec![("Esc", "hint-back")];
    hints.extend((invitation.addresses.len() > 1).then_some(("Tab", "hint-next-address")));
    footer::fixed_keys(pen, &hints, rest);
}
