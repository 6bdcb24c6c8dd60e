//! The command line.

use std::path::PathBuf;

use clap::Parser;
use sudoku_core::kind::Kind;
use sudoku_core::logic::Level;

use crate::tui::ThemeChoice;

const EXAMPLES: &str = "\
Examples:
  sudoku-game                        the full screen, starting at its menu
  sudoku-game --level hard           a new hard puzzle
  sudoku-game --level easy --seed 7  the same puzzle as a friend's
  sudoku-game --kind 6x6             a children's grid; also 4x4, and x for diagonals
  sudoku-game puzzle.sdk             a puzzle of your own, or a position in one
  sudoku-game --plain                the line game, on one of ten built-in puzzles
  sudoku-game --resume               the game played last

In the game, `?` lists the keys; in the line game, `help` lists the commands.";

/// Sudoku in the terminal, with notes, undo and hints that teach. Every move is saved.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A puzzle file in any format, or a folder; of several puzzles, one is drawn at random
    #[arg(conflicts_with = "level")]
    pub(crate) path: Option<PathBuf>,
    /// Generate a puzzle: easy, medium, hard or diabolical
    #[arg(long, value_name = "L")]
    pub(crate) level: Option<Level>,
    /// Play this kind: 4x4, 6x6, x or jigsaw, or several with commas
    #[arg(long, value_name = "K")]
    pub(crate) kind: Option<Kind>,
    /// Fix which puzzle is generated or drawn from PATH
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Play line by line, as when stdin or stdout is not a terminal
    #[arg(long)]
    pub(crate) plain: bool,
    /// Continue this game, or the one played last
    #[arg(long, value_name = "ID", conflicts_with_all = ["path", "level", "kind", "seed"])]
    pub(crate) resume: Option<Option<String>>,
    /// List the unfinished games
    #[arg(long, conflicts_with_all = ["path", "level", "kind", "seed", "resume"])]
    pub(crate) list: bool,
    /// Keep saves and best times here, and not in the platform's data folder
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// The full screen's colours
    #[arg(long, value_enum, default_value_t)]
    pub(crate) theme: ThemeChoice,
    #[command(flatten)]
    pub(crate) manual: batch_io::Manual,
}
