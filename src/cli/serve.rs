//! `pathstep serve`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;

use super::context::Context;
use super::options::Target;
use super::output::Output;
use super::screen;
use crate::classroom::{Classroom, Options, PRESENTER, USUAL_WEB_PORT};
use crate::terminal;
use crate::text::{Lang, t};

#[derive(Args)]
pub struct ServeArgs {
    #[command(flatten)]
    target: Target,
    #[arg(long, default_value = "0.0.0.0:2222", value_name = "ADDRESS:PORT")]
    listen: String,
    #[arg(long, value_name = "ADDRESS:PORT")]
    web: Option<Option<String>>,
    #[arg(long, value_name = "URL", requires = "web")]
    web_url: Option<String>,
    #[arg(long)]
    headless: bool,
    #[arg(long, value_name = "FILE")]
    secrets: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

impl ServeArgs {
    pub fn run(&self, context: &Context, out: &mut Output) -> Result<bool> {
        let lang = context.lang;
        let bad_address = |option: &str, given: &str| {
            anyhow!(t!(lang, "serve-bad-address", option = option, given = given))
        };
        let listen = self.address().ok_or_else(|| bad_address("--listen", &self.listen))?;
        let (web, target) =
            self.web_and_target(listen.ip()).map_err(|given| bad_address("--web", given))?;
        if let Some(url) = self.web_url.as_ref().filter(|url| !is_site(url)) {
            bail!(t!(lang, "serve-bad-url", given = url));
        }
        let mut app = screen::local_app(context);
        if target.first.is_some() {
            let lesson = context.lesson(&target)?;
            context.report_remarks(&lesson);
            screen::open(&mut app, lesson, context)?;
        } else {
            context.refuse_read_options()?;
        }
        ensure!(self.headless || terminal::is_available(), t!(lang, "serve-needs-terminal"));
        let is_stdout = self.report.as_ref().is_some_and(|path| path.as_os_str() == "-");
        ensure!(!is_stdout, t!(lang, "report-needs-file"));
        let options = Options {
            listen,
            headless: self.headless,
            web,
            web_url: self.web_url.as_deref(),
            secrets_file: self.secrets.as_deref(),
            report_file: self.report.as_deref(),
        };
        let classroom = Classroom::open(&app, &options)?;
        let ending = if self.headless {
            let advise = || drop(writeln!(io::stderr(), "{}", classroom.invitation().advice(lang)));
            classroom.serve_headless(|| self.announce(&classroom, lang, out), advise).map(|()| None)
        } else {
            classroom.present(app)
        };
        // However the class has ended, its results are kept. After a hang-up they cannot be printed.
        let kept = classroom.finish_report(lang);
        let lines = classroom.report().lines(lang);
        let _ = lines.iter().try_for_each(|line| out.line(line)).and_then(|()| out.flush());
        drop(classroom);
        let signal = ending?;
        kept?;
        signal.map_or(Ok(()), terminal::die_of).map(|()| true)
    }

    fn address(&self) -> Option<SocketAddr> {
        address_of(&self.listen, Ipv4Addr::UNSPECIFIED.into())
    }

    /// Where to listen for browsers, and what to show. In `serve --web bfs`, the word after `--web`
    /// is no address but part of the target. An error is what was meant as an address and is none.
    fn web_and_target(&self, usual: IpAddr) -> Result<(Option<SocketAddr>, Target), &str> {
        let (first, second) = (self.target.first.clone(), self.target.second.clone());
        let usual_address = Some(SocketAddr::new(usual, USUAL_WEB_PORT));
        let word = match &self.web {
            None => return Ok((None, Target { first, second })),
            Some(None) => return Ok((usual_address, Target { first, second })),
            Some(Some(word)) => word,
        };
        if let Some(address) = address_of(word, usual) {
            return Ok((Some(address), Target { first, second }));
        }
        let ends_in_digits =
            word.rsplit([':', '.']).next().is_some_and(|end| end.parse::<u64>().is_ok());
        if ends_in_digits || second.is_some() {
            return Err(word);
        }
        // An algorithm and a world may come in either order.
        Ok((usual_address, Target { first: Some(word.clone()), second: first }))
    }

