//! The measurements.

use std::time::{Duration, Instant};

use crate::audience::{Audience, Window};
use crate::processes::{anonymous_mib, cpu_time, peak_mib, proportional_mib};
use crate::pty::{END, RIGHT, Terminal};
use crate::servers;

const STEPS: u64 = 20;
const HOME: &str = "\x1b[H";
const LOCALES: [&str; 4] = ["en_US.UTF-8", "pt_BR.UTF-8", "es_ES.UTF-8", "zh_CN.UTF-8"];

fn classic(count: usize) -> impl Iterator<Item = Window> {
    (0..count).map(|_| Window { size: (80, 24), locale: LOCALES[0] })
}

/// The milliseconds from the presenter's key to each viewer's screen, fastest first.
fn step(presenter: &mut Terminal, audience: &mut Audience, step: u64) -> Vec<f64> {
    let pressed = Instant::now();
    presenter.press(RIGHT);
    audience.reach(step).into_iter().map(|time| (time - pressed).as_secs_f64() * 1e3).collect()
}

/// The times of all the steps. The depth-first lesson is short, so it starts again after every five.
fn round(server: &mut servers::Server, audience: &mut Audience) -> Vec<f64> {
    let mut times = Vec::new();
    for _ in 0..STEPS / 5 {
        times.extend((1..=5).flat_map(|number| step(&mut server.presenter, audience, number)));
        server.presenter.press(HOME);
        audience.reach(0);
    }
    times
}

/// Asks, reveals, and goes on. During a question every student has a frame of their own.
fn hold_a_vote(server: &mut servers::Server, audience: &mut Audience) {
    for key in ["a", "a", RIGHT] {
        server.presenter.press(key);
        audience.change();
    }
    server.presenter.press(HOME);
    audience.reach(0);
}

/// One of `sizes` windows, out of 51 widths and 17 heights from corner to corner.
fn terminal_window(index: usize, sizes: usize) -> Window {
    let place = index / if sizes < 500 { 4 } else { 1 } % sizes * (51 * 17 - 1) / (sizes - 1);
    Window {
        size: (80 + (place % 51) as u16, 24 + (place / 51) as u16),
        locale: LOCALES[index % 4],
    }
}

fn percentile(mut times: Vec<f64>, share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() as f64 * share).ceil() as usize).max(1) - 1]
}

/// Both serve 100 viewers at once, and take their steps in turn.
pub fn beside_tmux() {
    const VIEWERS: usize = 100;
    let mut classes = [servers::pathstep(&["bfs"]), servers::tmux("bfs")].map(|server| {
        let empty = proportional_mib(&server.roots);
        let mut audience = Audience::join(&server.login, classic(VIEWERS));
        audience.reach(0);
        (audience, server, empty, Vec::new())
    });
    for number in 1..=2 * STEPS {
        for (audience, server, _, lasts) in &mut classes {
            lasts.push(step(&mut server.presenter, audience, number)[VIEWERS - 1]);
        }
    }
    let [ours, theirs] = classes.map(|(_audience, server, empty, lasts)| {
        let each = (proportional_mib(&server.roots) - empty) * 1024.0 / VIEWERS as f64;
        [each, percentile(lasts, 0.5)]
    });
    println!("{:<44}{:>10}{:>12}{:>8}", "100 viewers at 80x24", "pathstep", "sshd + tmux", "ratio");
    let names = ["server memory for each viewer, KiB", "key to the last screen, median, ms"];
    for (name, (ours, theirs)) in names.into_iter().zip(ours.into_iter().zip(theirs)) {
        println!("{name:<44}{ours:>10.1}{theirs:>12.1}{:>8.2}", ours / theirs);
    }
}

