//! Equations as plain text, Unicode and LaTeX. Whatever is written here parses back the same.

use std::fmt::{self, Write};

use crate::formula::{Piece, pieces};
use crate::species::GREEK;
use crate::{Equation, Number, Side, Species};

pub(crate) const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
pub(crate) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// A way to spell equations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// `Ba^2+ + SO4^2- -> BaSO4`
    #[default]
    Text,
    /// `Ba²⁺ + SO₄²⁻ → BaSO₄`
    Unicode,
    /// For maths mode, with no package: `\mathrm{Ba^{2+}} + ...`
    Latex,
}

impl Equation {
    /// The equation in this style.
    ///
    /// ```
    /// use chem_balance::{Style, parse};
    ///
    /// let reading = parse("2 H+ + CO3-2 = CO2 + H2O")?;
    /// assert_eq!(reading.equation().display(Style::Unicode).to_string(), "2 H⁺ + CO₃²⁻ → CO₂ + H₂O");
    /// # Ok::<(), chem_balance::ParseError>(())
    /// ```
    pub fn display(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let mut previous = None;
            for term in &self.terms {
                f.write_str(match previous.replace(term.side) {
                    None => "",
                    Some(Side::Left) if term.side == Side::Right => style.arrow(self.reversible),
                    Some(_) => " + ",
                })?;
                if term.coefficient != Number::ONE {
                    fmt::Display::fmt(&term.coefficient, f)?;
                    f.write_str(if style == Style::Latex { r"\," } else { " " })?;
                }
                style.species(&term.species, f)?;
            }
            Ok(())
        })
    }
}

impl Species {
    /// The species in this style.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| style.species(self, f))
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Style::Text).fmt(f)
    }
}

impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Style::Text.species(self, f)
    }
}

impl Style {
    fn arrow(self, reversible: bool) -> &'static str {
        let arrows = match self {
            Self::Text => [" -> ", " <=> "],
            Self::Unicode => [" → ", " ⇌ "],
            Self::Latex => [r" \rightarrow ", r" \rightleftharpoons "],
        };
        arrows[usize::from(reversible)]
    }

    fn species(self, species: &Species, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self == Self::Latex {
            f.write_str(r"\mathrm{")?;
        }
        if let Some(prefix) = species.prefix {
            self.prefix(prefix, f)?;
        }
        let spelling = species.formula.spelling();
        match self {
            Self::Text => text_formula(spelling, f)?,
            Self::Unicode => pieces(spelling).try_for_each(|piece| unicode_piece(piece, f))?,
            Self::Latex => pieces(spelling).try_for_each(|piece| latex_piece(piece, f))?,
        }
        if species.charge != 0 {
            self.charge(species.charge, f)?;
        }
        match (species.state(), self) {
            (None, Self::Latex) => f.write_char('}'),
            (Some(state), Self::Latex) => write!(f, "({})}}", state.replace(' ', r"\ ")),
            (Some(state), _) => write!(f, "({state})"),
            (None, _) => Ok(()),
        }
    }

    fn prefix(self, prefix: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, GREEK.iter().find(|(letter, _)| *letter == prefix)) {
            (Self::Text, Some((_, name))) => write!(f, "{name}-"),
            (Self::Latex, Some((_, name))) => write!(f, r"\{name}\mbox{{-}}"),
            (Self::Latex, None) => write!(f, r"{prefix}\mbox{{-}}"),
            _ => write!(f, "{prefix}-"),
        }
    }

    fn charge(self, charge: i64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = if charge.abs() == 1 { String::new() } else { charge.abs().to_string() };
        let (sign, raised_sign) = if charge > 0 { ('+', '⁺') } else { ('-', '⁻') };
        match self {
            Self::Text => write!(f, "^{size}{sign}"),
            Self::Unicode => write!(f, "{}{raised_sign}", script(&size, SUPERSCRIPTS)),
            Self::Latex => write!(f, "^{{{size}{sign}}}"),
        }
    }
}

/// A decimal count before a last `H2O` would be read back as a hydrate, so it goes in braces.
fn text_formula(spelling: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let before_water = spelling.strip_suffix("H2O").filter(|_| !spelling.contains('*'));
    match before_water.and_then(|start| Some((start, pieces(start).last()?))) {
        Some((start, Piece::Count(count))) if count.contains(['.', '/']) => {
            write!(f, "{}_{{{count}}}H2O", &start[..start.len() - count.len()])
        }
        _ => f.write_str(spelling),
    }
}

fn unicode_piece(piece: Piece<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match piece {
        Piece::Symbol(symbol) => f.write_str(symbol),
        Piece::Isotope { mass_number, symbol } => {
            write!(f, "{}{symbol}", script(mass_number, SUPERSCRIPTS))
        }
        Piece::Count(count) => f.write_str(&script(count, SUBSCRIPTS)),
        Piece::Open(bracket) | Piece::Close(bracket) => f.write_char(bracket),
        Piece::Dot(multiplier) => write!(f, "·{multiplier}"),
    }
}

fn latex_piece(piece: Piece<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match piece {
        Piece::Symbol(symbol) => f.write_str(symbol),
        Piece::Isotope { mass_number, symbol } => write!(f, "{{}}^{{{mass_number}}}{symbol}"),
        Piece::Count(count) => write!(f, "_{{{count}}}"),
        Piece::Open(brace @ '{') | Piece::Close(brace @ '}') => write!(f, r"\{brace}"),
        Piece::Open(bracket) | Piece::Close(bracket) => f.write_char(bracket),
        Piece::Dot(multiplier) => write!(f, r"\cdot {multiplier}"),
    }
}

fn script(number: &str, digits: [char; 10]) -> String {
    number
        .chars()
        .map(|each| each.to_digit(10).map_or(each, |digit| digits[digit as usize]))
        .collect()
}
