//! A progress bar on stderr: only on a terminal, and only once a run has proved slow.

use std::io::{self, IsTerminal, Read};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::Source;

/// A run that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);

/// How far a run has come. Clones share one bar, which is wiped when the last is dropped.
#[derive(Clone, Debug)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// Progress that is never shown.
    pub fn hidden() -> Self {
        Self(None)
    }

    /// Progress through the bytes of these inputs. If the size of one is unknown, only what is
    /// [said](Self::say) is shown.
    pub fn reading(sources: &[Source]) -> Self {
        let total = sources.iter().map(Source::size).sum::<Option<u64>>();
        match total {
            Some(total) => Self::bar(total, "{wide_bar} {bytes}/{total_bytes}, {eta} left {msg}"),
            None => Self::bar(0, "{msg}"),
        }
    }

    /// Progress toward a number of things, with room for a message.
    pub fn toward(total: u64) -> Self {
        Self::bar(total, "{wide_bar} {pos}/{len} {msg}")
    }

    /// Counts work as done.
    pub fn advance(&self, by: u64) {
        let Some(bar) = &self.0 else { return };
        let has_news = || bar.length() != Some(0) || !bar.message().is_empty();
        if bar.is_hidden() && bar.elapsed() > DELAY && has_news() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(by);
    }

    /// Sets the words beside the bar.
    pub fn say(&self, message: String) {
        if let Some(bar) = &self.0 {
            bar.set_message(message);
        }
        self.advance(0);
    }

    /// Takes the bar off the screen while something else is written there.
    pub(crate) fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub(crate) fn counting<R: Read>(&self, input: R) -> Counting<R> {
        Counting { input, progress: self.clone() }
    }

    fn bar(total: u64, template: &str) -> Self {
        Self(io::stderr().is_terminal().then(|| {
            ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
                .with_style(
                    ProgressStyle::with_template(template).expect("the template is well formed"),
                )
                .with_finish(ProgressFinish::AndClear)
        }))
    }
}

pub(crate) struct Counting<R> {
    input: R,
    progress: Progress,
}

impl<R: Read> Read for Counting<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.input.read(into).inspect(|&count| self.progress.advance(count as u64))
    }
}
