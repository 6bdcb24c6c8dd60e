//! Charges, and telling their signs from those that join species.

use crate::parse::ahead::{after_electron, begins_term, charge_value, state};
use crate::parse::lex::{Cursor, Token::*};
use crate::parse::readings::Charge;

/// The charge that comes first, and what follows it.
pub(super) fn charge(at: Cursor<'_>) -> Option<(Charge, Cursor<'_>)> {
    let ahead = at.unspaced();
    let is_detached = ahead.len() < at.len();
    match ahead.tokens {
        [Caret, ..] => raised(ahead.skip(1)).map(|(value, rest)| (Charge::Clear(value), rest)),
        [Open(_), Word | Symbol(_), ..] => None,
        [Open(_), ..] => {
            let (inside, rest) = ahead.enclosed()?;
            Some((Charge::Clear(charge_value(inside)?), rest))
        }
        [Digits, ..] => digits_first(ahead).map(|(value, rest)| (Charge::Spaced(value), rest)),
        [Plus | Minus, ..] => {
            let (charge, rest) = signs_first(ahead, is_detached)?;
            // In `H2 + + O2` a species is missing.
            let is_stray = is_detached
                && charge == Charge::Sign(1)
                && state(rest.unspaced()).is_none()
                && !is_spread(at.line.cursor());
            (!is_stray).then_some((charge, rest))
        }
        _ => None,
    }
}

/// What follows a `^`. A radical's dot alone is a charge of 0.
fn raised(at: Cursor<'_>) -> Option<(i64, Cursor<'_>)> {
    if let Some((inside, rest)) = at.enclosed() {
        let is_radical = matches!(inside.tokens, [Dot | Stop] | [Digits, Dot | Stop]);
        return Some((if is_radical { 0 } else { charge_value(inside)? }, rest));
    }
    let undotted = at.skip_while(|token| matches!(token, Dot | Stop));
    match undotted.tokens {
        [Digits, ..] if undotted.take(1).text() == "0" => Some((0, undotted.skip(1))),
        [Digits, ..] => digits_first(undotted),
        [Plus | Minus, ..] => match signs_first(undotted, false) {
            Some((charge, rest)) => Some((charge.value(), rest)),
            None => Some((charge_value(undotted.take(1))?, undotted.skip(1))),
        },
        _ => (undotted.len() < at.len()).then_some((0, undotted)),
    }
}

/// `3+`, or `3 +` where the sign joins nothing.
fn digits_first(at: Cursor<'_>) -> Option<(i64, Cursor<'_>)> {
    let rest = match at.tokens {
        [_, Plus | Minus, ..] => at.skip(2),
        _ => signs_first(at.skip(1).unspaced(), true)?.1,
    };
    Some((charge_value(at.before(rest))?, rest))
}

/// `+`, `+++` or `+3`, less a last sign that joins the next species.
pub(super) fn signs_first(at: Cursor<'_>, is_detached: bool) -> Option<(Charge, Cursor<'_>)> {
    let &[sign @ (Plus | Minus), ..] = at.tokens else { return None };
    let after = at.skip_while(|token| token == sign);
    let last_joins = if at.line.is_lone && !is_detached {
        false
    } else if sign == Plus || is_detached {
        begins_term(after)
    } else {
        after_electron(after.past(Digits)).is_some()
    };
    let unit = if sign == Plus { 1 } else { -1 };
    match at.before(after).len() - usize::from(last_joins) {
        0 => None,
        1 if !last_joins && matches!(after.tokens, [Digits, ..]) => {
            Some((Charge::SignFirst(charge_value(at.take(2))?), at.skip(2)))
        }
        1 => Some((Charge::Sign(unit), at.skip(1))),
        signs => Some((Charge::Clear(unit * signs as i64), at.skip(signs))),
    }
}

/// Whether a space stands before some count or minus sign, as in text copied from a web page:
/// `H 2 O`, `Cl -`.
fn is_spread(line: Cursor<'_>) -> bool {
    (0..line.len()).map(|index| line.skip(index)).any(|at| match at.tokens {
        [Symbol(_), Space, Digits, ..] => true,
        [Space, Minus, ..] => {
            let rest = at.skip(2).past(Digits);
            matches!(rest.tokens, [] | [Space, ..]) && !begins_term(rest)
        }
        _ => false,
    })
}
