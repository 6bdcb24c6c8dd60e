//! The one form that a classic puzzle shares with all its rearrangements.

use crate::grid::Grid;

const ORDERS_OF_THREE: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
/// Greater than any row.
const NO_ROW: [u8; 9] = [u8::MAX; 9];

/// The least line among a puzzle's rearrangements, a blank being least.
///
/// A rearrangement transposes the grid or not, reorders the bands, the stacks and the lines within
/// them, and renames the digits. So two puzzles are twins exactly when their forms are equal.
///
/// ```
/// use sudoku_core::generate::canonical;
///
/// let form = canonical(&format!("{:.<81}", "7...4").parse()?);
/// assert_eq!(form.to_string(), format!("{:.>81}", "1..2"));
/// # Ok::<(), sudoku_core::grid::ParseGridError>(())
/// ```
pub fn canonical(puzzle: &Grid) -> Grid {
    let mut least = [NO_ROW; 9];
    for (down, across) in [(9, 1), (1, 9)] {
        for columns in column_orders() {
            let rows =
                std::array::from_fn(|row| columns.map(|at| puzzle.0[row * down + at * across]));
            Search { rows, least: &mut least }.extend(0, [false; 9], Names::default());
        }
    }
    Grid(std::array::from_fn(|cell| least[cell / 9][cell % 9]))
}

/// The 1,296 orders that keep each stack together.
fn column_orders() -> impl Iterator<Item = [usize; 9]> {
    (0..6 * 6 * 6 * 6).map(|number: usize| {
        let [stacks, within @ ..] = [1, 6, 36, 216].map(|unit| ORDERS_OF_THREE[number / unit % 6]);
        std::array::from_fn(|place| 3 * stacks[place / 3] + within[place / 3][place % 3])
    })
}

/// New names for the digits, given out in the order in which they are met.
#[derive(Clone, Copy, Default)]
struct Names {
    of_digit: [u8; 10],
    count: u8,
}

impl Names {
    fn rename(&mut self, digit: u8) -> u8 {
        let name = &mut self.of_digit[usize::from(digit)];
        if digit != 0 && *name == 0 {
            self.count += 1;
            *name = self.count;
        }
        *name
    }
}

/// Tries the orders of the rows, for one order of the columns.
struct Search<'a> {
    rows: [[u8; 9]; 9],
    least: &'a mut [[u8; 9]; 9],
}

impl Search<'_> {
    /// The rows above `depth` are placed, and equal those of the least form so far.
    fn extend(&mut self, depth: usize, is_placed: [bool; 9], names: Names) {
        for row in (0..9).filter(|&row| !is_placed[row]) {
            let band = row / 3 * 3;
            // A band is finished before another is begun.
            if is_placed[band..band + 3].iter().filter(|&&placed| placed).count() != depth % 3 {
                continue;
            }
            let is_repeat =
                |earlier: usize| !is_placed[earlier] && self.rows[earlier] == self.rows[row];
            if (band..row).any(is_repeat) {
                continue;
            }
            let mut names = names;
            let renamed = self.rows[row].map(|digit| names.rename(digit));
            if renamed < self.least[depth] {
                self.least[depth..].fill(NO_ROW);
                self.least[depth] = renamed;
            }
            if renamed == self.least[depth] {
                let mut is_placed = is_placed;
                is_placed[row] = true;
                self.extend(depth + 1, is_placed, names);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::seq::{IteratorRandom, SliceRandom};
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::generate::{Generator, Request};

    fn rearranged(puzzle: &Grid, random: &mut ChaCha8Rng) -> Grid {
        let [rows, columns] = [(); 2].map(|()| column_orders().choose(random).unwrap());
        let (down, across) = if random.random() { (9, 1) } else { (1, 9) };
        let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        names[1..].shuffle(random);
        let digit = |cell: usize| puzzle.0[rows[cell / 9] * down + columns[cell % 9] * across];
        Grid(std::array::from_fn(|cell| names[usize::from(digit(cell))]))
    }

    #[test]
    fn twins_share_a_form_that_none_of_them_is_below() {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut forms = Vec::new();
        for puzzle in Generator::new(Request::default(), 0).unwrap().puzzles().take(10) {
            let form = canonical(&puzzle);
            assert_eq!(form.filled().len(), puzzle.filled().len());
            assert_eq!(canonical(&form), form);
            for _ in 0..5 {
                let twin = rearranged(&puzzle, &mut random);
                assert!(canonical(&twin) == form && form.0 <= twin.0);
            }
            assert!(!forms.contains(&form));
            forms.push(form);
        }
    }

    #[test]
    fn empty_and_clashing_grids_have_forms_too() {
        assert_eq!(canonical(&Grid::EMPTY), Grid::EMPTY);
        let clash = canonical(&format!("{:.<81}", "5.5").parse().unwrap());
        assert_eq!(clash.to_string(), format!("{:.>81}", "11"));
    }
}
