//! Reads a formula into its tree.

use super::charge::{charge, signs_first};
use super::fault::{check_group, positive, unexpected};
use crate::facts::{FullStop, Standing};
use crate::formula::{Bracket, Count, Part};
use crate::parse::ahead::{begins_group, isotope, state};
use crate::parse::error::{MAX_DEPTH, ParseError, ParseErrorKind as Kind};
use crate::parse::lex::Cursor;
use crate::parse::lex::Token::*;
use crate::parse::readings::{Charge, readings};
use crate::parse::words::{self, is_among};
use crate::{Formula, Note, NoteKind, Number, Species};

/// How a formula was spelled, beyond what its tree shows.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::parse) struct Spelling {
    /// It is not a name, and so may be a typo for another formula.
    pub(in crate::parse) is_formula: bool,
    /// It ends in digits that nothing marks as a subscript.
    pub(in crate::parse) ends_in_digits: bool,
    /// Another reading could be argued, so that this one should be noted.
    pub(in crate::parse) is_doubtful: bool,
    /// An isotope has its atomic number, as in a nuclear reaction.
    pub(in crate::parse) has_nuclide: bool,
}

pub(super) struct Reader<'a, 'n> {
    pub(super) rest: Cursor<'a>,
    pub(super) spelling: Spelling,
    notes: &'n mut Vec<Note>,
    depth: usize,
    /// What follows the first charge inside the formula, as `Br` does in `K+Br-`.
    second_ion: Option<Cursor<'a>>,
    /// The last count had a space before it, or was marked up, and so may have a space after it.
    space_may_follow: bool,
}

/// The parts between one pair of brackets.
struct Sequence<'a> {
    parts: Vec<Part>,
    /// The sum of the charges inside it.
    charge: Number,
    /// The index of the first part after the last such charge.
    ion_start: usize,
    /// Each count with a full stop that may yet be a dot, and the index of its part.
    decimals: Vec<(usize, Cursor<'a>)>,
    has_clear_dot: bool,
}

impl<'a, 'n> Reader<'a, 'n> {
    pub(super) fn new(rest: Cursor<'a>, notes: &'n mut Vec<Note>) -> Self {
        let spelling = Spelling { is_formula: true, ..Spelling::default() };
        Self { rest, spelling, notes, depth: 0, second_ion: None, space_may_follow: false }
    }

    pub(super) fn formula(&mut self) -> Result<Vec<Part>, ParseError> {
        let Sequence { parts, charge, .. } = self.sequence()?;
        match self.second_ion {
            Some(ion) if charge != Number::ZERO => Err(match ion.tokens {
                [Close(_), ..] => ion.take(1).error(Kind::Charge),
                _ if ion.line.is_lone => ion.error(Kind::OneFormula),
                _ => ion.take(1).error(Kind::MissingPlus),
            }),
            _ => Ok(parts),
        }
    }

