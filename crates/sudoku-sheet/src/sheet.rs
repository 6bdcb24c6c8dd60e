//! A whole sheet: its puzzles in order, in sections, and then the key.

use crate::frame::Frame;
use crate::page::Page;
use crate::puzzle::Numbered;
use crate::section::{Section, bare_page};
use crate::{Error, MAX_PUZZLES, Options, Puzzle, Title, Warning, pdf, svg, warning};

/// Puzzles and their key, laid out on pages: a worksheet or a whole book.
///
/// ```
/// use sudoku_core::grid::Grid;
/// use sudoku_core::kind::Budget;
/// use sudoku_sheet::{Options, Puzzle, Sheet};
///
/// let puzzle = Puzzle::new(&Grid::EMPTY, &mut Budget::default())?;
/// let sheet = Sheet::new(&[puzzle], &Options::default().start(7))?;
/// assert!(sheet.svg_page(0).is_some() && sheet.svg_page(1).is_none());
/// assert_eq!(sheet.warnings()[0].to_string(), "No. 7 has several solutions, and gets no key");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    title: Title,
    pub(crate) pages: Vec<Page>,
    warnings: Vec<Warning>,
}

impl Sheet {
    /// Numbers the puzzles and lays them out.
    pub fn new(puzzles: &[Puzzle], options: &Options) -> Result<Self, Error> {
        options.check()?;
        if puzzles.is_empty() {
            return Err(Error::NoPuzzles);
        }
        if puzzles.len() > MAX_PUZZLES {
            return Err(Error::TooManyPuzzles);
        }
        let entries = numbered(puzzles, options);
        let pages = if options.is_bare {
            entries.iter().map(|&entry| bare_page(entry, options)).collect::<Result<_, _>>()?
        } else {
            framed_pages(&entries, options)?
        };
        Ok(Self { title: options.title.clone(), pages, warnings: warning::find(&entries) })
    }

    /// What a setter should know before publishing, in the order of the puzzles' numbers.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// All the pages as one PDF file, which holds its fonts.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        self.title.check_for_pdf()?;
        Ok(pdf::document(&self.title, &self.pages))
    }

    /// Each page as an SVG file.
    pub fn svg(&self) -> impl ExactSizeIterator<Item = String> {
        self.pages.iter().map(svg::document)
    }

    /// One page as an SVG file, counted from 0, without the work of writing the others.
    pub fn svg_page(&self, index: usize) -> Option<String> {
        self.pages.get(index).map(svg::document)
    }
}

fn numbered<'a>(puzzles: &'a [Puzzle], options: &Options) -> Vec<Numbered<'a>> {
    let mut order: Vec<_> = (0..puzzles.len()).collect();
    if options.is_sorted {
        // Puzzles with no rating come last, the smaller first.
        order.sort_by_key(|&index| {
            let puzzle = &puzzles[index];
            (puzzle.rating().is_none(), puzzle.rating(), puzzle.givens.size())
        });
    }
    let entry = |(number, index)| Numbered { number, index, puzzle: &puzzles[index] };
    (u64::from(options.start)..).zip(order).map(entry).collect()
}

/// A section for each heading, and one for the key.
fn framed_pages(entries: &[Numbered<'_>], options: &Options) -> Result<Vec<Page>, Error> {
    let frame = &Frame::new(options)?;
    let (mut pages, total) = (Vec::new(), entries.len());
    let mut add = |heading, entries: &[Numbered<'_>], is_key| {
        let section =
            Section { frame, options, heading, entries, is_key, first_page: pages.len() + 1 };
        section.pages(total).map(|more| pages.extend(more))
    };
    let heading = |entry: &Numbered<'_>| options.is_sorted.then(|| entry.puzzle.section_heading());
    for run in entries.chunk_by(|a, b| heading(a) == heading(b)) {
        add(heading(&run[0]), run, false)?;
    }
    if options.has_key {
        let solved = entries.iter().copied().filter(|entry| entry.puzzle.solution().is_some());
        add(Some("Answers".to_owned()), &solved.collect::<Vec<_>>(), true)?;
    }
    Ok(pages)
}
