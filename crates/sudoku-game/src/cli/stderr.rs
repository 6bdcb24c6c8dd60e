//! Warnings and notes, which stay out of the game's own output.

use std::fmt::Display;
use std::io::{self, Write};

use crate::session::Session;

pub(crate) fn note(note: impl Display) {
    say(&format!("note: {note}"));
}

pub(crate) fn warn(warning: impl Display) {
    say(&format!("warning: {warning}"));
}

/// Tells a player who is leaving how to come back, or gives them the position if it is not saved.
pub(crate) fn how_to_resume(session: &Session) {
    if let Some(id) = session.id() {
        note(format!("saved as game {id}; `--resume {id}` continues it"));
    } else if session.is_unsaved() {
        warn(format!("the game is not saved; its position is {}", session.position().to_line()));
    }
}

fn say(line: &str) {
    // With no stderr there is nobody to tell, and the game need not end for that.
    _ = writeln!(io::stderr(), "{}", batch_io::printable(line));
}
