//! Text around an equation: quotes, a list's labels, a table's other cells, and remarks.

use std::ops::Range;

use super::cursor::{enclosed, split_digits, split_number, starts_with_digit, unspaced};
use super::plain::Plain;
use super::{arrow, aside, state};
use crate::Medium;

const CONSTANTS: [&str; 7] = ["K", "pK", "E", "log", "dH", "delta", "Delta"];

/// The text without the quotes, emphasis and punctuation of a sentence or spreadsheet cell.
pub(super) fn unquoted(text: &str, span: Range<usize>) -> Range<usize> {
    let is_quote = |each| matches!(each, ' ' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’');
    let is_stop = |each| is_quote(each) || matches!(each, '.' | ',' | ';' | '?' | '!' | '✓' | '✔');
    let rest =
        text[span.clone()].trim_start_matches(|each| is_quote(each) || each == ',' || each == ';');
    let rest = rest.strip_prefix("**").unwrap_or(rest);
    let (start, rest) = (span.end - rest.len(), rest.trim_end_matches(is_stop));
    start..start + rest.strip_suffix("**").unwrap_or(rest).len()
}

/// In a row parted by tabs or bars, the only cell that holds a whole equation. Otherwise the row.
pub(super) fn cell(plain: &Plain<'_>, row: Range<usize>) -> Range<usize> {
    if !plain.has_walls() {
        return row;
    }
    let text = &plain.text[..row.end];
    let is_whole = |cell: &Range<usize>| {
        let is_blank = |span: Range<usize>| text[span].trim().is_empty();
        arrow::find(plain, cell.clone()).is_ok_and(|(arrow, _)| {
            !is_blank(cell.start..arrow.span.start) && !is_blank(arrow.span.end..cell.end)
        }) && !text[row.start..cell.start].trim_end().ends_with('+')
            && !text[cell.clone()].trim_end().ends_with(" +")
            && unspaced(&text[cell.end..]).strip_prefix('+').is_none_or(is_potential)
    };
    let walls = row.clone().filter(|&at| plain.is_wall(at)).chain([row.end]);
    let cells = walls.scan(row.start, |start, end| Some(std::mem::replace(start, end + 1)..end));
    match &cells.filter(is_whole).take(2).collect::<Vec<_>>()[..] {
        [only] => unquoted(text, only.clone()),
        _ => row,
    }
}

/// The text after any labels: a bullet, then a number or letter, then a title.
pub(super) fn after_labels(text: &str) -> &str {
    let bullet = ["- ", "* ", "> "].iter().find_map(|bullet| text.strip_prefix(bullet));
    let text = bullet.map_or(text, unspaced);
    let text = after_numbering(text).map_or(text, unspaced);
    after_title(text).unwrap_or(text)
}

/// What follows `3.`, `b)`, `(iv)` or `Q2:`.
fn after_numbering(text: &str) -> Option<&str> {
    let end = text.bytes().take(8).position(|byte| b".):,;".contains(&byte))?;
    let (name, stop, tail) = (&text[..end], &text[end..=end], &text[end + 1..]);
    let bare = name.strip_prefix('(').filter(|_| stop == ")").unwrap_or(name);
    let is_capital = matches!(bare.as_bytes(), [b'A'..=b'Z']);
    let is_label = if tail.starts_with(' ') {
        // `H. + Cl2` begins with a radical.
        let is_species = unspaced(tail).starts_with(['+', '-', '=', '<', '→', '⇌', '←']);
        !is_species && (is_numbering(bare) || is_capital && matches!(stop, "." | ")"))
    } else {
        // `(2)H2`, `1.5O2` and `1,5O2` begin with coefficients.
        let is_number = starts_with_digit(bare) && bare != name;
        is_numbering(bare) && !is_number && (stop == ")" || !starts_with_digit(tail))
    };
    is_label.then_some(tail)
}

/// `12`, `b`, `2a`, `iv`, `Q3`
fn is_numbering(name: &str) -> bool {
    let (digits, letters) = split_digits(name.trim_start_matches(['Q', 'R']));
    match letters.as_bytes() {
        [] => !digits.is_empty(),
        [b'a'..=b'z'] => !name.starts_with(['Q', 'R']),
        _ => letters == name && letters.bytes().all(|byte| b"ivx".contains(&byte)),
    }
}

/// What follows `Anode:`, `rust,` or `Balance`.
fn after_title(text: &str) -> Option<&str> {
    if !begins_with_word(text.strip_prefix("In ").unwrap_or(text)) {
        return None;
    }
    let head = text.split(['+', '=', '<', '>', '→', '⇌', '←']).next()?;
    let first_digit = head.find(|each: char| each.is_ascii_digit()).unwrap_or(head.len());
    // The colon of `CaSO4:2H2O` is a hydrate's, and the comma of `(aq, 1 M)` a state's.
    let ends_title = |&(at, _): &(usize, &str)| {
        (at < first_digit || head[at + 1..].starts_with(' '))
            && head[..at].rfind(['(', ')']).is_none_or(|last| head[last..].starts_with(')'))
    };
    match head.rmatch_indices([':', ',', ';']).take(4).find(ends_title) {
        Some((at, _)) => Some(&text[at + 1..]),
        None => text.strip_prefix(['B', 'b'])?.strip_prefix("alance "),
    }
}

/// No formula has two small letters together, or a letter of a script with no capitals.
fn begins_with_word(text: &str) -> bool {
    let is_small = |each: char| each.is_alphabetic() && !each.is_uppercase();
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if is_small(first) && !first.is_lowercase() => true,
        Some(first) if first.is_alphabetic() => {
            letters.take(2).filter(|&each| is_small(each)).count() == 2
        }
        _ => false,
    }
}

