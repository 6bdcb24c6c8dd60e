//! Phrases that both front ends use.

use std::time::SystemTime;

use sudoku_core::grid::DigitSet;
use sudoku_game::game::{Position, counted};
use sudoku_game::save::Save;

/// `1 2 6`, spaced so that a screen reader says digits and not a number.
pub(crate) fn spaced(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
}

/// The game's level, or `unrated`.
pub(crate) fn level_of(save: &Save) -> String {
    save.level().map_or_else(|| "unrated".into(), |level| level.to_string())
}

/// `no hints`, `1 hint`, `2 hints`.
pub(crate) fn hints(count: usize) -> String {
    if count == 0 { "no hints".into() } else { counted(count, "hint") }
}

/// What clashes, if the grid is full and yet not won.
pub(crate) fn full_but_wrong(position: &Position) -> Option<String> {
    if position.blanks() > 0 || position.is_won() {
        return None;
    }
    Some(format!("The grid is full, but not right. {}", position.review()))
}

/// `just now`, `5 minutes ago`, `2 days ago`.
pub(crate) fn ago(time: SystemTime) -> String {
    let seconds = time.elapsed().unwrap_or_default().as_secs() as usize;
    for (size, unit) in [(86_400, "day"), (3600, "hour"), (60, "minute")] {
        if seconds >= size {
            return format!("{} ago", counted(seconds / size, unit));
        }
    }
    "just now".into()
}

/// The text with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn ages_are_told_in_their_largest_unit() {
        let ages =
            [0, 60, 7300, 90_000].map(|age| ago(SystemTime::now() - Duration::from_secs(age)));
        assert_eq!(ages, ["just now", "1 minute ago", "2 hours ago", "1 day ago"]);
    }
}
