//! On any grid the solvers agree with each other, and a diagnosis is true.

#![no_main]

use sudoku_core::grid::{Cell, Digit, Grid};
use sudoku_core::solve::{Backend, Diagnosis, Outcome, count, diagnose, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Each pair of bytes writes a digit. Most are skipped if they clash, or few grids would be hard.
    let (mut puzzle, mut stages) = (Grid::EMPTY, Vec::new());
    for &[place, value] in bytes.as_chunks().0.iter().take(100) {
        let cell = Cell::all().nth(usize::from(place % 81)).unwrap();
        let digit = Digit::new(value % 10);
        if value >= 250 || digit.is_none_or(|digit| puzzle.candidates(cell).contains(digit)) {
            puzzle.set(cell, digit);
        }
        stages.push(puzzle);
    }
    let backends = Backend::available();
    let together = backends[bytes.len() % backends.len()].solve_all(&stages);
    assert!(stages.iter().map(solve).eq(together));

    match diagnose(&puzzle) {
        Diagnosis::Unique(solution) => assert_eq!(solve(&puzzle), Outcome::Unique(solution)),
        Diagnosis::None(conflict) => {
            let core = (!conflict.givens).iter().fold(puzzle, |grid, cell| grid.with(cell, None));
            assert_eq!(count(&core, 1), 0);
        }
        Diagnosis::Multiple(ambiguity) => {
            let add = |grid: Grid, &(cell, digit): &(Cell, Digit)| grid.with(cell, Some(digit));
            let mended = ambiguity.clues.iter().fold(puzzle, add);
            assert_eq!(solve(&mended), Outcome::Unique(ambiguity.solutions[0]));
        }
    }
});
