//! Reads a formula into its tree.

use std::mem::{replace, take};

use super::charge::charge;
use super::count::begins_water;
use super::fault::{check_group, positive, unexpected};
use super::parser::Parser;
use crate::formula::{Bracket, Count, Part};
use crate::parse::ahead::{begins_group, isotope, state};
use crate::parse::error::{MAX_DEPTH, ParseErrorKind as Kind, Parsed};
use crate::parse::lex::{Cursor, Token::*};
use crate::parse::readings::{Charge, readings};
use crate::parse::words::{self, is_among};
use crate::{Formula, Note, NoteKind, Number, Species};

impl<'a> Parser<'a> {
    pub(super) fn formula(&mut self) -> Parsed {
        self.sequence.parts = Vec::with_capacity(4);
        loop {
            self.group()?;
            match self.rest.tokens {
                [Symbol(_), ..] => continue,
                [] | [Space, Plus, Space, ..] => break,
                [Open(_), Word, ..] if state(self.rest).is_some() => break,
                _ => self.ion_charge(),
            }
            if !self.link()? {
                break;
            }
        }
        if !self.sequence.decimals.is_empty() {
            self.settle_stops();
        }
        Ok(())
    }

    fn group(&mut self) -> Parsed {
        let (at, count) = (self.rest, Count::Implied);
        let follows_atom = !self.sequence.parts.is_empty();
        if let [Symbol(element), ..] = *at.tokens {
            self.rest = at.skip(1);
            self.sequence.parts.push(Part::Atom { element, count });
        } else if let Some(isotope) = isotope(at) {
            // `H²O` is how a subscript comes out on a keyboard that has none.
            let is_count = follows_atom && at.tokens[0] == Caret;
            let kind = if is_count { Kind::Raised } else { Kind::Isotope };
            let element = isotope.element.ok_or_else(|| at.before(isotope.rest).error(kind))?;
            self.rest = isotope.rest;
            self.draft.has_nuclide |= isotope.has_atomic_number;
            self.sequence.parts.push(Part::Atom { element, count });
        } else if let [Open(bracket), ..] = *at.tokens {
            if follows_atom {
                check_group(at)?;
            }
            return self.brackets(bracket);
        } else {
            return Err(unexpected(at));
        }
        match self.rest.tokens {
            [Symbol(_), ..] => return Ok(()),
            [Caret, ..] => self.oxidation_state(!follows_atom && self.depth == 0),
            _ => {}
        }
        self.count()
    }

    fn brackets(&mut self, bracket: Bracket) -> Parsed {
        let (opening, open) = (self.rest.take(1), bracket.open());
        if self.depth == MAX_DEPTH {
            return Err(opening.error(Kind::TooDeep));
        }
        self.rest = after_ligand_mark(self.rest.skip(1).unspaced().past(Equals));
        let outer = take(&mut self.sequence);
        self.depth += 1;
        self.formula()?;
        self.depth -= 1;
        let inner = replace(&mut self.sequence, outer);
        let ahead = self.rest.unspaced();
        self.rest = match (ahead.tokens, self.rest.tokens) {
            (&[Close(close), ..], _) if close == bracket => ahead.skip(1),
            ([Close(close), ..], _) => {
                return Err(ahead.take(1).error(Kind::Mismatched { open, close: close.close() }));
            }
            (_, [] | [Space | Plus | Open(_), ..]) => {
                return Err(opening.error(Kind::Unclosed(open)));
            }
            // A stray character inside the brackets is the nearer cause.
            _ => return Err(unexpected(self.rest)),
        };
        let (parts, count) = (inner.parts.into(), Count::Implied);
        self.sequence.parts.push(Part::Group { bracket, parts, count });
        self.count()?;
        if let (Some(charge), Some(group)) = (inner.charge, self.sequence.parts.last()) {
            self.end_ion(&group.count().times(&charge));
        }
        Ok(())
    }

    /// Steps over any `^{III}` in a compound. On an atom that stands alone, it would hide a charge.
    fn oxidation_state(&mut self, is_first: bool) {
        let Some((inside, rest)) = self.rest.skip(1).enclosed() else { return };
        let is_numeral = is_among(inside.text().trim_start_matches(['+', '-']), words::NUMERALS);
        let is_last = !begins_group(rest) && !matches!(rest.tokens, [Digits | Underscore, ..]);
        if is_numeral && !(is_first && is_last) {
            self.rest = rest;
        }
    }

