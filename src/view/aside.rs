//! The lesson's own voice: its notes, questions, task and summary.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Pen;
use super::pen::{inset, paragraph, row, wrapped};
use crate::app::{Aside, Panes, Scene};
use crate::lesson::{Localized, Question};
use crate::text::t;
use crate::world::Keyword;

pub struct Note {
    heading: String,
    lines: Vec<Line<'static>>,
    /// For each of the last lines, the answer that it is part of.
    answers: Vec<usize>,
}

impl Note {
    pub fn height(&self) -> u16 {
        self.lines.len().min(500) as u16 + 1
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        pen.clear(area);
        pen.rule(row(area, 0), &self.heading, pen.theme.accent);
        pen.spoken_lines(
            inset(Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }, 1, 0),
            &self.lines,
        );
        let first = 1 + self.lines.len() - self.answers.len();
        for (index, &answer) in self.answers.iter().enumerate() {
            pen.target(row(area, first + index), answer);
        }
    }
}

/// What the lesson says just now, wrapped to `columns`.
pub fn lines(pen: &Pen, scene: &Scene, columns: u16) -> Option<Note> {
    let lang = pen.lang;
    let plain = |heading: &str, text: &Localized| {
        (t!(lang, heading), paragraph(text.get(lang.word()), columns, Style::new()))
    };
    let mut answers = Vec::new();
    let (heading, lines) = match scene.aside()? {
        Aside::Why(text) => plain("aside-why", text),
        Aside::Note(text) => plain("aside-note", text),
        Aside::Predicted(praise) => {
            let praise = format!("✓ {}", praise.get(lang.word()));
            (t!(lang, "aside-predicted"), paragraph(&praise, columns, pen.theme.strong))
        }
        Aside::Task(text) => plain("aside-task", text),
        Aside::TaskMissed(text) => plain("aside-task-again", text),
        Aside::TaskDone(text) => plain("aside-task-done", text),
        Aside::Remember(text) => plain("aside-remember", text),
        Aside::Question { question, selected, given: None } => {
            (t!(lang, "aside-question"), asked(pen, question, selected, columns, &mut answers))
        }
        Aside::Question { question, given: Some(given), .. } => {
            let right = question.answers[question.right].get(lang.word());
            let right = format!("{}) {right}", Question::letter(question.right));
            let mut lines = paragraph(&right, columns, pen.theme.strong);
            lines.extend(paragraph(question.because.get(lang.word()), columns, Style::new()));
            let heading = match given == question.right {
                _ if !scene.has_answered() => "poll-answer",
                true => "aside-right",
                false => "aside-wrong",
            };
            (t!(lang, heading), lines)
        }
    };
    Some(Note { heading, lines, answers })
}

fn asked(
    pen: &Pen,
    question: &Question,
    selected: Option<usize>,
    columns: u16,
    answers: &mut Vec<usize>,
) -> Vec<Line<'static>> {
    let mut lines = paragraph(question.ask.get(pen.lang.word()), columns, pen.theme.strong);
    for (index, answer) in question.answers.iter().enumerate() {
        let style = if Some(index) == selected { pen.theme.selected } else { Style::new() };
        for (line, text) in
            wrapped(answer.get(pen.lang.word()), columns.saturating_sub(3)).into_iter().enumerate()
        {
            let margin =
                if line == 0 { format!("{}) ", Question::letter(index)) } else { "   ".to_owned() };
            answers.push(index);
            lines.push(Span::styled(margin + &text, style).into());
        }
    }
    lines
}

/// Where there is no side column, a note covers what is above the timeline.
pub fn below(pen: &mut Pen, scene: &Scene, panes: &Panes) {
    above(pen, scene, panes.timeline.y);
}

/// A note as wide as the screen, which ends just above a row.
pub fn above(pen: &mut Pen, scene: &Scene, bottom: u16) {
    let screen = pen.buffer.area;
    if let Some(note) = lines(pen, scene, screen.width.saturating_sub(2)) {
        let height = note.height().max(4).min(bottom);
        note.draw(pen, Rect { y: bottom - height, height, ..screen });
    }
}
