//! One line to its cells, and the judgement of whether it is a row, a ruled line or prose.
//!
//! A row with a slip in it is still a row. It takes words to make prose.

use super::frame;
use super::labels::is_row_name;
use super::row::{Row, Style};
use crate::read::columns::split;
use crate::read::field::Field;
use crate::read::line::is_cell;

pub(in crate::read) enum Reading {
    Row(Row),
    Rule,
    Prose,
}

pub(in crate::read) fn read_row(line: u64, text: &str) -> Reading {
    let text = without_remark(text);
    if let Some(row) = after_label(line, text) {
        return Reading::Row(row);
    }
    let row = cut(line, text);
    if frame::is_rule(text, &row) {
        Reading::Rule
    } else if is_row(&row) && !is_date(text) || is_heading(&row) {
        Reading::Row(row)
    } else {
        Reading::Prose
    }
}

/// The line without a closing comment, a quoting `>`, or the row end of MATLAB or LaTeX.
fn without_remark(text: &str) -> &str {
    let end = [" #", " %", " //", "\\\\", "; ..."].iter().filter_map(|sign| text.find(sign)).min();
    text[..end.unwrap_or(text.len())].trim_start_matches(['>', ' '])
}

/// The row that follows `Row 1:`, `grid =`, `3)` or the like.
fn after_label(line: u64, text: &str) -> Option<Row> {
    let row_of = |cells, fewest| {
        let row = cut(line, cells);
        let slips = row.fields.iter().filter(|field| matches!(field, Field::Text(_))).count();
        (row.fields.len() >= fewest && slips <= 1).then_some(row)
    };
    if let Some(cells) = after_index(text) {
        return row_of(cells, 9);
    }
    let (label, cells) = text.split_once([':', '='])?;
    let is_name = label.starts_with(char::is_alphabetic)
        && label.bytes().filter(u8::is_ascii_digit).count() <= 4
        && !label.contains([',', ';', '\t', '|']);
    // After another name, `20231234` is more likely an ID, a date or a telephone number.
    let is_set_out =
        cells.trim().split([' ', ',', ';', '\t']).count() >= 7 || cells.contains(r#"""""#);
    (is_name && is_set_out || names_a_row(label)).then(|| row_of(cells, 7))?
}

fn names_a_row(label: &str) -> bool {
    let label = Field::parse(label);
    matches!(label, Field::Number(0..=9)) || is_row_name(&label)
}

/// What follows the number of a list's item, `3.` or `3)`, or of a row in R, `[3,]`.
pub(in crate::read) fn after_index(text: &str) -> Option<&str> {
    let text = text.trim_start();
    match text.as_bytes() {
        // Where other numbers end in a dot too, they are all floats.
        [b'1'..=b'9', b'.' | b')', b' ' | b'\t', cells @ ..] => {
            let is_float = |pair: &[u8]| matches!(pair, [b'0'..=b'9', b'.']);
            (cells.len() == 9 || !cells.windows(2).any(is_float)).then(|| &text[3..])
        }
        [b'[', b'1'..=b'9', b',', b']', b' ', ..] => Some(&text[5..]),
        _ => None,
    }
}

fn cut(line: u64, text: &str) -> Row {
    let has_many = |&separator: &char| text.matches(separator).count() >= 4;
    if let Some(separator) = ['\t', ';', ',', '&'].into_iter().find(has_many) {
        let text = if separator == ';' { text } else { text.trim_end_matches([';', ' ']) };
        let fields: Vec<_> =
            split(text, separator).filter(|&field| field != "|").map(Field::parse).collect();
        // Three cells in one field: the separators only indent or pad.
        let holds_cells = |field: &Field| matches!(field, Field::Text(text) if text.len() >= 5 && words(text).iter().all(Field::is_cell));
        if !fields.iter().any(holds_cells) {
            return Row::new(line, fields, Style::Delimited);
        }
    }
    // Upright lines may part whole rows.
    let loose = (text.len() > 81).then(|| words(text));
    if let Some(cells) = loose.filter(|cells| cells.len() == 81) {
        return Row::new(line, cells, Style::Spaced);
    }
    match frame::cells(text) {
        Some(fields) => Row {
            is_label_framed_off: frame::sets_off_label(text),
            ..Row::new(line, fields, Style::Framed)
        },
        None => Row::new(line, words(text), Style::Spaced),
    }
}

/// The cells of text that is cut by spaces and punctuation, or not cut at all.
pub(super) fn words(text: &str) -> Vec<Field> {
    let is_separator = |c: char| c.is_whitespace() || ",;|!/[](){}\"".contains(c);
    let is_word = |word: &&str| !matches!(*word, "" | "+" | ":");
    let words: Vec<_> = text.split(is_separator).filter(is_word).collect();
    let runs = &words[usize::from(words.len() > 1 && words[0].len() == 1)..];
    let runs = if runs.len() == 4 && runs[3].len() == 1 { &runs[..3] } else { runs };
    let is_compact = are_runs_of_cells(runs);
    let fields = |word: &&str| match word.len() {
        2.. if is_compact => word.chars().map(Field::from_char).collect(),
        _ => vec![Field::parse(word)],
    };
    words.iter().flat_map(fields).collect()
}

/// Whether each character is a cell: `53..7....`, `53. .7. ...`, or nine of either.
fn are_runs_of_cells(words: &[&str]) -> bool {
    let length: usize = words.iter().map(|word| word.chars().count()).sum();
    let slips = words
        .iter()
        .flat_map(|word| word.chars())
        .filter(|&c| !u8::try_from(c).is_ok_and(is_cell))
        .count();
    match words {
        [word] if is_date(word) || is_decimal(word) && length < 8 => false,
        [_] => {
            slips == 0 && length >= 4
                || slips <= 2 && (8..=10).contains(&length) && length - slips >= 7
        }
        [_, _] | [_, _, _] => {
            slips <= 1 && (8..=10).contains(&length) && words.iter().all(|word| word.len() > 1)
        }
        _ => slips == 0 && length == 81 && words.iter().all(|word| word.len() == words[0].len()),
    }
}

fn is_decimal(word: &str) -> bool {
    word.contains('.') && word.parse::<f64>().is_ok()
}

fn is_date(text: &str) -> bool {
    let text = text.trim();
    if text.len() > 10 || text.contains(' ') {
        return false;
    }
    let lengths: Vec<_> = text.split(['-', '.', '/']).map(str::len).collect();
    // `5.3.1284` is as likely nine cells less one.
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
        || text.contains('/') && matches!(lengths[..], [1 | 2, 1 | 2, 2 | 4])
}

fn is_row(row: &Row) -> bool {
    let count = |kind: fn(&Field) -> bool| row.fields.iter().filter(|field| kind(field)).count();
    let (cells, words) = (count(Field::is_cell), count(Field::is_word));
    let texts = row.fields.len() - cells - count(Field::is_void);
    if row.style != Style::Spaced && row.fields.len() >= 8 {
        // Empty cells count for nothing here, as a title is padded with them.
        let digits = count(|field| matches!(field, Field::Number(0..=9)));
        let is_labelled = row.fields.len() > 9 && words == 1 && is_row_name(&row.fields[0]);
        return words == 0 && (texts <= 1 || cells >= texts) || digits > words || is_labelled;
    }
    if words == 0 { cells > texts } else { cells >= 6 && cells > 2 * texts }
}

/// Whether the row is names for nine columns, such as `A` to `I`, and not a sentence.
fn is_heading(row: &Row) -> bool {
    let is_name = |field: &Field| match field {
        Field::Text(text) => text.len() <= 2 || text.ends_with(|c: char| c.is_ascii_digit()),
        _ => true,
    };
    row.is_heading() && (row.style != Style::Spaced || row.fields.iter().all(is_name))
}
