//! What is in the cells: digits, notes, marks and shading.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use sudoku_core::grid::{Cell, Digit, DigitSet};
use sudoku_game::game::{Hint, Mark, Position, Stage};

use super::canvas::Canvas;
use super::grid::{Board, middle};
use crate::tui::input::Input;
use crate::tui::playing::{Playing, Showing};
use crate::tui::theme::Theme;

/// Notes are small, so that a lone one cannot be taken for an entry.
const SMALL: [char; 9] = ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

struct Cells<'a> {
    play: &'a Playing,
    position: &'a Position,
    theme: Theme,
    hint: Option<(&'a Hint, Stage)>,
    /// The cursor, unless a hint or the win has the board's attention.
    focus: Option<Cell>,
}

pub(super) fn draw(canvas: &mut Canvas, board: Board, play: &Playing) {
    let (hint, won) = (play.session.hint(), matches!(play.showing, Showing::Won(_)));
    let focus = (hint.is_none() && !won).then_some(play.cursor);
    let cells = Cells { play, position: play.session.position(), theme: canvas.theme, hint, focus };
    for cell in Cell::all() {
        let area = board.cell(cell);
        cells.draw_contents(canvas, area, cell);
        canvas.tint(area, cells.shading(cell));
        // A click on a line goes to the cell before it.
        canvas.button(
            Rect { width: area.width + 1, height: area.height + 1, ..area },
            Input::Select(cell),
        );
    }
    if !won {
        let ink = if cells.is_faulty(play.cursor) {
            cells.theme.alarm
        } else if play.pencil {
            cells.theme.pencil
        } else {
            cells.theme.accent
        };
        let cursor = ink.bg(Color::Reset).reversed().not_underlined();
        canvas.tint(board.cell(play.cursor), cursor);
    }
}

impl Cells<'_> {
    fn mark(&self, cell: Cell) -> Option<Mark> {
        self.hint.and_then(|(hint, stage)| hint.mark(cell, stage))
    }

    fn is_faulty(&self, cell: Cell) -> bool {
        self.position.clashes(cell) || self.play.flagged.contains(cell)
    }

    fn is_peer(&self, cell: Cell) -> bool {
        self.focus.is_some_and(|focus| focus.peers().contains(cell))
    }

    fn is_in_focus(&self, digit: Digit) -> bool {
        self.focus.and_then(|focus| self.position.digit(focus)) == Some(digit)
    }

    fn shading(&self, cell: Cell) -> Style {
        match self.mark(cell) {
            Some(Mark::Reason) => self.theme.reason,
            Some(Mark::Target) => self.theme.target,
            None if self.hint.is_some_and(|(hint, _)| hint.looks_at(cell)) => self.theme.peer,
            None if self.has_focus_digit(cell) => {
                Style { bg: self.theme.same_digit.bg, ..Style::new() }
            }
            None if self.is_peer(cell) => self.theme.peer,
            None => Style::new(),
        }
    }

    fn has_focus_digit(&self, cell: Cell) -> bool {
        !self.is_faulty(cell)
            && self.position.digit(cell).is_some_and(|digit| self.is_in_focus(digit))
    }

    fn draw_contents(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let (x, y) = middle(area);
        let (mark, notes) = (self.mark(cell), self.notes(cell));
        if let Some(digit) = self.position.digit(cell) {
            canvas.put(x, y, full_size(digit), self.digit_style(cell));
            if self.is_faulty(cell) {
                canvas.put(x - 1, y, '!', self.theme.alarm);
                canvas.put(x + 1, y, '!', self.theme.alarm);
            }
        } else if !notes.is_empty() {
            self.draw_notes(canvas, area, cell, notes);
        } else if self.is_peer(cell) && !self.theme.has_shades() {
            canvas.put(x, y, '·', Style::new());
        }
        if let Some(mark) = mark {
            canvas.put(area.x, y, mark.symbol(), self.theme.pencil);
        }
    }

    /// A tall cell has a place for each note. A flat one lists as many as fit beside its mark.
    fn draw_notes(&self, canvas: &mut Canvas, area: Rect, cell: Cell, notes: DigitSet) {
        let indent = u16::from(self.mark(cell).is_some());
        let room = area.width - indent;
        let mut shown = Vec::from_iter(notes);
        if area.height == 1 && shown.len() > room.into() {
            // Those that the hint or the cursor picks out are the last to go.
            let is_struck = |digit| self.step().is_some_and(|hint| hint.rules_out(cell, digit));
            shown.sort_by_key(|&digit| !is_struck(digit) && !self.is_in_focus(digit));
            shown.truncate(usize::from(room) - 1);
            shown.sort();
            canvas.put(area.right() - 1, area.y, '…', self.theme.faint);
        }
        let first = indent + room.saturating_sub(notes.len() as u16) / 2;
        for (order, digit) in (0..).zip(shown) {
            let index = digit.index() as u16;
            let (x, y) = match area.height {
                3 => (1 + index % 3 * 2, index / 3),
                2 => ((index + 1) % 5, (index + 1) / 5),
                _ => (first + order, 0),
            };
            let (symbol, style) = self.note(cell, digit);
            canvas.put(area.x + x, area.y + y, symbol, style);
        }
    }

    fn digit_style(&self, cell: Cell) -> Style {
        let style = if self.is_faulty(cell) {
            self.theme.alarm
        } else if self.has_focus_digit(cell) {
            self.theme.same_digit
        } else if self.position.is_given(cell) {
            Style::new()
        } else if matches!(self.play.showing, Showing::Won(_)) {
            self.theme.good
        } else {
            self.theme.accent
        };
        if self.position.is_given(cell) { style.bold() } else { style }
    }

    /// The hint that is showing its step.
    fn step(&self) -> Option<&Hint> {
        self.hint.filter(|&(_, stage)| stage == Stage::Step).map(|(hint, _)| hint)
    }

    /// The player's notes, unless a hint reasons about this cell's candidates.
    fn notes(&self, cell: Cell) -> DigitSet {
        let candidates = self.step().map(|hint| hint.candidates(cell));
        candidates.filter(|digits| !digits.is_empty()).unwrap_or(self.position.notes(cell))
    }

    fn note(&self, cell: Cell, digit: Digit) -> (char, Style) {
        let small = SMALL[digit.index()];
        match self.step() {
            Some(hint) if hint.rules_out(cell, digit) => {
                (full_size(digit), self.theme.alarm.crossed_out())
            }
            Some(hint) if hint.candidates(cell).contains(digit) => (small, Style::new()),
            _ if self.is_in_focus(digit) => (small, self.theme.same_digit.bold()),
            _ => (small, self.theme.faint),
        }
    }
}

fn full_size(digit: Digit) -> char {
    char::from(b'0' + digit.get())
}
