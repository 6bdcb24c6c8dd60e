//! Charges, and telling their signs from those that join species.

use super::cursor::{Cursor, enclosed, split_digits, starts_with_digit, unspaced};
use super::{ParseError, ParseErrorKind, state, term};

/// How a charge was spelled, as far as that bears on the digits before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Charge {
    /// `^3+`, `{3+}`, `+++`
    Clear(i64),
    /// `+3`
    SignFirst(i64),
    /// ` 3+`
    Spaced(i64),
    /// A lone sign, 1 or -1, to which a digit before it may belong.
    Sign(i64),
    /// So many of the first dashes of `--->`, which may be no charge at all.
    ArrowDashes(usize),
}

/// The charge that is the whole of this text: `3+`, `+3`, `+++` or `0`. A radical's dot is ignored.
pub(super) fn value(text: &str) -> Option<i64> {
    let text = text.trim_matches([' ', '*', '.', '(', ')']);
    let digits = text.trim_matches(['+', '-']);
    let sign = match (text.contains('+'), text.contains('-')) {
        (true, false) => 1,
        (false, true) => -1,
        _ => return (text == "0").then_some(0),
    };
    match text.len() - digits.len() {
        signs if digits.is_empty() => Some(sign * signs as i64),
        1 => Some(sign * i64::from(digits.trim().parse::<u32>().ok()?)),
        _ => None,
    }
}

/// Reads a charge, if one comes next. `is_spread` tells whether the equation has spaces even
/// before its subscripts, as when it was copied from a web page.
pub(super) fn read(
    cursor: &mut Cursor<'_>,
    is_spread: impl Fn() -> bool,
) -> Result<Option<Charge>, ParseError> {
    let ahead = unspaced(cursor.rest);
    let is_detached = ahead.len() < cursor.rest.len();
    let found = match ahead.bytes().next() {
        Some(b'^') => after_caret(&ahead[1..]).map(|(charge, tail)| (Charge::Clear(charge), tail)),
        Some(b'(' | b'[' | b'{') => {
            enclosed(ahead).and_then(|(inside, tail)| Some((Charge::Clear(value(inside)?), tail)))
        }
        Some(b'0'..=b'9') => {
            digits_first(ahead).map(|(charge, tail)| (Charge::Spaced(charge), tail))
        }
        Some(b'+' | b'-') => signs_first(ahead, is_detached).filter(|&(charge, tail)| {
            // In `H2 + + O2` a species is missing.
            let is_stray_plus = is_detached && charge == Charge::Sign(1);
            !is_stray_plus || state::split(unspaced(tail)).is_some() || is_spread()
        }),
        _ => None,
    };
    match found {
        Some((_, tail)) => cursor.rest = tail,
        None if ahead.starts_with('^') && !term::is_mark(ahead) => {
            cursor.rest = ahead;
            let (inside, tail) = enclosed(&ahead[1..]).unwrap_or(split_digits(&ahead[1..]));
            let is_number = inside.parse::<u8>().is_ok();
            let kind = if is_number { ParseErrorKind::Raised } else { ParseErrorKind::Charge };
            return Err(cursor.error(kind, tail));
        }
        None => {}
    }
    Ok(found.map(|(charge, _)| charge))
}

fn after_caret(text: &str) -> Option<(i64, &str)> {
    if let Some((inside, tail)) = enclosed(text) {
        return Some((if matches!(inside, "*" | ".") { 0 } else { value(inside)? }, tail));
    }
    let text = text.trim_start_matches(['*', '.']);
    if starts_with_digit(text) {
        let zero = text.strip_prefix('0').filter(|tail| !starts_with_digit(tail));
        return zero.map(|tail| (0, tail)).or_else(|| digits_first(text));
    }
    match signs_first(text, false) {
        Some((Charge::Clear(charge) | Charge::SignFirst(charge) | Charge::Sign(charge), tail)) => {
            Some((charge, tail))
        }
        _ => Some((value(text.get(..1)?)?, &text[1..])),
    }
}

/// `3+`, or `3 +` where the sign joins nothing.
fn digits_first(text: &str) -> Option<(i64, &str)> {
    let (_, rest) = split_digits(text);
    let detached = || signs_first(unspaced(rest), true).map(|(_, tail)| tail);
    let tail = rest.strip_prefix(['+', '-']).or_else(detached)?;
    Some((value(&text[..text.len() - tail.len()])?, tail))
}

/// `+`, `+++` or `+3`, less a last sign that joins the next species.
pub(super) fn signs_first(text: &str, is_detached: bool) -> Option<(Charge, &str)> {
    let sign = text.bytes().next().filter(|sign| matches!(sign, b'+' | b'-'))?;
    let run = text.bytes().take_while(|&byte| byte == sign).count();
    let after = &text[run..];
    let last_joins = if sign == b'+' || is_detached {
        term::begins(after)
    } else {
        term::after_electron(split_digits(after).1).is_some()
    };
    let unit = if sign == b'+' { 1 } else { -1 };
    match run - usize::from(last_joins) {
        0 => None,
        1 if !last_joins && starts_with_digit(after) => {
            let tail = split_digits(after).1;
            Some((Charge::SignFirst(value(&text[..text.len() - tail.len()])?), tail))
        }
        1 => Some((Charge::Sign(unit), &text[1..])),
        signs => Some((Charge::Clear(unit * signs as i64), &text[signs..])),
    }
}
