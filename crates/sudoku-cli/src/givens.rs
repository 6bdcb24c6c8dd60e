//! `--puzzle`: the puzzle that the grids come from.

use std::path::PathBuf;

use anyhow::{anyhow, bail};
use batch_io::Progress;
use sudoku_core::grid::Grid;
use sudoku_core::kind::{Kind, Puzzle};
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
    /// The puzzle, if one was named. It must be an ordinary 9x9.
    pub(crate) fn read(&self) -> anyhow::Result<Option<Grid>> {
        let Some(puzzle) = self.read_kind(None)? else { return Ok(None) };
        match puzzle.to_classic() {
            Some(grid) => Ok(Some(grid)),
            None => bail!("here --puzzle takes an ordinary 9x9, and this is a {}", puzzle.kind()),
        }
    }

    /// The puzzle, if one was named, of the kind asked for or of any.
    pub(crate) fn read_kind(&self, kind: Option<Kind>) -> anyhow::Result<Option<Puzzle>> {
        let Some(argument) = &self.puzzle else { return Ok(None) };
        let mut grids = Vec::new();
        for source in &sources_of(argument) {
            for job in file_jobs(
                source,
                Options::default().kind(kind).infer_size(true),
                2,
                &Progress::hidden(),
            ) {
                for record in job.map_err(|error| anyhow!("--puzzle {error}"))?.records {
                    let line = record.line();
                    let givens = match record.other_kind() {
                        Some(puzzle) => Ok(puzzle.clone()),
                        None => record.position().map(|position| position.givens().into()),
                    };
                    grids.push(
                        givens.map_err(|error| anyhow!("--puzzle {source}:{line}: {error}"))?,
                    );
                    if grids.len() > 1 {
                        bail!("--puzzle takes one puzzle, and {source} has another at line {line}");
                    }
                }
            }
        }
        Ok(grids.pop())
    }
}
