//! What the colours and marks of the picture mean.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::pen::{inset, width};
use super::theme::{COSTLY_SIGN, Fill, mark};
use super::{Pen, Shown};
use crate::search::{Phase, State};
use crate::text::t;
use crate::world::Cell;

/// Each fill that the picture can have, with its mark and the message that names it.
fn items(shown: &Shown) -> Vec<(Fill, char, &'static str)> {
    let (status, compared) = (&shown.status, shown.scene.second.is_some());
    let is_hiding = shown.quiz.is_some_and(|quiz| quiz.hides_waiting());
    let waiting = match status.phase {
        _ if compared => "legend-waiting",
        Phase::DepthFirst | Phase::Descend | Phase::Cut => "legend-next",
        Phase::Stack => "legend-waiting",
        _ => "legend-queued",
    };
    let state = |state, key| (Fill::of(state), shown.mark(state), key);
    let mut items = vec![
        state(State::Current, "legend-current"),
        state(State::Done, "legend-visited"),
        state(State::Waiting, waiting),
        state(State::Unreached, if is_hiding { "legend-hidden" } else { "legend-unreached" }),
    ];
    if shown.quiz.is_some() {
        items.retain(|item| item.0 != Fill::Waiting || !is_hiding);
        let lit = [('!', "legend-lit-wrong"), ('+', "legend-lit-right"), ('*', "legend-lit")];
        let used = lit.into_iter().filter(|kind| {
            shown.lit.iter().any(|lit| lit.1 == kind.0 && Some(lit.0) != status.current)
        });
        items.splice(..0, used.map(|(mark, key)| (Fill::lit(mark), mark, key)));
    }
    // No screen has room for the numbers of a map this large.
    if shown.world.grid().is_some() && shown.world.size() > 2000 && shown.has_shades() {
        items[1] = (Fill::Shade(Fill::SHADES - 2), mark(State::Done), "legend-shades");
    }
    if status.found.is_some() || status.limit.is_some() {
        items.push(state(State::Tried, "legend-tried"));
    }
    match (shown.world.grid(), status.map) {
        (None, _) => items.extend(super::graph::legend(shown)),
        (_, Some(_)) => items.push((Fill::Path, 'o', "legend-opened")),
        _ if status.phase == Phase::Burn && status.outcome.is_some() => {
            items.push((Fill::Path, '*', "legend-ridge"));
        }
        _ if matches!(status.phase, Phase::Measure | Phase::Burn) => {}
        _ => items.push((Fill::Path, '→', "legend-path")),
    }
    if let Some(space) = shown.machine.ground().grid() {
        let kinds = [
            (Fill::Wall, Cell::WALL, "legend-wall"),
            (Fill::Water, Cell::WATER, "terrain-water"),
            (Fill::Air, Cell::AIR, "terrain-air"),
        ];
        items.extend(space.dearest().map(|_| (Fill::Ground, COSTLY_SIGN, "legend-costly")));
        let kinds = kinds.into_iter().filter(|kind| space.has(kind.1));
        items.extend(kinds.map(|(fill, cell, key)| (fill, cell.symbol(), key)));
    }
    items
}

pub fn draw(pen: &mut Pen, shown: &Shown, area: Rect) {
    let items: Vec<_> =
        items(shown).into_iter().map(|(fill, mark, key)| (fill, mark, t!(pen.lang, key))).collect();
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
