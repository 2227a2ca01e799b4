//! Timing a program on a pseudo-terminal, from a key to the last byte of its answer.

use std::time::{Duration, Instant};

pub use crate::memory::peak_memory;
use crate::pty::Terminal;

/// An answer is over once nothing has come for this long.
const QUIET: Duration = Duration::from_millis(60);

const SIGNS_OF_WORK: [&str; 4] = ["p pause", "Any key stops", "Esc gives up", "Searching"];

#[derive(Clone, Copy)]
pub struct Answer {
    pub milliseconds: f64,
    pub bytes: f64,
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    let middle = |index: usize| values.get(index / 2).copied().unwrap_or(f64::NAN);
    (middle(values.len().saturating_sub(1)) + middle(values.len())) / 2.0
}

/// Starts a program at 80×24, and times it until `sign` is on the screen.
pub fn start(program: &str, arguments: &[&str], sign: &str) -> (Terminal, f64) {
    let mut terminal = Terminal::start(program, arguments, &[], (80, 24));
    let began = terminal.began;
    let milliseconds = terminal.wait_for(sign).last_read.duration_since(began).as_secs_f64() * 1e3;
    while terminal.read(QUIET) {}
    (terminal, milliseconds)
}

pub fn press(terminal: &mut Terminal, keys: &str) -> Answer {
    let (began, before) = (Instant::now(), terminal.output.len());
    terminal.press(keys).read(Duration::from_secs(3));
    let is_busy =
        |terminal: &Terminal| SIGNS_OF_WORK.iter().any(|sign| terminal.text().contains(sign));
    while terminal.read(QUIET) || is_busy(terminal) {}
    let milliseconds = terminal.last_read.saturating_duration_since(began).as_secs_f64() * 1e3;
    Answer { milliseconds, bytes: (terminal.output.len() - before) as f64 }
}

pub fn memory(terminal: &Terminal) -> f64 {
    terminal.child.process_id().and_then(peak_memory).unwrap_or(f64::NAN)
}

/// The bytes written and the times that any thread woke, in one idle second.
pub fn idle(terminal: &mut Terminal) -> (usize, u64) {
    let process = terminal.child.process_id().unwrap();
    let wakings = || {
        let threads =
            std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
        let statuses = threads.map(|thread| {
            std::fs::read_to_string(thread.path().join("status")).unwrap_or_default()
        });
        let counts = |status: String| {
            status
                .lines()
                .filter(|line| line.contains("ctxt_switches"))
                .filter_map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok())
                .sum::<u64>()
        };
        statuses.map(counts).sum::<u64>()
    };
    let before = (terminal.output.len(), wakings());
    terminal.read(Duration::from_secs(1));
    (terminal.output.len() - before.0, wakings() - before.1)
}
