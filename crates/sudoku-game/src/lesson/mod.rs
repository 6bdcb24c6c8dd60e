//! Lessons: a position in which a technique applies, found in new puzzles, and a learner's answer to it.

mod chapters;
#[cfg(test)]
mod tests;

use sudoku_core::grid::{Cell, Digit, Grid, InPlay, Notation};
use sudoku_core::kind::Kind;
use sudoku_core::logic::{self, Geometry, Level, Options, Step, Technique};

use crate::game::{Action, Game, Move, Position, Rules, cell_name};
use crate::puzzles;
pub use chapters::{CHAPTERS, Chapter};

/// For this many puzzles, the search holds out for a position in which nothing easier applies.
const FUSSY_TRIES: usize = 40;
const MOST_TRIES: usize = 2000;

/// A position, and every step of one technique that applies in it.
///
/// ```
/// use sudoku_core::logic::Technique;
/// use sudoku_game::lesson::Lesson;
///
/// let lesson = Lesson::find(Technique::NakedPair, 1, |_, _| {})?;
/// let (cell, digit) = lesson.step().removals().next().unwrap();
/// assert_eq!(lesson.judge(cell, digit), Ok(lesson.step()));
/// # Ok::<(), sudoku_game::lesson::NoLesson>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lesson {
    position: Position,
    candidates: Box<logic::Position>,
    /// At least one, the simplest first.
    steps: Vec<Step>,
}

/// The technique is not taught, or no puzzle that was tried has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no example of {0} was found")]
pub struct NoLesson(Technique);

/// Why a learner's answer is not right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Miss {
    /// The cell holds a digit.
    #[error("{} is filled already. Choose an empty cell.", cell_name(*.0))]
    Filled(Cell),
    /// The digit is not a candidate of the cell.
    #[error("{} cannot hold {digit} as it is. Try again.", cell_name(*cell))]
    NoCandidate {
        /// The cell.
        cell: Cell,
        /// The digit.
        digit: Digit,
    },
    /// No step of the technique does that.
    #[error("{technique} says nothing about the {digit} in {}. Try again.", cell_name(*cell))]
    NoStep {
        /// The technique.
        technique: Technique,
        /// The cell.
        cell: Cell,
        /// The digit.
        digit: Digit,
    },
}

impl Lesson {
    /// What a right answer is told.
    pub const PRAISE: &str = "Yes, that is it.";

    /// The lesson that a seed gives. `progress` hears how many puzzles have been tried, and of how many.
    pub fn find(
        technique: Technique,
        seed: u64,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, NoLesson> {
        let chapter = CHAPTERS.iter().find(|chapter| chapter.techniques.contains(&technique));
        let kind: Kind =
            chapter.and_then(|chapter| chapter.kind.parse().ok()).ok_or(NoLesson(technique))?;
        let level = technique.ratings().start().level();
        let mut second_best = None;
        for tries in 0..MOST_TRIES {
            progress(tries, if tries < FUSSY_TRIES { FUSSY_TRIES } else { MOST_TRIES });
            let seed = seed.wrapping_mul(MOST_TRIES as u64).wrapping_add(tries as u64);
            let Ok(save) = puzzles::generated(kind, level, seed) else { break };
            let (rules, givens) = (save.game().position().rules(), save.start().givens());
            let Ok(geometry) = Geometry::new(rules.layout()) else { break };
            let mut position = logic::Position::on(&geometry, save.start());
            let ceiling = *technique.ratings().end().max(Level::Hard.ratings().end());
            while let Some(next) = position.next_step(Options::default().teaching().up_to(ceiling))
            {
                if next.technique() == technique {
                    return Self::at(rules, givens, &position, technique)
                        .ok_or(NoLesson(technique));
                }
                // While a digit can simply be placed, nobody would look for more.
                if second_best.is_none() && next.placement().is_none() {
                    second_best = Self::at(rules, givens, &position, technique);
                }
                position.apply(&next);
            }
            if tries >= FUSSY_TRIES && second_best.is_some() {
                break;
            }
        }
        second_best.ok_or(NoLesson(technique))
    }

    fn at(
        rules: &Rules,
        givens: &Grid,
        candidates: &logic::Position,
        technique: Technique,
    ) -> Option<Self> {
        let steps = candidates.steps_of(technique);
        let needs_notes = steps.first()?.placement().is_none() || technique == Technique::Bug;
        let mut start = InPlay::new(*candidates.grid()).with_givens(*givens).ok()?;
        if needs_notes {
            for cell in rules.cells() - candidates.grid().filled() {
                start.mark(cell, candidates.candidates(cell));
            }
        }
        let mut game = Game::begun(rules.clone(), &start);
        if needs_notes {
            // Refused if the marks have brought the notes already.
            _ = game.apply(&Action::Play(Move::FillNotes));
        }
        Some(Self {
            position: game.position().clone(),
            candidates: Box::new(candidates.clone()),
            steps,
        })
    }

    /// The board, with every candidate noted if the technique works on candidates.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The simplest step of the technique.
    pub fn step(&self) -> &Step {
        &self.steps[0]
    }

    /// What the learner is asked to do.
    pub fn task(&self) -> String {
        let effect = if self.step().placement().is_some() { "places" } else { "removes" };
        format!("Find it on this board. Choose a cell, and then a digit that it {effect} there.")
    }

    /// Where to look.
    pub fn clue(&self) -> String {
        format!("Look at {}.", self.step().where_to_look(Notation::Lettered))
    }

    /// The step of the technique that places this digit in this cell, or removes it from there.
    pub fn judge(&self, cell: Cell, digit: Digit) -> Result<&Step, Miss> {
        if self.position.digit(cell).is_some() {
            return Err(Miss::Filled(cell));
        }
        if !self.candidates.candidates(cell).contains(digit) {
            return Err(Miss::NoCandidate { cell, digit });
        }
        let does_it = |step: &&Step| {
            step.removals().chain(step.placement()).any(|effect| effect == (cell, digit))
        };
        self.steps.iter().find(does_it).ok_or(Miss::NoStep {
            technique: self.step().technique(),
            cell,
            digit,
        })
    }
}
