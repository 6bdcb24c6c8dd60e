//! The line game of the assignment: the board, the prompt, a typed line, and again.
//!
//! It prints plain lines and nothing else, so a script or a screen reader can follow it.

mod command;
mod describe;
mod input;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use batch_io::OutputError;
use crossterm::terminal;
use sudoku_core::kind::Symbols;
use sudoku_game::board::{self, PROMPT};
use sudoku_game::game::{Action, Move, Position, Stage};
use sudoku_game::words::{change, full_but_wrong};
use textwrap::Options;

use crate::session::Session;
use crate::stderr;
use command::{Command, HELP};

/// While a script runs ahead, output is held back until it is this large for each event in the
/// log. So a script's saves grow further apart as they grow longer, and cost linear time in all.
const HELD_BYTES_PER_EVENT: usize = 100;
const FEWEST_HELD_BYTES: usize = 1 << 14;
/// A narrower terminal would wrap the board.
const NARROWEST_WRAP: u16 = 40;

struct LineGame {
    session: Session,
    /// Held back until the moves in it are saved.
    output: String,
    /// Each move is confirmed in words, in place of the board.
    quiet: bool,
}

/// Plays until a win, `q` or the end of input.
pub(crate) fn run(session: Session) -> anyhow::Result<()> {
    let mut game = LineGame { session, output: String::new(), quiet: false };
    let at_keyboard = io::stdin().is_terminal();
    if at_keyboard {
        stderr::note("`help` lists the commands, and `q` quits");
    }
    let played = game.play();
    let won = game.session.position().is_won();
    if won {
        // A script's time is nobody's best.
        game.session.finish(at_keyboard);
    } else {
        game.session.save_time();
    }
    game.save_and_print()?;
    played?;
    if at_keyboard {
        stderr::how_to_resume(&game.session);
    }
    game.say(if won { "You are WIN~\nBYE!!" } else { "BYE!!" });
    Ok(game.save_and_print()?)
}

impl LineGame {
    fn play(&mut self) -> anyhow::Result<()> {
        let echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
        let commands = input::commands();
        let mut save_took = Duration::ZERO;
        self.greet();
        while !self.session.position().is_won() {
            self.output.push_str(PROMPT);
            // Waiting for the next line as long as a save takes spares a script a save for each.
            let ready = commands.recv_timeout(save_took).ok();
            let held = FEWEST_HELD_BYTES + HELD_BYTES_PER_EVENT * self.session.save().events();
            if ready.is_none() || echoed || self.output.len() > held {
                let start = Instant::now();
                self.session.write();
                save_took = start.elapsed();
                self.save_and_print()?;
            }
            let command = ready.or_else(|| commands.recv().ok());
            // A terminal echoes the player's Enter; anywhere else the prompt's line is still open.
            if !echoed || command.is_none() {
                self.say("");
            }
            match command.transpose()? {
                None | Some(Command::Quit) => break,
                Some(command) => self.obey(command),
            }
        }
        Ok(())
    }

    fn greet(&mut self) {
        if let Some(id) = self.session.id() {
            self.say(format!("Game {id}. {}", describe::status(&self.session)));
        }
        let rules = self.session.position().rules();
        if !rules.kind().is_classic() {
            self.say(rules.kind().rules(Symbols::default()));
        }
        self.obey(Command::Board);
        if let Some(notes) = describe::notes(self.session.position()) {
            self.say(notes);
        }
    }

    fn obey(&mut self, command: Command) {
        let position = self.session.position();
        let answer = match command {
            Command::Act(action) => return self.act(action),
            Command::Hint => return self.hint(),
            Command::Nothing | Command::Quit => return,
            Command::Bad(message) => message,
            Command::Board => board::draw(position),
            Command::Check => position.review().to_string(),
            Command::Help => HELP.into(),
            Command::Line => position.to_line(),
            Command::Notes => describe::notes(position).unwrap_or("There are no notes.".into()),
            Command::ReadCell(cell) => describe::cell(position, cell),
            Command::ReadHouse(name) => describe::house(position, &name),
            Command::Status => describe::status(&self.session),
            Command::Quiet => {
                self.quiet = !self.quiet;
                let when =
                    if self.quiet { "only when you type `board`" } else { "after every move" };
                format!("The board is drawn {when}.")
            }
        };
        self.say(answer);
    }

    fn act(&mut self, action: Action) {
        let before = self.session.position().clone();
        let shows_on_board = matches!(action, Action::Play(Move::Enter(..) | Move::Erase(_)));
        match self.session.act(action) {
            Ok(()) => self.show_change(&before, shows_on_board),
            Err(refusal) => self.say(refusal),
        }
    }

    fn show_change(&mut self, before: &Position, shows_on_board: bool) {
        if !self.quiet {
            self.say(board::draw(self.session.position()));
        }
        if self.quiet || !shows_on_board {
            self.say(change(before, self.session.position()));
        }
        if let Some(mistakes) = full_but_wrong(self.session.position()) {
            self.say(mistakes);
        }
    }

    fn hint(&mut self) {
        let before = self.session.position().clone();
        if self.session.advance_hint().is_some() {
            return self.show_change(&before, false);
        }
        let Some((hint, stage)) = self.session.hint() else { return self.say(before.review()) };
        let mut paragraphs = Vec::new();
        if stage == Stage::Step {
            if !self.quiet {
                paragraphs.push(describe::hint_board(&before, hint));
            }
            paragraphs.extend(describe::candidates(hint));
        }
        paragraphs.push(describe::hint(hint, stage));
        self.say(paragraphs.join("\n"));
    }

    fn say(&mut self, text: impl Display) {
        let mut text = text.to_string();
        // A terminal would break a long hint in the middle of a word.
        if io::stdout().is_terminal()
            && let Ok((width @ NARROWEST_WRAP.., _)) = terminal::size()
        {
            text = textwrap::fill(&text, Options::new(width.into()).break_words(false));
        }
        self.output.extend([&text, "\n"]);
    }

    /// In that order, so that no move that the player has seen can be lost.
    fn save_and_print(&mut self) -> Result<(), OutputError> {
        self.session.write();
        self.session.take_warnings().iter().for_each(stderr::warn);
        let (text, mut out) = (std::mem::take(&mut self.output), io::stdout().lock());
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(OutputError::Stdout)
    }
}