    fn sequence(&mut self) -> Result<Sequence<'a>, ParseError> {
        let mut sequence = Sequence {
            parts: Vec::with_capacity(4),
            charge: Number::ZERO,
            ion_start: 0,
            decimals: Vec::new(),
            has_clear_dot: false,
        };
        loop {
            self.group(&mut sequence)?;
            match self.rest.tokens {
                [Symbol(_), ..] => continue,
                [] | [Space, Plus, Space, ..] => break,
                _ => self.ion_charge(&mut sequence),
            }
            if !self.link(&mut sequence)? {
                break;
            }
        }
        if !sequence.decimals.is_empty() && !sequence.has_clear_dot {
            self.settle_stops(&mut sequence)?;
        }
        Ok(sequence)
    }

    fn group(&mut self, sequence: &mut Sequence<'a>) -> Result<(), ParseError> {
        let (at, follows_atom) = (self.rest, !sequence.parts.is_empty());
        let count = Count::Implied;
        if let [Symbol(element), ..] = *at.tokens {
            self.rest = at.skip(1);
            sequence.parts.push(Part::Atom { element, count });
        } else if let Some(isotope) = isotope(at) {
            // `H²O` is how a subscript comes out on a keyboard that has none.
            let kind =
                if follows_atom && at.tokens[0] == Caret { Kind::Raised } else { Kind::Isotope };
            let element = isotope.element.ok_or_else(|| at.before(isotope.rest).error(kind))?;
            self.rest = isotope.rest;
            self.spelling.has_nuclide |= isotope.has_atomic_number;
            sequence.parts.push(Part::Atom { element, count });
        } else if let [Open(bracket), ..] = *at.tokens {
            if follows_atom {
                check_group(at)?;
            }
            let inner = self.brackets(bracket)?;
            sequence.parts.push(Part::Group { bracket, parts: inner.parts.into(), count });
            self.count(sequence)?;
            if let Some(group) = sequence.parts.last().filter(|_| inner.charge != Number::ZERO) {
                sequence.charge = sequence.charge.plus(&group.count().times(&inner.charge));
                sequence.ion_start = sequence.parts.len();
            }
            return Ok(());
        } else {
            return Err(unexpected(at));
        }
        self.count(sequence)
    }

    fn brackets(&mut self, open: Bracket) -> Result<Sequence<'a>, ParseError> {
        let opening = self.rest.take(1);
        if self.depth == MAX_DEPTH {
            return Err(opening.error(Kind::TooDeep));
        }
        self.rest = after_ligand_mark(self.rest.skip(1).unspaced().past(Equals));
        self.depth += 1;
        let inner = self.sequence()?;
        self.depth -= 1;
        let ahead = self.rest.unspaced();
        match (ahead.tokens, self.rest.tokens) {
            (&[Close(close), ..], _) if close == open => self.rest = ahead.skip(1),
            ([Close(close), ..], _) => {
                let kind = Kind::Mismatched { open: open.open(), close: close.close() };
                return Err(ahead.take(1).error(kind));
            }
            (_, [] | [Space | Plus | Open(_), ..]) => {
                return Err(opening.error(Kind::Unclosed(open.open())));
            }
            // A stray character inside the brackets is the nearer cause.
            _ => return Err(unexpected(self.rest)),
        }
        Ok(inner)
    }

    /// Reads the count of the last part, if one comes next.
    fn count(&mut self, sequence: &mut Sequence<'a>) -> Result<(), ParseError> {
        (self.spelling.ends_in_digits, self.space_may_follow) = (false, false);
        if let [Caret, ..] = self.rest.tokens {
            self.rest = after_oxidation_state(self.rest, sequence.parts.len() + self.depth == 1);
        }
        let mut at = self.rest;
        match at.tokens {
            [Digits | Stop, ..] => self.spelling.ends_in_digits = true,
            [Underscore, ..] | [Space, Underscore, ..] => {
                at = at.unspaced().skip(1);
                self.space_may_follow = at.line.plain.is_markup();
                if let Some((number, rest)) = lowered(at) {
                    self.rest = rest;
                    return sequence.set_count(number);
                }
                // In `CO_32-` the second digit is not lowered.
                self.spelling.ends_in_digits = at.take(1).text().len() > 1;
            }
            [Space, Digits, ..] => {
                at = at.skip(1);
                let rest = at.after(at.number());
                if matches!(rest.tokens, [Symbol(_) | Word, ..])
                    || signs_first(rest, false).is_some()
                {
                    return Ok(());
                }
                self.space_may_follow = true;
                (self.spelling.is_doubtful, self.spelling.ends_in_digits) = (true, true);
            }
            _ => return Ok(()),
        }
        let mut number = at.number();
        if number.tokens.contains(&Stop) {
            number = sequence.before_dot(number, at.after(number));
        }
        self.spelling.ends_in_digits &= number.len() == 1;
        if number.is_empty() {
            return Ok(());
        }
        self.rest = at.after(number);
        sequence.set_count(number)
    }

    /// Reads a charge that belongs to one ion of a salt: `Na^+Cl^-`, `(NH4+)2SO4^2-`.
    fn ion_charge(&mut self, sequence: &mut Sequence<'a>) {
        if matches!(self.rest.tokens, [Space, ..]) || is_single_bond(self.rest) {
            return;
        }
        let Some((typed, rest)) = charge(self.rest) else { return };
        let more_follows =
            begins_group(rest) || (self.depth > 0 && matches!(rest.tokens, [Close(_), ..]));
        if !more_follows && self.second_ion.is_none() || sequence.ion_start == sequence.parts.len()
        {
            return;
        }
        let parts = sequence.parts.split_off(sequence.ion_start);
        let mut ion = Species::new(Formula::from_parts(parts), 0);
        ion.charge = typed.value();
        if let (Charge::Sign(_), true) = (typed, self.spelling.ends_in_digits) {
            ion = readings(&ion, typed, true).swap_remove(0).species;
        }
        sequence.parts.extend_from_slice(ion.formula.parts());
        sequence.charge = sequence.charge.plus(&ion.charge.into());
        sequence.ion_start = sequence.parts.len();
        self.second_ion.get_or_insert(rest);
        self.spelling.is_doubtful |= !rest.line.is_lone || !matches!(typed, Charge::Clear(_));
        (self.rest, self.spelling.ends_in_digits) = (rest, false);
    }

    /// Steps over a bond, a dot or an allowed space. Tells whether more of the formula follows.
    fn link(&mut self, sequence: &mut Sequence<'a>) -> Result<bool, ParseError> {
        let ahead = self.rest.unspaced();
        let next = match ahead.tokens {
            [Stop, Stop, ..] => {
                return self.dot(sequence, ahead.skip_while(|token| token == Stop), true);
            }
            [Dot | Char(':'), ..] => return self.dot(sequence, ahead.skip(1), true),
            [Stop, ..] => return self.dot(sequence, ahead.skip(1), false),
            [Word, ..] if is_times_water(ahead) => return self.dot(sequence, ahead.skip(1), false),
            _ if ahead.len() < self.rest.len() && !self.space_may_follow => return Ok(false),
            _ if ahead.len() < self.rest.len() => ahead,
            [Minus | Equals | Char('≡' | '#'), ..] => after_ligand_mark(ahead.skip(1)),
            _ => ahead,
        };
        if !begins_group(next) {
            return Ok(false);
        }
        self.spelling.is_doubtful |= matches!(self.rest.tokens, [Equals, ..]);
        self.rest = next;
        Ok(true)
    }

    fn dot(
        &mut self,
        sequence: &mut Sequence<'a>,
        after: Cursor<'a>,
        is_clear: bool,
    ) -> Result<bool, ParseError> {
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
            let span = self.rest.take(2).origin();
            self.notes.push(Note::new(NoteKind::Typo, text).at(span));
        }
        let count = if number.is_empty() { Count::Implied } else { positive(number)? };
        sequence.parts.push(Part::Dot { count });
        sequence.has_clear_dot |= is_clear;
        self.spelling.is_doubtful |= !is_clear;
        self.rest = next;
        Ok(true)
    }

    /// Turns into dots those full stops that stand between two compounds.
    fn settle_stops(&mut self, sequence: &mut Sequence<'a>) -> Result<(), ParseError> {
        for &(index, number) in sequence.decimals.iter().rev() {
            let Some((whole, multiplier)) = halves(number) else { continue };
            match FullStop::after(&sequence.parts, index, &whole) {
                FullStop::Decimal => {}
                FullStop::Doubtful => self.notes.push(Note::new(
                    NoteKind::Reading,
                    format!(
                        "the full stop of `{}` is read as a decimal point; write * for a dot",
                        number.typed()
                    ),
                )),
                FullStop::Dot => {
                    *sequence.parts[index].count_mut() = whole;
                    sequence.parts.insert(index + 1, Part::Dot { count: multiplier });
                    self.spelling.is_doubtful = true;
                }
            }
        }
        Ok(())
    }
}

