//! Why something cannot be printed.

use crate::{MAX_PER_PAGE, MAX_PUZZLES};

/// Why something cannot be printed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The list of puzzles is empty.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// There are more than [`MAX_PUZZLES`].
    #[error("at most {MAX_PUZZLES} puzzles can be printed at once")]
    TooManyPuzzles,
    /// The number of boards on a page is 0, or more than [`MAX_PER_PAGE`].
    #[error("a page holds from 1 to {MAX_PER_PAGE} boards, not {0}")]
    PerPage(usize),
    /// The text is not a length.
    #[error("a length is a number with its unit, such as 0.5in or 12mm, and at most 48in")]
    Length,
    /// The text is not a paper size.
    #[error(
        "the paper is a3, a4, a5, a6, b5, letter or legal, or a width and a height, such as 6x9 \
         (inches) or 148x210mm"
    )]
    Paper,
    /// A side of the paper is too short or too long.
    #[error(
        "each side of a page must be from 1 to 48 inches; sides are in inches unless a unit \
         follows, as in 148x210mm"
    )]
    PaperSize,
    /// The margins and the gutter take up all of the page, or nearly all.
    #[error(
        "the margins leave only {width_mm:.0} by {height_mm:.0} mm of the page, which is no room \
         for a puzzle; choose narrower margins or a larger page"
    )]
    #[non_exhaustive]
    NoRoom {
        /// The width inside the margins.
        width_mm: f32,
        /// The height inside the margins.
        height_mm: f32,
    },
    /// A board would be too small to read.
    #[error(
        "with {per_page} to a page, the cells of {} No. {number} would be {cell_mm:.1} mm wide, \
         and they need {needed_mm:.1} mm to be legible; choose {}narrower margins or a larger page",
        if *.is_answer { "the answer to" } else { "puzzle" },
        if *.per_page > 1 { "fewer to a page, " } else { "" }
    )]
    #[non_exhaustive]
    TooSmall {
        /// The puzzle's number.
        number: u64,
        /// Whether the board is in the key.
        is_answer: bool,
        /// The boards on its page.
        per_page: usize,
        /// The width that a cell would have.
        cell_mm: f32,
        /// The least width of a cell.
        needed_mm: f32,
    },
    /// The title holds a control character.
    #[error("U+{:04X} cannot be printed", u32::from(*.0))]
    Unprintable(char),
    /// The title does not fit between the margins.
    #[error("the title is too long for the head of the page, even on two lines of small type")]
    TitleTooLong,
    /// The title holds a character that the fonts of a PDF lack.
    #[error(
        "a PDF's title cannot show `{}` (U+{:04X}), as its font has only Latin, Greek and \
         Cyrillic letters; print to an .svg file, which takes any script",
        .0, u32::from(*.0)
    )]
    NotInFont(char),
}
