//! Why no puzzle can meet a request, in words.

use std::fmt;
use std::ops::RangeInclusive;

use super::request::{FEWEST_CLUES, ratings_of};
use super::{Request, Symmetry, levels_of};
use crate::kind::Kind;
use crate::logic::{Rating, Technique};
use crate::prose::any_of;

/// No puzzle can meet the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Impossible {
    pub(super) request: Request,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Difficulty,
    TooFewClues,
    ClueCount { size: usize },
    CluesOfPattern(usize),
    TwinLines,
    PatternOfKind(Kind),
    LevelOfKind(Kind),
    RatingOfKind(Kind),
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = self.request.clues.unwrap_or_default();
        let (clues, symmetry) = (span(low..=high), self.request.symmetry);
        match self.reason {
            Reason::Difficulty => write_difficulty(f, self.request),
            Reason::TooFewClues => write!(f, "no 9x9 puzzle has fewer than {FEWEST_CLUES} clues"),
            Reason::ClueCount { .. } if low > high => {
                write!(f, "the range of clues runs backwards; did you mean {high}..{low}?")
            }
            Reason::ClueCount { size } if symmetry == Symmetry::None || low > size * size => {
                write!(f, "a {size}x{size} puzzle has only {} cells", size * size)
            }
            Reason::ClueCount { size } => {
                write!(f, "no {size}x{size} puzzle with {symmetry} symmetry has {clues} clues")
            }
            Reason::CluesOfPattern(count) => write!(f, "the pattern has {count} clues, not {clues}"),
            Reason::TwinLines => f.write_str(
                "the pattern leaves two lines through the same boxes empty, and any solution could swap them",
            ),
            Reason::PatternOfKind(kind) => write!(f, "a pattern is for the ordinary 9x9, not for {kind}"),
            Reason::LevelOfKind(kind) => write!(f, "a {kind} puzzle can only be {}", any_of(levels_of(kind))),
            Reason::RatingOfKind(kind) => write!(f, "a {kind} puzzle is too large to be rated; ask for a level"),
        }
    }
}

fn write_difficulty(f: &mut fmt::Formatter<'_>, request: Request) -> fmt::Result {
    let Request { level, ratings, technique, .. } = request;
    match technique {
        Some(technique) if !technique.is_on_scale() && !request.rating_span().is_empty() => {
            return write!(
                f,
                "{technique} is not on the rating scale of the ordinary 9x9, so it is never the hardest step"
            );
        }
        Some(technique) if technique.is_on_scale() && !technique.can_be_hardest() => {
            return write!(f, "{technique} is never the hardest step: an easier one does its work");
        }
        _ => {}
    }
    if let Some((low, high)) = ratings
        && Request::default().ratings(low..=high).ceiling().is_err()
    {
        return write_gap(f, low, high);
    }
    let conditions = [
        level.map(|level| format!("is {level} ({})", span(level.ratings()))),
        ratings.map(|(low, high)| format!("rates {}", span(low..=high))),
        technique.map(|each| format!("has {each} ({}) as its hardest step", span(each.ratings()))),
    ];
    write!(f, "no puzzle {}", conditions.into_iter().flatten().collect::<Vec<_>>().join(" and "))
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

fn span<T: fmt::Display + PartialEq>(range: RangeInclusive<T>) -> String {
    match range.into_inner() {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low} to {high}"),
    }
}
