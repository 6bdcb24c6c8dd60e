//! A file for each command.

pub(crate) mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod grade;
mod hint;
mod print;
mod rate;
mod solve;

use batch_io::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Check(check::Check),
    Grade(grade::Grade),
    Solve(solve::Solve),
    Count(count::Count),
    Hint(hint::Hint),
    Explain(explain::Explain),
    Rate(rate::Rate),
    Generate(generate::Generate),
    Convert(convert::Convert),
    Print(print::Print),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Check(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Print(command) => command.run(),
        }
    }
}
