//! What a class adds to the screen. It takes no row of its own, since 80×24 has none to spare.

mod ballot;
mod invitation;
mod large;
mod poll;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pen::{inset, row};
use super::{Pen, footer};
use crate::app::{App, Attendance, Presenter, Vote};
use crate::text::t;

pub use ballot::draw as ballot;
pub use invitation::draw as invitation;
pub use poll::{add_votes, draw as prediction};

/// Puts the join line in the presenter's title row. Returns the rest of it.
pub fn banner(pen: &mut Pen, app: &App) -> Rect {
    join_line(pen, app, row(pen.buffer.area, 0))
}

/// Shows a presenter what students type, at the right of `area`. Returns the rest of it.
pub fn join_line(pen: &mut Pen, app: &App, area: Rect) -> Rect {
    let Some(Presenter { invitation, address, .. }) = app.session().presenter() else {
        return area;
    };
    let line = match invitation.closed {
        true => t!(pen.lang, "class-door-closed"),
        false => invitation.command(&invitation.code, *address),
    };
    pen.text_right(area, &format!(" {line} "), pen.theme.selected.patch(pen.theme.strong))
}

/// Shows a presenter who is there, at the right of `area`. Returns the rest of it.
pub fn head_count(pen: &mut Pen, app: &App, area: Rect) -> Rect {
    let Some(presenter) = app.session().presenter() else { return area };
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
    let session = app.session();
    match (session.presenters_hint(), session.student(), app.activity().following()) {
        (Some(_), ..) if app.activity().editor().is_some() => area,
        (Some(hint), ..) => {
            let rest = head_count(pen, app, area);
            pen.text(inset(rest, 1, 0), &format!("{} {} ", hint.keys, hint.text), pen.theme.accent)
        }
        (_, Some(_), None) => chip(pen, "class-exploring", pen.theme.accent, area),
        (_, Some(student), Some(follow)) => {
            let name = match (student.locked, student.has_presenter) {
                (true, _) => "class-locked",
                (_, true) => "class-following",
                (false, false) => "class-no-presenter",
            };
            let rest = chip(pen, name, pen.theme.strong, area);
            footer::keys(pen, &follow.hints(session), rest);
            Rect::default()
        }
        (None, None, _) => area,
    }
}

fn vote_keys(pen: &mut Pen, app: &App, vote: &Vote, area: Rect) {
    match app.activity().following() {
        None => footer::keys(pen, &vote.hints(app.session()), area),
        Some(follow) if vote.is_open() => footer::keys(pen, &follow.hints(app.session()), area),
        Some(_) => _ = keys(pen, app, area),
    }
}

fn chip(pen: &mut Pen, name: &str, style: Style, area: Rect) -> Rect {
    pen.text(area, &format!(" {} ", t!(pen.lang, name)), pen.theme.selected.patch(style))
}
