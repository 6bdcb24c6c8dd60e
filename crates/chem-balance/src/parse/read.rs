//! The steps in order, from plain text to a [`Reading`]. Nothing here guesses at typos.

use super::error::{ParseError, ParseErrorKind as Kind};
use super::frame::{Frame, unquoted};
use super::grammar::Parser;
use super::lex::{Cursor, Direction, Line};
use super::normalise::Plain;
use super::reading::Reading;
use super::readings::Charge;
use super::words;
use crate::{Medium, Note, NoteKind, Side};

/// Reads one species, which may have a coefficient, as the only term.
pub(super) fn lone(plain: &Plain<'_>) -> Result<Reading, ParseError> {
    let line = Line::new(plain, true);
    let mut parser = Parser::new(content(&line)?);
    parser.lone()?;
    Reading::new(parser, plain.source)
}

pub(super) fn equation(plain: &Plain<'_>) -> Result<Reading, ParseError> {
    let line = Line::new(plain, false);
    let frame = Frame::of(content(&line)?)?;
    let mut parser = Parser::new(frame.left);
    let medium = margins(&frame, &mut parser.notes);
    let mut first = Side::Left;
    if frame.direction == Direction::Backward {
        first = Side::Right;
        parser.note("the arrow points left, so the sides are swapped");
    }
    let empty = |side| frame.arrow.error(Kind::EmptySide(side));
    if frame.left.is_empty() {
        return Err(empty(Side::Left));
    }
    parser.side(frame.left, first)?;
    if frame.spare_dashes > 0
        && let (Some(term), Some(draft)) = (parser.terms.last(), parser.drafts.last_mut())
        && draft.charge.is_none()
        && (term.species.charge, term.species.state()) == (0, None)
    {
        draft.charge = Some(Charge::Dashes(frame.spare_dashes));
    }
    if frame.right.is_empty() {
        return Err(empty(Side::Right));
    }
    parser.side(frame.right, first.other())?;

    let question = parser.question.clone();
    let mut reading = Reading::new(parser, plain.source)?;
    if let Some(span) = question {
        reading.add_products(span)?;
    }
    for side in [Side::Left, Side::Right] {
        if reading.equation.side(side).next().is_none() {
            return Err(empty(side));
        }
    }
    if frame.has_dash && first == Side::Left {
        reading.doubt_dash();
    }
    reading.refuse_nuclear()?;
    reading.equation.reversible = frame.direction == Direction::Both;
    reading.medium = medium;
    Ok(reading)
}

fn content<'a>(line: &'a Line<'a>) -> Result<Cursor<'a>, ParseError> {
    let content = unquoted(line.cursor());
    if content.is_empty() { Err(line.cursor().error(Kind::Empty)) } else { Ok(content) }
}

/// Notes the text around the equation, and gives the medium if that names it.
fn margins(frame: &Frame<'_>, notes: &mut Vec<Note>) -> Option<Medium> {
    let mut medium = None;
    for margin in frame.margins.iter().filter(|margin| !margin.is_empty()) {
        let typed = unquoted(*margin).typed();
        if let Some(named) = words::medium(margin.text()) {
            medium = Some(named);
            notes.push(Note::new(
                NoteKind::Reading,
                format!("`{typed}` is read as {named} solution"),
            ));
        } else if !typed.is_empty() {
            notes.push(Note::ignored(typed));
        }
    }
    medium
}
