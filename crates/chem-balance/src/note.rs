//! Remarks that go with an answer.

use std::fmt;
use std::ops::Range;

/// Something that the user should know, such as how doubtful text was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    text: String,
    span: Option<Range<usize>>,
    mended_line: Option<String>,
}

/// What a [`Note`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// How a name, or text with two meanings, was read.
    Reading,
    /// Text that is not a species was left out.
    Ignored,
    /// A formula is not one that a chemist would mean.
    Typo,
    /// An acidic or a basic solution would complete the equation.
    Medium,
    /// Whether the typed coefficients are right.
    Coefficients,
    /// An atomic weight is only a mass number.
    Weight,
    /// Something about the amounts given or found.
    Amount,
    /// A rule of chemistry that the answer rests on.
    Rule,
}

impl Note {
    pub(crate) fn new(kind: NoteKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), span: None, mended_line: None }
    }

    pub(crate) fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    pub(crate) fn with_mended_line(self, mended_line: Option<String>) -> Self {
        Self { mended_line, ..self }
    }

    pub(crate) fn ignored(text: &str) -> Self {
        Self::new(NoteKind::Ignored, format!("ignored `{}`", text.trim()))
    }

    /// What it is about.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// If it tells of a likely typo, the bytes of the input to underline.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// If it tells of a likely typo, the whole input with that mended.
    pub fn mended_line(&self) -> Option<&str> {
        self.mended_line.as_deref()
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
