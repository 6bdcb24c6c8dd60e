//! The report of something that could not be used.

use std::fmt;

use serde::Serialize;
use sudoku_core::kind::OutOfBudget;
use sudoku_formats::read::RecordError;

/// What stands in the place of an answer when a record or a file could not be read.
///
/// ```
/// let failure = sudoku_report::Failure::new("the file is empty");
/// assert_eq!(serde_json::to_string(&failure)?, r#"{"status":"error","message":"the file is empty"}"#);
/// assert_eq!(failure.to_string(), "error");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Failure {
    status: &'static str,
    message: String,
}

impl Failure {
    /// The failure with this cause.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { status: "error", message: cause.to_string() }
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl From<RecordError> for Failure {
    fn from(error: RecordError) -> Self {
        Self::new(error)
    }
}

impl From<OutOfBudget> for Failure {
    fn from(error: OutOfBudget) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.status)
    }
}
