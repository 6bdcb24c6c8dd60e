//! Balances chemical equations, and works out masses and amounts.

mod args;
mod equations;
mod file;
mod json;
mod mass;
mod record;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    batch_io::exit(args::Args::parse().run())
}
