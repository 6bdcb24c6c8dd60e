//! The whole assignment on the library: `cargo run -p sudoku-game --example line_game`.
//!
//! The puzzle is a random one of the files `puzzles/1.txt` to `10.txt`. The game is kept in
//! `line_game.json` after every move, and goes on from that file until it is won.

use std::error::Error;
use std::fs;
use std::io::{self, BufRead, Write};
use std::path::Path;
use std::time::{Instant, UNIX_EPOCH};

use sudoku_formats::read::{Options, read_all};
use sudoku_game::board::{self, PROMPT};
use sudoku_game::save::{Event, Save};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let number = 1 + UNIX_EPOCH.elapsed()?.as_millis() % 10;
    let puzzle = format!("{}/puzzles/{number}.txt", env!("CARGO_MANIFEST_DIR"));
    play(puzzle.as_ref(), "line_game.json".as_ref(), io::stdin().lock(), io::stdout())
}

/// Plays until a win, `q` or the end of input.
pub(crate) fn play(
    puzzle: &Path,
    status: &Path,
    input: impl BufRead,
    mut out: impl Write,
) -> Result<()> {
    let mut save = if status.exists() {
        Save::read(&fs::read(status)?)?
    } else {
        let records = read_all(fs::read_to_string(puzzle)?, Options::default())?;
        Save::new(records[0].grid()?, "line game", None)
    };
    let (earlier, start) = (save.played(), Instant::now());
    let mut lines = input.lines();
    writeln!(out, "{}", board::draw(save.game().position()))?;
    while !save.game().position().is_won() {
        write!(out, "{PROMPT}")?;
        out.flush()?;
        let line = lines.next().transpose()?.unwrap_or("q".into());
        writeln!(out)?;
        if line.trim() == "q" {
            return Ok(writeln!(out, "BYE!!")?);
        }
        match line
            .parse()
            .map(|action| save.record(earlier + start.elapsed(), Event::Action(action)))
        {
            Ok(Ok(())) => writeln!(out, "{}", board::draw(save.game().position()))?,
            Ok(Err(refusal)) => writeln!(out, "{refusal}")?,
            Err(not_a_move) => writeln!(out, "{not_a_move}")?,
        }
        fs::write(status, save.to_json())?;
    }
    fs::remove_file(status)?;
    Ok(writeln!(out, "You are WIN~\nBYE!!")?)
}
