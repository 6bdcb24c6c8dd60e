//! The heading of every page.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::font::Weight;

/// No page has room for more characters than this.
const MAX_LENGTH: usize = 500;

/// The heading of every page, parsed from text in any script. It may be empty.
///
/// ```
/// use sudoku_sheet::Title;
///
/// assert!("Судоку".parse::<Title>()?.check_for_pdf().is_ok());
/// assert!("数独".parse::<Title>()?.check_for_pdf().is_err());
/// # Ok::<(), sudoku_sheet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(String);

impl Title {
    /// Refuses a title that a PDF cannot show, as [`Sheet::pdf`](crate::Sheet::pdf) would.
    pub fn check_for_pdf(&self) -> Result<(), Error> {
        let typeface = Weight::Bold.typeface();
        match self.0.chars().find(|&character| typeface.glyph(character).is_none()) {
            Some(character) => Err(Error::NotInFont(character)),
            None => Ok(()),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Title {
    fn default() -> Self {
        Self("Sudoku".to_owned())
    }
}

impl FromStr for Title {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        // XML cannot hold these.
        let is_unprintable = |c: &char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        if let Some(character) = text.chars().find(is_unprintable) {
            return Err(Error::Unprintable(character));
        }
        if text.chars().count() > MAX_LENGTH {
            return Err(Error::TitleTooLong);
        }
        Ok(Self(text))
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
