//! Reads equations as people type and paste them. It knows nothing of balancing.
//!
//! Unicode, LaTeX and HTML are first rewritten into one plain notation, with this grammar:
//!
//! ```text
//! equation    = {label} side arrow side [remark]
//! arrow       = ("->" | "=" | "<=>" | "<-" | their like) [conditions]
//! side        = ["-"] term {("+" | "-") term}        a subtracted term changes sides
//! term        = [blank | coefficient] {qualifier} species | energy
//! coefficient = number | "(" number ")" | digits " " fraction
//! species     = ([prefix "-"] formula | "e") {charge | state | gloss | "↑" | "↓"}
//! formula     = groups {dot [number] groups}
//! groups      = group {[bond] group}
//! group       = (element | isotope | open formula close) [count]
//! isotope     = "[" digits element "]" | "^{" digits "}" element
//! count       = number | "_" number | "_{" number "}"
//! number      = digits | [digits] "." digits | digits "/" digits
//! charge      = ["^"] (signs | digits sign | sign digits), bare or in brackets
//! state       = "(" known-word ["," details] ")"
//! dot         = "*" | ":" | "." | "x"               "x" only before a number and water
//! bond        = "-" | "=" | "≡" | "#"
//! ```
//!
//! These are set aside, with a note: labels (`3.`, `Anode:`), a table's other cells, conditions
//! (`[Pt]`, `Δ`), energy (`heat`, `92 kJ`), qualifiers (`conc.`, `mol`), glosses (`(ethanol)`) and
//! remarks (`ΔH = -92 kJ`, `# why`). A label or remark may name the medium: `(in acid)`.
//!
//! Where the grammar allows two readings, these rules choose, and the choice is noted:
//!
//! - A `+` joins species if a term follows it, and is otherwise a charge: `Ag++Cu`.
//! - The digit before a bare sign is the charge after a lone element (`Fe3+`) or a `]`, and when
//!   two digits run together (`SO42-`), unless that leaves a count of 1, a charge of 0 or an ion
//!   that cannot exist (`I^3-`). Otherwise it is a count (`NH4+`), as it always is in an equation
//!   that spells a charge as `Fe+3`.
//! - A full stop before a whole number and a last `H2O` is a hydrate's dot (`CuSO4.5H2O`), unless the
//!   formula has another kind of dot. Before other digits it is a decimal point (`Fe0.95O`).
//! - An `=` between atoms is a double bond if there is another arrow.

mod arrow;
mod aside;
mod caution;
mod charge;
mod cursor;
mod error;
mod formula;
pub(crate) mod look_alike;
mod margin;
mod misfit;
mod plain;
mod reading;
mod respell;
mod settle;
mod simple;
mod state;
mod term;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::str::FromStr;

use arrow::{Arrow, Direction};
use charge::Charge;
pub use error::{ParseError, ParseErrorKind};
pub(crate) use formula::tree;
use plain::Plain;
pub use reading::Reading;
use term::Reader;

use crate::equation::MAX_SPECIES;
use crate::{Equation, Note, Side, Species};

const MAX_BYTES: usize = 64 * 1024;
const MAX_DEPTH: usize = 64;
const MAX_DIGITS: usize = 40;

/// Reads an equation.
///
/// ```
/// let reading = chem_balance::parse("Al3+ + SO42- = Al2(SO4)3")?;
/// assert_eq!(reading.equation().to_string(), "Al^3+ + SO4^2- -> Al2(SO4)3");
/// assert_eq!(reading.notes()[1].to_string(), "`SO42-` is read as SO4^2-");
/// # Ok::<(), chem_balance::ParseError>(())
/// ```
pub fn parse(text: &str) -> Result<Reading, ParseError> {
    read_with(text, equation)
}

/// Reads one species, as the only term of a [`Reading`].
pub(crate) fn parse_species(text: &str) -> Result<Reading, ParseError> {
    read_with(text, species)
}

/// The default reading, with the coefficients as typed.
impl FromStr for Equation {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text).map(|reading| reading.equation)
    }
}

/// The default reading of one species.
impl FromStr for Species {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_species(text).map(Reading::into_species)
    }
}

