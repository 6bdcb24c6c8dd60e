//! What held digits and was passed over.

use std::fmt;

/// The most characters of a line that a note or an error quotes.
const LONGEST_QUOTE: usize = 40;

/// Something that held digits and is in no record: a title, a student number, a saved state.
///
/// ```
/// use sudoku_formats::read::{Options, read_all};
///
/// let records = read_all(format!("20261234\n\n{}", "1".repeat(81)), Options::default())?;
/// let note = &records[0].notes()[0];
/// assert_eq!((note.line(), note.to_string().as_str()), (1, "ignored `20261234`"));
/// # Ok::<(), sudoku_formats::read::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    line: u64,
    pub(crate) subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Text(Box<str>),
    /// This many lines of text, which have no note of their own.
    MoreText(usize),
    Solution,
    DamagedPuzzle,
    State,
    /// A further grid under this name, which belongs to the same puzzle.
    Named(Box<str>),
    Repeat,
}

impl Note {
    pub(crate) fn new(line: u64, subject: Subject) -> Self {
        Self { line, subject }
    }

    /// A note on this text, if it holds a digit.
    pub(crate) fn on_text(line: u64, text: &str) -> Option<Self> {
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        has_digit.then(|| Self::new(line, Subject::Text(quote(text))))
    }

    /// The line at which it starts, counted as [`Record::line`](crate::read::Record::line) counts.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subject {
            Subject::Text(text) => write!(f, "ignored `{text}`"),
            Subject::MoreText(1) => f.write_str("ignored 1 more line with digits"),
            Subject::MoreText(count) => write!(f, "ignored {count} more lines with digits"),
            Subject::Solution => f.write_str("took the puzzle, and not its solution"),
            Subject::DamagedPuzzle => {
                f.write_str("the puzzle is damaged, so the solution was not compared with it")
            }
            Subject::State => f.write_str("took the puzzle, and not the game saved with it"),
            Subject::Named(name) => write!(f, "ignored the grid in `{name}`"),
            Subject::Repeat => f.write_str("ignored a repeat of an earlier grid"),
        }
    }
}

/// The start of a text, fit to be shown on one line.
pub(crate) fn quote(text: &str) -> Box<str> {
    let mut text = text.split_whitespace().take(LONGEST_QUOTE).collect::<Vec<_>>().join(" ");
    if text.contains(char::is_control) {
        text = text.replace(char::is_control, "\u{fffd}");
    }
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}
