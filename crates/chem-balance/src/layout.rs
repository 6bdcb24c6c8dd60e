//! Tables, sentences and figures in plain text.

use std::fmt::Display;

use crate::Style;
use crate::note::list;

/// Lines of cells, the first column set to the left and the others to the right.
pub(crate) fn columns(indent: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let width =
        |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.chars().count());
            if column == 0 { format!("{cell}{padding}") } else { format!("  {padding}{cell}") }
        });
        format!("{indent}{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

/// Lines of words. In LaTeX they are comments, so that only formulas are typeset.
pub(crate) fn prose(text: &str, style: Style) -> String {
    let mark = if style == Style::Latex { "% " } else { "" };
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}

/// A formula or an equation, after the words that say what it is.
pub(crate) fn labelled(label: &str, formula: impl Display, style: Style) -> String {
    if style == Style::Latex {
        format!(r"\mbox{{{label}: }}{formula}")
    } else {
        format!("{label}: {formula}")
    }
}

impl Style {
    /// The spelling for formulas in [`prose`], which LaTeX does not typeset.
    pub(crate) fn in_prose(self) -> Self {
        if self == Self::Latex { Self::Text } else { self }
    }
}

/// `K moves to the left` or `K and F move to the left`; nothing if there is no subject.
pub(crate) fn clause(
    subjects: impl IntoIterator<Item = impl Display>,
    [singular, plural]: [&str; 2],
    rest: &str,
) -> Option<String> {
    let subjects: Vec<_> = subjects.into_iter().collect();
    match subjects.len() {
        0 => None,
        1 => Some(format!("{} {singular} {rest}", subjects[0])),
        _ => Some(format!("{} {plural} {rest}", list(subjects))),
    }
}

/// A value to so many significant figures, as a person would write it.
pub(crate) fn rounded(value: f64, figures: usize) -> String {
    let rounded = format!("{:.*e}", figures - 1, value.abs()).parse().unwrap_or(value);
    if rounded == 0.0 || (1e-6..1e15).contains(&rounded) {
        format!("{rounded}")
    } else {
        format!("{rounded:e}")
    }
}
