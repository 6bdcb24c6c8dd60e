//! Game IDs of Simon Tatham's Solo, among other text.

use crate::kinds::solo::{Parameters, unpack};
use crate::read::model::{Content, Field, Record, RecordError, content};

/// The game on this line, alone or at the end of a link.
pub(super) fn read(line: u64, text: &str) -> Option<Record> {
    let id = text.split_once(".html#").map_or(text, |(_, id)| id);
    let (name, description) = id.split_once([':', '#'])?;
    if description.is_empty() || description.contains(' ') {
        return None;
    }
    let parameters = Parameters::parse(name)?;
    // `3:` is short for `3x3:`, but may as well number a row or an item.
    let is_in_full = name.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['x', 'j']);
    let is_packed =
        || description.contains(char::is_lowercase) && parameters.read(description).is_ok();
    if !is_in_full && !is_packed() {
        return None;
    }
    if id[name.len()..].starts_with('#') {
        return Some(Record::unreadable(line, RecordError::Seed));
    }
    if parameters.is_classic() {
        let fields: Vec<_> = unpack(description).into_iter().map(Field::parse).collect();
        return Some(content::of_line(line, &fields));
    }
    let mut record = Record::of_kind(line, parameters.read(description));
    if matches!(record.content, Content::Unreadable(RecordError::OtherKind(_))) {
        record.content = Content::Unreadable(RecordError::OtherRules(name.into()));
    }
    Some(record)
}
