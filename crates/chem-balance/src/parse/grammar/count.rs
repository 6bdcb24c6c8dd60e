//! Reads counts, and tells a decimal point from a hydrate's dot.

use super::charge::signs_first;
use super::fault::positive;
use super::parser::Parser;
use crate::facts::{FullStop, Standing};
use crate::formula::{Count, Part};
use crate::parse::ahead::state;
use crate::parse::error::Parsed;
use crate::parse::lex::{Cursor, Token::*};

impl<'a> Parser<'a> {
    /// Reads the count of the last part, if one comes next.
    #[inline]
    pub(super) fn count(&mut self) -> Parsed {
        (self.draft.ends_in_digits, self.space_may_follow) = (false, false);
        let (mut at, mut is_loose) = (self.rest, true);
        match at.tokens {
            [Digits | Stop, ..] => {}
            [Underscore, ..] | [Space, Underscore, ..] => {
                at = at.unspaced().skip(1);
                self.space_may_follow = at.line.plain.is_markup();
                if let Some((number, rest)) = lowered(at) {
                    return self.set_count(number, rest);
                }
                // In `CO_32-` the second digit is not lowered.
                is_loose = at.take(1).text().len() > 1;
            }
            [Space, Digits, ..] => {
                at = at.skip(1);
                let rest = at.after(at.number());
                let is_coefficient = matches!(rest.tokens, [Symbol(_) | Word, ..]);
                if is_coefficient || signs_first(rest, false).is_some() {
                    return Ok(());
                }
                (self.space_may_follow, self.draft.is_doubtful) = (true, true);
            }
            _ => return Ok(()),
        }
        let mut number = at.number();
        if let [.., Stop, _] = number.tokens {
            number = self.before_dot(number, at.after(number));
        }
        self.draft.ends_in_digits = is_loose && number.len() == 1;
        if number.is_empty() { Ok(()) } else { self.set_count(number, at.after(number)) }
    }

    #[inline]
    fn set_count(&mut self, number: Cursor<'a>, rest: Cursor<'a>) -> Parsed {
        if let Some(last) = self.sequence.parts.last_mut() {
            *last.count_mut() = positive(number)?;
        }
        self.rest = rest;
        Ok(())
    }

    /// As much of this decimal as is surely a count. In `K2CO3.1.5H2O` and `K2CO3.1/2H2O`, that
    /// is the `3`; in `FeO1.5.2H2O` it is all.
    fn before_dot(&mut self, decimal: Cursor<'a>, rest: Cursor<'a>) -> Cursor<'a> {
        let index = self.sequence.parts.len() - 1;
        let is_dot = match (rest.tokens, halves(decimal)) {
            ([Char('/'), Digits, ..], _) => true,
            ([Space, ..], Some(_)) => begins_water(rest),
            ([Stop, Digits, ..], None) => decimal.text().ends_with(".0"),
            ([Stop, Digits, ..], Some((count, _))) => {
                FullStop::compound_before(&self.sequence.parts, index, &count)
                    .is_some_and(|compound| compound.standing() == Standing::Known)
            }
            _ => false,
        };
        if is_dot {
            return decimal.take(decimal.len() - 2);
        }
        self.sequence.decimals.push((index, decimal));
        decimal
    }

    /// Turns into dots those full stops that stand between two compounds.
    pub(super) fn settle_stops(&mut self) {
        while let Some((index, number)) = self.sequence.decimals.pop() {
            let Some((whole, count)) = halves(number) else { continue };
            match FullStop::after(&self.sequence.parts, index, &whole) {
                _ if self.sequence.has_clear_dot => {}
                FullStop::Decimal => {}
                FullStop::Doubtful => self.note(format!(
                    "the full stop of `{}` is read as a decimal point; write * for a dot",
                    number.typed()
                )),
                FullStop::Dot => {
                    *self.sequence.parts[index].count_mut() = whole;
                    self.sequence.parts.insert(index + 1, Part::Dot { count });
                    self.draft.is_doubtful = true;
                }
            }
        }
    }
}

/// The count and the multiplier that `4.5` or `.5` would be if its full stop were a dot.
fn halves(decimal: Cursor<'_>) -> Option<(Count, Count)> {
    let whole = decimal.take(decimal.len() - 2);
    let count = if whole.is_empty() { Count::Implied } else { positive(whole).ok()? };
    Some((count, positive(decimal.skip(decimal.len() - 1)).ok()?))
}

/// The number of `{12}`, and what follows. In `O_{2(g)}` the state stays to be read.
fn lowered(at: Cursor<'_>) -> Option<(Cursor<'_>, Cursor<'_>)> {
    let (inside, rest) = at.enclosed()?;
    let number = inside.unspaced().number();
    match inside.after(number).trimmed() {
        _ if number.is_empty() => None,
        more if more.is_empty() => Some((number, rest)),
        more => state(more).map(|_| (number, at.after(number))),
    }
}

pub(super) fn begins_water(at: Cursor<'_>) -> bool {
    ["H2O", "H_2O", "H_{2}O"].iter().any(|water| at.unspaced().text().starts_with(water))
}
