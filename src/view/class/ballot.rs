//! A vote on one of the lesson's own questions. The run and the question stay on screen, and the
//! votes take the place of the timeline.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::poll::{LONGEST_BAR, answered, bar, both_rounds, verdict};
use crate::app::{Aside, Panes, Poll, Vote};
use crate::lesson::Question;
use crate::text::t;
use crate::view::pen::{inset, paragraph, row, shortened, width};
use crate::view::{Pen, Shown, aside, reason};
use crate::world::Keyword;

pub fn draw(pen: &mut Pen, shown: &Shown, vote: &Vote, counts: Option<&[usize]>, panes: &Panes) {
    let Some(Aside::Question { question, .. }) = shown.scene.aside() else { return };
    let (app, bottom) = (shown.app, panes.timeline.bottom());
    reason::draw(pen, shown, panes);
    let rows = counts.map_or(1, |counts| counts.len().min(50) as u16 + 1);
    let mut top = bottom.saturating_sub(rows);
    if counts.is_some() && !panes.waiting.is_empty() {
        // No part of the queue or the narration is left sticking out.
        top = top.min(panes.waiting.y);
    }
    let area = Rect { y: top, height: bottom - top, ..panes.timeline };
    pen.clear(area);
    if panes.side.is_empty() {
        aside::above(pen, shown.scene, top);
    }
    match (counts, app.session().presenter()) {
        (None, Some(presenter)) => answered(pen, presenter, inset(area, 1, 1)),
        (None, None) => {
            let own = app.activity().following().and_then(|follow| follow.vote.as_ref());
            let text = match own.and_then(|own| vote.answer_of(own)) {
                Some(own) => t!(pen.lang, "poll-picked", reply = Question::letter(own)),
                None if app.viewport().in_browser => t!(pen.lang, "poll-tap"),
                None => t!(pen.lang, "poll-pick"),
            };
            // A narrow window has room for the first sentence, which says all that must be seen.
            pen.text(inset(area, 1, 1), &text, pen.theme.accent);
            pen.say(|| text);
        }
        (Some(counts), _) => bars(pen, vote, question, counts, area),
    }
    super::vote_keys(pen, app, vote, panes.hints);
}

/// The question if there is room, and a row for each answer, in the order that they were offered.
/// The votes of the round before stand left of each bar.
fn bars(pen: &mut Pen, vote: &Vote, question: &Question, counts: &[usize], area: Rect) {
    let (lang, all) = (pen.lang, counts.iter().sum::<usize>());
    let right = |counts: &[usize]| counts.get(question.right).copied().unwrap_or(0);
    let before: &[usize] = match vote.earlier() {
        Some(Poll::Ballot { counts: Some(before), .. }) => before,
        _ => &[],
    };
    let score = match before {
        [] => t!(lang, "poll-score", right = right(counts), count = all),
        _ => both_rounds(pen, [right(before), before.iter().sum()], [right(counts), all]),
    };
    let digits = before.iter().max().map_or(0, |most| most.to_string().len());
    let before: Vec<_> = before.iter().map(|count| format!("{count:>digits$} → ")).collect();
    pen.say(|| score.clone());
    pen.rule(
        row(area, 0),
        &format!("{} · {score}", super::vote_title(pen, vote)),
        pen.theme.accent,
    );
    let ask =
        paragraph(question.ask.get(lang.word()), area.width.saturating_sub(2), pen.theme.strong);
    let asked = if ask.len() + counts.len() < area.height.into() { ask.len() } else { 0 };
    pen.spoken_lines(inset(Rect { y: area.y + 1, height: asked as u16, ..area }, 1, 1), &ask);
    let room = area
        .width
        .saturating_sub(LONGEST_BAR as u16 + 15 + before.first().map_or(0, |votes| width(votes)));
    let texts: Vec<String> =
        question.answers.iter().map(|answer| shortened(answer.get(lang.word()), room)).collect();
    let widest = texts.iter().map(|text| width(text)).max().unwrap_or(0);
    for (index, (text, &count)) in texts.iter().zip(counts).enumerate() {
        let (mark, style) = verdict(pen, index == question.right);
        let label = format!(" {mark} {} ", Question::letter(index));
        let rest = inset(pen.text(inset(row(area, 1 + asked + index), 1, 1), &label, style), 1, 0);
        pen.text(rest, text, Style::new());
        let ink = pen.theme.strong.fg(style.bg.unwrap_or_default());
        let was = before.get(index).map_or("", String::as_str);
        let rest = pen.text(inset(rest, widest + 2, 0), was, Style::new());
        pen.text(rest, bar(count, all).trim_start(), ink);
    }
}
