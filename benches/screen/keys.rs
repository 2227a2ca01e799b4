//! The screen: on the lessons beside a peer, and on a city map.

use pathstep::generate::Dice;

use crate::pty::{BINARY, END, LEFT, RIGHT, Terminal};
use crate::stopwatch::{Answer, idle, median, memory, press, start};

fn first_frame(program: &str, arguments: &[&str], sign: &str) -> (Terminal, f64) {
    let time = median((0..7).map(|_| start(program, arguments, sign).1));
    (start(program, arguments, sign).0, time)
}

fn report(name: &str, first_frame: f64, terminal: &mut Terminal, steps: usize) {
    let answers: Vec<Answer> =
        (0..steps).map(|_| press(terminal, RIGHT)).filter(|answer| answer.bytes > 0.0).collect();
    let (key, bytes) =
        (median(answers.iter().map(|a| a.milliseconds)), median(answers.iter().map(|a| a.bytes)));
    let (written, wakings) = idle(terminal);
    println!(
        "| {name} | {first_frame:.1} | {key:.2} | {bytes:.0} | {:.1} | {written} B, {wakings} wakings |",
        memory(terminal)
    );
}

/// The peer is `pip install lastcode-tui`, if it is on the path.
pub fn lessons() {
    println!(
        "| Program | First frame, ms | Key, ms | Bytes a step | MiB | Idle second |\n| --- | ---: | ---: | ---: | ---: | --- |"
    );
    if std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join("lastcode").exists())
    {
        let (mut terminal, time) = first_frame("lastcode", &[], "Matrix");
        press(&mut terminal, "\r");
        terminal.wait_for("step ");
        report("lastcode-tui", time, &mut terminal, 40);
    }
    for (lesson, steps) in [("dfs", 8), ("all-paths", 60), ("bfs", 90), ("wavefront", 90)] {
        let (mut terminal, time) = first_frame(BINARY, &[lesson, "--stride", "step"], "step 0");
        report(&format!("`pathstep {lesson}`"), time, &mut terminal, steps);
    }
}

pub fn big_map() {
    let Some(data) = std::env::var_os("PATHSTEP_DATA") else {
        return println!("Set PATHSTEP_DATA to run this part.");
    };
    let map = format!("{}/movingai/Berlin_0_1024.map", data.display());
    println!(
        "| Algorithm | First frame | Step on | Step back | Slowest step | Jump | Slowest jump | MiB |\n| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |"
    );
    for algorithm in
        ["bfs", "dfs", "wavefront", "dijkstra", "astar", "brushfire", "clearance", "connect"]
    {
        let ends = ["--from", "19,3", "--to", "1005,1002", "--stride", "step"];
        let (mut terminal, first) =
            first_frame(BINARY, &[&[algorithm, &map], &ends[..]].concat(), "step 0");
        press(&mut terminal, END);
        let text = terminal.text();
        let last: usize = text
            .split("\n step ")
            .nth(1)
            .and_then(|rest| rest.split('/').next()?.parse().ok())
            .unwrap();
        let (mut dice, mut times) = (Dice::new(1), [const { Vec::new() }; 3]);
        for _ in 0..15 {
            press(&mut terminal, &format!("g{}", dice.below(last)));
            for (kind, key) in [(2, "\r"), (1, LEFT), (0, RIGHT), (1, LEFT)] {
                times[kind].push(press(&mut terminal, key).milliseconds);
            }
        }
        let slowest = |times: &[Vec<f64>]| times.concat().into_iter().fold(0.0, f64::max);
        let (step, jump) = (slowest(&times[..2]), slowest(&times[2..]));
        let [on, back, typical] = times.map(median);
        println!(
            "| {algorithm} | {first:.0} | {on:.1} | {back:.1} | {step:.1} | {typical:.0} | {jump:.0} | {:.0} |",
            memory(&terminal)
        );
    }
}
