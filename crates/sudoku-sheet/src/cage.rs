//! The cages of a killer: a dashed outline just inside each, with its sum in the top left corner.
//! Lengths here are in cells.

use sudoku_core::kind::{Cage, Square};

use crate::board::{Board, MIN_LINE_WIDTH};
use crate::font::Font;
use crate::page::{Align, Mark, Segment};
use crate::pieces::{letters, piece_starts};

/// Both a dash with its gap, and the distance from a cell's edge to the outline. So every side is
/// a whole number of dashes, and every corner falls in the middle of one.
const STEP: f32 = 0.1;
const SUM_SIZE: f32 = 0.27;
/// From the corner of the cell to the corner of the sum.
const SUM_INSET: f32 = 0.09;

/// A move to a neighbouring square.
#[derive(Clone, Copy, PartialEq)]
struct Direction {
    right: isize,
    down: isize,
}

const UP: Direction = Direction { right: 0, down: -1 };
const DOWN: Direction = Direction { right: 0, down: 1 };
const LEFT: Direction = Direction { right: -1, down: 0 };
const RIGHT: Direction = Direction { right: 1, down: 0 };

impl Direction {
    /// Off the top or the left, this gives a square that is in no cage.
    fn of(self, square: Square) -> Square {
        let row = square.row().wrapping_add_signed(self.down);
        Square::new(row, square.column().wrapping_add_signed(self.right))
    }
}

pub(crate) fn draw(board: &Board) -> Vec<Mark> {
    let cell = board.cell();
    let font = Font::regular(SUM_SIZE * cell);
    let (mut marks, mut segments, mut split_cages) = (Vec::new(), Vec::new(), 0);
    for cage in board.givens.layout().cages() {
        let starts = piece_starts(cage.squares());
        let mut label = cage.sum().map(|sum| sum.to_string()).unwrap_or_default();
        if starts.len() > 1 {
            label += &letters(split_cages);
            split_cages += 1;
        }
        for &square in cage.squares() {
            if label.is_empty() || !starts.contains(&square) {
                segments.extend(outline(board, cage, square, None));
                continue;
            }
            let corner = board.point_in(square, SUM_INSET, SUM_INSET);
            marks.push(Mark::text(
                corner.x,
                corner.y + font.cap_height(),
                Align::Left,
                font,
                &label,
            ));
            let label =
                Label { width: font.width(&label) / cell, height: font.cap_height() / cell };
            segments.extend(outline(board, cage, square, Some(label)));
        }
    }
    let width = (cell / 55.0).clamp(MIN_LINE_WIDTH, 0.9);
    marks.push(Mark::Dashes { width, dash: 0.55 * STEP * cell, gap: 0.45 * STEP * cell, segments });
    marks
}

/// The room that a sum takes.
#[derive(Clone, Copy)]
struct Label {
    width: f32,
    height: f32,
}

/// The part of a cage's outline that runs through one of its squares, broken for a label.
fn outline(board: &Board, cage: &Cage, square: Square, label: Option<Label>) -> Vec<Segment> {
    let is_inside = |square| cage.squares().contains(&square);
    let mut segments = Vec::new();
    for (side, ends) in
        [(UP, [LEFT, RIGHT]), (DOWN, [LEFT, RIGHT]), (LEFT, [UP, DOWN]), (RIGHT, [UP, DOWN])]
    {
        if is_inside(side.of(square)) {
            continue;
        }
        // How far the line runs from the middle of the square, towards one of its ends.
        let reach = |end: Direction| match label {
            Some(label) if side == UP && end == LEFT => 0.5 - clear_of(label.width),
            Some(label) if side == LEFT && end == UP => 0.5 - clear_of(label.height),
            // The outline turns inwards, turns outwards, or goes straight on.
            _ if !is_inside(end.of(square)) => 0.5 - STEP,
            _ if is_inside(side.of(end.of(square))) => 0.5 + STEP,
            _ => 0.5,
        };
        segments.push(ends.map(|end| {
            let across = 0.5 + (0.5 - STEP) * side.right as f32 + reach(end) * end.right as f32;
            let down = 0.5 + (0.5 - STEP) * side.down as f32 + reach(end) * end.down as f32;
            board.point_in(square, across, down)
        }));
    }
    segments
}

/// Where the outline starts again after a label of this length: at the next whole dash.
fn clear_of(length: f32) -> f32 {
    ((SUM_INSET + length) / STEP + 0.2).ceil() * STEP
}
