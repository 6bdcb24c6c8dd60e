//! Working, as data: numbered steps that a terminal prints and a page typesets.

use crate::Style;
use crate::layout::{columns, prose};

const INDENT: &str = "   ";

/// One step of the working: what to do, and the result of doing it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Step {
    /// What to do, in a sentence.
    pub text: String,
    /// What comes of it.
    pub blocks: Vec<Block>,
}

/// Something that a step shows.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Block {
    /// Lines of plain text.
    Lines(Vec<String>),
    /// Rows of cells, of which the first row holds the headings.
    Table(Vec<Vec<String>>),
}

impl Step {
    pub(crate) fn new(text: impl Into<String>, blocks: impl IntoIterator<Item = Block>) -> Self {
        Self { text: text.into(), blocks: blocks.into_iter().collect() }
    }
}

impl Block {
    pub(crate) fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        Self::Lines(lines.into_iter().collect())
    }

    pub(crate) fn table(
        headings: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let headings = headings.into_iter().map(Into::into).collect();
        Self::Table(std::iter::once(headings).chain(rows).collect())
    }

    fn text(&self, style: Style) -> String {
        match self {
            Self::Lines(lines) => {
                lines.iter().map(|line| prose(&format!("{INDENT}{line}"), style)).collect()
            }
            Self::Table(rows) => prose(&columns(INDENT, rows.clone()), style),
        }
    }
}

/// The steps, numbered, with an empty line between their parts.
pub(crate) fn numbered(steps: &[Step], style: Style) -> String {
    let mut parts = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        parts.push(prose(&format!("{}. {}", index + 1, step.text), style));
        parts.extend(step.blocks.iter().map(|block| block.text(style)));
    }
    parts.join("\n")
}
