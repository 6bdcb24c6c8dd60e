//! Balances chemical equations, and works out masses and amounts.

mod args;
mod file;
mod print;
mod run;
mod sheet;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    batch_io::exit(run::run(&args::Args::parse()))
}
