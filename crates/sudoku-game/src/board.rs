//! The assignment's board, as text.

use sudoku_core::grid::{Cell, Digit, Notation};
use sudoku_formats::write::{Frame, Label, Style};

use crate::game::Position;

/// What the line game asks after each board.
pub const PROMPT: &str = "Please enter the coordinate and its value: ";

/// The board, with `0` for an empty cell and no line break at its end.
///
/// ```
/// let save = sudoku_game::puzzles::built_in(2).unwrap();
/// let board = sudoku_game::board::draw(save.game().position());
/// assert_eq!(board.lines().nth(2), Some("A + 0 0 0 + 0 0 0 + 9 2 0 + A"));
/// ```
pub fn draw(position: &Position) -> String {
    draw_marked(position, |_| ' ')
}

/// The board, with a mark before each digit.
pub fn draw_marked(position: &Position, mark: impl Fn(Cell) -> char) -> String {
    let rules = position.rules();
    let cells = Vec::from_iter(rules.cells());
    let label = |cell| Label::new(position.digit(cell).map_or(0, Digit::get)).mark(mark(cell));
    let frame = Frame::new(
        rules.size(),
        |place| rules.layout().regions()[place],
        |place| label(cells[place]),
    );
    // Rules of pluses run right across, so they cannot outline a jigsaw's regions.
    let style = if rules.kind().is_jigsaw() { Style::Spaced } else { Style::Pluses };
    frame.style(style).headings(Notation::Lettered).to_string().trim_end().into()
}
