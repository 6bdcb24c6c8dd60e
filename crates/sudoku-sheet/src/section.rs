//! A run of pages under one heading: how many boards go on each, and how large they are.

use crate::board::Board;
use crate::frame::{Frame, Head};
use crate::page::{Page, Rect};
use crate::paper::MILLIMETRE;
use crate::puzzle::Numbered;
use crate::slots::Slots;
use crate::{Error, Options, Paper, caption, rules};

/// The numbers of boards that fill a page evenly, from which a default is chosen.
const USUAL_PUZZLES: [usize; 4] = [1, 2, 4, 6];
const USUAL_ANSWERS: [usize; 5] = [1, 2, 4, 6, 12];
/// Even a small child needs no larger cell than this.
const MAX_CELL: f32 = 32.0 * MILLIMETRE;

/// The sizes of a cell, for one use.
struct CellSizes {
    /// Any smaller is refused.
    legible: f32,
    /// Any smaller is used only when it is asked for, or when one board fills the page.
    comfortable: f32,
}

impl CellSizes {
    fn of(board: &Board) -> Self {
        let (legible, comfortable) = if board.solution.is_some() {
            (2.5, 4.5)
        } else if board.shows_cages() {
            (5.0, 11.0)
        } else {
            (2.5, 8.8)
        };
        Self { legible: legible * MILLIMETRE, comfortable: comfortable * MILLIMETRE }
    }
}

/// Puzzles or answers that start on a new page.
pub(crate) struct Section<'a> {
    pub(crate) frame: &'a Frame,
    pub(crate) options: &'a Options,
    pub(crate) heading: Option<String>,
    pub(crate) entries: &'a [Numbered<'a>],
    pub(crate) is_key: bool,
    pub(crate) first_page: usize,
}

impl Section<'_> {
    /// Its pages. The whole sheet has `total` puzzles.
    pub(crate) fn pages(&self, total: usize) -> Result<Vec<Page>, Error> {
        let asked = if self.is_key { self.options.key_per_page } else { self.options.per_page };
        let per_page = asked.unwrap_or_else(|| self.default_per_page(total));
        let pages = self.lay_out(per_page);
        for (board, entry) in boards(&pages).zip(self.entries) {
            check_legible(board, entry.number, per_page)?;
        }
        Ok(pages)
    }

    /// The most boards that are all of a comfortable size.
    fn default_per_page(&self, total: usize) -> usize {
        let is_comfortable = |board: &Board| board.cell() >= CellSizes::of(board).comfortable;
        let suits = |&count: &usize| boards(&self.lay_out(count)).all(is_comfortable);
        self.usual_counts(total).iter().copied().rfind(suits).unwrap_or(1)
    }

    /// A few puzzles get larger boards, rather than a page that is half empty.
    fn usual_counts(&self, total: usize) -> &'static [usize] {
        if self.is_key {
            return &USUAL_ANSWERS;
        }
        match USUAL_PUZZLES.iter().position(|&count| count >= total) {
            Some(enough) => &USUAL_PUZZLES[..=enough],
            None => &USUAL_PUZZLES,
        }
    }

    fn lay_out(&self, per_page: usize) -> Vec<Page> {
        let pages = (self.first_page..).zip(self.entries.chunks(per_page));
        pages.map(|(number, entries)| self.page(number, entries, per_page)).collect()
    }

    fn page(&self, number: usize, entries: &[Numbered<'_>], per_page: usize) -> Page {
        let has_name_line = self.options.has_name_line && !self.is_key;
        let head = Head {
            heading: self.heading.as_deref(),
            starts_section: number == self.first_page,
            has_name_line,
            rules: if self.is_key { Vec::new() } else { rules::for_page(entries, has_name_line) },
        };
        let mut page = Page { paper: self.frame.paper, marks: Vec::new(), boards: Vec::new() };
        let area = self.frame.draw(number, &head, &mut page.marks);

        let largest = entries.iter().map(|entry| entry.puzzle.givens.size()).max().unwrap_or(0);
        let slots = Slots::new(area, per_page, largest as f32 * MAX_CELL);
        for (index, &entry) in entries.iter().enumerate() {
            let (area, givens) = (slots.board(index), entry.puzzle.givens.clone());
            if self.is_key {
                page.marks.extend(caption::for_answer(entry, area, slots.caption_size));
                page.boards.push(Board {
                    area,
                    givens,
                    solution: entry.puzzle.solution().cloned(),
                });
            } else {
                page.marks.extend(caption::for_puzzle(entry, area, slots.caption_size));
                page.boards.push(Board { area, givens, solution: None });
            }
        }
        page
    }
}

fn boards(pages: &[Page]) -> impl Iterator<Item = &Board> {
    pages.iter().flat_map(|page| &page.boards)
}

/// A square page that holds one board and nothing else.
pub(crate) fn bare_page(entry: Numbered<'_>, options: &Options) -> Result<Page, Error> {
    let margin = options.margin.unwrap_or_default().points();
    let givens = entry.puzzle.givens.clone();
    let mut board = Board { area: Rect::square(margin, margin, 0.0), givens, solution: None };
    let side = match options.paper {
        Some(paper) => (paper.shorter_side() - 2.0 * margin).max(0.0),
        None => board.givens.size() as f32 * CellSizes::of(&board).comfortable,
    };
    board.area = Rect::square(margin, margin, side);
    check_legible(&board, entry.number, 1)?;
    let paper = Paper { width: side + 2.0 * margin, height: side + 2.0 * margin };
    Ok(Page { paper, marks: Vec::new(), boards: vec![board] })
}

fn check_legible(board: &Board, number: u64, per_page: usize) -> Result<(), Error> {
    let needed = CellSizes::of(board).legible;
    if board.cell() >= needed {
        return Ok(());
    }
    Err(Error::TooSmall {
        number,
        is_answer: board.solution.is_some(),
        per_page,
        // Rounded down, so that it never reads the same as what is needed.
        cell_mm: (board.cell().max(0.0) / MILLIMETRE * 10.0).floor() / 10.0,
        needed_mm: needed / MILLIMETRE,
    })
}
