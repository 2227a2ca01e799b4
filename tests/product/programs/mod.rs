//! `pathstep code`. The tests that need a compiler are ignored unless asked for:
//! `cargo test -- --ignored real_programs`.

mod cases;
mod toolchains;

use cases::{CASES, Case};
use toolchains::{Built, build_c, build_csharp, build_java, build_python};

use crate::command::{run, run_on};

/// Builds every case's program, and holds what it prints against the case's own answer.
fn compare(language: &str, build: fn(&std::path::Path, &[String]) -> Built) {
    let export = |case: &Case| {
        let answer = run_on(&case.world, &format!("code {} --in {language}", case.arguments));
        assert_eq!(answer.status, 0, "{}: {}", case.arguments, answer.error);
        answer.out
    };
    let folder = tempfile::tempdir().unwrap();
    let sources: Vec<String> = CASES.iter().map(export).collect();
    let output_of = build(folder.path(), &sources);
    for (index, case) in CASES.iter().enumerate() {
        let output = output_of(index);
        // A table of numbers is padded.
        let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        let printed: Vec<String> = output.lines().map(words).collect();
        let world: String = case.world.chars().take(400).collect();
        assert!(
            printed == case.lines,
            "{}\n{world}\n{printed:?}\n{:?}",
            case.arguments,
            case.lines
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn real_programs_in_python() {
    compare("python", build_python);
}

#[test]
#[ignore = "needs gcc"]
fn real_programs_in_c() {
    compare("c", build_c);
}

#[test]
#[ignore = "needs a JDK"]
fn real_programs_in_java() {
    compare("java", build_java);
}

#[test]
#[ignore = "needs mono and mcs"]
fn real_programs_in_csharp() {
    compare("csharp", build_csharp);
}

/// The other tests show that these lines are what each program prints.
#[test]
fn check_reads_what_the_programs_print() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("world");
    for case in cases::small().into_iter().chain(cases::awkward()) {
        std::fs::write(&file, &case.world).unwrap();
        let arguments = case.arguments.replace(" - ", &format!(" {} ", file.display()));
        let verdict = run_on(case.lines.join("\n"), &format!("check {arguments} --answer -"));
        assert_eq!(
            verdict.status, 0,
            "{}
{}{}",
            case.arguments, verdict.out, verdict.error
        );
    }
}

#[test]
fn the_c_search_is_short_and_has_a_head_and_a_tail() {
    let program = run("code bfs maze --in c").out;
    assert!(program.contains("while (head < tail)") && program.contains("queue[tail++] = next"));
    assert!(program.lines().count() < 100, "{program}");
}

#[test]
fn what_no_listing_covers_is_refused() {
    for (line, said) in [
        ("greedy romania", "only for dfs, all-paths, bfs, wavefront, dijkstra and astar"),
        ("dfs maze --variant stack", "--variant stack"),
        ("dfs maze --depth-limit 3", "--depth-limit 3"),
        ("bfs cities --whole", "--whole"),
        ("dijkstra marsh --ties name", "--ties name"),
        ("bfs maze --in rust", "csharp"),
        ("bfs maze --json", "--json"),
    ] {
        run(&format!("code {line}")).assert_refused(&[said]);
    }
}

#[test]
fn choices_and_unused_options_are_remarked_on() {
    let lesson = run("code wavefront --in python");
    assert!(
        lesson.status == 0 && lesson.error.contains("choices made by hand"),
        "{}",
        lesson.error
    );
    assert!(run("code bfs maze --weight 2 --in c").error.contains("--weight"));
    assert_eq!(run("code bfs maze --in c").error, "");
}

#[test]
fn a_world_just_past_a_limit_is_refused() {
    let open = |rows: usize, columns: usize| (".".repeat(columns) + "\n").repeat(rows);
    let long_name = format!("digraph {{ a -> {} }}", "n".repeat(1001));
    for (world, line, said) in [
        (open(2, 257), "bfs -", "257"),
        (open(101, 100), "dfs -", "10100"),
        (cases::costs(71, 71), "dijkstra - --as costs", "5041"),
        (cases::ring(501, 1), "bfs -", "501"),
        (cases::ring(417, 6), "bfs -", "2502"),
        (long_name, "bfs -", "1001"),
    ] {
        run_on(world, &format!("code {line} --in java")).assert_refused(&[said, "at most"]);
    }
}

#[test]
fn with_ascii_a_name_is_escaped_and_not_changed() {
    let program = run("code bfs cities --in python --ascii").out;
    assert!(program.is_ascii() && program.contains(r#""Mossor\u00f3""#), "{program}");
}

#[cfg(unix)]
#[test]
fn the_language_survives_a_restart_and_the_menu_exports_the_same_program() {
    use crate::pty::{BINARY, Terminal};
    let state = tempfile::tempdir().unwrap();
    let home = state.path().to_str().unwrap();
    let start = || Terminal::start(BINARY, &["bfs", "maze"], &[("XDG_STATE_HOME", home)], (80, 24));
    start()
        .wait_for("step 0")
        .press("\rshow real\r")
        .wait_for("csharp")
        .press("java\r")
        .wait_for("static boolean bfs()")
        .press("q")
        .finish();
    start()
        .wait_for("step 0")
        .press("\rprogram in Java\r")
        .wait_for("Search.java")
        .press(&format!("{home}/Search.java\r"))
        .wait_for("Saved");
    let mut command = crate::command::command("code bfs maze");
    let printed = command.env("XDG_STATE_HOME", home).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&printed).contains("class Search"));
    assert_eq!(std::fs::read(state.path().join("Search.java")).unwrap(), printed);
}
