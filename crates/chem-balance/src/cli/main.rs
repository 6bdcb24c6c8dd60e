//! Balances chemical equations, and works out masses and amounts.

mod args;
mod file;
mod print;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    batch_io::exit(args::Args::parse().run())
}
