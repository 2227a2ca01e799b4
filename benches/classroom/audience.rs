//! Many `ssh` clients and browsers, each with a window and an emulated screen.

use std::fs::File;
use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Command;
use std::time::{Duration, Instant};

use portable_pty::{PtyPair, PtySize, native_pty_system};
use tokio::io::AsyncReadExt;
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinHandle;

use crate::browser;
use crate::processes::Running;

/// Screens are emulated only once output has paused this long, so that doing so delays nobody.
const QUIET: Duration = Duration::from_millis(100);
const GIVE_UP: Duration = Duration::from_secs(120);

pub struct Window {
    pub size: (u16, u16),
    pub locale: &'static str,
}

struct Viewer {
    /// A browser has none.
    ssh: Option<SshClient>,
    screen: vt100::Parser,
    reader: JoinHandle<()>,
    /// The bytes that have come since they were last asked for.
    received: usize,
}

struct SshClient {
    process: Running,
    keyboard: Box<dyn Write + Send>,
    _terminal: PtyPair,
}

/// A viewer's number, and what came for them at what time.
type Chunk = (usize, Instant, Vec<u8>);

pub struct Audience {
    viewers: Vec<Viewer>,
    sender: UnboundedSender<Chunk>,
    chunks: UnboundedReceiver<Chunk>,
    runtime: Runtime,
}

impl Audience {
    /// Starts all the clients as fast as it can.
    pub fn join(arguments: &[String], windows: impl IntoIterator<Item = Window>) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let (sender, chunks) = unbounded_channel();
        let mut audience = Self { viewers: Vec::new(), sender, chunks, runtime };
        windows.into_iter().for_each(|window| audience.add_ssh(arguments, &window));
        audience
    }

    pub fn add_ssh(&mut self, arguments: &[String], window: &Window) {
        let (cols, rows) = window.size;
        let terminal =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let (ours, theirs) = UnixStream::pair().unwrap();
        let process = Running::start(
            Command::new("ssh")
                .args(["-F", "none", "-tt", "-o", "StrictHostKeyChecking=no", "-o", "SendEnv=LANG"])
                .args(["-o", "UserKnownHostsFile=/dev/null", "-o", "LogLevel=QUIET"])
                .args(arguments)
                .envs([("TERM", "xterm-256color"), ("LANG", window.locale)])
                .stdin(File::open(terminal.master.tty_name().unwrap()).unwrap())
                .stdout(OwnedFd::from(theirs)),
        );
        ours.set_nonblocking(true).unwrap();
        let deliver = self.delivery();
        let read = async move {
            let (mut output, mut buffer) =
                (tokio::net::UnixStream::from_std(ours).unwrap(), vec![0; 16384]);
            while let Ok(count @ 1..) = output.read(&mut buffer).await {
                deliver(buffer[..count].to_vec());
            }
        };
        let keyboard = terminal.master.take_writer().unwrap();
        self.add(Some(SshClient { process, keyboard, _terminal: terminal }), window, read);
    }

    pub fn add_browser(&mut self, link: &str, window: &Window) {
        let read = browser::follow(link.to_owned(), window.size, window.locale, self.delivery());
        self.add(None, window, read);
    }

    /// What takes the bytes for the viewer who is added next.
    fn delivery(&self) -> impl Fn(Vec<u8>) + use<> {
        let (index, sender) = (self.viewers.len(), self.sender.clone());
        move |bytes| drop(sender.send((index, Instant::now(), bytes)))
    }

    fn add(
        &mut self,
        ssh: Option<SshClient>,
        &Window { size: (cols, rows), .. }: &Window,
        read: impl Future<Output = ()> + Send + 'static,
    ) {
        let screen = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        self.viewers.push(Viewer { ssh, screen, reader: self.runtime.spawn(read), received: 0 });
    }

    /// The latest viewers leave.
    pub fn dismiss(&mut self, count: usize) {
        let staying = self.viewers.len() - count;
        self.viewers.drain(staying..).for_each(|viewer| viewer.reader.abort());
        self.settle();
    }

    /// The bytes that each browser has received since the last call.
    pub fn take_browsers_bytes(&mut self) -> Vec<f64> {
        let browsers = self.viewers.iter_mut().filter(|viewer| viewer.ssh.is_none());
        browsers.map(|viewer| std::mem::take(&mut viewer.received) as f64).collect()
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

    /// Reads until every viewer has received something.
    pub fn change(&mut self) {
        let (began, mut waiting) = (Instant::now(), vec![true; self.viewers.len()]);
        while waiting.contains(&true) {
            assert!(began.elapsed() < GIVE_UP, "a screen did not change");
            self.settle().into_iter().for_each(|(index, ..)| waiting[index] = false);
        }
    }

    /// Reads until output pauses. For each piece: its viewer, its time, and the step then shown.
    fn settle(&mut self) -> Vec<(usize, Instant, Option<u64>)> {
        let mut chunks = Vec::new();
        self.runtime.block_on(async {
            while let Ok(Some(chunk)) = tokio::time::timeout(QUIET, self.chunks.recv()).await {
                chunks.push(chunk);
            }
        });
        let emulate = |(index, time, bytes): Chunk| {
            let viewer = &mut self.viewers[index];
            viewer.received += bytes.len();
            // A browser's aids follow a NUL.
            viewer.screen.process(bytes.split(|&byte| byte == 0).next().unwrap());
            (index, time, viewer.step())
        };
        chunks.into_iter().map(emulate).collect()
    }

    /// Every `ssh` client presses these keys.
    pub fn press(&mut self, keys: &str) {
        for ssh in self.viewers.iter_mut().flat_map(|viewer| &mut viewer.ssh) {
            ssh.keyboard.write_all(keys.as_bytes()).unwrap();
        }
    }

    /// The clients stay connected, and read nothing more. Browsers only read during `settle`.
    pub fn stall(&self) {
        self.viewers.iter().flat_map(|viewer| &viewer.ssh).for_each(|ssh| ssh.process.freeze());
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
