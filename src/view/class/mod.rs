//! What a class adds to the screen. It takes no row of its own, since 80×24 has none to spare.

mod ballot;
mod invitation;
mod large;
mod poll;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Pen;
use super::pen::{inset, row};
use super::quiz::keys::list;
use crate::app::{App, Attendance, Presenter, Student};
use crate::text::t;

pub use ballot::draw as ballot;
pub use invitation::draw as invitation;
pub use poll::{add_votes, draw as poll};

/// Puts the join line in the presenter's title row. Returns the rest of it.
pub fn banner(pen: &mut Pen, app: &App) -> Rect {
    join_line(pen, app, row(pen.buffer.area, 0))
}

/// Shows a presenter what students type, at the right of `area`. Returns the rest of it.
pub fn join_line(pen: &mut Pen, app: &App, area: Rect) -> Rect {
    let Some(Presenter { invitation, address, .. }) = app.presenter() else { return area };
    let line = match invitation.closed {
        true => t!(pen.lang, "class-door-closed"),
        false => invitation.command(&invitation.code, *address),
    };
    pen.text_right(area, &format!(" {line} "), pen.theme.selected.patch(pen.theme.strong))
}

/// Shows a presenter who is there, at the right of `area`. Returns the rest of it.
pub fn head_count(pen: &mut Pen, app: &App, area: Rect) -> Rect {
    let Some(presenter) = app.presenter() else { return area };
    let (lang, Attendance { following, exploring, .. }) = (pen.lang, presenter.attendance);
    let count = match presenter.attendance.present() {
        0 if presenter.invitation.unreached => t!(lang, "class-unreached"),
        0 => t!(lang, "class-empty"),
        _ if presenter.locked => t!(lang, "class-count-locked", following = following),
        _ if exploring == 0 => t!(lang, "class-count", following = following),
        _ => t!(lang, "class-count-exploring", following = following, exploring = exploring),
    };
    pen.text_right(area, &format!("  {count} "), pen.theme.accent)
}

/// Puts the class's own keys first in the row of keys. Returns the room left for the usual ones.
pub fn keys(pen: &mut Pen, app: &App, area: Rect) -> Rect {
    match (app.presenter(), app.student()) {
        (Some(_), _) if app.is_editing() => area,
        (Some(presenter), _) => {
            let rest = head_count(pen, app, area);
            presenters_keys(pen, presenter, rest)
        }
        (_, Some(student)) if student.exploring => {
            chip(pen, "class-exploring", pen.theme.accent, area)
        }
        (_, Some(student)) => {
            followers_keys(pen, student, area);
            Rect::default()
        }
        (None, None) => area,
    }
}

fn presenters_keys(pen: &mut Pen, presenter: &Presenter, area: Rect) -> Rect {
    let (key, name) = match presenter.attendance.present() {
        0 if presenter.invitation.unreached => ("j", "hint-advice"),
        0 => ("j", "hint-invite"),
        _ if presenter.attendance.exploring > 0 => ("r", "hint-recall"),
        _ => ("a", "hint-ask"),
    };
    let rest = pen.text(inset(area, 1, 0), key, pen.theme.accent);
    pen.text(rest, &format!(" {} ", t!(pen.lang, name)), pen.theme.accent)
}

fn followers_keys(pen: &mut Pen, student: &Student, area: Rect) {
    let name = match () {
        () if student.locked => "class-locked",
        () if student.has_presenter => "class-following",
        () => "class-no-presenter",
    };
    let rest = chip(pen, name, pen.theme.strong, area);
    let explore = (!student.locked).then_some(("←→", "hint-explore"));
    let always = [("Enter", "hint-menu"), ("?", "hint-help"), ("q", "hint-quit")];
    list(pen, &explore.into_iter().chain(always).collect::<Vec<_>>(), rest);
}

fn chip(pen: &mut Pen, name: &str, style: Style, area: Rect) -> Rect {
    pen.text(area, &format!(" {} ", t!(pen.lang, name)), pen.theme.selected.patch(style))
}
