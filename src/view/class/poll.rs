//! The quiz's screen when the class is asked: how many have answered, and then how they voted.

use ratatui::layout::Rect;
use ratatui::style::Style;
use rustc_hash::FxHashMap;

use crate::app::{GridWindow, Panes, Poll, Presenter, Quiz, Scale, Stage, Tally, Vote};
use crate::study::Feedback;
use crate::text::t;
use crate::view::pen::{inset, shortened, width};
use crate::view::theme::Fill;
use crate::view::{Pen, Shown, quiz};
use crate::world::Node;

pub(super) const LONGEST_BAR: usize = 16;

/// Adds a student's own vote to the quiz's text. Someone with no vote to explain reads the class's.
pub fn add_votes(
    pen: &Pen,
    shown: &Shown,
    quiz: &Quiz,
    vote: &Vote,
    paragraphs: &mut Vec<(String, Style)>,
) {
    let (lang, narrator) = (pen.lang, shown.narrator);
    let own = shown.app.activity().following().and_then(|follow| follow.vote.as_ref());
    match (vote.tally(), &quiz.stage, own) {
        (Some(tally), Stage::Explaining(question, None, _), _) => {
            let (right, all) = (tally.count(Feedback::is_right), tally.count(|_| true));
            let score = t!(lang, "poll-score", right = right, count = all);
            let mistake = tally.commonest_mistake().map(|(mistake, count)| {
                let name = lang.word_for("misconception", mistake);
                let named = t!(lang, "poll-mistake", name = name, count = count);
                lang.sentences([named, lang.word_for("advice", mistake)])
            });
            let solution = lang.sentences([narrator.solution(question), score]);
            let lesson = mistake.unwrap_or_else(|| narrator.rule_hint(question));
            *paragraphs = vec![(solution, pen.theme.strong), (lesson, Style::new())];
        }
        (None, _, Some(own)) => {
            paragraphs
                .push((t!(lang, "poll-voted", reply = narrator.reply(own)), pen.theme.accent));
        }
        _ => {}
    }
    if let (Some(now), Some(Poll::Prediction { tally: Some(before), .. })) =
        (vote.tally(), vote.earlier())
    {
        let score = |tally: &Tally| [tally.count(Feedback::is_right), tally.count(|_| true)];
        paragraphs.push((both_rounds(pen, score(before), score(now)), pen.theme.accent));
    }
}

/// Each score is the right votes and all votes.
pub(super) fn both_rounds(pen: &Pen, before: [usize; 2], now: [usize; 2]) -> String {
    t!(
        pen.lang,
        "poll-both-rounds",
        was_right = before[0],
        was_count = before[1],
        right = now[0],
        count = now[1]
    )
}

pub fn draw(pen: &mut Pen, shown: &Shown, quiz: &Quiz, vote: &Vote, panes: &Panes) {
    let app = shown.app;
    if let (Some(tally), Stage::Explaining(question, ..)) = (vote.tally(), &quiz.stage)
        && question.ask().takes_nodes()
    {
        on_map(pen, shown, tally, panes.runs[0].picture);
    }
    let last_row = quiz::panel(pen, shown, quiz, panes, &super::vote_title(pen, vote));
    match (vote.tally(), app.session().presenter()) {
        (None, None) => quiz::answer_row(pen, shown, quiz, last_row),
        (None, Some(presenter)) => answered(pen, presenter, last_row),
        (Some(tally), _) => bars(pen, shown, tally, last_row),
    }
    super::vote_keys(pen, app, vote, panes.hints);
}

/// Shows the presenter how many have answered.
pub(super) fn answered(pen: &mut Pen, presenter: &Presenter, area: Rect) {
    let (answered, present) = (presenter.attendance.answered, presenter.attendance.present());
    let count = t!(pen.lang, "poll-answered", answered = answered, count = present);
    let rest = inset(pen.text(area, &count, pen.theme.accent), 2, 0);
    let done = usize::from(rest.width) * answered / present.max(1);
    let rest = pen.text(rest, &"█".repeat(done), pen.theme.accent);
    pen.text(rest, &"─".repeat(rest.width.into()), pen.theme.faint);
}

