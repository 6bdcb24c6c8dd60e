//! New games: the assignment's ten puzzles, generated ones, and the player's own.

use sudoku_core::generate::{GenerateError, generate_kind};
use sudoku_core::grid::{Grid, InPlay, Notation};
use sudoku_core::kind::{Budget, Kind, OutOfBudget, Puzzle};
use sudoku_core::logic::Level;
use sudoku_core::solve::diagnose;
use sudoku_formats::read::{Options, read_all};

use crate::game::Rules;
use crate::save::Save;

/// How many puzzles are built in.
pub const BUILT_IN: usize = FILES.len();

const LARGEST: usize = 9;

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
pub fn generated(kind: Kind, level: Level, seed: u64) -> Result<Save, Unplayable> {
    if kind.size() > LARGEST {
        return Err(Unplayable::TooLarge(kind));
    }
    let puzzle = generate_kind(kind, level, seed)?;
    let (rules, givens) = split(&puzzle)?;
    Ok(Save::begun(rules, givens.into(), &format!("seed {seed}"), Some(level)))
}

/// A game on the player's own puzzle, from where they are. One with several solutions has no level.
pub fn own(rules: Rules, start: InPlay, source: &str) -> Result<Save, Unplayable> {
    if rules.puzzle(start.grid()).problems().is_empty() {
        return Err(Unplayable::Solved);
    }
    let level = match rules.count_solutions(start.givens())? {
        0 => return Err(Unplayable::NoSolution(rules.puzzle(start.givens()))),
        1 => Some(rules.level(start.givens())),
        _ => None,
    };
    Ok(Save::begun(rules, start, source, level))
}

/// A puzzle's rules and its givens.
pub fn split(puzzle: &Puzzle) -> Result<(Rules, Grid), Unplayable> {
    match (Rules::new(puzzle.layout().clone()), puzzle.to_grid()) {
        (Ok(rules), Some(givens)) => Ok((rules, givens)),
        _ => Err(Unplayable::TooLarge(puzzle.kind())),
    }
}

/// Why a puzzle has no solution or several, and what would put it right, in lines that name cells
/// as the game does.
pub fn diagnosis(puzzle: &Puzzle) -> String {
    // The classic diagnosis tends to name fewer clues, and is the one that sudoku-cli gives.
    if let Some(grid) = puzzle.to_classic() {
        return diagnose(&grid).reason(Notation::Lettered);
    }
    match puzzle.diagnose(&mut Budget::default()) {
        Ok(diagnosis) => diagnosis.reason(Notation::Lettered),
        Err(error) => error.to_string(),
    }
}

/// Why there is no game to play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// The grid is full and right.
    #[error("the grid is already solved")]
    Solved,
    /// These givens have no solution. The reason is worked out when it is displayed.
    #[error("the puzzle has no solution: {}", on_one_line(&diagnosis(.0)))]
    NoSolution(Puzzle),
    /// The grid is larger than 9x9.
    #[error("the game is played up to {LARGEST}x{LARGEST}, and this is {0}")]
    TooLarge(Kind),
    /// The solver gave up.
    #[error(transparent)]
    TooHard(#[from] OutOfBudget),
    /// The kind has no such level, or the generator gave up.
    #[error(transparent)]
    NotGenerated(#[from] GenerateError),
}

fn on_one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join("; ").replace(":; ", ": ")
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
            let save = generated(Kind::CLASSIC, level, 3).unwrap();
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
