//! Where reports go: stdout or a file for the answers, stderr for the messages.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::whole_file::WholeFile;
use super::{Progress, Report, Status};

/// Why a run could not be finished.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OutputError {
    /// Stdout failed.
    #[error("cannot write the output")]
    Stdout(#[source] io::Error),
    /// The output file failed; an older one is untouched.
    #[error("cannot write {}", .0.display())]
    File(PathBuf, #[source] io::Error),
    /// A job called [`Report::fail`].
    #[error("{0}")]
    Refused(String),
}

/// The file that a destination names; none if it is stdout.
pub(crate) fn file_of(destination: Option<&Path>) -> Option<&Path> {
    destination.filter(|&path| path != Path::new("-"))
}

/// The destination of a run's reports.
///
/// ```
/// use batch_io::{Output, Progress, Report, Status};
///
/// let mut output = Output::open(None, Progress::hidden())?;
/// output.write(&Report::default())?;
/// assert_eq!(output.finish()?, Status::Success);
/// # Ok::<(), batch_io::OutputError>(())
/// ```
pub struct Output {
    file: Option<(PathBuf, WholeFile)>,
    progress: Progress,
    status: Status,
    has_answers: bool,
    is_terminal: bool,
}

impl Output {
    /// Writes to the file, or to stdout for `None` or `-`.
    pub fn open(path: Option<&Path>, progress: Progress) -> Result<Self, OutputError> {
        let create = |path: &Path| match WholeFile::create(path) {
            Ok(file) => Ok((path.to_owned(), file)),
            Err(error) => Err(OutputError::File(path.to_owned(), error)),
        };
        let file = file_of(path).map(create).transpose()?;
        Ok(Self {
            file,
            progress,
            status: Status::Success,
            has_answers: false,
            is_terminal: io::stdout().is_terminal(),
        })
    }

    /// Writes a report at once, with its messages in their places among the answers.
    pub fn write(&mut self, report: &Report) -> Result<(), OutputError> {
        if let Some(message) = &report.fatal {
            return Err(OutputError::Refused(message.clone()));
        }
        self.status = self.status.max(report.status());
        let mut written = 0;
        for (place, message) in &report.messages {
            self.answer(&report.answers[written..*place])?;
            written = *place;
            // A closed stderr must not cost the answers.
            _ = self.progress.suspend(|| io::stderr().write_all(message.as_bytes()));
        }
        self.answer(&report.answers[written..])
    }

    /// The worst status so far.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Puts the file in its place, unless trouble left it with nothing to hold.
    pub fn finish(self) -> Result<Status, OutputError> {
        if let Some((path, file)) = self.file
            && (self.has_answers || self.status < Status::Trouble)
        {
            file.commit().map_err(|error| OutputError::File(path, error))?;
        }
        Ok(self.status)
    }

    fn answer(&mut self, bytes: &[u8]) -> Result<(), OutputError> {
        if bytes.is_empty() {
            return Ok(());
        }
        self.has_answers = true;
        if let Some((path, file)) = &mut self.file {
            return file.write_all(bytes).map_err(|error| OutputError::File(path.clone(), error));
        }
        let mut stdout = io::stdout().lock();
        let written = if self.is_terminal {
            self.progress.suspend(|| anstream::stdout().write_all(bytes))
        } else {
            stdout.write_all(bytes)
        };
        written.and_then(|()| stdout.flush()).map_err(OutputError::Stdout)
    }
}
