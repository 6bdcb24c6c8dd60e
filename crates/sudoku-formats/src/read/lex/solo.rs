//! Game IDs of Simon Tatham's Solo: `3x3:`, then digits, and letters for runs of blanks.

use crate::read::model::{Field, Record, RecordError, content};

/// The game on this line, alone or at the end of a link.
pub(super) fn read(line: u64, text: &str) -> Option<Record> {
    let id = text.split_once(".html#").map_or(text, |(_, id)| id);
    let (parameters, cells) = id.split_once([':', '#'])?;
    let after_size = parameters.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_id = after_size.len() < parameters.len()
        && after_size.starts_with(['x', 'j'])
        && parameters.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !cells.is_empty()
        && !cells.contains(' ');
    if !is_id {
        return None;
    }
    // Further letters set the symmetry and difficulty, except these, which change the rules.
    let is_classic =
        parameters.strip_prefix("3x3").is_some_and(|rest| !rest.contains(['x', 'j', 'k']));
    Some(if !is_classic {
        Record::unreadable(line, RecordError::OtherRules(parameters.into()))
    } else if id[parameters.len()..].starts_with('#') {
        Record::unreadable(line, RecordError::Seed)
    } else {
        content::of_line(line, &unpack(cells))
    })
}

fn unpack(cells: &str) -> Vec<Field> {
    let ends_number = |c: char| c.is_ascii_lowercase() || c == '_';
    let mut fields = Vec::new();
    for piece in cells.split_inclusive(ends_number) {
        let number = piece.trim_end_matches(ends_number);
        if !number.is_empty() {
            fields.push(Field::parse(number));
        }
        if let Some(letter @ b'a'..=b'z') = piece.bytes().next_back() {
            fields.extend((b'a'..=letter).map(|_| Field::BLANK));
        }
    }
    fields
}
