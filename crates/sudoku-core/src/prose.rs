//! Counts and lists in English, so that every answer spells them alike.

use std::fmt::Display;

/// `1 cell`, `2 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A number below ten as a word, and any other in digits.
pub fn spelled(count: usize) -> String {
    const NAMES: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NAMES.get(count).map_or_else(|| count.to_string(), |&name| name.to_owned())
}

/// A list with `and` before its last item.
///
/// ```
/// use sudoku_core::prose::all_of;
///
/// assert_eq!([all_of([1]), all_of([1, 2]), all_of([1, 2, 3])], ["1", "1 and 2", "1, 2 and 3"]);
/// ```
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items.into_iter().map(|item| item.to_string()).collect(), "and")
}

/// A list with `or` before its last item.
pub fn any_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items.into_iter().map(|item| item.to_string()).collect(), "or")
}

fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
