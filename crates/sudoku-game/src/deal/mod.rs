//! Where new games come from: the ten built-in puzzles, the generator, or the player's own files.

mod import;

use sudoku_core::generate::generate;
use sudoku_core::logic::Level;
use sudoku_formats::read::{Options, read_all};
use sudoku_game::save::Save;

pub(crate) use import::imported;

/// The assignment's ten files, easiest first. Their levels are given, to spare the menu rating them.
pub(crate) const BUILT_IN: [(Level, &str); 10] = [
    (Level::Easy, include_str!("../../puzzles/1.txt")),
    (Level::Easy, include_str!("../../puzzles/2.txt")),
    (Level::Medium, include_str!("../../puzzles/3.txt")),
    (Level::Medium, include_str!("../../puzzles/4.txt")),
    (Level::Medium, include_str!("../../puzzles/5.txt")),
    (Level::Hard, include_str!("../../puzzles/6.txt")),
    (Level::Hard, include_str!("../../puzzles/7.txt")),
    (Level::Hard, include_str!("../../puzzles/8.txt")),
    (Level::Diabolical, include_str!("../../puzzles/9.txt")),
    (Level::Diabolical, include_str!("../../puzzles/10.txt")),
];

/// The built-in puzzle with this index, or any.
pub(crate) fn built_in(index: Option<usize>) -> Save {
    let index = index.unwrap_or_else(|| fastrand::usize(..BUILT_IN.len()));
    let (level, text) = BUILT_IN[index];
    let puzzle =
        read_all(text, Options::default()).ok().and_then(|records| records.first()?.grid().ok());
    Save::new(
        puzzle.expect("the built-in puzzles are tested"),
        &format!("puzzle {}", index + 1),
        Some(level),
    )
}

/// A new puzzle. Its seed is shown, and short if not given, so that it can be passed on.
pub(crate) fn generated(level: Level, seed: Option<u64>) -> Save {
    let seed = seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    Save::new(generate(level, seed), &format!("seed {seed}"), Some(level))
}

#[cfg(test)]
mod tests {
    use sudoku_core::logic::rate;
    use sudoku_core::solve::{Outcome, reference};

    use super::*;

    #[test]
    fn the_built_in_puzzles_have_one_solution_and_rise_through_all_levels() {
        let mut ratings = Vec::new();
        for save in (0..10).map(Some).map(built_in) {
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
            let save = generated(level, Some(3));
            let puzzle = save.game().position().puzzle();
            assert!(matches!(reference::solve(puzzle), Outcome::Unique(_)), "{level}");
            assert_eq!((rate(puzzle).level(), save.level()), (level, Some(level)));
        }
    }

    #[test]
    fn the_assignments_board_is_built_in() {
        let board =
            "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
        assert!(
            (0..10)
                .any(|index| built_in(Some(index)).game().position().puzzle().to_string() == board)
        );
    }
}
