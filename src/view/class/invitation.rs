//! The join screen: the line to type as large as fits, or a QR code with that line beside it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{large, qr};
use crate::app::{App, Presenter};
use crate::text::t;
use crate::view::pen::{inset, row, width, wrapped};
use crate::view::{Pen, footer};

/// The columns that the text beside a QR code needs.
const LEAST_TEXT_WIDTH: u16 = 38;

type Note = (String, Style);

pub fn draw(pen: &mut Pen, app: &App) {
    let Some(presenter) = app.session().presenter() else { return };
    let (screen, invitation) = (pen.buffer.area, &presenter.invitation);
    let area = Rect { height: screen.height.saturating_sub(1), ..screen };
    let link = invitation.link(&invitation.code, presenter.address);
    let switch = match link.as_ref().filter(|_| !presenter.prefers_letters) {
        Some(link) => {
            with_qr_code(pen, app, presenter, link, area);
            "hint-large-letters"
        }
        None => {
            in_large_letters(pen, app, presenter, area);
            if link.is_some() { "hint-qr-code" } else { "hint-open-web" }
        }
    };

    let last = row(screen, usize::from(screen.height).wrapping_sub(1));
    pen.clear(last);
    let count = t!(pen.lang, "join-count", count = presenter.attendance.present());
    let rest = pen.text_right(inset(last, 0, 1), &count, pen.theme.strong);
    let mut hints = vec![("Esc", "hint-back"), ("w", switch)];
    hints.extend((invitation.addresses.len() > 1).then_some(("Tab", "hint-next-address")));
    footer::fixed_keys(pen, &hints, rest);
}

fn in_large_letters(pen: &mut Pen, app: &App, presenter: &Presenter, area: Rect) {
    let (lang, invitation, plain) = (pen.lang, &presenter.invitation, Style::new());
    let mut notes = ssh_notes(pen, presenter);
    notes.push((invitation.reach(presenter.address, lang), plain));
    match warning(pen, app, presenter) {
        Some(warning) => notes.push(warning),
        None => {
            notes.insert(2, (t!(lang, "join-language", entry = t!(lang, "do-language")), plain))
        }
    }
    let lines = lines_of(&notes, area);
    let top = area.height.saturating_sub(lines.len() as u16);
    centred(pen, &lines, Rect { y: top, height: area.height - top, ..area });

    let [program, login] = invitation.parts(&invitation.code, presenter.address);
    let parts = [(&program[..], plain), (&login, pen.theme.accent)];
    large::draw(pen, &parts, Rect { height: top, ..area }, app.viewport().ascii);
}

fn with_qr_code(pen: &mut Pen, app: &App, presenter: &Presenter, link: &str, area: Rect) {
    let (lang, invitation, plain) = (pen.lang, &presenter.invitation, Style::new());
    let taken = qr::draw(pen, link, inset(area, 0, LEAST_TEXT_WIDTH), app.viewport().ascii);
    let gap = (String::new(), plain);
    let mut notes = vec![
        (t!(lang, if taken.is_some() { "join-scan" } else { "join-no-room" }), plain),
        (link.to_owned(), pen.theme.accent),
    ];
    notes.extend(link.starts_with("http:").then(|| (t!(lang, "join-unencrypted"), plain)));
    notes.push(gap.clone());
    notes.extend(ssh_notes(pen, presenter));
    notes.push(gap);
    let reach = (invitation.reach(presenter.address, lang), plain);
    notes.push(warning(pen, app, presenter).unwrap_or(reach));
    let area = inset(area, taken.unwrap_or(0), 0);
    let lines = lines_of(&notes, area);
    let top = area.height.saturating_sub(lines.len() as u16) / 2;
    centred(pen, &lines, Rect { y: top, height: area.height - top, ..area });
}

fn ssh_notes(pen: &Pen, Presenter { invitation, address, .. }: &Presenter) -> Vec<Note> {
    vec![
        (invitation.command(&invitation.code, *address), pen.theme.strong),
        (t!(pen.lang, "join-say-yes"), Style::new()),
        (t!(pen.lang, "join-fingerprint", fingerprint = &invitation.fingerprint), Style::new()),
    ]
}

/// What keeps students out, if anything does.
fn warning(pen: &Pen, app: &App, Presenter { invitation, .. }: &Presenter) -> Option<Note> {
    let text = match app.notice() {
        Some(notice) => notice.to_owned(),
        None if invitation.closed => t!(pen.lang, "join-closed"),
        None if invitation.unreached => invitation.advice(pen.lang),
        None => return None,
    };
    Some((text, pen.theme.accent))
}

fn lines_of(notes: &[Note], area: Rect) -> Vec<Note> {
    let lines = notes.iter().flat_map(|(text, style)| {
        wrapped(text, area.width.saturating_sub(2)).into_iter().map(|line| (line, *style))
    });
    lines.collect()
}

fn centred(pen: &mut Pen, lines: &[Note], area: Rect) {
    for (index, (line, style)) in lines.iter().enumerate() {
        let margin = area.width.saturating_sub(width(line)) / 2;
        pen.text(inset(row(area, index), margin, 0), line, *style);
    }
}
