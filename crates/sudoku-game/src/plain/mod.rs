//! The line game of the assignment: the board, the prompt, a typed line, and again.
//!
//! It prints plain lines and nothing else, so a script or a screen reader can follow it.

mod command;
mod describe;

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::Context;
use batch_io::{Lines, LinesError};
use sudoku_game::game::{Action, Move, Position, Stage};

use crate::session::Session;
use crate::stderr;
use command::{Command, HELP};

const PROMPT: &str = "Please enter the coordinate and its value: ";

struct LineGame<W> {
    session: Session,
    out: W,
    /// Each move is confirmed in words, in place of the board.
    quiet: bool,
}

/// Plays until a win, `q` or the end of input.
pub(crate) fn run(session: Session) -> anyhow::Result<()> {
    let mut game = LineGame { session, out: BufWriter::new(io::stdout().lock()), quiet: false };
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
    game.warn()?;
    played?;
    if at_keyboard {
        stderr::farewell(&game.session);
    }
    writeln!(game.out, "{}BYE!!", if won { "You are WIN~\n" } else { "" })?;
    Ok(game.out.flush()?)
}

impl<W: Write> LineGame<W> {
    fn play(&mut self, mut input: Lines) -> anyhow::Result<()> {
        let echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
        self.warn()?;
        self.greet()?;
        while !self.session.position().is_won() {
            self.warn()?;
            write!(self.out, "{PROMPT}")?;
            self.out.flush()?;
            let number = input.next_number();
            let line = input.next_line().map(|line| line.map(|line| line.text.parse()));
            // A terminal echoes the player's Enter; anywhere else the prompt's line is still open.
            if !(echoed && matches!(line, Ok(Some(_)))) {
                writeln!(self.out)?;
            }
            let command = match line {
                Ok(line) => line.unwrap_or(Ok(Command::Quit)),
                // Ctrl+Space types a NUL, which is no reason to end a game.
                Err(LinesError::Binary) if skip_line(&mut input)? => Ok(Command::NotText),
                Err(error) => return Err(error).context(format!("stdin:{number}")),
            };
            match command {
                Ok(Command::Quit) => break,
                Ok(command) => self.obey(command)?,
                Err(error) => writeln!(self.out, "{error}")?,
            }
        }
        Ok(())
    }

    fn greet(&mut self) -> io::Result<()> {
        if let Some(id) = self.session.id() {
            writeln!(self.out, "Game {id}. {}", describe::status(&self.session))?;
        }
        self.obey(Command::Board)?;
        describe::notes(self.session.position())
            .map_or(Ok(()), |notes| writeln!(self.out, "{notes}"))
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        let position = self.session.position();
        let answer = match command {
            Command::Act(action) => return self.act(action),
            Command::Hint => return self.hint(),
            Command::Nothing | Command::Quit => return Ok(()),
            Command::Board => describe::board(position),
            Command::Check => position.review().to_string(),
            Command::Help => HELP.into(),
            Command::NotText => {
                "That line is not text. Type a move such as `A3 6`, or `help`.".into()
            }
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
        writeln!(self.out, "{answer}")
    }

    fn act(&mut self, action: Action) -> io::Result<()> {
        let before = self.session.position().clone();
        let plain_to_see = matches!(action, Action::Play(Move::Enter(..) | Move::Erase(_)));
        match self.session.act(action) {
            Ok(()) => self.show_change(&before, plain_to_see),
            Err(refusal) => writeln!(self.out, "{refusal}"),
        }
    }

    fn show_change(&mut self, before: &Position, plain_to_see: bool) -> io::Result<()> {
        let position = self.session.position();
        if !self.quiet {
            writeln!(self.out, "{}", describe::board(position))?;
        }
        if self.quiet || !plain_to_see {
            writeln!(self.out, "{}", describe::change(before, position))?;
        }
        if position.blanks() == 0 && !position.is_won() {
            writeln!(self.out, "The grid is full, but not right. {}", position.review())?;
        }
        Ok(())
    }

    fn hint(&mut self) -> io::Result<()> {
        let before = self.session.position().clone();
        if self.session.advance_hint().is_some() {
            return self.show_change(&before, false);
        }
        let Some((hint, stage)) = self.session.hint() else {
            return writeln!(self.out, "{}", before.review());
        };
        if stage == Stage::Step {
            let board = (!self.quiet).then(|| describe::hint_board(&before, hint));
            for text in board.into_iter().chain(describe::candidates(hint)) {
                writeln!(self.out, "{text}")?;
            }
        }
        writeln!(self.out, "{}", describe::hint(hint, stage))
    }

    fn warn(&mut self) -> io::Result<()> {
        for warning in self.session.take_warnings() {
            self.out.flush()?;
            stderr::warn(&warning);
        }
        Ok(())
    }
}

/// Passes over the next line, if its end is in sight.
fn skip_line(input: &mut Lines) -> io::Result<bool> {
    let end = input.peek()?.iter().position(|&byte| byte == b'\n');
    Ok(end.map(|end| input.skip(end + 1, 1)).is_some())
}
