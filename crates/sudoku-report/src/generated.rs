//! A new puzzle, with what a setter wants to know of it.

use serde::Serialize;
use sudoku_core::kind::{Budget, OutOfBudget, Puzzle};
use sudoku_core::logic::{Geometry, Level};
use sudoku_formats::write::Format;

use crate::Solve;

/// A puzzle as its `line`, with its solution, its number of clues, and its rating and level.
///
/// ```
/// use sudoku_core::{generate::generate_kind, kind::Budget, logic::Level};
///
/// let puzzle = generate_kind("6x6".parse()?, Level::Easy, 1)?;
/// let json = serde_json::to_value(sudoku_report::Generated::new(&puzzle, None, &mut Budget::default())?)?;
/// assert_eq!((&json["level"], &json["size"]), (&"easy".into(), &6.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Generated {
    puzzle: String,
    clues: usize,
    rating: Option<f64>,
    level: Option<&'static str>,
    #[serde(flatten)]
    solve: Solve,
}

impl Generated {
    /// Solves and rates a puzzle. Above 9x9 there is no rating, and the level is the one it was made at.
    pub fn new(
        puzzle: &Puzzle,
        made_at: Option<Level>,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let difficulty = match (Geometry::new(puzzle.layout()), puzzle.to_grid()) {
            (Ok(geometry), Some(grid)) => Some(geometry.rate(&grid)),
            _ => None,
        };
        let line = Format::Line.spell_puzzle(puzzle).expect("a line holds any puzzle");
        Ok(Self {
            puzzle: line.trim_end().to_owned(),
            clues: puzzle.clues().count(),
            rating: difficulty.map(|difficulty| difficulty.rating().into()),
            level: difficulty.map(|difficulty| difficulty.level()).or(made_at).map(Level::name),
            solve: Solve::of_kind(puzzle, budget)?,
        })
    }
}
