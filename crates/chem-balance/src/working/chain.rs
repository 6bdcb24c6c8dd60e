//! A factor-label chain, and how it is written out.

use crate::Style;
use crate::render::SUPERSCRIPTS;

/// A longer chain goes on below.
const LINE_WIDTH: usize = 96;

/// A product of conversion factors, whose units cancel to leave those of the result.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chain {
    /// What is multiplied, in order.
    pub factors: Vec<Factor>,
    /// Their product, unrounded.
    pub result: Operand,
}

/// A fraction in a [`Chain`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Factor {
    /// The numerator.
    pub above: Operand,
    /// The denominator, if there is one.
    pub below: Option<Operand>,
}

/// A number and its units.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Operand {
    /// Its digits, with any power of ten after an `e`.
    pub number: String,
    /// The units that it is multiplied by.
    pub units: Vec<Label>,
}

/// A unit in a [`Chain`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Label {
    /// Its symbol.
    pub unit: String,
    /// The species that it measures, in the report's spelling.
    pub of: Option<String>,
    /// Whether another cancels it, so that a page may strike it out.
    pub cancels: bool,
}

impl Chain {
    /// One line of LaTeX, or else fractions three lines high.
    pub(super) fn lines(&self, style: Style) -> Vec<String> {
        let result = self.result.spelled(style);
        if style == Style::Latex {
            let factors = self.factors.iter().map(|Factor { above, below }| match below {
                Some(below) => {
                    format!(r"\frac{{{}}}{{{}}}", above.spelled(style), below.spelled(style))
                }
                None => above.spelled(style),
            });
            return vec![format!("{} = {result}", factors.collect::<Vec<_>>().join(r" \times "))];
        }
        let (times, rule) = if style == Style::Unicode { ("× ", "─") } else { ("x ", "-") };
        let mut pieces = Vec::new();
        for (index, Factor { above, below }) in self.factors.iter().enumerate() {
            let (sign, above) = (if index == 0 { "" } else { times }, above.spelled(style));
            pieces.push(match below.as_ref().map(|below| below.spelled(style)) {
                None => [String::new(), format!("{sign}{above}"), String::new()],
                Some(below) => {
                    let (gap, size) = (" ".repeat(width(sign)), width(&above).max(width(&below)));
                    let line = format!("{sign}{}", rule.repeat(size));
                    [format!("{gap}{above:^size$}"), line, format!("{gap}{below:^size$}")]
                }
            });
        }
        pieces.push([String::new(), format!("= {result}"), String::new()]);
        side_by_side(&pieces)
    }
}

/// Pieces of three lines, set in rows.
fn side_by_side(pieces: &[[String; 3]]) -> Vec<String> {
    let mut rows = vec![<[String; 3]>::default()];
    for piece in pieces {
        let size = width(&piece[1]);
        if rows.last().is_some_and(|row| !row[1].is_empty() && width(&row[1]) + size > LINE_WIDTH) {
            rows.push(Default::default());
        }
        let last = rows.len() - 1;
        for (line, text) in rows[last].iter_mut().zip(piece) {
            *line += &format!("{text:size$} ");
        }
    }
    let lines = rows.into_iter().map(|row| {
        let filled =
            row.iter().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty());
        filled.collect::<Vec<_>>()
    });
    lines.collect::<Vec<_>>().join(&String::new())
}

fn width(text: &str) -> usize {
    text.chars().count()
}

impl Operand {
    pub(crate) fn spelled(&self, style: Style) -> String {
        let mut text = match (self.number.split_once('e'), style) {
            (Some((digits, power)), Style::Latex) => format!(r"{digits} \times 10^{{{power}}}"),
            (Some((digits, power)), Style::Unicode) => format!("{digits}×10{}", raised(power)),
            _ => self.number.clone(),
        };
        for Label { unit, of, .. } in &self.units {
            // The only units that end in s count particles.
            let unit = if self.number == "1" { unit.trim_end_matches('s') } else { unit };
            text += &match (unit, style) {
                ("%", Style::Latex) => r"\%".into(),
                ("%", _) => "%".into(),
                (_, Style::Latex) => format!(r"\,\mathrm{{{}}}", unit.replace(' ', r"\ ")),
                _ => format!(" {unit}"),
            };
            if let Some(species) = of {
                text += if style == Style::Latex { r"\ " } else { " " };
                text += species;
            }
        }
        text
    }
}

fn raised(power: &str) -> String {
    let raise = |each: char| each.to_digit(10).map_or('⁻', |digit| SUPERSCRIPTS[digit as usize]);
    power.trim_start_matches('+').chars().map(raise).collect()
}
