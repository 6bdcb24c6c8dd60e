//! Finds the arrow, with any conditions written on it, and where the equation ends.

use super::margin::begins_remark;
use crate::formula::Bracket::Square;
use crate::parse::ahead::{after_gloss, after_heating, begins_term, isotope};
use crate::parse::error::{ParseError, ParseErrorKind};
use crate::parse::lex::Token::{self, *};
use crate::parse::lex::{Cursor, Direction};
use crate::parse::words::{self, is_among};

#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    /// With its dashes and conditions.
    pub(super) whole: Cursor<'a>,
    pub(super) conditions: Cursor<'a>,
    pub(super) direction: Direction,
    pub(super) spare_dashes: usize,
}

/// The one arrow of this text, and the remark after the products, which may be empty.
pub(super) fn find(text: Cursor<'_>) -> Result<(Found<'_>, Cursor<'_>), ParseError> {
    let second = |found: Found<'_>| found.whole.error(ParseErrorKind::SecondArrow);
    // An `=` that touches atoms on both sides is the arrow only if there is no other.
    let (mut arrow, mut bond, mut second_bond) = (None, None, None);
    let mut since_last = text;
    let mut rest = text.skip_while(|token| !is_arrow(token));
    // No remark or arrow is made of formulas and plus signs alone.
    let plain_end = text.len()
        - text.drop_last_while(|token| matches!(token, Symbol(_) | Digits | Plus | Space)).len();
    while let [token, ..] = *rest.tokens {
        if rest.len() <= plain_end {
            rest = rest.after(rest);
            break;
        }
        let before = since_last.before(rest);
        if is_arrow(token) {
            let found = with_conditions(since_last, rest);
            if !is_bond(before, rest) || found.whole.len() > 1 {
                if arrow.replace(found).is_some() {
                    return Err(second(found));
                }
            } else if bond.is_none() {
                bond = Some(found);
            } else {
                second_bond.get_or_insert(found);
            }
            rest = rest.after(found.whole);
            since_last = rest;
        } else if begins_remark(before, rest) {
            break;
        } else {
            rest = rest.enclosed().map_or(rest.skip(1), |(_, after)| after);
        }
        rest = rest.skip_while(|token| matches!(token, Symbol(_) | Digits | Plus));
    }
    match (arrow, bond, second_bond) {
        (Some(found), _, _) | (None, Some(found), None) => Ok((found, rest)),
        (None, _, Some(found)) => Err(second(found)),
        (None, None, None) => match in_words(text) {
            Some(found) => Ok((found, rest)),
            None => Err(text.error(ParseErrorKind::MissingArrow)),
        },
    }
}

fn is_arrow(token: Token) -> bool {
    matches!(token, Arrow(_) | Equals)
}

fn is_bond(before: Cursor<'_>, at: Cursor<'_>) -> bool {
    matches!(before.tokens, [.., Symbol(_) | Word | Digits | Open(_) | Close(_)])
        && matches!(at.tokens, [Equals, Symbol(_) | Word | Open(_), ..])
}

/// The arrow whose head is at `head`. It begins within `text`.
fn with_conditions<'a>(text: Cursor<'a>, head: Cursor<'a>) -> Found<'a> {
    let before = text.before(head);
    let undashed = before.drop_last_while(|token| token == Minus);
    let direction =
        if let Arrow(direction) = head.tokens[0] { direction } else { Direction::Forward };
    let (mut start, mut end, mut spare_dashes) = (head, head.skip(1), 0);
    if matches!(undashed.tokens, [] | [.., Space]) && !head.text().starts_with(['=', '<']) {
        start = text.after(undashed);
    } else if undashed.len() < before.len() && head.text().starts_with('-') {
        (start, spare_dashes) = (text.after(undashed), before.len() - undashed.len());
    }
    let mut conditions = end.take(0);
    if let Some(between) = between_halves(before, head) {
        (conditions, end) = (between, end.after(between).skip(1));
    } else if let Some(rest) = after_conditions(end) {
        (conditions, end) = (end.before(rest), rest);
    } else if let Some(shaft) = long_shaft(undashed) {
        conditions = shaft.skip_while(|token| token == Minus);
        (start, spare_dashes) = (text.after(text.before(shaft)), 0);
    }
    Found { whole: start.before(end), conditions, direction, spare_dashes }
}

/// The middle of ` =MnO2= ` or `=Δ=`, as Chinese textbooks write conditions.
fn between_halves<'a>(before: Cursor<'a>, head: Cursor<'a>) -> Option<Cursor<'a>> {
    if !head.text().starts_with('=') {
        return None;
    }
    let second =
        head.skip(1).skip_while(|token| !is_arrow(token) && !matches!(token, Space | Plus));
    let between = head.skip(1).before(second);
    if between.is_empty() || !is_arrow(*second.tokens.first()?) {
        return None;
    }
    let stands_apart = matches!((before.tokens, second.tokens), ([.., Space], [_, Space, ..]));
    let has_atoms = between.tokens.iter().any(|token| matches!(token, Symbol(_)));
    (stands_apart || !has_atoms).then_some(between)
}

/// After `[Pt]`, `[above][below]`, `(heat)` or `Δ`, unless the brackets belong to a product.
fn after_conditions(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let rest = match at.tokens {
        [Open(Square), ..] => {
            let (inside, mut rest) = at.enclosed()?;
            if let ([Open(Square), ..], Some((_, after))) = (rest.tokens, rest.enclosed())
                && let [Space, ..] = after.tokens
            {
                rest = after;
            }
            let may_be_product =
                matches!(inside.tokens, [Symbol(_) | Open(_), ..]) || isotope(at).is_some();
            if may_be_product && !matches!(rest.tokens, [Space, ..]) && !at.line.plain.is_mhchem() {
                return None;
            }
            rest
        }
        [Word, ..] | [Space, Word, ..] => after_heating(at.unspaced())?,
        [Open(_), ..] | [Space, Open(_), ..] => {
            after_heating(at.unspaced()).or_else(|| after_gloss(at.unspaced()))?
        }
        _ => return None,
    };
    (begins_term(rest) || matches!(rest.unspaced().tokens, [Char('?')])).then_some(rest)
}

/// The `--heat` of ` --heat-->`.
fn long_shaft(before: Cursor<'_>) -> Option<Cursor<'_>> {
    let last_term = before.after(before.drop_last_while(|token| token != Plus));
    let dash = last_term.tokens.windows(2).position(|pair| pair == [Space, Minus])?;
    let shaft = last_term.skip(dash + 1);
    let words = shaft.text().trim_matches(['-', ' ']);
    let is_subtraction = matches!(shaft.tokens, [Minus, Space | Digits, ..]) || words == "e";
    (!words.is_empty() && !is_subtraction).then_some(shaft)
}

/// `yields`, or `react to form`.
fn in_words(text: Cursor<'_>) -> Option<Found<'_>> {
    let is_word_of = |index: usize, list| {
        matches!(text.skip(index).tokens, [Space, Word, Space, ..])
            && is_among(text.skip(index + 1).word(), list)
    };
    let last = (0..text.len()).find(|&index| is_word_of(index, words::ARROWS))?;
    let mut first = last;
    while first >= 2 && is_word_of(first - 2, words::BEFORE_ARROWS) {
        first -= 2;
    }
    let whole = text.take(last + 3).skip(first);
    Some(Found { whole, conditions: whole.take(0), direction: Direction::Forward, spare_dashes: 0 })
}
