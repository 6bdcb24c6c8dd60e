//! Looks ahead: small phrases that both the frame and the grammar must recognise.

use super::lex::{Cursor, Token::*};
use super::words::{self, is_among};
use crate::Element;
use crate::formula::Bracket::{Curly, Round, Square};

/// No state or gloss has more tokens, and looking no further keeps deep brackets cheap.
const LONGEST_ASIDE: usize = 40;

/// The fewest letters of a word in a gloss. Anything shorter may be a mistyped group.
const SHORTEST_WORD: usize = 4;

/// Whether an element, an isotope or a bracketed group comes first.
pub(super) fn begins_group(at: Cursor<'_>) -> bool {
    match at.tokens {
        [Symbol(_), ..] => true,
        [Open(_), Plus, ..] | [Open(_), Caret, Close(_), ..] => false,
        [Open(_), ..] => {
            let is_charge = at.enclosed().is_some_and(|(inside, _)| charge_value(inside).is_some());
            !is_charge && state(at).is_none() && after_gloss(at).is_none()
        }
        // A mistyped symbol.
        [Word, ..] => at.word().starts_with(|first: char| first.is_ascii_uppercase()),
        _ => isotope(at).is_some(),
    }
}

/// Whether a term comes first, rather than a charge's digits or a state.
pub(super) fn begins_term(at: Cursor<'_>) -> bool {
    if let [Symbol(_), ..] | [Space, Symbol(_), ..] = at.tokens {
        return true;
    }
    let (coefficient, rest) = split_coefficient(after_blank(at));
    let rest = after_radical(rest);
    let is_word = !rest.word().is_empty()
        && !is_among(rest.word(), words::JOINERS)
        && after_mark(rest).is_none()
        && bare_state(at).is_none();
    is_word || begins_group(rest) || coefficient.text().starts_with('0')
}

/// Splits off `2`, `0.5`, `(1/2)`, `3 1/2` or nothing, and any space after it.
pub(super) fn split_coefficient(at: Cursor<'_>) -> (Cursor<'_>, Cursor<'_>) {
    let (number, rest) = match at.tokens {
        [Open(Round), Digits, Close(Round), ..] => (at.skip(1).take(1), at.skip(3)),
        [Open(Round), Digits, Stop | Char('/'), Digits, Close(Round), ..] => {
            (at.skip(1).take(3), at.skip(5))
        }
        [Digits, Space, Digits, Char('/'), Digits, ..] => (at.take(5), at.skip(5)),
        _ => (at.number(), at.after(at.number())),
    };
    (number, rest.unspaced())
}

