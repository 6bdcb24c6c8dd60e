//! Why a text that is meant as a puzzle of another kind is not one.

use std::fmt::Display;

use sudoku_core::kind::{Kind, KindError, Square};
use sudoku_core::prose::{all_of, counted};

/// A puzzle of another size or variant cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields are")]
pub enum FormatError {
    #[error(transparent)]
    Malformed(#[from] KindError),
    #[error("the table has {}, not {size}", counted(*count, "row"))]
    Rows { size: usize, count: usize },
    #[error("row {} has {}, not {size}", row + 1, counted(*count, "cell"))]
    RowLength { size: usize, row: usize, count: usize },
    #[error("{square} holds `{found:.40}`, which is not one of {symbols}")]
    Symbol { square: Square, found: String, symbols: String },
    #[error("the {format} is damaged: {detail}")]
    Damaged { format: &'static str, detail: String },
    #[error("the arrows at {} go round in a loop", all_of(.0))]
    ArrowLoop(Vec<Square>),
    #[error("the arrow at {0} points off the grid")]
    ArrowOffGrid(Square),
    #[error("the puzzle has rules that are not known here: {}", all_of(.0))]
    UnknownRules(Vec<String>),
    #[error(
        "this link holds no puzzle that can be read here; export it as an f-puzzles link with `?load=`"
    )]
    Link,
    #[error("a {asked} puzzle was asked for, but this one is {found}{}", advice(*asked, *found))]
    OtherKind { asked: Kind, found: Kind },
}

impl FormatError {
    pub(crate) fn damaged(format: &'static str, detail: impl Display) -> Self {
        Self::Damaged { format, detail: detail.to_string() }
    }
}

fn advice(asked: Kind, found: Kind) -> &'static str {
    if asked.is_killer() && !found.is_killer() {
        "; cages need a Solo ID, a `3x3::k:` or SumoCue code, arrows, an f-puzzles link or JSON"
    } else if asked.is_jigsaw() && !found.is_jigsaw() {
        "; put a label for each cell's region after the givens, or use a Solo ID or JSON"
    } else {
        ""
    }
}
