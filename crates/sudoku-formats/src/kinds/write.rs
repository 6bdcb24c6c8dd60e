//! A puzzle of any kind in each [`Format`] that can hold it.

use sudoku_core::kind::{Layout, Puzzle, Symbols};

use super::{PuzzleJson, USUAL_SIZES, solo};
use crate::write::{Format, Frame, Label};

/// The format would lose some of the puzzle's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the format `{format}` cannot hold {what}; `line` and `json` hold any puzzle")]
pub struct CannotHold {
    format: Format,
    what: &'static str,
}

impl Format {
    /// A puzzle of any kind as text that ends in a newline, and that reads back to it.
    ///
    /// A `line` is the bare cells where those tell the rules, and else a Solo ID or, failing that,
    /// JSON. A table does not show diagonals or an unusual size, so its reader must be told of them.
    ///
    /// ```
    /// use sudoku_core::kind::{Layout, Puzzle};
    /// use sudoku_formats::write::Format;
    ///
    /// let empty = Puzzle::empty(Layout::boxed(4)?.with_diagonals());
    /// assert_eq!(Format::Line.spell_puzzle(&empty)?, "2x2x:p\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spell_puzzle(self, puzzle: &Puzzle) -> Result<String, CannotHold> {
        let (layout, size) = (puzzle.layout(), puzzle.size());
        let has_usual_boxes =
            || Layout::boxed(size).is_ok_and(|usual| usual.regions() == layout.regions());
        let what = match self {
            _ if puzzle.kind().is_classic() => return self.spell_values(puzzle),
            Self::Solo | Self::Json => return self.spell_values(puzzle),
            Self::Line
                if USUAL_SIZES.contains(&size) && Layout::boxed(size).as_ref() == Ok(layout) =>
            {
                return self.spell_values(puzzle);
            }
            Self::Line => {
                return Self::Solo
                    .spell_values(puzzle)
                    .or_else(|_| Self::Json.spell_values(puzzle));
            }
            _ if !layout.cages().is_empty() => "cages",
            _ if !has_usual_boxes() => "regions that are not the usual boxes",
            _ => return self.spell_values(puzzle),
        };
        Err(CannotHold { format: self, what })
    }

    /// The same for a solution, whose rules are known already: only `solo` and `json` repeat them.
    pub fn spell_values(self, puzzle: &Puzzle) -> Result<String, CannotHold> {
        let cannot_hold = |what| CannotHold { format: self, what };
        if let Some(grid) = puzzle.to_classic() {
            return Ok(self.spell(&grid));
        }
        let (size, symbols) = (puzzle.size(), puzzle.symbols());
        let symbol = |cell: usize| symbols.spell(puzzle.values()[cell]);
        let width = symbols.width(size);
        let rows = |blank: &str, between: &str, width: usize| {
            let cell = |cell| format!("{:>width$}", symbol(cell).replace('.', blank));
            let row =
                |row| (row * size..(row + 1) * size).map(cell).collect::<Vec<_>>().join(between);
            (0..size).map(row).collect::<Vec<_>>().join("\n")
        };
        // Beside letters, a 0 could be a value.
        let blank = if size <= 9 || symbols == Symbols::NUMBERS { "0" } else { "." };
        let text = match self {
            Self::Solo => solo::write(puzzle).map_err(cannot_hold)?,
            Self::Json => {
                serde_json::to_string(&PuzzleJson::from(puzzle)).expect("it is only numbers")
            }
            Self::Line => puzzle.to_string(),
            Self::Grid => rows(blank, " ", width),
            Self::Csv => rows(blank, ",", 1),
            Self::Sdk => rows(".", if width > 1 { " " } else { "" }, width),
            Self::Pretty => {
                let label = |cell| Label::new(format!("{:>width$}", symbol(cell)));
                return Ok(
                    Frame::new(size, |cell| puzzle.layout().regions()[cell], label).to_string()
                );
            }
            Self::Coordinates | Self::Markdown => match puzzle.to_grid() {
                Some(grid) if size == 9 => return Ok(self.spell(&grid)),
                _ => return Err(cannot_hold("a grid that is not 9x9")),
            },
        };
        Ok(text + "\n")
    }
}
