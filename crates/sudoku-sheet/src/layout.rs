//! What goes on which page, and where.

use sudoku_core::grid::Grid;

use crate::page::{Mark, Page, Point, Weight};
use crate::{Error, MAX_PUZZLES, Options, Puzzle, board, pdf, svg};

const MARGIN: f32 = 45.0;
/// The room for the title above the boards, and for the page number below them.
const HEAD: f32 = 40.0;
const FOOT: f32 = 12.0;
const GAP: f32 = 22.0;
const CAPTION: f32 = 18.0;
/// Nobody writes in the key, so its boards can be small.
const KEY: Arrangement = Arrangement { columns: 3, rows: 4 };

/// Puzzles and their key, arranged on pages.
pub struct Sheet<'a> {
    options: Options,
    pages: Vec<Plan<'a>>,
}

/// What one page holds.
struct Plan<'a> {
    heading: Option<&'static str>,
    arrangement: Arrangement,
    figures: Vec<Figure<'a>>,
}

#[derive(Clone, Copy)]
struct Arrangement {
    columns: usize,
    rows: usize,
}

/// A board in its place on a page.
#[derive(Clone, Copy)]
struct Figure<'a> {
    number: usize,
    caption: &'a str,
    digits: &'a Grid,
    bold: &'a Grid,
}

impl<'a> Sheet<'a> {
    /// Numbers the puzzles from 1 and shares them out over pages; the key follows them.
    pub fn new(puzzles: &'a [Puzzle], options: &Options) -> Result<Self, Error> {
        if puzzles.is_empty() {
            return Err(Error::NoPuzzles);
        }
        if puzzles.len() > MAX_PUZZLES {
            return Err(Error::TooManyPuzzles);
        }
        let per_page =
            options.per_page.unwrap_or(if puzzles.len() > 2 { 4 } else { puzzles.len() });
        let (mut figures, mut key) = (Vec::new(), Vec::new());
        for (number, Puzzle { givens, caption, solution }) in (1..).zip(puzzles) {
            figures.push(Figure { number, caption, digits: givens, bold: &Grid::EMPTY });
            if options.has_key
                && let Some(digits) = solution
            {
                key.push(Figure { number, caption, digits, bold: givens });
            }
        }
        let mut pages = Arrangement::of(per_page)?.plan(&figures, None);
        pages.extend(KEY.plan(&key, Some("Answers")));
        Ok(Self { options: options.clone(), pages })
    }

    /// All the pages as one PDF file.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        self.options.title.check_for_pdf()?;
        Ok(pdf::document(&self.options.title, self.pages()))
    }

    /// Each page as an SVG file.
    pub fn svg(&self) -> impl Iterator<Item = String> {
        self.pages().map(|page| svg::document(&page))
    }

    fn pages(&self) -> impl Iterator<Item = Page> {
        (1..).zip(&self.pages).map(|(number, plan)| {
            let mut page = self.page(number, plan.heading);
            page.marks.extend(plan.arrangement.draw(page.size, &plan.figures));
            page
        })
    }

    /// A page with its title and number, and a heading under the title.
    fn page(&self, number: usize, heading: Option<&str>) -> Page {
        let Options { title, paper, .. } = &self.options;
        let size = Point::new(paper.width, paper.height);
        let foot = Point::new(size.x / 2.0, size.y - MARGIN + 4.0);
        let mut marks = vec![
            Mark::text(Point::new(MARGIN, MARGIN + 10.0), title.size(), Weight::Bold, title),
            Mark::number(foot, 9.0, Weight::Regular, number),
        ];
        if let Some(heading) = heading {
            let under_title = Point::new(MARGIN, MARGIN + 29.0);
            marks.push(Mark::text(under_title, 13.0, Weight::Regular, heading));
        }
        Page { size, marks }
    }
}

impl Arrangement {
    fn of(per_page: usize) -> Result<Self, Error> {
        match per_page {
            1 | 2 => Ok(Self { columns: 1, rows: per_page }),
            4 | 6 => Ok(Self { columns: 2, rows: per_page / 2 }),
            _ => Err(Error::PerPage(per_page)),
        }
    }

    fn plan<'a>(self, figures: &[Figure<'a>], heading: Option<&'static str>) -> Vec<Plan<'a>> {
        let pages = figures.chunks(self.columns * self.rows);
        pages
            .map(|figures| Plan { heading, arrangement: self, figures: figures.to_vec() })
            .collect()
    }

    /// The boards as large as they will go, with the room that is left shared out round them.
    fn draw(self, page: Point, figures: &[Figure<'_>]) -> Vec<Mark> {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let width = (page.x - 2.0 * MARGIN + GAP) / columns;
        let height = (page.y - 2.0 * MARGIN - HEAD - FOOT + GAP / 2.0) / rows;
        let side = (width - GAP).min(height - CAPTION - GAP / 2.0);
        let indent = (width - GAP - side) / 2.0;
        let drop = (height - CAPTION - GAP / 2.0 - side) / 3.0;
        let mut marks = Vec::new();
        for (index, figure) in figures.iter().enumerate() {
            let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
            let left = MARGIN + column * width + indent;
            let top = MARGIN + HEAD + row * height + drop + CAPTION;
            let caption = format!("No. {} · {}", figure.number, figure.caption);
            let size = 8.0 + side / 90.0;
            marks.push(Mark::text(
                Point::new(left, top - size / 2.0),
                size,
                Weight::Regular,
                caption,
            ));
            marks.extend(board::draw(Point::new(left, top), side, figure.digits, figure.bold));
        }
        marks
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Paper;

    /// The top left and bottom right corners of each board.
    fn frames(page: &Page) -> Vec<[Point; 2]> {
        let frame = |mark: &Mark| match mark {
            Mark::Lines { ends, .. } if ends.len() == 8 => Some([ends[0][0], ends[7][1]]),
            _ => None,
        };
        page.marks.iter().filter_map(frame).collect()
    }

    #[test]
    fn boards_are_square_inside_the_margins_and_clear_of_each_other() {
        let puzzle = |_| Puzzle { givens: Grid::EMPTY, caption: "", solution: Some(Grid::EMPTY) };
        let puzzles = [(); 12].map(puzzle);
        for paper in [Paper::A4, Paper::LETTER] {
            for count in [1, 2, 4, 6] {
                let options = Options::default().paper(paper).per_page(Some(count));
                let sheet = Sheet::new(&puzzles, &options).unwrap();
                let counts: Vec<_> = sheet.pages().map(|page| frames(&page).len()).collect();
                assert_eq!(counts, [vec![count; 12 / count], vec![12]].concat());
                sheet.pages().for_each(|page| assert_well_placed(&frames(&page), page.size));
            }
        }
    }

    fn assert_well_placed(frames: &[[Point; 2]], page: Point) {
        for (index, [start, end]) in frames.iter().enumerate() {
            assert!((end.x - start.x - (end.y - start.y)).abs() < 0.05 && end.x - start.x > 120.0);
            assert!(start.x >= MARGIN && end.x < page.x - MARGIN + 0.05);
            assert!(start.y >= MARGIN + HEAD && end.y < page.y - MARGIN);
            let is_clear =
                |[_, other]: &[Point; 2]| other.x < start.x || other.y + CAPTION < start.y;
            assert!(frames[..index].iter().all(is_clear));
        }
    }
}
