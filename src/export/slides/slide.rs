//! What is on one slide, before a format lays it out.

use super::asides::Aside;
use crate::app::{Run, Scene};
use crate::export::figure::{Figure, RunLayout, Step, WaitingList};
use crate::search::Outcome;
use crate::text::{CodeLine, Lang, Narrator, t};
use crate::view::{order_in_arrows, shortened};

/// The width that the stack or queue has, beside ordinary text, alone and in a comparison.
pub(super) const WAITING_WIDTHS: [f64; 2] = [680.0, 470.0];
const LONGEST_ORDER: u16 = 64;
/// A path of more nodes is not spelt out.
const LONGEST_PATH: usize = 10;

pub(super) struct Slide<'a> {
    /// "step 12".
    pub step: String,
    /// One for each run.
    pub panels: Vec<Panel>,
    pub aside: Option<&'a Aside>,
}

pub(super) struct Panel {
    pub picture: Figure,
    pub waiting: WaitingList,
    /// The neighbour order, which decides what comes next.
    pub order: String,
    pub code: Vec<CodeLine>,
    pub reason: String,
    /// In a comparison, what sets this run apart.
    pub name: String,
    pub totals: String,
}

impl Panel {
    pub fn new(
        scene: &Scene,
        run: &Run,
        layout: &RunLayout,
        aside: Option<&Aside>,
        lang: Lang,
    ) -> Self {
        let (narrator, status) = (run.narrator(lang), run.machine().status());
        let is_prediction = aside.is_some_and(|aside| aside.is_prediction);
        let hides_waiting = is_prediction && status.phase.shows_moves();
        let route = run.machine().route();
        let spells_path = status.outcome == Some(Outcome::Found)
            && route.nodes.len() <= LONGEST_PATH
            && run.lesson.problem.world.graph().is_some()
            && scene.second.is_none();
        let path = spells_path.then(|| narrator.path(&route.nodes));
        let reason = (!is_prediction).then(|| narrator.reason());
        let totals = narrator.counts().into_iter().chain(narrator.result());
        Self {
            picture: layout.draw(Step { narrator, hides_waiting }),
            waiting: match scene.second {
                None => WaitingList::new(narrator, WAITING_WIDTHS[0], 2),
                Some(_) => WaitingList::new(narrator, WAITING_WIDTHS[1], 1),
            },
            order: order(narrator),
            code: narrator.code(),
            reason: lang.sentences(reason.into_iter().chain(path)),
            name: scene.name_of_side(run, lang),
            totals: totals.collect::<Vec<_>>().join(" · "),
        }
    }
}

/// Eight directions would be too long in words.
fn order(narrator: Narrator) -> String {
    let (lang, words) = (narrator.lang, narrator.order());
    let arrows = narrator.machine.ground().grid().filter(|_| words.len() > 4).map(order_in_arrows);
    let order = arrows.unwrap_or_else(|| words.join(&t!(lang, "list-comma")));
    shortened(&t!(lang, "order-is", order = order), LONGEST_ORDER)
}
