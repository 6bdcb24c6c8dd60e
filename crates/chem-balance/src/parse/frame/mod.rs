//! Finds the two sides of an equation among its labels, conditions and remarks.

mod arrow;
mod margin;

pub(super) use margin::unquoted;

use super::error::ParseError;
use super::lex::Token::*;
use super::lex::{Cursor, Direction};
use crate::formula::Bracket::Curly;

pub(super) struct Frame<'a> {
    pub(super) left: Cursor<'a>,
    pub(super) arrow: Cursor<'a>,
    pub(super) right: Cursor<'a>,
    pub(super) direction: Direction,
    /// How many dashes of a long arrow touch the last reactant, and so may be its charge.
    pub(super) spare_dashes: usize,
    /// The line begins with a dash and a space, which is a bullet or a subtraction.
    pub(super) has_dash: bool,
    /// A table's earlier cells, a title, the conditions and a remark. Any may be empty.
    pub(super) margins: [Cursor<'a>; 4],
}

impl<'a> Frame<'a> {
    pub(super) fn of(whole: Cursor<'a>) -> Result<Self, ParseError> {
        let cell = cell(whole);
        let unnumbered = margin::after_numbering(cell);
        let body = margin::after_title(unnumbered);
        let (arrow, remark) = arrow::find(body)?;
        let mut left = body.before(arrow.whole);
        let mut spare_dashes = arrow.spare_dashes;
        if spare_dashes > 0 && lacks_sign(left) {
            (left, spare_dashes) = (body.take(left.len() + 1), 0);
        }
        let right = body.before(remark).after(arrow.whole);
        let [cells, title] = [whole.before(cell), unnumbered.before(body)];
        Ok(Self {
            left: unquoted(left),
            arrow: arrow.whole,
            right: unquoted(right),
            direction: arrow.direction,
            spare_dashes,
            has_dash: matches!(cell.before(body).tokens, [Minus, Space]),
            margins: [cells, title, arrow.conditions, whole.after(right)],
        })
    }
}

/// Whether this ends as `SO4^2`, `SO4 2` and `SO₄2` do, which are not whole without a sign.
fn lacks_sign(side: Cursor<'_>) -> bool {
    matches!(
        side.tokens,
        [.., Caret]
            | [.., Caret | Space, Digits]
            | [.., Underscore, Open(Curly), Digits, Close(Curly), Digits]
    )
}

/// In a row parted by tabs or bars, the only cell that holds a whole equation. Otherwise the row.
fn cell(row: Cursor<'_>) -> Cursor<'_> {
    if !row.line.plain.is_rewritten() {
        return row;
    }
    let is_wall = |index: &usize| row.skip(*index).take(1).text().contains(['|', '\t']);
    let (mut found, mut start) = (None, 0);
    for end in (0..row.len()).filter(is_wall).chain([row.len()]) {
        let cell = row.take(end).skip(start);
        start = end + 1;
        if cell.len() < row.len() && is_whole_equation(row, cell) && found.replace(cell).is_some() {
            return row;
        }
    }
    found.map_or(row, unquoted)
}

/// Whether a cell has an arrow and two sides, and no plus joins it to its neighbours.
fn is_whole_equation(row: Cursor<'_>, cell: Cursor<'_>) -> bool {
    let Ok((arrow, _)) = arrow::find(cell) else { return false };
    let next = row.after(cell).unspaced();
    let is_joined = matches!(row.before(cell).trimmed().tokens, [.., Plus])
        || matches!(cell.trimmed().tokens, [.., Space, Plus])
        || (matches!(next.tokens, [Plus, ..]) && !margin::is_potential(next));
    let sides = [cell.before(arrow.whole), cell.after(arrow.whole)];
    !is_joined && sides.iter().all(|side| !side.trimmed().is_empty())
}
