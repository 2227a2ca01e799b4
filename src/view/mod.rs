//! Draws the app's state, one pane a file. Nothing here changes the state.

mod adjacency;
mod ansi;
mod aside;
mod class;
mod diagram;
mod editor;
mod footer;
mod graph;
mod grid;
mod heading;
mod legend;
mod menu;
mod overlay;
mod own_problem;
mod pen;
mod quiz;
mod reason;
mod shown;
mod side;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod tree;
mod unclear_file;
mod waiting;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

pub use ansi::{ENTER_SCREEN, LEAVE_SCREEN, Painter};
pub use diagram::arms_of;
use pen::Pen;
use shown::Shown;
use theme::Theme;

use crate::app::{App, Mode, Page, Panes, Scene, View};
use crate::text::{ascii_symbol, t};

/// The whole screen.
pub fn render(app: &App) -> Buffer {
    drawn(app, app.viewport.area(), |pen| {
        screen(pen, app);
        if let Some(waited) = app.waited {
            overlay::wait(pen, waited);
        }
    })
}

fn screen(pen: &mut Pen, app: &App) {
    if let Some(presenter) = app.presenter().filter(|presenter| presenter.inviting) {
        return class::invitation(pen, presenter, app.viewport.ascii);
    }
    match (&app.mode, &app.scene) {
        (Mode::Menu(menu), scene) if menu.page == Page::Course || scene.is_none() => {
            menu::course(pen, app, menu);
            let rest = class::head_count(pen, app, pen::row(pen.buffer.area, 0));
            class::join_line(pen, app, rest);
        }
        (Mode::Unclear(question), _) => unclear_file::screen(pen, app, question),
        (Mode::Typing, _) => own_problem::screen(pen, app),
        (mode, scene) => {
            match scene {
                Some(scene @ Scene { draft: Some(draft), .. }) => {
                    editor::screen(pen, app, scene, draft)
                }
                Some(scene) => run_screen(pen, app, scene),
                None => {}
            }
            match mode {
                Mode::Watch | Mode::Typing | Mode::Unclear(_) => {}
                Mode::Menu(menu) => menu::popup(pen, app, menu),
                Mode::Prompt(prompt) => overlay::prompt(pen, app, prompt),
                Mode::Card(card) => overlay::card(pen, card),
            }
        }
    }
}

/// The picture alone, with its title, step, reason and legend, as it would go on a slide.
pub fn render_picture(app: &App, scene: &Scene) -> Buffer {
    let panes = Panes::new(scene, &app.viewport);
    let size = panes.runs[0].picture;
    let area = Rect::new(0, 0, size.width.max(64), size.height + 7);
    drawn(app, area, |pen| {
        let shown = Shown::new(app, scene, scene.active());
        let step = t!(pen.lang, "step", step = shown.machine.steps().to_string());
        let top = pen.text_right(
            pen::inset(pen::row(area, 0), 1, 1),
            &format!("  {step}"),
            pen.theme.strong,
        );
        pen.text(top, &shown.narrator.title(), pen.theme.strong);
        picture(pen, &shown, Rect { x: (area.width - size.width) / 2, y: 2, ..size });
        let reason = pen::inset(Rect { y: size.height + 3, height: 3, ..area }, 1, 1);
        pen.lines(reason, &pen::paragraph(&shown.narrator.reason(), reason.width, Style::new()));
        legend::draw(pen, &shown, Rect { y: area.height - 1, height: 1, ..area });
    })
}

fn drawn(app: &App, area: Rect, draw: impl FnOnce(&mut Pen)) -> Buffer {
    let mut buffer = Buffer::empty(area);
    draw(&mut Pen {
        buffer: &mut buffer,
        theme: Theme::new(app.viewport.colours),
        lang: app.viewport.lang,
    });
    for cell in
        buffer.content.iter_mut().filter(|cell| app.viewport.ascii && !cell.symbol().is_ascii())
    {
        let plain: String = cell.symbol().chars().map(ascii_symbol).collect();
        cell.set_symbol(&plain);
    }
    buffer
}

fn run_screen(pen: &mut Pen, app: &App, scene: &Scene) {
    let active = Shown::new(app, scene, scene.active());
    let panes = quiz::make_room(pen, &active, Panes::new(scene, &app.viewport));
    let title = class::banner(pen, app).intersection(panes.title);
    heading::title(pen, &active, title);
    for (run, own) in scene.runs().zip(&panes.runs) {
        let shown = Shown::new(app, scene, run);
        picture(pen, &shown, own.picture);
        heading::compared(pen, &shown, own);
    }
    if let Some(quiz) = &scene.quiz {
        legend::draw(pen, &active, panes.legend);
        return match app.poll() {
            Some(poll) => class::poll(pen, &active, quiz, poll, &panes),
            None => quiz::draw(pen, &active, quiz, &panes),
        };
    }
    side::draw(pen, &active, panes.side);
    waiting::draw(pen, &active, panes.waiting);
    legend::draw(pen, &active, panes.legend);
    if let Some(poll) = app.poll() {
        return class::ballot(pen, &active, poll, &panes);
    }
    timeline::draw(pen, &active, &panes);
    let hints = class::keys(pen, app, panes.hints);
    footer::hints(pen, &active, hints);
    reason::draw(pen, &active, &panes);
    if panes.side.is_empty() && app.viewport.view == View::Everything {
        aside::below(pen, scene, &panes);
    }
}

fn picture(pen: &mut Pen, shown: &Shown, area: Rect) {
    match shown.app.viewport.view {
        _ if area.is_empty() => {}
        View::Tree => tree::draw(pen, shown, area),
        View::List => adjacency::list(pen, shown, area),
        View::Matrix => adjacency::matrix(pen, shown, area),
        View::Everything | View::Picture if shown.world.grid().is_some() => {
            grid::draw(pen, shown, area)
        }
        View::Everything | View::Picture => graph::draw(pen, shown, area),
    }
}
