//! The lines and the variables that a view shows. `tests/product/programs` runs whole programs.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Map, Value, json};

use super::{CodeLanguage, Held, Listing, has_listing};
use crate::formats::{ReadOptions, no_siblings};
use crate::lesson::{Lesson, Setting};
use crate::search::{Algorithm, Machine};
use crate::world::Keyword;

/// Each algorithm that has a listing, on grids and graphs, under the settings that change its lines.
fn runs() -> Vec<Lesson> {
    use Setting::{GoalTest, Moves, Reopen, To, WaveStart, Weight};
    let graph = "digraph { S [h=0]; A [h=4]; B [h=0]; G [h=0]; X [h=9]; S -> A [weight=1]; \
        S -> B [weight=3]; A -> B [weight=1]; B -> G [weight=3]; X -> A; B -> S; A -> G [weight=9] }";
    let worlds = [(graph, "G"), (graph, "X"), (graph, "S"), ("S.#\n.3.\n.#.\n", "2,2")];
    let versions: [&[(Setting, &str)]; 4] = [
        &[],
        &[(GoalTest, "dequeue"), (Reopen, "no"), (WaveStart, "0"), (Weight, "2")],
        &[(Weight, "1.234"), (Moves, "8")],
        &[(To, "none")],
    ];
    let mut runs = Vec::new();
    for algorithm in Algorithm::ALL.iter().filter(|&&algorithm| has_listing(algorithm)) {
        for ((text, goal), settings) in worlds.iter().flat_map(|w| versions.map(|v| (w, v))) {
            let options = ReadOptions::default();
            let mut lesson =
                Lesson::open("world", text.as_bytes(), &options, &no_siblings).unwrap();
            for (setting, value) in
                [(Setting::Algorithm, algorithm.word()), (To, goal)].iter().chain(settings)
            {
                // A graph has no moves to set.
                let _ = lesson.set(*setting, value);
            }
            runs.extend(lesson.problem.machine().is_ok().then_some(lesson));
        }
    }
    assert!(runs.len() > 80, "{}", runs.len());
    runs
}

fn each_step(lesson: &Lesson, language: CodeLanguage, mut visit: impl FnMut(&Listing, &Machine)) {
    let mut machine = lesson.problem.machine().unwrap();
    while machine.step().is_some() {
        visit(&Listing::new(&lesson.problem, &machine, language).unwrap(), &machine);
    }
}

#[test]
fn every_step_lights_a_line_in_every_language() {
    for (lesson, &language) in runs().iter().zip(CodeLanguage::ALL.iter().cycle()) {
        each_step(lesson, language, |listing, machine| {
            let event = machine.last_event();
            let problem = &lesson.problem;
            assert!(
                listing.lines().iter().any(|line| line.live),
                "{language:?} {event:?} {problem:?}"
            );
            assert!(!listing.variables().iter().any(|variable| variable.name.contains('$')));
        });
    }
}

#[test]
fn the_lines_on_screen_are_the_programs_own_and_fit_beside_a_picture() {
    for lesson in runs() {
        let machine = lesson.problem.machine().unwrap();
        for &language in CodeLanguage::ALL {
            let listing = Listing::new(&lesson.problem, &machine, language).unwrap();
            let (program, lines) = (listing.program(false).unwrap(), listing.lines());
            let exported: Vec<&str> = program.lines().map(str::trim).collect();
            let shown: Vec<&str> = lines.iter().map(|line| line.text.trim()).collect();
            assert!(exported.windows(shown.len()).any(|part| part == shown), "{program}");
            for line in lines {
                assert!(line.compact().len() <= 48, "{language:?}: {}", line.text);
            }
        }
    }
}

/// Runs the program under a tracer. Each step must name a line that Python then really carries out,
/// after which its variables hold what the step says.
const TRACER: &str = r#"
import json, sys

def follow(program: str, steps: list[dict]) -> None:
    source, scope, last_line = program.splitlines(), {"__name__": "__main__"}, {}

    def spell(value: object) -> object:
        if isinstance(value, tuple):
            return scope["name"](value)
        return str(value) if isinstance(value, (int, str)) else [spell(each) for each in value]

    def holds(frame, expression: str, shown: object) -> bool:
        try:
            value = eval(expression, frame.f_globals, frame.f_locals)
        except (NameError, KeyError):
            return False
        if isinstance(value, int) and isinstance(shown, str) and shown.endswith("e9"):
            return abs(value - float(shown)) <= 5e6
        return spell(value) == shown

    def trace(frame, event: str, _: object):
        done = source[last_line[frame] - 1] if event != "call" and frame in last_line else None
        while steps and done in steps[0]["lines"] and all(
            holds(frame, *variable) for variable in steps[0]["variables"].items()
        ):
            steps.pop(0)
        if event == "line":
            last_line[frame] = frame.f_lineno
        return trace if frame.f_code.co_filename == "search.py" else None

    sys.settrace(trace)
    exec(compile(program, "search.py", "exec"), scope)
    sys.settrace(None)
    assert not steps, f"{program}\nnever came to {steps[0]}"

for run in json.load(sys.stdin):
    follow(**run)
"#;

#[test]
#[ignore = "needs python3"]
fn real_programs_go_through_the_lines_and_values_that_are_shown() {
    let traced = |lesson: &Lesson| {
        let (mut program, mut steps) = (String::new(), Vec::new());
        each_step(lesson, CodeLanguage::Python, |listing, _| {
            let live = listing.lines().into_iter().filter(|line| line.live).map(|line| line.text);
            // The heap is shown in the order of leaving, and without its old entries.
            let variables = listing.variables().into_iter().filter(|each| each.name != "heap");
            let variables: Map<String, Value> = variables
                .map(|variable| match variable.held {
                    Held::One(value) => (variable.name, json!(value)),
                    Held::Front(list, _) | Held::Back(list, _) => (variable.name, json!(list)),
                })
                .collect();
            steps.push(json!({"lines": live.collect::<Vec<_>>(), "variables": variables}));
            if program.is_empty() {
                program = listing.program(false).unwrap();
            }
        });
        json!({"program": program, "steps": steps})
    };
    let input = Value::from_iter(runs().iter().map(traced)).to_string();
    let mut python = Command::new("python3");
    let python = python.args(["-c", TRACER]).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut python = python.stderr(Stdio::piped()).spawn().unwrap();
    python.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let done = python.wait_with_output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
}