/// After any space, and any blank that a worksheet leaves for a coefficient.
pub(super) fn after_blank(at: Cursor<'_>) -> Cursor<'_> {
    let at = at.unspaced();
    let rest = match at.tokens {
        [Stop, Stop, ..] => at.skip_while(|token| token == Stop),
        [Open(Round | Square), ..] => {
            let end = at.skip(1).skip_while(|token| matches!(token, Space | Underscore));
            if let [Close(Round | Square), ..] = end.tokens { end.skip(1) } else { at }
        }
        [Underscore, Open(Curly), ..] => at,
        _ => at.skip_while(|token| matches!(token, Underscore | Char('?' | '□' | '…'))),
    };
    rest.unspaced()
}

/// After any radical's dot or multiplication sign before a formula: `•OH`, `.CH3`, `2*O`.
pub(super) fn after_radical(at: Cursor<'_>) -> Cursor<'_> {
    match at.tokens {
        [Dot | Stop, ..] => at.skip(1).unspaced(),
        [Caret, Dot | Stop, ..] => at.skip(2),
        [Caret, Open(_), Dot | Stop, Close(_), ..] => at.skip(4),
        _ => at,
    }
}

/// After an arrow for a gas or a precipitate. mhchem writes them `^` and `v`, or in brackets.
pub(super) fn after_mark(at: Cursor<'_>) -> Option<Cursor<'_>> {
    match at.tokens {
        [Char('↑' | '↓'), ..] | [Caret] | [Caret, Space, ..] => Some(at.skip(1)),
        [Word] | [Word, Space, ..] if at.word() == "v" => Some(at.skip(1)),
        [Open(Round), Caret | Char('↑' | '↓'), Close(Round), ..] => Some(at.skip(3)),
        // Elsewhere it is a vapour.
        [Open(Round), Word, Close(Round), ..] if at.skip(1).word() == "v" => {
            at.line.plain.is_mhchem().then(|| at.skip(3))
        }
        _ => None,
    }
}

pub(super) fn after_electron(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let is_in_word = matches!(at.tokens, [_, Symbol(_) | Word | Digits, ..]);
    (at.word() == "e" && !is_in_word).then(|| at.skip(1))
}

/// After the sign for heating.
pub(super) fn after_heating(at: Cursor<'_>) -> Option<Cursor<'_>> {
    (1..=3).find(|&length| is_among(at.take(length).text(), "Δ (Δ) t°")).map(|end| at.skip(end))
}

/// After words in brackets that can be no group of atoms: `(ethanol)`, `(450 °C)`, `(浓)`.
pub(super) fn after_gloss(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let (inside, rest) = at.enclosed().filter(|(inside, _)| inside.len() <= LONGEST_ASIDE)?;
    // `(acac)3` is a ligand.
    if at.tokens[0] == Open(Curly) || matches!(rest.tokens, [Digits | Underscore | Close(_), ..]) {
        return None;
    }
    let is_telling = |at: Cursor<'_>| match at.tokens {
        [Char('°' | '%'), ..] => true,
        [Word, ..] => is_prose(at.word()),
        _ => false,
    };
    (0..inside.len()).any(|index| is_telling(inside.skip(index))).then_some(rest)
}

/// Whether a word is more than symbols typed in lower case, as `cooh` is.
fn is_prose(word: &str) -> bool {
    let is_symbol = |letter: char| {
        let capital = letter.to_ascii_uppercase().to_string();
        Element::from_symbol(&capital).is_some_and(Element::is_everyday)
    };
    let is_foreign = |letter: char| letter > 'ÿ' && !letter.is_uppercase();
    word == "mol"
        || (word.contains(is_foreign) && !is_among(word, words::LIGAND_MARKS))
        || (word.len() >= SHORTEST_WORD && !word.chars().all(is_symbol))
}

/// A state in brackets or lowered, and what follows it. Details may follow a comma: `(aq, 1 M)`.
pub(super) fn state(at: Cursor<'_>) -> Option<(&str, Cursor<'_>)> {
    let (inside, rest) = match at.tokens {
        [Underscore, Open(Curly), Open(_), ..] => {
            return state(at.skip(2)).map(|(state, rest)| (state, rest.past(Close(Curly))));
        }
        [Underscore, ..] => at.skip(1).enclosed()?,
        [Open(Round | Square), Word | Space, ..] => at.enclosed()?,
        _ => return None,
    };
    let inside = inside.unspaced().drop_last_while(|token| matches!(token, Space | Stop));
    let is_plain = |each: char| each.is_ascii_alphanumeric() || " ,.".contains(each);
    let is_whole = match inside.tokens {
        [_] => true,
        [_, Space | Stop | Char(','), ..] => {
            inside.len() <= LONGEST_ASIDE && inside.text().chars().all(is_plain)
        }
        _ => false,
    };
    // `AQ` is two words, as each capital begins one.
    let is_state = (is_whole && is_among(inside.word(), words::STATES)) || inside.text() == "AQ";
    is_state.then(|| (inside.text(), rest))
}

/// A state that stands after a space with no brackets, as in `NaCl aq`.
pub(super) fn bare_state(at: Cursor<'_>) -> Option<(&str, Cursor<'_>)> {
    let stands_alone = matches!(at.tokens, [Space, Word] | [Space, Word, Space | Plus, ..]);
    let word = at.skip(1).word();
    (stands_alone && is_among(word, words::BARE_STATES)).then(|| (word, at.skip(2)))
}

/// The charge that is all of this: `3+`, `+3`, `+++` or `0`. Radicals' dots are passed over.
pub(super) fn charge_value(all: Cursor<'_>) -> Option<i64> {
    let all = match all.tokens {
        [Open(Round), Digits, Dot | Stop, Close(Round), ..] => all.skip(4),
        _ => all,
    };
    let is_trimmed = |token| matches!(token, Space | Dot | Stop | Open(Round) | Close(Round));
    let bare = all.skip_while(is_trimmed).drop_last_while(is_trimmed);
    let size = |digits: Cursor<'_>| digits.take(1).text().parse::<u32>().ok().map(i64::from);
    let (sign, size) = match *bare.tokens {
        [Digits] if bare.text() == "0" => return Some(0),
        [Digits, sign] | [Digits, Space, sign] => (sign, size(bare)?),
        [sign, Digits] | [sign, Space, Digits] => (sign, size(bare.skip(bare.len() - 1))?),
        [sign, ..] if bare.skip_while(|token| token == sign).is_empty() => {
            (sign, bare.len() as i64)
        }
        _ => return None,
    };
    match sign {
        Plus => Some(size),
        Minus => Some(-size),
        _ => None,
    }
}

/// An isotope as it is spelled.
pub(super) struct Isotope<'a> {
    /// `None` if no nucleus has these numbers.
    pub(super) element: Option<Element>,
    pub(super) has_atomic_number: bool,
    pub(super) rest: Cursor<'a>,
}

/// `[13C]`, `^13C`, `^{13}C` or `^{13}_{6}C`.
pub(super) fn isotope(at: Cursor<'_>) -> Option<Isotope<'_>> {
    let (mut mass_number, mut atomic_number, mut rest) = (None, None, at);
    let is_bracketed = matches!(at.tokens, [Open(Square), Digits, Symbol(_), Close(Square), ..]);
    if is_bracketed {
        (mass_number, rest) = (Some(at.skip(1)), at.skip(2));
    }
    for _ in 0..2 {
        let (digits, length) = match rest.tokens {
            [Caret | Underscore, Digits, ..] => (rest.skip(1), 2),
            [Caret | Underscore, Open(Curly), Digits, Close(Curly), ..] => (rest.skip(2), 4),
            _ => break,
        };
        let script = if rest.tokens[0] == Caret { &mut mass_number } else { &mut atomic_number };
        (*script, rest) = (Some(digits), rest.skip(length));
    }
    let (&[Symbol(element), ..], Some(mass_number)) = (rest.tokens, mass_number) else {
        return None;
    };
    let value = |digits: Cursor<'_>| digits.take(1).text().parse::<u16>().unwrap_or(0);
    let is_right = atomic_number.is_none_or(|digits| value(digits) == u16::from(element.number()));
    Some(Isotope {
        element: if is_right { element.isotope(value(mass_number)) } else { None },
        has_atomic_number: atomic_number.is_some(),
        rest: rest.skip(if is_bracketed { 2 } else { 1 }),
    })
}
