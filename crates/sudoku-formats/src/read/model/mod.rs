//! What the stages hand to each other, and what they hand out.

pub(super) mod choice;
pub(super) mod content;
mod error;
mod field;
mod item;
mod limits;
mod note;
mod options;
mod plain;
mod record;
mod role;
mod row;

pub(super) use self::choice::keeps_most;
pub(super) use self::content::digits_in;
pub(super) use self::error::Cause;
pub use self::error::{ErrorKind, ReadError, RecordError};
pub(super) use self::field::{Field, is_cell_sign};
pub(super) use self::item::{Event, Found, Item, Piece, Push};
pub(super) use self::limits::*;
pub use self::note::Note;
pub(super) use self::note::{Subject, quote};
pub use self::options::{Options, Prefer};
pub(super) use self::plain::plain;
pub use self::record::{Content, Layout, Record};
pub(super) use self::role::{Role, section};
pub(super) use self::row::{Row, Style};
