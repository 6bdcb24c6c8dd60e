//! Prints `yes` if a file holds a true Sudoku square, and `no` if not.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};

/// Is it a true Sudoku square?
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, arg_required_else_help = true)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// Nine rows of integers, or a MATLAB matrix
    file: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// The same, but exit with 1 on a `no`
    Check { file: PathBuf },
}

fn main() -> ExitCode {
    let args = Args::parse();
    let (file, on_no) = match args.command {
        Some(Command::Check { file }) => (file, ExitCode::from(1)),
        None => (args.file.unwrap_or_default(), ExitCode::SUCCESS),
    };
    match check(&file).with_context(|| file.display().to_string()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => on_no,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn check(file: &Path) -> anyhow::Result<bool> {
    let table = sudoku_formats::read_table(&std::fs::read_to_string(file)?)
        .context("no table of numbers")?;
    let valid = sudoku_core::check::is_valid_table(&table);
    writeln!(io::stdout(), "{}", if valid { "yes" } else { "no" })?;
    Ok(valid)
}
