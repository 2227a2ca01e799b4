//! Each limit from both sides, through each reader that can reach it: `cargo bench --bench limits
//! [WORD...]`. The real binary runs under a cap on memory and time, and a wrong outcome is a
//! failure. Memory is read from Linux's `/proc`.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod cases;
mod files;
#[path = "../common/memory.rs"]
mod memory;
mod run;

use std::process::ExitCode;

use cases::{Case, LIMITS, Limit};
use run::{Outcome, run};

/// A cell of the table: what it cost to open a file of this size, or what went wrong.
fn attempt(limit: &Limit, case: &Case, size: usize) -> Result<String, String> {
    let Outcome { status, text, seconds, mib } = run(case.arguments, &(case.write)(size));
    let is_right = match size.saturating_sub(limit.most) {
        0 => status == Some(0) && text.contains(limit.proof),
        1 => status == Some(2) && text.contains("limit") && text.contains(limit.name),
        // A file that is far too large may meet another limit first.
        _ => status == Some(2) && text.contains("past the limit"),
    };
    match is_right {
        true => Ok(format!("{seconds:.2} s, {mib:.0} MiB")),
        false => Err(format!(
            "**status {status:?} after {seconds:.1} s: {:.200}**",
            text.replace('\n', " ")
        )),
    }
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).filter(|w| !w.starts_with('-')).collect();
    let mut exit = ExitCode::SUCCESS;
    println!("| Limit | Input | At the limit: opens | One past: refused | Far past: refused |");
    println!("| --- | --- | ---: | ---: | ---: |");
    for limit in LIMITS {
        for case in limit.cases {
            let title = format!("{} | {}", limit.name, case.name);
            if !words.iter().all(|word| title.contains(word)) {
                continue;
            }
            let far = limit.far.filter(|_| case.goes_far);
            let cells = [Some(limit.most), Some(limit.most + 1), far].map(|size| {
                let cell = size.map_or(Ok(String::new()), |size| attempt(limit, case, size));
                cell.inspect_err(|_| exit = ExitCode::FAILURE).unwrap_or_else(|wrong| wrong)
            });
            println!("| {title} | {} |", cells.join(" | "));
        }
    }
    exit
}
