//! What an exercise asks, and the answers.

use super::Task;
use crate::lesson::{Localized, StopKind};
use crate::search::{Algorithm, Event, GoalTest, Machine, Outcome, Problem, Promise};
use crate::study::written_order;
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
    if algorithm == Algorithm::AllPaths {
        return vec![paths_task(narrator)];
    }
    // The wording says when the goal is noticed.
    let problem = &Problem { goal_test: GoalTest::Enqueue, ..problem.clone() };
    let mut machine = problem.machine().unwrap_or_else(|_| narrator.machine.clone());
    let swept = first_sweep(&mut machine);
    while machine.step().is_some() {}
    let ended = Narrator { machine: &machine, ..narrator };
    let list = |nodes: &[Node]| {
        let entry = |&node: &Node| match algorithm.promise() {
            Promise::LowestCost => format!("{} ({})", ended.name(node), ended.number(node)),
            _ => ended.name(node),
        };
        let between = if problem.world.grid().is_some() { "; " } else { ", " };
        nodes.iter().map(entry).collect::<Vec<_>>().join(between)
    };
    let order = match algorithm {
        _ if algorithm.has_labels() => Vec::new(),
        Algorithm::Connect => vec![list(&swept)],
        _ => vec![list(&written_order(problem, usize::MAX))],
    };
    let path = match machine.status().outcome {
        Some(Outcome::Found) => {
            format!("{} ({})", ended.path(&machine.route().nodes), ended.length())
        }
        _ => t!(lang, "sheet-no-path"),
    };
    let second = match (algorithm, machine.status().opened) {
        (Algorithm::Connect, []) => Some(("open", t!(lang, "sheet-none-opened"))),
        (Algorithm::Connect, cells) => {
            Some(("open", t!(lang, "sheet-opened", cells = list(cells))))
        }
        _ if problem.used_goal().is_none() => None,
        (Algorithm::Wavefront, _) => Some(("way-down", path)),
        (Algorithm::Clearance, _) if machine.route().moves() > 0 => {
            Some(("route", t!(lang, "sheet-one-of-several", path = path)))
        }
        (Algorithm::Clearance, _) => Some(("route", path)),
        _ => Some(("path", path)),
    };
    let ask = |word: &str, answer| task(t!(lang, &format!("sheet-task-{word}")), answer);
    let second = second.map(|(word, answer)| Task { lines: 2, ..ask(word, vec![answer]) });
    [ask(algorithm.word(), order)].into_iter().chain(second).collect()
}

/// A lesson's own questions. Paper has no present step, so each says where the search is.
pub(super) fn questions(narrator: Narrator) -> Vec<Task> {
    let (lang, lesson) = (narrator.lang, narrator.lesson);
    let line =
        |text: &Localized| Vec::from_iter(text.get(lang.word()).split_whitespace()).join(" ");
    let (mut machine, mut tasks) = (narrator.machine.clone(), Vec::new());
    for stop in lesson.stops.iter() {
        let StopKind::Question(question) = &stop.kind else { continue };
        while machine.steps() < stop.step && lesson.choices.step(&mut machine).is_some() {}
        let place = match machine.status().current {
            _ if machine.has_ended() => t!(lang, "sheet-at-end"),
            Some(node) => t!(lang, "sheet-at-node", node = narrator.name(node)),
            None => String::new(),
        };
        let numbered = (1..).zip(&question.answers);
        let choices: Vec<_> =
            numbered.map(|(n, answer)| format!("({n}) {}", line(answer))).collect();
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
    paths.extend(paths.is_empty().then(|| t!(lang, "sheet-no-path")));
    task(t!(lang, key, count = MOST_PATHS), paths)
}