    /// Reads a charge that belongs to one ion of a salt: `Na^+Cl^-`, `(NH4+)2SO4^2-`.
    fn ion_charge(&mut self) {
        if matches!(self.rest.tokens, [Space, ..]) || is_single_bond(self.rest) {
            return;
        }
        let Some((typed, rest)) = charge(self.rest) else { return };
        let is_inside =
            begins_group(rest) || (self.depth > 0 && matches!(rest.tokens, [Close(_), ..]));
        let sequence = &mut self.sequence;
        if !(is_inside || sequence.charge.is_some()) || sequence.ion_start == sequence.parts.len() {
            return;
        }
        let formula = Formula::from_parts(sequence.parts.split_off(sequence.ion_start));
        let ion = Species { charge: typed.value(), ..Species::new(formula, 0) };
        let ion = readings(&ion, typed, take(&mut self.draft.ends_in_digits)).remove(0).species;
        sequence.parts.extend_from_slice(ion.formula.parts());
        self.end_ion(&ion.charge.into());
        self.draft.is_doubtful |= !rest.line.is_lone || !matches!(typed, Charge::Clear(_));
        self.rest = rest;
    }

    fn end_ion(&mut self, charge: &Number) {
        let sequence = &mut self.sequence;
        sequence.charge = Some(sequence.charge.as_ref().unwrap_or(&Number::ZERO).plus(charge));
        sequence.ion_start = sequence.parts.len();
    }

    /// Steps over a bond, a dot or an allowed space. Tells whether more of the formula follows.
    fn link(&mut self) -> Parsed<bool> {
        let ahead = self.rest.unspaced();
        let next = match ahead.tokens {
            [Stop, Stop, ..] => return self.dot(ahead.skip_while(|token| token == Stop), true),
            [Dot | Char(':'), ..] => return self.dot(ahead.skip(1), true),
            [Stop, ..] => return self.dot(ahead.skip(1), false),
            [Word, ..] if is_times_water(ahead) => return self.dot(ahead.skip(1), false),
            _ if ahead.len() < self.rest.len() && !self.space_may_follow => return Ok(false),
            _ if ahead.len() < self.rest.len() => ahead,
            [Minus | Equals | Char('≡' | '#'), ..] => after_ligand_mark(ahead.skip(1)),
            _ => ahead,
        };
        if !begins_group(next) {
            return Ok(false);
        }
        self.draft.is_doubtful |= matches!(self.rest.tokens, [Equals, ..]);
        self.rest = next;
        Ok(true)
    }

    fn dot(&mut self, after: Cursor<'a>, is_clear: bool) -> Parsed<bool> {
        let number = after.unspaced().number();
        let next = after.after(number).unspaced();
        // With nothing after it, it is a radical's dot.
        if number.is_empty() && !begins_group(next) && !matches!(after.tokens, [Word, ..]) {
            return Ok(false);
        }
        if let [Char(':'), Symbol(dopant), end @ ..] = self.rest.tokens
            && !matches!(end, [Symbol(_) | Open(_), ..] | [Digits, Symbol(_), ..])
        {
            let text = format!(
                "`:{dopant}` is counted as a whole {dopant}; if it is a dopant, leave it out or give its share, as in Zn0.99Mn0.01S"
            );
            self.notes.push(Note::new(NoteKind::Typo, text).at(self.rest.take(2).origin()));
        }
        let count = if number.is_empty() { Count::Implied } else { positive(number)? };
        self.sequence.parts.push(Part::Dot { count });
        self.sequence.has_clear_dot |= is_clear;
        self.draft.is_doubtful |= !is_clear;
        self.rest = next;
        Ok(true)
    }
}

/// After any `μ-` or `η^2-`.
fn after_ligand_mark(at: Cursor<'_>) -> Cursor<'_> {
    let is_script = |token| matches!(token, Caret | Underscore | Digits | Open(_) | Close(_));
    let is_mark = is_among(at.word(), words::LIGAND_MARKS);
    if is_mark { at.skip(1).skip_while(is_script).past(Minus) } else { at }
}

/// Whether a dash joins two atoms, and is not the charge of `CH3COO-Na+` or `Cl-NH4+`.
fn is_single_bond(at: Cursor<'_>) -> bool {
    let after_cation = match at.tokens {
        [Minus, Symbol(element), ..] if element.is_alkali_metal() => at.skip(2),
        [Minus, ..] if at.skip(1).take(3).text() == "NH4" => at.skip(4),
        [Minus, ..] => return begins_group(at.skip(1)),
        _ => return false,
    };
    charge(after_cation).is_none_or(|(typed, _)| typed.value() != 1)
}

/// Whether this is the `x 2 H2O` of a hydrate.
fn is_times_water(at: Cursor<'_>) -> bool {
    let number = at.skip(1).unspaced().number();
    at.word() == "x" && !number.is_empty() && begins_water(at.after(number))
}
