//! The text forms of a grid. Each reads back to the grid that it was written from.

use std::fmt;
use std::str::FromStr;

use sudoku_core::grid::{Grid, Notation};

use super::{Frame, Label};
use crate::kinds::solo;

/// A way to spell a grid.
///
/// ```
/// use sudoku_core::grid::Grid;
/// use sudoku_formats::write::Format;
///
/// let format: Format = "csv".parse()?;
/// assert_eq!(format.spell(&Grid::EMPTY), "0,0,0,0,0,0,0,0,0\n".repeat(9));
/// # Ok::<(), sudoku_formats::write::ParseFormatError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// 81 characters, with `.` for a blank.
    Line,
    /// Nine rows of nine integers, with 0 for a blank.
    Grid,
    /// A framed board.
    Pretty,
    /// Nine rows between commas, with 0 for a blank.
    Csv,
    /// A 9x9 array on one line.
    Json,
    /// A line for each digit: `A7 9`.
    Coordinates,
    /// Nine rows of nine characters.
    Sdk,
    /// A table with labelled rows and columns.
    Markdown,
    /// A game ID of Simon Tatham's Solo.
    Solo,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Pretty,
        Self::Csv,
        Self::Json,
        Self::Coordinates,
        Self::Sdk,
        Self::Markdown,
        Self::Solo,
    ];

    /// The name that parses to it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Pretty => "pretty",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Coordinates => "coordinates",
            Self::Sdk => "sdk",
            Self::Markdown => "markdown",
            Self::Solo => "solo",
        }
    }

    /// What stands between two grids in a file, or `None` if a file holds only one.
    pub const fn separator(self) -> Option<&'static str> {
        match self {
            Self::Line | Self::Json | Self::Solo => Some(""),
            Self::Grid | Self::Pretty | Self::Csv | Self::Markdown => Some("\n"),
            Self::Coordinates | Self::Sdk => None,
        }
    }

    /// The grid as text that ends in a newline.
    pub fn spell(self, grid: &Grid) -> String {
        let line = grid.to_string();
        let rows = |blank: &'static str, between: &'static str| {
            let cell = |at: usize| if &line[at..=at] == "." { blank } else { &line[at..=at] };
            (0..9)
                .map(|row| (9 * row..9 * row + 9).map(cell).collect::<Vec<_>>().join(between))
                .collect::<Vec<_>>()
        };
        let lines = match self {
            Self::Line => vec![line],
            Self::Grid => rows("0", " "),
            Self::Pretty => {
                return Frame::classic(|cell| Label::new(&line[cell.index()..][..1])).to_string();
            }
            Self::Csv => rows("0", ","),
            Self::Json => vec![format!("[[{}]]", rows("0", ",").join("],["))],
            // An empty file would not read back.
            Self::Coordinates if *grid == Grid::EMPTY => vec!["A1 0".into()],
            Self::Coordinates => grid
                .digits()
                .map(|(cell, digit)| format!("{} {digit}", cell.named(Notation::Lettered)))
                .collect(),
            Self::Solo => vec![solo::write(&grid.into()).expect("Solo holds any 9x9")],
            Self::Sdk => rows(".", ""),
            Self::Markdown => {
                let head =
                    ["|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |".into(), "|---".repeat(10) + "|"];
                let body = ('A'..)
                    .zip(rows(" ", " | "))
                    .map(|(letter, row)| format!("| {letter} | {row} |"));
                head.into_iter().chain(body).collect()
            }
        };
        lines.join("\n") + "\n"
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text is not the name of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such format")]
#[non_exhaustive]
pub struct ParseFormatError;

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name().eq_ignore_ascii_case(name))
            .ok_or(ParseFormatError)
    }
}
