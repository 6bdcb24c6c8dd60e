//! The next step of a position, and the steps that follow it.

use std::iter;

use super::candidates::Candidates;
use super::finds::Finds;
use super::focus::Focus;
use super::ladder::LADDER;
use super::technique::Needs;

use super::{Geometry, Position, Rating, Step};

/// Which steps may be taken, and in which order. By default all, in the order of the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    uniqueness: bool,
    pub(super) ceiling: Rating,
    teaching: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { uniqueness: true, ceiling: Rating::MAX, teaching: false }
    }
}

impl Options {
    /// Leaves out the techniques that assume one solution. The rest hold in every solution.
    pub fn without_uniqueness(self) -> Self {
        Self { uniqueness: false, ..self }
    }

    /// Stops where the next step would rate above `ceiling`.
    pub fn up_to(self, ceiling: Rating) -> Self {
        Self { ceiling, ..self }
    }

    /// Follows [`TEACHING`](super::Technique::TEACHING) in place of the scale's order.
    ///
    /// Such steps are easier to learn from, but do not give the puzzle's rating: [`rate`](super::rate) does.
    pub fn teaching(self) -> Self {
        Self { teaching: true, ..self }
    }

    pub(super) fn allows(self, needs: Needs, geometry: &Geometry) -> bool {
        match needs {
            Needs::Nothing => true,
            Needs::Uniqueness => self.uniqueness && !geometry.board().has_extra_peers,
            Needs::Variant => !geometry.is_classic(),
            Needs::Cages => !geometry.cages().is_empty(),
        }
    }
}

impl Position {
    /// The step that the first technique to apply gives; none if the grid is full or none applies.
    ///
    /// The step is true if the position can still be completed.
    pub fn next_step(&self, options: Options) -> Option<Step> {
        StepFinder::new(options).next_step(self)
    }

    /// Takes step after step, and yields each once it is applied.
    ///
    /// ```
    /// use sudoku_core::logic::{Options, Position};
    ///
    /// let mut position = Position::new(&format!("{:.<81}", "12345678").parse()?);
    /// let options = Options::default().up_to("2.3".parse()?);
    /// assert_eq!(position.steps(options).count(), 1);
    /// assert!(position.grid().to_string().starts_with("123456789."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&mut self, options: Options) -> impl Iterator<Item = Step> {
        let mut finder = StepFinder::new(options);
        iter::from_fn(move || finder.next_step(self).inspect(|step| self.apply(step)))
    }
}

/// Finds the steps of one position as it advances.
pub(super) struct StepFinder {
    options: Options,
    /// For each rung in use that has been tried, the candidates among which it last found nothing.
    searched: Vec<Candidates>,
    finds: Finds,
}

impl StepFinder {
    pub(super) fn new(options: Options) -> Self {
        Self { options, searched: Vec::with_capacity(LADDER.len()), finds: Finds::first() }
    }

    pub(super) fn next_step(&mut self, position: &Position) -> Option<Step> {
        if position.is_full() {
            return None;
        }
        if self.options.teaching {
            return position.next_step_to_teach(self.options);
        }
        let options = self.options;
        let rungs = LADDER.iter().filter(|rung| options.allows(rung.needs, position.geometry()));
        for (index, rung) in rungs.take_while(|rung| rung.lowest <= options.ceiling).enumerate() {
            let earlier = self.searched.get_mut(index);
            let focus =
                earlier.as_ref().map_or(Focus::ALL, |earlier| Focus::since(earlier, position));
            (rung.search)(position, focus, &mut self.finds);
            if let Some(step) = self.finds.steps.last_mut() {
                step.geometry = position.geometry().clone();
                return self.finds.steps.pop().filter(|step| step.rating() <= options.ceiling);
            }
            match earlier {
                Some(earlier) => *earlier = *position.all_candidates(),
                None => self.searched.push(*position.all_candidates()),
            }
        }
        None
    }
}
