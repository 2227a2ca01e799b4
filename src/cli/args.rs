//! The command line's grammar. What `--help` says about it is in `manual.ftl`.

use clap::Parser;

use super::options::{Options, Target};

#[derive(Parser)]
#[command(name = "pathstep", version, args_override_self = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub target: Target,
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    Solve(super::solve::Solve),
    Trace(super::trace::Trace),
    Info(Target),
    Edit(Target),
    Generate(super::generate::Generate),
    Serve(super::serve::Serve),
    Picture(super::screen::Picture),
    Quiz(super::quiz::Quiz),
    Check(super::check::Check),
    Worksheet(super::worksheet::Worksheet),
    Completions { shell: clap_complete::Shell },
    Man,
}