    /// The lines on standard output are the same in every language, for scripts.
    fn announce(&self, classroom: &Classroom, lang: Lang, out: &mut Output) -> io::Result<()> {
        let invitation = classroom.invitation();
        let code = if self.secrets.is_some() { "CODE" } else { &invitation.code };
        out.line(format!("join: {}", invitation.command(code, 0)))?;
        out.line(format!("present: {}", invitation.command(PRESENTER, 0)))?;
        match (&self.secrets, classroom.password()) {
            (None, Some(password)) => out.line(format!("password: {password}"))?,
            (path, _) => {
                let name = path.clone().unwrap_or_default();
                writeln!(
                    io::stderr(),
                    "{}",
                    t!(lang, "serve-secrets-in", name = name.to_string_lossy())
                )?;
            }
        }
        if let Some(link) = invitation.link(code, 0) {
            out.line(format!("web: {link}"))?;
        }
        out.flush()?;
        if invitation.link(code, 0).is_some_and(|link| link.starts_with("http:")) {
            writeln!(io::stderr(), "{}", t!(lang, "join-unencrypted"))?;
        }
        let key = t!(lang, "join-fingerprint", fingerprint = &invitation.fingerprint);
        writeln!(io::stderr(), "{}\n{key}", invitation.reach(0, lang))
    }
}

/// A port alone is on the address `usual`.
fn address_of(text: &str, usual: IpAddr) -> Option<SocketAddr> {
    let text = text.replace("localhost:", "127.0.0.1:");
    let port = text.trim_start_matches(':').parse();
    text.parse().ok().or(port.ok().map(|port| SocketAddr::new(usual, port)))
}

/// Whether a code can be put after it to make a link.
fn is_site(url: &str) -> bool {
    let rest = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    let is_plain = |sign: char| sign.is_ascii_graphic() && !"?#".contains(sign);
    !rest.is_empty() && rest.chars().all(is_plain)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::super::args::{Arguments, Subcommand};

    fn parsed(options: &[&str]) -> super::ServeArgs {
        let arguments = Arguments::parse_from([&["pathstep", "serve"], options].concat());
        let Some(Subcommand::Serve(serve)) = arguments.command else { panic!("not serve") };
        serve
    }

    fn address(options: &[&str]) -> Option<String> {
        parsed(options).address().map(|address| address.to_string())
    }

    #[test]
    fn browsers_come_to_the_address_of_ssh_and_a_lesson_may_follow_the_option() {
        for (line, meant) in [
            ("bfs", Some(" bfs ")),
            ("bfs --web", Some("192.0.2.1:2223 bfs ")),
            ("--web 80 bfs", Some("192.0.2.1:80 bfs ")),
            ("--web localhost:0", Some("127.0.0.1:0  ")),
            ("--web mine.toml", Some("192.0.2.1:2223 mine.toml ")),
            ("--web bfs maze", Some("192.0.2.1:2223 bfs maze")),
            ("bfs --web maze", Some("192.0.2.1:2223 maze bfs")),
            ("--web 127.0.0.1", None),
            ("--web school:80", None),
            ("bfs maze --web school", None),
        ] {
            let serve = parsed(&line.split(' ').collect::<Vec<_>>());
            let understood =
                serve.web_and_target([192, 0, 2, 1].into()).ok().map(|(web, target)| {
                    let words = [web.map(|web| web.to_string()), target.first, target.second];
                    words.map(Option::unwrap_or_default).join(" ")
                });
            assert_eq!(understood.as_deref(), meant, "{line}");
        }
    }

    #[test]
    fn it_listens_on_all_addresses_unless_told_otherwise() {
        assert_eq!(address(&[]).unwrap(), "0.0.0.0:2222");
        for (given, meant) in
            [("2200", "0.0.0.0:2200"), ("localhost:0", "127.0.0.1:0"), ("[::1]:22", "[::1]:22")]
        {
            assert_eq!(address(&["--listen", given]).unwrap(), meant);
        }
        for wrong in ["127.0.0.1", "127.0.0.1:70000", "school:22", ""] {
            assert_eq!(address(&["--listen", wrong]), None);
        }
    }
}
