//! What goes on which page, and where.

use sudoku_core::grid::Grid;

use super::{Mark, Page, Point, Puzzle, Title, Weight, board};

const MARGIN: f32 = 45.0;
/// The room for the title above the boards, and for the page number below them.
const HEAD: f32 = 40.0;
const FOOT: f32 = 12.0;
const GAP: f32 = 22.0;
const CAPTION: f32 = 18.0;
/// Nobody writes in the key, so its boards can be small.
const KEY: Arrangement = Arrangement { columns: 3, rows: 4 };

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

pub(crate) struct Sheet<'a> {
    pub(crate) title: &'a Title,
    pub(crate) paper: Paper,
    pub(crate) per_page: PerPage,
    pub(crate) has_key: bool,
    pub(crate) puzzles: &'a [Puzzle],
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

impl Sheet<'_> {
    /// The pages of puzzles, then those of the key.
    pub(crate) fn pages(&self) -> impl Iterator<Item = Page> {
        let (mut puzzles, mut key) = (Vec::new(), Vec::new());
        for (number, Puzzle { givens, caption, solution }) in (1..).zip(self.puzzles) {
            puzzles.push(Figure { number, caption, digits: givens, bold: &Grid::EMPTY });
            let solution = solution.as_ref().filter(|_| self.has_key);
            key.extend(solution.map(|digits| Figure { number, caption, digits, bold: givens }));
        }
        let parts = [(puzzles, self.per_page.into(), None), (key, KEY, Some("Answers"))];
        let pages = parts.into_iter().flat_map(|(figures, arrangement, heading)| {
            let count = arrangement.columns * arrangement.rows;
            let pages: Vec<_> = figures.chunks(count).map(<[_]>::to_vec).collect();
            pages.into_iter().map(move |figures| (figures, arrangement, heading))
        });
        (1..).zip(pages).map(|(number, (figures, arrangement, heading))| {
            let mut page = self.page(number, heading);
            page.marks.extend(arrangement.draw(page.size, &figures));
            page
        })
    }

    /// A page with its title and number, and a heading under the title.
    fn page(&self, number: usize, heading: Option<&str>) -> Page {
        let size = match self.paper {
            Paper::A4 => Point::new(595.28, 841.89),
            Paper::Letter => Point::new(612.0, 792.0),
        };
        let foot = Point::new(size.x / 2.0, size.y - MARGIN + 4.0);
        let mut marks = vec![
            Mark::text(
                Point::new(MARGIN, MARGIN + 10.0),
                self.title.size(),
                Weight::Bold,
                self.title,
            ),
            Mark::number(foot, 9.0, Weight::Regular, number),
        ];
        let under_title = Point::new(MARGIN, MARGIN + 29.0);
        marks
            .extend(heading.map(|heading| Mark::text(under_title, 13.0, Weight::Regular, heading)));
        Page { size, marks }
    }
}

impl From<PerPage> for Arrangement {
    fn from(per_page: PerPage) -> Self {
        let (columns, rows) = match per_page {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        };
        Self { columns, rows }
    }
}

impl Arrangement {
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
    use clap::ValueEnum;

    use super::*;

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
        let (puzzles, title) = (&[(); 12].map(puzzle), &"Sudoku".parse().unwrap());
        for paper in [Paper::A4, Paper::Letter] {
            for (&per_page, count) in PerPage::value_variants().iter().zip([1, 2, 4, 6]) {
                let sheet = Sheet { title, paper, per_page, has_key: true, puzzles };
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
