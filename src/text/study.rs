//! The wording of marks, broken rules and misconceptions.

use super::{Explain, Lang, Narrator, t};
use crate::study::{
    AnswerError, Breach, Diagnosis, Flaw, Listing, Marking, Misconception, Note, Rule, WrongEntry,
};
use crate::world::Keyword;

impl Explain for AnswerError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Empty => t!(lang, "answer-empty"),
            Self::Entry(error) => error.explain(lang),
            Self::NotOneNode => t!(lang, "answer-one-node"),
            Self::NotANumber => t!(lang, "answer-number"),
            Self::NotAClass => t!(lang, "answer-class"),
            Self::NotYesOrNo => t!(lang, "answer-yes-or-no"),
        }
    }
}

impl Narrator<'_> {
    /// All that there is to say about an answer, in paragraphs. The verdict comes first.
    pub fn marking(self, marking: &Marking) -> Vec<String> {
        let lang = self.lang;
        let reading = lang.word_for("listing", marking.listing);
        // An answer whose numbers were passed over is not simply right.
        let is_partial = marking.notes.contains(&Note::NumbersIgnored);
        let mut paragraphs = match &marking.wrong_entry {
            None if is_partial => vec![lang.sentences([t!(lang, "mark-order-right"), reading])],
            None => vec![lang.sentences([t!(lang, "mark-right"), reading])],
            Some(wrong_entry) => {
                vec![
                    self.wrong_entry(wrong_entry, marking.listing),
                    self.diagnoses(&marking.diagnoses),
                    reading,
                ]
            }
        };
        paragraphs.extend(marking.notes.iter().map(|&note| self.note(note)));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    fn wrong_entry(
        self,
        &WrongEntry { entry, flaw, ref could }: &WrongEntry,
        listing: Listing,
    ) -> String {
        let lang = self.lang;
        let what = match flaw {
            Flaw::StopsEarly => t!(lang, "mark-stops-early", entry = entry),
            Flaw::RunsOn(node) => t!(lang, "mark-runs-on", entry = entry, node = self.name(node)),
            Flaw::Number { node, typed, right, total } => {
                let problem = &self.lesson.problem;
                let key = match problem.description().priority() {
                    Some(priority) => format!("mark-wrong-{}", priority.word()),
                    None => "mark-wrong-depth".to_owned(),
                };
                let [right, total] =
                    [right, total.unwrap_or(right)].map(|n| problem.world.show_cost(n));
                let (node, typed) = (self.name(node), typed.to_string());
                t!(
                    lang,
                    &key,
                    entry = entry,
                    node = node,
                    typed = typed,
                    right = right,
                    total = total
                )
            }
            Flaw::Breaks(breach) => {
                let key = if listing == Listing::Labels { "mark-wrong-cell" } else { "mark-wrong" };
                let place = t!(lang, key, entry = entry, node = self.name(breach.node));
                lang.sentences([place, self.breach(breach)])
            }
        };
        let instead = match could[..] {
            [] => String::new(),
            [node] => t!(lang, "mark-must", node = self.name(node)),
            _ => t!(lang, "mark-could", nodes = lang.one_of(&self.names(could))),
        };
        lang.sentences([what, instead])
    }

    fn note(self, note: Note) -> String {
        let (lang, problem) = (self.lang, &self.lesson.problem);
        match note {
            Note::Departs { entry, usual } => {
                let on_grid = problem.world.grid().is_some();
                let key = if on_grid { "note-departs-directions" } else { "note-departs-sorted" };
                let order = self.order().join(&t!(lang, "list-comma"));
                t!(lang, key, entry = entry, node = self.name(usual), order = order)
            }
            Note::PassesGoal => {
                let goal = problem.goal.map(|goal| self.name(goal)).unwrap_or_default();
                t!(lang, "note-passes-goal", goal = goal)
            }
            Note::IsAPath => t!(lang, "note-is-a-path"),
            Note::Restarts => t!(lang, "note-restarts"),
            Note::NumbersIgnored => t!(lang, "note-numbers-ignored"),
        }
    }

    /// The misconceptions by name, with advice on the likelier. It is empty if none fits.
    pub fn diagnoses(self, diagnoses: &[Diagnosis]) -> String {
        let lang = self.lang;
        let sentences = diagnoses.iter().enumerate().flat_map(|(place, diagnosis)| {
            let key = match (place, diagnosis.misconception) {
                (0, Misconception::MarkOnPush) => "diagnosis-other-search",
                (0, _) => "diagnosis-first",
                _ => "diagnosis-second",
            };
            let name = lang.word_for("misconception", diagnosis.misconception);
            let advice = (place == 0).then(|| lang.word_for("advice", diagnosis.misconception));
            [t!(lang, key, name = name), advice.unwrap_or_default()]
        });
        lang.sentences(sentences)
    }

    /// The rule that was broken, in a sentence about these nodes.
    pub fn breach(self, Breach { node, rule }: Breach) -> String {
        let (lang, name) = (self.lang, self.name(node));
        let alone = |key| t!(lang, key, node = &name);
        let counting = |key, other, number: u32| {
            let lower = number.saturating_sub(1);
            t!(lang, key, node = &name, other = self.name(other), number = number, lower = lower)
        };
        let beside = |key, other| counting(key, other, 0);
        match rule {
            Rule::Obstacle => alone("rule-obstacle"),
            Rule::Visited => alone("rule-visited"),
            Rule::Queued => alone("rule-queued"),
            Rule::NotWaiting => alone("rule-not-waiting"),
            Rule::Missing => alone("rule-missing"),
            Rule::Unreached => alone("rule-unreached"),
            Rule::BeginsAt(other) => beside("rule-begins-at", other),
            Rule::Corner(other) => beside("rule-corner", other),
            Rule::NotANeighbour(other) => beside("rule-not-a-neighbour", other),
            Rule::Tried(other) => beside("rule-tried", other),
            Rule::NoDeadEnd(other) => beside("rule-no-dead-end", other),
            Rule::OutOfOrder(other) => beside("rule-out-of-order", other),
            Rule::PathOrder(other) => beside("rule-path-order", other),
            Rule::Behind(other) => beside("rule-behind", other),
            Rule::NotOneLess(other, number) => counting("rule-not-one-less", other, number),
            Rule::RingOpen(other, number) => counting("rule-ring-open", other, number),
            Rule::OneMore(other, number) => counting("rule-one-more", other, number),
            Rule::Source(number) => counting("rule-source", node, number),
            Rule::Square(side) => counting("rule-square", node, side),
            Rule::Finishes(time) => counting("rule-finishes", node, time),
            Rule::Classed(from, class) => self.classing(from, node, class),
            Rule::Adds(cost, total) => {
                let (cost, total) = (self.cost(cost), self.cost(total));
                t!(
                    lang,
                    "rule-adds",
                    node = &name,
                    cost = cost,
                    total = total,
                    formula = self.formula()
                )
            }
            Rule::BacksUp(other, back) => {
                t!(lang, "rule-backs-up", other = self.name(other), back = self.name(back))
            }
            Rule::NotCheapest(total, other, lowest) => {
                let (total, other, lowest) =
                    (self.cost(total), self.name(other), self.cost(lowest));
                t!(
                    lang,
                    "rule-not-cheapest",
                    node = &name,
                    total = total,
                    other = other,
                    lowest = lowest
                )
            }
            Rule::Cheaper(other, new, old) => {
                let key = if new < old { "rule-cheaper" } else { "rule-no-cheaper" };
                let (other, new, old) = (self.name(other), self.cost(new), self.cost(old));
                t!(lang, key, node = &name, other = other, new = new, old = old)
            }
        }
    }
}
