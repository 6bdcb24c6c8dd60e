//! `--puzzle`: the puzzle that the grids come from.

use std::path::PathBuf;

use anyhow::{anyhow, bail};
use batch_io::Progress;
use sudoku_core::grid::Grid;
use sudoku_formats::read::Options;

use crate::input::{file_jobs, sources_of};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(crate) struct Givens {
    /// The puzzle that was set, as a file, a line or a link: its digits are the givens
    #[arg(long, value_name = "P")]
    puzzle: Option<PathBuf>,
}

impl Givens {
    /// The puzzle, if one was named.
    pub(crate) fn read(&self) -> anyhow::Result<Option<Grid>> {
        let Some(argument) = &self.puzzle else { return Ok(None) };
        let mut grids = Vec::new();
        for source in &sources_of(argument) {
            for job in file_jobs(source, Options::default(), 2, &Progress::hidden()) {
                for record in job.map_err(|error| anyhow!("--puzzle {error}"))?.records {
                    let line = record.line();
                    let position = record.position();
                    let position =
                        position.map_err(|error| anyhow!("--puzzle {source}:{line}: {error}"))?;
                    grids.push(*position.givens());
                    if grids.len() > 1 {
                        bail!("--puzzle takes one puzzle, and {source} has another at line {line}");
                    }
                }
            }
        }
        Ok(grids.pop())
    }
}
