//! Which entries and notes are wrong, and which notes a hint may build on.
//!
//! Something is wrong only if it leaves no solution, so this holds for a puzzle with several too.

use std::fmt;

use sudoku_core::check::{Repeat, repeats};
use sudoku_core::grid::{Cell, CellSet, InPlay, Notation};
use sudoku_core::kind::{OutOfBudget, Problem, Symbols};
use sudoku_core::logic::{Mistake, MistakeKind};

use super::{Position, cell_name, counted, listed};

/// The verdict on the entries and notes so far. It is displayed as sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Review {
    /// A solution is still possible.
    Sound {
        /// How many cells are empty.
        blanks: usize,
    },
    /// Some digits are repeated in a row, column or box.
    Clashes(Vec<Repeat>),
    /// The same, on any board but the classic: a repeat, or a cage with the wrong sum.
    BrokenRules(Vec<Problem>),
    /// Nothing clashes yet, but these entries leave no solution.
    Wrong(CellSet),
    /// The entries are right, but the notes of these cells leave out the true digit.
    WrongNotes(CellSet),
    /// The givens themselves have no solution.
    Unsolvable,
    /// Nothing clashes, and the solver gave up before it could say more.
    TooHard,
}

impl Position {
    /// Judges the entries, and then the notes.
    pub fn review(&self) -> Review {
        let problems = self.rules().puzzle(&self.grid()).clashes();
        if !problems.is_empty() {
            return if self.rules().kind().is_classic() {
                Review::Clashes(repeats(&self.grid()).collect())
            } else {
                Review::BrokenRules(problems)
            };
        }
        if self.rules().count_solutions(self.puzzle()) == Ok(0) {
            return Review::Unsolvable;
        }
        let Ok(mistakes) = self.mistakes() else { return Review::TooHard };
        let cells = |kind| -> CellSet {
            mistakes
                .iter()
                .filter(|mistake| mistake.kind() == kind)
                .map(|mistake| mistake.cell())
                .collect()
        };
        match (cells(MistakeKind::Entry), cells(MistakeKind::Note)) {
            (CellSet::EMPTY, CellSet::EMPTY) => Review::Sound { blanks: self.blanks() },
            (CellSet::EMPTY, notes) => Review::WrongNotes(notes),
            (entries, _) => Review::Wrong(entries),
        }
    }

    /// Whether more than one grid completes the givens.
    pub fn has_several_solutions(&self) -> bool {
        self.rules().count_solutions(self.puzzle()).is_ok_and(|count| count > 1)
    }

    /// The position as hints see it: the entries, the candidates that were ruled or crossed out,
    /// and any true digit that a cell's notes leave out.
    ///
    /// Other gaps in the notes prove nothing, unless the player has written notes in every cell.
    pub fn in_play(&self) -> InPlay {
        let all_noted = self.has_notes_everywhere();
        let mut known = self.with_marks(|cell| all_noted && !self.had_complete_notes(cell));
        for mistake in self.mistakes().unwrap_or_default() {
            if mistake.kind() == MistakeKind::Note {
                known.rule_out(mistake.cell(), mistake.digit());
            }
        }
        known
    }

    fn mistakes(&self) -> Result<Vec<Mistake>, OutOfBudget> {
        let all_noted = self.has_notes_everywhere();
        self.rules().mistakes(&self.with_marks(|cell| all_noted || !self.notes_mark_places(cell)))
    }

    fn has_notes_everywhere(&self) -> bool {
        self.empty_cells().iter().all(|cell| !self.notes(cell).is_empty())
    }

    /// The entries and all that was ruled or crossed out. The notes of the cells that
    /// `lists_candidates` picks rule out every other digit as well.
    fn with_marks(&self, lists_candidates: impl Fn(Cell) -> bool) -> InPlay {
        let mut known = InPlay::new(*self.puzzle());
        for (cell, digit) in self.grid().digits() {
            known.enter(cell, digit);
        }
        for cell in self.empty_cells() {
            let notes = self.notes(cell);
            if !notes.is_empty() && lists_candidates(cell) {
                known.mark(cell, notes);
            } else {
                known.mark(cell, notes | !(self.ruled_out(cell) | self.crossed_out(cell)));
            }
        }
        known
    }

    fn had_complete_notes(&self, cell: Cell) -> bool {
        self.cells[cell.index()].crossings.was_complete
    }