/// Like [`Species::from_str`], but it looks for no mend, so that mends can be tried with it.
fn read_species(text: &str) -> Result<Species, ParseError> {
    species(&Plain::new(text)?).map(Reading::into_species)
}

fn read_with(
    text: &str,
    read: fn(&Plain<'_>) -> Result<Reading, ParseError>,
) -> Result<Reading, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(ParseErrorKind::TooLong.at(text.floor_char_boundary(MAX_BYTES)..text.len()));
    }
    let plain = Plain::new(text)?;
    read(&plain).map_err(|error| {
        let reread = |text: &str| read(&Plain::unchanged(text));
        let error = respell::suggest(error, &plain.text, reread);
        ParseError { span: plain.origin(error.span), ..error }
    })
}

fn content(plain: &Plain<'_>) -> Result<Range<usize>, ParseError> {
    let span = margin::unquoted(&plain.text, 0..plain.text.len());
    if span.is_empty() { Err(ParseErrorKind::Empty.at(0..plain.text.len())) } else { Ok(span) }
}

fn species(plain: &Plain<'_>) -> Result<Reading, ParseError> {
    let mut reader = Reader::new(plain);
    reader.lone_species(content(plain)?)?;
    Reading::new(reader, false)
}

fn equation(plain: &Plain<'_>) -> Result<Reading, ParseError> {
    let mut reader = Reader::new(plain);
    let whole = content(plain)?;
    let cell = margin::cell(plain, whole.clone());
    let start = cell.end - margin::after_labels(&plain.text[cell.clone()]).len();
    let (arrow, end) = arrow::find(plain, start..cell.end)?;
    for span in [whole.start..start, arrow.conditions.clone().unwrap_or_default(), end..whole.end] {
        reader.margin(span);
    }
    let first = if arrow.direction == Direction::Backward {
        reader.notes.push(Note::new(
            crate::NoteKind::Reading,
            "the arrow points left, so the sides are swapped",
        ));
        Side::Right
    } else {
        Side::Left
    };
    let empty = |side| ParseErrorKind::EmptySide(side).at(arrow.span.clone());
    let sides = [(start..arrow.span.start, Side::Left), (arrow.span.end..end, Side::Right)];
    for (span, place) in sides {
        let span = margin::unquoted(&plain.text, span);
        if span.is_empty() {
            return Err(empty(place));
        }
        match place {
            Side::Left => before_arrow(&mut reader, span, first, &arrow)?,
            Side::Right => reader.side(span, first.other())?,
        }
    }
    let is_empty = |side: &Side| reader.drafts.iter().all(|draft| draft.side != *side);
    match [Side::Left, Side::Right].into_iter().find(is_empty) {
        Some(side) => Err(empty(side)),
        None => Reading::new(reader, arrow.direction == Direction::Both),
    }
}

/// Reads the first side, whose last species may own the first dash of `-->`.
fn before_arrow(
    reader: &mut Reader<'_>,
    mut span: Range<usize>,
    side: Side,
    arrow: &Arrow,
) -> Result<(), ParseError> {
    if arrow.spare_dashes == 0 {
        return reader.side(span, side);
    }
    let undigited =
        reader.plain.text[span.clone()].trim_end_matches(|last: char| last.is_ascii_digit());
    // `SO4^2`, `SO4 2` and `SO₄2` are not whole without a sign.
    let follows_count = undigited.ends_with(' ') || ends_with_subscript(undigited);
    let needs_sign = undigited.ends_with('^') || follows_count && undigited.len() < span.len();
    span.end += usize::from(needs_sign);
    reader.side(span, side)?;
    if let Some(last) =
        reader.drafts.last_mut().filter(|last| last.charge.is_none() && last.state.is_none())
    {
        last.charge = Some(Charge::ArrowDashes(arrow.spare_dashes));
        last.span.end += 1;
    }
    Ok(())
}

fn ends_with_subscript(text: &str) -> bool {
    let count = text.strip_suffix('}').unwrap_or_default();
    count.trim_end_matches(|last: char| last.is_ascii_digit()).ends_with("_{")
}
