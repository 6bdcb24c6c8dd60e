//! Our own JSON for a puzzle of any kind.

use serde::{Deserialize, Serialize};
use sudoku_core::kind::{Cage, Layout, Puzzle, Square};

use super::FormatError;

/// A puzzle as JSON. Cells and regions count from 0 in reading order.
///
/// `givens` has 0 for a blank. `diagonal` stands for both diagonals. Each of the `cages` is its
/// sum, or 0 for none, and a list of cells. In reading, only `size` and `givens` are needed.
///
/// ```
/// use sudoku_core::kind::{Layout, Puzzle};
/// use sudoku_formats::kinds::PuzzleJson;
///
/// let json = serde_json::to_value(PuzzleJson::from(&Puzzle::empty(Layout::boxed(4)?)))?;
/// assert_eq!((&json["size"], &json["regions"][15]), (&4.into(), &3.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleJson {
    size: usize,
    givens: Vec<u8>,
    regions: Option<Vec<usize>>,
    #[serde(default)]
    diagonal: bool,
    #[serde(default)]
    cages: Vec<(u32, Vec<usize>)>,
}

impl From<&Puzzle> for PuzzleJson {
    fn from(puzzle: &Puzzle) -> Self {
        let (layout, size) = (puzzle.layout(), puzzle.size());
        let cage = |cage: &Cage| {
            (cage.sum().unwrap_or(0), cage.squares().iter().map(|at| at.index(size)).collect())
        };
        Self {
            size,
            givens: puzzle.values().to_vec(),
            regions: Some(layout.regions().to_vec()),
            diagonal: layout.has_diagonals(),
            cages: layout.cages().iter().map(cage).collect(),
        }
    }
}

impl TryFrom<PuzzleJson> for Puzzle {
    type Error = FormatError;

    fn try_from(json: PuzzleJson) -> Result<Self, Self::Error> {
        let size = json.size;
        let mut layout = match json.regions {
            Some(regions) => Layout::jigsaw(size, &regions)?,
            None => Layout::boxed(size)?,
        };
        if json.diagonal {
            layout = layout.with_diagonals();
        }
        let cage = |(sum, cells): (u32, Vec<usize>)| {
            let squares = cells.into_iter().map(|cell| Square::from_index(cell, size));
            Cage::new(squares.collect(), (sum > 0).then_some(sum))
        };
        Ok(Self::new(layout.with_cages(json.cages.into_iter().map(cage).collect())?, json.givens)?)
    }
}

/// The puzzle as an answer of `solve` or `generate` holds it, beside its solution.
#[derive(Deserialize)]
struct Answer {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    cells: Option<Vec<u8>>,
}

/// The puzzle on a line, or its solution if that is wanted and there; `None` if the line is not ours.
pub(crate) fn read(text: &str, wants_solution: bool) -> Option<Result<Puzzle, FormatError>> {
    let is_ours = text.starts_with('{') && text.contains("\"size\"") && text.contains("\"givens\"");
    if !is_ours {
        return None;
    }
    let states_rules =
        ["\"regions\"", "\"diagonal\"", "\"cages\""].iter().any(|key| text.contains(key));
    let mut answer: Answer = match serde_json::from_str(text) {
        Ok(answer) => answer,
        Err(error) if states_rules => {
            return Some(Err(FormatError::damaged("JSON of the puzzle", error)));
        }
        // Other programs use these keys too, for rows or strings.
        Err(_) => return None,
    };
    if answer.puzzle.size == 9 && !states_rules {
        return None;
    }
    if wants_solution && let Some(cells) = answer.cells {
        answer.puzzle.givens = cells;
    }
    Some(answer.puzzle.try_into())
}
