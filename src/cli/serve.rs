//! `pathstep serve`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use super::context::Context;
use super::options::Target;
use super::output::Output;
use super::screen;
use crate::classroom::{Classroom, Options, PRESENTER};
use crate::terminal;
use crate::text::{Lang, t};

#[derive(Args)]
pub struct ServeArgs {
    #[command(flatten)]
    target: Target,
    #[arg(long, default_value = "0.0.0.0:2222", value_name = "ADDRESS:PORT")]
    listen: String,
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
        let listen = self
            .address()
            .ok_or_else(|| anyhow!(t!(lang, "serve-bad-address", given = &self.listen)))?;
        let mut app = screen::local_app(context);
        if self.target.first.is_some() {
            let lesson = context.lesson(&self.target)?;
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
        let on_all = |port: &str| Some((Ipv4Addr::UNSPECIFIED, port.parse::<u16>().ok()?).into());
        let text = self.listen.replace("localhost:", "127.0.0.1:");
        text.parse().ok().or_else(|| on_all(text.trim_start_matches(':')))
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
        out.flush()?;
        let key = t!(lang, "join-fingerprint", fingerprint = &invitation.fingerprint);
        writeln!(io::stderr(), "{}\n{key}", invitation.reach(0, lang))
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::super::args::{Arguments, Subcommand};

    fn address(options: &[&str]) -> Option<String> {
        let arguments = Arguments::parse_from([&["pathstep", "serve"], options].concat());
        let Some(Subcommand::Serve(serve)) = arguments.command else { panic!("not serve") };
        serve.address().map(|address| address.to_string())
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
