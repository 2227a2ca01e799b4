//! The keys that work here and now.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::pen::{inset, width};
use super::{Pen, Shown};
use crate::app::{Aside, Key};
use crate::text::t;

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
