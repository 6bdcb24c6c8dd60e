//! What can be wrong with a layout or with a puzzle's values.

use std::ops::RangeInclusive;

use super::square::names;
use super::{MAX_KILLER_SIZE, MAX_SIZE, MIN_SIZE, Square};
use crate::grid::Notation;

/// A layout or a puzzle is malformed. The message names the cells at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields are")]
pub enum KindError {
    #[error("a grid is from {MIN_SIZE}x{MIN_SIZE} to {MAX_SIZE}x{MAX_SIZE}, not {size}x{size}")]
    Size { size: usize },
    #[error("a {size}x{size} grid cannot be cut into boxes, so it must be a jigsaw")]
    NoBoxes { size: usize },
    #[error("a killer is at most {MAX_KILLER_SIZE}x{MAX_KILLER_SIZE}, not {size}x{size}")]
    KillerSize { size: usize },
    #[error("a {size}x{size} grid has {} cells, not {count}", size * size)]
    CellCount { size: usize, count: usize },
    #[error("a region must have {size} cells, but this one has {}: {}", squares.len(), listed(squares))]
    RegionSize { size: usize, squares: Vec<Square> },
    #[error("a cage has no cells")]
    EmptyCage,
    #[error("a cage holds {square}, which is outside the {size}x{size} grid")]
    Outside { size: usize, square: Square },
    #[error("cages overlap at {}", listed(squares))]
    Overlap { squares: Vec<Square> },
    #[error("a cage may have {size} cells at most, but this one has {}: {}", squares.len(), listed(squares))]
    CageSize { size: usize, squares: Vec<Square> },
    #[error(
        "the cage {} cannot add up to {sum}: its sum must be {}",
        listed(squares),
        span(possible)
    )]
    CageSum { squares: Vec<Square>, sum: u32, possible: RangeInclusive<u32> },
    #[error("{square} holds {value}, which is not from 1 to {size}")]
    Value { size: usize, square: Square, value: u8 },
}

fn listed(squares: &[Square]) -> String {
    names(squares, Notation::RowColumn)
}

fn span(sums: &RangeInclusive<u32>) -> String {
    if sums.start() == sums.end() {
        sums.start().to_string()
    } else {
        format!("from {} to {}", sums.start(), sums.end())
    }
}
