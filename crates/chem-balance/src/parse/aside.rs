//! Text in and around an equation that is no species: labels, remarks, heat and light.

use std::ops::Range;

use super::cursor::{enclosed, split_digits, split_number, unspaced};

const ENERGIES: [&str; 9] =
    ["heat", "energy", "light", "sunlight", "electricity", "hν", "h ν", "ΔH", "Δ"];
const ENERGY_UNITS: [&str; 5] = ["kJ/mol", "kcal/mol", "kJ", "kcal", "J"];
const CONSTANTS: [&str; 7] = ["K", "pK", "E", "log", "dH", "delta", "Delta"];

/// The text without the quotes and punctuation of a sentence or spreadsheet cell.
pub(super) fn unquoted(text: &str, span: Range<usize>) -> Range<usize> {
    let is_quote = |each| matches!(each, ' ' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’');
    let rest = text[span.clone()].trim_start_matches(is_quote);
    let start = span.end - rest.len();
    start
        ..start
            + rest.trim_end_matches(|last| is_quote(last) || matches!(last, '.' | ',' | ';')).len()
}

/// The length of a list's label at the start of the text: `3. `, `b) `, `(iv) ` or a bullet.
pub(super) fn label_length(text: &str) -> Option<usize> {
    let (word, _) = text.split_at(text.bytes().take(8).position(|byte| byte == b' ')?);
    let name = word.strip_suffix(['.', ')', ':']).map(|name| name.trim_start_matches('('));
    let is_name = |name: &str| {
        !name.is_empty() && split_digits(name).1.is_empty()
            || matches!(name.as_bytes(), [b'a'..=b'z'] | b"ii" | b"iii" | b"iv" | b"vi")
    };
    (matches!(word, "-" | "*") || name.is_some_and(is_name)).then_some(word.len())
}

/// Whether `rest` is a remark on the equation, given the products before it: a comment,
/// `ΔH = -92 kJ`, `Ka = 1e-5`, or the equation's number.
pub(super) fn is_remark(products: &str, rest: &str) -> bool {
    let remark = rest.strip_prefix([' ', ';']).unwrap_or(rest);
    let last_word = || products.trim_end().rsplit(' ').next().unwrap_or_default();
    let follows_species = || !matches!(last_word(), "" | "+");
    match remark.as_bytes() {
        // Between two atoms it is a triple bond.
        [b'#', next, ..] if rest.starts_with('#') => {
            products.ends_with(' ') || !next.is_ascii_uppercase()
        }
        [b'#' | b'%', ..] | [b'/', b'/', ..] => true,
        [b'(' | b'[', b'0'..=b'9', ..] => enclosed(remark)
            .is_some_and(|(inside, tail)| split_number(inside).1.is_empty() && tail.is_empty()),
        _ if remark.trim_start_matches(['(', '[']).starts_with('Δ') => follows_species(),
        _ if rest.starts_with(';') && unspaced(remark).starts_with(['-', 'l']) => true,
        _ => {
            is_constant(remark.trim_start_matches('(')) && last_word().contains(char::is_alphabetic)
        }
    }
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

/// What follows a term such as `heat` or `890 kJ`, if the text begins with one.
pub(super) fn after_energy(text: &str) -> Option<&str> {
    let (number, rest) = split_number(text);
    let rest = unspaced(rest);
    if matches!(rest.as_bytes(), [b'A'..=b'I' | b'K'..=b'Z', second, ..] if !b"eEnNiIuUlL".contains(second))
    {
        return None;
    }
    let after_word = |word: &str| {
        let (start, tail) = rest.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(tail)
    };
    let units = ENERGY_UNITS.iter().filter(|_| !number.is_empty());
    let tails = ENERGIES.iter().chain(units).filter_map(|word| after_word(word));
    tails
        .chain(rest.strip_prefix("hv"))
        .find(|tail| matches!(unspaced(tail).bytes().next(), None | Some(b'+')))
}
