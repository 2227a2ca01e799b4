//! pathstep as a guest in someone's terminal.

use std::time::Duration;

use crate::pty::{BINARY, DOWN, END, LEFT, RIGHT, Terminal};

#[test]
fn the_menu_opens_a_lesson_that_steps_both_ways() {
    let mut terminal = Terminal::pathstep(&[]);
    terminal.wait_for("1. Depth-first search").press("\r").wait_for("step 0");
    terminal.press(&RIGHT.repeat(3)).wait_for("step 3").wait_for("@ Caicó");
    terminal.press(LEFT).wait_for("step 2").wait_for("@ Santa Cruz");
}

#[test]
fn the_place_in_a_lesson_is_kept_for_next_time() {
    let state = tempfile::tempdir().unwrap();
    let start = || {
        Terminal::start(
            BINARY,
            &[],
            &[("XDG_STATE_HOME", state.path().to_str().unwrap())],
            (80, 24),
        )
    };
    start()
        .wait_for("Lessons")
        .press(DOWN)
        .press("\r")
        .wait_for("step 0")
        .press("g7\r")
        .wait_for("step 7")
        .press("q")
        .finish();
    start().wait_for("begun").press("\r").wait_for("Breadth-first").wait_for("step 7");
}

#[test]
fn a_home_that_cannot_be_written_stops_nothing() {
    let mut terminal = Terminal::start(BINARY, &[], &[("HOME", "/dev/null")], (80, 24));
    assert!(
        terminal
            .wait_for("Lessons")
            .press("\r")
            .press(RIGHT)
            .wait_for("step 1")
            .press("q")
            .finish()
            .success()
    );
}

