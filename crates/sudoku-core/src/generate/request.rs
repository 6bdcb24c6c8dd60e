//! What is asked of a puzzle, and whether any puzzle could give it.

use std::ops::RangeInclusive;

use super::impossible::{Impossible, Reason};
use super::{Pattern, Symmetry};
use crate::grid::Grid;
use crate::logic::{Geometry, Level, Rating, Technique};

/// The clues of a newspaper's easy 9x9.
const EASY_CLUES: RangeInclusive<usize> = 36..=44;
/// No 9x9 with fewer clues has one solution (McGuire, Tugemann and Civario, 2012).
pub(super) const FEWEST_CLUES: usize = 17;

/// The puzzle wanted. All of its conditions hold at once.
///
/// By default any difficulty will do, and the symmetry is rotational.
///
/// ```
/// use sudoku_core::generate::{Generator, Request};
/// use sudoku_core::logic::{Level, Technique};
///
/// let request = Request::default().level(Level::Easy).technique(Technique::XWing);
/// let refusal = Generator::new(request, 0).unwrap_err();
/// assert_eq!(refusal.to_string(), "no puzzle is easy (0.0 to 1.4) and has X-Wing (3.2) as its hardest step");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Request {
    pub(super) level: Option<Level>,
    pub(super) ratings: Option<(Rating, Rating)>,
    pub(super) technique: Option<Technique>,
    pub(super) clues: Option<(usize, usize)>,
    pub(super) pattern: Option<Pattern>,
    pub(super) symmetry: Symmetry,
}

impl Request {
    /// Asks for a rating in this level. Easy, with nothing else asked, also leaves about half of
    /// the clues: 36 to 44 in a 9x9.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Asks for a rating in this range.
    pub fn ratings(self, ratings: RangeInclusive<Rating>) -> Self {
        Self { ratings: Some(ratings.into_inner()), ..self }
    }

    /// Asks for this technique as the hardest step.
    pub fn technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// Asks for clues with this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Asks for a number of givens in this range.
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues.into_inner()), ..self }
    }

    /// Asks for givens in exactly these cells, whatever the symmetry.
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Whether it says anything of difficulty.
    pub fn is_rated(&self) -> bool {
        self.level.is_some() || self.ratings.is_some() || self.technique.is_some()
    }

    /// Whether an attempt at a classic puzzle can fail to meet it.
    pub(super) fn can_fail(&self) -> bool {
        self.is_rated() || self.clues.is_some() || self.pattern.is_some()
    }

    pub(super) fn clue_range(&self) -> Option<RangeInclusive<usize>> {
        self.clues.map(|(low, high)| low..=high)
    }

    /// The clues that are asked for, or else that an easy grid with this side should have.
    pub(super) fn usual_clues(&self, size: usize) -> Option<RangeInclusive<usize>> {
        if *self != Self::default().level(Level::Easy).symmetry(self.symmetry) {
            return self.clue_range();
        }
        let scaled = |clues: &usize| clues * size * size / 81;
        Some(scaled(EASY_CLUES.start())..=scaled(EASY_CLUES.end()))
    }

    /// Refuses a range that holds no count that the symmetry allows.
    pub(super) fn check_clue_count(&self, size: usize) -> Result<(), Impossible> {
        let Some(range) = self.clue_range() else { return Ok(()) };
        let mut is_possible = vec![false; size * size + 1];
        is_possible[0] = true;
        for orbit in self.symmetry.orbits(size) {
            for count in (orbit.cells().len()..is_possible.len()).rev() {
                is_possible[count] |= is_possible[count - orbit.cells().len()];
            }
        }
        if (0..is_possible.len()).any(|count| is_possible[count] && range.contains(&count)) {
            Ok(())
        } else {
            Err(Impossible { request: *self, reason: Reason::ClueCount { size } })
        }
    }

    /// Refuses clues or a pattern that no classic puzzle has.
    pub(super) fn check_classic_clues(&self) -> Result<(), Impossible> {
        let refusal = |reason| Err(Impossible { request: *self, reason });
        let Some(pattern) = self.pattern else {
            if self.clues.is_some_and(|(low, high)| low <= high && high < FEWEST_CLUES) {
                return refusal(Reason::TooFewClues);
            }
            return self.check_clue_count(9);
        };
        let count = pattern.cells().len();
        if count < FEWEST_CLUES {
            refusal(Reason::TooFewClues)
        } else if pattern.has_twin_lines() {
            refusal(Reason::TwinLines)
        } else if self.clue_range().is_some_and(|range| !range.contains(&count)) {
            refusal(Reason::CluesOfPattern(count))
        } else {
            Ok(())
        }
    }

    /// The ratings that every condition allows, whether or not a technique has them.
    pub(super) fn rating_span(&self) -> RangeInclusive<Rating> {
        let spans = [
            self.level.map(Level::ratings),
            self.ratings.map(|(low, high)| low..=high),
            self.technique.map(Technique::ratings),
        ];
        spans.into_iter().flatten().fold(Rating::ZERO..=Rating::MAX, |all, span| {
            *all.start().max(span.start())..=*all.end().min(span.end())
        })
    }

    /// The highest rating that a classic puzzle could have and still do.
    pub(super) fn ceiling(&self) -> Result<Rating, Impossible> {
        let allowed =
            |technique: &&Technique| self.technique.is_none_or(|only| only == **technique);
        let ratings = Technique::ALL.iter().filter(allowed).flat_map(|&each| ratings_of(each));
        let highest = ratings.filter(|rating| self.rating_span().contains(rating)).max();
        highest.ok_or(Impossible { request: *self, reason: Reason::Difficulty })
    }

    /// Whether a puzzle with one solution is as hard as asked.
    pub(super) fn is_met_by(&self, geometry: &Geometry, puzzle: &Grid, ceiling: Rating) -> bool {
        !self.is_rated()
            || geometry.rate_up_to(puzzle, ceiling).is_some_and(|difficulty| {
                self.rating_span().contains(&difficulty.rating())
                    && self.technique.is_none_or(|only| difficulty.hardest() == Some(only))
            })
    }
}

