//! The screen on which a puzzle is typed in or pasted, and what each input does to it.

use sudoku_core::grid::{Cell, Digit, Grid, InPlay};
use sudoku_core::kind::Kind;
use sudoku_game::game::{Position, Review, Rules, cell_name};
use sudoku_game::puzzles::{self, Unplayable};
use sudoku_game::save::Save;
use sudoku_game::words::level_of;

use super::cursor::{self, TOP_LEFT};
use super::input::Input;
use super::message::Message;
use crate::import;
use crate::phrases::capitalised;

const SOURCE: &str = "your own puzzle";

/// A puzzle as far as it has been typed.
#[derive(Clone, PartialEq)]
struct Draft {
    rules: Rules,
    start: InPlay,
}

pub(super) struct Editor {
    /// The kind that it was opened for. A paste may state another.
    pub(super) kind_asked_for: Kind,
    draft: Draft,
    earlier: Vec<Draft>,
    pub(super) cursor: Cell,
    /// Digits are written as the player's entries, and not as clues.
    pub(super) writes_entries: bool,
    pub(super) message: Message,
    /// The player has been told why there are several solutions, so Enter now plays anyway.
    warned: bool,
}

impl Editor {
    pub(super) fn new(rules: Rules) -> Self {
        let draft = Draft { rules, start: InPlay::new(Grid::EMPTY) };
        Self {
            kind_asked_for: draft.rules.kind(),
            message: draft.status(),
            draft,
            earlier: Vec::new(),
            cursor: TOP_LEFT,
            writes_entries: false,
            warned: false,
        }
    }

    pub(super) fn position(&self) -> Position {
        Position::begun(self.draft.rules.clone(), &self.draft.start)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.draft.start.grid().filled().is_empty()
    }

    /// Obeys an input, and returns the game once the player starts it.
    pub(super) fn obey(&mut self, input: Input) -> Option<Save> {
        let cells = self.draft.rules.cells();
        match input {
            Input::Step(down, across) => {
                self.cursor = cursor::step(&self.draft.rules, self.cursor, down, across);
            }
            Input::Select(cell) => self.cursor = cell,
            Input::Digit(digit) if self.draft.rules.digits().contains(digit) => {
                self.write(Some(digit));
                self.cursor = cursor::next_among(cells, self.cursor, true);
            }
            Input::Blank => {
                self.write(None);
                self.cursor = cursor::next_among(cells, self.cursor, true);
            }
            Input::Backspace => {
                self.cursor = cursor::next_among(cells, self.cursor, false);
                self.write(None);
            }
            Input::Erase => self.write(None),
            Input::SwitchMode => self.writes_entries = !self.writes_entries,
            Input::Restart => {
                self.change_to(Self::new(self.draft.rules.clone()).draft);
                self.cursor = TOP_LEFT;
            }
            Input::Undo => {
                self.draft = self.earlier.pop()?;
                self.refresh();
            }
            Input::Scroll(lines) => self.message.scroll(lines),
            Input::Accept => return self.start(),
            _ => {}
        }
        None
    }

    pub(super) fn paste(&mut self, text: &str) {
        let kind = self.kind_asked_for;
        match import::pasted(text, (!kind.is_classic()).then_some(kind)) {
            Ok((rules, start)) => {
                self.change_to(Draft { rules, start });
                self.cursor = TOP_LEFT;
            }
            Err(error) => self.message = Message::bad(format!("Cannot read the paste: {error}.")),
        }
    }

    fn write(&mut self, digit: Option<Digit>) {
        let (old, cursor) = (&self.draft.start, self.cursor);
        // Whoever copies a half-done grid row by row types over its clues on the way.
        if self.writes_entries
            && let Some(clue) = old.givens().get(cursor)
        {
            if digit.is_some_and(|digit| digit != clue) {
                let name = cell_name(cursor);
                self.message = Message::bad(format!(
                    "{name} keeps its clue, {clue}. To change a clue, press Tab."
                ));
            }
            return;
        }
        let clue = if self.writes_entries { None } else { digit };
        let mut start = InPlay::new(old.givens().with(cursor, clue));
        for (cell, entry) in old.grid().with(cursor, digit).digits() {
            start.enter(cell, entry);
        }
        for cell in self.draft.rules.cells() {
            start.mark(cell, !old.ruled_out(cell));
        }
        self.change_to(Draft { rules: self.draft.rules.clone(), start });
    }

    fn change_to(&mut self, draft: Draft) {
        if draft != self.draft {
            self.earlier.push(std::mem::replace(&mut self.draft, draft));
        }
        self.refresh();
    }

    fn refresh(&mut self) {
        if !self.draft.rules.cells().contains(self.cursor) {
            self.cursor = TOP_LEFT;
        }
        self.message = self.draft.status();
        self.warned = false;
    }

    /// The game, unless there is something to explain first.
    fn start(&mut self) -> Option<Save> {
        if self.is_empty() {
            return None;
        }
        let givens = self.draft.rules.puzzle(self.draft.start.givens());
        let why = || as_paragraphs(&puzzles::diagnosis(&givens));
        self.message = match self.draft.game() {
            Ok(save) if save.level().is_some() || self.warned => return Some(save),
            Ok(_) => {
                self.warned = true;
                Message::bad(format!("Several solutions. Enter plays it anyway.\n{}", why()))
            }
            Err(Unplayable::NoSolution(_)) => Message::bad(format!("No solution.\n{}", why())),
            Err(_) => self.draft.status(),
        };
        None
    }
}

/// Each line begins a paragraph, unless it is indented as an item of a list.
fn as_paragraphs(reason: &str) -> String {
    let line = |line: &str| {
        let gap = if line.starts_with(' ') { "" } else { "\n" };
        format!("{gap}{}", capitalised(line))
    };
    reason.lines().map(line).collect::<Vec<_>>().join("\n")
}

impl Draft {
    fn game(&self) -> Result<Save, Unplayable> {
        puzzles::own(self.rules.clone(), self.start.clone(), SOURCE)
    }

    /// What can be said after every key, without giving anything away.
    fn status(&self) -> Message {
        if self.start.grid().filled().is_empty() {
            return Message::plain(
                "Type the clues row by row, with 0 or Space for an empty cell. Or paste the puzzle.",
            );
        }
        let clues = Position::begun(self.rules.clone(), &InPlay::new(*self.start.givens()));
        if let clash @ (Review::Clashes(_) | Review::BrokenRules(_)) = clues.review() {
            return Message::bad(clash.to_string());
        }
        match self.game() {
            Ok(save) if save.level().is_some() && self.start.is_begun() => Message::good(format!(
                "One solution, {}. Enter plays it from here.",
                level_of(&save)
            )),
            Ok(save) if save.level().is_some() => Message::good(format!(
                "One solution, {}. Enter plays it. If you have begun it, Tab adds your digits.",
                level_of(&save)
            )),
            Ok(_) => Message::plain("Several solutions so far."),
            Err(Unplayable::NoSolution(_)) => Message::bad("No solution. Enter says why."),
            Err(error) => Message::bad(format!("{}.", capitalised(&error.to_string()))),
        }
    }
}
