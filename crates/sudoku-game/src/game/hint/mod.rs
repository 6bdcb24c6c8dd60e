//! Hints in three stages: where to look, which technique, then the step with its reason.
//!
//! A wrong entry comes before any technique, since nothing can be deduced from it.

mod lessons;
#[cfg(test)]
mod tests;

use sudoku_core::grid::{Cell, CellSet, Digit, DigitSet, Grid, Notation};
use sudoku_core::logic::{self, Level, Options, Step, Technique};
use sudoku_core::solve::solutions;

use super::{Move, Position, cell_name, listed};
use lessons::lesson;

/// How much of a hint is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Where to look.
    Where,
    /// Which technique to use.
    Technique,
    /// The step, with its reason.
    Step,
}

impl Stage {
    /// 1, 2 or 3.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

/// A cell's part in a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The argument rests on it.
    Reason,
    /// The step changes it.
    Target,
}

impl Mark {
    /// `*` or `>`.
    pub fn symbol(self) -> char {
        match self {
            Self::Reason => '*',
            Self::Target => '>',
        }
    }
}

/// The next thing to do, and why.
///
/// ```
/// use sudoku_game::game::{Game, Hint, Stage};
///
/// let puzzle = "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
/// let mut game = Game::new(puzzle.parse()?);
/// game.apply(&"A1 6".parse()?)?;
/// let hint = Hint::new(game.position()).unwrap();
/// assert_eq!(hint.text(Stage::Where), "The 6 in A1 is wrong.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hint {
    texts: [String; 3],
    technique: Option<Technique>,
    advice: Move,
    /// Where to look.
    region: CellSet,
    /// Marked at the last stage only, as they would give the step away.
    reasons: CellSet,
    /// The candidates before the step, if its argument is about them.
    candidates: Option<Box<logic::Position>>,
}

impl Hint {
    /// The hint for a position; none if it is won, or if the puzzle has no solution.
    pub fn new(position: &Position) -> Option<Self> {
        let grid = position.grid();
        let found = solutions::<2>(&grid);
        let Some(solution) = found.first() else { return Self::of_mistake(position) };
        let mut known = logic::Position::new(&grid);
        for cell in Cell::all() {
            // An edited save could rule out the truth.
            for digit in position.ruled_out(cell) {
                if solution.get(cell) != Some(digit) {
                    known.remove(cell, digit);
                }
            }
        }
        let options = match (found.len(), position.has_several_solutions()) {
            (_, false) => Options::default(),
            (1, true) => Options::default().without_uniqueness(),
            // A choice has to be made anyway, and is easier than a long chain.
            _ => Options::default().without_uniqueness().up_to(*Level::Hard.ratings().end()),
        };
        while let Some(step) = known.next_step(options) {
            if !is_crossed_out(&step, position) {
                return Some(Self::of_step(&step, known));
            }
            known.apply(&step);
        }
        Self::of_search(&known, solution, found.get(1))
    }

    fn of_mistake(position: &Position) -> Option<Self> {
        if solutions::<1>(position.puzzle()).is_empty() {
            return None;
        }
        let (cell, digit) = position.wrong_entries().next()?;
        let (name, repeats) = (cell_name(cell), position.holding(digit) & cell.peers());
        let why = match repeats {
            CellSet::EMPTY => {
                "It clashes with nothing yet, but with it the grid cannot be finished.".into()
            }
            _ => {
                format!("It clashes with the {digit} in {}.", listed(repeats.iter().map(cell_name)))
            }
        };
        Some(Self {
            texts: [
                format!("The {digit} in {name} is wrong."),
                why,
                format!("Erase {name}: it cannot be {digit}."),
            ],
            technique: None,
            advice: Move::Erase(cell),
            region: CellSet::of(cell),
            reasons: repeats,
            candidates: None,
        })
    }

