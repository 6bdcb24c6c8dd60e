//! Game IDs of Simon Tatham's Solo: `3x3:`, then digits, and letters for runs of blanks.

use super::RecordError;
use super::field::{Field, fold};
use super::record::Content;

/// The game on this line, alone or at the end of a link.
pub(super) fn read(text: &str) -> Option<Content> {
    let id = text.trim();
    let id = id.split_once(".html#").map_or(id, |(_, id)| id);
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
        Content::Unreadable(RecordError::OtherRules(parameters.into()))
    } else if id[parameters.len()..].starts_with('#') {
        Content::Unreadable(RecordError::Seed)
    } else {
        Content::Table(fold(&unpack(cells)))
    })
}

fn unpack(cells: &str) -> Vec<Field> {
    let mut fields = Vec::new();
    for piece in cells.split_inclusive(|c: char| c.is_ascii_lowercase() || c == '_') {
        let number = piece.trim_end_matches(|c: char| c.is_ascii_lowercase() || c == '_');
        fields.extend((!number.is_empty()).then(|| Field::parse(number)));
        if let Some(letter @ b'a'..=b'z') = piece.bytes().next_back() {
            fields.extend((b'a'..=letter).map(|_| Field::BLANK));
        }
    }
    fields
}
