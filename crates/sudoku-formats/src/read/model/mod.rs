//! What the stages hand to each other, and what they hand out.

pub(super) mod choice;
pub(super) mod content;
pub(super) mod error;
pub(super) mod field;
pub(super) mod item;
pub(super) mod limits;
pub(super) mod note;
pub(super) mod options;
pub(super) mod plain;
pub(super) mod record;
pub(super) mod role;
pub(super) mod row;
