//! What needs files, threads or a terminal.

mod batch;
mod manual;
mod ordered;
mod output;
mod progress;
mod report;
mod source;
mod status;
mod whole_file;

pub use batch::Batch;
pub use manual::Manual;
pub use ordered::in_order;
pub use output::{Output, OutputError};
pub use progress::Progress;
pub use report::Report;
pub use source::Source;
pub use status::{Status, exit};
pub use whole_file::write_whole;
