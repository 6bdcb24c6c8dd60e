//! The choices that shape a sheet.

use std::str::FromStr;

use crate::{Error, Title};

/// How a sheet looks. The default is A4, titled "Sudoku", with a key.
#[derive(Clone, Debug)]
pub struct Options {
    pub(crate) title: Title,
    pub(crate) paper: Paper,
    pub(crate) per_page: Option<usize>,
    pub(crate) has_key: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { title: Title::default(), paper: Paper::A4, per_page: None, has_key: true }
    }
}

impl Options {
    /// The heading of every page.
    pub fn title(self, title: Title) -> Self {
        Self { title, ..self }
    }

    /// The size of the pages.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Puzzles on a page: 1, 2, 4 or 6. `None` is 4, or fewer if there are only one or two.
    pub fn per_page(self, per_page: Option<usize>) -> Self {
        Self { per_page, ..self }
    }

    /// Whether the answers follow the puzzles.
    pub fn key(self, has_key: bool) -> Self {
        Self { has_key, ..self }
    }
}

/// The size of a page, parsed from `a4` or `letter`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self { width: 595.28, height: 841.89 };
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self { width: 612.0, height: 792.0 };
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::LETTER),
            _ => Err(Error::Paper),
        }
    }
}
