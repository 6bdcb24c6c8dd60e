//! The line game of the assignment: the board, the prompt, a typed line, and again.
//!
//! It prints plain lines and nothing else, so a script or a screen reader can follow it.

mod command;
mod describe;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anyhow::Context;
use batch_io::{Lines, LinesError, OutputError};
use crossterm::terminal;
use sudoku_game::game::{Action, Move, Position, Stage};
use textwrap::Options;

use crate::session::Session;
use crate::stderr;
use crate::words::full_but_wrong;
use command::{Command, HELP};

const PROMPT: &str = "Please enter the coordinate and its value: ";

struct LineGame {
    session: Session,
    /// The output since the last prompt.
    said: String,
    /// Each move is confirmed in words, in place of the board.
    quiet: bool,
}

/// Plays until a win, `q` or the end of input.
pub(crate) fn run(session: Session) -> anyhow::Result<()> {
    let mut game = LineGame { session, said: String::new(), quiet: false };
    let at_keyboard = io::stdin().is_terminal();
    if at_keyboard {
        stderr::note("`help` lists the commands, and `q` quits");
    }
    let played = game.play(Lines::from_stream(io::stdin()));
    let won = game.session.position().is_won();
    if won {
        // A script's time is nobody's best.
        game.session.finish(at_keyboard);
    } else {
        game.session.save_time();
    }
    game.warn();
    game.flush()?;
    played?;
    if at_keyboard {
        stderr::farewell(&game.session);
    }
    game.say(if won { "You are WIN~\nBYE!!" } else { "BYE!!" });
    Ok(game.flush()?)
}

impl LineGame {
    fn play(&mut self, mut input: Lines) -> anyhow::Result<()> {
        let echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
        self.warn();
        self.greet();
        while !self.session.position().is_won() {
            self.warn();
            self.said.push_str(PROMPT);
            self.flush()?;
            let number = input.next_number();
            let line = input.next_line().map(|line| line.map(|line| line.text.parse()));
            // A terminal echoes the player's Enter; anywhere else the prompt's line is still open.
            if !(echoed && matches!(line, Ok(Some(_)))) {
                self.say("");
            }
            match line {
                Ok(None | Some(Ok(Command::Quit))) => break,
                Ok(Some(Ok(command))) => self.obey(command),
                Ok(Some(Err(error))) => self.say(error),
                // Ctrl+Space types a NUL, which is no reason to end a game.
                Err(LinesError::Binary) if skip_line(&mut input)? => {
                    self.say("That line is not text. Type a move such as `A3 6`, or `help`.");
                }
                Err(error) => return Err(error).context(format!("stdin:{number}")),
            }
        }
        Ok(())
    }

    fn greet(&mut self) {
        if let Some(id) = self.session.id() {
            self.say(format!("Game {id}. {}", describe::status(&self.session)));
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
            Command::Board => describe::board(position),
            Command::Check => position.review().to_string(),
            Command::Help => HELP.into(),
            Command::Line => position.grid().to_string(),
            Command::Notes => describe::notes(position).unwrap_or("There are no notes.".into()),
            Command::Read(cells) => describe::contents(position, cells),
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
        let plain_to_see = matches!(action, Action::Play(Move::Enter(..) | Move::Erase(_)));
        match self.session.act(action) {
            Ok(()) => self.show_change(&before, plain_to_see),
            Err(refusal) => self.say(refusal),
        }
    }

    fn show_change(&mut self, before: &Position, plain_to_see: bool) {
        let position = self.session.position();
        let told = [
            (!self.quiet).then(|| describe::board(position)),
            (self.quiet || !plain_to_see).then(|| describe::change(before, position)),
            full_but_wrong(position),
        ];
        told.into_iter().flatten().for_each(|text| self.say(text));
    }

    fn hint(&mut self) {
        let before = self.session.position().clone();
        if self.session.advance_hint().is_some() {
            return self.show_change(&before, false);
        }
        let Some((hint, stage)) = self.session.hint() else { return self.say(before.review()) };
        let is_step = stage == Stage::Step;
        let told = [
            (is_step && !self.quiet).then(|| describe::hint_board(&before, hint)),
            describe::candidates(hint).filter(|_| is_step),
            Some(describe::hint(hint, stage)),
        ];
        told.into_iter().flatten().for_each(|text| self.say(text));
    }

    fn say(&mut self, text: impl Display) {
        let text = text.to_string();
        // A terminal would break a long hint in the middle of a word.
        let width = io::stdout().is_terminal().then(terminal::size).and_then(Result::ok);
        self.said += &match width {
            Some((width @ 40.., _)) => {
                textwrap::fill(&text, Options::new(width.into()).break_words(false))
            }
            _ => text,
        };
        self.said.push('\n');
    }

    fn warn(&mut self) {
        for warning in self.session.take_warnings() {
            // To keep the two streams in order. If stdout has failed, the prompt will find out.
            _ = self.flush();
            stderr::warn(warning);
        }
    }

    fn flush(&mut self) -> Result<(), OutputError> {
        let (text, mut out) = (std::mem::take(&mut self.said), io::stdout().lock());
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(OutputError::Stdout)
    }
}

/// Passes over the next line, if its end is in sight.
fn skip_line(input: &mut Lines) -> io::Result<bool> {
    let end = input.peek()?.iter().position(|&byte| byte == b'\n');
    Ok(end.map(|end| input.skip(end + 1, 1)).is_some())
}
