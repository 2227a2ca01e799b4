//! The legend, the timeline and the keys that work here and now.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::pen::{inset, width};
use super::theme::{Fill, mark};
use super::{Pen, Shown, waiting};
use crate::app::{Aside, Key, Panes};
use crate::search::{Phase, State};
use crate::text::t;
use crate::world::Cell;

pub fn legend(pen: &mut Pen, shown: &Shown, area: Rect) {
    let (status, compared) = (&shown.status, shown.scene.second.is_some());
    let is_asking = shown.scene.open_question().is_some();
    let waiting = match status.phase {
        _ if compared => "legend-waiting",
        Phase::DepthFirst | Phase::Descend | Phase::Cut => "legend-next",
        _ => "legend-queued",
    };
    let state = |state, key| (Fill::of(state), mark(state), key);
    let mut items = vec![
        state(State::Current, "legend-current"),
        state(State::Done, "legend-visited"),
        state(State::Waiting, waiting),
        state(State::Unreached, if is_asking { "legend-hidden" } else { "legend-unreached" }),
    ];
    if let Some(quiz) = &shown.scene.quiz {
        items.retain(|item| item.0 != Fill::Waiting || !quiz.takes_text());
        let lit = [('!', "legend-lit-wrong"), ('+', "legend-lit-right"), ('*', "legend-lit")];
        let used = lit.into_iter().filter(|kind| {
            shown.lit.iter().any(|lit| lit.1 == kind.0 && Some(lit.0) != status.current)
        });
        items.splice(..0, used.map(|(mark, key)| (Fill::lit(mark), mark, key)));
    }
    // No screen has room for the numbers of a map this large.
    if shown.world.grid().is_some()
        && shown.world.size() > 2000
        && shown.run.lesson.problem.algorithm.has_labels()
        && status.phase != Phase::BreadthFirst
    {
        items[1] = (Fill::Shade(Fill::SHADES - 2), mark(State::Done), "legend-shades");
    }
    items.extend(status.found.map(|_| state(State::Tried, "legend-tried")));
    match (shown.world.grid(), status.map) {
        (None, _) => {}
        (_, Some(_)) => items.push((Fill::Path, 'o', "legend-opened")),
        _ if matches!(status.phase, Phase::Measure | Phase::Burn) => {}
        _ => items.push((
            if shown.route_is_final() { Fill::Path } else { Fill::Trail },
            '→',
            "legend-path",
        )),
    }
    if let Some(space) = shown.machine.ground().grid() {
        let kinds = [
            (Fill::Wall, Cell::WALL, "legend-wall"),
            (Fill::Water, Cell::WATER, "terrain-water"),
            (Fill::Air, Cell::AIR, "terrain-air"),
        ];
        let present = |kind: &(Fill, Cell, &str)| space.has(kind.1);
        items.extend(
            kinds.into_iter().filter(present).map(|(fill, cell, key)| (fill, cell.symbol(), key)),
        );
    }
    let items: Vec<_> =
        items.into_iter().map(|(fill, mark, key)| (fill, mark, t!(pen.lang, key))).collect();
    let fits =
        |around| items.iter().map(|item| width(&item.2) + around).sum::<u16>() <= area.width + 1;
    let (roomy, gap) = (fits(6), 1 + u16::from(fits(4)));
    let mut rest = inset(area, 1, 0);
    for (fill, mark, name) in items {
        let (swatch, name) = if roomy {
            (format!(" {mark} "), format!(" {name}"))
        } else {
            (mark.to_string(), format!(" {name}"))
        };
        if width(&swatch) + width(&name) <= rest.width {
            rest = inset(
                pen.spans(rest, &[Span::styled(swatch, pen.theme.fill(fill)), Span::raw(name)]),
                gap,
                0,
            );
        }
    }
}

pub fn timeline(pen: &mut Pen, shown: &Shown, panes: &Panes) {
    let (scene, bar) = (shown.scene, panes.bar);
    let (step, last) = (scene.step(), scene.last_step());
    let count = t!(pen.lang, "step", step = step.to_string())
        + &last.map(|last| format!("/{last}")).unwrap_or_default();
    let rest = pen.text(
        inset(panes.timeline, u16::from(panes.timeline.width > 12), 0),
        &count,
        pen.theme.strong,
    );
    if panes.waiting.is_empty() && bar.width > 4 {
        waiting::order(pen, shown, inset(rest, bar.right().saturating_sub(rest.x), 0));
    }
    let bar = inset(bar, (rest.x + 1).saturating_sub(bar.x), 0);
    if bar.width < 4 || bar.is_empty() {
        return;
    }
    // A run of unknown length fills the bar ever more slowly.
    let span = last.unwrap_or(step + step / 3 + 200).max(1);
    let column =
        |step: u64| (u128::from(step) * u128::from(bar.width - 1) / u128::from(span)) as u16;
    let (done, ahead) =
        (usize::from(column(step)), usize::from(bar.width - 1 - column(step).min(bar.width - 1)));
    let track = if last.is_some() { "─" } else { "╌" };
    pen.spans(
        bar,
        &[
            Span::raw("━".repeat(done)),
            Span::raw("●"),
            Span::styled(track.repeat(ahead), pen.theme.faint),
        ],
    );
    for stop in
        scene.stops().iter().filter(|stop| column(stop.step) != column(step) && stop.step <= span)
    {
        pen.put(bar.x + column(stop.step), bar.y, "◆", pen.theme.accent);
    }
}

