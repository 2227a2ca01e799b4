//! The wording of a verdict on an answer.

use super::{Narrator, t};
use crate::lesson::Setting;
use crate::search::{Numbers, Priority, Variant};
use crate::study::{Change, Diagnosis, Exercise, Flaw, Listing, Marking, Note, What, WrongEntry};
use crate::world::{Keyword, Node};

impl Narrator<'_> {
    /// All that there is to say about an answer, in paragraphs. The verdict comes first, and the
    /// conventions that it assumed come last.
    pub fn marking(self, exercise: &Exercise, marking: &Marking) -> Vec<String> {
        let (lang, mut paragraphs) = (self.lang, self.verdict(marking));
        let assumed = self.assumptions(exercise, marking).join(&t!(lang, "assumed-between"));
        paragraphs.extend((!assumed.is_empty()).then(|| t!(lang, "assumed-all", terms = assumed)));
        paragraphs
    }

    /// Where a wrong answer goes wrong and why, in as little as fits under a picture.
    pub fn short_verdict(self, marking: &Marking) -> String {
        let said = 1 + usize::from(!marking.bugs.is_empty() || !marking.diagnoses.is_empty());
        let has_note = marking.notes.iter().any(|note| matches!(note, Note::NeverTried { .. }));
        // What was never tried says more than the broken rule does.
        let paragraphs = self.verdict(marking).into_iter().skip(usize::from(has_note));
        self.lang.sentences(paragraphs.take(said))
    }

    /// The same without the conventions, for someone whose sheet states them.
    pub(super) fn verdict(self, marking: &Marking) -> Vec<String> {
        let lang = self.lang;
        let reading = match (marking.listing, self.lesson.problem.used_variant()) {
            (Listing::Expanded, Variant::Stack | Variant::MarkOnPush) => t!(lang, "listing-popped"),
            (listing, _) => lang.word_for("listing", listing),
        };
        let mut paragraphs = match &marking.wrong_entry {
            None => vec![lang.sentences([t!(lang, "mark-right"), reading])],
            Some(WrongEntry { flaw: Flaw::Unreadable, .. }) => {
                vec![self.right_with(&marking.right_with), t!(lang, "mark-unreadable")]
            }
            Some(wrong) if !marking.right_with.is_empty() => {
                let what = lang.word_for("what", marking.what);
                let asked = t!(lang, "mark-as-asked", what = what);
                vec![
                    self.right_with(&marking.right_with),
                    lang.sentences([asked, self.wrong_entry(wrong, marking.listing)]),
                ]
            }
            Some(wrong) => {
                let is_no_bug = |own: &&Diagnosis| {
                    marking.bugs.iter().all(|bug| bug.word() != own.misconception.word())
                };
                let diagnoses: Vec<_> =
                    marking.diagnoses.iter().filter(is_no_bug).cloned().collect();
                let causes = lang.sentences([self.diagnoses(&diagnoses), self.bugs(&marking.bugs)]);
                vec![self.wrong_entry(wrong, marking.listing), causes, reading]
            }
        };
        for &note in marking.notes.iter().filter(|_| marking.right_with.is_empty()) {
            // What was left out is part of the verdict.
            let place = if let Note::NeverTried { .. } = note { 1 } else { paragraphs.len() };
            paragraphs.insert(place, self.note(note));
        }
        paragraphs.extend(marking.prints.as_ref().map(|prints| self.prints(prints)));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    /// What a wrong answer is right as.
    fn right_with(self, changes: &[Change]) -> String {
        let (lang, mut what, mut settings) = (self.lang, None, Vec::new());
        for change in changes {
            match *change {
                Change::What(other) => what = Some(lang.word_for("what", other)),
                Change::Setting(setting, ref value) => {
                    let value = match setting {
                        Setting::To => t!(lang, "no-end"),
                        Setting::Order => t!(lang, "order-sorted"),
                        _ => self.value(setting, value),
                    };
                    let name = lang.word_for("setting", setting);
                    settings.push(t!(lang, "right-with-setting", setting = name, value = value));
                }
            }
        }
        let settings = settings.join(&t!(lang, "assumed-between"));
        match what {
            Some(what) if settings.is_empty() => t!(lang, "right-as", what = what),
            Some(what) => t!(lang, "right-as-with", what = what, settings = settings),
            None => t!(lang, "right-with", settings = settings),
        }
    }

    /// The conventions that a marking depends on, each in a few words.
    pub fn assumptions(self, exercise: &Exercise, marking: &Marking) -> Vec<String> {
        let (lang, lesson, problem) = (self.lang, self.lesson, &exercise.problem);
        let (description, mut terms) = (problem.description(), Vec::new());
        let said = |key, setting| t!(lang, key, value = self.setting(setting));
        if lesson.uses(Setting::Variant) {
            terms.push(self.setting(Setting::Variant));
        }
        let is_sorting = matches!(marking.listing, Listing::Sorted | Listing::Cycle);
        if marking.what != What::Distances && !is_sorting {
            terms.extend(exercise.binds_ties().then(|| said("assumed-order", Setting::Order)));
            terms.extend(self.ties(exercise));
        }
        if marking.what == What::Order && description.has_goal_test && problem.goal.is_some() {
            terms.push(match exercise.goal_test_is_stated {
                true => said("assumed-goal-test", Setting::GoalTest),
                false => t!(lang, "assumed-either-goal-test"),
            });
        }
        if matches!(marking.what, What::Postorder | What::Times | What::Edges) {
            terms.extend(problem.used_goal().map(|_| t!(lang, "assumed-no-goal")));
            terms.extend((marking.what == What::Times).then(|| t!(lang, "assumed-clock")));
        }
        let caveats =
            if lesson.uses(Setting::Reopen) { problem.caveats(self.machine) } else { &[] };
        if caveats.iter().any(|caveat| caveat.unsettles_costs()) {
            terms.push(self.setting(Setting::Reopen));
        }
        if lesson.uses(Setting::WaveStart) {
            terms.push(t!(
                lang,
                "assumed-wave-start",
                value = problem.first_wave_number().to_string()
            ));
        }
        if lesson.uses(Setting::Border) {
            terms.push(said("assumed-border", Setting::Border));
        }
        if problem.world.grid().is_some() && marking.listing != Listing::Labels {
            let [coords, first] = [Setting::Coords, Setting::CountFrom].map(|s| self.setting(s));
            terms.push(t!(lang, "assumed-cells", coords = coords, first = first));
        }
        terms
    }

    /// How ties are marked, unless the neighbour order alone decides them.
    pub fn ties(self, exercise: &Exercise) -> Option<String> {
        let (lang, problem) = (self.lang, &exercise.problem);
        if !exercise.binds_ties() {
            return Some(t!(lang, "assumed-free-ties"));
        }
        let key =
            if exercise.order_breaks_heap_ties() { "assumed-either-ties" } else { "assumed-ties" };
        let rule = lang.word_for("ties", problem.used_ties());
        problem.description().priority().map(|_| t!(lang, key, rule = rule))
    }

    fn wrong_entry(
        self,
        &WrongEntry { entry, flaw, ref could }: &WrongEntry,
        listing: Listing,
    ) -> String {
        let lang = self.lang;
        let instead = match could[..] {
            [] => String::new(),
            [node] => t!(lang, "mark-must", node = self.name(node)),
            _ => t!(lang, "mark-could", nodes = lang.one_of(&self.names(could))),
        };
        lang.sentences([self.flaw(entry, flaw, listing), instead])
    }

    fn flaw(self, entry: usize, flaw: Flaw, listing: Listing) -> String {
        let (lang, problem, node) = (self.lang, &self.lesson.problem, self.name_of(flaw.node()));
        let plain = |key: &str| t!(lang, key, entry = entry, node = &node);
        let beside = |key, other: Node| t!(lang, key, node = &node, other = self.name(other));
        let values = |key: &str, [typed, right]: [String; 2]| {
            t!(lang, key, node = &node, typed = typed, right = right)
        };
        let amounts = |typed: f64, right| [typed.to_string(), problem.world.show_cost(right)];
        match flaw {
            Flaw::StopsEarly => plain("mark-stops-early"),
            Flaw::RunsOn(_) => plain("mark-runs-on"),
            Flaw::Differs(_) if listing == Listing::Path => plain("mark-other-path"),
            Flaw::Differs(_) => plain("mark-wrong"),
            Flaw::HasPath => plain("mark-has-path"),
            Flaw::HasNoCycle => plain("mark-has-no-cycle"),
            Flaw::Repeats(_) => plain("mark-repeats"),
            Flaw::Lacks(_) => plain("mark-lacks"),
            Flaw::NotReached(_) => plain("mark-not-reached"),
            Flaw::OffTheMap => plain("mark-off-the-map"),
            Flaw::Unreadable => plain("mark-unreadable"),
            Flaw::EdgeBackwards(_, other) => beside("mark-edge-backwards", other),
            Flaw::LacksEdge(_, other) => beside("mark-lacks-edge", other),
            Flaw::Breaks(breach) => {
                let key = if listing == Listing::Labels { "mark-wrong-cell" } else { "mark-wrong" };
                lang.sentences([plain(key), self.breach(breach)])
            }
            Flaw::Number { typed, right, total, .. } => {
                let description = problem.description();
                let kind = match (description.priority(), total) {
                    (Some(priority), Some(_)) => priority.word(),
                    (Some(Priority::Cost), None) => "cost",
                    (None, _) if description.numbers == Numbers::Depth => "depth",
                    _ => "number",
                };
                let ([typed, right], total) =
                    (amounts(typed, right), problem.world.show_cost(total.unwrap_or(right)));
                t!(
                    lang,
                    &format!("mark-wrong-{kind}"),
                    entry = entry,
                    node = &node,
                    typed = typed,
                    right = right,
                    total = total
                )
            }
            Flaw::Total(total, typed, right) => {
                values(&format!("mark-path-{}", total.word()), amounts(typed, right))
            }
            Flaw::NotBest(total, typed, best) => {
                let costs = [typed, best].map(|cost| problem.world.show_cost(cost));
                values(&format!("mark-not-best-{}", total.word()), costs)
            }
            Flaw::Distance(_, typed, right) => {
                let shown =
                    [typed.map(|n| n.to_string()), right.map(|n| problem.world.show_cost(n))];
                values("mark-distance", shown.map(|number| number.unwrap_or("∞".to_owned())))
            }
            Flaw::Parent(_, typed, right) => {
                let key = match (typed, right) {
                    (_, None) => "mark-no-parent",
                    (None, _) => "mark-has-parent",
                    _ => "mark-parent",
                };
                values(key, [typed, right].map(|parent| self.name_of(parent)))
            }
            Flaw::Times(_, typed, right) => values(
                "mark-times",
                [typed, right].map(|[entered, left]| format!("{entered}/{left}")),
            ),
            Flaw::Class(ends, typed, right) => {
                let key = if right.is_some() { "mark-class" } else { "mark-no-edge" };
                let [typed, right] =
                    [typed, right.unwrap_or(typed)].map(|class| lang.word_for("class", class));
                t!(lang, key, edge = self.path(&ends), typed = typed, right = right)
            }
        }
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
            Note::NeverTried { from, node } => self.never_tried(from, node),
            Note::IsAPath => t!(lang, "note-is-a-path"),
            Note::Restarts => t!(lang, "note-restarts"),
        }
    }
}
