//! What a person waits for, measured on the real binary: `cargo bench --bench screen [PART]`.
//! The parts are `lessons`, `big-map`, `keys`, `hubs`, `layouts`, `commands`, `practice` and `homework`.
//! Memory is read from Linux's `/proc`.
#![allow(clippy::unwrap_used, clippy::expect_used)]

#[cfg(unix)]
mod commands;
#[cfg(unix)]
mod homework;
#[cfg(unix)]
mod hubs;
#[cfg(unix)]
mod inputs;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod layouts;
#[cfg(unix)]
#[path = "../common/memory.rs"]
mod memory;
#[cfg(unix)]
mod practice;
#[cfg(unix)]
#[allow(dead_code)]
#[path = "../../tests/product/pty.rs"]
mod pty;
#[cfg(unix)]
mod stopwatch;
#[cfg(unix)]
mod tour;

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 8] = [
        ("lessons", keys::lessons),
        ("big-map", keys::big_map),
        ("keys", tour::everything),
        ("hubs", hubs::all),
        ("layouts", layouts::all),
        ("commands", commands::all),
        ("homework", homework::all),
        ("practice", practice::all),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            part();
        }
    }
}
