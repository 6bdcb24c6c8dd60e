//! Sheets to hand out. [`Sheet::pages`] lays them out once, as marks on pages; `pdf` and `svg`
//! only spell the marks. Lengths are in points, from a page's top left corner.

mod board;
mod layout;
pub(crate) mod pdf;
pub(crate) mod svg;
mod title;

use std::fmt::Display;

use sudoku_core::grid::Grid;

pub(crate) use self::layout::{Paper, PerPage, Sheet};
pub(crate) use self::title::Title;

/// A puzzle to print.
pub(crate) struct Puzzle {
    pub(crate) givens: Grid,
    /// Its level, or what is wrong with it.
    pub(crate) caption: &'static str,
    pub(crate) solution: Option<Grid>,
}

pub(crate) struct Page {
    size: Point,
    marks: Vec<Mark>,
}

#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
}

enum Mark {
    /// Straight lines with square ends, so that they meet in clean corners.
    Lines { width: f32, ends: Vec<[Point; 2]> },
    /// Text in Helvetica or its like, from the left end of its baseline.
    Text { at: Point, size: f32, weight: Weight, text: String },
}

#[derive(Clone, Copy)]
enum Weight {
    Regular,
    Bold,
}

impl Point {
    /// To a hundredth of a point, which no printer can tell, so that the files stay short.
    fn new(x: f32, y: f32) -> Self {
        Self { x: rounded(x), y: rounded(y) }
    }
}

impl Mark {
    fn text(at: Point, size: f32, weight: Weight, text: impl Display) -> Self {
        Self::Text { at, size: rounded(size), weight, text: text.to_string() }
    }

    /// A number centred on a point.
    fn number(centre: Point, size: f32, weight: Weight, number: impl Display) -> Self {
        // Helvetica's digits are all this wide and this tall, in either weight.
        let (width, height) = (0.556 * size, 0.7 * size);
        let digits = number.to_string();
        let left = centre.x - width * digits.len() as f32 / 2.0;
        Self::text(Point::new(left, centre.y + height / 2.0), size, weight, digits)
    }
}

fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
