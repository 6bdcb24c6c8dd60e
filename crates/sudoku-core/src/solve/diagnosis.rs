//! Why a puzzle has no solution or several, and how to correct it.

use super::{Outcome, count, count_all, solutions, solve};
use crate::grid::{Cell, CellSet, Digit, Grid};

/// An [`Outcome`] with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Diagnosis {
    /// No grid completes the puzzle.
    None(Conflict),
    /// The one solution.
    Unique(Grid),
    /// There are at least two solutions.
    Multiple(Ambiguity),
}

impl Diagnosis {
    /// The answer without its reason.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::None(_) => Outcome::None,
            Self::Unique(solution) => Outcome::Unique(*solution),
            Self::Multiple(_) => Outcome::Multiple,
        }
    }
}

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The puzzle.
    pub puzzle: Grid,
    /// Givens that cannot stand together, though they can without any one of them.
    pub givens: CellSet,
    /// Every change to a single given that leaves one solution, in reading order.
    pub slips: Vec<Slip>,
}

/// A given that may have been miscopied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// Where it stands.
    pub cell: Cell,
    /// With this digit in its place, the puzzle has one solution.
    pub digit: Digit,
    /// Whether emptying the cell would do as well.
    pub removable: bool,
}

/// Why a puzzle has several solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ambiguity {
    /// Two of them, as alike as were found.
    pub solutions: [Grid; 2],
    /// Clues that leave only the first, though not without any one of them; in reading order.
    /// If any one clue would do, this is one clue.
    pub clues: Vec<(Cell, Digit)>,
}

impl Ambiguity {
    /// The cells in which the two solutions differ.
    pub fn differences(&self) -> CellSet {
        differences(&self.solutions[0], &self.solutions[1])
    }
}

/// Solves a puzzle, and gives the reason if it has not exactly one solution.
///
/// ```
/// use sudoku_core::solve::{Diagnosis, diagnose};
///
/// let puzzle = "6.....92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
/// let Diagnosis::None(conflict) = diagnose(&puzzle.parse()?) else { panic!() };
/// assert!(conflict.slips.iter().any(|slip| slip.cell.to_string() == "r1c1" && slip.removable));
/// # Ok::<(), sudoku_core::grid::ParseGridError>(())
/// ```
pub fn diagnose(puzzle: &Grid) -> Diagnosis {
    match solutions::<2>(puzzle)[..] {
        [] => {
            let givens = clash(puzzle).unwrap_or_else(|| smallest_conflict(puzzle));
            // A change outside the conflict would leave it standing.
            let slips = givens.iter().flat_map(|cell| slips(puzzle, cell)).collect();
            Diagnosis::None(Conflict { puzzle: *puzzle, givens, slips })
        }
        [solution] => Diagnosis::Unique(solution),
        _ => Diagnosis::Multiple(ambiguity(puzzle)),
    }
}

/// Two peers with one digit: the plainest conflict there is.
fn clash(puzzle: &Grid) -> Option<CellSet> {
    puzzle.digits().find_map(|(cell, digit)| {
        let twin = cell.peers().iter().find(|&peer| puzzle.get(peer) == Some(digit))?;
        Some(CellSet::of(cell).with(twin))
    })
}

/// Drops each given that the conflict does not need. What is left depends on the order, so this
/// tries three, and takes the result that is easiest to check by eye.
fn smallest_conflict(puzzle: &Grid) -> CellSet {
    let orders: [fn(Cell, Digit) -> usize; 3] =
        [|cell, _| cell.row(), |cell, _| 8 - cell.column(), |_, digit| digit.index()];
    let conflicts = orders.map(|order| {
        let mut givens: Vec<_> = puzzle.digits().collect();
        givens.sort_by_key(|&(cell, digit)| order(cell, digit));
        reduce(*puzzle, givens.iter().map(|&(cell, _)| cell), |rest| count(rest, 1) == 0).filled()
    });
    conflicts.into_iter().min_by_key(|givens| givens.len()).unwrap_or_default()
}

fn slips(puzzle: &Grid, cell: Cell) -> Vec<Slip> {
    let without = count(&puzzle.with(cell, None), 2);
    if without == 0 {
        return Vec::new();
    }
    let digits =
        Digit::all().filter(|&digit| solve(&puzzle.with(cell, Some(digit))).solution().is_some());
    digits.map(|digit| Slip { cell, digit, removable: without == 1 }).collect()
}

/// How many solutions stand in for all of them.
const SAMPLE: usize = 64;

/// Adds the clue that leaves the fewest solutions, until one is left; then drops any that is spare.
fn ambiguity(puzzle: &Grid) -> Ambiguity {
    let first_sample = solutions::<SAMPLE>(puzzle);
    let (mut fixed, mut sample) = (*puzzle, first_sample.clone());
    while sample.len() > 1 {
        // A full sample may lack the solution that one clue would single out.
        let unseen = if sample.len() == SAMPLE { with_last_clue(&fixed) } else { None };
        fixed = unseen.unwrap_or_else(|| with_rarest_clue(&fixed, &sample));
        sample = solutions::<SAMPLE>(&fixed);
    }
    let fixed = reduce(fixed, differences(puzzle, &fixed), |rest| count(rest, 2) == 1);
    let clues = fixed.digits().filter(|&(cell, _)| puzzle.get(cell).is_none()).collect();
    // The nearest other solution is the easiest to compare.
    let target = sample[0];
    let others = first_sample.into_iter().filter(|&other| other != target);
    let nearest = others.min_by_key(|other| differences(other, &target).len());
    Ambiguity { solutions: [target, nearest.expect("there are two solutions")], clues }
}