impl<'a> Sequence<'a> {
    fn set_count(&mut self, number: Cursor<'a>) -> Result<(), ParseError> {
        if let Some(last) = self.parts.last_mut() {
            *last.count_mut() = positive(number)?;
        }
        Ok(())
    }

    /// As much of this decimal as is surely a count. In `K2CO3.1.5H2O` and `K2CO3.1/2H2O`, that
    /// is the `3`; in `FeO1.5.2H2O` it is all.
    fn before_dot(&mut self, decimal: Cursor<'a>, rest: Cursor<'a>) -> Cursor<'a> {
        let whole = decimal.take(decimal.len() - 2);
        let is_dot = match (rest.tokens, halves(decimal)) {
            ([Char('/'), Digits, ..], _) => true,
            ([Space, ..], Some(_)) => begins_water(rest),
            ([Stop, Digits, ..], None) => decimal.text().ends_with(".0"),
            ([Stop, Digits, ..], Some((count, _))) => {
                let index = self.parts.len() - 1;
                FullStop::compound_before(&self.parts, index, &count)
                    .is_some_and(|compound| compound.standing() == Standing::Known)
            }
            _ => false,
        };
        if is_dot {
            return whole;
        }
        self.decimals.push((self.parts.len() - 1, decimal));
        decimal
    }
}

/// The count and the multiplier that `4.5` or `.5` would be if its full stop were a dot.
fn halves(decimal: Cursor<'_>) -> Option<(Count, Count)> {
    let whole = decimal.take(decimal.len() - 2);
    let count = if whole.is_empty() { Count::Implied } else { positive(whole).ok()? };
    Some((count, positive(decimal.skip(decimal.len() - 1)).ok()?))
}

/// The number of `{12}`, and what follows. In `O_{2(g)}` the state stays to be read.
pub(super) fn lowered(at: Cursor<'_>) -> Option<(Cursor<'_>, Cursor<'_>)> {
    let (inside, rest) = at.enclosed()?;
    let number = inside.unspaced().number();
    match inside.after(number).trimmed() {
        _ if number.is_empty() => None,
        more if more.is_empty() => Some((number, rest)),
        more => state(more).map(|_| (number, at.after(number))),
    }
}

/// After any `^{III}` in a compound. On an atom that stands alone, it would hide a charge.
fn after_oxidation_state(caret: Cursor<'_>, is_first: bool) -> Cursor<'_> {
    let Some((inside, rest)) = caret.skip(1).enclosed() else { return caret };
    let is_numeral = is_among(inside.text().trim_start_matches(['+', '-']), words::NUMERALS);
    let is_alone =
        is_first && !begins_group(rest) && !matches!(rest.tokens, [Digits | Underscore, ..]);
    if is_numeral && !is_alone { rest } else { caret }
}

/// After any `μ-` or `η^2-`.
fn after_ligand_mark(at: Cursor<'_>) -> Cursor<'_> {
    if !is_among(at.word(), words::LIGAND_MARKS) {
        return at;
    }
    at.skip(1)
        .skip_while(|token| {
            matches!(token, Caret | Underscore | Digits | Open(Bracket::Curly) | Close(_))
        })
        .past(Minus)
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

fn begins_water(at: Cursor<'_>) -> bool {
    ["H2O", "H_2O", "H_{2}O"].iter().any(|water| at.unspaced().text().starts_with(water))
}
