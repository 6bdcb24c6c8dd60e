//! Every rule that a puzzle of any kind breaks.

use std::fmt;

use super::square::names;
use super::{Cage, House, Puzzle, Square, Symbols};
use crate::grid::Notation;
use crate::prose::spelled;

/// One broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// These squares are blank.
    Empty(Vec<Square>),
    /// A house holds a value more than once.
    Repeat {
        /// The house.
        house: House,
        /// The value.
        value: u8,
        /// All the house's squares that hold it.
        squares: Vec<Square>,
    },
    /// A cage holds a value more than once.
    CageRepeat {
        /// The cage.
        cage: Cage,
        /// The value.
        value: u8,
        /// All the cage's squares that hold it.
        squares: Vec<Square>,
    },
    /// A cage is full and has the wrong sum, or has reached its sum before it is full.
    Sum {
        /// The cage.
        cage: Cage,
        /// What its values add up to.
        found: u32,
    },
}

impl Problem {
    /// The squares to mark.
    pub fn squares(&self) -> &[Square] {
        match self {
            Self::Empty(squares) | Self::Repeat { squares, .. } => squares,
            Self::CageRepeat { squares, .. } => squares,
            Self::Sum { cage, .. } => cage.squares(),
        }
    }

    /// In words: `region 2 has two 1s: r2c2, r3c1`.
    pub fn describe(&self, symbols: Symbols, notation: Notation) -> String {
        let repeat = |group: &dyn fmt::Display, value: u8, squares: &[Square]| {
            let (times, symbol) = (spelled(squares.len()), symbols.spell(value));
            format!("{group} has {times} {symbol}s: {}", names(squares, notation))
        };
        match self {
            Self::Empty(squares) => match squares.as_slice() {
                [square] => format!("1 cell is empty: {}", square.named(notation)),
                _ => format!("{} cells are empty", squares.len()),
            },
            Self::Repeat { house, value, squares } => {
                repeat(&house.named(notation), *value, squares)
            }
            Self::CageRepeat { cage, value, squares } => {
                repeat(&cage.named(notation), *value, squares)
            }
            Self::Sum { cage, found } => {
                let (sum, cells) = (cage.sum().unwrap_or(0), names(cage.squares(), notation));
                let cage = cage.named(notation);
                if *found == sum {
                    format!("{cage} reaches its sum, {sum}, before it is full: {cells}")
                } else {
                    format!("{cage} adds up to {found}, not {sum}: {cells}")
                }
            }
        }
    }
}

impl Puzzle {
    /// Every rule that it breaks: blanks first, then house by house, then cage by cage.
    /// There are none exactly when it is solved.
    ///
    /// ```
    /// use sudoku_core::grid::Notation;
    /// use sudoku_core::kind::{Layout, Puzzle};
    ///
    /// let values = vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    /// assert_eq!(Puzzle::new(Layout::boxed(4)?, values.clone())?.problems(), []);
    /// let x = Puzzle::new(Layout::boxed(4)?.with_diagonals(), values)?;
    /// let told = x.problems()[0].describe(x.symbols(), Notation::RowColumn);
    /// assert_eq!(told, "the main diagonal has two 1s: r1c1, r4c4");
    /// # Ok::<(), sudoku_core::kind::KindError>(())
    /// ```
    pub fn problems(&self) -> Vec<Problem> {
        let layout = self.layout();
        let blanks: Vec<_> = layout.squares().filter(|&at| self.get(at).is_none()).collect();
        let mut problems = Vec::new();
        if !blanks.is_empty() {
            problems.push(Problem::Empty(blanks));
        }
        problems.extend(self.clashes());
        problems
    }

    /// The problems that filling more squares cannot put right: all but the blanks.
    pub fn clashes(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for house in self.layout().houses() {
            for (value, squares) in self.repeats(house.squares()) {
                problems.push(Problem::Repeat { house: house.clone(), value, squares });
            }
        }
        for cage in self.layout().cages() {
            for (value, squares) in self.repeats(cage.squares()) {
                problems.push(Problem::CageRepeat { cage: cage.clone(), value, squares });
            }
            let Some(sum) = cage.sum() else { continue };
            let values: Vec<_> = cage.squares().iter().filter_map(|&at| self.get(at)).collect();
            let found = values.iter().copied().map(u32::from).sum();
            let is_full = values.len() == cage.squares().len();
            if (is_full && found != sum) || (!is_full && found >= sum) {
                problems.push(Problem::Sum { cage: cage.clone(), found });
            }
        }
        problems
    }

    /// Each value that stands more than once in a group, with its squares.
    fn repeats(&self, group: &[Square]) -> Vec<(u8, Vec<Square>)> {
        let mut filled: Vec<_> = group.iter().filter_map(|&at| Some((self.get(at)?, at))).collect();
        filled.sort_unstable();
        let runs = filled.chunk_by(|one, next| one.0 == next.0).filter(|run| run.len() > 1);
        runs.map(|run| (run[0].0, run.iter().map(|&(_, square)| square).collect())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kind::Layout;
    use crate::kind::fixtures::{cage, labels, puzzle};

    fn told(puzzle: &Puzzle) -> Vec<String> {
        puzzle
            .problems()
            .iter()
            .map(|problem| problem.describe(puzzle.symbols(), Notation::RowColumn))
            .collect()
    }

    #[test]
    fn each_broken_rule_is_told_with_its_cells() {
        let cages =
            vec![cage("r1c1 r1c2", 4), cage("r1c3 r2c1", 0), cage("r4c3 r4c4", 3), cage("r3c1", 2)];
        let layout = Layout::jigsaw(4, &labels("aaab cabb ccdb cddd")).unwrap();
        assert_eq!(
            told(&puzzle(layout.with_cages(cages).unwrap(), "1234 3412 2143 4.3.")),
            [
                "2 cells are empty",
                "column 3 has two 3s: r1c3, r4c3",
                "the cage at r1c1 adds up to 3, not 4: r1c1, r1c2",
                "the cage at r1c3 has two 3s: r1c3, r2c1",
                "the cage at r4c3 reaches its sum, 3, before it is full: r4c3, r4c4",
            ]
        );
    }

    #[test]
    fn a_repeat_is_spelled_in_the_puzzles_symbols() {
        let large = puzzle(Layout::boxed(16).unwrap(), "G...G").with_symbols(Symbols::HEX);
        assert_eq!(told(&large)[1], "row 1 has two Fs: r1c1, r1c5");
        let lettered = large.clashes()[0].describe(Symbols::NUMBERS, Notation::Lettered);
        assert_eq!(lettered, "row A has two 16s: A1, A5");
    }
}
