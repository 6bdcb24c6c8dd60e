//! Exit codes, and the last word of a program that failed.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::printable;

/// How a run went. The worst part decides: combine with `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Every answer is the good one: exit 0.
    #[default]
    Success,
    /// Some answer is not: exit 1.
    Negative,
    /// Some input could not be used: exit 2.
    Trouble,
}

/// The exit code for a run. An error is printed with its causes, unless it is a closed pipe.
///
/// ```
/// use batch_io::{Status, exit};
///
/// assert_eq!(exit(Ok::<_, std::io::Error>(Status::Negative)), 1.into());
/// ```
pub fn exit(result: Result<Status, impl Into<Box<dyn Error + Send + Sync>>>) -> ExitCode {
    let status = result.unwrap_or_else(|error| {
        let error = error.into();
        let causes = std::iter::successors(Some(&*error as &dyn Error), |&error| error.source());
        if causes.clone().filter_map(<dyn Error>::downcast_ref).any(is_closed_pipe) {
            return Status::Success;
        }
        let causes: Vec<_> = causes.map(ToString::to_string).collect();
        // If stderr is gone too, the exit code is all that is left to say it with.
        _ = writeln!(io::stderr(), "error: {}", printable(&causes.join(": ")));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
