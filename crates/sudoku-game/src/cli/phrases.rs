//! Phrases that only the program needs.

use std::time::SystemTime;

use sudoku_game::game::counted;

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
