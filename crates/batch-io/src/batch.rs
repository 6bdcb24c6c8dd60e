//! The options that every batch command shares, and the loop that obeys them.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};

use crate::output::file_of;
use crate::{Output, OutputError, Progress, Report, Source, Status, in_order};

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
    /// only if all of the input could be used, so that nothing is lost.
    pub fn run<J>(
        &self,
        sources: &[Source],
        progress: Progress,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J, &mut Report) + Sync,
    ) -> Result<Status, OutputError> {
        keep_freed_memory();
        let mut output = self.output(progress)?;
        let work = |job| {
            let mut report = Report::default();
            work(job, &mut report);
            report
        };
        let write =
            |report| output.write(&report).map_or_else(ControlFlow::Break, ControlFlow::Continue);
        if let ControlFlow::Break(error) = in_order(self.threads(), jobs, work, write) {
            return Err(error);
        }
        if output.status() == Status::Trouble
            && let Some(source) = self.overwritten(sources)
        {
            return Err(OutputError::Refused(format!(
                "{source} is left as it was, as it is also an input"
            )));
        }
        output.finish()
    }

    fn overwritten<'a>(&self, sources: &'a [Source]) -> Option<&'a Source> {
        let target = self.output.as_ref()?.canonicalize().ok()?;
        sources.iter().find(|source| source.path().canonicalize().is_ok_and(|path| path == target))
    }
}

/// Every job frees its buffers, and glibc would return them to the system each time, which doubles
/// the cost of light work. It keeps up to twice the largest block ever freed, so free a large one.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}
