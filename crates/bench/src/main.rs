//! Times the workspace's programs beside their peers, whole process against whole process.
//!
//! A file for each subject. A peer that is a library runs as a hidden subcommand of this program.

mod balance;
mod check;
mod timing;

use clap::Parser;

/// Time the programs beside their peers; design/benchmarks.md has the method and the figures
#[derive(Parser)]
enum Subject {
    /// `sudoku-cli check` on a million grids, beside `wc -l`
    Check,
    /// `chem-balance --file` on school equations, beside the crate chem-eq
    Balance,
    #[command(hide = true)]
    ChemEq { file: std::path::PathBuf },
}

fn main() -> anyhow::Result<()> {
    match Subject::parse() {
        Subject::Check => check::run(),
        Subject::Balance => balance::run(),
        Subject::ChemEq { file } => balance::peer(&file),
    }
}