    fn of_step(step: &Step, known: logic::Position) -> Self {
        let technique = step.technique();
        let is_single = matches!(
            technique,
            Technique::LastCell | Technique::HiddenSingle | Technique::NakedSingle
        );
        Self {
            texts: [
                format!("Look at {}.", step.where_to_look(Notation::Lettered)),
                format!("{}: {}.", technique.name(), lesson(technique)),
                step.explanation(Notation::Lettered),
            ],
            technique: Some(technique),
            advice: match step.placement() {
                Some((cell, digit)) => Move::Enter(cell, digit),
                None => Move::RuleOut(step.removals().collect()),
            },
            region: step.pattern(),
            reasons: step.witnesses(),
            candidates: (!is_single).then(|| Box::new(known)),
        }
    }

    /// When no technique applies, says so, and takes a digit from the solver.
    fn of_search(
        known: &logic::Position,
        solution: &Grid,
        other_solution: Option<&Grid>,
    ) -> Option<Self> {
        let open = (!known.grid().filled()).iter();
        let open = open.filter(|&cell| {
            other_solution
                .is_none_or(|other_solution| other_solution.get(cell) != solution.get(cell))
        });
        let cell = open.min_by_key(|&cell| known.candidates(cell).len())?;
        let (name, digit) = (cell_name(cell), solution.get(cell)?);
        let (technique, step) = match other_solution
            .and_then(|other_solution| other_solution.get(cell))
        {
            Some(other) => (
                "No technique can settle it: more than one solution is open, so you may choose.",
                format!("{name} is {digit} in one solution and {other} in another. Take {digit}."),
            ),
            None => (
                "No technique that the game knows applies here, which leaves trial and error.",
                format!(
                    "Every other candidate of {name} leads to a dead end. So {name} is {digit}."
                ),
            ),
        };
        Some(Self {
            texts: [format!("Look at {name}."), technique.into(), step],
            technique: None,
            advice: Move::Enter(cell, digit),
            region: CellSet::of(cell),
            reasons: CellSet::EMPTY,
            candidates: None,
        })
    }

    /// What the hint says at a stage.
    pub fn text(&self, stage: Stage) -> &str {
        &self.texts[stage as usize]
    }

    /// The technique of the step; none for a mistake, or a digit taken from the solver.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// The move that follows the hint.
    pub fn advice(&self) -> &Move {
        &self.advice
    }

    /// Whether the step takes away candidates, and writes or erases no digit.
    pub fn only_rules_out(&self) -> bool {
        matches!(self.advice, Move::RuleOut(_))
    }

    /// Whether the step takes away this candidate.
    pub fn rules_out(&self, cell: Cell, digit: Digit) -> bool {
        matches!(&self.advice, Move::RuleOut(candidates) if candidates.contains(&(cell, digit)))
    }

    /// Whether a cell is in the place that the first stage names.
    pub fn looks_at(&self, cell: Cell) -> bool {
        self.region.contains(cell)
    }

    /// How to mark a cell at a stage.
    pub fn mark(&self, cell: Cell, stage: Stage) -> Option<Mark> {
        let is_target = match &self.advice {
            Move::Enter(target, _) | Move::Erase(target) => *target == cell,
            _ => Digit::all().any(|digit| self.rules_out(cell, digit)),
        };
        match stage {
            Stage::Step if is_target => Some(Mark::Target),
            Stage::Step => self.reasons.contains(cell).then_some(Mark::Reason),
            _ => self.looks_at(cell).then_some(Mark::Reason),
        }
    }

    /// A marked cell's candidates before the step, if the argument is about candidates.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match &self.candidates {
            Some(known) if self.mark(cell, Stage::Step).is_some() => known.candidates(cell),
            _ => DigitSet::EMPTY,
        }
    }
}

/// Whether the player has taken this step already. A missing note says so only if all cells have notes.
fn is_crossed_out(step: &Step, position: &Position) -> bool {
    step.placement().is_none()
        && (!position.grid().filled()).iter().all(|cell| !position.notes(cell).is_empty())
        && step.removals().all(|(cell, digit)| !position.notes(cell).contains(digit))
}
