//! Says what is wrong with text that fits nowhere, or that would fit and mislead.

use super::cursor::{Cursor, enclosed, split_digits, split_number, split_symbol};
use super::{ParseError, ParseErrorKind as Kind};
use crate::Element;

const NUMERALS: [&str; 8] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"];

/// The organic chemist's groups that share no symbol with an element.
const GROUPS: [(&str, &str); 5] =
    [("Me", "CH3"), ("Et", "C2H5"), ("Bu", "C4H9"), ("Ph", "C6H5"), ("Bn", "C6H5CH2")];

/// Refuses `(III)`, `(S)` and the like, which would be read as iodine and sulfur.
pub(super) fn check_group(cursor: &Cursor<'_>, follows_atom: bool) -> Result<(), ParseError> {
    let near = &cursor.rest[..cursor.rest.floor_char_boundary(8)];
    let Some((inside, _)) = enclosed(near).filter(|_| follows_atom && near.starts_with('(')) else {
        return Ok(());
    };
    let (group, tail) = cursor.rest.split_at(inside.len() + 2);
    if !split_number(tail.trim_start_matches(['_', '{'])).0.is_empty() {
        return Ok(());
    }
    let is_last = !tail.starts_with(|next: char| next.is_alphabetic() || "([{)]}".contains(next));
    let mistyped =
        |state| Err(cursor.error(Kind::MistypedState(group.into()), tail).mended_by(state));
    match inside {
        "S" if is_last => mistyped("(s)"),
        "I" | "1" if is_last => mistyped("(l)"),
        _ if NUMERALS.contains(&inside) => {
            Err(cursor.error(Kind::OxidationState(group.into()), tail))
        }
        _ => Ok(()),
    }
}

/// The error for whatever comes next.
pub(super) fn explain(cursor: &Cursor<'_>) -> ParseError {
    let rest = cursor.rest;
    let Some(next) = rest.chars().next() else {
        return Kind::MissingFormula.at(cursor.at() - 1..cursor.at());
    };
    let is_variable = |text: &str| {
        let mut letters = text.chars();
        let letter = letters.next().filter(|letter| "nxyzδ".contains(*letter));
        letter.filter(|_| {
            !letters.next().is_some_and(|next| next.is_lowercase() || next.is_numeric())
        })
    };
    if let Some(letter) = is_variable(rest.trim_start_matches(['_', '{'])) {
        return cursor.error_here(Kind::Variable(letter));
    }
    match next {
        'A'..='Z' => unknown_symbol(cursor),
        'a'..='z' => {
            let tail = rest.trim_start_matches(|each: char| each.is_ascii_alphanumeric());
            cursor.error(Kind::LowerCase(rest[..rest.len() - tail.len()].into()), tail)
        }
        '^' | '_' if is_nuclide(rest) => cursor.error_here(Kind::Isotope),
        ')' | ']' | '}' => cursor.error_here(Kind::Unopened(next)),
        '+' | ' ' => cursor.error_here(Kind::MissingFormula),
        '1'..='9' if split_number(rest).1.starts_with(char::is_uppercase) => {
            cursor.error(Kind::Coefficient, split_number(rest).1)
        }
        ',' => cursor.error_here(Kind::Comma),
        _ => cursor.error_here(Kind::Unexpected(next)),
    }
}

/// `^{238}_{92}U`, in either order.
fn is_nuclide(text: &str) -> bool {
    let (digits, rest) = split_digits(text.trim_start_matches(['^', '_', '{']));
    !digits.is_empty() && rest.trim_start_matches('}').starts_with(['^', '_', 'n'])
}

fn unknown_symbol(cursor: &Cursor<'_>) -> ParseError {
    let (symbol, tail) = split_symbol(cursor.rest);
    let (first, second) = symbol.split_at(1);
    let kind = match second.chars().next() {
        Some(letter @ 'x'..='z')
            if Element::from_symbol(first).is_some() && !tail.starts_with(char::is_lowercase) =>
        {
            Kind::Variable(letter)
        }
        _ => Kind::UnknownElement(symbol.into()),
    };
    let error = cursor.error(kind, tail);
    match GROUPS.iter().find(|(group, _)| *group == symbol && !tail.starts_with(char::is_lowercase))
    {
        Some((group, atoms)) => error.mended_by(format!("({atoms}) for {group}")),
        None => error,
    }
}
