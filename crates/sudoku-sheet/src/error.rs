//! Why something cannot be printed.

use crate::MAX_PUZZLES;

/// Why something cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The list of puzzles is empty.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// There are more than [`MAX_PUZZLES`].
    #[error("at most {MAX_PUZZLES} puzzles can be printed at once")]
    TooManyPuzzles,
    /// No page layout has this many boards.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// The text does not name a paper size.
    #[error("the paper is `a4` or `letter`")]
    Paper,
    /// The title holds a control character.
    #[error("U+{:04X} cannot be printed", u32::from(*.0))]
    Unprintable(char),
    /// The title does not fit between the margins.
    #[error("the title is too long for one line; about 100 letters fit")]
    TitleTooLong,
    /// The title holds a character that the fonts of a PDF lack.
    #[error(
        "a PDF's title cannot show `{}` (U+{:04X}), as its fonts have only Western European \
         letters; print to an .svg file, which takes any script",
        .0, u32::from(*.0)
    )]
    NotInFont(char),
}
