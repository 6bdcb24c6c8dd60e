//! The limits on input, and the thresholds that more than one stage judges by.

/// The most bytes in a table, or in text with no grid in it.
pub(crate) const TEXT_LIMIT: usize = 1 << 20;
/// The most bytes, unpacked, in a document that is read whole.
pub(crate) const DOCUMENT_LIMIT: usize = 32 << 20;
/// The most brackets or elements inside each other.
pub(crate) const NESTING_LIMIT: usize = 64;

/// No puzzle has fewer givens, so fewer cells that stand apart are an ID or a date.
pub(crate) const FEWEST_CELLS: usize = 17;
/// A line with most of a row's cells is a row, whatever else is on it.
pub(crate) const MOST_OF_A_ROW: usize = 5;
/// A row's cells, or a grid's rows, with one or two lost.
pub(crate) const NEARLY_NINE: usize = 7;
/// A line with most of a grid's cells is meant as the whole grid, and not as one of its rows.
pub(crate) const MOST_OF_A_GRID: usize = 41;
/// Fewer cells named with their values, such as `A3 7`, are remarks about a grid.
pub(crate) const FEWEST_PAIRS: usize = 4;
/// The smallest Sudoku is 4x4. A narrower list of numbers is a position, a size or the like.
pub(crate) const NARROWEST: usize = 4;
/// An empty stretch of a sheet that is wider than a grid says no more than one of this width.
pub(crate) const WIDEST_MARGIN: usize = 10;
