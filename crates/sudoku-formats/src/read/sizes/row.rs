//! One line as a row of a grid that is not 9x9.

use crate::kinds::cells::{characters, is_blank};

/// Fewer cells than this on a line are not a row of anything.
pub(super) const FEWEST: usize = 3;
/// A row after the first may have so many cells too many or too few, and still belong to its table.
const SLIPS_IN_A_ROW: usize = 2;

/// Whether a line is empty or ruled.
pub(super) fn is_gap(text: &str) -> bool {
    let is_ruled = || text.contains("---") || text.contains("===");
    text.trim().is_empty() || (text.bytes().all(|sign| b"-=+|*. ".contains(&sign)) && is_ruled())
}

/// What commas, tabs, spaces or a frame keep apart, up to any remark. A cell between commas or tabs
/// may be empty.
pub(super) fn words(text: &str) -> Vec<&str> {
    let text = text.split('#').next().unwrap_or(text);
    match [',', ';', '\t'].into_iter().find(|&separator| text.matches(separator).count() >= FEWEST)
    {
        Some(separator) => {
            text.split(separator).map(|cell| cell.trim_matches([' ', '"'])).collect()
        }
        None => text.split([' ', '\t', '|', '+']).filter(|word| !word.is_empty()).collect(),
    }
}

/// Whether each word could be one cell: a blank, a symbol, or a number of two digits.
pub(super) fn are_cells(words: &[&str]) -> bool {
    words.iter().all(|word| match word.as_bytes() {
        [b'0'..=b'9', b'0'..=b'9'] => true,
        [sign] if sign.is_ascii_alphanumeric() => true,
        _ => is_blank(word),
    })
}

/// The cells of a row that has nothing between them, but perhaps between its boxes.
pub(super) fn compact<'a>(words: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_row = |word: &&str| word.len().abs_diff(words[0].len()) <= 1 && is_run(word);
    words.iter().all(is_row).then(|| words.iter().flat_map(|word| characters(word)).collect())
}

/// Whether each character of a word could be a cell. A word of prose mixes its cases.
pub(super) fn is_run(word: &str) -> bool {
    let has = |test: fn(&u8) -> bool| word.as_bytes().iter().any(test);
    word.bytes().all(|sign| sign.is_ascii_alphanumeric() || b".*_-?".contains(&sign))
        && !(has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase))
}

pub(super) fn can_be_first(cells: &[&str], size: usize) -> bool {
    if size > 9 {
        // Ten cells are a 9x9's row with a label or a slip.
        cells.len() == size || (cells.len().abs_diff(size) == 1 && cells.len() > 10)
    } else {
        cells.len() == size && !cells.iter().any(|cell| has_letter(cell))
    }
}

pub(super) fn can_follow(cells: &[&str], size: usize) -> bool {
    let letters = cells.iter().filter(|cell| has_letter(cell)).count();
    cells.len().abs_diff(size) <= SLIPS_IN_A_ROW && (size > 9 || letters <= 1)
}

pub(super) fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}