/// The puzzle with one more clue that leaves one solution, if there is such a clue.
fn with_last_clue(puzzle: &Grid) -> Option<Grid> {
    let with_each =
        |cell| puzzle.candidates(cell).iter().map(move |digit| puzzle.with(cell, Some(digit)));
    let trials: Vec<_> = (!puzzle.filled()).iter().flat_map(with_each).collect();
    count_all(&trials, 2).iter().position(|&count| count == 1).map(|found| trials[found])
}

/// The puzzle with the clue that the fewest of these solutions have, but at least one.
fn with_rarest_clue(puzzle: &Grid, sample: &[Grid]) -> Grid {
    let mut times = [[0; 9]; 81];
    for (cell, digit) in sample.iter().flat_map(Grid::digits) {
        times[cell.index()][digit.index()] += 1;
    }
    let clues = sample.iter().flat_map(Grid::digits);
    let rarest = clues.min_by_key(|&(cell, digit)| times[cell.index()][digit.index()]);
    rarest.map_or(*puzzle, |(cell, digit)| puzzle.with(cell, Some(digit)))
}

/// Empties each of the cells in turn, unless the grid would then lose the property.
fn reduce(
    mut grid: Grid,
    cells: impl IntoIterator<Item = Cell>,
    holds: impl Fn(&Grid) -> bool,
) -> Grid {
    for cell in cells {
        let smaller = grid.with(cell, None);
        if holds(&smaller) {
            grid = smaller;
        }
    }
    grid
}

fn differences(one: &Grid, other: &Grid) -> CellSet {
    Cell::all().filter(|&cell| one.get(cell) != other.get(cell)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::fixtures::*;
    use super::super::reference;
    use super::*;

    fn assert_true_and_minimal(puzzle: &Grid) {
        match diagnose(puzzle) {
            Diagnosis::Unique(solution) => {
                assert_eq!(reference::solve(puzzle), Outcome::Unique(solution));
            }
            Diagnosis::None(Conflict { givens, .. }) => {
                let core = (!givens).iter().fold(*puzzle, |grid, cell| grid.with(cell, None));
                assert_eq!((core.filled(), count(&core, 1)), (givens, 0));
                assert!(givens.iter().all(|cell| count(&core.with(cell, None), 1) == 1));
            }
            Diagnosis::Multiple(ambiguity) => {
                let Ambiguity { solutions: [first, second], clues } = &ambiguity;
                assert!(!ambiguity.differences().is_empty());
                assert_eq!(solve(second), Outcome::Unique(*second));
                assert!((differences(puzzle, second) & puzzle.filled()).is_empty());
                let fixed =
                    clues.iter().fold(*puzzle, |grid, &(cell, digit)| grid.with(cell, Some(digit)));
                assert_eq!(solve(&fixed), Outcome::Unique(*first));
                assert!(clues.iter().all(|&(cell, _)| count(&fixed.with(cell, None), 2) == 2));
            }
        }
    }

    #[test]
    fn a_repeated_digit_is_a_conflict_of_two() {
        let Diagnosis::None(conflict) = diagnose(&grid(&EASY.replacen('.', "9", 1))) else {
            panic!()
        };
        assert_eq!(format!("{:?}", conflict.givens), r#"{"r1c1", "r1c7"}"#);
    }

    #[test]
    fn a_puzzle_that_lost_one_clue_is_mended_with_one() {
        let puzzle = grid(VERY_HARD);
        for cell in puzzle.filled() {
            let Diagnosis::Multiple(ambiguity) = diagnose(&puzzle.with(cell, None)) else {
                panic!()
            };
            assert_eq!(ambiguity.clues.len(), 1, "{cell}");
        }
    }

    #[test]
    fn sparse_and_empty_grids_are_diagnosed() {
        for line in [SPARSE[0], SPARSE[1], ""] {
            assert_true_and_minimal(&grid(line));
        }
    }

    proptest! {
        #![proptest_config(cases(100))]

        #[test]
        fn a_diagnosis_is_true_and_has_nothing_spare(puzzle in miscopied()) {
            assert_true_and_minimal(&puzzle);
        }

        #[test]
        fn the_slips_are_all_the_single_changes_that_mend(puzzle in miscopied()) {
            let Diagnosis::None(conflict) = diagnose(&puzzle) else { return Ok(()) };
            let unique = |cell, digit| count(&puzzle.with(cell, digit), 2) == 1;
            let expected: Vec<_> = (puzzle.filled().iter())
                .flat_map(|cell| Digit::all().map(move |digit| (cell, digit)))
                .filter(|&(cell, digit)| unique(cell, Some(digit)))
                .map(|(cell, digit)| Slip { cell, digit, removable: unique(cell, None) })
                .collect();
            prop_assert_eq!(conflict.slips, expected);
        }
    }
}
