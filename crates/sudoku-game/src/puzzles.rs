//! New games: the assignment's ten puzzles, generated ones, and the player's own.

use sudoku_core::generate::generate;
use sudoku_core::grid::{Grid, Notation};
use sudoku_core::logic::{Level, level};
use sudoku_core::solve::{count, diagnose};
use sudoku_formats::read::{Options, read_all};

use crate::save::Save;

/// How many puzzles are built in.
pub const BUILT_IN: usize = FILES.len();

/// The assignment's ten files, easiest first. Their levels are given, to spare the menu rating them.
const FILES: [(Level, &str); 10] = [
    (Level::Easy, include_str!("../puzzles/1.txt")),
    (Level::Easy, include_str!("../puzzles/2.txt")),
    (Level::Medium, include_str!("../puzzles/3.txt")),
    (Level::Medium, include_str!("../puzzles/4.txt")),
    (Level::Medium, include_str!("../puzzles/5.txt")),
    (Level::Hard, include_str!("../puzzles/6.txt")),
    (Level::Hard, include_str!("../puzzles/7.txt")),
    (Level::Hard, include_str!("../puzzles/8.txt")),
    (Level::Diabolical, include_str!("../puzzles/9.txt")),
    (Level::Diabolical, include_str!("../puzzles/10.txt")),
];

/// A game on the built-in puzzle with this number, from 1 to [`BUILT_IN`].
///
/// ```
/// let save = sudoku_game::puzzles::built_in(2).unwrap();
/// assert_eq!((save.source(), save.game().position().blanks()), ("puzzle 2", 49));
/// ```
pub fn built_in(number: usize) -> Option<Save> {
    let &(level, text) = FILES.get(number.checked_sub(1)?)?;
    let puzzle = read_all(text, Options::default()).ok()?.first()?.grid().ok()?;
    Some(Save::new(puzzle, &format!("puzzle {number}"), Some(level)))
}

/// A game on a new puzzle. Its source names the seed, so that a player can pass it on.
pub fn generated(level: Level, seed: u64) -> Save {
    Save::new(generate(level, seed), &format!("seed {seed}"), Some(level))
}

/// Why a grid cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// It has no empty cell.
    #[error("the grid is already solved")]
    Solved,
    /// These givens have no solution. The reason is worked out when it is displayed.
    #[error("the puzzle has no solution: {}", reason_on_one_line(.0))]
    NoSolution(Grid),
}

fn reason_on_one_line(puzzle: &Grid) -> String {
    let reason = diagnose(puzzle).reason(Notation::Lettered);
    reason.lines().map(str::trim).collect::<Vec<_>>().join("; ").replace(":; ", ": ")
}

/// A game on the player's own puzzle. One with several solutions has no level.
pub fn own(puzzle: Grid, source: &str) -> Result<Save, Unplayable> {
    match count(&puzzle, 2) {
        0 => Err(Unplayable::NoSolution(puzzle)),
        _ if puzzle.is_solved() => Err(Unplayable::Solved),
        1 => Ok(Save::new(puzzle, source, Some(level(&puzzle)))),
        _ => Ok(Save::new(puzzle, source, None)),
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::logic::rate;
    use sudoku_core::solve::{Outcome, reference};

    use super::*;

    #[test]
    fn the_built_in_puzzles_have_one_solution_and_rise_through_all_levels() {
        let mut ratings = Vec::new();
        for save in (1..=BUILT_IN).map(|number| built_in(number).unwrap()) {
            let puzzle = save.game().position().puzzle();
            assert!(matches!(reference::solve(puzzle), Outcome::Unique(_)), "{}", save.source());
            assert_eq!(Some(rate(puzzle).level()), save.level(), "{}", save.source());
            ratings.push(rate(puzzle).rating());
        }
        assert!(ratings.is_sorted(), "{ratings:?}");
        assert!(
            Level::ALL.iter().all(|level| ratings.iter().any(|rating| rating.level() == *level))
        );
    }

    #[test]
    fn a_generated_puzzle_has_one_solution_and_the_level_asked_for() {
        for level in Level::ALL {
            let save = generated(level, 3);
            let puzzle = save.game().position().puzzle();
            assert!(matches!(reference::solve(puzzle), Outcome::Unique(_)), "{level}");
            assert_eq!((rate(puzzle).level(), save.level()), (level, Some(level)));
        }
    }

    #[test]
    fn the_assignments_board_is_built_in() {
        let board =
            "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
        assert_eq!(built_in(2).unwrap().game().position().puzzle().to_string(), board);
        assert_eq!([0, 11].map(built_in), [None, None]);
    }
}
