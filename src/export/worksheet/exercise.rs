//! One exercise, and the setting that opens it. Every tie is decided in the wording, so that there
//! is one key.

use super::Exercise;
use super::picture::{ends, picture};
use super::tasks::tasks;
use crate::study::Profile;
use crate::text::{Narrator, t};

impl Exercise {
    pub(super) fn new(narrator: Narrator, is_key: bool) -> Self {
        Self {
            title: narrator.title(),
            setting: setting(narrator),
            picture: picture(narrator, is_key),
            tasks: tasks(narrator),
        }
    }
}

fn setting(narrator: Narrator) -> String {
    let (lang, problem) = (narrator.lang, &narrator.lesson.problem);
    let (algorithm, rules) = (problem.description(), problem.used_rules());
    let mut sentences = vec![match ends(narrator).map(|end| end.map(|node| narrator.name(node))) {
        [Some(start), Some(goal)] => t!(lang, "sheet-from-to", start = start, goal = goal),
        [Some(start), None] if problem.is_whole() => t!(lang, "sheet-from-whole", start = start),
        [Some(start), None] => t!(lang, "sheet-from", start = start),
        _ => String::new(),
    }];
    let Some(grid) = problem.world.grid() else {
        return lang.sentences([sentences.concat(), t!(lang, "sheet-order-table")]);
    };
    if algorithm.moves_unit {
        sentences.push(t!(lang, "sheet-cells", coords = lang.word_for("coords", grid.coords)));
    }
    sentences.push(t!(lang, "sheet-walls"));
    sentences.push(lang.word_for("sheet-moves", rules.moves));
    if rules.unit.size > 1 {
        sentences.push(t!(lang, "sheet-unit", size = rules.unit.size));
    }
    if algorithm.counts_costs() {
        sentences.push(t!(lang, "sheet-costs"));
    }
    if let Some(space) = narrator.machine.ground().grid().filter(|_| algorithm.uses_estimate()) {
        sentences.push(lang.word_for("sheet-estimate", space.formula()));
    }
    if Profile::of(problem.algorithm).order_matters() {
        let order = narrator.order().join(&t!(lang, "list-comma"));
        sentences.push(t!(lang, "sheet-order-grid", order = order));
    }
    lang.sentences(sentences)
}
