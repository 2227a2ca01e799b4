//! The two ways to show one terminal to a class, each with its presenter at the server's own screen.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::processes::Running;
use crate::pty::{BINARY, Terminal};

pub struct Server {
    pub presenter: Terminal,
    /// The processes that everything on the server descends from.
    pub roots: Vec<u32>,
    /// What a viewer gives to `ssh`.
    pub login: Vec<String>,
    tmux: Option<(PathBuf, Running)>,
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

pub fn pathstep(lesson: &[&str]) -> Server {
    let mut presenter =
        Terminal::pathstep(&[&["serve", "--listen", "127.0.0.1:0"], lesson].concat());
    let screen = presenter.wait_for("step 0").text();
    let words = screen.split_whitespace().skip_while(|word| *word != "-p");
    let login = words.take(3).map(str::to_owned).collect();
    Server { roots: vec![presenter.child.process_id().unwrap()], presenter, login, tmux: None }
}

/// The same program in tmux, with an sshd whose keys and settings are all in a temporary folder.
pub fn tmux(lesson: &str) -> Server {
    let script = r#"echo "set -g status off; set -s escape-time 0" > tmux.conf
        exec tmux -u -f tmux.conf -S "$PWD/socket" new-session "$0" "$1""#;
    let mut presenter = Terminal::start("sh", &["-c", script, BINARY, lesson], &[], (80, 24));
    presenter.wait_for("step 0");
    let file = |name: &str| presenter.home.path().join(name).to_string_lossy().into_owned();
    for key in ["host", "viewer"] {
        output(Command::new("ssh-keygen").args([
            "-q",
            "-t",
            "ed25519",
            "-N",
            "",
            "-f",
            &file(key),
        ]));
    }
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let settings = [
        format!("ListenAddress {address}\nHostKey {}", file("host")),
        format!(
            "AuthorizedKeysFile {}\nStrictModes no\nPasswordAuthentication no",
            file("viewer.pub")
        ),
        format!("ForceCommand exec tmux -u -S {} attach -r", file("socket")),
        "KbdInteractiveAuthentication no\nPidFile none\nMaxStartups 1000\nLogLevel QUIET\n"
            .to_owned(),
    ];
    fs::write(file("sshd.conf"), settings.join("\n")).unwrap();
    // As root, sshd needs /run/sshd. It gets one that no other process sees.
    let sshd = r#"exec /usr/sbin/sshd -D -e -f "$0""#;
    let as_root = format!("mount -t tmpfs none /run && mkdir /run/sshd && {sshd}");
    let words = match rustix::process::getuid().is_root() {
        true => vec!["unshare", "--mount", "sh", "-c", &as_root],
        false => vec!["sh", "-c", sshd],
    };
    let mut sshd = Running::start(Command::new(words[0]).args(&words[1..]).arg(file("sshd.conf")));
    while TcpStream::connect(address).is_err() {
        assert!(sshd.0.try_wait().unwrap().is_none(), "sshd did not start");
        std::thread::sleep(Duration::from_millis(20));
    }
    let server =
        output(Command::new("tmux").args(["-S", &file("socket"), "display", "-p", "#{pid}"]));
    let login = [
        "-o",
        "IdentitiesOnly=yes",
        "-i",
        &file("viewer"),
        "-p",
        &address.port().to_string(),
        "127.0.0.1",
    ]
    .map(str::to_owned);
    let roots = vec![sshd.0.id(), server.parse().unwrap()];
    Server { roots, login: login.into(), tmux: Some((file("socket").into(), sshd)), presenter }
}

impl Server {
    /// The link for browsers, from the join screen.
    pub fn link(&mut self) -> String {
        let screen = self.presenter.press("j").wait_for("w large letters").text();
        self.presenter.press(" ").wait_for("step 0");
        screen.split_whitespace().find(|word| word.starts_with("http:")).unwrap().to_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((socket, _)) = &self.tmux {
            let _ = Command::new("tmux").arg("-S").arg(socket).arg("kill-server").status();
        }
    }
}