#[test]
fn the_terminal_is_restored_however_the_program_ends() {
    for ending in ["q", "\x03", "TERM", "HUP", "INT"] {
        let mut terminal = Terminal::pathstep(&["bfs"]);
        assert!(!terminal.wait_for("step 0").is_restored());
        let is_key = ending.len() == 1;
        let status = if is_key { terminal.press(ending) } else { terminal.signal(ending) }.finish();
        assert_eq!((status.success(), terminal.is_restored()), (is_key, true), "after {ending:?}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_job_goes_on() {
    let mut terminal = Terminal::pathstep(&["bfs"]);
    terminal.wait_for("step 0").press(RIGHT).wait_for("step 1").press("\x1a");
    let id = terminal.child.process_id().unwrap().to_string();
    let state = || {
        std::process::Command::new("ps").args(["-o", "stat=", "-p", &id]).output().unwrap().stdout
    };
    terminal.wait_until("a stopped job", |terminal| {
        terminal.is_restored() && state().trim_ascii().starts_with(b"T")
    });
    terminal.signal("CONT").wait_for("step 1").press(RIGHT).wait_for("step 2");
}

/// pathstep as a stopped job of a shell, at step 1.
fn stopped_job() -> Terminal {
    let variables = [("PATHSTEP", BINARY), ("PS1", "ready> ")];
    let mut shell = Terminal::start("bash", &["--norc", "-i", "-b"], &variables, (80, 24));
    shell.wait_for("ready>").press("$PATHSTEP bfs\r").wait_for("step 0");
    shell.press(RIGHT).wait_for("step 1").press("\x1a").wait_for("Stopped");
    shell
}

#[test]
fn a_stopped_job_can_be_killed() {
    for signal in ["TERM", "HUP"] {
        let mut shell = stopped_job();
        let until_gone = "while kill -0 $id 2>/dev/null; do sleep 0.05; done; echo gone-$?";
        shell.press(&format!("id=$(jobs -p); kill -{signal} %1; {until_gone}\r"));
        assert!(!shell.wait_for("gone-0").screen.screen().alternate_screen());
    }
}

#[test]
fn a_job_in_the_background_leaves_the_terminal_alone_until_it_is_brought_back() {
    let mut shell = stopped_job();
    shell.press("bg; sleep 0.3; jobs\r").wait_for("Running");
    assert!(!shell.screen.screen().alternate_screen());
    shell.press("fg\r").wait_for("step 1").press(RIGHT).wait_for("step 2");
}

#[test]
fn every_key_of_a_long_burst_is_taken() {
    let mut terminal = Terminal::pathstep(&["bfs", "--stride", "step"]);
    let there_and_back = format!("{RIGHT}{LEFT}\x1b[<65;1;1M").repeat(2000);
    terminal.wait_for("step 0").press(&(there_and_back + &RIGHT.repeat(7))).wait_for("step 7/");
}

#[test]
fn an_answer_pasted_without_brackets_is_marked_whole() {
    let mut terminal = Terminal::pathstep(&["dfs", "cities"]);
    terminal.wait_for("step 0").press("\rcheck my\r").wait_for("Check my answer · step");
    terminal.press("Santa Cruz\rNatal\rCaicó\rPau dos Ferros");
    terminal.wait_for("> Santa Cruz/Natal/Caicó/Pau dos Ferros").press("\r").wait_for("Right");
}

#[test]
fn resizing_keeps_the_run_even_through_one_by_one() {
    let mut terminal = Terminal::pathstep(&["wavefront", "--stride", "step"]);
    terminal.wait_for("step 0").press("g40\r").wait_for("step 40");
    terminal.resize(1, 1).read(Duration::from_secs(1));
    terminal
        .resize(130, 40)
        .wait_until("a wide title", |t| t.text().lines().next().unwrap().chars().count() > 120)
        .wait_for("step 40");
}

#[test]
fn nothing_is_written_while_idle_or_for_a_key_that_does_nothing() {
    let mut terminal = Terminal::pathstep(&["dfs"]);
    terminal.wait_for("q quit").read(Duration::from_millis(100));
    assert!(!terminal.press("b.\x1b[15~").press(LEFT).read(Duration::from_millis(400)));
}

#[test]
fn an_endless_run_shows_progress_and_stops_at_any_key() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("open.txt");
    std::fs::write(&map, format!("S...........\n{}...........G\n", "............\n".repeat(10)))
        .unwrap();
    let mut terminal = Terminal::pathstep(&["all-paths", map.to_str().unwrap()]);
    terminal.wait_for("step 0").press(END).wait_for("Any key stops").press("x");
    terminal
        .wait_until("a stop", |terminal| !terminal.text().contains("Any key stops"))
        .press("g5\r")
        .wait_for("step 5 ");
}

#[test]
fn a_world_can_come_through_a_pipe() {
    let mut terminal =
        Terminal::start("sh", &["-c", "printf 'S.\\n#G\\n' | $0 bfs -", BINARY], &[], (80, 24));
    terminal.wait_for("step 0").press(END).wait_for("2 moves");
}

#[test]
fn colours_suit_the_terminal() {
    let output = |variable, arguments: &[&str]| {
        let mut terminal = Terminal::start(BINARY, arguments, &[variable], (80, 24));
        terminal.wait_for("step 0").press(END).wait_for("8 moves");
        String::from_utf8_lossy(&terminal.output).into_owned()
    };
    assert!(output(("COLORTERM", "truecolor"), &["bfs"]).contains("48;5;"));
    let sixteen = output(("TERM", "linux"), &["bfs"]);
    assert!(!sixteen.contains(";5;") && sixteen.contains("41m"));
    let none = output(("NO_COLOR", "1"), &["bfs", "--ascii"]);
    let styles = none
        .split("\x1b[")
        .filter_map(|rest| rest.split_once('m'))
        .filter(|(codes, _)| codes.chars().all(|c| c.is_ascii_digit() || c == ';'));
    assert!(
        none.is_ascii()
            && styles.flat_map(|(codes, _)| codes.split(';')).all(|code| code.len() <= 1)
    );
}

#[test]
fn it_runs_inside_tmux() {
    let mut terminal = Terminal::start(
        "tmux",
        &["-u", "-S", "socket", "-f", "/dev/null", "new-session", BINARY, "bfs"],
        &[],
        (80, 25),
    );
    terminal.wait_for("step 0").press(END).wait_for("head 16 · tail 18").press("q").finish();
}

#[test]
fn a_file_that_could_be_read_two_ways_is_asked_about() {
    let script = "printf '0 1 0\\n1 0 1\\n0 1 0\\n' > doubt.txt; $0 info doubt.txt";
    let mut terminal = Terminal::start("sh", &["-c", script, BINARY], &[], (100, 24));
    terminal.wait_for("--as matrix").press("matrix\n").wait_for("3 nodes");
}

#[test]
fn an_export_asks_before_it_replaces_a_file() {
    let mut terminal = Terminal::pathstep(&["bfs"]);
    let file = terminal.home.path().join("bfs.csv");
    std::fs::write(&file, "mine").unwrap();
    terminal.wait_for("step 0").press("\rcsv\r\r").wait_for("Replace it?");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "mine");
    terminal.press("y\r").wait_for("Saved bfs.csv");
    let table = std::fs::read_to_string(&file).unwrap();
    assert!(table.starts_with('\u{feff}'), "Excel needs the mark in English too");
    assert!(table.contains("3,enqueue,\"0,1\",\"0,1\","));
}