    /// Many players note a digit's two or three places in a box, and not a cell's candidates
    /// (Snyder notation). Each such note has a partner in its box, and says nothing of other digits.
    fn notes_mark_places(&self, cell: Cell) -> bool {
        let rules = self.rules();
        let others = rules.cells().without(cell).iter();
        let same_box: CellSet =
            others.filter(|&other| rules.region(other) == rules.region(cell)).collect();
        let has_partner = |digit| same_box.iter().any(|other| self.notes(other).contains(digit));
        !self.had_complete_notes(cell) && self.notes(cell).iter().all(has_partner)
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |cells: &CellSet| listed(cells.iter().map(cell_name));
        match self {
            Self::Sound { blanks } => {
                write!(f, "No mistakes so far; {} to go.", counted(*blanks, "cell"))
            }
            Self::Clashes(clashes) => {
                write_clashes(f, clashes.iter().map(|clash| clash.named(Notation::Lettered)))
            }
            Self::BrokenRules(problems) => write_clashes(
                f,
                problems
                    .iter()
                    .map(|problem| problem.describe(Symbols::default(), Notation::Lettered)),
            ),
            Self::WrongNotes(cells) => {
                write!(
                    f,
                    "No entry is wrong, but the notes of {} leave out the true digit.",
                    names(cells)
                )
            }
            Self::Wrong(cells) => {
                let verb = if cells.len() == 1 { "is" } else { "are" };
                write!(f, "Nothing clashes yet, but {} {verb} wrong.", names(cells))
            }
            Self::TooHard => {
                f.write_str("Nothing clashes, but the puzzle is too hard to check further.")
            }
            Self::Unsolvable => f.write_str("This puzzle has no solution."),
        }
    }
}

fn write_clashes(
    f: &mut fmt::Formatter<'_>,
    clashes: impl Iterator<Item: fmt::Display>,
) -> fmt::Result {
    let told: Vec<_> = clashes.map(|clash| clash.to_string()).collect();
    write!(f, "Digits clash: {}.", told.join("; "))
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{PUZZLE, TWO_SOLUTIONS, played_on};

    fn review(puzzle: &str, actions: &str) -> String {
        played_on(puzzle, actions).position().review().to_string()
    }

    #[test]
    fn each_verdict_names_its_cells() {
        assert_eq!(review(PUZZLE, "A1 7"), "No mistakes so far; 48 cells to go.");
        assert_eq!(review(PUZZLE, "A1 6; A2 3"), "Nothing clashes yet, but A1 is wrong.");
        assert_eq!(review(PUZZLE, "A2 1; A1 6"), "Nothing clashes yet, but A1 and A2 are wrong.");
        assert_eq!(
            review(PUZZLE, "A1 9; A2 9"),
            "Digits clash: row A has three 9s: A1, A2, A7; column 1 has two 9s: A1, E1; \
             box 1 has two 9s: A1, A2."
        );
        assert_eq!(review(&PUZZLE.replacen('0', "6", 1), ""), "This puzzle has no solution.");
    }

    #[test]
    fn of_several_solutions_any_is_right_and_the_entry_that_spoils_it_is_wrong() {
        assert!(played_on(TWO_SOLUTIONS, "").position().has_several_solutions());
        assert!(!played_on(PUZZLE, "").position().has_several_solutions());
        for first in ["E3 3", "E3 7"] {
            assert_eq!(review(TWO_SOLUTIONS, first), "No mistakes so far; 3 cells to go.");
        }
        assert_eq!(review(TWO_SOLUTIONS, "E3 3; F4 7"), "Nothing clashes yet, but F4 is wrong.");
    }

    #[test]
    fn notes_that_leave_out_the_true_digit_are_wrong_however_they_came_to() {
        let told = "No entry is wrong, but the notes of A1 leave out the true digit.";
        for actions in
            ["note A1 6", "fill; note A1 6", "exclude A1 7", "note A1 67; note A3 6; note A1 6"]
        {
            assert_eq!(review(PUZZLE, actions), told, "{actions}");
        }
        assert!(review(PUZZLE, "fill; A1 6; A1 0").contains("the notes of A3 and D1 leave out"));
        assert_eq!(review(PUZZLE, "note A3 7; A2 1"), "Nothing clashes yet, but A2 is wrong.");
    }

    #[test]
    fn notes_that_mark_a_digits_places_in_a_box_are_not_wrong() {
        for actions in ["note A2 1; note C2 1", "note A1 7", "fill; note A1 6; note A1 67"] {
            assert_eq!(review(PUZZLE, actions), "No mistakes so far; 49 cells to go.", "{actions}");
        }
    }
}
