//! What processes cost, from `/proc`.

use std::fs;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, setrlimit};

/// A process that ends when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    pub fn freeze(&self) {
        kill_process(Pid::from_child(&self.0), Signal::STOP).unwrap();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

pub fn allow_many_files() {
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
}

fn mib(id: u32, file: &str, field: &str) -> f64 {
    let text = fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default();
    let kib = text.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
    kib.map_or(0.0, |kib| kib.parse::<f64>().unwrap() / 1024.0)
}

/// What the process holds now, without the code that is mapped from files.
pub fn anonymous_mib(id: u32) -> f64 {
    mib(id, "status", "RssAnon:")
}

pub fn peak_mib(id: u32) -> f64 {
    mib(id, "status", "VmHWM:")
}

/// The memory of these processes and all below them, with each shared page counted once.
pub fn proportional_mib(roots: &[u32]) -> f64 {
    let ids = fs::read_dir("/proc").unwrap().flatten();
    let ids = ids.filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok());
    let is_below = |&id: &u32| {
        let parent = |&id: &u32| Some(stat(id, 4)? as u32).filter(|&parent| parent > 0);
        std::iter::successors(Some(id), parent).any(|ancestor| roots.contains(&ancestor))
    };
    ids.filter(is_below).map(|id| mib(id, "smaps_rollup", "Pss:")).sum()
}

/// In ticks of 10 ms.
pub fn cpu_time(id: u32) -> Duration {
    Duration::from_millis(10 * (stat(id, 14).unwrap() + stat(id, 15).unwrap()))
}

/// A field of `/proc/ID/stat`, numbered as in proc(5).
fn stat(id: u32, field: usize) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    text.rsplit_once(") ")?.1.split(' ').nth(field - 3)?.parse().ok()
}
