//! The playing screen's state, and what each input does to it.

use sudoku_core::grid::{Cell, CellSet, Digit};
use sudoku_core::kind::Symbols;
use sudoku_game::game::{Action, Colour, Move, Position, Refusal, Review, Stage};
use sudoku_game::words::full_but_wrong;

use super::cursor::{self, TOP_LEFT};
use super::input::Input;
use super::message::Message;
use crate::phrases::capitalised;
use crate::session::Session;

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

pub(super) struct Playing {
    pub(super) session: Session,
    pub(super) cursor: Cell,
    /// Digits are written as notes.
    pub(super) pencil: bool,
    pub(super) showing: Showing,
    /// It lasts until the next input.
    pub(super) message: Message,
    /// The cells that a check has just found wrong.
    pub(super) flagged: CellSet,
    /// The digit picked out in place of the cursor's own.
    pub(super) highlight: Option<Digit>,
    /// The next digit typed is to be highlighted, and not written.
    awaits_highlight: bool,
}

impl Playing {
    pub(super) fn new(session: Session) -> Self {
        let cursor = session.position().empty_cells().first().unwrap_or(TOP_LEFT);
        let mut play = Self {
            session,
            cursor,
            pencil: false,
            showing: Showing::Board,
            message: Message::default(),
            flagged: CellSet::EMPTY,
            highlight: None,
            awaits_highlight: false,
        };
        let kind = play.session.position().rules().kind();
        if !kind.is_classic() {
            play.message = Message::plain(kind.rules(Symbols::default()));
        }
        play.after_input();
        play
    }

    /// Obeys an input, and returns whether the player has asked for the menu.
    pub(super) fn obey(&mut self, input: Input) -> bool {
        match (self.showing, input) {
            (_, Input::Menu) | (Showing::Won(_), Input::Accept | Input::Back) => return true,
            (Showing::Board, Input::Back) if !self.has_something_to_close() => return true,
            (Showing::Board, Input::Scroll(lines)) => self.message.scroll(lines),
            (Showing::Board, _) => {
                self.message = Message::default();
                self.flagged = CellSet::EMPTY;
                self.obey_on_board(input);
                self.after_input();
            }
            (Showing::Won(_), _) | (_, Input::Scroll(_)) => {}
            _ => self.showing = Showing::Board,
        }
        false
    }

    fn has_something_to_close(&self) -> bool {
        self.session.hint().is_some() || self.highlight.is_some() || self.awaits_highlight
    }

    fn obey_on_board(&mut self, input: Input) {
        let position = self.session.position();
        let (rules, awaited) = (position.rules(), std::mem::take(&mut self.awaits_highlight));
        match input {
            Input::Digit(digit) if awaited => {
                self.highlight = rules.digits().contains(digit).then_some(digit);
            }
            Input::Erase | Input::Back | Input::Highlight if awaited => self.highlight = None,
            Input::Highlight => {
                self.awaits_highlight = true;
                self.message = Message::plain("Highlight which digit? 0 for none.");
            }
            Input::NextHighlight { forward } => {
                self.highlight = next_or_none(rules.digits(), self.highlight, forward);
            }
            Input::NextColour => {
                let colour =
                    next_or_none(Colour::ALL.iter().copied(), position.colour(self.cursor), true);
                self.act(Action::Play(Move::Colour(self.cursor, colour)));
            }
            Input::ClearColours => self.act(Action::Play(Move::ClearColours)),
            Input::Step(down, across) => {
                self.cursor = cursor::step(rules, self.cursor, down, across)
            }
            Input::NextEmpty { forward } => {
                self.cursor = cursor::next_among(position.empty_cells(), self.cursor, forward);
            }
            Input::Select(cell) => self.cursor = cell,
            Input::Digit(digit) => self.write(digit, self.pencil),
            Input::OtherDigit(digit) => self.write(digit, !self.pencil),
            Input::Erase => self.act(Action::Play(Move::Erase(self.cursor))),
            Input::Fill => self.act(Action::Play(Move::FillNotes)),
            Input::FillAll => self.act(Action::Play(Move::FillAllNotes)),
            Input::Undo => self.act(Action::Undo),
            Input::Redo => self.act(Action::Redo),
            Input::Restart => {
                self.message = Message::plain("Back to the start. Press u to undo that.");
                self.act(Action::Play(Move::Restart));
            }
            Input::SwitchMode => self.pencil = !self.pencil,
            Input::Hint => self.advance_hint(),
            Input::Accept if self.session.hint().is_some() => self.advance_hint(),
            Input::Back if self.session.hint().is_some() => self.session.close_hint(),
            Input::Back => self.highlight = None,
            Input::Check => self.check(),
            Input::Help => self.showing = Showing::Help,
            Input::Line => self.showing = Showing::Line,
            Input::Pause => self.showing = Showing::Paused,
            _ => {}
        }
    }

    fn write(&mut self, digit: Digit, as_note: bool) {
        let played = if as_note {
            self.session.position().toggle_note(CellSet::of(self.cursor), digit)
        } else {
            Move::Enter(self.cursor, digit)
        };
        self.act(Action::Play(played));
    }

    fn act(&mut self, action: Action) {
        let before = self.session.position().clone();
        match self.session.act(action) {
            Ok(()) => self.follow(&before),
            Err(Refusal::NoChange) => self.message = Message::default(),
            Err(refusal) => self.message = Message::bad(refusal.to_string()),
        }
    }

    /// Takes the cursor to the one cell that changed, so that an undo is seen.
    fn follow(&mut self, before: &Position) {
        let position = self.session.position();
        self.cursor = position.changed_since(before).single().unwrap_or(self.cursor);
        if let Some(text) = full_but_wrong(position) {
            self.message = Message::bad(text);
        }
    }

    fn advance_hint(&mut self) {
        let before = self.session.position().clone();
        if self.session.advance_hint().is_some() {
            return self.follow(&before);
        }
        match self.session.hint().map(|(hint, stage)| (hint.advice(), stage)) {
            Some((Move::Enter(cell, _) | Move::Erase(cell) | Move::Note(cell, _), Stage::Step)) => {
                self.cursor = *cell
            }
            Some(_) => {}
            None => self.check(),
        }
    }

    fn check(&mut self) {
        let review = self.session.position().review();
        if let Review::Wrong(cells) | Review::WrongNotes(cells) = review {
            self.flagged = cells;
        }
        self.message = match review {
            Review::Sound { .. } => Message::good(review.to_string()),
            _ => Message::bad(review.to_string()),
        };
    }

    /// Saves, notices a win, and shows what the session has to warn of.
    fn after_input(&mut self) {
        self.session.write();
        if self.session.position().is_won() {
            self.showing = Showing::Won(self.session.finish(true));
        }
        let warnings = self.session.take_warnings();
        if !warnings.is_empty() {
            self.message = Message::bad(format!("{}.", capitalised(&warnings.join("; "))));
        }
    }
}

/// One step round a cycle of all the choices, and none.
fn next_or_none<T: Copy + PartialEq>(
    choices: impl IntoIterator<Item = T>,
    now: Option<T>,
    forward: bool,
) -> Option<T> {
    let cycle: Vec<_> = choices.into_iter().map(Some).chain([None]).collect();
    let place = cycle.iter().position(|&choice| choice == now)?;
    cycle[(place + if forward { 1 } else { cycle.len() - 1 }) % cycle.len()]
}
