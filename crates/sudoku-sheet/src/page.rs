//! A page as lines and text, which `pdf` and `svg` write out.
//! Lengths are in points, from the page's top left corner.

use std::fmt::Display;

pub(crate) struct Page {
    pub(crate) size: Point,
    pub(crate) marks: Vec<Mark>,
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) enum Mark {
    /// Straight lines with square ends, so that they meet in clean corners.
    Lines { width: f32, ends: Vec<[Point; 2]> },
    /// Text in Helvetica or its like, from the left end of its baseline.
    Text { at: Point, size: f32, weight: Weight, text: String },
}

#[derive(Clone, Copy)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Point {
    /// To a hundredth of a point, which no printer can tell, so that the files stay short.
    pub(crate) fn new(x: f32, y: f32) -> Self {
        Self { x: rounded(x), y: rounded(y) }
    }
}

impl Mark {
    pub(crate) fn text(at: Point, size: f32, weight: Weight, text: impl Display) -> Self {
        Self::Text { at, size: rounded(size), weight, text: text.to_string() }
    }

    /// A number centred on a point.
    pub(crate) fn number(centre: Point, size: f32, weight: Weight, number: impl Display) -> Self {
        // Helvetica's digits are all this wide and this tall, in either weight.
        let (width, height) = (0.556 * size, 0.7 * size);
        let digits = number.to_string();
        let left = centre.x - width * digits.len() as f32 / 2.0;
        Self::text(Point::new(left, centre.y + height / 2.0), size, weight, digits)
    }
}

pub(crate) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
