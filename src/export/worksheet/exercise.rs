//! One exercise, and the setting that opens it. Every tie is decided in the wording, so that there
//! is one key.

use super::Exercise;
use super::picture::{ends, picture};
use super::tasks::tasks;
use crate::search::{Algorithm, Promise};
use crate::text::{Narrator, t};
use crate::world::Moves;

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
    let (algorithm, rules) = (problem.algorithm, &problem.rules);
    let mut sentences = vec![match ends(narrator).map(|end| end.map(|node| narrator.name(node))) {
        [Some(start), Some(goal)] => t!(lang, "sheet-from-to", start = start, goal = goal),
        [Some(start), None] => t!(lang, "sheet-from", start = start),
        _ => String::new(),
    }];
    let Some(grid) = problem.world.grid() else {
        return lang.sentences([sentences.concat(), t!(lang, "sheet-order-table")]);
    };
    let mut say = |holds: bool, sentence| sentences.extend(holds.then_some(sentence));
    let (is_fire, is_straight) = (algorithm == Algorithm::Brushfire, rules.moves == Moves::Four);
    let order = narrator.order().join(&t!(lang, "list-comma"));
    say(!is_fire, t!(lang, "sheet-cells", coords = lang.word_for("coords", grid.coords)));
    say(true, t!(lang, "sheet-walls"));
    say(
        true,
        lang.word_for(
            "sheet-moves",
            if is_fire && !is_straight { Moves::EightCut } else { rules.moves },
        ),
    );
    say(!is_fire && rules.unit.size > 1, t!(lang, "sheet-unit", size = rules.unit.size));
    say(algorithm.promise() == Promise::LowestCost, t!(lang, "sheet-costs"));
    say(
        algorithm == Algorithm::Astar,
        t!(lang, if is_straight { "sheet-estimate-4" } else { "sheet-estimate-8" }),
    );
    say(!is_fire && algorithm != Algorithm::Clearance, t!(lang, "sheet-order-grid", order = order));
    lang.sentences(sentences)
}
