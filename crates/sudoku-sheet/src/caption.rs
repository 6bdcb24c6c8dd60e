//! The line above a board: its number on the left, and its kind and level on the right.

use sudoku_core::logic::Level;

use crate::font::Font;
use crate::page::{Align, Mark, Rect};
use crate::puzzle::Numbered;

/// The side of the small squares that show a level, and the step from one to the next, in ems.
const PIP: f32 = 0.5;
const PIP_STEP: f32 = 0.68;
const UNFILLED_PIP_GREY: f32 = 0.8;

/// The caption of a puzzle, in type of this size or as much smaller as the board's width demands.
pub(crate) fn for_puzzle(entry: Numbered<'_>, board: Rect, size: f32) -> Vec<Mark> {
    draw(entry.number, &entry.puzzle.description(), entry.puzzle.level(), board, size)
}

/// The caption of an answer, which needs only its number.
pub(crate) fn for_answer(entry: Numbered<'_>, board: Rect, size: f32) -> Vec<Mark> {
    draw(entry.number, "", None, board, size)
}

fn draw(number: u64, description: &str, level: Option<Level>, board: Rect, size: f32) -> Vec<Mark> {
    let number = format!("No. {number}");
    let pips_ems = if level.is_some() { 4.0 * PIP_STEP + 0.3 } else { 0.0 };
    let ems =
        Font::bold(1.0).width(&number) + 1.0 + Font::regular(0.85).width(description) + pips_ems;
    let em = size.min(board.width / ems);
    let y = board.top - 0.5 * size;

    let mut marks = vec![Mark::text(board.left, y, Align::Left, Font::bold(em), number)];
    if !description.is_empty() {
        let right = board.right() - pips_ems * em;
        marks.push(Mark::text(right, y, Align::Right, Font::regular(0.85 * em), description));
    }
    if let Some(level) = level {
        for (from_right, pip) in Level::ALL.into_iter().rev().enumerate() {
            let left = board.right() - (PIP + from_right as f32 * PIP_STEP) * em;
            let area = Rect::square(left, y - (PIP + 0.05) * em, PIP * em);
            let grey = if pip <= level { 0.0 } else { UNFILLED_PIP_GREY };
            marks.push(Mark::Shade { area, grey });
        }
    }
    marks
}