/// 500 viewers in four languages. A real class has a few common window sizes; at worst, no two
/// have the same, and no frame can be shared.
pub fn crowd() {
    println!(
        "\n{:<28}{:>9}{:>9}{:>9}{:>12}{:>10}{:>12}{:>11}",
        "500 viewers",
        "join, s",
        "p50, ms",
        "p99, ms",
        "p99 stalled",
        "peak, MiB",
        "with a vote",
        "idle, ms/s"
    );
    for (lesson, sizes) in [("bfs", 12), ("bfs", 500), ("dfs", 12), ("dfs", 500)] {
        let mut server = servers::pathstep(&[lesson]);
        let window = |index| terminal_window(index, sizes);
        let began = Instant::now();
        let mut audience = Audience::join(&server.login, (0..500).map(window));
        let joined = (audience.reach(0)[499] - began).as_secs_f64();

        let times = round(&mut server, &mut audience);
        let mut stalled = Audience::join(&server.login, classic(5));
        stalled.reach(0);
        stalled.stall();
        let with_stalled = percentile(round(&mut server, &mut audience), 0.99);

        let (id, rest) = (server.roots[0], 3);
        let before = cpu_time(id);
        std::thread::sleep(Duration::from_secs(rest));
        let idle = (cpu_time(id) - before).as_millis() as f64 / rest as f64;
        let peak = peak_mib(id);
        hold_a_vote(&mut server, &mut audience);
        let [p50, p99] = [0.5, 0.99].map(|share| percentile(times.clone(), share));
        let name = format!("{lesson}, {sizes} window sizes");
        println!(
            "{name:<28}{joined:>9.1}{p50:>9.1}{p99:>9.1}{with_stalled:>12.1}{peak:>10.0}{:>12.0}{idle:>11.1}",
            peak_mib(id)
        );
    }
}

/// A full class in four languages, of which half are browsers. Four in five of those are upright
/// phones, of 12 heights.
pub fn hall() {
    const STALLED: usize = 10;
    println!(
        "\n{:<28}{:>9}{:>9}{:>12}{:>10}{:>12}{:>14}",
        "500 ssh and 500 browsers",
        "p50, ms",
        "p99, ms",
        "p99 stalled",
        "peak, MiB",
        "with a vote",
        "bytes a step"
    );
    for lesson in ["bfs", "dfs"] {
        let mut server = servers::pathstep(&[lesson, "--web", "0"]);
        let (link, login, id) = (server.link(), server.login.clone(), server.roots[0]);
        let gather = |count: usize| {
            let mut audience = Audience::join(&login, []);
            for index in 0..count / 2 {
                let terminal = terminal_window(index, 12);
                let upright = Window { size: (40, 28 + (index / 4 % 12) as u16), ..terminal };
                audience.add_ssh(&login, &terminal);
                audience.add_browser(&link, if index % 5 == 0 { &terminal } else { &upright });
            }
            audience.reach(0);
            audience
        };
        let mut audience = gather(1000);
        let times = round(&mut server, &mut audience);
        let mut bytes = Vec::new();
        audience.take_browsers_bytes();
        for number in 1..=8 {
            step(&mut server.presenter, &mut audience, number);
            bytes.extend(audience.take_browsers_bytes());
        }
        server.presenter.press(HOME);
        audience.reach(0);

        audience.dismiss(STALLED);
        let stalled = gather(STALLED);
        stalled.stall();
        let with_stalled = percentile(round(&mut server, &mut audience), 0.99);
        let peak = peak_mib(id);
        hold_a_vote(&mut server, &mut audience);
        let [p50, p99] = [0.5, 0.99].map(|share| percentile(times.clone(), share));
        println!(
            "{lesson:<28}{p50:>9.1}{p99:>9.1}{with_stalled:>12.1}{peak:>10.0}{:>12.0}{:>14.0}",
            peak_mib(id),
            percentile(bytes, 0.5)
        );
    }
}

/// 100 students seek the end of a run that has none, and the presenter calls them back.
pub fn recall() {
    const STUDENTS: usize = 100;
    const ROUNDS: u64 = 5;
    let pause = || std::thread::sleep(Duration::from_secs(3));
    let mut server = servers::pathstep(&["all-paths", "battlefield", "--stride", "step"]);
    let before = anonymous_mib(server.roots[0]);
    let mut audience = Audience::join(&server.login, classic(STUDENTS));
    audience.reach(0);
    let mut times = Vec::new();
    for round in 1..=ROUNDS {
        audience.press(END);
        pause();
        // The step tells a screen that is back from one that has not left yet.
        let pressed = Instant::now();
        server.presenter.press(&format!("{RIGHT}r"));
        times.push((audience.reach(round)[STUDENTS - 1] - pressed).as_secs_f64() * 1e3);
    }
    let during = anonymous_mib(server.roots[0]);
    drop(audience);
    pause();
    let after = anonymous_mib(server.roots[0]);
    let [median, slowest] = [0.5, 1.0].map(|share| percentile(times.clone(), share));
    println!(
        "\nrecall of {STUDENTS} busy students: median {median:.0} ms, slowest {slowest:.0} ms"
    );
    println!("server's own memory: {before:.0} MiB before, {during:.0} during, {after:.0} after");
}
