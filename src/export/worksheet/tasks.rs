//! What an exercise asks, and the answers.

use super::Task;
use crate::lesson::{Localized, Question, StopKind};
use crate::search::{Event, GoalTest, Machine, Outcome, Problem};
use crate::study::{Profile, Tasks, written_order};
use crate::text::{Narrator, t};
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
    let algorithm = problem.algorithm;
    let kind = Profile::of(algorithm).tasks;
    if kind == Tasks::EveryPath {
        return vec![paths_task(narrator)];
    }
    // The wording says when the goal is noticed.
    let problem = &Problem { goal_test: GoalTest::Enqueue, ..problem.clone() };
    let mut machine = problem.machine().unwrap_or_else(|_| narrator.machine.clone());
    let swept = first_sweep(&mut machine);
    while machine.step().is_some() {}
    let ended = Narrator { machine: &machine, ..narrator };
    let list = |nodes: &[Node]| {
        let entry = |&node: &Node| {
            if algorithm.description().counts_costs() {
                format!("{} ({})", ended.name(node), ended.number(node))
            } else {
                ended.name(node)
            }
        };
        let between = if problem.world.grid().is_some() { "; " } else { ", " };
        nodes.iter().map(entry).collect::<Vec<_>>().join(between)
    };
    let order = match kind {
        Tasks::Numbers | Tasks::NumbersAndWayDown | Tasks::NumbersAndRoute => Vec::new(),
        Tasks::SweepAndCuts => vec![list(&swept)],
        Tasks::OrderAndPath | Tasks::EveryPath => vec![list(&written_order(problem, usize::MAX))],
    };
    let path = match machine.status().outcome {
        Some(Outcome::Found) => {
            format!("{} ({})", ended.path(&machine.route().nodes), ended.length())
        }
        _ => t!(lang, "sheet-no-path"),
    };
    let opened = machine.status().opened;
    let second = match kind {
        Tasks::SweepAndCuts if opened.is_empty() => Some(("open", t!(lang, "sheet-none-opened"))),
        Tasks::SweepAndCuts => Some(("open", t!(lang, "sheet-opened", cells = list(opened)))),
        Tasks::Numbers | Tasks::EveryPath => None,
        _ if problem.used_goal().is_none() => None,
        Tasks::NumbersAndWayDown => Some(("way-down", path)),
        Tasks::NumbersAndRoute if machine.route().moves() > 0 => {
            Some(("route", t!(lang, "sheet-one-of-several", path = path)))
        }
        Tasks::NumbersAndRoute => Some(("route", path)),
        Tasks::OrderAndPath => Some(("path", path)),
    };
    let ask = |word: &str, answer| task(t!(lang, &format!("sheet-task-{word}")), answer);
    let mut tasks = vec![ask(algorithm.word(), order)];
    if let Some((word, answer)) = second {
        tasks.push(Task { lines: 2, ..ask(word, vec![answer]) });
    }
    tasks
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
