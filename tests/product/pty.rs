//! The real binary on a pseudo-terminal, with an emulated screen.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_pathstep");
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const DOWN: &str = "\x1b[B";
pub const END: &str = "\x1b[F";

/// In bytes.
const LONG_PIECE: usize = 1000;
/// Only a test that is about to fail waits this long.
const GIVE_UP: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub screen: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    /// The working folder and the home of the program.
    pub home: TempDir,
    /// When the program was started, and when its latest output came.
    #[allow(dead_code, reason = "for the benchmarks")]
    pub began: Instant,
    pub last_read: Instant,
    writer: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

impl Terminal {
    /// pathstep at 80×24.
    pub fn pathstep(arguments: &[&str]) -> Self {
        Self::start(BINARY, arguments, &[], (80, 24))
    }

    pub fn start(
        program: &str,
        arguments: &[&str],
        variables: &[(&str, &str)],
        (cols, rows): (u16, u16),
    ) -> Self {
        let home = tempfile::tempdir().unwrap();
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(home.path());
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("HOME", home.path());
        for (name, value) in
            [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")].iter().chain(variables)
        {
            command.env(name, value);
        }
        let began = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, chunks)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 65536];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let (screen, writer) = (
            vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            pair.master.take_writer().unwrap(),
        );
        Self {
            screen,
            output: Vec::new(),
            child,
            master: pair.master,
            home,
            began,
            last_read: began,
            writer,
            chunks,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.screen.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// Reads until `text` is on the screen.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    pub fn wait_until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !condition(self) {
            assert!(began.elapsed() < GIVE_UP, "never saw {what:?} in\n{}", self.text());
            // The system hands a long frame over in pieces, and half a frame can show anything.
            let mut before = self.output.len();
            while self.read(Duration::from_millis(20))
                && self.output.len() - before >= LONG_PIECE
                && began.elapsed() < GIVE_UP
            {
                before = self.output.len();
            }
        }
        self
    }

    /// Takes in one piece of output, if one comes in time.
    pub fn read(&mut self, wait: Duration) -> bool {
        let chunk = self.chunks.recv_timeout(wait).unwrap_or_default();
        if !chunk.is_empty() {
            self.last_read = Instant::now();
        }
        self.screen.process(&chunk);
        self.output.extend(&chunk);
        !chunk.is_empty()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.screen.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let id = self.child.process_id().unwrap().to_string();
        assert!(
            std::process::Command::new("sh")
                .args(["-c", "kill -s $0 $1", name, &id])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Waits for the program to end.
    pub fn finish(&mut self) -> ExitStatus {
        let began = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < GIVE_UP, "still running:\n{}", self.text());
            self.read(Duration::from_millis(10));
        }
        while self.read(Duration::from_secs(5)) {}
        self.child.wait().unwrap()
    }

    /// Whether the screen, the cursor, the mouse and line editing are as a shell expects them.
    pub fn is_restored(&self) -> bool {
        let (screen, settings) =
            (self.screen.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && settings.contains("ICANON")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
