//! `sudoku-cli`, end to end: a file for each command.

mod assignment;
mod check;
mod convert;
mod explain;
mod generate;
mod grade;
mod hint;
mod kinds;
mod logic_on_kinds;
mod manual;
mod output;
mod print;
mod rate;
mod solve;

use std::path::{Path, PathBuf};

/// The board of the third assignment, and its solution.
const PUZZLE: &str =
    "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
const SOLUTION: &str =
    "736814925549632178218957364654281793923746851187395246875423619361579482492168537";

/// What a run of the program left behind.
#[derive(Debug, PartialEq, Eq)]
struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests")
}

/// Runs the program in the folder of example files, with `input` on stdin.
fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_sudoku-cli"));
    command.current_dir(tests_folder().join("examples")).args(args).write_stdin(input.as_ref());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}
