//! The options that every batch command shares, and the loop that obeys them.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;

use super::output::file_of;
use super::{Output, OutputError, Progress, Report, Source, Status, in_order};

/// More threads than this only cost memory.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// `--threads` and `--output`; flatten it into a command's arguments.
///
/// ```
/// use batch_io::{Batch, Progress, Status};
///
/// let status = Batch::default().run(&[], Progress::hidden(), 1..=3, |n, report| {
///     writeln!(report, "{}", n * n);
/// });
/// assert_eq!(status.unwrap(), Status::Success);
/// ```
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Batch {
    /// Write to this file, which is replaced only once the new one is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Work on this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Batch {
    /// Works on this many threads.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Writes the answers to this file, or to stdout for `None`.
    #[must_use]
    pub fn with_output(self, output: Option<PathBuf>) -> Self {
        Self { output, ..self }
    }

    /// How many threads to work on.
    pub fn threads(&self) -> NonZeroUsize {
        let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.threads.unwrap_or_else(cores).min(MOST_THREADS)
    }

    /// The file named by `--output`.
    pub fn output_path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// Whether the answers go to a terminal.
    pub fn is_terminal(&self) -> bool {
        file_of(self.output_path()).is_none() && io::stdout().is_terminal()
    }

    /// Whether the answers may be coloured.
    pub fn has_colour(&self) -> bool {
        self.is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// Opens the destination, for a command that drives [`in_order`] itself.
    pub fn output(&self, progress: Progress) -> Result<Output, OutputError> {
        Output::open(self.output.as_deref(), progress)
    }

    /// Does `work` on every job in parallel, and writes the reports in the jobs' order.
    ///
    /// The output file may be one of the `sources` that the jobs come from. It is then replaced
    /// only if all of the input could be used, so that nothing is lost. Stdout may not be one of
    /// them, as the run would read its own answers.
    pub fn run<J>(
        &self,
        sources: &[Source],
        progress: Progress,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J, &mut Report) + Sync,
    ) -> Result<Status, OutputError> {
        let work = |job| {
            let mut report = Report::default();
            work(job, &mut report);
            report
        };
        self.run_then(sources, progress, jobs, work, |done, report| {
            *report = done;
            ControlFlow::Continue(())
        })
    }

    /// Like [`Self::run`], for answers that depend on the earlier ones: `then` is given each result
    /// of `work` in the jobs' order, fills the report, and may end the run.
    pub fn run_then<J, R: Send>(
        &self,
        sources: &[Source],
        progress: Progress,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> R + Sync,
        mut then: impl FnMut(R, &mut Report) -> ControlFlow<()> + Send,
    ) -> Result<Status, OutputError> {
        if file_of(self.output_path()).is_none()
            && let Some(source) = find(sources, Handle::stdout())
        {
            return Err(OutputError::Refused(format!(
                "the output would be added to {source}, which is also an input"
            )));
        }
        let mut output = self.output(progress)?;
        let flow = in_order(self.threads(), jobs, work, |result| {
            let mut report = Report::default();
            let flow = then(result, &mut report);
            match output.write(&report) {
                Ok(()) => flow.map_break(Ok),
                Err(error) => ControlFlow::Break(Err(error)),
            }
        });
        flow.break_value().transpose()?;
        if output.status() == Status::Trouble
            && let Some(path) = file_of(self.output_path())
            && path.is_file()
            && find(sources, Handle::from_path(path)).is_some()
        {
            return Err(OutputError::Refused(format!(
                "{} is left as it was, as it is also an input",
                path.display()
            )));
        }
        output.finish()
    }
}

/// The source that reads this file, under whatever name, if it is an ordinary file.
fn find(sources: &[Source], file: io::Result<Handle>) -> Option<&Source> {
    let file = file.ok()?;
    if !file.as_file().metadata().ok()?.is_file() {
        return None;
    }
    sources.iter().find(|source| source.reads(&file))
}
