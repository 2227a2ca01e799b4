//! What a class adds to the screen. It takes no row of its own, since 80×24 has none to spare.

mod ballot;
mod invitation;
mod large;
mod poll;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pen::{inset, row};
use super::{Pen, footer};
use crate::app::{App, Attendance, Hand, Presenter, Vote};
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
    let (lang, Attendance { following, exploring, hands, is_handed_over, .. }) =
        (pen.lang, presenter.attendance);
    let count = match presenter.attendance.present() {
        0 if presenter.invitation.unreached => t!(lang, "class-unreached"),
        0 => t!(lang, "class-empty"),
        _ if is_handed_over => t!(lang, "class-count-handed-over"),
        _ if hands > 0 => {
            t!(lang, "class-count-hands", present = following + exploring, hands = hands)
        }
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
        (_, Some(_), None) if session.hand() == Hand::Raised => {
            chip(pen, "class-exploring-hand", pen.theme.accent, area)
        }
        (_, Some(_), None) => chip(pen, "class-exploring", pen.theme.accent, area),
        (_, Some(student), Some(follow)) => {
            let name = match session.hand() {
                Hand::HasControls => "class-has-controls",
                Hand::Raised => "class-hand-raised",
                Hand::Down if student.locked => "class-locked",
                Hand::Down if student.has_presenter => "class-following",
                Hand::Down => "class-no-presenter",
            };
            let has_controls = session.hand() == Hand::HasControls;
            let style = if has_controls { pen.theme.accent } else { pen.theme.strong };
            let rest = chip(pen, name, style, area);
            footer::keys(pen, &follow.hints(session), rest);
            Rect::default()
        }
        (None, None, _) => area,
    }
}

fn vote_title(pen: &Pen, vote: &Vote) -> String {
    match vote.round {
        1 => t!(pen.lang, "poll-title"),
        round => t!(pen.lang, "poll-title-again", round = round),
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
