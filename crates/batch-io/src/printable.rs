//! Users' text, made safe to show.

use std::borrow::Cow;

/// The text with control and direction characters spelled out, so that a terminal or a spreadsheet
/// shows it and does not obey it.
///
/// ```
/// assert_eq!(batch_io::printable("é\x1b[2J\n"), r"é\u{1b}[2J\n");
/// assert_eq!(batch_io::printable("a\u{202e}txt.exe\u{200f}"), r"a\u{202e}txt.exe\u{200f}");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_obeyed) {
        return text.into();
    }
    text.chars()
        .map(|c| if is_obeyed(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}

fn is_obeyed(character: char) -> bool {
    let sets_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
    character.is_control() || sets_direction || breaks_line
}
