//! The editor's screen: the world with the path through it, what the cursor is on, and the palette.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::pen::{inset, paragraph, row};
use super::theme::Fill;
use super::{Pen, Shown, class, footer, graph, grid};
use crate::app::{Action, App, Command, Draft, Hand, Mode, Panes, Scene, palette};
use crate::search::{Outcome, Phase, Route};
use crate::text::{describe_world, t};
use crate::world::{Cell, Keyword, World};

pub fn screen(pen: &mut Pen, app: &App, scene: &Scene, draft: &Draft) {
    let panes = Panes::new(scene, &app.viewport);
    let own_part = class::banner(pen, app).intersection(panes.title);
    title(pen, app, scene, own_part);
    picture(pen, app, scene, panes.runs[0].picture);
    tools(pen, app, scene, draft);
    let own_part = class::keys(pen, app, panes.hints);
    hints(pen, scene, draft, own_part);
    status(pen, app, scene, draft, &panes);
}

/// The world and the path, without the colours of the search unless they are asked for.
pub fn picture(pen: &mut Pen, app: &App, scene: &Scene, area: Rect) {
    let (Some(draft), false) = (&scene.draft, area.is_empty()) else { return };
    let mut shown = Shown::new(app, scene, &scene.first);
    let is_found = draft.trouble.is_none() && shown.status.outcome == Some(Outcome::Found);
    if !draft.shows_search || draft.trouble.is_some() || shown.status.outcome.is_none() {
        let origin = scene.first.timeline.origin();
        (shown.machine, shown.narrator.machine, shown.status) = (origin, origin, origin.status());
        (shown.status.phase, shown.status.map) = (Phase::BreadthFirst, None);
        (shown.status.outcome, shown.status.current) = (Some(Outcome::Found), None);
        if !is_found {
            shown.route = Route::default();
        }
    }
    if let (Hand::Joining(from), Some(to)) = (draft.hand, scene.pointer) {
        shown.route = Route { nodes: vec![from, to].into(), cost: 0 };
    }
    match shown.world {
        World::Grid(_) => grid::draw(pen, &shown, area),
        World::Graph(_) => graph::draw(pen, &shown, area),
    }
}

fn title(pen: &mut Pen, app: &App, scene: &Scene, area: Rect) {
    let (lang, lesson) = (pen.lang, &scene.first.lesson);
    let file = lesson.source.file.as_ref().and_then(|file| file.path.file_name());
    let name = match (file, lesson.source.title.get(lang.word())) {
        (Some(file), _) => file.to_string_lossy().into_owned(),
        (None, "") => t!(lang, "editor-new"),
        (None, title) => title.to_owned(),
    };
    let size = match &*lesson.problem.world {
        World::Grid(grid) => format!("{}×{}", grid.columns(), grid.rows()),
        world => describe_world(world, lang),
    };
    let rest = pen.text(inset(area, 1, 1), &t!(lang, "editor-title"), pen.theme.strong);
    let rest = match app.has_unsaved_edits() && app.access.files {
        true => {
            pen.text_right(rest, &format!("  {}", t!(lang, "editor-unsaved")), pen.theme.accent)
        }
        false => rest,
    };
    let name = crate::world::printable(&name);
    pen.text(rest, &format!(" · {name} · {size}"), Style::new());
}

fn status(pen: &mut Pen, app: &App, scene: &Scene, draft: &Draft, panes: &Panes) {
    let (lang, run) = (pen.lang, &scene.first);
    let area = inset(panes.reason.union(Rect { y: panes.reason.bottom(), ..panes.legend }), 1, 1);
    let result = t!(
        lang,
        "about",
        subject = lang.word_for("algorithm", run.lesson.problem.algorithm),
        message = draft.result(run, lang)
    );
    let mut lines = match app.notice.as_ref().filter(|_| matches!(app.mode, Mode::Watch)) {
        Some(notice) => paragraph(notice, area.width, pen.theme.accent),
        None => paragraph(&result, area.width, pen.theme.strong),
    };
    if lines.len() < area.height.into() {
        lines.extend(paragraph(&at_cursor(pen, scene, draft), area.width, Style::new()));
    }
    // A long message grows upwards, over the picture.
    let height = (lines.len().min(6) as u16).max(area.height).min(panes.timeline.y);
    let area = Rect { y: panes.timeline.y - height, height, ..inset(pen.buffer.area, 1, 1) };
    if panes.reason.height > 0 || app.notice.is_some() {
        pen.clear(area);
        pen.lines(area, &lines);
    }
}

