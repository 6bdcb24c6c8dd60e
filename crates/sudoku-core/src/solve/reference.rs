//! A tiny, plainly correct solver. The fast one is tested against it.

use super::Outcome;
use crate::grid::Grid;

/// Solves a puzzle by trying every candidate in turn. Sparse grids can take it minutes.
pub fn solve(puzzle: &Grid) -> Outcome {
    match solutions(puzzle, 2)[..] {
        [] => Outcome::None,
        [solution] => Outcome::Unique(solution),
        _ => Outcome::Multiple,
    }
}

/// The puzzle's solutions, up to `limit` of them.
pub fn solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    if puzzle.digits().all(|(cell, digit)| puzzle.candidates(cell).contains(digit)) {
        search(*puzzle, limit, &mut found);
    }
    found
}

fn search(grid: Grid, limit: usize, found: &mut Vec<Grid>) {
    if found.len() == limit {
        return;
    }
    let Some(cell) = (!grid.filled()).iter().min_by_key(|&cell| grid.candidates(cell).len()) else {
        return found.push(grid);
    };
    for digit in grid.candidates(cell) {
        search(grid.with(cell, Some(digit)), limit, found);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(line: &str) -> Grid {
        format!("{line:.<81}").parse().unwrap()
    }

    #[test]
    fn the_three_outcomes_are_told_apart() {
        let puzzle =
            "000000920540030100008057004050080003903046800100300040070400000361079080000060037";
        let solution =
            "736814925549632178218957364654281793923746851187395246875423619361579482492168537";
        assert_eq!(solve(&grid(puzzle)), Outcome::Unique(grid(solution)));
        assert_eq!(solve(&grid(&puzzle.replacen('0', "6", 1))), Outcome::None);
        assert_eq!(solve(&grid("11")), Outcome::None);
        assert_eq!(solve(&Grid::EMPTY), Outcome::Multiple);
    }
}