/// A bar for `count` votes out of `all`, and the count.
pub(super) fn bar(count: usize, all: usize) -> String {
    format!("{} {count}", "█".repeat((LONGEST_BAR * count).div_ceil(all.max(LONGEST_BAR))))
}

pub(super) fn verdict(pen: &Pen, is_right: bool) -> (char, Style) {
    let (mark, lit) = if is_right { ('✓', '+') } else { ('✗', '!') };
    (mark, pen.theme.fill(Fill::lit(lit)))
}

/// The commonest replies, as many as fit in a row.
fn bars(pen: &mut Pen, shown: &Shown, tally: &Tally, mut area: Rect) {
    let all = tally.count(|_| true);
    for votes in &tally.0 {
        let (mark, style) = verdict(pen, votes.feedback.is_right());
        let name = format!(" {mark} {} ", shortened(&shown.narrator.reply(&votes.reply), 18));
        let bar = bar(votes.count, all);
        if width(&name) + width(&bar) + 2 > area.width {
            pen.text(area, "…", Style::new());
            return;
        }
        let ink = pen.theme.strong.fg(style.bg.unwrap_or_default());
        let rest = inset(pen.text(area, &name, style), 1, 0);
        area = inset(pen.text(rest, &bar, ink), 2, 0);
    }
}

/// Each node's votes, with the commonest on top where they overlap.
fn on_map(pen: &mut Pen, shown: &Shown, tally: &Tally, area: Rect) {
    // A right answer that nobody gave says so, or its own number would be read as votes.
    let unchosen = shown.lit.iter().filter(|lit| lit.1 == '+').map(|lit| (lit.0, true, 0));
    let chosen =
        tally.nodes().rev().map(|(node, votes)| (node, votes.feedback.is_right(), votes.count));
    // Every neighbour of a hub may be right, so the picture is looked up once for all of them.
    let window = GridWindow::of(shown.scene, shown.run, shown.app.viewport(), area);
    let boxes = box_edges(shown, area);
    for (node, is_right, count) in unchosen.chain(chosen) {
        let place = match &window {
            Some(window) => tile_row(shown, window, node),
            None => boxes.get(&node).copied(),
        };
        let Some(place) = place else { continue };
        let (mark, style) = verdict(pen, is_right);
        let label = format!("{mark}{}{count}", if place.width > 5 { " " } else { "" });
        let label = format!("{label:^0$}", place.width.into());
        let place = Rect { width: width(&label), ..place }.intersection(area);
        pen.clear(place);
        pen.text(place, &label, style);
    }
}

/// The lower edge of each box in a graph's picture.
fn box_edges(shown: &Shown, area: Rect) -> FxHashMap<Node, Rect> {
    let drawing = shown.run.drawing(area, shown.centre()).unwrap_or_default();
    let edges = drawing.boxes().iter().map(|own| {
        let width = own.width.min(7);
        let (x, y) = (own.x + (own.width - width) / 2, own.y + own.height.max(2) - 1);
        (own.node, Rect::new(area.x + x, area.y + y, width, 1))
    });
    edges.collect()
}

/// The middle row of a cell's tile.
fn tile_row(shown: &Shown, window: &GridWindow, node: Node) -> Option<Rect> {
    let ((row, column), Scale::Tiles(width, height)) =
        (shown.world.grid()?.place(node), window.scale)
    else {
        return None;
    };
    (window.rows.contains(&row) && window.columns.contains(&column)).then(|| {
        let (x, y) = window.position(row, column);
        Rect::new(x, y + (height - 1) / 2, width - u16::from(height > 1), 1)
    })
}
