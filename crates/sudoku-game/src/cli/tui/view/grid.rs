//! The ruled grid: where its cells are, and its lines and labels.

use ratatui::layout::{Rect, Size};
use sudoku_core::grid::Cell;
use sudoku_game::game::Rules;

use super::canvas::Canvas;

/// Room for the row letters on the left and the column numbers on top.
const LABELS: Size = Size::new(2, 1);

/// The line between two cells.
#[derive(Clone, Copy, PartialEq)]
enum Wall {
    None,
    Thin,
    Thick,
}

/// Inner junctions, by which arms are thick: 1 for left, 2 for right, 4 for up and 8 for down.
const CROSSES: [char; 16] =
    ['┼', '┽', '┾', '┿', '╀', '╃', '╄', '╇', '╁', '╅', '╆', '╈', '╂', '╉', '╊', '╋'];

/// The grid's place on the screen.
#[derive(Clone, Copy)]
pub(super) struct Board {
    /// All of it, labels too.
    area: Rect,
    cell: Size,
}

impl Board {
    /// The size of a grid with this many rows, whose cells have this much room inside.
    pub(super) const fn size(rows: usize, cell: Size) -> Size {
        Size::new(
            LABELS.width + rows as u16 * (cell.width + 1) + 1,
            LABELS.height + rows as u16 * (cell.height + 1) + 1,
        )
    }

    pub(super) fn new(x: u16, y: u16, rows: usize, cell: Size) -> Self {
        let Size { width, height } = Self::size(rows, cell);
        Self { area: Rect::new(x, y, width, height), cell }
    }

    /// The grid without its labels.
    pub(super) fn frame(self) -> Rect {
        let Rect { x, y, width, height } = self.area;
        Rect::new(x + LABELS.width, y + LABELS.height, width - LABELS.width, height - LABELS.height)
    }

    /// The inside of a cell.
    pub(super) fn cell(self, cell: Cell) -> Rect {
        let (x, y) = self.corner(cell.row(), cell.column());
        Rect::new(x + 1, y + 1, self.cell.width, self.cell.height)
    }

    /// The junction above and to the left of a cell.
    fn corner(self, row: usize, column: usize) -> (u16, u16) {
        let (frame, Size { width, height }) = (self.frame(), self.cell);
        (frame.x + column as u16 * (width + 1), frame.y + row as u16 * (height + 1))
    }

    /// Draws the lines and the labels, with those of the cursor picked out.
    pub(super) fn draw(self, canvas: &mut Canvas, rules: &Rules, cursor: Option<Cell>) {
        let (theme, size) = (canvas.theme, rules.size());
        for row in 0..=size {
            for column in 0..=size {
                self.draw_corner(canvas, rules, row, column);
            }
        }
        let style = |picked| if picked { theme.accent.bold() } else { theme.faint };
        let diagonal = rules.cells().iter().filter(|cell| cell.row() == cell.column());
        for (cell, (letter, number)) in diagonal.zip(('A'..).zip('1'..)) {
            let (x, y) = middle(self.cell(cell));
            let in_row = cursor.is_some_and(|cursor| cursor.row() == cell.row());
            let in_column = cursor.is_some_and(|cursor| cursor.column() == cell.column());
            canvas.put(self.area.x, y, letter, style(in_row));
            canvas.put(x, self.area.y, number, style(in_column));
        }
    }

    /// A junction, and the lines that run right and down from it.
    fn draw_corner(self, canvas: &mut Canvas, rules: &Rules, row: usize, column: usize) {
        let region = |row, column| rules.region(Cell::new(row, column)?);
        let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let left = wall(region(above, before), region(row, before));
        let right = wall(region(above, column), region(row, column));
        let up = wall(region(above, before), region(above, column));
        let down = wall(region(row, before), region(row, column));

        let (theme, (x, y)) = (canvas.theme, self.corner(row, column));
        let ink = |is_thick| if is_thick { theme.thick_line } else { theme.thin_line };
        let arms = [left, right, up, down];
        match diagonal_at(rules, row, column) {
            Some(stroke) => canvas.put(x, y, stroke, theme.pencil.bold()),
            None => canvas.put(x, y, junction(arms), ink(arms.contains(&Wall::Thick))),
        }
        if right != Wall::None {
            let symbol = if right == Wall::Thick { '━' } else { '─' };
            for step in 1..=self.cell.width {
                canvas.put(x + step, y, symbol, ink(right == Wall::Thick));
            }
        }
        if down != Wall::None {
            let symbol = if down == Wall::Thick { '┃' } else { '│' };
            for step in 1..=self.cell.height {
                canvas.put(x, y + step, symbol, ink(down == Wall::Thick));
            }
        }
    }
}

/// Where a cell's digit goes.
pub(super) fn middle(cell: Rect) -> (u16, u16) {
    (cell.x + cell.width / 2, cell.y + (cell.height - 1) / 2)
}

/// The wall between the regions of two cells, either of which may be off the board.
fn wall(one: Option<usize>, other: Option<usize>) -> Wall {
    match (one, other) {
        (None, None) => Wall::None,
        _ if one == other => Wall::Thin,
        _ => Wall::Thick,
    }
}

/// The arms are left, right, up and down.
fn junction(arms: [Wall; 4]) -> char {
    use Wall::{None, Thick, Thin};
    match arms {
        [None, _, None, _] => '┏',
        [_, None, None, _] => '┓',
        [None, _, _, None] => '┗',
        [_, None, _, None] => '┛',
        [None, Thin, _, _] => '┠',
        [None, _, _, _] => '┣',
        [Thin, None, _, _] => '┨',
        [_, None, _, _] => '┫',
        [_, _, None, Thin] => '┯',
        [_, _, None, _] => '┳',
        [_, _, Thin, None] => '┷',
        [_, _, _, None] => '┻',
        _ => CROSSES[(0..4).filter(|&arm| arms[arm] == Thick).map(|arm| 1 << arm).sum::<usize>()],
    }
}

/// The stroke that stands for a junction on one of the diagonals of an X Sudoku.
fn diagonal_at(rules: &Rules, row: usize, column: usize) -> Option<char> {
    if !rules.layout().has_diagonals() {
        return None;
    }
    match (row == column, row + column == rules.size()) {
        (true, true) => Some('╳'),
        (true, false) => Some('╲'),
        (false, true) => Some('╱'),
        (false, false) => None,
    }
}
