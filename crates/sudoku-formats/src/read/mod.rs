//! Input to records. The format is told from the content.
//!
//! Nothing that may be a record is dropped, moved or swapped for another: a damaged one stays in its
//! place, and whatever holds digits and is passed over leaves a [`Note`].
//!
//! | stage | from | to |
//! |---|---|---|
//! | `source` | bytes | lines of text, and the rows of sheets and documents |
//! | `sizes` | those | the same, with each puzzle of another size made a record |
//! | `lex` | those | items: a row, a rule, prose, a whole record |
//! | `block` | items | tables, each under its title |
//! | `strays` | tables | the same, less the few numbers that stand apart |
//! | `pairs` | tables | records, a puzzle and its solution being one |
//!
//! The stages share no state. All use the types of `model`, and `pipeline` joins them.

mod block;
mod fast;
mod lex;
#[cfg(feature = "documents")]
mod members;
mod model;
mod pairs;
mod pipeline;
mod reader;
mod sizes;
mod source;
mod strays;
#[cfg(test)]
mod tests;

pub use self::lex::is_inline_grid;
#[cfg(feature = "documents")]
pub use self::members::{Member, members};
pub use self::model::{
    Content, ErrorKind, Layout, Note, Options, Prefer, ReadError, Record, RecordError,
};
pub use self::reader::{Reader, read_all, read_one};
pub use self::source::SourceKind;
