//! What a line is, judged by itself alone.

use sudoku_core::grid::Cell;

use super::rows::{self, Reading};
use super::{line, runs};
use crate::read::model::{
    FEWEST_CELLS, Field, Found, Item, MOST_OF_A_ROW, NEARLY_NINE, Options, Record, RecordError,
    Role, Row, content,
};

/// What our own programs print in the place of a grid.
const ANSWERS: [&str; 3] = ["none", "multiple", "error"];
/// What a spreadsheet shows in a cell that failed. A row that starts with one is no comment.
const ERROR_VALUES: [&str; 5] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?"];

/// An empty line or a comment, which is the same thing wherever it stands.
pub(super) fn filler(text: &str) -> Option<Item> {
    let trimmed = text.trim();
    if trimmed.is_empty() {
        let is_empty_row = text.matches('\t').count() + 1 >= MOST_OF_A_ROW;
        return if is_empty_row { None } else { Some(Item::Gap) };
    }
    let has_sign = trimmed.starts_with(['#', '%']) || trimmed.starts_with("//");
    let is_cell = || {
        let is_first_of_81 = trimmed.len() == 81 && runs::grids_in(trimmed) == [trimmed];
        // `#12` before a grid is its number.
        let after_number = trimmed[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = after_number.len() + 1 < trimmed.len()
            && after_number.starts_with([' ', ',', ';', ':', '\t'])
            && trimmed.len() - after_number.len() < FEWEST_CELLS
            && !runs::grids_in(after_number).is_empty();
        is_first_of_81 || is_numbered || ERROR_VALUES.iter().any(|value| trimmed.starts_with(value))
    };
    (has_sign && !is_cell()).then(|| Item::Comment(trimmed.into()))
}

/// Any other line. The first reading that fits is taken.
pub(super) fn classify(line: u64, text: &str, options: &Options, mut add: impl FnMut(Item)) {
    if let Some(found) = line::read(line, text, options) {
        return add(Item::Found(found));
    }
    if is_answer(text.trim()) {
        let record = Record::unreadable(line, RecordError::NotAGrid(text.trim().into()));
        return add(Item::Found(Found::stray(record, String::new())));
    }
    if let Some(item) = pairs(text) {
        return add(item);
    }
    match rows::read(line, text) {
        Reading::Row(row, label) => {
            if Role::of_title(label) != Role::Unknown {
                add(Item::Name(label.into()));
            }
            add(of_row(row));
        }
        Reading::Rule => add(Item::Rule),
        Reading::Prose => add(Item::Prose(text.trim().into())),
    }
}

pub(super) fn is_answer(text: &str) -> bool {
    ANSWERS.contains(&text)
}

pub(super) fn of_row(row: Row) -> Item {
    if row.is_whole_grid() {
        return Item::Found(content::of_line(row.line, &row.fields).into());
    }
    Item::Row(row)
}

/// One or more cells and their values, `A3 7` or `r1c3=7`, or a slip in one.
pub(super) fn pairs(text: &str) -> Option<Item> {
    let is_separator = |c: char| c.is_whitespace() || ",;:=\"()|".contains(c);
    let uncommented = text.split('#').next()?.trim_start_matches(is_separator);
    if !matches!(uncommented.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9', ..]) {
        return None;
    }
    let words: Vec<_> = uncommented.split(is_separator).filter(|word| !word.is_empty()).collect();
    let pair = |pair: &[&str]| {
        let value = Field::parse(pair.get(1)?);
        value.is_cell().then_some((pair[0].parse::<Cell>().ok()?, value))
    };
    if let Some(pairs) = words.chunks(2).map(pair).collect() {
        return Some(Item::Pairs(pairs));
    }
    let first = Field::parse(words[0]);
    let is_row_label =
        first.ordinal().is_some() && uncommented.matches(is_separator).count() >= NEARLY_NINE;
    let is_like_a_cell = !first.is_word() && !is_row_label;
    let is_slip = match words[1..] {
        [] | [_] => Role::of_title(text) == Role::Unknown,
        [first, second] => !Field::parse(first).is_word() && !Field::parse(second).is_word(),
        _ => false,
    };
    (is_like_a_cell && is_slip).then(|| Item::BadPair(text.trim().into()))
}
