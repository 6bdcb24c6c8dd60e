//! A row of a table, with what its looks say about it.

use crate::read::field::Field;

#[derive(Clone, Debug)]
pub(in crate::read) struct Row {
    pub(in crate::read) line: u64,
    pub(in crate::read) fields: Vec<Field>,
    pub(super) style: Style,
    /// A ruled line comes next.
    pub(super) is_underlined: bool,
    /// The first field stands alone outside the frame.
    pub(super) is_label_framed_off: bool,
}

/// How the cells of a row are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// By spaces, or not at all.
    Spaced,
    /// By commas, tabs or the like, so that a cell can be empty.
    Delimited,
    /// By upright lines.
    Framed,
    /// By commas, between brackets.
    Listed,
}

impl Row {
    pub(super) fn new(line: u64, fields: Vec<Field>, style: Style) -> Self {
        Self { line, fields, style, is_underlined: false, is_label_framed_off: false }
    }

    pub(in crate::read) fn listed(line: u64, fields: Vec<Field>) -> Self {
        Self::new(line, fields, Style::Listed)
    }

    /// Whether it has so many cells that it is meant as all the rows of a grid.
    pub(in crate::read) fn is_whole_grid(&self) -> bool {
        self.fields.len() == 81 && !self.is_void() && !self.is_heading()
            || self.fields.iter().filter(|field| field.is_cell()).count() > 40
    }

    /// Whether it names columns: it holds text, and no cells.
    #[inline]
    pub(in crate::read) fn is_heading(&self) -> bool {
        !self.fields.iter().any(|field| matches!(field, Field::Number(_)))
            && self.fields.iter().filter(|field| matches!(field, Field::Text(_))).count() >= 9
    }

    #[inline]
    pub(super) fn is_void(&self) -> bool {
        self.fields.iter().all(Field::is_void)
    }

    /// The character that the row is made of, if it could as well be a ruled line.
    #[inline]
    pub(super) fn ruled_with(&self) -> Option<&Field> {
        let sign @ Field::Blank(b'-' | b'_' | b'*') = self.fields.first()? else { return None };
        self.fields.iter().all(|field| field == sign).then_some(sign)
    }
}
