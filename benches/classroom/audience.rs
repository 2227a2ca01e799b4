//! Many `ssh` clients, each with a window and an emulated screen.

use std::fs::File;
use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Command;
use std::time::{Duration, Instant};

use portable_pty::{PtyPair, PtySize, native_pty_system};
use tokio::io::AsyncReadExt;
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::processes::Running;

/// Screens are emulated only once output has paused this long, so that doing so delays nobody.
const QUIET: Duration = Duration::from_millis(100);
const GIVE_UP: Duration = Duration::from_secs(120);

pub struct Window {
    pub size: (u16, u16),
    pub locale: &'static str,
}

struct Viewer {
    client: Running,
    screen: vt100::Parser,
    keyboard: Box<dyn Write + Send>,
    _terminal: PtyPair,
}

pub struct Audience {
    viewers: Vec<Viewer>,
    chunks: UnboundedReceiver<(usize, Instant, Vec<u8>)>,
    runtime: Runtime,
}

impl Audience {
    /// Starts all the clients as fast as it can.
    pub fn join(arguments: &[String], windows: impl IntoIterator<Item = Window>) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let (sender, chunks) = unbounded_channel();
        let start = |(index, Window { size: (cols, rows), locale })| {
            let terminal =
                native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
            let (ours, theirs) = UnixStream::pair().unwrap();
            let client = Running::start(
                Command::new("ssh")
                    .args([
                        "-F",
                        "none",
                        "-tt",
                        "-o",
                        "StrictHostKeyChecking=no",
                        "-o",
                        "SendEnv=LANG",
                    ])
                    .args(["-o", "UserKnownHostsFile=/dev/null", "-o", "LogLevel=QUIET"])
                    .args(arguments)
                    .envs([("TERM", "xterm-256color"), ("LANG", locale)])
                    .stdin(File::open(terminal.master.tty_name().unwrap()).unwrap())
                    .stdout(OwnedFd::from(theirs)),
            );
            ours.set_nonblocking(true).unwrap();
            let sender = sender.clone();
            runtime.spawn(async move {
                let (mut output, mut buffer) =
                    (tokio::net::UnixStream::from_std(ours).unwrap(), vec![0; 16384]);
                while let Ok(count @ 1..) = output.read(&mut buffer).await {
                    let _ = sender.send((index, Instant::now(), buffer[..count].to_vec()));
                }
            });
            let screen = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
            let keyboard = terminal.master.take_writer().unwrap();
            Viewer { client, screen, keyboard, _terminal: terminal }
        };
        let viewers = windows.into_iter().enumerate().map(start).collect();
        Self { viewers, chunks, runtime }
    }

    /// When each viewer received the bytes that put this step on their screen, earliest first.
    pub fn reach(&mut self, step: u64) -> Vec<Instant> {
        let (began, mut arrivals) = (Instant::now(), vec![None; self.viewers.len()]);
        while arrivals.contains(&None) {
            assert!(began.elapsed() < GIVE_UP, "step {step} did not reach everyone");
            for (index, time, shown) in self.settle() {
                if shown == Some(step) {
                    arrivals[index].get_or_insert(time);
                }
            }
        }
        let mut arrivals: Vec<Instant> = arrivals.into_iter().flatten().collect();
        arrivals.sort();
        arrivals
    }

    /// Reads until output pauses. For each piece: its viewer, its time, and the step then shown.
    pub fn settle(&mut self) -> Vec<(usize, Instant, Option<u64>)> {
        let mut chunks = Vec::new();
        self.runtime.block_on(async {
            while let Ok(Some(chunk)) = tokio::time::timeout(QUIET, self.chunks.recv()).await {
                chunks.push(chunk);
            }
        });
        let emulate = |(index, time, bytes): (usize, Instant, Vec<u8>)| {
            let viewer = &mut self.viewers[index];
            viewer.screen.process(&bytes);
            (index, time, viewer.step())
        };
        chunks.into_iter().map(emulate).collect()
    }

    /// Every viewer presses these keys.
    pub fn press(&mut self, keys: &str) {
        for viewer in &mut self.viewers {
            viewer.keyboard.write_all(keys.as_bytes()).unwrap();
        }
    }

    /// The clients stay connected, and read nothing more.
    pub fn stall(&self) {
        self.viewers.iter().for_each(|viewer| viewer.client.freeze());
    }
}

impl Viewer {
    /// The first number in the timeline's row, in whatever language.
    fn step(&self) -> Option<u64> {
        let rows = self.screen.screen().rows(0, 30).filter(|row| !row.trim().is_empty());
        let timeline = rows.collect::<Vec<_>>().into_iter().nth_back(1)?;
        timeline.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
    }
}
