//! The menu of lessons, which fills the screen, and the `Enter` menu, which lies over a run.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::pen::{inset, paragraph, row, width};
use super::theme::Fill;
use super::{Pen, footer};
use crate::app::{App, Entry, Menu, Page};
use crate::text::t;

pub fn course(pen: &mut Pen, app: &App, menu: &Menu) {
    let (lang, screen) = (pen.lang, pen.buffer.area);
    let (columns, rows) = (screen.width.min(78), screen.height.min(28));
    let area = inset(
        Rect::new((screen.width - columns) / 2, (screen.height - rows) / 2, columns, rows),
        1,
        1,
    );
    let mut top = if rows >= 10 { 2 + u16::from(rows > 25) } else { 0 };
    if top > 0 {
        let logo = [
            (Fill::Done, " x "),
            (Fill::Current, " @ "),
            (Fill::Waiting, " ? "),
            (Fill::Unreached, " · "),
        ];
        let rest = pen.spans(
            row(area, 0),
            &logo.map(|(fill, mark)| Span::styled(mark, pen.theme.fill(fill))),
        );
        let rest = pen.text(rest, " pathstep ", pen.theme.strong);
        if app.session().presenter().is_none() {
            pen.text(rest, &format!(" {}", t!(lang, "tagline")), Style::new());
        }
        let heading_row = row(area, usize::from(top) - 1);
        if !menu.query.trim().is_empty() {
            pen.rule(heading_row, &t!(lang, "menu-search", text = &*menu.query), pen.theme.strong);
        } else if menu.page == Page::Course {
            // Its sections have headings of their own.
            top -= 1;
        } else {
            pen.rule(heading_row, &heading(pen, menu.page), pen.theme.strong);
        }
    }
    let bottom = u16::from(rows >= 4);
    list(pen, app, menu, Rect { y: area.y + top, height: area.height - top - bottom, ..area });
    let last_row = row(area, usize::from(area.height).wrapping_sub(usize::from(bottom)));
    let can_go_back = app.scene().is_some() || menu.page != Page::Course;
    let hints = [
        ("↑↓", "hint-select"),
        ("Enter", "hint-open"),
        ("a-z", "hint-search"),
        if can_go_back { ("Esc", "hint-back") } else { ("q", "hint-quit") },
    ];
    footer::fixed_keys(pen, &hints, last_row);
    if let Some(notice) = app.notice() {
        let lines = paragraph(notice, area.width, pen.theme.accent);
        let height = (lines.len() as u16).min(last_row.y);
        let place = Rect { y: last_row.y - height, height, ..area };
        pen.clear(place);
        pen.spoken_lines(place, &lines);
    }
}

pub fn popup(pen: &mut Pen, app: &App, menu: &Menu) {
    let (lang, screen) = (pen.lang, pen.buffer.area);
    let rows = (app.entries(menu.page).len() as u16 + 4)
        .max(8)
        .min(screen.height.saturating_sub(4).max(8));
    let inside = pen.window(64, rows, &heading(pen, menu.page));
    match &*menu.query {
        "" => pen.text(row(inside, 0), &t!(lang, "menu-type-to-search"), pen.theme.faint),
        text => pen.text(
            row(inside, 0),
            &format!("{}_", t!(lang, "menu-search", text = text)),
            pen.theme.strong,
        ),
    };
    pen.rule(row(inside, 1), "", Style::new());
    list(
        pen,
        app,
        menu,
        Rect { y: inside.y + 2, height: inside.height.saturating_sub(2), ..inside },
    );
    let has_room = screen.height >= 12;
    let last_row =
        if has_room { row(screen, usize::from(screen.height) - 1) } else { Rect::default() };
    pen.clear(last_row);
    let hints = [("↑↓", "hint-select"), ("Enter", "hint-open"), ("Esc", "hint-back")];
    footer::fixed_keys(pen, &hints, last_row);
}

fn heading(pen: &Pen, page: Page) -> String {
    match page {
        Page::Values(setting) => pen.lang.word_for("setting", setting),
        Page::Chapter(chapter) => pen.lang.word_for("chapter", chapter),
        _ => t!(pen.lang, page.name()).trim_end_matches('…').to_owned(),
    }
}

/// One row of a list.
enum Row<'a> {
    Heading(&'a str),
    Entry(usize, &'a Entry),
}

fn list(pen: &mut Pen, app: &App, menu: &Menu, area: Rect) {
    let (entries, height) = (app.matching(menu), usize::from(area.height));
    if entries.is_empty() {
        pen.text(area, &t!(pen.lang, "menu-nothing"), Style::new());
    }
    let (mut rows, mut selected) = (Vec::new(), 0);
    for (index, entry) in entries.iter().enumerate() {
        rows.extend(entry.heading.as_deref().map(Row::Heading));
        if index == menu.selected {
            selected = rows.len();
        }
        rows.push(Row::Entry(index, entry));
    }
    let first = selected.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
    for (index, shown) in rows.iter().skip(first).take(height).enumerate() {
        match *shown {
            Row::Heading(heading) => {
                pen.rule(row(area, index), heading, pen.theme.strong);
            }
            Row::Entry(number, entry) => {
                let detail = match entry.is_current {
                    Some(is_current) => {
                        format!("{} {}", entry.detail, if is_current { '✓' } else { ' ' })
                    }
                    None => entry.detail.clone(),
                };
                line(pen, &entry.label, &detail, number == menu.selected, row(area, index));
                pen.target(row(area, index), number);
                if number == menu.selected {
                    pen.say(|| entry.label.clone());
                }
            }
        }
    }
    if first > 0 {
        pen.text_right(row(area, 0), "▲", pen.theme.accent);
    }
    if first + height < rows.len() {
        pen.text_right(row(area, height.wrapping_sub(1)), "▼", pen.theme.accent);
    }
}

/// One row of any list to pick from.
pub fn line(pen: &mut Pen, label: &str, detail: &str, is_selected: bool, area: Rect) {
    let style = if is_selected { pen.theme.selected } else { Style::new() };
    pen.text(inset(area, 0, 2), &" ".repeat(area.width.saturating_sub(2).into()), style);
    let label = format!("{} {label}", if is_selected { '►' } else { ' ' });
    let rest = pen.text(inset(area, 0, 3), &label, style);
    if width(detail) + 2 <= rest.width || rest.width > 12 {
        let style = if is_selected { style } else { pen.theme.faint };
        pen.text_right(inset(rest, 2, 0), detail, style);
    }
}