pub fn hints(pen: &mut Pen, shown: &Shown, area: Rect) {
    let (app, scene, lang) = (shown.app, shown.scene, pen.lang);
    let hint = |key: &'static str, name: &str| (key, t!(lang, name));
    let stride = ("→", lang.word_for("stride", scene.stride));
    let own = match (scene.aside(), &app.inspection) {
        _ if app.play.on => vec![
            hint("p", "hint-pause"),
            ("+ -", t!(lang, "hint-speed", speed = app.play.strides_a_second())),
        ],
        (_, Some(seen)) => {
            let enter = if app.after_goal.is_some() {
                "hint-pick-goal"
            } else if seen.choosable {
                "hint-choose"
            } else if seen.reached.is_some() {
                "hint-jump"
            } else {
                "hint-menu"
            };
            let mut hints = vec![
                hint("←↑↓→", "hint-arrows"),
                hint("Enter", enter),
                (SPACE, stride.1),
                hint("Esc", "hint-leave"),
            ];
            hints.extend(shown.world.grid().map(|_| hint("+ -", "hint-zoom")));
            return keys(pen, &hints, area);
        }
        (Some(Aside::Question { given: None, .. }), _) => {
            return keys(
                pen,
                &[
                    hint("↑↓", "hint-select"),
                    hint("Enter", "hint-answer"),
                    hint("→", "hint-skip"),
                    hint("←", "hint-back"),
                ],
                area,
            );
        }
        (Some(Aside::TaskMissed(_)), _) => {
            vec![hint("Home", "hint-restart"), hint("c", "hint-cursor"), hint("Esc", "hint-skip")]
        }
        (Some(Aside::Task(_)), _) => vec![
            stride,
            hint("End", "hint-last"),
            hint("c", "hint-cursor"),
            hint("Esc", "hint-skip"),
        ],
        _ if scene.has_ended() => {
            let mut hints: Vec<_> =
                scene.has_next_part().then(|| hint("→", "hint-next-part")).into_iter().collect();
            hints.push(hint("←", "hint-back"));
            hints.push(if scene.can_keep_looking() {
                hint("Enter", "hint-keep-looking")
            } else {
                hint("Home", "hint-restart")
            });
            hints
        }
        _ => {
            let cursor = if shown.machine.last_event().is_some_and(offers_choice) {
                "hint-choose"
            } else {
                "hint-cursor"
            };
            vec![
                stride,
                hint("←", "hint-back"),
                hint("↑↓", "hint-stride"),
                hint("p", "hint-play"),
                hint("c", cursor),
            ]
        }
    };
    let menu = own.iter().all(|hint| hint.0 != "Enter").then(|| hint("Enter", "hint-menu"));
    let always: Vec<_> =
        menu.into_iter().chain([hint("?", "hint-help"), hint("q", "hint-quit")]).collect();
    // The way to the menu and the help is the last thing to go.
    let fits = |count: &usize| keys_fit(pen, &[&own[..*count], &always].concat(), area);
    let kept = (0..=own.len()).rev().find(fits).unwrap_or(0);
    keys(pen, &[&own[..kept], &always].concat(), area);
}

fn offers_choice(event: crate::search::Event) -> bool {
    use crate::search::Event::{Arrive, Backtrack, Descend, Survey};
    matches!(event, Arrive(_) | Survey(_) | Backtrack(_) | Descend(_))
}

/// Stands for the space bar in a hint.
pub const SPACE: &str = " ";

fn key_name(pen: &Pen, key: &str) -> String {
    if key == SPACE { Key::Char(' ').label(pen.lang) } else { key.to_owned() }
}

/// Whether [`keys`] has room for all of them.
pub fn keys_fit(pen: &Pen, hints: &[(&str, String)], area: Rect) -> bool {
    let room = |(key, name): &(&str, String)| width(&key_name(pen, key)) + width(name) + 3;
    hints.iter().map(room).sum::<u16>() <= area.width + 1
}

/// Keys and what they do, as many as fit.
pub fn keys(pen: &mut Pen, hints: &[(&str, String)], area: Rect) {
    let mut rest = inset(area, 1, 0);
    for (key, name) in hints {
        let key = key_name(pen, key);
        if width(&key) + 1 + width(name) <= rest.width {
            let spans = [
                Span::styled(key, pen.theme.strong),
                Span::styled(format!(" {name}"), Style::new()),
            ];
            rest = inset(pen.spans(rest, &spans), 2, 0);
        }
    }
}
