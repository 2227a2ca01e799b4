//! `pathstep slides`, and the menu's way to the same.

mod browser;
mod latex;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::command::{run, run_on};

/// Names that are markup in HTML, SVG or LaTeX.
const AWKWARD_NAMES: [&str; 10] = [
    "</script>",
    "<!--<b>",
    "\\end{frame}",
    "$x^2$",
    "50% & #1",
    "{~}",
    "<<a--b>>",
    "it's `q`",
    "!`?`|",
    "Łódź",
];

/// A CSV file of edges that join these names in a row.
fn chain(names: &[&str]) -> String {
    let edges: String =
        names.windows(2).map(|two| format!("\"{}\",\"{}\"\n", two[0], two[1])).collect();
    format!("from,to\n{edges}")
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    files
}

/// All the text of an SVG file, with spaces between its lines.
fn svg_text(file: &Path) -> String {
    let svg = fs::read_to_string(file).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let lines = document.descendants().filter(|node| node.has_tag_name("text"));
    lines.filter_map(|line| line.text()).collect::<Vec<_>>().join(" ")
}

/// What another program prints. It must succeed.
fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(output.status.success(), "{text}{}", String::from_utf8_lossy(&output.stderr));
    text
}

/// The text of each page, without its white space.
fn pdf_pages(file: &Path) -> Vec<String> {
    let text = output_of(Command::new("pdftotext").arg("-raw").arg(file).arg("-"));
    text.split_terminator('\x0c').map(squeezed).collect()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn each_step_of_every_algorithm_has_a_file_with_the_reason_that_trace_gives() {
    let on_graphs =
        ["dfs", "bfs", "dijkstra", "astar", "greedy", "iddfs", "all-paths", "wavefront"];
    let on_grids = ["dfs", "bfs", "astar", "wavefront", "brushfire", "clearance", "connect"];
    let runs = on_graphs.map(|name| format!("{name} romania")).into_iter();
    let runs = runs.chain(on_grids.map(|name| format!("{name} marsh")));
    for line in runs.chain(["topological -".to_owned()]) {
        let (folder, input) = (tempfile::tempdir().unwrap(), "a -> b\nb -> c\na -> c\nd -> c\n");
        let into = folder.path().display();
        let made = run_on(input, &format!("slides {line} --format svg --into {into} --steps 3-12"));
        assert_eq!(made.status, 0, "{line}: {}", made.error);
        let trace = run_on(input, &format!("trace {line} --limit 9 --table csv")).out;
        let rows = csv::Reader::from_reader(trace.as_bytes()).into_records();
        let files = files(folder.path());
        assert_eq!(files.len(), 10, "{line}");
        for (row, file) in rows.skip(2).map(Result::unwrap).zip(files) {
            assert!(file.ends_with(format!("step-{:0>3}.svg", &row[0])), "{file:?}");
            let text = squeezed(&svg_text(&file));
            assert!(text.contains(&squeezed(&row[4])), "{line}: {row:?} in {text}");
        }
    }
}

#[test]
fn a_stride_picks_the_steps_that_trace_does() {
    let folder = tempfile::tempdir().unwrap();
    run(&format!("slides bfs maze --stride node --into {}", folder.path().display()));
    let trace = run("trace bfs maze --stride node --table csv").out;
    let steps = trace.lines().skip(1).map(|row| row.split(',').next().unwrap());
    let names = ["0"].into_iter().chain(steps).map(|step| format!("step-{step:0>3}.svg"));
    assert_eq!(
        files(folder.path()),
        names.map(|name| folder.path().join(name)).collect::<Vec<_>>()
    );
}

#[test]
fn a_search_with_no_landmarks_is_not_cut_down_to_its_ends() {
    let map =
        format!("S{0}\n{1}{0}G\n", ".".repeat(49), format!("{}\n", ".".repeat(50)).repeat(48));
    let frames =
        run_on(map, "slides greedy - --format beamer").out.matches("\\begin{frame}").count();
    assert!(frames > 98, "{frames}");
}

#[test]
fn awkward_names_stay_text_in_svg() {
    let folder = tempfile::tempdir().unwrap();
    run_on(
        chain(&AWKWARD_NAMES),
        &format!("slides bfs - --steps 0 --into {}", folder.path().display()),
    );
    let text = svg_text(&folder.path().join("step-000.svg"));
    assert!(AWKWARD_NAMES.iter().all(|name| text.contains(name)), "{text}");
}

#[test]
fn only_earlier_slides_are_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let slides = |rest: &str| run(&format!("slides {rest} --into {}", folder.path().display()));
    let file = |step: u8| folder.path().join(format!("step-00{step}.svg"));
    slides("bfs maze --steps 0-4");
    assert!(slides("dfs maze --steps 0-2").error.contains("still in the folder: 2"));
    assert!(svg_text(&file(0)).contains("Depth-first"));
    fs::write(file(1), "mine").unwrap();
    slides("bfs maze").assert_refused(&["step-001.svg"]);
    assert_eq!(fs::read_to_string(file(1)).unwrap(), "mine");
    assert!(svg_text(&file(0)).contains("Depth-first"));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cure() {
    for (line, cure) in [
        ("all-paths battlefield --stride step", "--steps 0-499"),
        ("clearance --stride step", "--stride node"),
        ("all-paths battlefield --steps 999999999999-", "100000000"),
        ("bfs maze --steps 500-600", "ends at step 91"),
        ("bfs --steps 12-3", "3-12"),
        ("bfs --steps x", "3-12"),
        ("bfs --steps -", "3-12"),
        ("bfs --format svg", "--into"),
        ("bfs --format beamer --into x", "--format svg"),
        ("bfs --format pptx", "beamer"),
        ("bfs --json", "--json"),
    ] {
        run(&format!("slides {line}")).assert_refused(&[cure]);
    }
    let long: String = (0..1000).map(|node| format!("n{node} -> n{}\n", node + 1)).collect();
    run_on(long, "slides bfs -").assert_refused(&["1000 nodes"]);
    assert!(run("slides bfs maze --steps 80-600").error.contains("ends at step 91"));
}

#[test]
fn remarks_go_to_standard_error() {
    let made = run_on("%%%%\n%P.%\n%%%%\n", "slides bfs -");
    assert!(made.out.starts_with("<!doctype html>") && made.error.contains("marks the start"));
    assert!(run("slides dfs --lang zh --format beamer").error.contains("xelatex"));
    assert_eq!(run("slides dfs --lang pt --format beamer").error, "");
}

#[cfg(unix)]
#[test]
fn the_menu_makes_the_same_slides_and_asks_before_it_replaces_any() {
    let mut terminal = crate::pty::Terminal::pathstep(&["dfs"]);
    let home = terminal.home.path().to_owned();
    let read = |name: &str| fs::read_to_string(home.join(name)).unwrap();
    fs::create_dir(home.join("dfs-slides")).unwrap();
    terminal.wait_for("step 0");
    for (entry, file, saved) in [
        ("web page", "dfs.html", "Saved dfs.html"),
        ("beamer", "dfs.tex", "Saved dfs.tex"),
        ("powerpoint", "dfs-slides/step-000.svg", "Slides saved"),
    ] {
        fs::write(home.join(file), "mine").unwrap();
        terminal.press(&format!("\r{entry}\r\r")).wait_for("Replace");
        assert_eq!(read(file), "mine");
        terminal.press("y\r").wait_for(saved);
    }
    assert_eq!(read("dfs.html"), run("slides dfs").out);
    assert_eq!(read("dfs.tex"), run("slides dfs --format beamer").out);
    assert!(svg_text(&home.join("dfs-slides/step-000.svg")).contains("Why it matters"));
}
