//! A page as lines, shading and text, which `pdf` and `svg` write out.
//! Lengths are in points, from the page's top left corner.

use crate::Paper;
use crate::board::Board;
use crate::font::Font;

#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub(crate) paper: Paper,
    /// Everything but the boards.
    pub(crate) marks: Vec<Mark>,
    /// A board has hundreds of marks, so it is drawn only when its page is written.
    pub(crate) boards: Vec<Board>,
}

impl Page {
    pub(crate) fn all_marks(&self) -> impl Iterator<Item = Mark> {
        self.marks.iter().cloned().chain(self.boards.iter().flat_map(Board::draw))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Rect {
    pub(crate) fn square(left: f32, top: f32, side: f32) -> Self {
        Self { left, top, width: side, height: side }
    }

    pub(crate) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.top + self.height
    }
}

/// The two ends of a straight line.
pub(crate) type Segment = [Point; 2];

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// A filled rectangle; 0 is black and 1 is white.
    Shade { area: Rect, grey: f32 },
    /// Solid lines with square ends, so that they meet in clean corners.
    Lines { width: f32, segments: Vec<Segment> },
    /// Dashed lines. Each starts in the middle of a dash.
    Dashes { width: f32, dash: f32, gap: f32, segments: Vec<Segment> },
    /// One line of text. `at` is on its baseline.
    Text { at: Point, align: Align, font: Font, text: String },
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The left end of a text of this width that is aligned at `x`.
    pub(crate) fn left_end(self, x: f32, width: f32) -> f32 {
        match self {
            Self::Left => x,
            Self::Centre => x - width / 2.0,
            Self::Right => x - width,
        }
    }
}

impl Mark {
    pub(crate) fn text(x: f32, y: f32, align: Align, font: Font, text: impl Into<String>) -> Self {
        Self::Text { at: Point { x, y }, align, font, text: text.into() }
    }

    /// A level line that ends exactly at `left` and `right`.
    pub(crate) fn rule(left: f32, right: f32, y: f32, width: f32) -> Self {
        let ends = [left + width / 2.0, right - width / 2.0];
        Self::Lines { width, segments: vec![ends.map(|x| Point { x, y })] }
    }
}

/// To a hundredth of a point, which no printer can tell, so that the files stay short.
pub(crate) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
