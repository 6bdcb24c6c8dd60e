//! Files, folders and stdin, read into the chunks that every command works on.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use batch_io::{Batch, Progress, Report, Source, Status};
use sudoku_core::kind::{Budget, Kind};
use sudoku_formats::read::{Options, Prefer, Reader, Record, is_inline_grid};

use crate::chunk::Chunk;

/// The arguments of every command that reads grids.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(crate) struct Input {
    /// Files or folders of grids, in any format, or a puzzle's own line or link; `-` or none is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where a table has several grids on a line, read this column (a name, or a number from 1)
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// The kind of puzzle, where its format does not say: a size such as 6x6, or x, jigsaw or killer, or several with commas
    #[arg(long)]
    pub(crate) kind: Option<Kind>,
    /// Give up on a puzzle that is not an ordinary 9x9 after this many dead ends and solutions
    #[arg(long, value_name = "N", default_value_t = Budget::DEFAULT_STEPS)]
    max_steps: u64,
}

/// What a command reads, or the error that ended a file.
pub(crate) type Job<'a> = Result<Chunk<'a>, FileError<'a>>;

/// Why a file cannot be read, or cannot be read any further.
pub(crate) struct FileError<'a> {
    pub(crate) source: &'a Source,
    pub(crate) line: Option<u64>,
    pub(crate) cause: String,
}

impl fmt::Display for FileError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.source, self.cause),
            None => write!(f, "{}: {}", self.source, self.cause),
        }
    }
}

impl Input {
    /// Calls `work` on all the puzzles, in parallel, in chunks of at most `size`.
    ///
    /// A chunk should be a few milliseconds of work: enough to be worth a thread's turn.
    pub(crate) fn run(
        &self,
        batch: &Batch,
        size: usize,
        work: impl Fn(&Chunk<'_>, &mut Report) + Sync,
    ) -> anyhow::Result<Status> {
        self.run_jobs(batch, Prefer::Puzzle, size, |job, report| match job {
            Ok(chunk) => {
                chunk.note_size(report);
                work(&chunk, report);
            }
            Err(error) => report.error(error),
        })
    }

    /// Like [`Self::run`], for a command that wants solutions, or wants to see the files that fail.
    pub(crate) fn run_jobs(
        &self,
        batch: &Batch,
        prefer: Prefer,
        size: usize,
        work: impl Fn(Job<'_>, &mut Report) + Sync,
    ) -> anyhow::Result<Status> {
        let sources = self.sources()?;
        let progress = Progress::reading(&sources);
        Ok(batch.run(
            &sources,
            progress.clone(),
            self.jobs(&sources, prefer, size, progress),
            work,
        )?)
    }

    /// The chunks of these sources, in order.
    pub(crate) fn jobs<'a>(
        &self,
        sources: &'a [Source],
        prefer: Prefer,
        size: usize,
        progress: Progress,
    ) -> impl Iterator<Item = Job<'a>> + Send + use<'a> {
        // A checker must not take a table of the wrong size for a sound grid of another.
        let options = self.options().prefer(prefer).infer_size(prefer == Prefer::Puzzle);
        let (mut earlier, max_steps) = (0, self.max_steps);
        let jobs = sources
            .iter()
            .flat_map(move |source| file_jobs(source, options.clone(), size, &progress));
        jobs.map(move |job| {
            let chunk = Chunk { earlier, max_steps, ..job? };
            earlier += chunk.records.len() as u64;
            Ok(chunk)
        })
    }

    /// How the files are read.
    pub(crate) fn options(&self) -> Options {
        let options = Options::default().column(self.column.clone()).kind(self.kind);
        options.saves(sudoku_game::save::read_position)
    }

    /// Every file to read.
    pub(crate) fn sources(&self) -> anyhow::Result<Vec<Source>> {
        if self.files.is_empty() {
            anyhow::ensure!(
                !io::stdin().is_terminal(),
                "name a file to read, or see `sudoku-cli --help`"
            );
            return Ok(vec![Source::new("-")]);
        }
        Ok(self.files.iter().flat_map(|path| sources_of(path)).collect())
    }

    /// Whether answers need their file's name to be told apart.
    pub(crate) fn is_many_files(&self) -> bool {
        self.files.len() > 1 || self.files.iter().any(|path| path.is_dir())
    }

    /// The first argument, if there is no such file.
    pub(crate) fn first_if_missing(&self) -> Option<&str> {
        let first = self.files.first()?;
        if first.exists() { None } else { first.to_str() }
    }
}

/// What an argument names: a file, the files in a folder, or the puzzle that it spells.
pub(crate) fn sources_of(argument: &Path) -> Vec<Source> {
    match argument.to_str() {
        Some(text) if !argument.exists() && is_inline_grid(text) => vec![Source::inline(text)],
        _ => Source::all_in(argument),
    }
}

pub(crate) fn file_jobs<'a>(
    source: &'a Source,
    options: Options,
    size: usize,
    progress: &Progress,
) -> impl Iterator<Item = Job<'a>> + use<'a> {
    let (mut reader, failure) = match source.open_found(progress) {
        Ok(lines) => (Some(Reader::new(lines, options)), None),
        Err(error) => (None, Some(FileError { source, line: None, cause: error.to_string() })),
    };
    let (mut starts_file, mut inferred_size) = (true, None);
    let (mut waiting, progress) = (VecDeque::new(), progress.clone());
    failure.map(Err).into_iter().chain(std::iter::from_fn(move || {
        let reader = reader.as_mut()?;
        if waiting.is_empty() {
            // The first chunk has room for two records, to learn whether there is a second.
            match reader.next_batch(if starts_file { size.max(2) } else { size }) {
                Ok(records) => waiting = into_chunks(records),
                Err(error) => {
                    let (line, cause) = (error.line(), error.to_string());
                    return Some(Err(FileError { source, line, cause }));
                }
            }
        }
        let records = waiting.pop_front()?;
        let starts_file = std::mem::take(&mut starts_file);
        let is_lone = starts_file && records.len() == 1 && waiting.is_empty() && reader.is_done();
        let mut new_size = None;
        if let Some(puzzle) = records[0].other_kind()
            && records[0].is_size_inferred()
            && inferred_size != Some(puzzle.size())
        {
            inferred_size = Some(puzzle.size());
            new_size = inferred_size;
        }
        let (progress, max_steps) = (progress.clone(), Budget::DEFAULT_STEPS);
        Some(Ok(Chunk {
            source,
            records,
            earlier: 0,
            starts_file,
            is_lone,
            new_size,
            max_steps,
            progress,
        }))
    }))
}

/// A puzzle of another kind may take seconds, so each is a chunk of its own.
fn into_chunks(records: Vec<Record>) -> VecDeque<Vec<Record>> {
    if records.is_empty() || records.iter().any(|record| record.other_kind().is_some()) {
        records.into_iter().map(|record| vec![record]).collect()
    } else {
        [records].into()
    }
}
