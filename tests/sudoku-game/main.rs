//! The game, end to end: a script on stdin, a transcript on stdout, and saves in a scratch folder.

mod example;
mod hints;
mod kinds;
mod manual;
mod puzzles;
mod saves;
#[cfg(unix)]
mod terminal;
mod transcript;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

const PUZZLE: &str =
    "000000920540030100008057004050080003903046800100300040070400000361079080000060037";
const SOLUTION: &str =
    "736814925549632178218957364654281793923746851187395246875423619361579482492168537";
/// E3, E4, F3 and F4 hold 3 and 7 either way round.
const TWO_SOLUTIONS: &str =
    "736814925549632178218957364654281793920046851180095246875423619361579482492168537";
const PROMPT: &str = "Please enter the coordinate and its value: ";

/// A scratch folder that holds `puzzle.txt`, and `saves` once there are any.
struct Home(TempDir);

struct Run {
    out: String,
    err: String,
    code: Option<i32>,
}

impl Home {
    fn new() -> Self {
        Self::with(PUZZLE)
    }

    fn with(puzzle: &str) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::write(home.path("puzzle.txt"), puzzle).unwrap();
        home
    }

    fn with_save(json: &str) -> Self {
        let home = Self::new();
        fs::create_dir(home.path("saves")).unwrap();
        fs::write(home.path("saves/1.json"), json).unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-game"));
        command.current_dir(self.0.path()).args(["--data-dir", "saves"]).args(args);
        command
    }

    fn run(&self, args: &[&str], script: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(script).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { out, err, code: output.status.code() }
    }

    fn play(&self, script: &str) -> Run {
        self.run(&["puzzle.txt"], script)
    }

    fn resume(&self, script: &str) -> Run {
        self.run(&["--resume"], script)
    }

    /// A game left running, once it has prompted after the script's last line.
    fn leave_running(&self, script: &str) -> Child {
        let mut command = self.command(&["puzzle.txt"]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        let pieces = BufReader::new(child.stdout.as_mut().unwrap()).split(b':');
        let mut prompts = pieces.filter(|piece| piece.as_ref().unwrap().ends_with(b"its value"));
        prompts.nth(script.lines().count()).unwrap().unwrap();
        child
    }
}

impl Run {
    /// The last board drawn, as 81 digits.
    fn board(&self) -> String {
        let rows = self.out.lines().filter(|line| line.get(1..3) == Some(" +"));
        let digits: String = rows.flat_map(str::chars).filter(char::is_ascii_digit).collect();
        digits[digits.len() - 81..].into()
    }

    /// The output, with each line of the script after its prompt, as a terminal would show it.
    fn echoing(&self, script: &str) -> String {
        let mut typed = script.lines();
        let echo = |piece: &str| piece.to_owned() + typed.next().unwrap_or_default();
        self.out.split_inclusive(PROMPT).map(echo).collect()
    }
}

/// The puzzle with its first cells replaced.
fn starting(cells: &str) -> String {
    format!("{cells}{}", &PUZZLE[cells.len()..])
}

/// The moves that solve the puzzle, a line each.
fn solving_moves() -> Vec<String> {
    let blanks = (0..81).filter(|&cell| &PUZZLE[cell..=cell] == "0");
    blanks
        .map(|cell| format!("r{}c{} {}\n", cell / 9 + 1, cell % 9 + 1, &SOLUTION[cell..=cell]))
        .collect()
}
