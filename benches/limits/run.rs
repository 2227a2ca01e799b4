//! Running `pathstep info` on one file, under the caps.

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, Instant};

use crate::memory;

/// The cap on address space, which is more than the memory that is used.
const MOST_KIB: u64 = 4 << 20;
const MOST_TIME: Duration = Duration::from_secs(30);

pub struct Outcome {
    /// `None` if a cap ended it.
    pub status: Option<i32>,
    /// All that it printed.
    pub text: String,
    pub seconds: f64,
    pub mib: f64,
}

/// The bytes are both `world.dat` and standard input. `ros.yaml` and `lesson.toml` name that file.
pub fn run(arguments: &str, bytes: &[u8]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("world.dat"), bytes).unwrap();
    fs::write(path("ros.yaml"), "image: world.dat").unwrap();
    fs::write(path("lesson.toml"), "world = 'world.dat'").unwrap();
    let script =
        format!("ulimit -v {MOST_KIB} && exec \"$0\" info --json --lang en {arguments} >out 2>&1");
    let began = Instant::now();
    let mut child = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_pathstep")])
        .current_dir(&folder)
        .stdin(File::open(path("world.dat")).unwrap())
        .spawn()
        .unwrap();
    let mut mib = 0.0;
    while child.try_wait().unwrap().is_none() && began.elapsed() < MOST_TIME {
        mib = memory::peak_memory(child.id()).unwrap_or(mib);
        std::thread::sleep(Duration::from_millis(1));
    }
    let seconds = began.elapsed().as_secs_f64();
    child.kill().unwrap();
    let status = child.wait().unwrap().code();
    Outcome { status, text: fs::read_to_string(path("out")).unwrap(), seconds, mib }
}