/// The ratings that a puzzle can have if this is its hardest technique.
pub(super) fn ratings_of(technique: Technique) -> impl Iterator<Item = Rating> {
    let (low, high) = technique.ratings().into_inner();
    // A hidden single is in a box or in a line, with nothing in between.
    let occurs = move |rating: &Rating| match technique {
        Technique::HiddenSingle => [low, high].contains(rating),
        _ => technique.can_be_hardest(),
    };
    (low.tenths()..=high.tenths()).map(Rating::from_tenths).filter(occurs)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(low: u8, high: u8) -> Request {
        Request::default().ratings(Rating::from_tenths(low)..=Rating::from_tenths(high))
    }

    #[test]
    fn the_ceiling_is_the_highest_rating_that_meets_every_condition() {
        let ceiling = |request: Request| request.ceiling().unwrap().tenths();
        assert_eq!(ceiling(Request::default().level(Level::Easy)), 12);
        assert_eq!(ceiling(rated(0, 11)), 10);
        assert_eq!(ceiling(rated(32, 32).technique(Technique::XWing)), 32);
        assert_eq!(ceiling(rated(0, 120).level(Level::Hard).technique(Technique::UniqueLoop)), 49);
    }

    #[test]
    fn a_request_that_cannot_be_met_says_why() {
        let refusals = [
            (rated(70, 80).level(Level::Easy), "is easy (0.0 to 1.4) and rates 7.0 to 8.0"),
            (rated(33, 40).technique(Technique::XWing), "and has X-Wing (3.2) as its hardest"),
            (rated(13, 14), "a rating of 1.3 to 1.4; try 1.2 or 1.5"),
            (rated(19, 19), "a rating of 1.9; try 1.7 or 2.0"),
            (rated(0, 9), "a rating of 0.0 to 0.9; try 1.0"),
            (rated(110, 120), "a rating of 11.0 to 12.0; try 10."),
            (rated(40, 30), "did you mean 3.0..4.0?"),
            (Request::default().technique(Technique::DirectClaiming), "never the hardest step"),
            (Request::default().technique(Technique::WWing), "is not on the rating scale"),
        ];
        for (request, reason) in refusals {
            let refusal = request.ceiling().unwrap_err().to_string();
            assert!(refusal.contains(reason), "{refusal}");
        }
    }
}
