//! Why a puzzle of any kind has no solution or several, and how to correct it.

use super::{Outcome, Search};
use crate::grid::Notation;
use crate::kind::{Budget, Cage, OutOfBudget, Puzzle, Square};
use crate::solve::reason::{self, Change};

/// A given or a cage stays in a reason unless a search this short shows it to be spare.
const STEPS_PER_TRIAL: u64 = 5_000;

/// An [`Outcome`] with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Diagnosis {
    /// Nothing completes the puzzle.
    None(Conflict),
    /// The one solution.
    Unique(Puzzle),
    /// There are at least two solutions.
    Multiple(Ambiguity),
}

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The puzzle, less each given and cage that a short search showed to play no part.
    /// If none is left, its regions and diagonals alone allow no solution.
    pub core: Puzzle,
    /// Changes to a single given that leave one solution, in reading order.
    pub slips: Vec<Slip>,
}

/// A given that may have been miscopied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// Where it stands.
    pub square: Square,
    /// With this value in its place, the puzzle has one solution.
    pub value: u8,
    /// Whether emptying the square would do as well.
    pub removable: bool,
}

/// Why a puzzle has several solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ambiguity {
    /// Two of them.
    pub solutions: [Puzzle; 2],
    /// Clues that leave only the first, in reading order. No short search showed one to be spare.
    pub clues: Vec<(Square, u8)>,
}

impl Ambiguity {
    /// The squares in which the two solutions differ.
    pub fn differences(&self) -> Vec<Square> {
        let [one, other] = &self.solutions;
        one.layout().squares().filter(|&square| one.get(square) != other.get(square)).collect()
    }
}

impl Diagnosis {
    /// The answer without its reason.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::None(_) => Outcome::None,
            Self::Unique(solution) => Outcome::Unique(solution.clone()),
            Self::Multiple(_) => Outcome::Multiple,
        }
    }

    /// The cause and the cure, a statement to a line; the lines of a list are indented.
    /// It is empty for a puzzle with one solution.
    pub fn reason(&self, notation: Notation) -> String {
        match self {
            Self::None(conflict) => conflict.reason(notation),
            Self::Unique(_) => String::new(),
            Self::Multiple(ambiguity) => {
                let clues =
                    spell(&ambiguity.solutions[0], ambiguity.clues.iter().copied(), notation);
                reason::ambiguity(ambiguity.differences().len(), &clues)
            }
        }
    }
}

impl Conflict {
    fn reason(&self, notation: Notation) -> String {
        let (core, symbols) = (&self.core, self.core.symbols());
        let givens = spell(core, core.clues(), notation);
        let cage = |cage: &Cage| match cage.sum() {
            Some(sum) => format!("{}[{sum}]", cage.squares()[0].named(notation)),
            None => format!("{}[]", cage.squares()[0].named(notation)),
        };
        let cages: Vec<_> = core.layout().cages().iter().map(cage).collect();
        let change = |slip: &Slip| Change {
            cell: slip.square.named(notation).to_string(),
            from: symbols.spell(core.get(slip.square).unwrap_or(0)),
            to: symbols.spell(slip.value),
            removable: slip.removable,
        };
        reason::conflict(&givens, &cages, &self.slips.iter().map(change).collect::<Vec<_>>())
    }
}

fn spell(
    puzzle: &Puzzle,
    clues: impl Iterator<Item = (Square, u8)>,
    notation: Notation,
) -> Vec<String> {
    clues
        .map(|(at, value)| format!("{}={}", at.named(notation), puzzle.symbols().spell(value)))
        .collect()
}

impl Puzzle {
    /// Solves it, and gives the reason if it has not exactly one solution.
    ///
    /// The budget bounds the solving. The reason takes a short search for each square and cage.
    /// For an ordinary 9x9, [`crate::solve::diagnose`] is faster and finds shorter reasons.
    ///
    /// ```
    /// use sudoku_core::grid::Notation;
    /// use sudoku_core::kind::{Budget, Layout, Puzzle};
    ///
    /// let givens = vec![1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1];
    /// let puzzle = Puzzle::new(Layout::boxed(4)?.with_diagonals(), givens)?;
    /// let reason = puzzle.diagnose(&mut Budget::default())?.reason(Notation::RowColumn);
    /// assert!(reason.starts_with("these givens cannot both be right: r1c1=1 r4c4=1\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagnose(&self, budget: &mut Budget) -> Result<Diagnosis, OutOfBudget> {
        Ok(match &self.solutions(2, budget)?[..] {
            [] => {
                let core = self.conflicting_core();
                // A change outside the conflict would leave it standing.
                let search = Search::new(self.layout());
                let slips =
                    core.clues().flat_map(|(square, _)| self.slips(&search, square)).collect();
                Diagnosis::None(Conflict { core, slips })
            }
            [solution] => Diagnosis::Unique(solution.clone()),
            [first, second, ..] => Diagnosis::Multiple(Ambiguity {
                clues: self.missing_clues(first),
                solutions: [first.clone(), second.clone()],
            }),
        })
    }

    fn conflicting_core(&self) -> Self {
        let is_unsolvable =
            |search: &Search, givens: &[u8]| quick_count(search, givens, 1) == Some(0);
        let (mut layout, mut givens) = (self.layout().clone(), self.values.clone());
        // A broken rule is the plainest conflict there is.
        if let Some(clash) = self.clashes().first() {
            for square in layout.squares().filter(|square| !clash.squares().contains(square)) {
                givens[square.index(self.size())] = 0;
            }
        }
        for place in (0..layout.cages().len()).rev() {
            let less = layout.without_cage(place);
            if is_unsolvable(&Search::new(&less), &givens) {
                layout = less;
            }
        }
        let search = Search::new(&layout);
        for cell in 0..givens.len() {
            let given = std::mem::take(&mut givens[cell]);
            if given != 0 && !is_unsolvable(&search, &givens) {
                givens[cell] = given;
            }
        }
        Self::empty(layout).filled_with(givens).with_symbols(self.symbols())
    }

    fn slips(&self, search: &Search, square: Square) -> Vec<Slip> {
        let (cell, mut givens) = (square.index(self.size()), self.values.clone());
        givens[cell] = 0;
        let without = quick_count(search, &givens, 2);
        if without == Some(0) {
            return Vec::new();
        }
        let mut slips = Vec::new();
        for value in 1..=self.size() as u8 {
            givens[cell] = value;
            if quick_count(search, &givens, 2) == Some(1) {
                slips.push(Slip { square, value, removable: without == Some(1) });
            }
        }
        slips
    }

    /// Starts from the whole solution, and takes out each added clue that the rest force.
    fn missing_clues(&self, solution: &Self) -> Vec<(Square, u8)> {
        let (search, mut givens) = (Search::new(self.layout()), solution.values.clone());
        let mut clues = Vec::new();
        for (square, value) in solution.clues().filter(|&(square, _)| self.get(square).is_none()) {
            let cell = square.index(self.size());
            givens[cell] = 0;
            if !search.is_forced(&givens, &solution.values, &[cell], STEPS_PER_TRIAL) {
                givens[cell] = value;
                clues.push((square, value));
            }
        }
        clues
    }
}

/// The number of solutions up to a limit, if a short search finds it.
fn quick_count(search: &Search, givens: &[u8], limit: u64) -> Option<u64> {
    search.count(givens, limit, &mut Budget::new(STEPS_PER_TRIAL)).ok()
}
