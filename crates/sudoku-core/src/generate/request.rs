//! What is asked of a puzzle, and whether any puzzle could give it.

use std::fmt;
use std::ops::RangeInclusive;

use super::Symmetry;
use crate::grid::Grid;
use crate::logic::{Level, Rating, Technique, rate_up_to};

/// The kind of puzzle wanted. All of its conditions hold at once.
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
    level: Option<Level>,
    ratings: Option<(Rating, Rating)>,
    technique: Option<Technique>,
    pub(super) symmetry: Symmetry,
}

impl Request {
    /// Asks for a rating in this level.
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

    /// Asks for clues in this pattern.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Whether it says anything of difficulty. If not, every attempt succeeds.
    pub fn is_rated(&self) -> bool {
        self.level.is_some() || self.ratings.is_some() || self.technique.is_some()
    }

    /// The highest rating that a puzzle could have and still do.
    pub(super) fn ceiling(&self) -> Result<Rating, Impossible> {
        let allowed =
            |technique: &&Technique| self.technique.is_none_or(|only| only == **technique);
        let ratings = Technique::ALL.iter().filter(allowed).flat_map(|&each| ratings_of(each));
        ratings.filter(|&rating| self.allows(rating)).max().ok_or(Impossible(*self))
    }

    /// Whether a puzzle with one solution is as hard as asked.
    pub(super) fn is_met_by(&self, puzzle: &Grid, ceiling: Rating) -> bool {
        !self.is_rated()
            || rate_up_to(puzzle, ceiling).is_some_and(|difficulty| {
                self.allows(difficulty.rating())
                    && self.technique.is_none_or(|only| difficulty.hardest() == Some(only))
            })
    }

    fn allows(&self, rating: Rating) -> bool {
        self.level.is_none_or(|level| rating.level() == level)
            && self.ratings.is_none_or(|(low, high)| (low..=high).contains(&rating))
    }
}

/// The ratings that a puzzle can have if this is its hardest technique.
fn ratings_of(technique: Technique) -> impl Iterator<Item = Rating> {
    let (low, high) = technique.ratings().into_inner();
    // A hidden single is in a box or in a line, with nothing in between.
    let occurs = move |rating: &Rating| match technique {
        Technique::HiddenSingle => [low, high].contains(rating),
        _ => technique.can_be_hardest(),
    };
    (low.tenths()..=high.tenths()).map(Rating::from_tenths).filter(occurs)
}

/// No puzzle can meet the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Impossible(Request);

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Request { level, ratings, technique, .. } = self.0;
        if let Some(technique) = technique.filter(|technique| !technique.can_be_hardest()) {
            return write!(f, "{technique} is never the hardest step: an easier one does its work");
        }
        if let Some((low, high)) = ratings
            && Request::default().ratings(low..=high).ceiling().is_err()
        {
            return write_gap(f, low, high);
        }
        let conditions = [
            level.map(|level| format!("is {level} ({})", span(level.ratings()))),
            ratings.map(|(low, high)| format!("rates {}", span(low..=high))),
            technique
                .map(|each| format!("has {each} ({}) as its hardest step", span(each.ratings()))),
        ];
        write!(
            f,
            "no puzzle {}",
            conditions.into_iter().flatten().collect::<Vec<_>>().join(" and ")
        )
    }
}

/// Says that a range holds no technique's rating, and which ratings are nearest.
fn write_gap(f: &mut fmt::Formatter<'_>, low: Rating, high: Rating) -> fmt::Result {
    if low > high {
        return write!(f, "the range of ratings runs backwards; did you mean {high}..{low}?");
    }
    let all = || Technique::ALL.iter().flat_map(|&technique| ratings_of(technique));
    let nearest =
        [all().filter(|&rating| rating < low).max(), all().filter(|&rating| rating > high).min()];
    let nearest: Vec<_> = nearest.iter().flatten().map(Rating::to_string).collect();
    write!(
        f,
        "no known technique gives a puzzle a rating of {}; try {}",
        span(low..=high),
        nearest.join(" or ")
    )
}

fn span(ratings: RangeInclusive<Rating>) -> String {
    match ratings.into_inner() {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low} to {high}"),
    }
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
        ];
        for (request, reason) in refusals {
            let refusal = request.ceiling().unwrap_err().to_string();
            assert!(refusal.contains(reason), "{refusal}");
        }
    }
}
