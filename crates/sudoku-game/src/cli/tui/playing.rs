//! The playing screen's state, and what each input does to it.

use sudoku_core::grid::{Cell, CellSet, Digit};
use sudoku_game::game::{Action, Move, Position, Refusal, Review, Stage};

use super::input::Input;
use crate::session::Session;
use crate::words::{capitalised, full_but_wrong};

/// What the screen shows. The clock runs only for the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Showing {
    Board,
    Help,
    Line,
    Paused,
    /// With the game's rank among the best times.
    Won(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Good,
    Bad,
}

pub(super) struct Playing {
    pub(super) session: Session,
    pub(super) cursor: Cell,
    /// Digits are written as notes.
    pub(super) pencil: bool,
    pub(super) showing: Showing,
    /// It lasts until the next input.
    pub(super) message: Option<(Tone, String)>,
    /// The entries that a check has just found wrong.
    pub(super) flagged: CellSet,
    /// How many lines of the panel's text are scrolled out of sight.
    pub(super) scroll: usize,
}

impl Playing {
    pub(super) fn new(session: Session) -> Self {
        let first_blank = (!session.position().grid().filled()).first();
        let mut play = Self {
            session,
            cursor: first_blank.unwrap_or(cell_at(0, 0)),
            pencil: false,
            showing: Showing::Board,
            message: None,
            flagged: CellSet::EMPTY,
            scroll: 0,
        };
        play.after_input();
        play
    }

    /// Obeys an input, and returns whether the player has asked for the menu.
    pub(super) fn obey(&mut self, input: Input) -> bool {
        match (self.showing, input) {
            (_, Input::Menu) | (Showing::Won(_), Input::Accept | Input::Back) => return true,
            (Showing::Board, Input::Back) if self.session.hint().is_none() => return true,
            (Showing::Board, Input::Scroll(lines)) => {
                self.scroll = self.scroll.saturating_add_signed(lines)
            }
            (Showing::Board, _) => {
                (self.message, self.flagged) = (None, CellSet::EMPTY);
                self.obey_on_board(input);
                self.after_input();
            }
            (Showing::Won(_), _) | (_, Input::Scroll(_)) => {}
            _ => self.showing = Showing::Board,
        }
        false
    }

    fn obey_on_board(&mut self, input: Input) {
        let (row, column) = (self.cursor.row() as isize, self.cursor.column() as isize);
        match input {
            Input::Step(down, across) => self.cursor = cell_at(row + down, column + across),
            Input::Blank { forward } => self.go_to_blank(forward),
            Input::Select(cell) => self.cursor = cell,
            Input::Digit(digit) => self.write(digit, self.pencil),
            Input::OtherDigit(digit) => self.write(digit, !self.pencil),
            Input::Erase => self.act(Action::Play(Move::Erase(self.cursor))),
            Input::Fill => self.act(Action::Play(Move::FillNotes)),
            Input::Undo => self.act(Action::Undo),
            Input::Redo => self.act(Action::Redo),
            Input::Restart => {
                self.say(Tone::Plain, "Back to the start. Press u to undo that.");
                self.act(Action::Play(Move::Restart));
            }
            Input::Pencil => self.pencil = !self.pencil,
            Input::Hint => self.advance_hint(),
            Input::Accept if self.session.hint().is_some() => self.advance_hint(),
            Input::Back => self.session.close_hint(),
            Input::Check => self.check(),
            Input::Help => self.showing = Showing::Help,
            Input::Line => self.showing = Showing::Line,
            Input::Pause => self.showing = Showing::Paused,
            _ => {}
        }
    }

    fn go_to_blank(&mut self, forward: bool) {
        let position = self.session.position();
        let way = if forward { 1 } else { -1 };
        let places = (1..81).map(|steps| self.cursor.index() as isize + way * steps);
        let mut cells = places.map(|place| cell_at(place.div_euclid(9), place));
        self.cursor = cells.find(|&cell| position.digit(cell).is_none()).unwrap_or(self.cursor);
    }

    fn write(&mut self, digit: Digit, as_note: bool) {
        let notes = self.session.position().notes(self.cursor);
        let toggled = if notes.contains(digit) { notes.without(digit) } else { notes.with(digit) };
        let played = if as_note {
            Move::Note(self.cursor, toggled)
        } else {
            Move::Enter(self.cursor, digit)
        };
        self.act(Action::Play(played));
    }

    fn act(&mut self, action: Action) {
        let before = self.session.position().clone();
        match self.session.act(action) {
            Ok(()) => self.follow(&before),
            Err(Refusal::NoChange) => self.message = None,
            Err(refusal) => self.say(Tone::Bad, &refusal.to_string()),
        }
    }

    /// Takes the cursor to the one cell that changed, so that an undo is seen.
    fn follow(&mut self, before: &Position) {
        let position = self.session.position();
        self.cursor = position.changed_since(before).single().unwrap_or(self.cursor);
        if let Some(text) = full_but_wrong(position) {
            self.say(Tone::Bad, &text);
        }
    }

    fn advance_hint(&mut self) {
        let before = self.session.position().clone();
        self.scroll = 0;
        if self.session.advance_hint().is_some() {
            return self.follow(&before);
        }
        match self.session.hint().map(|(hint, stage)| (hint.advice(), stage)) {
            Some((Move::Enter(cell, _) | Move::Erase(cell), Stage::Step)) => self.cursor = *cell,
            Some(_) => {}
            None => self.check(),
        }
    }

    fn check(&mut self) {
        let review = self.session.position().review();
        if let Review::Wrong(cells) = review {
            self.flagged = cells;
        }
        let tone = if matches!(review, Review::Sound { .. }) { Tone::Good } else { Tone::Bad };
        self.say(tone, &review.to_string());
    }

    /// Saves, notices a win, and shows what the session has to warn of.
    fn after_input(&mut self) {
        self.session.write();
        if self.session.position().is_won() {
            self.showing = Showing::Won(self.session.finish(true));
        }
        let warnings = self.session.take_warnings();
        if !warnings.is_empty() {
            self.say(Tone::Bad, &format!("{}.", capitalised(&warnings.join("; "))));
        }
    }

    fn say(&mut self, tone: Tone, text: &str) {
        (self.message, self.scroll) = (Some((tone, text.into())), 0);
    }
}

/// The board wraps round at its edges.
fn cell_at(row: isize, column: isize) -> Cell {
    Cell::new(row.rem_euclid(9) as usize, column.rem_euclid(9) as usize).expect("both are below 9")
}
