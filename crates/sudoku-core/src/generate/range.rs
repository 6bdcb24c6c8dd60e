//! Ranges of ratings and of clue counts, as people type them.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::kind::MAX_SIZE;
use crate::logic::{ParseRatingError, Rating};

/// Reads `3..4.5`, `3..=4.5`, `3-4.5`, `7..`, `7+`, `..2` or `4.2`. Both ends are included.
///
/// ```
/// use sudoku_core::generate::parse_ratings;
/// use sudoku_core::logic::Rating;
///
/// assert_eq!(parse_ratings("7+"), Ok(Rating::from_tenths(70)..=Rating::MAX));
/// ```
pub fn parse_ratings(text: &str) -> Result<RangeInclusive<Rating>, ParseRatingError> {
    parse_range(text, Rating::ZERO..=Rating::MAX)
}

/// Reads a range of clue counts, spelled as for [`parse_ratings`]: `24..26`, `30+` or `28`.
pub fn parse_clues(text: &str) -> Result<RangeInclusive<usize>, ParseCluesError> {
    parse_range(text, 0..=MAX_SIZE * MAX_SIZE).map_err(|_| ParseCluesError)
}

/// The text is not a range of clue counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a number of clues such as 28, or a range such as 24..26")]
#[non_exhaustive]
pub struct ParseCluesError;

/// An end that is left out is that of `widest`.
fn parse_range<T: FromStr + Copy>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, T::Err> {
    let text = text.trim();
    let Some((low, high)) = split_range(text) else {
        return text.parse().map(|only| only..=only);
    };
    let end = |end: &str, open: T| if end.is_empty() { Ok(open) } else { end.parse() };
    Ok(end(low.trim(), *widest.start())?..=end(high.trim(), *widest.end())?)
}

fn split_range(text: &str) -> Option<(&str, &str)> {
    // A sign in front is not a range.
    if text.starts_with(['-', '+']) {
        return None;
    }
    if let Some(low) = text.strip_suffix('+') {
        return Some((low, ""));
    }
    ["..=", "..", "-"].into_iter().find_map(|between| text.split_once(between))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_of_ratings_is_read_as_people_type_it() {
        let tenths = |text| {
            parse_ratings(text).ok().map(|range| [range.start().tenths(), range.end().tenths()])
        };
        for text in ["3..4.5", "3.0..=4.5", "3-4.5", "3 .. 4,5"] {
            assert_eq!(tenths(text), Some([30, 45]), "{text}");
        }
        assert_eq!(
            ["4.2", "7..", "7+", "..2"].map(tenths),
            [[42, 42], [70, 120], [70, 120], [0, 20]].map(Some)
        );
        for text in ["", "-1", "3..x", "3..4..5", "3...5", "3..13", "3+4", "hard"] {
            assert_eq!(tenths(text), None, "{text}");
        }
    }
}
