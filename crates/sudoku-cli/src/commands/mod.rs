//! A file for each command.

pub(crate) mod check;
mod convert;
mod explain;
mod print;
mod rate;

use batch_io::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Check(check::Check),
    Explain(explain::Explain),
    Rate(rate::Rate),
    Convert(convert::Convert),
    Print(print::Print),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Check(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Print(command) => command.run(),
        }
    }
}
