//! The typed lines, read on a thread of their own so that the game can tell when none is waiting.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Context;
use batch_io::{Lines, LinesError};

use super::command::Command;

const LINES_AHEAD: usize = 1024;

/// A command for each line of stdin. The channel closes at the end of input.
pub(super) fn commands() -> Receiver<anyhow::Result<Command>> {
    let (sender, receiver) = mpsc::sync_channel(LINES_AHEAD);
    thread::spawn(move || {
        let mut lines = Lines::from_stream(io::stdin());
        while let Some(command) = next(&mut lines).transpose() {
            let is_last = matches!(command, Ok(Command::Quit) | Err(_));
            if sender.send(command).is_err() || is_last {
                break;
            }
        }
    });
    receiver
}

fn next(lines: &mut Lines) -> anyhow::Result<Option<Command>> {
    let number = lines.next_number();
    let error = match lines.next_line() {
        Ok(Some(line)) => {
            let parsed = line.text.parse::<Command>();
            return Ok(Some(parsed.unwrap_or_else(|error| Command::Bad(error.to_string()))));
        }
        Ok(None) => return Ok(None),
        Err(error) => error,
    };
    // Ctrl+Space types a NUL, which is no reason to end a game.
    if matches!(error, LinesError::Binary)
        && let Some(end) = lines.peek()?.iter().position(|&byte| byte == b'\n')
    {
        lines.skip(end + 1, 1);
        let message = "That line is not text. Type a move such as `A3 6`, or `help`.";
        return Ok(Some(Command::Bad(message.into())));
    }
    Err(error).context(format!("stdin:{number}"))
}
