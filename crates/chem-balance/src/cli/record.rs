//! One text to answer, where it came from, and the messages that point into it.

use std::fmt::{self, Display};
use std::ops::Range;

use batch_io::{Report, Source, printable};
use unicode_width::UnicodeWidthStr;

/// How many bytes of a long text are shown on each side of a fault.
const CONTEXT: usize = 60;

pub(crate) struct Record<'a> {
    pub(crate) text: &'a str,
    /// The file and line, unless it is an argument.
    pub(crate) place: Option<(&'a Source, u64)>,
}

impl<'a> Record<'a> {
    pub(crate) fn argument(text: &'a str) -> Self {
        Self { text, place: None }
    }

    pub(crate) fn note(
        &self,
        words: impl Display,
        span: Option<Range<usize>>,
        report: &mut Report,
    ) {
        report.note(self.message(words, span));
    }

    pub(crate) fn error(
        &self,
        cause: impl Display,
        span: Option<Range<usize>>,
        report: &mut Report,
    ) {
        report.error(self.message(cause, span));
    }

    fn message(&self, words: impl Display, span: Option<Range<usize>>) -> impl Display {
        fmt::from_fn(move |f| {
            if let Some((source, line)) = self.place {
                write!(f, "{source}:{line}: ")?;
            }
            f.write_str(&printable(&words.to_string()))?;
            span.clone()
                .filter(|_| !self.text.trim().is_empty())
                .map_or(Ok(()), |span| self.underline(span, f))
        })
    }

    fn underline(&self, span: Range<usize>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text;
        let start = text.floor_char_boundary(span.start.saturating_sub(CONTEXT));
        let fault_end = text.floor_char_boundary(span.end.min(span.start + CONTEXT));
        let end = text.floor_char_boundary(fault_end + CONTEXT);
        let shown = |range: Range<usize>| printable(&text[range].replace('\t', " ")).into_owned();
        let cut = |is_cut| if is_cut { "..." } else { "" };
        let before = format!("{}{}", cut(start > 0), shown(start..span.start));
        let fault = shown(span.start..fault_end);
        write!(f, "\n  {before}{fault}{}{}", shown(fault_end..end), cut(end < text.len()))?;
        write!(f, "\n  {}{}", " ".repeat(before.width()), "^".repeat(fault.width().max(1)))
    }
}