/// What the cursor is on, or what to do next with what is in hand.
fn at_cursor(pen: &Pen, scene: &Scene, draft: &Draft) -> String {
    let (lang, world, at) =
        (pen.lang, &*scene.first.lesson.problem.world, scene.pointer.unwrap_or(0));
    let name = world.label(at);
    match (draft.hand, world) {
        (Hand::Drawing, _) => t!(lang, "hand-drawing"),
        (Hand::Moving, _) => t!(lang, "hand-moving", node = name),
        (Hand::Joining(from), _) => t!(lang, "hand-joining", node = world.label(from)),
        (Hand::Free, World::Grid(grid)) => {
            let kind = grid.cell(at).terrain().map_or("wall", Keyword::word);
            t!(lang, "cursor-cell", cell = name, kind = kind, cost = grid.cell(at).cost())
        }
        (Hand::Free, World::Graph(_)) => t!(lang, "cursor-node", node = name),
    }
}

fn tools(pen: &mut Pen, app: &App, scene: &Scene, draft: &Draft) {
    for tool in palette(scene, &app.viewport) {
        let (fill, is_picked) = match tool.action {
            Action::Edit(Command::Brush(cell)) => {
                let fill = match cell {
                    Cell::WALL => Fill::Wall,
                    Cell::WATER => Fill::Water,
                    Cell::AIR => Fill::Air,
                    _ => Fill::Unreached,
                };
                (fill, draft.brush == cell)
            }
            Action::Edit(Command::Cost(_)) => (Fill::Costly, draft.brush.cost() > 1),
            Action::Edit(Command::Put(_)) => (Fill::Path, false),
            Action::Edit(Command::Join) => (Fill::Air, matches!(draft.hand, Hand::Joining(_))),
            Action::Edit(Command::Carry) => (Fill::Air, draft.hand == Hand::Moving),
            _ => (Fill::Air, false),
        };
        let key = match fill {
            Fill::Costly if is_picked => format!("  {}  ", draft.brush.cost()),
            _ => format!(" {} ", tool.key),
        };
        let name = match is_picked {
            true => {
                Span::styled(format!("◄{}", tool.name), pen.theme.selected.patch(pen.theme.strong))
            }
            false => Span::raw(format!(" {}", tool.name)),
        };
        pen.spans(
            tool.area,
            &[Span::styled(key, pen.theme.fill(fill).patch(pen.theme.strong)), name],
        );
    }
}

fn hints(pen: &mut Pen, scene: &Scene, draft: &Draft, area: Rect) {
    let is_grid = scene.first.lesson.problem.world.grid().is_some();
    let own: &[(&str, &str)] = match draft.hand {
        Hand::Drawing => &[("←↑↓→", "hint-draw"), ("d", "hint-stop-drawing"), ("u", "hint-undo")],
        Hand::Moving => {
            &[("←↑↓→", "hint-arrows"), (footer::SPACE, "hint-drop"), ("u", "hint-undo")]
        }
        Hand::Joining(_) => &[
            ("←↑↓→", "hint-select"),
            (footer::SPACE, "hint-join"),
            ("a", "hint-new-node"),
            ("x", "hint-delete-edge"),
            ("Esc", "hint-cancel"),
        ],
        Hand::Free if is_grid => &[
            ("←↑↓→", "hint-arrows"),
            (footer::SPACE, "hint-paint"),
            ("d", "hint-draw"),
            ("u", "hint-undo"),
            ("Esc", "hint-run"),
        ],
        Hand::Free => &[("←↑↓→", "hint-select"), ("u", "hint-undo"), ("Esc", "hint-run")],
    };
    let always = [("Enter", "hint-menu"), ("?", "hint-help"), ("q", "hint-quit")];
    let hints: Vec<_> =
        own.iter().chain(&always).map(|&(key, name)| (key, t!(pen.lang, name))).collect();
    // The arrows need no hint as much as the way to the help does.
    let skipped = usize::from(!footer::keys_fit(pen, &hints, area));
    footer::keys(pen, &hints[skipped..], row(area, 0));
}
