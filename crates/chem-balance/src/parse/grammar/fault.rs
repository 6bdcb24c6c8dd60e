//! Says what is wrong with text that fits nowhere, or that would fit and mislead.

use crate::Number;
use crate::formula::Bracket::Round;
use crate::formula::Count;
use crate::parse::ahead::begins_term;
use crate::parse::error::{MAX_DIGITS, ParseError, ParseErrorKind as Kind};
use crate::parse::lex::{Cursor, Token::*};
use crate::parse::words::{self, is_among};

/// The value of a number, which must be positive and within the limit.
pub(super) fn positive(number: Cursor<'_>) -> Result<Count, ParseError> {
    let text = number.text();
    if let (Ok(whole), false) = (text.parse(), text.starts_with('0')) {
        return Ok(Count::Whole(whole));
    }
    if text.bytes().filter(u8::is_ascii_digit).count() > MAX_DIGITS {
        return Err(number.error(Kind::TooManyDigits));
    }
    let has_leading_zero = matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]);
    match Number::read(text) {
        Some(value) if value != Number::ZERO && !has_leading_zero => {
            let zero = if text.starts_with('.') { "0" } else { "" };
            Ok(Count::other(&[zero, text].concat(), value))
        }
        _ => Err(match number.line.cursor().after(number) {
            rest if matches!(rest.tokens, [Char(','), Digits, ..]) => {
                rest.take(1).error(Kind::Comma)
            }
            _ => number.error(Kind::Zero),
        }),
    }
}

/// After an atom, refuses `(III)`, `(S)` and the like, which would be read as iodine and sulfur.
pub(super) fn check_group(at: Cursor<'_>) -> Result<(), ParseError> {
    let ([Open(Round), ..], Some((inside, rest))) = (at.tokens, at.enclosed()) else {
        return Ok(());
    };
    let group = at.before(rest);
    match rest.tokens {
        [Digits | Underscore, ..] | [Stop, Digits, ..] => Ok(()),
        [] | [Space | Plus | Minus | Caret, ..]
            if words::mistyped_state(inside.text()).is_some() =>
        {
            Err(group.error(Kind::MistypedState(group.text().into())))
        }
        _ if is_among(inside.text(), words::NUMERALS) => {
            Err(group.error(Kind::OxidationState(group.text().into())))
        }
        _ => Ok(()),
    }
}

/// The error for what follows a whole species, where only a sign may.
pub(super) fn stray(at: Cursor<'_>) -> ParseError {
    let ahead = at.unspaced();
    if let Err(error) = check_group(ahead) {
        error
    } else if at.line.is_lone && matches!(at.tokens, [Space | Plus, ..]) {
        ahead.error(Kind::OneFormula)
    } else if begins_term(ahead) && !ahead.word().starts_with(char::is_lowercase) {
        ahead.take(1).error(Kind::MissingPlus)
    } else {
        unexpected(ahead)
    }
}

/// The error for whatever comes first, where an atom should.
pub(super) fn unexpected(at: Cursor<'_>) -> ParseError {
    let first = at.take(1);
    let letter =
        if let [Underscore, Open(_), ..] = at.tokens { at.skip(2) } else { at.past(Underscore) };
    if is_among(letter.word(), "n x y z δ") && !matches!(letter.tokens, [_, Digits, ..]) {
        return first.error(Kind::Variable(letter.word().chars().next().unwrap_or_default()));
    }
    let character = first.text().chars().next().unwrap_or_default();
    match at.tokens {
        [] => {
            let before = at.line.cursor().before(at);
            before.skip(before.len().saturating_sub(1)).error(Kind::MissingFormula)
        }
        [Word, ..] if character.is_ascii_uppercase() => {
            first.error(Kind::UnknownElement(first.text().into()))
        }
        [Word, ..] if character.is_ascii() => {
            let word = at.before(at.skip_while(|token| matches!(token, Word | Symbol(_) | Digits)));
            word.error(Kind::LowerCase(word.text().into()))
        }
        // A particle: `^{1}_{0}n`, `_{-1}^{0}e`.
        [Caret | Underscore, Digits, Caret | Underscore | Word, ..]
        | [Caret | Underscore, Open(_), Digits, Close(_), Caret | Underscore | Word, ..] => {
            first.error(Kind::Isotope)
        }
        [Close(_), ..] => first.error(Kind::Unopened(character)),
        [Plus | Space, ..] => first.error(Kind::MissingFormula),
        [Digits, ..] if character == '0' && at.number().len() == 1 => first.error(Kind::Zero),
        [Digits, ..] if matches!(at.after(at.number()).tokens, [Symbol(_), ..]) => {
            at.number().error(Kind::Coefficient)
        }
        [Char(','), ..] => first.error(Kind::Comma),
        _ => first.error(Kind::Unexpected(character)),
    }
}

/// The error for a `^` that no charge follows.
pub(super) fn not_a_charge(caret: Cursor<'_>) -> ParseError {
    let script = caret.skip(1);
    let (inside, rest) =
        script.enclosed().unwrap_or((script.number(), script.after(script.number())));
    let raised = caret.before(rest);
    raised.error(match inside.tokens {
        [Digits] => Kind::Raised,
        _ if is_among(inside.text(), words::NUMERALS) => Kind::OxidationState(raised.text().into()),
        _ => Kind::Charge,
    })
}
