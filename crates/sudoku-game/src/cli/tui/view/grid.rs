//! The ruled grid: where its cells are, and its lines and labels.

use ratatui::layout::{Rect, Size};
use sudoku_core::grid::Cell;

use super::canvas::Canvas;

/// Room for the row letters on the left and the column numbers on top.
const LABELS: Size = Size::new(2, 1);

/// By the kind of the line across, then of the line down: first edge, thin, thick, last edge.
const JUNCTIONS: [[char; 4]; 4] =
    [['┏', '┯', '┳', '┓'], ['┠', '┼', '╂', '┨'], ['┣', '┿', '╋', '┫'], ['┗', '┷', '┻', '┛']];
const THIN: usize = 1;

/// The grid's place on the screen.
#[derive(Clone, Copy)]
pub(super) struct Board {
    /// All of it, labels too.
    pub(super) area: Rect,
    cell: Size,
}

impl Board {
    /// The size of a grid whose cells have this much room inside.
    pub(super) const fn size(cell: Size) -> Size {
        Size::new(
            LABELS.width + 9 * (cell.width + 1) + 1,
            LABELS.height + 9 * (cell.height + 1) + 1,
        )
    }

    pub(super) fn new(x: u16, y: u16, cell: Size) -> Self {
        let Size { width, height } = Self::size(cell);
        Self { area: Rect::new(x, y, width, height), cell }
    }

    /// The grid without its labels.
    pub(super) fn frame(self) -> Rect {
        let Rect { x, y, width, height } = self.area;
        Rect::new(x + LABELS.width, y + LABELS.height, width - LABELS.width, height - LABELS.height)
    }

    /// The inside of a cell.
    pub(super) fn cell(self, cell: Cell) -> Rect {
        let Size { width, height } = self.cell;
        let x = self.frame().x + 1 + cell.column() as u16 * (width + 1);
        Rect::new(x, self.frame().y + 1 + cell.row() as u16 * (height + 1), width, height)
    }

    /// Draws the lines and the labels, with those of the cursor picked out.
    pub(super) fn draw(self, canvas: &mut Canvas, cursor: Option<Cell>) {
        let (theme, frame) = (canvas.theme, self.frame());
        for place in frame.positions() {
            let across = line_kind(place.y - frame.y, self.cell.height);
            let down = line_kind(place.x - frame.x, self.cell.width);
            let symbol = match (across, down) {
                (None, None) => continue,
                (Some(across), Some(down)) => JUNCTIONS[across][down],
                (Some(THIN), None) => '─',
                (None, Some(THIN)) => '│',
                (Some(_), None) => '━',
                (None, Some(_)) => '┃',
            };
            let thin = across.into_iter().chain(down).all(|kind| kind == THIN);
            canvas.put(
                place.x,
                place.y,
                symbol,
                if thin { theme.thin_line } else { theme.thick_line },
            );
        }
        let style = |picked| if picked { theme.accent.bold() } else { theme.faint };
        for (index, cell) in (0..).zip(Cell::all().step_by(10)) {
            let (x, y) = middle(self.cell(cell));
            let in_row = cursor.is_some_and(|cursor| cursor.row() == cell.row());
            let in_column = cursor.is_some_and(|cursor| cursor.column() == cell.column());
            canvas.put(self.area.x, y, char::from(b'A' + index), style(in_row));
            canvas.put(x, self.area.y, char::from(b'1' + index), style(in_column));
        }
    }
}

/// Where a cell's digit goes.
pub(super) fn middle(cell: Rect) -> (u16, u16) {
    (cell.x + cell.width / 2, cell.y + (cell.height - 1) / 2)
}

/// The kind of line, as an index of [`JUNCTIONS`], at this distance from the frame's first edge.
fn line_kind(distance: u16, cell_size: u16) -> Option<usize> {
    let pitch = cell_size + 1;
    distance.is_multiple_of(pitch).then_some(match distance / pitch {
        0 => 0,
        3 | 6 => 2,
        9 => 3,
        _ => THIN,
    })
}
