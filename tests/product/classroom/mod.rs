//! A real server on loopback, and the real OpenSSH client.

mod clients;
mod guards;
mod report;
mod teaching;

use std::process::{Command, Output, Stdio};

use crate::pty::{BINARY, Terminal};

const SSH_OPTIONS: [&str; 10] = [
    "-F",
    "none",
    "-o",
    "StrictHostKeyChecking=no",
    "-o",
    "UserKnownHostsFile=/dev/null",
    "-o",
    "LogLevel=INFO",
    "-o",
    "SendEnv=LANG",
];

struct Class {
    /// The presenter's screen, or what a headless server prints.
    server: Terminal,
    port: String,
    code: String,
}

impl Class {
    fn open(arguments: &[&str]) -> Self {
        Self::open_with(arguments, &[])
    }

    fn open_with(arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::open_on("0", arguments, variables)
    }

    fn open_on(port: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let address = format!("127.0.0.1:{port}");
        let arguments = [&["serve", "--listen", &address], arguments].concat();
        let mut server = Terminal::start(BINARY, &arguments, variables, (80, 24));
        server.wait_for(if arguments.contains(&"--headless") { "SHA256:" } else { "@127.0.0.1" });
        let (port, code) = join_line(&server);
        Self { server, port, code }
    }

    fn ssh(&self, user: &str, locale: &str, size: (u16, u16)) -> Terminal {
        let login = ["-p", &self.port, "-l", user, "127.0.0.1"];
        Terminal::start("ssh", &[&SSH_OPTIONS[..], &login].concat(), &[("LANG", locale)], size)
    }

    fn student(&self) -> Terminal {
        let mut student = self.ssh(&self.code, "C", (80, 24));
        student.wait_for("Enter");
        student
    }

    fn presenter(&self, password: &str) -> Terminal {
        let mut presenter = self.ssh("presenter", "C", (80, 24));
        presenter.wait_for("password:").press(password).press("\r");
        presenter
    }

    fn password(&self) -> String {
        word_after(&self.server, "password:")
    }

    /// `ssh` with the right code and no terminal of its own.
    fn request(&self, options: &[&str], command: &[&str]) -> Output {
        let mut ssh = Command::new("ssh");
        ssh.args(SSH_OPTIONS).args(options).env("LANG", "C");
        ssh.args(["-p", &self.port, "-l", &self.code, "127.0.0.1"]).args(command);
        ssh.stdin(Stdio::null()).output().unwrap()
    }
}

fn word_after(terminal: &Terminal, before: &str) -> String {
    terminal.text().split_whitespace().skip_while(|word| *word != before).nth(1).unwrap().to_owned()
}

/// The port and the code on a screen.
fn join_line(terminal: &Terminal) -> (String, String) {
    let port = word_after(terminal, "-p");
    let code = word_after(terminal, &port).replace("@127.0.0.1", "");
    (port, code)
}
