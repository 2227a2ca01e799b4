//! One step of a run as a whole picture: its title, its legend, and if asked, why the step happens.

use super::{Figure, RunLayout, Step, TEXT, Text, WaitingList};
use crate::app::Run;
use crate::text::{Lang, Narrator, t};

const TITLE_TEXT: f64 = 17.0;
const GAP: f64 = 20.0;
/// The least width that the legend is set in.
const LEGEND_WIDTH: f64 = 420.0;
const NOTES_WIDTH: f64 = 290.0;
const MOST_WAITING_ROWS: u8 = 12;

impl Figure {
    /// The step that a run is at. It `explains` it with the stack or queue and the reason. `None` if
    /// the world is a graph that is too large for a drawing.
    pub fn of_run(run: &Run, lang: Lang, explains: bool) -> Option<Self> {
        let narrator = run.narrator(lang);
        let picture =
            RunLayout::new(run, lang, true)?.draw(Step { narrator, hides_waiting: false });
        let width = picture.bounds().size().0.max(LEGEND_WIDTH);
        let step = t!(lang, "step", step = narrator.machine.steps().to_string());
        let title = Text::plain(format!("{} · {step}", narrator.title()), TITLE_TEXT).bold();
        let notes_corner = (width + GAP, title.bounds().size().1 + GAP);
        let mut figure = Self::column([title.into(), picture, Self::legend(narrator, width)], GAP);
        if explains {
            figure.add(notes(narrator), notes_corner, 1.0);
        }
        Some(figure)
    }
}

/// The reason, and under it the nodes that wait.
fn notes(narrator: Narrator) -> Figure {
    let waiting = WaitingList::new(narrator, NOTES_WIDTH, MOST_WAITING_ROWS);
    let texts = [Text::plain(narrator.reason(), TEXT), Text::plain(&waiting.heading, TEXT).bold()];
    let [reason, heading] = texts.map(|text| Figure::paragraph(&text, NOTES_WIDTH));
    Figure::column([reason, Figure::column([heading, waiting.rows(NOTES_WIDTH)], GAP / 2.0)], GAP)
}
