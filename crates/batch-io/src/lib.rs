//! What every batch program here needs, with no Sudoku or chemistry in it.
//!
//! [`Lines`] decodes the input. [`Batch::run`] hands jobs to all cores, each of which fills a
//! [`Report`], and writes the reports in order. [`exit`] turns the result into an exit code.

mod batch;
mod lines;
mod manual;
mod ordered;
mod output;
mod progress;
mod report;
mod source;
mod status;
mod whole_file;

pub use batch::Batch;
pub use lines::{LINE_LIMIT, Line, Lines, LinesError, decode};
pub use manual::Manual;
pub use ordered::in_order;
pub use output::{Output, OutputError};
pub use progress::Progress;
pub use report::{Report, printable};
pub use source::Source;
pub use status::{Status, exit};
pub use whole_file::write_whole;
