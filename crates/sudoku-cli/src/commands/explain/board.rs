//! The board of candidates, with a step's pattern and effect marked.

use std::fmt;

use sudoku_core::grid::{Cell, DigitSet, Notation};
use sudoku_core::logic::{Position, Step};

pub(super) const KEY: &str = "\
On the boards, <5> is a filled cell, 357 are candidates, [357] is a cell of the
pattern, 35-7 loses its 7, and 35=7 becomes 7.";

const PATTERN_COLOUR: &str = "\x1b[1;36m";
const REMOVAL_COLOUR: &str = "\x1b[1;31m";
const PLACEMENT_COLOUR: &str = "\x1b[1;32m";
const NO_COLOUR: &str = "\x1b[0m";

pub(super) struct Board<'a> {
    pub(super) position: &'a Position,
    /// The step about to be taken.
    pub(super) step: Option<&'a Step>,
    pub(super) notation: Notation,
    pub(super) has_colour: bool,
}

/// What is written in a cell. The text says everything that the colour does.
struct Label {
    text: String,
    colour: Option<&'static str>,
}

impl Board<'_> {
    fn label(&self, cell: Cell) -> Label {
        let spell = |digits: DigitSet| digits.iter().map(|d| d.to_string()).collect::<String>();
        let candidates = self.position.candidates(cell);
        let placed = self.step.and_then(Step::placement).filter(|&(at, _)| at == cell);
        let removals = self.step.into_iter().flat_map(Step::removals);
        let removed: DigitSet = removals.filter(|&(at, _)| at == cell).map(|(_, d)| d).collect();
        let (text, colour) = match (self.position.grid().get(cell), placed) {
            // With no candidates about, digits need nothing to set them apart.
            (Some(digit), _) if self.position.is_full() => (digit.to_string(), None),
            (Some(digit), _) => return Label { text: format!("<{digit}>"), colour: None },
            (None, Some((_, digit))) => {
                (format!("{}={digit}", spell(candidates.without(digit))), Some(PLACEMENT_COLOUR))
            }
            _ if removed.is_empty() => (spell(candidates), None),
            _ => {
                let text = format!("{}-{}", spell(candidates - removed), spell(removed));
                (text, Some(REMOVAL_COLOUR))
            }
        };
        if self.step.is_some_and(|step| step.pattern().contains(cell)) {
            return Label { text: format!("[{text}]"), colour: colour.or(Some(PATTERN_COLOUR)) };
        }
        Label { text, colour }
    }
}

impl fmt::Display for Board<'_> {
    /// Each column is as wide as its widest cell. Every line ends in a newline.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels: Vec<_> = Cell::all().map(|cell| self.label(cell)).collect();
        let width = |column| labels[column..].iter().step_by(9).map(|l| l.text.len()).max();
        let widths: Vec<_> = (0..9).filter_map(width).collect();
        let (mut heading, mut rule) = (" ".repeat(5), " ".repeat(5));
        for (column, &width) in widths.iter().enumerate() {
            let (gap, corner) = if column % 3 == 0 { ("  ", "+-") } else { ("", "") };
            heading += &format!("{gap}{:^width$} ", column + 1);
            rule += &format!("{corner}{:-<width$}-", "");
        }
        writeln!(f, "{}\n{rule}+", heading.trim_end())?;
        for (row, labels) in (0..).zip(labels.chunks(9)) {
            let first = if self.notation == Notation::Lettered { b'A' } else { b'1' };
            write!(f, "   {} ", char::from(first + row))?;
            for (column, (Label { text, colour }, width)) in labels.iter().zip(&widths).enumerate()
            {
                let bar = if column % 3 == 0 { "| " } else { "" };
                let colour = colour.filter(|_| self.has_colour);
                let (on, off) = colour.map_or(("", ""), |colour| (colour, NO_COLOUR));
                write!(f, "{bar}{on}{text:^width$}{off} ")?;
            }
            writeln!(f, "|")?;
            if row % 3 == 2 {
                writeln!(f, "{rule}+")?;
            }
        }
        Ok(())
    }
}
