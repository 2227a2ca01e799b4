//! The classroom under load, with real `ssh` clients on loopback: `cargo bench --bench classroom
//! [PART]`. The parts are `tmux`, `crowd`, `hall` and `recall`. It needs Linux, and `sshd` and `tmux` for
//! the first.
#![allow(clippy::unwrap_used, clippy::expect_used)]

#[cfg(target_os = "linux")]
mod audience;
#[cfg(target_os = "linux")]
mod browser;
#[cfg(target_os = "linux")]
mod parts;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
#[allow(dead_code)]
#[path = "../../tests/product/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod servers;

fn main() {
    #[cfg(target_os = "linux")]
    {
        let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
        let parts: [(&str, fn()); 4] = [
            ("tmux", parts::beside_tmux),
            ("crowd", parts::crowd),
            ("hall", parts::hall),
            ("recall", parts::recall),
        ];
        processes::allow_many_files();
        for (name, run) in parts {
            if wanted.as_ref().is_none_or(|wanted| wanted == name) {
                run();
            }
        }
    }
}
