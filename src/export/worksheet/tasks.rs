//! What an exercise asks, and the answers.

use super::Task;
use crate::lesson::{Localized, Question, Setting, StopKind, YesNo};
use crate::search::{Event, GoalTest, Machine, Outcome, Problem};
use crate::study::{Profile, Tasks, What};
use crate::text::{Narrator, t, version_word};
use crate::world::{Keyword, Node};

const MOST_PATHS: usize = 8;

/// About this many handwritten characters fit a ruled line.
const LINE_LENGTH: usize = 50;

fn task(text: String, answer: Vec<String>) -> Task {
    // Spare lines keep their number from giving the answer away.
    let lines = match answer.len() {
        0 => 0,
        1 => 1 + answer[0].chars().count() / LINE_LENGTH,
        count => count.next_multiple_of(4),
    };
    Task { text, choices: Vec::new(), answer, lines }
}

pub(super) fn tasks(narrator: Narrator) -> Vec<Task> {
    let (lang, problem) = (narrator.lang, &narrator.lesson.problem);
    let kind = Profile::of_problem(problem).tasks;
    if kind == Tasks::EveryPath {
        return vec![paths_task(narrator)];
    }
    let mut machine = narrator.machine.clone();
    let swept = first_sweep(&mut machine);
    while machine.step().is_some() {}
    let (ended, status) = (Narrator { machine: &machine, ..narrator }, machine.status());
    let between = if problem.world.grid().is_some() { "; " } else { ", " };
    let list =
        |nodes: &[Node]| nodes.iter().map(|&n| ended.name(n)).collect::<Vec<_>>().join(between);
    let key = |what| narrator.right_answer(what).unwrap_or_default();
    let first = match kind {
        Tasks::Numbers | Tasks::NumbersAndWayDown | Tasks::NumbersAndRoute => None,
        Tasks::SweepAndCuts => Some(list(&swept)),
        Tasks::Sorting if status.outcome == Some(Outcome::Cycle) => Some(key(What::Order)),
        Tasks::Sorting => Some(t!(lang, "sheet-any-sorted", order = key(What::Order))),
        Tasks::TimesAndClasses => Some(key(What::Times)),
        Tasks::OrderAndPath | Tasks::EveryPath => Some(key(What::Order)),
    };
    let path = match status.outcome {
        Some(Outcome::Found) => {
            format!("{} ({})", ended.path(&machine.route().nodes), ended.length())
        }
        _ => t!(lang, "sheet-no-path"),
    };
    let opened = status.opened;
    let second = match kind {
        Tasks::SweepAndCuts if opened.is_empty() => Some(("open", t!(lang, "sheet-none-opened"))),
        Tasks::SweepAndCuts => Some(("open", t!(lang, "sheet-opened", cells = list(opened)))),
        Tasks::TimesAndClasses => Some(("classes", key(What::Edges))),
        Tasks::Numbers | Tasks::EveryPath | Tasks::Sorting => None,
        _ if problem.used_goal().is_none() => None,
        Tasks::NumbersAndWayDown => Some(("way-down", path)),
        Tasks::NumbersAndRoute if machine.route().moves() > 0 => {
            Some(("route", t!(lang, "sheet-one-of-several", path = path)))
        }
        Tasks::NumbersAndRoute => Some(("route", path)),
        Tasks::OrderAndPath => Some(("path", path)),
    };
    let mut tasks = vec![task(first_task(narrator), first.into_iter().collect())];
    if let Some((word, answer)) = second {
        let second = task(t!(lang, &format!("sheet-task-{word}")), vec![answer]);
        tasks.push(Task { lines: second.lines.max(2), ..second });
    }
    tasks
}

/// The first task, in words that state the course's version of the algorithm.
fn first_task(narrator: Narrator) -> String {
    let (lang, lesson) = (narrator.lang, narrator.lesson);
    let (problem, version) = (&lesson.problem, version_word(&lesson.problem));
    let word = if lists_late(problem) { "late" } else { version };
    let (first, limit) = (problem.first_wave_number(), problem.depth_limit.unwrap_or(0));
    let key = format!("sheet-task-{word}");
    let mut sentences =
        vec![t!(lang, &key, first = first, limit = limit, formula = narrator.formula())];
    if lesson.uses(Setting::Ties) {
        sentences.push(lang.word_for("sheet-ties", problem.used_ties()));
    }
    if problem.caveats(narrator.machine).iter().any(|caveat| caveat.unsettles_costs()) {
        sentences.push(lang.word_for("sheet-reopen", YesNo::from(problem.reopens)));
    }
    if lesson.uses(Setting::Border) {
        sentences.push(lang.word_for("sheet-border", problem.border));
    }
    lang.sentences(sentences)
}

/// Whether a queue's nodes are listed as they leave it, because that is when the goal is noticed.
fn lists_late(problem: &Problem) -> bool {
    let description = problem.description();
    description.has_goal_test && !description.has_labels() && problem.goal_test == GoalTest::Dequeue
}

/// A lesson's own questions. Paper has no present step, so each says where the search is.
pub(super) fn questions(narrator: Narrator) -> Vec<Task> {
    let (lang, lesson) = (narrator.lang, narrator.lesson);
    let line =
        |text: &Localized| text.get(lang.word()).split_whitespace().collect::<Vec<_>>().join(" ");
    let (mut machine, mut tasks) = (narrator.machine.clone(), Vec::new());
    for stop in lesson.stops.iter() {
        let StopKind::Question(question) = &stop.kind else { continue };
        while machine.steps() < stop.step && lesson.choices.step(&mut machine).is_some() {}
        let place = match machine.status().current {
            _ if machine.has_ended() => t!(lang, "sheet-at-end"),
            Some(node) => t!(lang, "sheet-at-node", node = narrator.name(node)),
            None => String::new(),
        };
        let choice = |(index, answer)| format!("({}) {}", Question::letter(index), line(answer));
        let choices: Vec<_> = question.answers.iter().enumerate().map(choice).collect();
        let mut answer = vec![choices[question.right].clone(), line(&question.because)];
        answer.retain(|line| !line.is_empty());
        let text = lang.sentences([place, line(&question.ask)]);
        tasks.push(Task { text, choices, answer, lines: 1 });
    }
    tasks
}

/// The nodes that are entered before any pocket is found.
fn first_sweep(machine: &mut Machine) -> Vec<Node> {
    let events = std::iter::from_fn(|| machine.step());
    let sweep = events.take_while(|event| !matches!(event, Event::Pocket(..)));
    sweep.filter(|event| matches!(event, Event::Arrive(_))).filter_map(Event::node).collect()
}

fn paths_task(narrator: Narrator) -> Task {
    let (lang, problem) = (narrator.lang, &narrator.lesson.problem);
    let mut paths = Vec::new();
    if let Ok(mut machine) = (Problem { skips_dead_ends: true, ..problem.clone() }).machine() {
        while paths.len() <= MOST_PATHS && machine.find_path() {
            paths.push(narrator.path(&machine.route().nodes));
        }
    }
    let key =
        if paths.len() > MOST_PATHS { "sheet-task-first-paths" } else { "sheet-task-all-paths" };
    paths.truncate(MOST_PATHS);
    if paths.is_empty() {
        paths.push(t!(lang, "sheet-no-path"));
    }
    task(t!(lang, key, count = MOST_PATHS), paths)
}
