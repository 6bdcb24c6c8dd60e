//! Working, as data: numbered steps that a terminal prints and a page typesets.

mod chain;

pub use chain::{Chain, Factor, Label, Operand};

use crate::layout::{columns, prose};
use crate::{Equation, Style};

const INDENT: &str = "   ";

/// One step of the working: what to do, and the result of doing it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Block {
    /// Lines of plain text.
    Lines(Vec<String>),
    /// Chemical equations, in the report's spelling.
    Equations(Vec<String>),
    /// A product of conversion factors.
    Chain(Chain),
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

    pub(crate) fn equations<'a>(
        equations: impl IntoIterator<Item = &'a Equation>,
        style: Style,
    ) -> Self {
        Self::Equations(equations.into_iter().map(|each| each.display(style).to_string()).collect())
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
            Self::Lines(lines) => prose(&indented(lines), style),
            Self::Equations(equations) => indented(equations),
            Self::Chain(chain) => indented(&chain.lines(style)),
            Self::Table(rows) => prose(&columns(INDENT, rows.clone()), style),
        }
    }
}

fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{}\n", format!("{INDENT}{line}").trim_end())).collect()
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
