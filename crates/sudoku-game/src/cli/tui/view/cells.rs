//! What is in the cells: digits, notes, marks, colours and shading.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use sudoku_core::grid::{Cell, CellSet, Digit, DigitSet};
use sudoku_game::game::{ChainNode, Hint, Mark, Position, Stage};

use super::canvas::Canvas;
use super::grid::{Board, middle};
use super::hint::{node_label, node_style};
use crate::tui::input::Input;
use crate::tui::theme::Theme;

/// Notes in a list are small, so that a lone one cannot be taken for an entry.
const SMALL: [char; 9] = ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// A position, and what is picked out in it.
pub(super) struct Scene<'a> {
    pub(super) position: &'a Position,
    pub(super) theme: Theme,
    /// None once the game is won.
    pub(super) cursor: Option<Cell>,
    /// The cursor writes notes, or in the editor entries.
    pub(super) second_mode: bool,
    pub(super) highlight: Option<Digit>,
    /// The cells that a check has found wrong.
    pub(super) flagged: CellSet,
    pub(super) hint: Option<(&'a Hint, Stage)>,
    /// The chain of a hint that is showing its step.
    pub(super) chain: Vec<ChainNode>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(position: &'a Position, theme: Theme, cursor: Option<Cell>) -> Self {
        Self {
            position,
            theme,
            cursor,
            second_mode: false,
            highlight: None,
            flagged: CellSet::EMPTY,
            hint: None,
            chain: Vec::new(),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, board: Board) {
        board.draw(canvas, self.position.rules(), self.cursor);
        for cell in self.position.rules().cells() {
            let area = board.cell(cell);
            canvas.tint(area, self.shading(cell));
            self.draw_contents(canvas, area, cell);
            self.draw_labels(canvas, area, cell);
            // A click on a line goes to the cell before it.
            let with_lines = Rect { width: area.width + 1, height: area.height + 1, ..area };
            canvas.button(with_lines, Input::Select(cell));
        }
        if let Some(cursor) = self.cursor {
            let ink = if self.is_faulty(cursor) {
                self.theme.alarm
            } else if self.second_mode {
                self.theme.pencil
            } else {
                self.theme.accent
            };
            canvas.tint(
                board.cell(cursor),
                ink.bg(Color::Reset).reversed().not_underlined().not_dim(),
            );
        }
    }

    /// The cursor, unless a hint has the board's attention.
    fn focus(&self) -> Option<Cell> {
        if self.hint.is_some() { None } else { self.cursor }
    }

    fn is_highlighted(&self, digit: Digit) -> bool {
        self.highlight.or_else(|| self.position.digit(self.focus()?)) == Some(digit)
    }

    /// A digit that the player asked for shows in the notes as well, and without the cursor's peers.
    fn shows_highlight(&self, cell: Cell) -> bool {
        match (self.position.digit(cell), self.highlight) {
            (Some(digit), _) => self.is_highlighted(digit) && !self.is_faulty(cell),
            (None, Some(digit)) => self.position.notes(cell).contains(digit),
            (None, None) => false,
        }
    }

    fn is_peer(&self, cell: Cell) -> bool {
        let peers = self.focus().map(|focus| self.position.rules().peers(focus));
        self.highlight.is_none() && peers.is_some_and(|peers| peers.contains(cell))
    }

    fn is_faulty(&self, cell: Cell) -> bool {
        self.position.clashes(cell) || self.flagged.contains(cell)
    }

    fn mark(&self, cell: Cell) -> Option<Mark> {
        self.hint.and_then(|(hint, stage)| hint.mark(cell, stage))
    }

    /// The hint, if it is showing its step.
    fn step(&self) -> Option<&Hint> {
        match self.hint {
            Some((hint, Stage::Step)) => Some(hint),
            _ => None,
        }
    }

    fn shading(&self, cell: Cell) -> Style {
        match (self.mark(cell), self.position.colour(cell)) {
            (Some(Mark::Reason), _) => self.theme.reason,
            (Some(Mark::Target), _) => self.theme.target,
            (_, Some(colour)) => self.theme.colour(colour),
            _ if self.hint.is_some_and(|(hint, _)| hint.looks_at(cell)) => self.theme.peer,
            _ if self.shows_highlight(cell) => {
                Style { bg: self.theme.same_digit.bg, ..Style::new() }
            }
            _ if self.is_peer(cell) => self.theme.peer,
            _ => Style::new(),
        }
    }

    fn draw_contents(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let (x, y) = middle(area);
        let notes = self.notes(cell);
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
        if let Some(mark) = self.mark(cell) {
            canvas.put(area.x, y, mark.symbol(), self.theme.pencil);
        }
    }

    /// On the line above a cell: its place in a chain, `!` for wrong notes, or its colour's initial.
    fn draw_labels(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let nodes = self.chain.iter().enumerate().filter(|(_, node)| node.cell == cell);
        let mut labels = Vec::new();
        for (place, node) in nodes {
            let style = node_style(self.theme, node);
            labels.extend(node_label(place, node).chars().map(|symbol| (symbol, style)));
        }
        if self.flagged.contains(cell) && self.position.digit(cell).is_none() {
            labels.push(('!', self.theme.alarm.bold()));
        }
        if let Some(colour) = self.position.colour(cell)
            && self.chain.is_empty()
        {
            labels.extend(
                colour.name().chars().next().map(|initial| (initial, self.theme.colour(colour))),
            );
        }
        for (x, (symbol, style)) in (area.x..area.right()).zip(labels) {
            canvas.put(x, area.y - 1, symbol, style.not_dim());
        }
    }

    fn digit_style(&self, cell: Cell) -> Style {
        let is_given = self.position.is_given(cell);
        let style = if self.is_faulty(cell) {
            self.theme.alarm
        } else if self.shows_highlight(cell) {
            Style { bg: None, ..self.theme.same_digit }
        } else if is_given {
            Style::new()
        } else if self.cursor.is_none() {
            self.theme.good
        } else {
            self.theme.accent
        };
        if is_given { style.bold() } else { style }
    }

    /// The player's notes, unless a hint reasons about this cell's candidates.
    fn notes(&self, cell: Cell) -> DigitSet {
        match self.step().map(|hint| hint.candidates(cell)) {
            None | Some(DigitSet::EMPTY) => self.position.notes(cell),
            Some(candidates) => candidates,
        }
    }

    fn draw_notes(&self, canvas: &mut Canvas, area: Rect, cell: Cell, notes: DigitSet) {
        let size = self.position.rules().size() as u16;
        let columns = if size <= 4 { 2 } else { 3 };
        if size.div_ceil(columns) <= area.height {
            self.draw_note_block(canvas, area, cell, notes, columns);
        } else if area.height > 1 {
            // Two rows of five, whose first place is left for the hint's mark.
            for digit in notes {
                let (x, place) = (area.x + (area.width - 5) / 2, u16::from(digit.get()));
                self.draw_small_note(canvas, (x + place % 5, area.y + place / 5), cell, digit);
            }
        } else {
            self.draw_note_list(canvas, area, cell, notes);
        }
    }

    /// Full-size digits, each in its own place.
    fn draw_note_block(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        cell: Cell,
        notes: DigitSet,
        columns: u16,
    ) {
        let pitch = if area.width > 2 * columns { 2 } else { 1 };
        // Two rows of notes in a tall cell keep clear of the middle, where an entry stands.
        let row_pitch = if area.height == 3 && self.position.rules().size() <= 6 { 2 } else { 1 };
        let left = area.x + (area.width - (columns - 1) * pitch) / 2;
        for (place, digit) in (0..).zip(self.position.rules().digits()) {
            let (x, y) = (left + place % columns * pitch, area.y + place / columns * row_pitch);
            if notes.contains(digit) {
                canvas.put(x, y, full_size(digit), self.note_style(cell, digit));
            } else if notes.len() == 1 {
                // So that a lone note cannot be taken for an entry.
                canvas.put(x, y, '·', self.theme.faint);
            }
        }
    }

    /// As many as fit on one row, beside the hint's mark.
    fn draw_note_list(&self, canvas: &mut Canvas, area: Rect, cell: Cell, notes: DigitSet) {
        let indent = u16::from(self.mark(cell).is_some());
        let room = area.width - indent;
        let mut shown = Vec::from_iter(notes);
        if shown.len() > room.into() {
            let is_picked_out = |digit| {
                self.is_removed(cell, digit)
                    || self.node(cell, digit).is_some()
                    || self.is_highlighted(digit)
            };
            shown.sort_by_key(|&digit| !is_picked_out(digit));
            shown.truncate(usize::from(room) - 1);
            shown.sort();
            canvas.put(area.right() - 1, area.y, '…', self.theme.faint);
        }
        let first = area.x + indent + room.saturating_sub(notes.len() as u16) / 2;
        for (x, digit) in (first..).zip(shown) {
            self.draw_small_note(canvas, (x, area.y), cell, digit);
        }
    }

    fn draw_small_note(&self, canvas: &mut Canvas, (x, y): (u16, u16), cell: Cell, digit: Digit) {
        // A line through a small digit would hide it.
        let symbol =
            if self.is_removed(cell, digit) { full_size(digit) } else { SMALL[digit.index()] };
        canvas.put(x, y, symbol, self.note_style(cell, digit));
    }

    fn is_removed(&self, cell: Cell, digit: Digit) -> bool {
        self.step().is_some_and(|hint| hint.rules_out(cell, digit))
    }

    fn node(&self, cell: Cell, digit: Digit) -> Option<&ChainNode> {
        self.chain.iter().find(|node| node.cell == cell && node.digit == digit)
    }

    fn note_style(&self, cell: Cell, digit: Digit) -> Style {
        if self.is_removed(cell, digit) {
            self.theme.alarm.crossed_out()
        } else if let Some(node) = self.node(cell, digit) {
            node_style(self.theme, node)
        } else if self.step().is_some_and(|hint| hint.candidates(cell).contains(digit)) {
            Style::new()
        } else if self.is_highlighted(digit) {
            self.theme.same_digit.bold()
        } else if self.flagged.contains(cell) {
            self.theme.alarm
        } else {
            self.theme.note
        }
    }
}

fn full_size(digit: Digit) -> char {
    char::from(b'0' + digit.get())
}
