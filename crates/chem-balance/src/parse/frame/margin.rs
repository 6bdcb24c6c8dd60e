//! Text around an equation: quotes, a list's labels, a title, and remarks.

use crate::formula::Bracket::{Round, Square};
use crate::parse::ahead::{after_gloss, state};
use crate::parse::lex::Cursor;
use crate::parse::lex::Token::{self, *};
use crate::parse::words::{self, is_among};

/// The most tokens of a list's label before its stop, as in `(Q12a)`.
const LONGEST_LABEL: usize = 4;

/// The most tokens of a constant's name before its `=`, as in `K_{sp}(25 °C)`.
const LONGEST_CONSTANT: usize = 16;

/// Without the quotes, emphasis and punctuation of a sentence or a spreadsheet's cell.
pub(in crate::parse) fn unquoted(text: Cursor<'_>) -> Cursor<'_> {
    let is_quote = |token: Token| {
        matches!(token, Space | Char('"' | '\'' | '`' | '“' | '”' | '‘' | '’' | ',' | ';'))
    };
    let is_stop = |token| is_quote(token) || matches!(token, Stop | Char('!' | '✓' | '✔'));
    let mut text = text.skip_while(is_quote).drop_last_while(is_stop);
    // A question mark that stands apart asks for products.
    if let [.., Symbol(_) | Word | Digits | Close(_), Char('?')] = text.tokens {
        text = text.take(text.len() - 1);
    }
    if let [Dot, Dot, ..] = text.tokens {
        text = text.skip(2);
    }
    if let [.., Dot, Dot] = text.tokens { text.take(text.len() - 2) } else { text }
}

/// After any bullet, and any `3.`, `b)`, `(iv)` or `Q2:`.
pub(super) fn after_numbering(text: Cursor<'_>) -> Cursor<'_> {
    let text = match text.tokens {
        [Minus | Dot, Space, ..] => text.skip(2),
        [Arrow(_), Space, ..] if text.text().starts_with("> ") => text.skip(2),
        _ => text,
    };
    let is_stop = |token: &Token| matches!(token, Stop | Close(Round) | Char(':' | ',' | ';'));
    let Some(end) = text.take(LONGEST_LABEL + 1).tokens.iter().position(is_stop) else {
        return text;
    };
    let (label, stop, rest) = (text.take(end), text.tokens[end], text.skip(end + 1));
    let name = if stop == Close(Round) { label.past(Open(Round)) } else { label };
    let is_label = match rest.tokens {
        // `H. + Cl2` begins with a radical.
        [Space, Plus | Minus | Equals | Arrow(_), ..] => false,
        [Space, ..] => {
            let is_capital = matches!(name.text().as_bytes(), [b'A'..=b'Z']);
            is_numbering(name.text()) || (is_capital && matches!(stop, Stop | Close(_)))
        }
        // `1.5O2`, `1,5O2` and `(2)H2` begin with coefficients.
        [Digits, ..] if stop != Close(Round) => false,
        _ => is_numbering(name.text()) && !matches!(label.tokens, [Open(_), Digits, ..]),
    };
    if is_label { rest.unspaced() } else { text }
}

/// `12`, `b`, `2a` or `iv`, or a question's or reaction's number: `Q3`, `R1`.
fn is_numbering(name: &str) -> bool {
    let number = name.strip_prefix(['Q', 'R']).unwrap_or(name);
    let letters = number.trim_start_matches(|each: char| each.is_ascii_digit());
    match letters.as_bytes() {
        [] => !number.is_empty(),
        [b'a'..=b'z'] => number == name,
        _ => {
            letters == name
                && is_among(&name.to_uppercase(), "II III IV VI VII VIII IX XI XII")
                && !name.starts_with(char::is_uppercase)
        }
    }
}

/// After any `Anode:`, `rust,`, `(in acid)` or `Balance`.
pub(super) fn after_title(text: Cursor<'_>) -> Cursor<'_> {
    if let Some(rest) = after_gloss(text) {
        return rest.past(Char(':'));
    }
    let first = if text.text().starts_with("In ") { text.skip(2) } else { text };
    if !begins_prose(first) {
        return text;
    }
    let is_order = text.word().eq_ignore_ascii_case("balance");
    let mut after = if is_order { text.skip(1) } else { text };
    let (mut rest, mut has_digits) = (text, false);
    loop {
        match rest.tokens {
            [] | [Plus | Equals | Arrow(_), ..] => return after,
            [Digits, ..] => has_digits = true,
            // The colon of `CaSO4:2H2O` is a hydrate's.
            [Char(':' | ',' | ';'), next @ ..] if !has_digits || next.starts_with(&[Space]) => {
                after = rest.skip(1);
            }
            _ => {}
        }
        rest = rest.enclosed().map_or(rest.skip(1), |(_, after)| after);
    }
}

/// No formula has two small letters together, or a letter of a script with no capitals.
fn begins_prose(text: Cursor<'_>) -> bool {
    let is_caseless = |letter: char| !letter.is_lowercase() && !letter.is_uppercase();
    text.word().chars().count() > 2 || text.word().starts_with(is_caseless)
}

/// Whether a remark begins here, after these products: a comment, `ΔH = -92 kJ`, `Ka = 1e-5`,
/// `+0.34 V`, some words, or the equation's number.
pub(super) fn begins_remark(products: Cursor<'_>, at: Cursor<'_>) -> bool {
    let remark = match at.tokens {
        [Space, Plus, Space, ..] => return false,
        // Between two atoms it is a triple bond.
        [Char('#'), Symbol(_), ..] => return false,
        [Char('#'), ..] | [Space | Char(',' | ';'), Char('#' | '%'), ..] => return true,
        [Space | Char(',' | ';'), Char('/'), Char('/'), ..] => return true,
        [Char(',' | ';'), ..] if begins_prose(at.skip(1).unspaced()) => return true,
        [Char(';'), Minus, ..] | [Char(';'), Space, Minus, ..] => return true,
        [Space | Char(';'), ..] => at.skip(1),
        [Open(Square), ..] => at,
        [Open(Round), ..] if after_gloss(at).is_some() => at,
        _ => return false,
    };
    if let [] | [.., Space, Plus] | [Plus] = products.trimmed().tokens {
        return false;
    }
    let follows_word = matches!(products.tokens, [.., Word]);
    match remark.tokens {
        // `NiO 0.97` has a count.
        [Digits, ..] => is_potential(remark) && remark.text().ends_with('V'),
        [Minus, Minus, ..] | [Stop, Stop, ..] => {
            is_reference(remark.skip_while(|token| matches!(token, Minus | Stop)).unspaced())
        }
        [Plus | Minus, ..] => is_potential(remark),
        // The numeral of `iron (ii)` and the `acid` of `nitric acid` belong to the name.
        [Open(_), Word, Close(_)] if follows_word => after_gloss(remark).is_some(),
        [Word, ..] if is_among(remark.word(), "acid base") => !follows_word,
        [Open(_), ..] => is_reference(remark) || is_constant(remark.skip(1)),
        _ => is_among(remark.word(), words::REMARKS) || is_constant(remark),
    }
}

/// Whether this is one bracket such as `(2.1)`, `[12]`, `(Eq. 3)` or `(Haber process)`.
fn is_reference(text: Cursor<'_>) -> bool {
    let Some((inside, rest)) = text.enclosed() else { return false };
    let mut number = inside;
    if is_among(inside.word(), "Eq eq Eqn eqn E e") {
        number = inside.skip(1).past(Stop).unspaced();
    }
    let is_number = matches!(number.tokens, [Digits] | [Digits, Stop | Char('/'), Digits]);
    rest.is_empty()
        && state(text).is_none()
        && (is_number || is_numbering(inside.text()) || after_gloss(text).is_some())
}

/// Whether this is an electrode potential. Its two decimal places tell it from `+0.5 V`, vanadium.
pub(super) fn is_potential(text: Cursor<'_>) -> bool {
    let number = text.skip_while(|token| matches!(token, Plus | Minus)).number();
    number.text().split_once('.').is_some_and(|(_, places)| places.len() > 1)
        && matches!(text.after(number).unspaced().text(), "" | "V")
}

/// Whether this begins as `ΔH`, `Ksp = 1` or `E° = -0.76` does.
fn is_constant(text: Cursor<'_>) -> bool {
    let name = text.take(1).text();
    if name.starts_with('Δ') {
        return true;
    }
    if !name.starts_with(['K', 'E']) && !is_among(name, "p d log delta Delta") {
        return false;
    }
    let equals = text.take(LONGEST_CONSTANT).skip_while(|token| !matches!(token, Equals | Plus));
    let value =
        text.after(equals.take(1)).skip_while(|token| matches!(token, Space | Plus | Minus));
    matches!(equals.tokens, [Equals, ..]) && !value.number().is_empty()
}