/// Whether `rest` is a remark on the equation, given the products before it: a comment,
/// `ΔH = -92 kJ`, `Ka = 1e-5`, `+0.34 V`, some words, or the equation's number.
pub(super) fn is_remark(products: &str, rest: &str) -> bool {
    // Most spaces stand beside a plus sign, or before a formula that names no constant.
    if matches!(rest.as_bytes(), [b' ', b'+', b' ', ..] | [b' ', b'A'..=b'C' | b'F'..=b'J' | b'L'..=b'Z', ..])
    {
        return false;
    }
    let remark = rest.strip_prefix([' ', ';', ',']).unwrap_or(rest);
    let last_word = || products.trim_end().rsplit(' ').next().unwrap_or_default();
    let follows_species = || !matches!(last_word(), "" | "+");
    match (rest.as_bytes()[0], remark.as_bytes()) {
        // Between two atoms it is a triple bond.
        (b'#', [_, next, ..]) => products.ends_with(' ') || !next.is_ascii_uppercase(),
        (_, [b'#' | b'%', ..] | [b'/', b'/', ..]) => true,
        (b';' | b',', _) if begins_with_word(unspaced(remark)) => true,
        (b';', _) if unspaced(remark).starts_with('-') => true,
        (b',', _) | (_, [b' ', ..]) => false,
        (_, [b'+' | b'-' | b'0'..=b'9', ..]) if is_potential(remark) => {
            follows_species() && (remark.ends_with('V') || !starts_with_digit(remark))
        }
        (_, [b'-', b'-', ..] | [b'.', b'.', ..]) => {
            is_reference(unspaced(remark.trim_start_matches(['-', '.'])))
        }
        (_, [b'(' | b'[', ..]) if is_reference(remark) => follows_species(),
        (_, [b'i', b'n', b' ', ..] | [b'a', b't', b' ', ..]) => follows_species(),
        _ if remark.trim_start_matches(['(', '[']).starts_with('Δ') => follows_species(),
        _ => {
            is_constant(remark.trim_start_matches('(')) && last_word().contains(char::is_alphabetic)
        }
    }
}

/// Whether the whole text is one bracket such as `(2.1)`, `[12]`, `(Eq. 3)` or `(Haber process)`.
fn is_reference(text: &str) -> bool {
    let Some((inside, "")) = enclosed(text) else { return false };
    let name = inside.trim_start_matches(['E', 'e', 'q', 'n', '.', ' ']);
    let is_number = starts_with_digit(name) && split_number(name).1.is_empty();
    state::split(text).is_none()
        && (is_number || is_numbering(inside) || aside::after_gloss(text).is_some())
}

/// Whether the whole text is an electrode potential. Its two places tell it from `+0.5 V`, vanadium.
fn is_potential(text: &str) -> bool {
    let (number, unit) = split_number(text.strip_prefix(['+', '-']).unwrap_or(text));
    number.split_once('.').is_some_and(|(_, places)| places.len() > 1)
        && matches!(unspaced(unit), "" | "V")
}

/// Whether the text begins as `Ksp = 1` or `E° = -0.76` does.
fn is_constant(text: &str) -> bool {
    if !CONSTANTS.iter().any(|name| text.starts_with(name)) {
        return false;
    }
    let equals = text.bytes().take(24).position(|byte| byte == b'=');
    equals.is_some_and(|at| {
        let value = text[at + 1..].trim_start_matches([' ', '+', '-']);
        !text[..at].contains('+') && !split_number(value).0.is_empty()
    })
}

/// The medium, if these words name it and nothing else: `(acidic)`, `in basic solution`.
pub(super) fn medium(words: &str) -> Option<Medium> {
    const FILLERS: [&str; 10] =
        ["", "balance", "under", "a", "an", "aqueous", "solution", "medium", "media", "conditions"];
    let words = words.to_lowercase();
    let words = words.split(|each: char| !each.is_alphabetic());
    match words.filter(|word| !FILLERS.contains(word)).collect::<Vec<_>>()[..] {
        ["acidic"] | ["in", "acidic" | "acid"] => Some(Medium::Acidic),
        ["basic" | "alkaline"] | ["in", "basic" | "alkaline" | "base"] => Some(Medium::Basic),
        _ => None,
    }
}
