//! What the colours and marks of the picture mean.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::pen::{inset, width};
use super::theme::{COSTLY_SIGN, Fill, mark};
use super::{Pen, Shown};
use crate::search::{EdgeClass, Numbers, Outcome, Phase, State};
use crate::text::t;
use crate::world::{Cell, Keyword};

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
        (None, _) if !shown.app.viewport().view.has_picture() => {}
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

/// The letters on the edges of a graph, where a search classes them.
fn edge_classes(pen: &Pen, shown: &Shown) -> Vec<(Style, String, String)> {
    let keeps_times = shown.narrator.lesson.problem.description().numbers == Numbers::Times;
    let is_drawn = keeps_times && shown.app.viewport().view.has_picture();
    let Some(graph) = shown.world.graph().filter(|_| is_drawn) else { return Vec::new() };
    let can_occur = |class: &&EdgeClass| match class {
        EdgeClass::Tree => false,
        EdgeClass::Back => true,
        EdgeClass::Forward | EdgeClass::Cross => graph.is_directed(),
    };
    let entry = |&class| {
        let [letter, name] = ["edge-letter", "legend-edge"].map(|of| pen.lang.word_for(of, class));
        (pen.theme.edge_class(class), letter, name)
    };
    EdgeClass::ALL.iter().filter(can_occur).map(entry).collect()
}

pub fn draw(pen: &mut Pen, shown: &Shown, area: Rect) {
    let (classes, mut items) = (edge_classes(pen, shown), items(shown));
    // A search that classes its edges has no path, unless it finds a cycle.
    let has_path = classes.is_empty() || shown.status.outcome == Some(Outcome::Cycle);
    items.retain(|item| item.2 != "legend-path" || has_path);
    let entry = |(fill, mark, key)| (pen.theme.fill(fill), String::from(mark), t!(pen.lang, key));
    let mut items: Vec<_> = items.into_iter().map(entry).collect();
    let room = |items: &[(Style, String, String)], around: u16| {
        items.iter().map(|item| width(&item.1) + width(&item.2) + around).sum::<u16>()
    };
    // The letters can be learnt nowhere else, so the later entries make way for them.
    while !classes.is_empty() && room(&items, 2) + room(&classes, 2) > area.width {
        if items.pop().is_none() {
            break;
        }
    }
    items.extend(classes);
    let fits = |around| room(&items, around) <= area.width + 1;
    let (roomy, gap) = (fits(5), 1 + u16::from(fits(3)));
    let mut rest = inset(area, 1, 0);
    for (style, mark, name) in items {
        let (swatch, name) = (if roomy { format!(" {mark} ") } else { mark }, format!(" {name}"));
        if width(&swatch) + width(&name) <= rest.width {
            rest = inset(pen.spans(rest, &[Span::styled(swatch, style), Span::raw(name)]), gap, 0);
        }
    }
}
