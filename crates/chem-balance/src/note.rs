//! Remarks that go with an answer.

use std::fmt;
use std::ops::Range;

/// Something that the user should know, such as how doubtful text was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    text: String,
    span: Option<Range<usize>>,
}

impl Note {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), span: None }
    }

    pub(crate) fn about_typo(text: String, span: Range<usize>) -> Self {
        Self { text, span: Some(span) }
    }

    pub(crate) fn set_aside(text: &str) -> Self {
        Self::new(format!("`{}` is set aside, as it is no species", text.trim()))
    }

    /// If it tells of a likely typo, the bytes of the input to underline.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
