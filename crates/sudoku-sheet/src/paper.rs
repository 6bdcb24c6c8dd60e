//! Lengths and page sizes, as people type them.

use std::str::FromStr;

use crate::Error;

pub(crate) const INCH: f32 = 72.0;
pub(crate) const MILLIMETRE: f32 = INCH / 25.4;
/// A0 fits. A size in millimetres that lacks its unit does not, and so is caught.
const LONGEST: f32 = 48.0 * INCH;

/// A length of up to 48 inches, parsed from a number with `in`, `mm`, `cm` or `pt`.
///
/// ```
/// use sudoku_sheet::Length;
///
/// assert_eq!("0.5in".parse::<Length>()?.points(), 36.0);
/// assert!("12".parse::<Length>().is_err());
/// # Ok::<(), sudoku_sheet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Length(f32);

impl Length {
    /// The length in points, 72 to the inch.
    pub fn points(self) -> f32 {
        self.0
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Measure::parse(&text.to_lowercase()).ok_or(Error::Length)? {
            Measure { number: 0.0, .. } => Ok(Self(0.0)),
            Measure { number, unit: Some(unit) } if number * unit <= LONGEST => {
                Ok(Self(number * unit))
            }
            _ => Err(Error::Length),
        }
    }
}

/// A number, and the points in its unit if it has one.
struct Measure {
    number: f32,
    unit: Option<f32>,
}

impl Measure {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let unit_name = text.trim_start_matches(|c| matches!(c, '0'..='9' | '.' | ','));
        let number = text.strip_suffix(unit_name)?.replace(',', ".").parse().ok()?;
        let unit = match unit_name.trim() {
            "" => None,
            "in" | "\"" => Some(INCH),
            "mm" => Some(MILLIMETRE),
            "cm" => Some(10.0 * MILLIMETRE),
            "pt" => Some(1.0),
            _ => return None,
        };
        Some(Self { number, unit })
    }
}

/// The size of a page. It is parsed from `a3` to `a6`, `b5`, `letter` or `legal`, or from a width
/// and a height, which are in inches unless a unit follows.
///
/// ```
/// use sudoku_sheet::Paper;
///
/// assert_eq!("8.5x11".parse(), Ok(Paper::LETTER));
/// assert_eq!("210x297mm".parse(), Ok(Paper::A4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self::in_units(210.0, 297.0, MILLIMETRE);
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self::in_units(8.5, 11.0, INCH);

    const fn in_units(width: f32, height: f32, unit: f32) -> Self {
        Self { width: width * unit, height: height * unit }
    }

    pub(crate) fn shorter_side(self) -> f32 {
        self.width.min(self.height)
    }

    fn from_sides(text: &str) -> Result<Self, Error> {
        let (width, height) = text.split_once(['x', '×']).ok_or(Error::Paper)?;
        let width = Measure::parse(width).ok_or(Error::Paper)?;
        let height = Measure::parse(height).ok_or(Error::Paper)?;
        let unit = height.unit.or(width.unit).unwrap_or(INCH);
        let (width, height) = (width.number * width.unit.unwrap_or(unit), height.number * unit);
        if width.min(height) < INCH || width.max(height) > LONGEST {
            return Err(Error::PaperSize);
        }
        Ok(Self { width, height })
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_lowercase().as_str() {
            "a3" => Ok(Self::in_units(297.0, 420.0, MILLIMETRE)),
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::in_units(148.0, 210.0, MILLIMETRE)),
            "a6" => Ok(Self::in_units(105.0, 148.0, MILLIMETRE)),
            "b5" => Ok(Self::in_units(176.0, 250.0, MILLIMETRE)),
            "letter" => Ok(Self::LETTER),
            "legal" => Ok(Self::in_units(8.5, 14.0, INCH)),
            sides => Self::from_sides(sides),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_read_as_people_type_them() {
        for text in ["0.5in", ".5 IN", "0,5\"", "12.7mm", " 1,27 cm ", "36pt"] {
            assert!((text.parse::<Length>().unwrap().points() - 36.0).abs() < 0.001, "{text}");
        }
        assert_eq!("0".parse(), Ok(Length::default()));
        for text in ["", "12", "in", "-1in", "1e2mm", "NaNin", "1.2.3mm", "49in", "3 ft"] {
            assert_eq!(text.parse::<Length>(), Err(Error::Length), "{text}");
        }
    }

    #[test]
    fn a_paper_is_a_name_or_two_sides() {
        for text in ["6x9", "6X9in", "6in x 9in", "6×9", "6inx9", "432ptx9in"] {
            assert_eq!(text.parse(), Ok(Paper { width: 432.0, height: 648.0 }), "{text}");
        }
        assert_eq!("A5".parse::<Paper>(), "148x210mm".parse());
        for text in ["", "a9", "6x", "6x9x2", "6x9ft"] {
            assert_eq!(text.parse::<Paper>(), Err(Error::Paper), "{text}");
        }
        for text in ["148x210", "6x9mm", "0x9"] {
            assert_eq!(text.parse::<Paper>(), Err(Error::PaperSize), "{text}");
        }
    }
}
