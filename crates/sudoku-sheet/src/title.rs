//! A title that is known to fit on one line.

use std::fmt;
use std::str::FromStr;

use crate::{Error, pdf};

/// The width between the margins of the narrower paper.
const ROOM: f32 = 505.0;
const LARGEST: f32 = 20.0;
const SMALLEST: f32 = 8.0;

/// The heading of every page, parsed from one line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(String);

impl Default for Title {
    fn default() -> Self {
        Self("Sudoku".to_owned())
    }
}

impl Title {
    /// Refuses a title that a PDF cannot show, as [`Sheet::pdf`](crate::Sheet::pdf) would.
    pub fn check_for_pdf(&self) -> Result<(), Error> {
        match self.0.chars().find(|&character| !pdf::can_show(character)) {
            Some(character) => Err(Error::NotInFont(character)),
            None => Ok(()),
        }
    }

    /// The largest type in which it fits.
    pub(crate) fn size(&self) -> f32 {
        (ROOM / self.0.chars().map(widest).sum::<f32>().max(1.0)).min(LARGEST)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// About the most room that a bold character takes, in ems. The viewer chooses the very font.
fn widest(character: char) -> f32 {
    match character {
        _ if " fijltI.,:;!'’()-/".contains(character) => 0.34,
        _ if "mwMW@%æœÆŒЖШЩЫЮжшщыю".contains(character) => 1.0,
        '0'..='9' => 0.56,
        '\u{1100}'.. => 1.2,
        _ if character.is_lowercase() => 0.62,
        _ => 0.78,
    }
}

impl FromStr for Title {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let title = Self(text.split_whitespace().collect::<Vec<_>>().join(" "));
        // Not even XML can hold these.
        let is_unprintable = |c: &char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        if let Some(character) = title.0.chars().find(is_unprintable) {
            return Err(Error::Unprintable(character));
        }
        if title.size() < SMALLEST {
            return Err(Error::TitleTooLong);
        }
        Ok(title)
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
