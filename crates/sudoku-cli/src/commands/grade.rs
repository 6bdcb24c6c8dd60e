//! `grade`: a gradebook, with one row for each file.

use std::iter;

use anyhow::Context;
use batch_io::{Batch, Progress, Source, Status};
use sudoku_report::{Answer, Key};

use crate::givens::Givens;
use crate::input::Input;

/// A file is read whole, since its grade depends on all of it.
const LARGEST_FILE: usize = 32 << 20;

const EXAMPLES: &str = "\
The columns are file, answer (yes, no or error), wrong_cells, empty_cells and feedback.
The two counts are against the puzzle's solution, and are empty without --puzzle.

Example:
  sudoku-cli grade --puzzle week3.txt submissions.zip -o marks.csv";

/// Mark a class: print CSV with one row for each file, in folders and zip archives too
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Grade {
    #[command(flatten)]
    givens: Givens,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

enum Line<'a> {
    Header,
    File(&'a Source),
}

impl Grade {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let key = |puzzle| {
            Key::new(puzzle)
                .context("the puzzle has no solution; `solve --why` finds the digits at fault")
        };
        let key = self.givens.read()?.map(key).transpose()?;
        let mut sources = self.input.sources()?;
        // The gradebook of an earlier run may lie among the files.
        sources.retain(|source| !self.is_old_gradebook(source));
        let progress = Progress::reading(&sources);
        let lines = iter::once(Line::Header).chain(sources.iter().map(Line::File));
        Ok(self.batch.run(&sources, progress.clone(), lines, |line, report| {
            let Line::File(source) = line else {
                return report.push(sudoku_report::Grade::HEADER.as_bytes());
            };
            for grade in self.grades(source, key.as_ref(), &progress) {
                report.push(grade.csv().as_bytes());
                report.mark(match grade.answer() {
                    Answer::Yes => Status::Success,
                    Answer::No => Status::Negative,
                    Answer::Error => Status::Trouble,
                });
            }
        })?)
    }

    fn is_old_gradebook(&self, source: &Source) -> bool {
        let Some(Ok(output)) = self.batch.output_path().map(|path| path.canonicalize()) else {
            return false;
        };
        let header = sudoku_report::Grade::HEADER.trim_end();
        source.path().canonicalize().is_ok_and(|path| path == output)
            && std::fs::read_to_string(output).is_ok_and(|text| text.starts_with(header))
    }

    fn grades(
        &self,
        source: &Source,
        key: Option<&Key>,
        progress: &Progress,
    ) -> Vec<sudoku_report::Grade> {
        let name = source.path().to_string_lossy();
        let unreadable = |cause: &str| vec![sudoku_report::Grade::unreadable(&name, cause)];
        match source.read(LARGEST_FILE, progress) {
            Ok(Some(bytes)) => {
                sudoku_report::Grade::of_file(&name, bytes, key, self.input.options())
            }
            Ok(None) => unreadable(
                "the file is larger than the limit of 32 MiB; if it is an archive, unpack it",
            ),
            Err(error) => unreadable(&error.to_string()),
        }
    }
}
