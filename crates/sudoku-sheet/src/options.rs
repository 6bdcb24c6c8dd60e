//! The choices that shape a sheet.

use crate::frame::Frame;
use crate::{Error, Length, MAX_PER_PAGE, Paper, Title};

/// How a sheet looks. The default is A4, titled "Sudoku", with a key. `None` stands for a default.
///
/// ```
/// let book = sudoku_sheet::Options::default()
///     .paper(Some("6x9".parse()?))
///     .gutter(Some("0.25in".parse()?))
///     .per_page(Some(1))
///     .sort(true);
/// assert!(book.check().is_ok());
/// assert!(book.margin(Some("3in".parse()?)).check().is_err());
/// # Ok::<(), sudoku_sheet::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) title: Title,
    pub(crate) paper: Option<Paper>,
    pub(crate) margin: Option<Length>,
    pub(crate) gutter: Option<Length>,
    pub(crate) per_page: Option<usize>,
    pub(crate) key_per_page: Option<usize>,
    pub(crate) start: u32,
    pub(crate) has_key: bool,
    pub(crate) is_sorted: bool,
    pub(crate) has_name_line: bool,
    pub(crate) is_bare: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: Title::default(),
            paper: None,
            margin: None,
            gutter: None,
            per_page: None,
            key_per_page: None,
            start: 1,
            has_key: true,
            is_sorted: false,
            has_name_line: false,
            is_bare: false,
        }
    }
}

impl Options {
    /// The heading of every page.
    pub fn title(self, title: Title) -> Self {
        Self { title, ..self }
    }

    /// The size of the pages.
    pub fn paper(self, paper: Option<Paper>) -> Self {
        Self { paper, ..self }
    }

    /// The blank edge on all four sides: by default 16 mm, or less on a small page.
    pub fn margin(self, margin: Option<Length>) -> Self {
        Self { margin, ..self }
    }

    /// Makes facing pages, with this much more margin at the spine: on the left of odd pages.
    pub fn gutter(self, gutter: Option<Length>) -> Self {
        Self { gutter, ..self }
    }

    /// Puzzles on a page: by default as many, up to 6, as leave room to write in the cells.
    pub fn per_page(self, per_page: Option<usize>) -> Self {
        Self { per_page, ..self }
    }

    /// Answers on a page: by default as many, up to 12, as are easy to read.
    pub fn key_per_page(self, key_per_page: Option<usize>) -> Self {
        Self { key_per_page, ..self }
    }

    /// The number of the first puzzle.
    pub fn start(self, start: u32) -> Self {
        Self { start, ..self }
    }

    /// Whether the answers follow the puzzles.
    pub fn key(self, has_key: bool) -> Self {
        Self { has_key, ..self }
    }

    /// Whether the puzzles go in order of rating, each level on pages of its own with a heading.
    pub fn sort(self, is_sorted: bool) -> Self {
        Self { is_sorted, ..self }
    }

    /// Whether each page of puzzles is a worksheet, with the rules and lines for a name and a date.
    pub fn name_line(self, has_name_line: bool) -> Self {
        Self { has_name_line, ..self }
    }

    /// Whether each page is one board alone, cropped, with no words and no key. The board fills the
    /// shorter side of the paper, if one is chosen, and has a margin only if one is chosen.
    pub fn bare(self, is_bare: bool) -> Self {
        Self { is_bare, ..self }
    }

    /// Refuses choices that no puzzle could be printed with, as [`Sheet::new`](crate::Sheet::new) would.
    pub fn check(&self) -> Result<(), Error> {
        for count in [self.per_page, self.key_per_page].into_iter().flatten() {
            if !(1..=MAX_PER_PAGE).contains(&count) {
                return Err(Error::PerPage(count));
            }
        }
        if !self.is_bare {
            Frame::new(self)?;
        }
        Ok(())
    }
}
